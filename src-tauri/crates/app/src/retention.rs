//! Dropping old runs. Decisions hold their own failures, so none goes with a run.

use faultline_model::{ProjectId, RunId, Timestamp};
use faultline_store::Store;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::decisions::Ledger;
use crate::import::ImportedRun;
use crate::period::DAY_MS;
use crate::{App, Error, Result, project_file, projects};

const RETENTION_SECTION: &str = "retention";
/// The gate compares a run with the one before.
const ALWAYS_KEPT: usize = 2;

/// Off where neither is set. A run goes once it is past either limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Retention {
    pub days: Option<u32>,
    pub runs: Option<u32>,
}

impl Retention {
    fn expired(self, store: &Store, project: ProjectId) -> Result<Vec<RunId>> {
        if self == Self::default() {
            return Ok(Vec::new());
        }
        // The runs since a quarantine or acceptance are what shows that its failure was mended.
        let (now, ledger, file) = (Timestamp::now(), Ledger::load(store, project)?, project_file::of(store, project)?);
        let listed = file.quarantine.iter().map(|listed| listed.waiver());
        let waivers = ledger.waivers().map(|(_, waiver)| waiver.clone()).chain(listed);
        let needed_since = waivers.filter(|waiver| waiver.until > now).map(|waiver| waiver.seen_at).min();
        let oldest = self.days.map(|days| Timestamp(now.0 - i64::from(days) * DAY_MS));
        let mut expired = Vec::new();
        for (newer, run) in (0..).zip(store.latest_runs(project, u32::MAX)?).skip(ALWAYS_KEPT) {
            let past_limit = self.runs.is_some_and(|most| newer >= most) || Some(run.started_at) < oldest;
            if past_limit && needed_since.is_none_or(|since| run.started_at < since) {
                expired.push(run.id);
            }
        }
        Ok(expired)
    }
}

impl App {
    pub fn retention(&self, project: ProjectId) -> Result<Retention> {
        self.read(|store| Ok(store.settings(project, RETENTION_SECTION)?))
    }

    /// How many runs [`Self::save_retention`] would drop.
    pub fn preview_retention(&self, project: ProjectId, retention: Retention) -> Result<u32> {
        self.read(|store| Ok(retention.expired(store, project)?.len() as u32))
    }

    /// Applies it now and after each import. Returns how many runs it dropped.
    pub fn save_retention(&self, project: ProjectId, retention: Retention) -> Result<u32> {
        if [retention.days, retention.runs].contains(&Some(0)) {
            return Err(Error::BadInput("keep at least one day or one run, or turn retention off".into()));
        }
        self.write(|store| {
            store.save_settings(projects::existing(store, project)?.id, RETENTION_SECTION, &retention)?;
            let expired = retention.expired(store, project)?;
            store.delete_runs(&expired)?;
            Ok(expired.len() as u32)
        })
    }

    /// What was just imported stays until the next import, however old it is.
    pub(crate) fn retain_after_import(&self, imported: &[ImportedRun]) -> Result<()> {
        let fresh = FxHashSet::from_iter(imported.iter().map(|imported| imported.run.id));
        for project in FxHashSet::from_iter(imported.iter().map(|imported| imported.project.id)) {
            let retention = self.retention(project)?;
            if retention != Retention::default() {
                self.write_derived(|store| {
                    let mut expired = retention.expired(store, project)?;
                    expired.retain(|run| !fresh.contains(run));
                    Ok(store.delete_runs(&expired)?)
                })?;
            }
        }
        Ok(())
    }
}
