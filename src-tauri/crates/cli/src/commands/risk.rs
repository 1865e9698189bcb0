use faultline_app::Result;
use faultline_app::summary::TestRisk;
use faultline_app::wording::{plural, whole_percent};

use super::period::PeriodArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::table;

const SHOWN_TESTS: u32 = 30;

/// List each test's probability of failing in the next run, likeliest first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline risk
  faultline risk --branch main --json")]
pub struct Args {
    /// List every test, not only the likeliest 30 of the latest run. --json always does
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    period: PeriodArgs,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let all = args.all || context.json;
    let limit = if all { u32::MAX } else { SHOWN_TESTS };
    let forecast = context.app.risk(context.project()?.id, &args.period.filter(), all, limit)?;
    context.show(&forecast, |out| {
        let (runs, expected) = (plural(forecast.runs, "run"), forecast.expected_failures);
        writeln!(out, "From {runs}, about {expected:.1} failures are expected in the next.\n")?;
        let row = |risk: &TestRisk| [whole_percent(risk.probability), risk.reason.clone(), risk.test.clone()];
        table::print(out, ["Risk", "Why", "Test"], forecast.tests.iter().map(row))
    })
}
