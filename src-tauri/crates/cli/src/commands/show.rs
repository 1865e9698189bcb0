use std::io::{self, Write};

use faultline_app::Result;
use faultline_app::triage::{GroupRow, RunOverview};
use faultline_app::wording::{plural, whole_percent};
use faultline_model::{Analysis, Category, DefectType, RunId, Source};

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{BAD, FAINT, Line, Lines, STRONG, WARNING, counts, time, type_style};

const SHOWN_GROUPS: usize = 20;
const NEXT_CHECKS: usize = 3;

/// Say why a run is red: its counts, its groups and what to check next
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline show
  faultline show 12 --all")]
pub struct Args {
    /// [default: the latest]
    #[arg(value_name = "RUN_ID")]
    run: Option<RunId>,
    /// List every group, not only the first 20
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let overview = context.app.run_overview(context.run(args.run)?.id)?;
    let broken = context.app.run(overview.run.id)?.files.broken;
    context.show(&overview, |out| {
        let run = &overview.run;
        writeln!(
            out,
            "{STRONG}Run {}{STRONG:#} ({}), {}: {}",
            run.id,
            Line(&run.name),
            time(run.started_at),
            counts(run.counts)
        )?;
        if run.run_failures > 0 {
            writeln!(out, "{BAD}{} outside any test{BAD:#}", plural(run.run_failures, "failure"))?;
        }
        for note in &broken {
            writeln!(out, "{WARNING}Incomplete:{WARNING:#} {}: {}", Line(&note.path), Line(&note.reason))?;
        }
        if overview.groups.is_empty() {
            return Ok(());
        }
        totals(out, &overview)?;
        let shown = if args.all { usize::MAX } else { SHOWN_GROUPS };
        overview.groups.iter().take(shown).try_for_each(|row| group(out, row))?;
        if overview.groups.len() > shown {
            writeln!(out, "\n{FAINT}{} more; --all lists them.{FAINT:#}", overview.groups.len() - shown)?;
        }
        next_checks(out, &overview)
    })
}

fn totals(out: &mut dyn Write, overview: &RunOverview) -> io::Result<()> {
    let summary = &overview.summary;
    writeln!(out, "{}, {} left to judge", plural(summary.groups, "group"), summary.left_to_judge)?;
    let types = summary.by_type.iter().filter(|of_type| of_type.failures > 0);
    let types: Vec<_> = types.map(|of_type| format!("{} {}", of_type.defect_type.label(), of_type.failures)).collect();
    if !types.is_empty() {
        writeln!(out, "{FAINT}Failures by type:{FAINT:#} {}", types.join(", "))?;
    }
    let of_category = |category: &Category| {
        let failures = overview.failures.iter().chain(&overview.run_failures);
        let failures = failures.filter(|failure| failure.category == *category).count();
        (failures > 0).then(|| format!("{} {failures}", category.label()))
    };
    writeln!(
        out,
        "{FAINT}By category:{FAINT:#} {}",
        Vec::from_iter(Category::ALL.iter().filter_map(of_category)).join(", ")
    )
}

pub fn group(out: &mut dyn Write, group: &GroupRow) -> io::Result<()> {
    let style = type_style(group.analysis.defect_type);
    let mut facts = Vec::from_iter((group.failed > 0).then(|| format!("{} failed", group.failed)));
    facts.extend((group.passed_on_retry > 0).then(|| format!("{} passed on retry", group.passed_on_retry)));
    facts.extend([group.state.label().to_lowercase(), source(&group.analysis)]);
    facts.extend(group.caused_by.map(|cause| format!("follows group {cause}")));
    let label = group.analysis.defect_type.label();
    writeln!(
        out,
        "\n{STRONG}Group {}{STRONG:#}  {style}{label}{style:#}  {FAINT}{}{FAINT:#}",
        group.id,
        facts.join(" · ")
    )?;
    if !group.analysis.description.contains(&group.headline) {
        writeln!(out, "  > {}", Line(&group.headline))?;
    }
    if !group.analysis.description.is_empty() {
        writeln!(out, "  - {}", Lines(&group.analysis.description))?;
    }
    group.analysis.link.iter().try_for_each(|link| writeln!(out, "  - {}", Line(link)))?;
    let others = group.failed + group.passed_on_retry - 1;
    let others = if others > 0 { format!(" and {others} more") } else { String::new() };
    writeln!(out, "  {FAINT}in {}{others}{FAINT:#}", Line(&group.lead_name))
}

fn source(analysis: &Analysis) -> String {
    match (analysis.source, analysis.auto_analysed) {
        (Source::User, true) => "remembered verdict".into(),
        (Source::User, false) => "user's verdict".into(),
        (Source::Rule, _) => "project rule".into(),
        _ if analysis.defect_type == DefectType::ToInvestigate => "undecided".into(),
        (Source::Agent, _) => format!("AI agent, {} confidence", whole_percent(analysis.confidence)),
        (Source::Classifier, _) => format!("{} confidence", whole_percent(analysis.confidence)),
    }
}

fn next_checks(out: &mut dyn Write, overview: &RunOverview) -> io::Result<()> {
    let open = overview.groups.iter().filter(|group| !group.known && group.caused_by.is_none());
    for (place, group) in open.take(NEXT_CHECKS).enumerate() {
        if place == 0 {
            writeln!(out, "\n{STRONG}Check next{STRONG:#}")?;
        }
        let undecided = group.analysis.defect_type == DefectType::ToInvestigate;
        let what = if undecided { "see what is missing" } else { "see the evidence, then confirm or correct it" };
        writeln!(out, "  faultline explain {} --run {}  {FAINT}{what}{FAINT:#}", group.id, overview.run.id)?;
    }
    Ok(())
}
