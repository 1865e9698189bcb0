use clap::Subcommand;
use faultline_app::Result;
use faultline_app::runs::RunEdit;
use faultline_app::wording::plural;
use faultline_model::RunId;
use serde_json::json;

use super::values;
use crate::context::Context;
use crate::exit::Exit;

/// Edit, move or delete runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline run edit 12 --name \"Nightly 12\" --attribute environment=staging
  faultline run move 12 --to shop
  faultline run delete 3 4")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Change a run's name or attributes
    Edit {
        #[arg(value_name = "RUN_ID")]
        run: RunId,
        #[arg(long)]
        name: Option<String>,
        /// An empty value removes the attribute
        #[arg(long = "attribute", value_name = "KEY=VALUE", value_parser = values::attribute)]
        attributes: Vec<(String, String)>,
    },
    /// Move a run, with the verdicts given in it, to another project
    Move {
        #[arg(value_name = "RUN_ID")]
        run: RunId,
        /// The project, made on first use
        #[arg(long, value_name = "NAME")]
        to: String,
    },
    /// Delete runs. The verdicts given in them are still remembered
    Delete {
        #[arg(value_name = "RUN_ID", required = true)]
        runs: Vec<RunId>,
    },
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    match args.command {
        Command::Edit { run, name, attributes } => {
            let mut run = context.run(Some(run))?;
            run.attributes.extend(attributes);
            let edit = RunEdit { name: name.unwrap_or(run.name), attributes: run.attributes };
            context.say(&context.app.edit_run(run.id, edit)?, "Saved.")
        }
        Command::Move { run, to } => {
            let run = context.app.move_run(context.run(Some(run))?.id, context.app.project_named(&to)?.id)?;
            context.say(&run, &format!("Run {} is now in project “{to}”.", run.id))
        }
        Command::Delete { mut runs } => {
            runs.sort_unstable();
            runs.dedup();
            runs.iter().try_for_each(|&run| context.run(Some(run)).map(drop))?;
            context.app.delete_runs(&runs)?;
            context.say(&json!({ "deleted": runs }), &format!("Deleted {}.", plural(runs.len() as u64, "run")))
        }
    }
}
