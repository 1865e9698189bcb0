//! The use cases: the one API of the window, the CLI and the MCP server.
