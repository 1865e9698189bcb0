//! Runs, their groups, and the rest of a run.

use std::cell::Cell;
use std::time::{Duration, Instant};

use faultline_agent::{Reading, Reference};
use faultline_model::{Analysis, GroupId, Outcome, Place, Run, RunId, Source};
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ProjectTools, Tool, run_reference, texts, words};
use crate::triage::{GroupFilter, GroupRow};
use crate::{Error, Range, Result};

const RUNS: u32 = 20;
const GROUPS: u32 = 20;
const MEMBERS: u32 = 8;
const HITS: usize = 15;
/// A huge run is searched in parts, so that each call answers at once.
const LONGEST_SEARCH: Duration = Duration::from_millis(60);

/// The project's latest runs, newest first, with their counts and attributes.
#[derive(Deserialize, JsonSchema)]
pub struct ListRuns {}

/// What broke in a run: its counts, its attributes, and its groups of failures with their analyses.
#[derive(Default, Deserialize, JsonSchema)]
pub struct RunSummary {
    /// The run's number. By default the one in hand, or the latest.
    run: Option<RunId>,
    /// Keeps the groups whose tests or messages hold these words.
    containing: Option<String>,
    /// How many groups to pass over.
    skip: Option<u32>,
    #[serde(skip)]
    counts_only: bool,
}

impl RunSummary {
    pub fn counts_only() -> Self {
        Self { counts_only: true, ..Self::default() }
    }
}

/// What changed since the comparable run before, which way the pass rate is going, and what to deal with first.
#[derive(Deserialize, JsonSchema)]
pub struct BriefTool {
    /// The run's number. By default the one in hand, or the latest.
    run: Option<RunId>,
}

/// Why a group of failures broke: its analysis and evidence, any user's verdict, its tests and earlier look-alikes.
#[derive(Deserialize, JsonSchema)]
pub struct GroupTool {
    /// The group's number.
    pub group: GroupId,
    /// The run's number. By default the one in hand, or the latest that has the group.
    pub run: Option<RunId>,
}

/// Finds the tests of a run whose name, error, steps, logs or attachments mention an operation, and says how they ended.
#[derive(Deserialize, JsonSchema)]
pub struct SearchRun {
    /// The exact characters to find, such as a path, host or locator.
    text: String,
    /// The run's number. By default the one in hand, or the latest.
    run: Option<RunId>,
    /// The place in the run to start from, where an earlier search names one.
    from: Option<u32>,
}

fn run_line(run: &Run) -> String {
    let counts = run.counts;
    let attributes: String = run.attributes.iter().map(|(key, value)| format!(", {key}={value}")).collect();
    format!(
        "run {} ({}) at {}: {} passed, {} failed, {} skipped, {} passed on retry{attributes}",
        run.id, run.name, run.started_at, counts.passed, counts.failed, counts.skipped, counts.retried_to_pass
    )
}

/// Only a person's verdict is evidence. An automatic one would prove itself.
fn analysis(out: &mut Reading, group: GroupId, analysis: &Analysis) {
    let (label, source) = (analysis.defect_type.label(), analysis.source.label());
    let line = format!("{label} ({source}, {:.0}%): {}", analysis.confidence * 100.0, analysis.description);
    match analysis.source {
        Source::User => out.fact(line, Place::Outside { name: format!("a user's verdict on group {group}") }),
        _ => out.note(line),
    }
}

fn group(tools: &ProjectTools, out: &mut Reading, run: RunId, row: &GroupRow) -> Reference {
    let cause = row.caused_by.map(|cause| format!(", follows from group {cause}")).unwrap_or_default();
    let size = format!("{} failed, {} passed on retry", row.failed, row.passed_on_retry);
    out.heading(format!("Group {} ({}): {size}{cause}", row.id, row.state.label()));
    out.fact(format!("test {} {}: {}", row.lead, row.lead_name, row.headline), tools.place(run, row.lead));
    analysis(out, row.id, &row.analysis);
    out.mentions.push(Reference::Test { test: row.lead, name: row.lead_name.clone() });
    Reference::Group { run, group: row.id, name: row.headline.clone() }
}

impl Tool for ListRuns {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        for run in tools.app.read(|store| Ok(store.latest_runs(tools.project, RUNS)?))? {
            out.note(run_line(&run));
            out.mentions.push(run_reference(&run));
        }
        Ok(())
    }
}

impl Tool for RunSummary {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let run = tools.app.read(|store| tools.run(store, self.run))?;
        out.note(run_line(&run));
        if run.incomplete {
            out.heading("The run is incomplete: one of its report files could not be read");
        }
        out.subjects.push(run_reference(&run));
        if self.counts_only {
            return Ok(());
        }
        let filter = GroupFilter { text: self.containing.unwrap_or_default(), ..GroupFilter::default() };
        let offset = self.skip.unwrap_or(0);
        let groups = tools.app.groups(run.id, &filter, Range { offset, limit: GROUPS })?.groups;
        out.heading(format!("{} of {} groups, most pressing first", groups.rows.len(), groups.total));
        for row in &groups.rows {
            let reference = group(tools, out, run.id, row);
            out.mentions.push(reference);
        }
        tools.mask_beside(groups.rows.iter().map(|row| (run.id, row.lead)), out)
    }
}

