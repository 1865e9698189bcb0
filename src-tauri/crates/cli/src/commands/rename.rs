use clap::Subcommand;
use faultline_app::Result;
use faultline_app::tests::{RenameSuggestion, choose_by_name};
use faultline_model::RunId;
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::table;

/// Link a renamed test to its past
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline rename suggest
  faultline rename link renews_a_loan renews_a_loan_once")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the likely renames in a run
    Suggest {
        /// [default: the latest]
        #[arg(value_name = "RUN_ID")]
        run: Option<RunId>,
    },
    /// Make the earlier test's results part of the current one's history
    Link { earlier: String, current: String },
    /// Part them again
    Unlink { earlier: String, current: String },
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let (app, project) = (&context.app, context.project()?.id);
    match args.command {
        Command::Suggest { run } => {
            let renames = app.rename_suggestions(context.run(run)?.id)?;
            context.show(&json!({ "renames": renames }), |out| {
                let row =
                    |rename: &RenameSuggestion| [rename.earlier.full_name.clone(), rename.current.full_name.clone()];
                table::print(out, ["Earlier", "Current"], renames.iter().map(row))
            })
        }
        Command::Link { earlier, current } => {
            let (earlier, current) = (app.test_named(project, &earlier)?, app.test_named(project, &current)?);
            app.link_tests(project, earlier, current)?;
            context.say(&json!({ "earlier": earlier, "current": current }), "Linked.")
        }
        Command::Unlink { earlier, current } => {
            let names = app.test_story(app.test_named(project, &current)?)?.earlier_names;
            let earlier = choose_by_name(&earlier, names.into_iter().map(|name| (name.id, name.full_name)).collect())?;
            app.unlink_test(earlier)?;
            context.say(&json!({ "earlier": earlier }), "Unlinked.")
        }
    }
}
