//! Memory, the fast model, the agent: a group goes to the next only where the one before could not decide.

use std::collections::BTreeMap;
use std::time::Instant;

use faultline_agent::{Checked, Claimed, Conversation, Fault, Reading, Role, Session, Tokens};
use faultline_analysis::conclusion::needs_investigation;
use faultline_analysis::mask_secrets;
use faultline_model::{DefectType, Finding, GroupId, GroupState, Run, RunId, Source};
use serde::Serialize;
use ts_rs::TS;

use super::case::Case;
use super::settings::deadline;
use super::tools::{GroupTool, RunSummary, TestHistory, TestResultTool};
use super::usage::Account;
use super::{AiControl, AiProgress, Transcript, TranscriptKind, TranscriptOutcome, questions, weighing};
use crate::import::{ImportChange, ImportedRun};
use crate::triage::RunTriage;
use crate::{App, Error, Result, runs};

/// A group's first repeat is new evidence. After that, the same model would spend tokens on the same nothing.
const AUTOMATIC_TRIES: usize = 2;
/// Conversations in a row that the server fails, after which it is taken to be down.
const OUTAGE_AFTER: u32 = 4;

#[derive(Clone, Debug, Default)]
pub struct AiRequest {
    pub runs: Vec<RunId>,
    /// Takes this one group straight to the agent, whatever is known of it.
    pub group: Option<GroupId>,
    /// A user asked: groups that the model has left open before are tried again, and the mode being off is an error.
    pub by_user: bool,
}

