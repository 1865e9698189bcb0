//! Whether a run should stop a merge.
//!
//! Every failure stops it unless a person or the project's policy says otherwise, and so does every sign that tests did
//! not run. `cover` says how far a quarantine or an acceptance reaches, `not_run` looks for those signs, and `policy`
//! holds the options.

mod cover;
mod markdown;
mod masking;
mod not_run;
mod policy;

use faultline_model::{DefectType, GroupId, Run, RunId, Signature, TestId};
use faultline_store::{FailureRow, Store};
use rustc_hash::FxHashSet;
use serde::Serialize;
use ts_rs::TS;

pub use cover::Cover;
pub(crate) use policy::policy_of;
pub use policy::{GatePolicy, PassRate};

use crate::triage::{RunTriage, cause_of};
use crate::{App, Result, history};
use cover::{Covers, errors_of};

/// Branches that others are merged into, where the policy names no baseline.
const TRUNKS: [&str; 4] = ["main", "master", "trunk", "develop"];

/// Secrets are masked, since this goes to build logs.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GateReport {
    pub run: Run,
    pub passed: bool,
    /// What stops the run as a whole, such as tests that did not run.
    pub problems: Vec<String>,
    /// Both are by group, and then in the order the tests ran.
    pub blocking: Vec<GatedFailure>,
    pub let_through: Vec<GatedFailure>,
    /// What the run was compared with, or could not be.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GatedFailure {
    /// The full name.
    pub test: String,
    pub test_id: TestId,
    pub group: GroupId,
    pub signature: Signature,
    pub headline: String,
    pub defect_type: DefectType,
    /// Why it is let through, or why something that might have let it through does not.
    pub why: Option<String>,
}

impl App {
    pub fn gate(&self, run: RunId, policy: &GatePolicy) -> Result<GateReport> {
        let optional_suites = policy.optional_suites()?;
        self.read(|store| {
            let triage = RunTriage::load(store, run)?;
            let run = &triage.run;
            let earlier = earlier_runs(store, run)?;
            let (mut report, sheet) = (GateReport::on(run), store.sheet(run.id)?);

            let reference = not_run::reference(store, run, &earlier, policy)?;
            report.problems = not_run::in_run(store, run, &sheet)?;
            if let Some(reference) = reference.filter(|_| run.counts.pass_rate().is_some()) {
                report.problems.extend(not_run::against(store, &reference, &sheet, &optional_suites)?);
            }
            report.problems.extend(policy.min_pass_rate.and_then(|least| least.shortfall(run.counts)));

            let baseline = report.baseline(store, &earlier, policy)?;
            let covers = Covers::load(store, &triage, &earlier, policy)?;
            let judge = Judge { store, triage: &triage, policy, baseline };
            let outside = FxHashSet::from_iter(sheet.iter().filter(|row| row.outside_tests).map(|row| row.test));
            for (row, text) in &triage.failures {
                let (list, why) = if row.passed_on_retry {
                    (&mut report.let_through, Some("Passed on retry".into()))
                } else if outside.contains(&row.test) {
                    (&mut report.blocking, Some("Failed outside any test, so tests may not have run".into()))
                } else {
                    match covers.of(row)? {
                        Cover::Holds(why) => (&mut report.let_through, Some(why)),
                        Cover::Lacking(lapse) => match judge.excuse(row)? {
                            Some(why) => (&mut report.let_through, Some(why)),
                            None => (&mut report.blocking, lapse),
                        },
                    }
                };
                list.push(GatedFailure {
                    test: text.full_name.clone(),
                    test_id: row.test,
                    group: row.standing.group,
                    signature: row.signature,
                    headline: text.headline.clone(),
                    defect_type: row.standing.defect_type,
                    why,
                });
            }
            report.blocking.sort_by_key(|failure| failure.group);
            report.let_through.sort_by_key(|failure| failure.group);
            report.passed = report.problems.is_empty() && report.blocking.is_empty();
            report.mask(store, &triage)?;
            Ok(report)
        })
    }
}

impl GateReport {
    fn on(run: &Run) -> Self {
        let (problems, blocking, let_through, notes) = Default::default();
        Self { run: run.clone(), passed: false, problems, blocking, let_through, notes }
    }

    /// The run of the baseline branch whose failures are not new.
    fn baseline(&mut self, store: &Store, earlier: &[Run], policy: &GatePolicy) -> Result<Option<RunId>> {
        let Some(branch) = &policy.baseline else { return Ok(None) };
        let candidates = earlier.iter().filter(|other| other.lane().0 == Some(branch) && !is_repeat(&self.run, other));
        let baseline = history::first_comparable(store, &self.run, candidates.cloned())?.map(|run| run.id);
        self.notes.push(match baseline {
            Some(run) => format!("The baseline is run {run} of {branch}."),
            None => format!("No earlier run of {branch} has these tests, so every failure counts as new."),
        });
        Ok(baseline)
    }
}

/// In the same environment, newest first.
fn earlier_runs(store: &Store, run: &Run) -> Result<Vec<Run>> {
    let mut earlier = store.runs_before(run, u32::MAX)?;
    earlier.retain(|other| other.lane().1 == run.lane().1);
    Ok(earlier)
}

/// Whether `other` is the same commit built before. Building it again must not make its faults look old.
fn is_repeat(run: &Run, other: &Run) -> bool {
    let commit = |run: &Run| run.attributes.get(faultline_model::attribute::COMMIT).cloned();
    run.lane() == other.lane() && commit(run).is_some() && commit(run) == commit(other)
}

/// Applies the policy's options to a failure that nobody has waived.
struct Judge<'a> {
    store: &'a Store,
    triage: &'a RunTriage,
    policy: &'a GatePolicy,
    baseline: Option<RunId>,
}

impl Judge<'_> {
    fn excuse(&self, failure: &FailureRow) -> Result<Option<String>> {
        let (policy, defect_type) = (self.policy, failure.standing.defect_type);
        let in_baseline = self.baseline.map(|run| self.store.failure(run, failure.test)).transpose()?.flatten();
        let explained = match defect_type {
            DefectType::ToInvestigate => false,
            DefectType::FollowUpError => cause_of(failure, self.triage.brief(failure), &self.triage.ledger)
                .is_some_and(|cause| self.triage.groups.iter().any(|group| group.id == cause && group.failed > 0)),
            _ => true,
        };
        let excuse = if let Some(old) = in_baseline.filter(|old| old.shape == failure.shape && !old.passed_on_retry)
            && errors_of(self.store, failure)? <= errors_of(self.store, &old)?
        {
            format!("Fails the same way in the baseline, run {}", old.run)
        } else if !policy.fail_on.is_empty() && !policy.fail_on.contains(&defect_type) && explained {
            format!("{} is not among the types that stop the gate", defect_type.label())
        } else if policy.goes_by_pass_rate_alone() {
            "Only the pass rate counts".into()
        } else {
            return Ok(None);
        };
        Ok((!not_run::failed_in_set_up(self.store, failure)?).then_some(excuse))
    }
}
