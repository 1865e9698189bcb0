use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use crate::{ContentId, Timestamp, is_default};

/// Free key-value facts on a run or a test. [`crate::attribute`] names the keys that Faultline understands.
pub type Attributes = BTreeMap<String, String>;

/// Stands between the levels of a suite, and between a suite and its test.
pub const NAME_SEPARATOR: &str = " > ";

/// One test in one run, with every attempt at it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct TestResult {
    /// The class, file or chain of suites, as the report spells it.
    pub suite: String,
    pub name: String,
    /// Those that tell one row of a parameterised test from another, unless `name` already shows them.
    #[serde(skip_serializing_if = "is_default")]
    pub parameters: Vec<Parameter>,
    /// The browser, device or runner project.
    #[serde(skip_serializing_if = "is_default")]
    pub variant: Option<String>,
    /// A set-up, teardown or whole suite that failed outside any test. It is analysed and shown, but not counted.
    #[serde(skip_serializing_if = "is_default")]
    pub outside_tests: bool,
    /// Oldest first, and never empty.
    pub attempts: Vec<Attempt>,
    /// The source file of the test.
    #[serde(skip_serializing_if = "is_default")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub owner: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub links: Vec<Link>,
    #[serde(skip_serializing_if = "is_default")]
    pub attributes: Attributes,
}

impl TestResult {
    /// `suite > name (parameter=value) [variant]`
    pub fn full_name(&self) -> String {
        let mut full = String::with_capacity(self.suite.len() + NAME_SEPARATOR.len() + self.name.len());
        if !self.suite.is_empty() {
            full.extend([&self.suite, NAME_SEPARATOR]);
        }
        full.push_str(&self.name);
        if !self.parameters.is_empty() {
            let shown: Vec<String> = self.parameters.iter().map(Parameter::to_string).collect();
            full.extend([" (", &shown.join(", "), ")"]);
        }
        if let Some(variant) = &self.variant {
            full.extend([" [", variant, "]"]);
        }
        full
    }

    pub fn outcome(&self) -> Outcome {
        match self.attempts.last().map(|attempt| attempt.status) {
            Some(Status::Passed) if self.failed_attempt().is_some() => Outcome::PassedOnRetry,
            Some(Status::Passed) => Outcome::Passed,
            Some(Status::Failed) => Outcome::Failed,
            Some(Status::Skipped) | None => Outcome::Skipped,
        }
    }

    /// The attempt that the analysis reads, with its index: the last one that failed.
    pub fn failed_attempt(&self) -> Option<(usize, &Attempt)> {
        self.attempts.iter().enumerate().rfind(|(_, attempt)| attempt.status == Status::Failed)
    }

    /// Of the last attempt, so that retries do not make a test look slower.
    pub fn duration_ms(&self) -> u32 {
        self.attempts.last().map_or(0, |attempt| attempt.duration_ms)
    }

    /// Of every attempt: its own, and then those of its steps at any depth.
    pub fn attachments_mut(&mut self) -> Vec<&mut Attachment> {
        fn gather<'a>(own: &'a mut [Attachment], steps: &'a mut [Step], all: &mut Vec<&'a mut Attachment>) {
            all.extend(own);
            steps.iter_mut().for_each(|step| gather(&mut step.attachments, &mut step.steps, all));
        }
        let mut all = Vec::new();
        self.attempts.iter_mut().for_each(|attempt| gather(&mut attempt.attachments, &mut attempt.steps, &mut all));
        all
    }

    /// The time spent on attempts before the last.
    pub fn retry_ms(&self) -> u32 {
        self.attempts.iter().rev().skip(1).fold(0, |sum, attempt| sum.saturating_add(attempt.duration_ms))
    }
}

/// How one attempt or step ended. Error, broken and timed out are all `Failed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Passed,
    Failed,
    Skipped,
}

/// How a test ended, over all its attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Passed,
    PassedOnRetry,
    Failed,
    Skipped,
}

impl Outcome {
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Whether there is a failure to analyse.
    pub fn has_failure(self) -> bool {
        matches!(self, Self::Failed | Self::PassedOnRetry)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Attempt {
    pub status: Status,
    #[serde(skip_serializing_if = "is_default")]
    pub started_at: Option<Timestamp>,
    pub duration_ms: u32,
    /// The runner was started again for this attempt, so the change of outcome is no evidence of flakiness.
    #[serde(skip_serializing_if = "is_default")]
    pub separate_launch: bool,
    /// In the order they happened. On a skipped attempt: why it was skipped, or the set-up failure that stopped it.
    #[serde(skip_serializing_if = "is_default")]
    pub failures: Vec<Failure>,
    /// Set-up, body and teardown steps, in the order they ran.
    #[serde(skip_serializing_if = "is_default")]
    pub steps: Vec<Step>,
    #[serde(skip_serializing_if = "is_default")]
    pub logs: Vec<Log>,
    #[serde(skip_serializing_if = "is_default")]
    pub attachments: Vec<Attachment>,
}

impl Attempt {
    /// The first real failure, with its index. Clean-up noise counts only where there is nothing else.
    pub fn main_failure(&self) -> Option<(usize, &Failure)> {
        let mut failures = self.failures.iter().enumerate();
        failures.clone().find(|(_, failure)| failure.phase != Phase::Teardown).or_else(|| failures.next())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Setup,
    #[default]
    Body,
    Teardown,
}

/// An error as the report gives it. A part that the report lacks is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Failure {
    #[serde(skip_serializing_if = "is_default")]
    pub error_type: String,
    pub message: String,
    #[serde(skip_serializing_if = "is_default")]
    pub trace: String,
    #[serde(skip_serializing_if = "is_default")]
    pub phase: Phase,
    #[serde(skip_serializing_if = "is_default")]
    pub expected: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub actual: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Step {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub status: Status,
    #[serde(skip_serializing_if = "is_default")]
    pub phase: Phase,
    #[serde(skip_serializing_if = "is_default")]
    pub duration_ms: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub parameters: Vec<Parameter>,
    /// What the step logged, and its error if it failed.
    #[serde(skip_serializing_if = "is_default")]
    pub output: String,
    #[serde(skip_serializing_if = "is_default")]
    pub attachments: Vec<Attachment>,
    #[serde(skip_serializing_if = "is_default")]
    pub steps: Vec<Step>,
}

/// Captured text, such as `stdout`, `stderr` or `log`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Log {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Attachment {
    pub name: String,
    pub media_type: String,
    /// `None` where the report names a file that was not among those imported.
    pub content: Option<ContentId>,
    pub size: u64,
}

impl Attachment {
    /// Of a kind that holds no script, and that every browser and model takes.
    pub fn is_plain_image(&self) -> bool {
        ["image/png", "image/jpeg", "image/gif", "image/webp"].contains(&self.media_type.as_str())
    }

    pub fn is_text(&self) -> bool {
        !self.media_type.starts_with("image/")
            && ["text/", "json", "xml", "yaml", "javascript", "urlencoded"]
                .iter()
                .any(|kind| self.media_type.contains(kind))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Parameter {
    /// Empty for a positional parameter.
    pub name: String,
    pub value: String,
}

impl std::fmt::Display for Parameter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.name.is_empty() { f.write_str(&self.value) } else { write!(f, "{}={}", self.name, self.value) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Link {
    pub name: String,
    pub url: String,
}
