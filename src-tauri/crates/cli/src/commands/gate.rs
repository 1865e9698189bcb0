use std::io::{self, Write};

use faultline_app::Result;
use faultline_app::ci::CiBuild;
use faultline_app::gate::{GatePolicy, GateReport, GatedFailure, PassRate};
use faultline_model::{DefectType, Run, RunId};
use serde_json::json;

use super::values;
use crate::context::Context;
use crate::exit::Exit;
use crate::github;
use crate::output::{self, BAD, FAINT, GOOD, Line, STRONG, counts, type_style};

const SHOWN_GROUPS: usize = 20;
const SHOWN_MEMBERS: usize = 5;

/// Say whether a run should stop a merge, and exit with 1 if so
///
/// Any failure stops it, except a pass on retry and one that a person has quarantined or accepted. So does any sign
/// that tests did not run. The options override the project's policy.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline gate
  faultline gate --baseline main
  faultline gate --fail-on product_bug,automation_issue --min-pass-rate 95")]
pub struct Args {
    /// [default: in CI, every run that this build imported; otherwise the latest]
    #[arg(value_name = "RUN_ID")]
    run: Option<RunId>,
    /// Let through the tests that fail in the same way on this branch
    #[arg(long, value_name = "BRANCH")]
    baseline: Option<String>,
    /// Let the other defect types through. To investigate always stops the gate
    #[arg(long, value_name = "TYPE,...", value_delimiter = ',', value_parser = values::defect_type())]
    fail_on: Vec<DefectType>,
    /// Fail below this share of passed tests. Without --baseline and --fail-on, no failure stops the gate by itself
    #[arg(long, value_name = "PERCENT")]
    min_pass_rate: Option<PassRate>,
    /// A suite that need not run; * matches any text; may be repeated
    #[arg(long = "optional-suite", value_name = "PATTERN")]
    optional_suites: Vec<String>,
    /// List every failure. --json always does
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let judge = |run: &Run| context.app.gate(run.id, &args.over(context.app.gate_policy(run.project)?));
    let reports = runs(args.run, context)?.iter().map(judge).collect::<Result<Vec<_>>>()?;
    let passed = reports.iter().all(|report| report.passed);
    context.show(&json!({ "passed": passed, "runs": reports }), |out| {
        reports.iter().try_for_each(|report| describe(out, report, args.all))
    })?;
    github::publish(&reports, context.json)?;
    Ok(if passed { Exit::Done } else { Exit::GateFailed })
}

impl Args {
    fn over(&self, policy: GatePolicy) -> GatePolicy {
        GatePolicy {
            baseline: self.baseline.clone().or(policy.baseline),
            fail_on: if self.fail_on.is_empty() { policy.fail_on } else { self.fail_on.clone() },
            min_pass_rate: self.min_pass_rate.or(policy.min_pass_rate),
            optional_suites: [policy.optional_suites, self.optional_suites.clone()].concat(),
        }
    }
}

/// Never empty.
fn runs(named: Option<RunId>, context: &Context) -> Result<Vec<Run>> {
    if let (None, Some(build)) = (named, CiBuild::from_environment()) {
        let runs = context.app.runs_of_build(&build, context.named_project()?.map(|project| project.id))?;
        if !runs.is_empty() {
            return Ok(runs);
        }
    }
    let run = context.run(named)?;
    let newest = context.app.runs(run.project)?.iter().map(|run| run.id).max();
    if let Some(newest) = newest.filter(|newest| named.is_none() && *newest != run.id) {
        output::warn(format_args!(
            "run {newest} was imported last, but run {} ran later and is the one judged",
            run.id
        ));
    }
    Ok(vec![run])
}

fn describe(out: &mut dyn Write, report: &GateReport, all: bool) -> io::Result<()> {
    let (run, style) = (&report.run, if report.passed { GOOD.bold() } else { BAD });
    writeln!(out, "{STRONG}Run {}{STRONG:#} ({}): {}", run.id, Line(&run.name), counts(run.counts))?;
    report.notes.iter().try_for_each(|note| writeln!(out, "{FAINT}{}{FAINT:#}", Line(note)))?;
    failures(out, "Let through", &report.let_through, all)?;
    failures(out, "Stops the gate", &report.blocking, all)?;
    writeln!(out)?;
    report.problems.iter().try_for_each(|problem| writeln!(out, "{BAD}✗{BAD:#} {}", Line(problem)))?;
    writeln!(out, "{style}{}.{style:#}", report.outcome())
}

fn failures(out: &mut dyn Write, heading: &str, failures: &[GatedFailure], all: bool) -> io::Result<()> {
    if !failures.is_empty() {
        writeln!(out, "\n{STRONG}{heading}{STRONG:#}")?;
    }
    let (most_groups, most_members) = if all { (usize::MAX, usize::MAX) } else { (SHOWN_GROUPS, SHOWN_MEMBERS) };
    let mut shown = 0;
    for members in failures.chunk_by(|one, other| one.group == other.group).take(most_groups) {
        let GatedFailure { group, defect_type, headline, .. } = &members[0];
        let style = type_style(*defect_type);
        writeln!(out, "  Group {group}  {style}{}{style:#}  {}", defect_type.label(), Line(headline))?;
        for GatedFailure { test, signature, why, .. } in members.iter().take(most_members) {
            writeln!(out, "    - {}  {FAINT}{signature}{FAINT:#}", Line(test))?;
            why.iter().try_for_each(|why| writeln!(out, "      {FAINT}{}{FAINT:#}", Line(why)))?;
            shown += 1;
        }
    }
    match failures.len() - shown {
        0 => Ok(()),
        more => writeln!(out, "  {FAINT}{more} more; --all lists them.{FAINT:#}"),
    }
}
