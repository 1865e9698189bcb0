//! Whether a failure is near enough to one that a person judged to be given that verdict.

use faultline_store::{Anchor, FailureRow};

use crate::Result;

#[derive(Default)]
pub struct Resemblance;

impl Resemblance {
    /// `judged` are the failures that the verdict was given on. `failure` is in their group.
    pub fn covers(&mut self, judged: &[Anchor], failure: &FailureRow) -> Result<bool> {
        // A member that came in by a user's merge or split is there on that user's word.
        let regrouped_by_user = judged.iter().all(|anchor| anchor.auto_group != failure.auto_group);
        Ok(regrouped_by_user || judged.iter().any(|anchor| anchor.shape == failure.shape))
    }
}
