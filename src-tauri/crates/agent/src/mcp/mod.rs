//! Both ends of the Model Context Protocol: a client of the user's servers, and a server of our own tools.

mod client;
mod server;

pub(crate) use client::Connections;
pub use client::McpTool;
pub use server::serve;
