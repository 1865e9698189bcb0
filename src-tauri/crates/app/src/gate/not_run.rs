//! Signs that tests did not run. No verdict, waiver or defect type excuses these.

use std::collections::BTreeMap;

use faultline_model::{Outcome, Phase, Run, TestId};
use faultline_store::{FailureRow, SheetRow, Store};
use globset::GlobSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{GatePolicy, is_repeat};
use crate::{Result, history};

/// Runners that shard by test lose no whole suite with a shard. Losing a tenth of the tests, and this many, shows it.
const FEWEST_LOST_TESTS: usize = 10;
const NAMED_SUITES: usize = 20;

/// What the run shows by itself.
pub fn in_run(store: &Store, run: &Run, sheet: &[SheetRow]) -> Result<Vec<String>> {
    let broken = store.run_files(run.id)?.broken;
    let mut problems: Vec<String> =
        broken.iter().map(|note| format!("The run is incomplete: {}: {}", note.path, note.reason)).collect();
    if run.counts.pass_rate().is_none() {
        problems.push(if run.counts.skipped == 0 { "The run has no tests" } else { "Every test was skipped" }.into());
    }
    let skipped = |position: u32| sheet.get(position as usize).is_some_and(|row| row.outcome == Outcome::Skipped);
    let (mut stopped, mut first) = (0, None);
    if run.counts.skipped > 0 && run.run_failures == 0 {
        store.for_each_detailed_result(run.id, skipped, |_, result| {
            let mut reasons = result.attempts.iter().flat_map(|attempt| &attempt.failures);
            if result.failed_attempt().is_some() || reasons.any(|reason| reason.phase == Phase::Setup) {
                stopped += 1;
                first.get_or_insert_with(|| result.full_name());
            }
            Ok(())
        })?;
    }
    problems.extend(first.map(|test| match stopped {
        1 => format!("{test} was skipped after a failure"),
        _ => format!("{test} and {} more were skipped after a failure", stopped - 1),
    }));
    Ok(problems)
}

pub fn failed_in_set_up(store: &Store, failure: &FailureRow) -> Result<bool> {
    let result = store.detailed_result(failure.run, failure.position)?.unwrap_or_default();
    let main = result.failed_attempt().and_then(|(_, attempt)| attempt.main_failure());
    Ok(main.is_some_and(|(_, error)| error.phase == Phase::Setup))
}

/// The run that says which tests there should be: a whole one of this branch or, for a new branch, of the trunk.
pub fn reference(store: &Store, run: &Run, earlier: &[Run], policy: &GatePolicy) -> Result<Option<Run>> {
    let usable = || earlier.iter().filter(|other| other.counts.pass_rate().is_some() && !is_repeat(run, other));
    let own = usable().filter(|other| other.lane() == run.lane());
    let trunk = usable().filter(|other| policy.is_on_trunk(other));
    let (whole, partial): (Vec<_>, Vec<_>) =
        own.chain(trunk).partition(|other| !other.incomplete && other.run_failures == 0);
    // Failing all else, an earlier build of this commit still shows what it has.
    let repeats = earlier.iter().filter(|other| is_repeat(run, other));
    history::first_comparable(store, run, whole.into_iter().chain(partial).chain(repeats).cloned())
}

/// The suites, or the share of tests, that ran in `reference` and did not in `sheet`.
pub fn against(store: &Store, reference: &Run, sheet: &[SheetRow], optional: &GlobSet) -> Result<Vec<String>> {
    let renames = store.renames(reference.project)?;
    let ran_in = |sheet: &[SheetRow]| -> FxHashSet<TestId> {
        let ran = sheet.iter().filter(|row| !row.outside_tests && row.outcome != Outcome::Skipped);
        ran.map(|row| *renames.get(&row.test).unwrap_or(&row.test)).collect()
    };
    let (before, now) = (ran_in(&store.sheet(reference.id)?), ran_in(sheet));
    if before.is_subset(&now) {
        return Ok(Vec::new());
    }
    let tests = store.tests(reference.project)?;
    let (mut suites_now, mut added) = (FxHashSet::default(), FxHashMap::<&str, usize>::default());
    let mut lost: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for test in &tests {
        let own_name = test.full_name.get(test.suite.len()..).unwrap_or_default();
        suites_now.extend(now.contains(&test.id).then_some(test.suite.as_str()));
        match (before.contains(&test.id), now.contains(&test.id)) {
            (false, true) => *added.entry(own_name).or_default() += 1,
            (true, false) if !optional.is_match(&test.suite) => lost.entry(&test.suite).or_default().push(own_name),
            _ => {}
        }
    }
    let net_loss = lost.values().map(Vec::len).sum::<usize>().saturating_sub(added.values().sum());
    // A suite whose tests turn up under another name was renamed or moved.
    let moved = |names: &[&str]| names.iter().filter(|name| added.contains_key(*name)).count() * 2 > names.len();
    lost.retain(|suite, names| !suites_now.contains(suite) && !moved(names));

    let (run, mut problems) = (reference.id, Vec::new());
    for (suite, names) in lost.iter().take(NAMED_SUITES) {
        problems.push(format!("The suite “{suite}” did not run, though {} of its tests did in run {run}", names.len()));
    }
    if lost.len() > NAMED_SUITES {
        problems.push(format!("{} more suites did not run", lost.len() - NAMED_SUITES));
    }
    if lost.is_empty() && net_loss >= FEWEST_LOST_TESTS && net_loss * 10 >= before.len() {
        problems.push(format!("Only {} tests ran, against {} in run {run}", now.len(), before.len()));
    }
    Ok(problems)
}
