use faultline_app::Result;
use faultline_app::ai::AiRequest;
use faultline_app::wording::plural;
use faultline_model::RunId;
use serde_json::json;

use super::ai::work;
use crate::context::Context;
use crate::exit::Exit;
use crate::progress;

/// Analyse stored runs again with today's settings, and with the model if AI-assisted mode is on
///
/// Users' verdicts stay as they are.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline analyze
  faultline analyze --all")]
pub struct Args {
    /// [default: the latest]
    #[arg(value_name = "RUN_ID")]
    run: Option<RunId>,
    /// Every run of the project, oldest first
    #[arg(long, conflicts_with = "run")]
    all: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let runs = if args.all { context.app.runs(context.project()?.id)? } else { vec![context.run(args.run)?] };
    let ids: Vec<RunId> = runs.iter().map(|run| run.id).collect();
    progress::with_bar("runs", |tell| {
        context.app.reanalyse(&ids, |done| {
            tell(done, ids.len());
            true
        })
    })?;
    let ai = work::investigate(context, &AiRequest { runs: ids, ..AiRequest::default() })?;
    context.show(&json!({ "runs": runs, "ai": ai }), |out| {
        writeln!(out, "Analysed {}.", plural(runs.len() as u64, "run"))?;
        work::describe(out, &ai)
    })
}
