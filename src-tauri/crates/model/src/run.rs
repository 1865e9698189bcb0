use std::io::{self, Read};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Attributes, ContentId, Outcome, ProjectId, RunId, TestResult, Timestamp};

/// The run attributes that Faultline understands.
pub mod attribute {
    pub const BRANCH: &str = "branch";
    pub const BUILD: &str = "build";
    pub const COMMIT: &str = "commit";
    pub const ENVIRONMENT: &str = "environment";
}

/// Where an importer streams a run to, so that no run has to fit in memory.
pub trait ResultSink {
    /// Takes one whole test, with all its attempts, in the order the tests ran.
    fn result(&mut self, result: TestResult) -> io::Result<()>;

    /// Keeps an attachment's content, and returns its id and size.
    fn attachment(&mut self, content: &mut dyn Read) -> io::Result<(ContentId, u64)>;
}

/// What an importer knows of a run apart from its results.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunFacts {
    /// The folder, archive or file name.
    pub name: String,
    /// From the reports, or failing that from the files' times.
    pub started_at: Option<Timestamp>,
    pub attributes: Attributes,
    pub files: RunFiles,
}

/// The report files of a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default)]
pub struct RunFiles {
    pub read: Vec<ReadFiles>,
    /// Reports that could not be read. Any of these makes the run incomplete.
    pub broken: Vec<FileNote>,
    /// Reports that were passed over on purpose, such as the same run in a poorer format.
    pub skipped: Vec<FileNote>,
    /// What a user should know although nothing was lost, such as a missing attachment.
    pub warnings: Vec<FileNote>,
}

/// A report, or a folder of the many files that make up one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ReadFiles {
    pub path: String,
    pub format: String,
    pub files: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct FileNote {
    pub path: String,
    pub reason: String,
}

/// One count for each test, by its final outcome. `retried_to_pass` is a part of `passed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Counts {
    pub passed: u32,
    pub failed: u32,
    pub skipped: u32,
    pub retried_to_pass: u32,
}

impl Counts {
    pub fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Passed | Outcome::PassedOnRetry => self.passed += 1,
            Outcome::Failed => self.failed += 1,
            Outcome::Skipped => self.skipped += 1,
        }
        self.retried_to_pass += u32::from(outcome == Outcome::PassedOnRetry);
    }

    pub fn total(self) -> u32 {
        self.passed + self.failed + self.skipped
    }

    /// Of the tests that ran. `None` where none did.
    pub fn pass_rate(self) -> Option<f64> {
        let ran = self.passed + self.failed;
        (ran > 0).then(|| f64::from(self.passed) / f64::from(ran))
    }
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, more: Self) {
        self.passed += more.passed;
        self.failed += more.failed;
        self.skipped += more.skipped;
        self.retried_to_pass += more.retried_to_pass;
    }
}

/// A stored run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Run {
    pub id: RunId,
    pub project: ProjectId,
    pub name: String,
    /// Runs order by this, and then by id.
    pub started_at: Timestamp,
    pub imported_at: Timestamp,
    /// The sum over all attempts.
    pub duration_ms: u64,
    pub counts: Counts,
    /// Set-ups, teardowns and suites that failed outside any test.
    pub run_failures: u32,
    /// One of its report files could not be read.
    pub incomplete: bool,
    pub attributes: Attributes,
}

impl Run {
    /// Sorts runs by when they ran.
    pub fn order(&self) -> (Timestamp, RunId) {
        (self.started_at, self.id)
    }

    /// Outcomes are only comparable between runs on the same branch and environment.
    pub fn lane(&self) -> (Option<&str>, Option<&str>) {
        let value = |key| self.attributes.get(key).map(String::as_str);
        (value(attribute::BRANCH), value(attribute::ENVIRONMENT))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Project {
    pub id: ProjectId,
    pub name: String,
}

/// How the reports that were given divide into runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Each path is one run, unless it plainly holds several.
    #[default]
    Guess,
    /// Everything is one run, such as the shards of a build.
    OneRun,
    /// Each folder, archive or file inside is a run, as in a folder of builds.
    RunPerPart,
    /// Each launch whose results were left in one Allure folder is a run.
    RunPerLaunch,
}
