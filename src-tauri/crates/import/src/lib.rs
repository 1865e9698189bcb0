//! Finds test reports and streams results out of them.
//!
//! - [`plan`] lists the files under the given paths (`files`), recognises reports by their content (`formats`) and
//!   divides them into [`PlannedRun`]s (`plan`).
//! - [`PlannedRun::read`] parses a run's reports on all cores and hands their results to a sink (`run`). A report
//!   reaches the sink whole or not at all, and only once however many formats it was written in.
//! - Each module of `formats` reads one format into a `Report`, with the XML, JSON, time and text helpers of `syntax`.

mod error;
mod files;
mod formats;
mod limits;
mod plan;
mod report;
mod run;
mod source;
mod syntax;

pub use error::ImportError;
pub use plan::{Plan, plan};
pub use run::{PlannedRun, ReadRun};

/// Hears of progress, and can stop an import.
pub trait Watch: Sync {
    fn read(&self, bytes: u64);
    fn cancelled(&self) -> bool;
}

/// For work that nobody follows.
impl Watch for () {
    fn read(&self, _bytes: u64) {}

    fn cancelled(&self) -> bool {
        false
    }
}
