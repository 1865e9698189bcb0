use faultline_app::Result;
use faultline_app::retention::Retention;
use faultline_app::wording::plural;
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;

/// Show or set how long the project keeps its runs. Verdicts are always kept
///
/// Runs past a limit are deleted now and after each import. The limits given replace the ones before.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline retention --days 90 --dry-run
  faultline retention --runs 500
  faultline retention --off")]
pub struct Args {
    /// Keep the runs of this many days
    #[arg(long, value_name = "NUMBER")]
    days: Option<u32>,
    /// Keep this many of the latest runs
    #[arg(long, value_name = "NUMBER")]
    runs: Option<u32>,
    /// Keep every run, as is the default
    #[arg(long, conflicts_with_all = ["days", "runs"])]
    off: bool,
    /// Only say how many runs would go
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let (project, mut retention) = (context.project()?.id, Retention { days: args.days, runs: args.runs });
    if args.dry_run {
        let runs = context.app.preview_retention(project, retention)?;
        return context.say(&json!({ "would_delete": runs }), &format!("That would delete {}.", plural(runs, "run")));
    }
    let deleted = if args.off || retention != Retention::default() {
        context.app.save_retention(project, retention)?
    } else {
        retention = context.app.retention(project)?;
        0
    };
    let kept = match (retention.days.map(|days| plural(days, "day")), retention.runs.map(|runs| plural(runs, "run"))) {
        (None, None) => "Every run is kept.".into(),
        (Some(days), None) => format!("Runs are kept for {days}."),
        (None, Some(runs)) => format!("The project keeps its latest {runs}."),
        (Some(days), Some(runs)) => format!("The project keeps its latest {runs}, for {days}."),
    };
    let outcome = if deleted == 0 { kept } else { format!("{kept} Deleted {}.", plural(deleted, "run")) };
    context.say(&json!({ "retention": retention, "deleted": deleted }), &outcome)
}
