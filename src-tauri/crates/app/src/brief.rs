//! One run for a lead: what changed, which way the trend goes, and what to do first.

use std::cmp::Reverse;

use faultline_model::{Counts, DefectType, GroupId, GroupState, Run, RunId};
use faultline_report::summary::{Brief, ChangeCounts, NextAction, PerType, TrendFilter};
use faultline_report::wording::{count, plural};
use faultline_store::Store;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::compare::Diff;
use crate::history::{self, RECENT_RUNS};
use crate::period::Period;
use crate::triage::{GroupRow, RunTriage};
use crate::{App, Result, trends};

const MOST_ACTIONS: usize = 5;
/// Users can make two groups follow from each other.
const LONGEST_CHAIN: usize = 8;

impl App {
    pub fn brief(&self, run: RunId) -> Result<Brief> {
        self.read(|store| brief(store, &RunTriage::load(store, run)?, &TrendFilter::default()))
    }
}

/// Of the tests with `focus`'s suite and owner, to which `triage` is narrowed.
pub(crate) fn brief(store: &Store, triage: &RunTriage, focus: &TrendFilter) -> Result<Brief> {
    let run = &triage.run;
    let trend = leading_up_to(store, run, focus)?;
    let this_run = Period::load(store, run.project, &TrendFilter { last: Some(1), ..trend.clone() })?;
    let previous = history::previous_comparable(store, run)?;
    let diff = Diff::between(store, &this_run, previous.as_slice())?;
    let [before, counts] = diff.counts();

    let mut by_type = PerType::<u32>::default();
    let failed = triage.failures.iter().filter(|(row, _)| !row.passed_on_retry);
    failed.for_each(|(row, _)| *by_type.get_mut(row.standing.defect_type) += 1);
    let mut actions = actions(store, triage, counts, by_type.total())?;
    let causes = actions.iter().filter(|action| action.clears > 0).count() as u32;
    let further_actions = actions.len().saturating_sub(MOST_ACTIONS) as u32;
    actions.truncate(MOST_ACTIONS);
    Ok(Brief {
        run: run.clone(),
        counts,
        pass_rate: counts.pass_rate(),
        failures: by_type.total(),
        by_type,
        pass_rate_change: counts.pass_rate().zip(before.pass_rate()).map(|(now, before)| now - before),
        changes: if previous.is_some() { diff.changes() } else { ChangeCounts::default() },
        previous,
        direction: trends::direction(pass_rates(store, &Period::load(store, run.project, &trend)?)?),
        trend,
        headline: headline(counts, by_type.total(), causes),
        actions,
        further_actions,
    })
}

/// The latest runs on its branch and environment or, where it is the first there, on any.
pub(crate) fn leading_up_to(store: &Store, run: &Run, focus: &TrendFilter) -> Result<TrendFilter> {
    let (suite, owner) = (focus.suite.clone(), focus.owner.clone());
    let anywhere = TrendFilter { up_to: Some(run.id), last: Some(RECENT_RUNS), suite, owner, ..TrendFilter::default() };
    let earlier = store.runs_before(run, u32::MAX)?;
    if earlier.iter().all(|earlier| earlier.lane() != run.lane()) {
        return Ok(anywhere);
    }
    let where_it_varies = |of: fn(&Run) -> Option<&str>| {
        earlier.iter().any(|earlier| of(earlier) != of(run)).then(|| of(run).unwrap_or_default().to_owned())
    };
    Ok(TrendFilter {
        branch: where_it_varies(|run| run.lane().0),
        environment: where_it_varies(|run| run.lane().1),
        ..anywhere
    })
}

fn pass_rates(store: &Store, period: &Period) -> Result<Vec<f64>> {
    let mut rates = Vec::new();
    for run in period.runs() {
        let mut counts = run.counts;
        if !period.has_all_tests() {
            counts = Counts::default();
            period
                .sheet(store, run.id)?
                .iter()
                .filter(|row| !row.outside_tests)
                .for_each(|row| counts.add(row.outcome));
        }
        rates.extend(counts.pass_rate());
    }
    Ok(rates)
}

