use faultline_app::{Error, Result};

use crate::context::Context;
use crate::exit::Exit;

/// Serve one project to a coding assistant, read-only, as an MCP server over stdio
///
/// Secrets are masked. No model is involved, and AI-assisted mode need not be on.
#[derive(clap::Args)]
#[command(after_help = "\
Example, in an MCP client's settings:
  {\"command\": \"faultline\", \"args\": [\"mcp\", \"--project\", \"shop\"]}")]
pub struct Args {}

pub fn run(_: Args, context: &Context) -> Result<Exit> {
    // The project last imported into changes, and an assistant must not come to read another by chance.
    if context.project_name.is_none() && context.app.projects()?.len() > 1 {
        return Err(Error::BadInput("the database has several projects: name the one to serve with --project".into()));
    }
    context.app.serve_mcp(&context.project()?).map(|()| Exit::Done)
}