impl AiRequest {
    /// For the runs that an import has added or changed.
    pub fn after(imported: &[ImportedRun]) -> Self {
        let changed = imported.iter().filter(|imported| imported.change != ImportChange::Unchanged);
        Self { runs: changed.map(|imported| imported.run.id).collect(), ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct AiSummary {
    /// That were open, or product bugs not seen before.
    pub groups: u32,
    /// Of those, the ones that a model's answers decided or confirmed.
    pub settled: u32,
    /// Those that were not sent again, because the model has left them open twice.
    pub given_up: u32,
    pub tokens: Tokens,
    /// Each cost one exchange or one MCP server.
    pub problems: Vec<String>,
    /// Why the rest was not done. The built-in results stand there.
    pub stopped: Option<String>,
}

impl App {
    /// Does the model's part for analysed runs, oldest first. `None` where their projects all have the mode off.
    /// What a model or its server does wrong is in the summary, and is no error.
    pub fn investigate(&self, request: &AiRequest, control: &AiControl) -> Result<Option<AiSummary>> {
        let mut runs: Vec<Run> =
            self.read(|store| request.runs.iter().map(|&run| runs::existing(store, run)).collect())?;
        runs.sort_by_key(|run| (run.project, run.order()));
        let mut summary = None;
        for runs in runs.chunk_by(|one, other| one.project == other.project) {
            let project = runs[0].project;
            let settings =
                if request.by_user { self.enabled_ai_settings(project)? } else { self.ai_settings(project)? };
            if !settings.enabled {
                continue;
            }
            let summary = summary.get_or_insert_with(AiSummary::default);
            match Session::new(settings, mask_secrets, control.cancel.clone()) {
                Ok(session) => {
                    let mut ladder =
                        Ladder { app: self, request, control, session: &session, summary, outages: 0, stopped: false };
                    runs.iter().try_for_each(|run| ladder.run(run))?;
                }
                Err(fault) => summary.stopped = Some(fault.to_string()),
            }
        }
        Ok(summary)
    }
}

struct Ladder<'a> {
    app: &'a App,
    request: &'a AiRequest,
    control: &'a AiControl,
    session: &'a Session,
    summary: &'a mut AiSummary,
    outages: u32,
    stopped: bool,
}

type Claims = BTreeMap<String, Claimed>;

impl Ladder<'_> {
    fn run(&mut self, run: &Run) -> Result<()> {
        let groups = self.app.read(|store| RunTriage::load(store, run.id))?.groups;
        let wanted = groups.iter().filter(|row| match self.request.group {
            Some(group) => row.id == group,
            None => {
                let finding = Finding { defect_type: row.analysis.defect_type, ..Finding::default() };
                row.analysis.source == Source::Classifier && needs_investigation(&finding, row.state != GroupState::New)
            }
        });
        let wanted: Vec<_> = wanted.collect();
        if let Some(group) = self.request.group.filter(|_| wanted.is_empty()) {
            return Err(Error::no_such("group", format!("{group} in run {}", run.id)));
        }
        self.summary.groups += wanted.len() as u32;
        for (groups_done, row) in (0..).zip(&wanted) {
            if self.stopped {
                break;
            }
            let (groups, headline) = (wanted.len() as u32, row.headline.clone());
            *self.control.change() =
                AiProgress { run: Some(run.id), groups_done, groups, group: Some(row.id), headline, steps: Vec::new() };
            match self.app.read(|store| Case::load(store, run, row.id))? {
                Some(case) if case.built_in.source == Source::Rule && self.request.group.is_some() => {
                    return Err(Error::BadInput(format!(
                        "a project rule decides group {}, and a rule outranks the agent",
                        case.group
                    )));
                }
                Some(case) if self.request.group.is_some() => self.deep(&case, deadline(self.session))?,
                Some(case) if case.lead().standing.decision.is_none() => self.climb(&case)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn climb(&mut self, case: &Case) -> Result<()> {
        let open = case.built_in.defect_type == DefectType::ToInvestigate;
        let excerpt = vec![case.tools(self.app).read(TestResultTool::default())?, case.earlier_failures(self.app)?];
        let model = &self.session.endpoint(Role::Fast).model;
        // A product bug that only the fast model has seen is one not seen before.
        let weigh = |answers: &[Checked]| {
            let finding = weighing::quick(
                &case.built_in,
                answers,
                case.look_alike,
                |evidence| case.cause_shown_by(evidence),
                model,
            );
            finding.filter(|finding| !needs_investigation(finding, false))
        };
        let remembers = open && !case.lead().passed_on_retry;
        let earlier: Option<Claims> = self.app.read(|store| Ok(store.quick_claims(case.group)?))?.filter(|_| remembers);
        if let Some(finding) =
            earlier.and_then(|claims| weigh(&questions::quick().check_again(&claims, excerpt.clone())))
        {
            self.summary.settled += 1;
            return self.app.write_derived(|store| case.store(store, &finding));
        }
        if !self.request.by_user && self.times_left_open(case)? >= AUTOMATIC_TRIES {
            self.summary.given_up += 1;
            return Ok(());
        }
        let deadline = deadline(self.session);
        if open && let Some((claims, Some(finding))) = self.exchange(case, Role::Fast, deadline, excerpt, weigh)? {
            return self.app.write_derived(|store| {
                if remembers {
                    store.save_quick_claims(case.group, &claims)?;
                }
                case.store(store, &finding)
            });
        }
        if self.stopped || Instant::now() >= deadline { Ok(()) } else { self.deep(case, deadline) }
    }

    fn deep(&mut self, case: &Case, deadline: Instant) -> Result<()> {
        let tools = case.tools(self.app);
        let data = vec![
            tools.read(TestResultTool::default())?,
            tools.read(TestHistory::default())?,
            tools.read(GroupTool { group: case.group, run: None })?,
            tools.read(RunSummary::counts_only())?,
        ];
        let model = &self.session.endpoint(Role::Deep).model;
        let weigh = |answers: &[Checked]| Some(weighing::deep(&case.built_in, answers, model));
        let Some((_, Some(finding))) = self.exchange(case, Role::Deep, deadline, data, weigh)? else { return Ok(()) };
        self.app.write_derived(|store| {
            if self.request.group.is_some() && !case.lead().passed_on_retry {
                store.forget_model_verdicts(case.run.project, case.group)?;
            }
            case.store(store, &finding)
        })
    }

    /// Puts the role's questions and keeps the transcript. `None` where that failed, which the summary then says.
    fn exchange(
        &mut self,
        case: &Case,
        role: Role,
        deadline: Instant,
        data: Vec<Reading>,
        weigh: impl Fn(&[Checked]) -> Option<Finding>,
    ) -> Result<Option<(Claims, Option<Finding>)>> {
        let (session, control, project) = (self.session, self.control, case.run.project);
        let (endpoint, tools) = (session.endpoint(role), case.tools(self.app));
        let account = Account { app: self.app, project, run: Some(case.run.id), settings: session.settings() };
        let watch = |entry: &_| control.watch(entry);
        let mut conversation = Conversation::new(session, role, &account, deadline, &watch);
        let (kind, outcome) = if role == Role::Fast {
            control.change().steps.push(format!("quick questions to {}", endpoint.model));
            (TranscriptKind::Quick, questions::quick().put(&mut conversation, questions::QUICK_ADVICE, data))
        } else {
            control.change().steps.push(format!("investigation by {}", endpoint.model));
            let put = conversation
                .offer(&tools)
                .and_then(|()| questions::deep().put(&mut conversation, questions::DEEP_ADVICE, data));
            (TranscriptKind::Investigation, put)
        };
        self.summary.tokens.add(conversation.tokens);
        self.summary.problems.extend(session.take_problems());
        let sent = conversation.has_sent();
        let mut record = Transcript::new(kind, endpoint, &case.headline, conversation.entries, conversation.tokens);
        (record.summary.run, record.summary.group) = (Some(case.run.id), Some(case.group));
        let result = match outcome {
            Ok((claims, answers)) => {
                let finding = weigh(&answers);
                let settled = finding.as_ref().filter(|finding| role == Role::Fast || finding.source == Source::Agent);
                record.summary.outcome =
                    if settled.is_some() { TranscriptOutcome::Settled } else { TranscriptOutcome::Open };
                record.summary.result = describe(settled, &answers);
                self.summary.settled += u32::from(settled.is_some());
                self.outages = 0;
                Some((claims, finding))
            }
            Err(fault) => {
                record.summary.result = fault.to_string();
                self.report(case, &fault);
                None
            }
        };
        if sent {
            self.app.keep_transcript(project, &record)?;
        }
        Ok(result)
    }

    fn report(&mut self, case: &Case, fault: &Fault) {
        self.outages = if fault.is_outage() { self.outages + 1 } else { 0 };
        self.stopped = fault.ends_all() || self.outages >= OUTAGE_AFTER;
        if self.stopped {
            self.summary.stopped = Some(fault.to_string());
            return;
        }
        let problem = format!("group {} in run {}: {fault}", case.group, case.run.id);
        if self.summary.problems.last() != Some(&problem) {
            self.summary.problems.push(problem);
        }
    }

    /// By today's deep model, since it last settled the group.
    fn times_left_open(&self, case: &Case) -> Result<usize> {
        let rows = self.app.transcripts(case.run.project, Some(case.group))?.into_iter().map(|row| row.summary);
        let of_model = rows.filter(|row| {
            row.kind == TranscriptKind::Investigation && row.model == self.session.endpoint(Role::Deep).model
        });
        let since = of_model.take_while(|row| row.outcome != TranscriptOutcome::Settled);
        Ok(since.filter(|row| row.outcome == TranscriptOutcome::Open).count())
    }
}

fn describe(settled: Option<&Finding>, answers: &[Checked]) -> String {
    let outcome =
        settled.map_or("the built-in result stands".into(), |finding| finding.defect_type.label().to_lowercase());
    let (shown, rejected) = (
        answers.iter().filter(|answer| answer.choice.is_some()).count(),
        answers.iter().filter(|answer| answer.rejected).count(),
    );
    let rejected = if rejected == 0 { String::new() } else { format!(", {rejected} set aside for lack of it") };
    format!("{outcome}; {shown} of {} answers had evidence{rejected}", answers.len())
}
