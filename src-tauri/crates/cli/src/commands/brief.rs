use faultline_app::Result;
use faultline_app::wording::{or_dash, percent, points};
use faultline_model::RunId;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{FAINT, Line, Lines, STRONG, time, type_style};

/// Say what changed, which way the trend goes and what to fix first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline brief
  faultline brief 12 --json")]
pub struct Args {
    /// [default: the latest]
    #[arg(value_name = "RUN_ID")]
    run: Option<RunId>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let brief = context.app.brief(context.run(args.run)?.id)?;
    context.show(&brief, |out| {
        writeln!(out, "{STRONG}Run {}, {}: {}{STRONG:#}", brief.run.id, time(brief.run.started_at), brief.headline)?;
        let change = brief.pass_rate_change.map(|change| format!(" ({})", points(change))).unwrap_or_default();
        writeln!(out, "Pass rate {}{change}. {}", or_dash(brief.pass_rate, percent), brief.change_sentence())?;
        brief.type_sentence().iter().try_for_each(|types| writeln!(out, "{types}"))?;
        writeln!(out, "{}", brief.direction.sentence)?;
        for (rank, action) in (1..).zip(&brief.actions) {
            let style = type_style(action.analysis.defect_type);
            writeln!(out, "\n{rank}. {style}{}{style:#} (group {}): {}", action.title, action.group, action.outcome())?;
            writeln!(out, "  > {}", Line(&action.headline))?;
            if !action.analysis.description.is_empty() {
                writeln!(out, "  - {}", Lines(&action.analysis.description))?;
            }
        }
        match brief.further_actions {
            0 => Ok(()),
            more => writeln!(out, "\n{FAINT}{more} more; `faultline show` lists them.{FAINT:#}"),
        }
    })
}
