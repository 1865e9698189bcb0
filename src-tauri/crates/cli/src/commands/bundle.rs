use std::path::PathBuf;

use clap::Subcommand;
use faultline_app::Result;
use faultline_app::wording::plural;

use crate::context::Context;
use crate::exit::Exit;
use crate::output;
use crate::progress;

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
            let made = progress::with_bar("runs", |tell| context.app.export_bundle(project, &file, tell))?;
            if made.left_out > 0 {
                let attachments = plural(made.left_out, "attachment");
                output::warn(format_args!("left out {attachments} that cannot be checked for secrets"));
            }
            let (runs, decisions) = (plural(made.runs, "run"), plural(made.decisions, "decision"));
            context.say(&made, &format!("Wrote {runs} and {decisions} to {}.", file.display()))
        }
        Command::Import { file } => {
            let project = context.project_name.as_deref();
            let got = progress::with_bar("runs", |tell| context.app.import_bundle(&file, project, tell))?;
            let (runs, decisions) = (plural(got.runs.added, "run"), plural(got.decisions.added, "decision"));
            context.say(&got, &format!("Added {runs} and {decisions} to project “{}”.", got.project.name))
        }
    }
}
