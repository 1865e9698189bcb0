//! What people decide, and how it is laid over the automatic analysis.
//!
//! Decisions are only appended. A failure's group and verdict are a function of its automatic analysis and the
//! decisions in force, so undoing one, merging in a colleague's or analysing again is the same work: run that function
//! over the failures concerned. `ledger` says which decisions are in force and where they put a failure, `standing`
//! which verdict it gets, and `recorder` appends the new ones that `acts` and `waivers` make.

mod acts;
mod anchoring;
mod audit;
mod ledger;
mod luggage;
mod recorder;
mod resemblance;
mod standing;
mod waivers;

pub use acts::{Target, VerdictRequest};
pub use audit::{AuditEntry, AuditEvent};
pub(crate) use ledger::Ledger;
pub(crate) use luggage::Luggage;
pub use recorder::Act;
pub(crate) use recorder::lay_over_changes;
pub(crate) use resemblance::Resemblance;
pub(crate) use standing::lay_over_run;
pub use waivers::{WaiverEntry, WaiverRequest};
