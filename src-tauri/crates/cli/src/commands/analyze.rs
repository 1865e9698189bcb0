use faultline_app::Result;
use faultline_model::RunId;
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{self, count};

/// Analyse stored runs again with today's settings. Users' verdicts stay as they are
#[derive(clap::Args)]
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
    output::with_bar("runs", |progress| {
        context.app.reanalyse(&ids, |done| {
            progress(done, ids.len());
            true
        })
    })?;
    context.say(&json!({ "runs": runs }), &format!("Analysed {}.", count(ids.len() as u64, "run")))
}
