use std::io::{self, Write};

use faultline_app::Result;
use faultline_app::summary::{Figures, Incident, OwnerFailures, SlowerTest, Trends};
use faultline_app::wording::{duration, or_dash, percent};

use super::period::{PeriodArgs, Step};
use crate::context::Context;
use crate::exit::Exit;
use crate::output::{STRONG, or_none};
use crate::table;

/// Show how pass rate, failures, flakiness and duration move, with the incidents
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline trends --last 20
  faultline trends --by week --branch main --owner payments")]
pub struct Args {
    /// What a line stands for
    #[arg(long, value_name = "STEP", default_value = "run")]
    by: Step,
    /// How many incidents and slower tests to list
    #[arg(long, value_name = "NUMBER", default_value_t = 10)]
    limit: u32,
    #[command(flatten)]
    period: PeriodArgs,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let trends = context.app.trends(context.project()?.id, &args.period.filter(), args.by.into(), args.limit)?;
    context.show(&trends, |out| {
        if trends.points.is_empty() {
            return writeln!(out, "No run lies in this period, branch and environment.");
        }
        let points = trends.points.iter().map(|point| {
            row(
                point.start.instant().strftime("%Y-%m-%d").to_string(),
                or_dash(point.run, |run| run.to_string()),
                &point.figures,
            )
        });
        let headings = [
            "Day",
            "Run",
            "Pass rate",
            "Failures",
            "Product",
            "Automation",
            "System",
            "Follow-up",
            "Open",
            "Flaky",
            "Time",
            "To fix",
            "Automatic",
        ];
        table::print(out, headings, points.chain([row("All".into(), String::new(), &trends.total)]))?;
        writeln!(out, "\n{}", trends.direction.sentence)?;
        lists(out, &trends)
    })
}

fn row(day: String, run: String, of: &Figures) -> [String; 13] {
    let counts = [of.failures].into_iter().chain(of.by_type.listed().map(|(_, count)| count)).chain([of.flaky_results]);
    let times = [of.duration_ms, of.time_to_fix_ms].map(|ms| or_dash(ms, duration));
    let cells = [day, run, or_dash(of.pass_rate, percent)].into_iter().chain(counts.map(|count| count.to_string()));
    let mut cells = cells.chain(times).chain([or_dash(of.automatic_share, percent)]);
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}

fn lists(out: &mut dyn Write, trends: &Trends) -> io::Result<()> {
    if !trends.incidents.is_empty() {
        writeln!(
            out,
            "\n{STRONG}Incidents: {} open, of {}{STRONG:#}",
            trends.open_incident_count, trends.incident_count
        )?;
        let row = |of: &Incident| {
            let (kind, seen) = (of.analysis.defect_type.label(), format!("{}–{}", of.first_seen.run, of.last_seen.run));
            [
                of.group.to_string(),
                of.state.label().into(),
                kind.into(),
                seen,
                of.runs.to_string(),
                of.tests.to_string(),
                of.headline.clone(),
            ]
        };
        table::print(
            out,
            ["Group", "State", "Type", "Seen in", "Runs", "Tests", "Error"],
            trends.incidents.iter().map(row),
        )?;
    }
    if !trends.slower.is_empty() {
        writeln!(out, "\n{STRONG}Tests that got slower: {}{STRONG:#}", trends.slower_count)?;
        let row = |of: &SlowerTest| [duration(of.earlier_ms.into()), duration(of.later_ms.into()), of.test.clone()];
        table::print(out, ["Before", "Now", "Test"], trends.slower.iter().map(row))?;
    }
    if !trends.owners.is_empty() {
        writeln!(out, "\n{STRONG}Failures by owner{STRONG:#}")?;
        let row = |of: &OwnerFailures| [of.failures.to_string(), of.tests.to_string(), or_none(&of.owner)];
        table::print(out, ["Failures", "Tests", "Owner"], trends.owners.iter().map(row))?;
    }
    Ok(())
}
