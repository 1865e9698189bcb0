//! Groups' lives across runs, and where the largest began.

use std::cmp::Reverse;

use faultline_model::{Analysis, GroupId, GroupState, Run, RunId};
use faultline_report::summary::{Incident, Onset, Sighting};
use faultline_store::Store;

use super::sweep::{Life, Sweep};
use crate::decisions::Ledger;
use crate::period::Period;
use crate::triage::{GroupStates, lead};
use crate::{Error, Result};

const MOST_ONSETS: usize = 6;
const FEWEST_ONSET_TESTS: u32 = 2;

/// Open ones first, and then the largest.
pub fn incidents(
    store: &Store,
    ledger: &Ledger,
    period: &Period,
    sweep: &Sweep<'_>,
    limit: u32,
) -> Result<Vec<Incident>> {
    let Some(latest) = sweep.runs.last() else { return Ok(Vec::new()) };
    let mut lives = Vec::from_iter(&sweep.lives);
    lives.sort_unstable_by_key(|(group, life)| (!life.open, Reverse((life.failures, life.passed_on_retry)), **group));
    let states = GroupStates::load(store, latest)?;
    let incident = |(&group, life): (&GroupId, &Life)| {
        let last = &sweep.runs[life.last];
        let (headline, analysis) = as_of(store, ledger, last.id, group)?;
        let state = match life.open {
            false => GroupState::Resolved,
            true if last.id == latest.id => states.of(group)?,
            true => GroupState::Ongoing,
        };
        let first = earlier_sighting(store, period, sweep, group)?.unwrap_or(&sweep.runs[life.first]);
        let [first_seen, last_seen] = [first, last].map(|run| Sighting { run: run.id, at: run.started_at });
        let Life { runs, failures, passed_on_retry, .. } = *life;
        let tests = life.tests.len() as u32;
        Ok(Incident { group, headline, analysis, state, first_seen, last_seen, runs, tests, failures, passed_on_retry })
    };
    lives.into_iter().take(limit as usize).map(incident).collect()
}

/// `places` gives each run's point.
pub fn onsets(
    store: &Store,
    ledger: &Ledger,
    period: &Period,
    sweep: &Sweep<'_>,
    places: &[usize],
) -> Result<Vec<Onset>> {
    let began = sweep.tallies.iter().enumerate().filter_map(|(at, tally)| Some((at, tally.onset?)));
    let mut began = Vec::from_iter(began.filter(|(_, (_, tests))| *tests >= FEWEST_ONSET_TESTS));
    began.sort_by_key(|(at, (_, tests))| (places[*at], Reverse(*tests)));
    began.dedup_by_key(|(at, _)| places[*at]);
    began.sort_by_key(|(at, (_, tests))| Reverse((*tests, *at)));
    began.truncate(MOST_ONSETS);
    began.sort_by_key(|(at, _)| *at);
    let mut onsets = Vec::new();
    for (at, (mark, tests)) in began {
        let (run, group, point) = (period.runs()[at].id, mark.group, places[at] as u32);
        let (headline, Analysis { defect_type, .. }) = as_of(store, ledger, run, group)?;
        onsets.push(Onset { point, run, group, headline, defect_type, tests });
    }
    Ok(onsets)
}

/// The first of the group's runs that lie before all that the sweep has read.
fn earlier_sighting<'a>(
    store: &Store,
    period: &'a Period,
    sweep: &Sweep<'_>,
    group: GroupId,
) -> Result<Option<&'a Run>> {
    let all = period.with_lead_in(usize::MAX);
    let unread = &all[..all.len() - sweep.runs.len()];
    let seen = if unread.is_empty() { Vec::new() } else { store.runs_of_group(group)? };
    let seen = rustc_hash::FxHashSet::from_iter(seen.into_iter().map(|(run, _)| run));
    Ok(unread.iter().find(|run| seen.contains(&run.id)))
}

/// The headline and analysis that Triage shows for the group in that run.
fn as_of(store: &Store, ledger: &Ledger, run: RunId, group: GroupId) -> Result<(String, Analysis)> {
    let members = store.members(run, group)?;
    let speaking = if members.is_empty() { None } else { store.failure_with_text(run, lead(&members, ledger).test)? };
    let (row, text) = speaking.ok_or_else(|| Error::no_such("group", format!("{group} in run {run}")))?;
    Ok((text.headline, ledger.analysis(&row, &store.finding_brief(row.finding)?)))
}
