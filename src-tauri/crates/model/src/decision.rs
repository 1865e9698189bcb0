use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{DefectType, TestResult, Timestamp};

/// Something a person decided. Decisions are only ever appended, and hold no local id,
/// so that they can be undone, re-keyed by a later release and merged between databases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Decision {
    /// A UUID.
    pub id: String,
    /// The decisions of one act, such as a verdict on a selection, share this and are undone together.
    pub act: String,
    pub at: Timestamp,
    pub author: String,
    pub action: Action,
    /// The raw failures that it was made on: one of each shape, and for a split one of each test.
    pub failures: Vec<TestResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    /// On the group of the failures, or on the one failure's test alone. To investigate withdraws an earlier verdict.
    /// A follow-up error is reused only in runs where one of its `causes` fails too.
    Verdict { scope: Scope, verdict: Verdict, causes: Vec<TestResult> },
    /// The groups of the failures are one from now on.
    Merge { reason: String },
    /// The failures leave their group for one of their own.
    Split { reason: String },
    /// Lets the failures, which are all of one test, through the gate for a time.
    Waive { waiver: Waiver },
    /// Takes back an earlier act, or the one decision of that id. Undoing an undo restores it.
    Undo { act: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Group,
    Test,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Verdict {
    pub defect_type: DefectType,
    pub description: String,
    /// A ticket.
    pub link: Option<String>,
}

/// A quarantine or an acceptance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Waiver {
    pub kind: WaiverKind,
    /// The full name.
    pub test: String,
    pub reason: String,
    pub until: Timestamp,
    /// The start and the branch of the latest run with the failure. A pass after that means it was mended.
    pub seen_at: Timestamp,
    pub branch: Option<String>,
    /// The failure was already coming and going, so one pass does not mean that.
    pub intermittent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WaiverKind {
    /// For an unsteady test: the failures that it has had lately.
    Quarantine,
    /// For a known fault: the test's failure in one run.
    Acceptance,
}

impl WaiverKind {
    pub fn label(self) -> &'static str {
        match self {
            Self::Quarantine => "Quarantined",
            Self::Acceptance => "Accepted",
        }
    }
}
