//! The use cases: the one API of the window, the CLI and the MCP server.
//!
//! - [`App`] is a handle on one database. Its methods block, each is one transaction, and what they return is ready
//!   to show.
//! - [`import`] reads reports and hands each run to `analyse`, which stores the automatic analysis.
//! - [`decisions`] records what people say and lays it over that analysis.
//! - [`triage`] and [`tests`] read the outcome by run and by test.
//! - [`trends`], [`compare`], the brief and the risk read it over a period, and [`export`] puts those in a file.
//! - [`gate`] says whether a run should stop a merge, and [`share`] carries decisions and projects between databases.
//! - [`ai`] is all that involves a model. `masking` keeps secrets out of what goes to one, or into a file.

pub mod ai;
mod analyse;
pub mod backup;
mod brief;
pub mod ci;
pub mod compare;
mod database;
pub mod decisions;
mod error;
pub mod export;
mod files;
pub mod gate;
mod history;
pub mod import;
mod masking;
pub mod owners;
mod paging;
mod period;
pub mod project_file;
pub mod projects;
pub mod results;
pub mod retention;
mod risk;
pub mod runs;
pub mod settings;
pub mod share;
pub mod tests;
pub mod trends;
pub mod triage;
pub mod watch;
pub mod workspace;

pub use database::{App, ChangeWatch};
pub use error::{Error, Result};
pub use faultline_report::{summary, wording};
pub use paging::{Page, Range};
