//! The plain types that every part of Faultline shares. No I/O happens here.
//!
//! - A run is a [`RunFacts`] and its [`TestResult`]s. Importers stream results into a [`ResultSink`].
//! - A result holds every [`Attempt`], each with its [`Failure`]s, [`Step`]s, [`Log`]s and [`Attachment`]s.
//! - The automatic analysis of a group is a [`Finding`], whose claims point at [`Evidence`].
//! - What a failure is finally said to be is its [`Analysis`].
//! - What people decide is an append-only [`Decision`].
//!
//! Results, findings, decisions and settings are stored as their serde form, so a field is only ever added with a default.

mod analysis;
mod decision;
mod finding;
mod history;
mod ids;
mod result;
mod run;
mod settings;
mod time;

pub use analysis::*;
pub use decision::*;
pub use finding::*;
pub use history::*;
pub use ids::*;
pub use result::*;
pub use run::*;
pub use settings::*;
pub use time::*;

/// For `skip_serializing_if`: keeps stored records small.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
