use std::path::PathBuf;

use clap::Subcommand;
use faultline_app::Result;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{self, count};

/// Hand a whole project to a colleague: its runs, verdicts and rules, with secrets masked
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline bundle export shop.faultline
  faultline bundle import shop.faultline")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write the project to a file
    Export { file: PathBuf },
    /// Merge a file into the project of its name, or the one named with --project
    Import { file: PathBuf },
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    match args.command {
        Command::Export { file } => {
            let project = context.project()?.id;
            let made = output::with_bar("runs", |progress| context.app.export_bundle(project, &file, progress))?;
            if made.left_out > 0 {
                let attachments = count(made.left_out, "attachment");
                output::warn(format_args!("left out {attachments} that cannot be checked for secrets"));
            }
            let (runs, decisions) = (count(made.runs, "run"), count(made.decisions, "decision"));
            context.say(&made, &format!("Wrote {runs} and {decisions} to {}.", file.display()))
        }
        Command::Import { file } => {
            let project = context.project_name.as_deref();
            let got = output::with_bar("runs", |progress| context.app.import_bundle(&file, project, progress))?;
            let (runs, decisions) = (count(got.runs.added, "run"), count(got.decisions.added, "decision"));
            context.say(&got, &format!("Added {runs} and {decisions} to project “{}”.", got.project.name))
        }
    }
}