impl Tool for BriefTool {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let run = tools.app.read(|store| tools.run(store, self.run))?;
        let brief = tools.app.brief(run.id)?;
        out.heading(format!("Run {}", run.id));
        [&brief.headline, &brief.change_sentence(), &brief.direction.sentence]
            .into_iter()
            .for_each(|said| out.note(said));
        out.subjects.push(run_reference(&run));
        out.mentions.extend(brief.previous.as_ref().map(run_reference));
        for action in &brief.actions {
            out.note(format!("{}: group {}, {} ({})", action.title, action.group, action.headline, action.outcome()));
            out.mentions.push(Reference::Group { run: run.id, group: action.group, name: action.headline.clone() });
        }
        tools.mask_beside_groups(brief.actions.iter().map(|action| (run.id, action.group)), out)
    }
}

impl Tool for GroupTool {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let run = tools.app.read(|store| {
            let named = self.run.map(|run| tools.run(store, Some(run))).transpose()?;
            let in_hand = tools.focus.as_ref().map(|focus| focus.run);
            let seen: Vec<RunId> = store.runs_of_group(self.group)?.into_iter().map(|(run, _)| run).collect();
            let run = named.map(|run| run.id).or(in_hand.filter(|run| seen.contains(run))).or(seen.last().copied());
            let run = run.map(|run| store.run(run)).transpose()?.flatten().filter(|run| run.project == tools.project);
            run.ok_or_else(|| Error::no_such("group", self.group))
        })?;
        let detail = tools.app.group(run.id, self.group)?;
        let reference = group(tools, out, run.id, &detail.group);
        out.subjects.push(reference);
        out.mentions.push(run_reference(&run));
        out.note(format!(
            "This is run {}. Seen in {} runs since run {}.",
            run.id, detail.life.runs, detail.life.first_seen.id
        ));

        let finding = &detail.lead.finding;
        out.heading("The automatic analysis");
        for claim in &finding.explanation {
            out.note(&claim.text);
            claim.evidence.iter().for_each(|evidence| out.note(format!("  evidence: {}", evidence.quote)));
        }
        finding.missing.iter().for_each(|missing| out.note(format!("missing: {missing}")));
        if let Some(second) = &finding.runner_up {
            out.note(format!("it would be {} given: {}", second.defect_type.label(), second.deciding_evidence));
        }
        for commit in &finding.suspect_commits {
            let line = format!("suspect commit {:.10} {} ({})", commit.id, commit.summary, commit.files.join(", "));
            out.fact(line, Place::Outside { name: format!("commit {:.10}", commit.id) });
        }
        for alike in &detail.lead.look_alikes {
            out.heading(format!("Look-alike: group {} in run {}", alike.group, alike.run));
            out.note(format!("{} {}", alike.headline, alike.difference.as_deref().unwrap_or_default()));
            analysis(out, alike.group, &alike.analysis);
            out.mentions.push(Reference::Group { run: alike.run, group: alike.group, name: alike.headline.clone() });
        }
        let members = tools.app.members(run.id, self.group, "", Range::first(MEMBERS))?;
        out.heading(format!("{} of its {} tests", members.rows.len(), members.total));
        let shown = Vec::from_iter(members.rows.iter().map(|member| (run.id, member.test_id)));
        for member in members.rows {
            out.fact(format!("test {} {}", member.test_id, member.test), tools.place(run.id, member.test_id));
            out.mentions.push(Reference::Test { test: member.test_id, name: member.test });
        }
        tools.mask_beside_groups(detail.lead.look_alikes.iter().map(|alike| (alike.run, alike.group)), out)?;
        tools.mask_beside(shown, out)
    }
}

impl Tool for SearchRun {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let wanted = self.text.trim().to_lowercase();
        tools.app.read(|store| {
            let run = tools.run(store, self.run)?;
            out.subjects.push(run_reference(&run));
            let sheet = store.sheet(run.id)?;
            let (from, end, started) = (self.from.unwrap_or(0), Cell::new(sheet.len() as u32), Instant::now());
            let mut lines = FxHashMap::default();
            let in_span = |position| (from..end.get()).contains(&position);
            store.for_each_detailed_result(run.id, in_span, |position, result| {
                lines.extend(texts::find(store, &result, &wanted)?.map(|line| (position, line)));
                if lines.len() == HITS || started.elapsed() > LONGEST_SEARCH {
                    end.set(position + 1);
                }
                Ok(())
            })?;
            let named =
                FxHashSet::from_iter(store.find_tests(tools.project, |name| name.to_lowercase().contains(&wanted))?);
            let ran = (0..).zip(&sheet).filter(|(position, row)| in_span(*position) && row.outcome != Outcome::Skipped);
            let mut hits = ran.filter(|(position, row)| lines.contains_key(position) || named.contains(&row.test));
            for (position, row) in hits.by_ref().take(HITS) {
                let name = crate::tests::existing(store, row.test)?.full_name;
                let line = lines.get(&position).map(|line| format!(": {line}")).unwrap_or_default();
                out.fact(
                    format!("test {} {}: {name}{line}", row.test, words(row.outcome)),
                    tools.place(run.id, row.test),
                );
                out.mentions.push(Reference::Test { test: row.test, name });
            }
            match hits.next().map_or(end.get(), |(position, _)| position) {
                next if (next as usize) < sheet.len() => {
                    out.heading(format!("To search the rest of the run, give from: {next}"))
                }
                _ => out.heading("The whole run was searched"),
            }
            Ok(())
        })
    }
}
