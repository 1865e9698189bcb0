//! All of Faultline's SQL and migrations, over one SQLite file.
//!
//! - A [`Store`] is one connection. Work happens inside [`Store::read`] or [`Store::write`], and each table's queries
//!   are in the file named after it.
//! - A [`RunDraft`] packs a run while it is being parsed, away from the database, so that storing it is one short
//!   transaction.
//! - A run's outcomes are one packed [`SheetRow`] list. Only failures get a row each, a [`FailureRow`].

mod ai_usage;
mod ai_verdicts;
mod backup;
mod codec;
mod connection;
mod contents;
mod decisions;
mod details;
mod draft;
mod error;
mod failures;
mod findings;
mod groups;
mod keys;
mod marks;
mod migrations;
mod owners;
mod projects;
mod runs;
mod shapes;
mod sheets;
mod spool;
mod tests;
mod transcripts;

pub use ai_usage::UsageSum;
pub use connection::{Durability, Store};
pub use decisions::{Anchor, Anchors, StoredDecision};
pub use draft::{FailedTest, RunDraft};
pub use error::{Result, StoreError};
pub use failures::{FailureRow, FailureText, Standing};
pub use findings::{FindingBrief, FindingId};
pub use marks::FailureMark;
pub use owners::UnlabelledTest;
pub use sheets::SheetRow;
pub use tests::{TestIds, TestRow};
