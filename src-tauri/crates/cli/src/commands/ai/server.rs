use clap::Subcommand;
use faultline_app::ai::{AiSettings, KeyPlace, Location, McpServer};
use faultline_app::{Error, Result};
use faultline_model::ProjectId;
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::progress;
use crate::table;

/// Connect the agent to MCP servers, such as an issue tracker's. It gets only the tools that you allow
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline ai server add git -- mcp-server-git --repository /srv/shop
  faultline ai server tools git
  faultline ai server allow git git_log,git_show")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Add a server, or replace the one of this name
    Add {
        name: String,
        /// Of a server that speaks streamable HTTP
        #[arg(long, required_unless_present = "command", conflicts_with = "command")]
        url: Option<String>,
        /// [default: local for a program or a loopback address, otherwise other]
        #[arg(long, value_parser = super::enable::location(), ignore_case = true)]
        location: Option<Location>,
        /// The environment variable that holds its key
        #[arg(long, value_name = "VARIABLE")]
        key_env: Option<String>,
        /// The tools to allow
        #[arg(long, value_name = "LIST", value_delimiter = ',')]
        tools: Vec<String>,
        /// The program of a server that speaks over stdio, and its arguments
        #[arg(last = true)]
        command: Vec<String>,
    },
    /// Connect to a server and list its tools
    Tools { name: String },
    /// Allow these tools of a server, and no others
    Allow {
        name: String,
        #[arg(value_name = "LIST", value_delimiter = ',')]
        tools: Vec<String>,
    },
    /// Remove a server
    Remove { name: String },
}

pub fn run(args: Args, context: &Context, project: ProjectId, mut settings: AiSettings) -> Result<Exit> {
    let trimmed =
        |tools: Vec<String>| tools.iter().map(|tool| tool.trim().to_owned()).filter(|tool| !tool.is_empty()).collect();
    let said = match args.action {
        Action::Add { name, url, location, key_env, tools, command } => {
            let key = KeyPlace { variable: key_env, keychain: false };
            let server =
                McpServer { name, command, url: url.unwrap_or_default(), location, tools: trimmed(tools), key };
            let said = format!("Added “{}”: {}.", server.name, allowed(&server));
            settings.servers.retain(|other| other.name != server.name);
            settings.servers.push(server);
            said
        }
        Action::Tools { name } => return tools(context, settings.allowed.clone(), named(&mut settings, &name)?),
        Action::Allow { name, tools } => {
            let server = named(&mut settings, &name)?;
            server.tools = trimmed(tools);
            format!("“{name}”: {}.", allowed(server))
        }
        Action::Remove { name } => {
            named(&mut settings, &name)?;
            settings.servers.retain(|server| server.name != name);
            format!("Removed “{name}”.")
        }
    };
    context.app.save_ai_settings(project, &settings)?;
    context.say(&settings, &said)
}

pub fn named<'a>(settings: &'a mut AiSettings, name: &str) -> Result<&'a mut McpServer> {
    let found = settings.servers.iter_mut().find(|server| server.name == name);
    found.ok_or_else(|| Error::BadInput(format!("there is no MCP server “{name}”")))
}

pub fn allowed(server: &McpServer) -> String {
    if server.tools.is_empty() { "no tool is allowed yet".into() } else { server.tools.join(", ") }
}

fn tools(context: &Context, locations: Vec<Location>, server: &McpServer) -> Result<Exit> {
    let tools = progress::with_spinner("Connecting", || context.app.mcp_tools(locations, server))?;
    let yes = |yes| String::from(if yes { "yes" } else { "" });
    let rows = tools.iter().map(|tool| {
        [
            tool.name.clone(),
            yes(server.tools.contains(&tool.name)),
            yes(tool.read_only),
            format!("{:.80}", tool.description),
        ]
    });
    context
        .show(&json!({ "tools": tools }), |out| table::print(out, ["Tool", "Allowed", "Says read-only", "Does"], rows))
}
