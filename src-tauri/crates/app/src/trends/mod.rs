//! Are we getting better? A period's figures, incidents, slower tests and owners.

mod direction;
mod incidents;
mod points;
mod slower;
mod sweep;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use faultline_model::ProjectId;
use faultline_report::summary::{OwnerFailures, PerType, SlowerTest, TrendFilter, TrendStep, Trends};
use faultline_store::Store;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use direction::direction;
use sweep::Sweep;

use crate::decisions::Ledger;
use crate::period::Period;
use crate::{App, Result, tests};

/// The values that a project's runs and tests have, to filter by.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct TrendFacets {
    pub branches: BTreeSet<String>,
    pub environments: BTreeSet<String>,
    pub suites: BTreeSet<String>,
    pub owners: BTreeSet<String>,
}

impl App {
    /// Lists at most `limit` incidents and as many slower tests.
    pub fn trends(&self, project: ProjectId, filter: &TrendFilter, step: TrendStep, limit: u32) -> Result<Trends> {
        self.read(|store| trends(store, &Period::load(store, project, filter)?, step, limit))
    }

    pub fn trend_facets(&self, project: ProjectId) -> Result<TrendFacets> {
        fn note(values: &mut BTreeSet<String>, value: &str) {
            if !value.is_empty() && !values.contains(value) {
                values.insert(value.to_owned());
            }
        }
        self.read(|store| {
            let mut facets = TrendFacets::default();
            for run in store.runs(project)? {
                note(&mut facets.branches, run.lane().0.unwrap_or_default());
                note(&mut facets.environments, run.lane().1.unwrap_or_default());
            }
            store.for_each_test_place(project, |_, suite, owner| {
                note(&mut facets.suites, suite);
                note(&mut facets.owners, owner);
            })?;
            Ok(facets)
        })
    }
}

pub(crate) fn trends(store: &Store, period: &Period, step: TrendStep, limit: u32) -> Result<Trends> {
    let (sweep, ledger) = (Sweep::over(store, period)?, Ledger::load(store, period.project)?);
    let (points, places) = points::points(period.runs(), &sweep.tallies, step);
    let slower = slower::slower_tests(store, period)?;
    let named = |&(test_id, earlier_ms, later_ms): &_| {
        Ok(SlowerTest { test_id, test: tests::existing(store, test_id)?.full_name, earlier_ms, later_ms })
    };
    Ok(Trends {
        step,
        points,
        total: points::figures(&sweep.tallies),
        direction: direction(sweep.tallies.iter().filter_map(|tally| tally.counts.pass_rate()).collect()),
        onsets: incidents::onsets(store, &ledger, period, &sweep, &places)?,
        incidents: incidents::incidents(store, &ledger, period, &sweep, limit)?,
        incident_count: sweep.lives.len() as u32,
        open_incident_count: sweep.lives.values().filter(|life| life.open).count() as u32,
        slower: slower.iter().take(limit as usize).map(named).collect::<Result<_>>()?,
        slower_count: slower.len() as u32,
        owners: owners(store, period.project, &sweep)?,
    })
}

fn owners(store: &Store, project: ProjectId, sweep: &Sweep<'_>) -> Result<Vec<OwnerFailures>> {
    let mut totals: BTreeMap<String, (PerType<u32>, u32)> = BTreeMap::new();
    store.for_each_test_place(project, |test, _, owner| {
        if let Some(failures) = sweep.failures_by_test.get(&test) {
            let (by_type, tests) = totals.entry(owner.to_owned()).or_default();
            *by_type = PerType::from_fn(|kind| by_type.get(kind) + failures.get(kind));
            *tests += 1;
        }
    })?;
    if totals.keys().all(String::is_empty) {
        return Ok(Vec::new());
    }
    let row = |(owner, (by_type, tests)): (_, (PerType<u32>, _))| OwnerFailures {
        owner,
        failures: by_type.total(),
        by_type,
        tests,
    };
    let mut owners = Vec::from_iter(totals.into_iter().map(row));
    owners.sort_by_key(|owner| Reverse(owner.failures));
    Ok(owners)
}
