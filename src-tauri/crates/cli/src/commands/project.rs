use clap::Subcommand;
use faultline_app::projects::ProjectSummary;
use faultline_app::{Error, Result};
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::{output, table};

/// List, rename or delete projects
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline project list
  faultline project rename \"surefire 2\" shop")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the projects
    List,
    /// Rename a project
    Rename { name: String, new_name: String },
    /// Delete a project with all its runs, settings and verdicts
    Delete {
        name: String,
        /// Confirm that it cannot be undone
        #[arg(long, required = true)]
        yes: bool,
    },
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let projects = context.app.projects()?;
    let named = |name: &str| {
        let found = projects.iter().find(|project| project.name == name);
        found.map(|project| project.id).ok_or_else(|| Error::BadInput(format!("there is no project “{name}”")))
    };
    match args.command {
        Command::List => context.show(&json!({ "projects": projects }), |out| {
            let row = |project: &ProjectSummary| {
                let latest = project.latest_run.as_ref().map(|run| output::time(run.started_at));
                [project.runs.to_string(), latest.unwrap_or_default(), project.name.clone()]
            };
            table::print(out, ["Runs", "Latest", "Project"], projects.iter().map(row))
        }),
        Command::Rename { name, new_name } => {
            context.app.rename_project(named(&name)?, &new_name)?;
            context.say(&json!({ "name": new_name }), "Renamed.")
        }
        Command::Delete { name, yes: _ } => {
            context.app.delete_project(named(&name)?)?;
            context.say(&json!({ "deleted": name }), "Deleted.")
        }
    }
}
