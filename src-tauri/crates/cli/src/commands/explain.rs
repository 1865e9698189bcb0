use std::io::{self, Write};

use faultline_app::triage::{FailureAnalysis, FailureView, GroupLife, GroupRow};
use faultline_app::wording::{plural, whole_percent};
use faultline_app::{Range, Result};
use faultline_model::{Answer, Claim, Evidence, GroupId, Part, Place, RunId};
use serde::Serialize;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{FAINT, Line, Lines, STRONG, time};

const SHOWN_MEMBERS: usize = 20;

/// Explain one group: the evidence, the eight questions, the runner-up and the members
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline explain 7
  faultline explain 7 --test checks_the_inbox --run 12")]
pub struct Args {
    group: GroupId,
    /// [default: the latest that has the group]
    #[arg(long, value_name = "RUN_ID")]
    run: Option<RunId>,
    /// Explain this member
    #[arg(long, value_name = "NAME")]
    test: Option<String>,
}

#[derive(Serialize)]
struct Explained {
    run: RunId,
    group: GroupRow,
    life: GroupLife,
    #[serde(flatten)]
    analysis: FailureAnalysis,
    members: Vec<FailureView>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let run = context.run_of_group(args.run, args.group)?.id;
    let detail = context.app.group(run, args.group)?;
    let analysis = match &args.test {
        Some(name) => context.app.failure_analysis(run, context.member_named(run, args.group, name)?)?,
        None => detail.lead,
    };
    let members = context.app.members(run, args.group, "", Range::ALL)?.rows;
    let explained = Explained { run, group: detail.group, life: detail.life, analysis, members };
    context.show(&explained, |out| explained.describe(out))
}

impl Explained {
    fn describe(&self, out: &mut dyn Write) -> io::Result<()> {
        let FailureAnalysis { failure, finding, verdict, cause, look_alikes } = &self.analysis;
        write!(out, "Run {}. In {} since run {}.", self.run, plural(self.life.runs, "run"), self.life.first_seen.id)?;
        let of_member =
            GroupRow { analysis: failure.analysis.clone(), lead_name: failure.test.clone(), ..self.group.clone() };
        super::show::group(out, &of_member)?;
        if let Some(given) = verdict {
            let run = given.run.map(|run| format!(" in run {run}")).unwrap_or_default();
            writeln!(
                out,
                "  Judged by {}{run}, {}. The automatic analysis follows.",
                Line(&given.author),
                time(given.at)
            )?;
        }
        section(out, "Why", &finding.explanation, claim)?;
        section(out, "Rule", &finding.rule, |out, rule| item(out, rule))?;
        section(out, "Follows from", cause, |out, cause| {
            item(out, &format!("Group {}: {}", cause.group, cause.headline))
        })?;
        section(out, "Missing", &finding.missing, |out, missing| item(out, missing))?;
        section(out, "Runner-up", &finding.runner_up, |out, second| {
            item(out, &format!("{}: {}", second.defect_type.label(), second.deciding_evidence))
        })?;
        section(out, "Questions", &finding.answers, |out, answered| {
            writeln!(out, "  {STRONG}{:8}{STRONG:#}{}", answered.answer.label(), answered.question.label())?;
            let missing = if answered.answer == Answer::Unknown { "Missing: " } else { "" };
            writeln!(out, "          {FAINT}{missing}{}{FAINT:#}", Line(&answered.reason))
        })?;
        let category =
            format!("{} ({})", finding.category.category.label(), whole_percent(finding.category.confidence));
        section(out, &category, &finding.category.claims, claim)?;
        section(out, "Grouped because", &finding.merge_reasons, |out, reason| item(out, reason))?;
        section(out, "Look-alikes", look_alikes, |out, alike| {
            let (label, difference) =
                (alike.analysis.defect_type.label(), alike.difference.as_deref().unwrap_or_default());
            item(out, &format!("Group {} ({label}): {}\n{difference}", alike.group, alike.headline))
        })?;
        section(out, "Suspect commits", &finding.suspect_commits, |out, commit| {
            item(out, &format!("{:.10} {} ({})", commit.id, commit.summary, commit.author))
        })?;
        section(out, "Members", self.members.iter().take(SHOWN_MEMBERS), |out, member| {
            item(out, &format!("{}{}", member.test, if member.passed_on_retry { " (passed on retry)" } else { "" }))
        })?;
        match self.members.len().saturating_sub(SHOWN_MEMBERS) {
            0 => Ok(()),
            more => writeln!(out, "  {FAINT}{more} more; --json lists them.{FAINT:#}"),
        }
    }
}

/// Prints nothing where there are no items.
fn section<T>(
    out: &mut dyn Write,
    heading: &str,
    items: impl IntoIterator<Item = T>,
    print: impl Fn(&mut dyn Write, T) -> io::Result<()>,
) -> io::Result<()> {
    let mut items = items.into_iter().peekable();
    if items.peek().is_some() {
        writeln!(out, "\n{STRONG}{heading}{STRONG:#}")?;
    }
    items.try_for_each(|entry| print(out, entry))
}

fn item(out: &mut dyn Write, text: &str) -> io::Result<()> {
    writeln!(out, "  - {}", Lines(text))
}

fn claim(out: &mut dyn Write, claim: &Claim) -> io::Result<()> {
    item(out, &claim.text)?;
    claim.evidence.iter().try_for_each(|Evidence { place, quote }| {
        writeln!(out, "    {FAINT}in {}: {}{FAINT:#}", Line(&where_is(place)), Line(quote))
    })
}

fn where_is(place: &Place) -> String {
    match place {
        Place::Line { part: Part::Step { .. }, .. } => "a step".into(),
        Place::Line { part: Part::Message { .. }, line, .. } => format!("message line {}", line + 1),
        Place::Line { part: Part::Trace { .. }, line, .. } => format!("trace line {}", line + 1),
        Place::Line { part: Part::Log { .. }, line, .. } => format!("log line {}", line + 1),
        Place::Line { part: Part::Attachment { name, .. }, line, .. } => {
            format!("attachment “{name}” line {}", line + 1)
        }
        Place::Test { .. } => "this run".into(),
        Place::History { runs, .. } => format!("runs {}", Vec::from_iter(runs.iter().map(RunId::to_string)).join(", ")),
        Place::Outside { name } => name.clone(),
    }
}
