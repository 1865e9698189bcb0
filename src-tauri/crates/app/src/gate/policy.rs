use std::str::FromStr;

use faultline_model::{Counts, DefectType, ProjectId, Run};
use faultline_store::Store;
use globset::{Glob, GlobSet};
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use super::TRUNKS;
use crate::{App, Error, Result, project_file, projects};

const GATE_SECTION: &str = "gate";

/// With nothing set, every failure that nobody has quarantined or accepted stops the gate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct GatePolicy {
    /// A branch. A test that fails there in the same way is let through.
    pub baseline: Option<String>,
    /// Where not empty, the other defect types are let through. To investigate never is.
    pub fail_on: Vec<DefectType>,
    /// Alone, it is all that counts. With the options above, it is one more condition.
    pub min_pass_rate: Option<PassRate>,
    /// Patterns for the suites that need not run.
    #[serde(deserialize_with = "patterns")]
    #[ts(as = "Vec<String>")]
    pub optional_suites: Vec<String>,
}

fn patterns<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let patterns = Vec::<String>::deserialize(from)?;
    patterns.iter().try_for_each(|pattern| Glob::new(pattern).map(drop)).map_err(de::Error::custom)?;
    Ok(patterns)
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(try_from = "f64")]
pub struct PassRate(f64);

impl TryFrom<f64> for PassRate {
    type Error = &'static str;

    /// `0.95` is more likely to mean 95% than 0.95%, which would let nearly every run through.
    fn try_from(percent: f64) -> Result<Self, Self::Error> {
        let plain = percent > 1.0 && percent <= 100.0;
        plain.then_some(Self(percent)).ok_or("a pass rate is a percentage above 1 and up to 100, such as 95")
    }
}

impl FromStr for PassRate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim_end_matches('%').parse().unwrap_or(f64::NAN).try_into()
    }
}

impl PassRate {
    pub(super) fn shortfall(self, counts: Counts) -> Option<String> {
        let (passed, ran) = (f64::from(counts.passed), f64::from(counts.passed + counts.failed));
        // Rounded down, so that 94.99 does not read as 95.
        let shown = (passed * 10_000.0 / ran).floor() / 100.0;
        (passed * 100.0 < self.0 * ran).then(|| format!("The pass rate is {shown}%, below the minimum of {}%", self.0))
    }
}

impl GatePolicy {
    pub(super) fn goes_by_pass_rate_alone(&self) -> bool {
        self.min_pass_rate.is_some() && self.baseline.is_none() && self.fail_on.is_empty()
    }

    pub(super) fn is_on_trunk(&self, run: &Run) -> bool {
        let is_trunk = |branch| self.baseline.as_deref().map_or(TRUNKS.contains(&branch), |trunk| trunk == branch);
        run.lane().0.is_some_and(is_trunk)
    }

    pub(super) fn optional_suites(&self) -> Result<GlobSet> {
        let globs = self.optional_suites.iter().map(|pattern| Glob::new(pattern)).collect::<Result<Vec<_>, _>>();
        globs.and_then(GlobSet::new).map_err(|cause| Error::BadInput(format!("optional suite: {cause}")))
    }
}

/// The project file's where that has one.
pub fn policy_of(store: &Store, project: ProjectId) -> Result<GatePolicy> {
    match &project_file::of(store, project)?.gate {
        Some(policy) => Ok(policy.clone()),
        None => Ok(store.settings(project, GATE_SECTION)?),
    }
}

impl App {
    pub fn gate_policy(&self, project: ProjectId) -> Result<GatePolicy> {
        self.read(|store| policy_of(store, project))
    }

    pub fn save_gate_policy(&self, project: ProjectId, policy: &GatePolicy) -> Result<()> {
        policy.optional_suites()?;
        self.write(|store| {
            if project_file::of(store, projects::existing(store, project)?.id)?.gate.is_some() {
                return Err(Error::BadInput("the project file sets the gate's policy: change it there".into()));
            }
            Ok(store.save_settings(project, GATE_SECTION, policy)?)
        })
    }
}
