//! AI-assisted mode: what a model is asked, what it may read, and what becomes of its answers.
//!
//! - `ladder` takes each group that the built-in analysis left open to the fast model and then to the agent.
//! - `questions` are what they are asked, and `weighing` sets their checked answers against the built-in ones.
//! - `memory` lays the agent's verdicts over later runs, whether or not the mode is still on.
//! - `tools` are all that a model can read. `ask` and the MCP server use the same ones.
//! - `usage` keeps the budget, and `transcripts` what was sent.
//!
//! No transaction is open while a model works.

mod ask;
mod case;
mod control;
mod ladder;
mod memory;
mod questions;
mod settings;
mod tools;
mod transcripts;
mod usage;
mod weighing;

pub use ask::AskAnswer;
pub use control::{AiControl, AiProgress};
pub use faultline_agent::{
    AiSettings, Endpoint, Entry, EntryKind, KeyPlace, Location, McpServer, McpTool, Provider, Reference,
};
pub use ladder::{AiRequest, AiSummary};
pub(crate) use memory::lay_over_run;
pub use settings::{ConnectionTest, KeyOwner};
pub use transcripts::{Transcript, TranscriptKind, TranscriptOutcome, TranscriptRow, TranscriptSummary};
pub use usage::{AiUsage, UsageRow};
