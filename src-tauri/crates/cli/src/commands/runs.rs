use faultline_app::Result;
use faultline_model::Run;
use serde::Serialize;

use crate::context::Context;
use crate::exit::Exit;
use crate::{output, table};

/// List the project's runs, oldest first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline runs
  faultline runs --project shop --json")]
pub struct Args {}

#[derive(Serialize)]
struct Runs<'a> {
    runs: &'a [Run],
}

pub fn run(_: Args, context: &Context) -> Result<Exit> {
    let runs = context.project_if_any()?.map(|project| context.app.runs(project.id)).transpose()?.unwrap_or_default();
    context.show(&Runs { runs: &runs }, |out| {
        if runs.is_empty() {
            return writeln!(out, "No runs yet. Import one with `faultline import PATH`.");
        }
        let row = |run: &Run| {
            let counts = run.counts;
            [
                run.id.to_string(),
                output::time(run.started_at),
                counts.passed.to_string(),
                counts.failed.to_string(),
                counts.skipped.to_string(),
                counts.retried_to_pass.to_string(),
                run.lane().0.unwrap_or_default().to_owned(),
                format!("{}{}", run.name, if run.incomplete { " (incomplete)" } else { "" }),
            ]
        };
        table::print(
            out,
            ["Run", "Started", "Passed", "Failed", "Skipped", "Retried", "Branch", "Name"],
            runs.iter().map(row),
        )
    })
}
