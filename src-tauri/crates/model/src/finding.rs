use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Answer, Category, ContentId, DefectType, GroupId, Question, RunId, Source, TestId, Timestamp, is_default};

/// The automatic analysis of a group in one run. Members that passed on retry have findings of their own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default)]
pub struct Finding {
    pub defect_type: DefectType,
    pub source: Source,
    /// From 0 to 1.
    pub confidence: f64,
    /// One or two sentences.
    pub description: String,
    /// A ticket, from a project rule.
    pub link: Option<String>,
    pub category: CategoryFinding,
    /// Why, in plain words.
    pub explanation: Vec<Claim>,
    /// D1 to D8, where the investigation ran.
    pub answers: Vec<Answered>,
    /// The rule that chose the type, in plain words.
    pub rule: Option<String>,
    pub runner_up: Option<RunnerUp>,
    /// What would settle it. Never empty when the type is to investigate.
    pub missing: Vec<String>,
    /// The failure that a follow-up error follows from.
    pub caused_by: Option<GroupId>,
    pub look_alikes: Vec<LookAlike>,
    /// Commits between the last pass and the first failure.
    pub suspect_commits: Vec<Commit>,
    /// Why failures with different signatures are in this group.
    pub merge_reasons: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CategoryFinding {
    pub category: Category,
    pub confidence: f64,
    /// The signals that matched.
    pub claims: Vec<Claim>,
}

/// A statement and what shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Claim {
    pub text: String,
    pub evidence: Vec<Evidence>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Answered {
    pub question: Question,
    pub answer: Answer,
    /// In plain words. For Unknown, what is missing.
    pub reason: String,
    /// Never empty for Yes and No.
    #[serde(default, skip_serializing_if = "is_default")]
    pub evidence: Vec<Evidence>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct RunnerUp {
    pub defect_type: DefectType,
    /// The one piece of evidence that would have chosen it.
    pub deciding_evidence: String,
}

/// Another group that resembles this one without being the same failure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct LookAlike {
    pub group: GroupId,
    /// From 0 to 1.
    pub similarity: f64,
    /// What keeps the two apart.
    pub difference: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Commit {
    pub id: String,
    pub summary: String,
    pub author: String,
    pub at: Timestamp,
    /// The changed files that the failure's trace or test names.
    pub files: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Evidence {
    pub place: Place,
    /// The line itself, shortened.
    pub quote: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    /// A line in a result of the analysed run. Attempts and lines count from 0.
    Line { test: TestId, attempt: u32, part: Part, line: u32 },
    /// A whole result of the analysed run, such as a sibling that passed.
    Test { test: TestId },
    /// Runs of a test's history.
    History { test: TestId, runs: Vec<RunId> },
    /// Something outside the reports: an OpenAPI operation, a commit, a setting, a connected tool.
    Outside { name: String },
}

/// A text within an attempt. Indexes count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Part {
    Message {
        failure: u32,
    },
    Trace {
        failure: u32,
    },
    Log {
        index: u32,
    },
    /// Line 0 is the step's name, and the lines of its output follow.
    Step {
        path: Vec<u32>,
    },
    Attachment {
        name: String,
        content: ContentId,
    },
}

/// What one line of a stack trace is: a frame of somebody's code, or other text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    #[default]
    Text,
    Product,
    Test,
    Library,
}
