//! Talking to a model without having to trust it. Nothing here knows the database or decides a defect type.
//!
//! - [`AiSettings`] say which [`Endpoint`]s and [`McpServer`]s a project uses, and where its data may go.
//! - A [`Session`] holds the connections. Its calls block, and it is the only thing that starts a runtime.
//! - A [`Conversation`] is one exchange with one model: it runs the tool loop, asks the [`Meter`] before each request
//!   and keeps the [`Entry`]s that show what was sent.
//! - A [`Toolbox`] answers a tool call with a [`Reading`], whose lines know where they came from. That is how a
//!   quotation in a reply to a [`Questionnaire`] becomes evidence, or is found to be invented.
//! - [`serve`] offers a toolbox to an MCP client.

mod address;
mod budget;
mod conversation;
mod fault;
mod keys;
mod mcp;
mod provider;
mod questions;
mod quotations;
mod session;
mod settings;
mod tools;

pub use budget::{Meter, Tokens};
pub use conversation::{Conversation, Entry, EntryKind};
pub use fault::Fault;
pub use keys::store_key;
pub use mcp::{McpTool, serve};
pub use questions::{Asked, Checked, Claimed, Grounds, Questionnaire};
pub use session::{Mask, Role, Session};
pub use settings::{AiSettings, Endpoint, KeyPlace, Location, McpServer, Provider};
pub use tokio_util::sync::CancellationToken;
pub use tools::{Image, Reading, Reference, ToolSpec, Toolbox};
