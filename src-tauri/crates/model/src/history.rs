use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{DefectType, GroupId, Outcome, RunId, Signature};

/// One entry of a test's history.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PastResult {
    pub run: RunId,
    /// Equal for runs on the same branch and environment.
    pub lane: u32,
    pub outcome: Outcome,
    pub duration_ms: u32,
    pub failure: Option<PastFailure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PastFailure {
    pub signature: Signature,
    pub group: GroupId,
    pub defect_type: DefectType,
    /// How many tests of that run failed in the same group.
    pub group_size: u32,
    /// Its category is likely flaky.
    pub looks_flaky: bool,
    /// Its attempts came from separate launches.
    pub separate_launches: bool,
    /// The time spent on attempts before the last.
    pub retry_ms: u32,
}

/// How unsteady a test is. The score and its four parts run from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Flakiness {
    pub score: f64,
    /// The share of runs that passed only on a retry.
    pub retry_recovery: f64,
    /// How often the outcome switched between pass and fail over the last 10 runs.
    pub switch_rate: f64,
    /// The coefficient of variation of the duration.
    pub duration_variation: f64,
    /// How different its failures are from one another.
    pub signature_variety: f64,
    /// A judgement apart from the score: regressions and outages switch outcomes too, and are not flaky.
    pub flaky: bool,
    /// There are too few runs to judge.
    pub too_little_history: bool,
    /// The first of the runs in a row that it has failed up to now.
    pub broken_since: Option<RunId>,
    /// Why it is or is not flaky, in plain words.
    pub reason: String,
}
