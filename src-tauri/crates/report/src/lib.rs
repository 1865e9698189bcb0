//! The summaries of a history as plain types, and the files that they are shared as.
//!
//! - [`summary`] holds what the window, the CLI and the exports all show. `faultline-app` fills it in.
//! - A [`Report`] gathers those for one run or period. [`html`], [`markdown`] and its serde form render it, and
//!   compute nothing.
//! - [`bug_report`] is one group on its own, and [`spreadsheet`] writes CSV.
//! - [`wording`] spells numbers and times.
//!
//! Text from test reports is untrusted, and each format escapes it in its own way. Secrets are masked before it gets here.

mod charts;
mod document;
mod html;
mod markdown;
pub mod spreadsheet;
pub mod summary;
pub mod wording;

pub use document::*;
pub use html::html;
pub use markdown::{bug_report, markdown, text as markdown_text};
