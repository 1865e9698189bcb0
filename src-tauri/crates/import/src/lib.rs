//! Finds test reports and streams results out of them.

use std::path::PathBuf;

use faultline_model::{ContentId, Layout, ResultSink, RunFacts};

/// Hears of progress, and can stop an import.
pub trait Watch: Sync {
    fn read(&self, bytes: u64);
    fn cancelled(&self) -> bool;
}

/// Finds the reports under `paths` and divides them into runs.
pub fn plan(_paths: &[PathBuf], _layout: Layout, _watch: &dyn Watch) -> Result<Plan, ImportError> {
    Err(ImportError::NoFormat)
}

pub struct Plan {
    pub runs: Vec<PlannedRun>,
    /// How the reports were divided, in words, where they could be divided otherwise.
    pub guess: Option<String>,
    pub alternatives: Vec<Layout>,
    /// Files that are no reports.
    pub passed_over: u64,
}

pub struct PlannedRun {
    name: String,
    bytes: u64,
}

impl PlannedRun {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn read(&self, _sink: &mut dyn ResultSink, _watch: &dyn Watch) -> Result<ReadRun, ImportError> {
        Err(ImportError::NoFormat)
    }
}

pub struct ReadRun {
    pub facts: RunFacts,
    /// Of each report file that was read.
    pub file_digests: Vec<ContentId>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("the import was cancelled")]
    Cancelled,
    #[error(transparent)]
    Sink(std::io::Error),
    #[error("no report format can be read yet")]
    NoFormat,
}
