//! Whether a failure is near enough to one that a person judged to be given that verdict.

use faultline_analysis::Fingerprint;
use faultline_model::{AnalysisSettings, ShapeId};
use faultline_store::{Anchor, FailureRow, Store};
use rustc_hash::FxHashMap;

use crate::Result;

/// A verdict keeps a failure of so many shapes. An outage can have thousands, which all share what matters.
pub const JUDGED_SHAPES: usize = 100;

pub struct Resemblance<'a> {
    store: &'a Store,
    settings: AnalysisSettings,
    fingerprints: FxHashMap<ShapeId, Fingerprint>,
}

impl<'a> Resemblance<'a> {
    pub fn new(store: &'a Store, settings: AnalysisSettings) -> Self {
        Self { store, settings, fingerprints: FxHashMap::default() }
    }

    /// `judged` are the failures that the verdict was given on. `failure` is in their group.
    pub fn covers(&mut self, judged: &[Anchor], failure: &FailureRow) -> Result<bool> {
        // A member that came in by a user's merge or split is there on that user's word.
        let regrouped_by_user = judged.iter().all(|anchor| anchor.auto_group != failure.auto_group);
        Ok(regrouped_by_user
            || judged.iter().any(|anchor| anchor.shape == failure.shape)
            || self.is_like(judged, failure.shape)?)
    }

    /// Measured to the judged failures themselves and never to an earlier match, so that matches cannot drift.
    pub fn is_like(&mut self, judged: &[Anchor], shape: ShapeId) -> Result<bool> {
        self.load(shape)?;
        for anchor in judged {
            self.load(anchor.shape)?;
            if self.fingerprints[&shape].resembles(&self.fingerprints[&anchor.shape], &self.settings) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn load(&mut self, shape: ShapeId) -> Result<()> {
        if !self.fingerprints.contains_key(&shape) {
            self.fingerprints.insert(shape, self.store.fingerprint(shape)?.unwrap_or_default());
        }
        Ok(())
    }
}
