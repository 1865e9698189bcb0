use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use faultline_import::{PlannedRun, Watch};
use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Result};

/// Lets another thread follow an import and cancel it.
#[derive(Default)]
pub struct ImportControl {
    cancelled: AtomicBool,
    /// The size of all reports, and each run's name.
    plan: OnceLock<(u64, Vec<String>)>,
    bytes_read: AtomicU64,
    runs_done: AtomicU32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct ImportProgress {
    /// From 0 to 1, or `None` while the reports are still being looked for.
    pub done: Option<f64>,
    pub runs_done: u32,
    pub runs: u32,
    /// The name of the run in hand.
    pub current: String,
}

impl ImportControl {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn progress(&self) -> ImportProgress {
        let Some((bytes, names)) = self.plan.get() else { return ImportProgress::default() };
        let runs_done = self.runs_done.load(Relaxed);
        let read = (self.bytes_read.load(Relaxed) as f64 / (*bytes).max(1) as f64).min(1.0);
        let stored = f64::from(runs_done) / names.len().max(1) as f64;
        ImportProgress {
            done: Some(0.7 * read + 0.3 * stored),
            runs_done,
            runs: names.len() as u32,
            current: names.get(runs_done as usize).cloned().unwrap_or_default(),
        }
    }

    pub(super) fn start(&self, runs: &[PlannedRun]) {
        self.bytes_read.store(0, Relaxed);
        let names = || runs.iter().map(|run| run.name().to_owned()).collect();
        self.plan.get_or_init(|| (runs.iter().map(PlannedRun::bytes).sum(), names()));
    }

    pub(super) fn finish_run(&self) {
        self.runs_done.fetch_add(1, Relaxed);
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

impl Watch for ImportControl {
    fn read(&self, bytes: u64) {
        self.bytes_read.fetch_add(bytes, Relaxed);
    }

    fn cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
