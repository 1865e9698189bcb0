//! A decision as it travels.

use std::path::Path;

use faultline_model::{Action, ContentId, ProjectId, Signature, TestResult, Timestamp};
use faultline_store::{Anchor, Store, StoredDecision};
use serde::{Deserialize, Serialize};

use crate::masking::mask_results;
use crate::{Error, Result, files, settings};

const FORMAT: u32 = 1;
const MESSAGE_BYTES: usize = 8 << 10;
const TRACE_BYTES: usize = 32 << 10;

/// What a reviewer wants to read comes first.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub at: Timestamp,
    pub author: String,
    /// Without the causes of a follow-up error, which are below.
    pub action: Action,
    pub failures: Vec<Seen>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Seen>,
    pub id: String,
    pub act: String,
    format: u32,
}

/// A failure that a decision was made on. Its digests are of the real failure, so that it matches however it is masked.
#[derive(Serialize, Deserialize)]
pub struct Seen {
    /// Its errors, without logs, steps or attachments.
    pub result: TestResult,
    pub test: ContentId,
    pub shape: Signature,
    /// `result` alone gives `shape`, so other settings or a later release can work out their own shape from it.
    pub whole: bool,
    /// For a split: all failures of this shape left, whatever their test.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shape_left: bool,
}

impl Record {
    pub fn of(store: &Store, project: ProjectId, decision: &StoredDecision, clues: &[String]) -> Result<Self> {
        let StoredDecision { seq, id, act, at, author, mut action, anchors } = decision.clone();
        let (mut failures, mut causes) = (store.decision_failures(seq)?, Vec::new());
        let said: Vec<&mut String> = match &mut action {
            Action::Verdict { verdict, causes: raw, .. } => {
                causes = std::mem::take(raw);
                verdict.link.iter_mut().chain([&mut verdict.description]).collect()
            }
            Action::Merge { reason } | Action::Split { reason } => vec![reason],
            Action::Waive { waiver } => vec![&mut waiver.reason, &mut waiver.test],
            Action::Undo { .. } => Vec::new(),
        };
        let mut clues = clues.to_vec();
        mask_results(failures.iter_mut().chain(&mut causes), said.into_iter().chain(&mut clues).collect());

        let settings = settings::analysis(store, project)?;
        let seen = |anchored: &[Anchor], results: &[TestResult]| -> Result<Vec<Seen>> {
            let mut all = Vec::new();
            for (place, anchor) in anchored.iter().enumerate() {
                // Anchors past the raw failures are other shapes that analysing again gave them.
                let own = || anchored.iter().position(|other| other.test == anchor.test).and_then(|at| results.get(at));
                let result =
                    errors_only(results.get(place).or_else(own).or(results.first()).cloned().unwrap_or_default());
                let (test, shape) = store.anchor_keys(anchor)?;
                let whole = place < results.len() && faultline_analysis::fingerprint(&result, &settings).key() == shape;
                let shape_left = anchors.whole_shapes.contains(&anchor.shape);
                all.push(Seen { result, test, shape: Signature(shape), whole, shape_left });
            }
            Ok(all)
        };
        let (failures, causes) = (seen(&anchors.failures, &failures)?, seen(&anchors.causes, &causes)?);
        Ok(Self { at, author, action, failures, causes, id, act, format: FORMAT })
    }

    pub fn order(&self) -> (Timestamp, String) {
        (self.at, self.id.clone())
    }

    pub fn line(&self) -> Result<String> {
        serde_json::to_string(self).map_err(|cause| Error::Other(cause.to_string()))
    }
}

fn errors_only(mut result: TestResult) -> TestResult {
    let judged = result.failed_attempt().map(|(at, _)| at);
    for (at, attempt) in result.attempts.iter_mut().enumerate() {
        (attempt.steps, attempt.logs, attempt.attachments) = Default::default();
        attempt.failures.retain(|_| Some(at) == judged);
        for failure in &mut attempt.failures {
            let texts = failure.expected.iter_mut().chain(&mut failure.actual).chain([&mut failure.message]);
            texts.for_each(|text| text.truncate(text.floor_char_boundary(MESSAGE_BYTES)));
            failure.trace.truncate(failure.trace.floor_char_boundary(TRACE_BYTES));
        }
    }
    TestResult { description: None, links: Vec::new(), attributes: Default::default(), ..result }
}

/// Each with the line that it was read from.
pub fn parse<'a>(text: &'a str, path: &Path) -> Result<Vec<(Record, &'a str)>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    lines
        .map(|(number, line)| Ok((parse_line(line).map_err(|cause| files::unusable_line(path, number, cause))?, line)))
        .collect()
}

fn parse_line(line: &str) -> Result<Record, String> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker)) {
        return Err("git has left a merge conflict here. Keep the lines of both sides, and delete its markers".into());
    }
    if serde_json::from_str(line).is_ok_and(|Versioned { format }| format > FORMAT) {
        return Err("it is from a newer Faultline. Upgrade to read it".into());
    }
    serde_json::from_str(line).map_err(|cause| {
        let cause = cause.to_string().replace(" at line 1 column ", " at column ");
        format!("this is not a verdict file, which has one decision a line as Faultline exports them ({cause})")
    })
}
