use faultline_app::compare::{CompareRequest, ComparedPart, ComparedSide, ComparedTest};
use faultline_app::summary::TrendFilter;
use faultline_app::wording::{or_dash, percent};
use faultline_app::{Error, Range, Result};
use faultline_model::RunId;

use super::period::PeriodArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::output::{FAINT, STRONG, counts, or_none};
use crate::table;

const SHOWN_ROWS: u32 = 40;

/// Compare two runs or two periods, by test, suite and owner
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline compare
  faultline compare 11 12
  faultline compare 2026-03-01..2026-03-07 2026-03-08..2026-03-14
  faultline compare --last 10 --branch main")]
pub struct Args {
    /// The earlier and the later: each a run's id, a day, or days as FIRST..LAST. One alone is the later
    /// [default: the latest run, and the comparable run or as many runs before it]
    #[arg(value_name = "RUN_OR_DAYS", num_args = 0..=2)]
    sides: Vec<String>,
    /// List every row, not only the first 40. --json always does
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    period: PeriodArgs,
}

pub fn run(mut args: Args, context: &Context) -> Result<Exit> {
    let (is_period, shared) = (args.period.limits_time(), args.period.filter());
    let later = match args.sides.pop() {
        Some(typed) => side(&typed, &shared),
        None => TrendFilter { last: if is_period { shared.last } else { Some(1) }, ..shared.clone() },
    };
    let project = context.run(later.up_to)?.project;
    let request = CompareRequest { earlier: args.sides.pop().map(|typed| side(&typed, &shared)), later };
    let shown = if args.all || context.json { u32::MAX } else { SHOWN_ROWS };
    let nothing = || Error::BadInput("there is nothing earlier to compare with; name both sides".into());
    let compared = context.app.compare(project, &request, None, Range::first(shown))?.ok_or_else(nothing)?;
    context.show(&compared, |out| {
        writeln!(out, "{}\n{}", described(&compared.earlier), described(&compared.later))?;
        writeln!(out, "{STRONG}Changes: {}.{STRONG:#}", compared.changes.phrase())?;
        if compared.tests.total > 0 {
            writeln!(out)?;
            table::print(out, ["Change", "Group", "Test"], compared.tests.rows.iter().map(test_row))?;
        }
        if compared.tests.total > shown {
            writeln!(out, "{FAINT}{} more; --all lists them.{FAINT:#}", compared.tests.total - shown)?;
        }
        for (heading, parts) in [("Suite", &compared.suites), ("Owner", &compared.owners)] {
            if !parts.is_empty() {
                writeln!(out)?;
                table::print(
                    out,
                    ["Before", "Now", "Changes", heading],
                    parts.iter().take(shown as usize).map(part_row),
                )?;
            }
        }
        Ok(())
    })
}

fn side(typed: &str, shared: &TrendFilter) -> TrendFilter {
    let (suite, owner) = (shared.suite.clone(), shared.owner.clone());
    if let Ok(run) = typed.parse::<RunId>() {
        return TrendFilter { up_to: Some(run), last: Some(1), suite, owner, ..TrendFilter::default() };
    }
    let (since, until) = typed.split_once("..").unwrap_or((typed, typed));
    TrendFilter { since: Some(since.into()), until: Some(until.into()), ..shared.clone() }
}

fn described(side: &ComparedSide) -> String {
    let name = match side.runs {
        1 => format!("Run {}", side.last.id),
        runs => format!("{runs} runs, {} to {}", side.first.id, side.last.id),
    };
    format!("{name}: {} ({})", or_dash(side.pass_rate, percent), counts(side.counts))
}

fn test_row(test: &ComparedTest) -> [String; 3] {
    let changes = Vec::from_iter(test.changes.iter().map(|change| change.label())).join(", ");
    [changes, or_dash(test.failure.as_ref(), |failure| failure.group.to_string()), test.test.clone()]
}

fn part_row(part: &ComparedPart) -> [String; 4] {
    let [before, now] = [part.earlier_pass_rate, part.later_pass_rate].map(|rate| or_dash(rate, percent));
    [before, now, part.changes.phrase(), or_none(&part.name)]
}