fn headline(counts: Counts, failures: u32, causes: u32) -> String {
    let ran = counts.passed + counts.failed;
    let mut headline = match (counts.failed, ran) {
        (_, 0) => "No test ran".to_owned(),
        (0, 1) => "The one test passed".to_owned(),
        (0, _) => format!("All {} tests passed", count(ran)),
        (failed, _) => format!("{} of {} failed", count(failed), plural(ran, "test")),
    };
    match failures.saturating_sub(counts.failed) {
        0 if failures == 0 && counts.retried_to_pass > 0 => {
            headline += &format!(", {} only on a retry", count(counts.retried_to_pass))
        }
        0 => {}
        outside => headline += &format!(", with {} outside any test", plural(outside, "failure")),
    }
    if failures > 1 {
        headline += &format!(", for {}", plural(causes, "reason"));
    }
    headline + "."
}

/// What dealing with a group that follows from no other would clear.
#[derive(Default)]
struct Gain {
    failures: u32,
    /// Failures outside any test leave the pass rate as it is.
    tests: u32,
}

fn actions(store: &Store, triage: &RunTriage, mut counts: Counts, failures: u32) -> Result<Vec<NextAction>> {
    let causes: FxHashMap<GroupId, GroupId> =
        triage.groups.iter().filter_map(|group| Some((group.id, group.caused_by?))).collect();
    let root = |group: GroupId| {
        let chain = std::iter::successors(Some(group), |group| causes.get(group).copied());
        chain.take(LONGEST_CHAIN).last().filter(|root| !causes.contains_key(root)).unwrap_or(group)
    };
    let sheet = if triage.run.run_failures > 0 { store.sheet(triage.run.id)? } else { Vec::new() };
    let outside = FxHashSet::from_iter(sheet.iter().filter(|row| row.outside_tests).map(|row| row.test));
    let mut gains: FxHashMap<GroupId, Gain> = FxHashMap::default();
    for (row, _) in &triage.failures {
        let gain = gains.entry(root(row.standing.group)).or_default();
        gain.failures += u32::from(!row.passed_on_retry);
        gain.tests += u32::from(!row.passed_on_retry && !outside.contains(&row.test));
    }
    let mut roots = Vec::from_iter(triage.groups.iter().filter_map(|group| Some((group, gains.get(&group.id)?))));
    roots.sort_by_key(|(group, gain)| {
        (Reverse(gain.failures), group.state == GroupState::Ongoing, Reverse(group.passed_on_retry))
    });
    let action = |(group, gain): (&GroupRow, &Gain)| {
        let cleared = gain.tests.min(counts.failed);
        (counts.passed, counts.failed) = (counts.passed + cleared, counts.failed - cleared);
        NextAction {
            group: group.id,
            title: title(group).into(),
            headline: group.headline.clone(),
            state: group.state,
            analysis: group.analysis.clone(),
            clears: gain.failures,
            follow_ups: gain.failures.saturating_sub(group.failed),
            passed_on_retry: group.passed_on_retry,
            pass_rate_after: counts.pass_rate(),
            gain: match (gain.failures, failures) {
                (0, _) => format!("spares {} a retry", plural(group.passed_on_retry, "test")),
                (_, 1) => "clears the one failure".into(),
                (some, all) if some == all => format!("clears all {} failures", count(all)),
                (some, all) => format!("clears {} of {} failures", count(some), count(all)),
            },
        }
    };
    Ok(roots.into_iter().map(action).collect())
}

fn title(group: &GroupRow) -> &'static str {
    match group.analysis.defect_type {
        _ if group.failed == 0 => "Steady the flaky test",
        DefectType::ProductBug => "Fix the product bug",
        DefectType::AutomationIssue => "Repair the test or its data",
        DefectType::SystemIssue => "Restore the service or environment",
        DefectType::FollowUpError => "Find the failure that this follows from",
        DefectType::ToInvestigate => "Investigate the failure",
    }
}
