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
    /// Its attempts came from separate launches.
    pub separate_launches: bool,
    /// The time spent on attempts before the last.
    pub retry_ms: u32,
}
