//! Why a run is red: its groups, their members and their verdicts.

mod detail;
mod graph;
mod list;
mod pattern;

use faultline_model::{
    Action, Analysis, Category, DefectType, GroupId, GroupState, Run, RunId, Scope, Signature, Source, TestId,
};
use faultline_store::{FailureRow, FailureText, FindingBrief, FindingId, Store};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use ts_rs::TS;

pub use detail::{FailureAnalysis, GroupDetail, GroupLife, RelatedGroup};
pub use graph::{Graph, GraphEdge, GraphEdgeKind, GraphNode};
pub use list::{GroupFilter, GroupList, TriageFacets, TriageSummary, TypeCount};

use crate::decisions::Ledger;
use crate::{App, Result, history, runs};

/// One test's failure in one run.
#[derive(Clone, Debug, Serialize, TS)]
pub struct FailureView {
    /// The full name.
    pub test: String,
    pub test_id: TestId,
    pub headline: String,
    pub passed_on_retry: bool,
    pub signature: Signature,
    pub group: GroupId,
    pub category: Category,
    pub analysis: Analysis,
}

/// A group as of one run.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GroupRow {
    pub id: GroupId,
    pub headline: String,
    /// Members that stayed failed, and members that passed on retry.
    pub failed: u32,
    pub passed_on_retry: u32,
    pub state: GroupState,
    /// The member that speaks for the group. `analysis` and `category` are its own.
    pub lead: TestId,
    pub lead_name: String,
    pub analysis: Analysis,
    pub category: Category,
    /// Some members that stayed failed have another defect type.
    pub mixed: bool,
    /// For a follow-up error, the group of this run that it follows from.
    pub caused_by: Option<GroupId>,
    /// A user or a project rule has decided it, so it is not left to judge.
    pub known: bool,
}

/// All that the terminal summary says of a run.
#[derive(Clone, Debug, Serialize)]
pub struct RunOverview {
    pub run: Run,
    pub summary: TriageSummary,
    pub groups: Vec<GroupRow>,
    /// One for each test that failed or passed on retry, in the order they ran.
    pub failures: Vec<FailureView>,
    /// Set-ups, teardowns and suites that failed outside any test.
    pub run_failures: Vec<FailureView>,
}

impl App {
    pub fn run_overview(&self, run: RunId) -> Result<RunOverview> {
        self.read(|store| {
            let triage = RunTriage::load(store, run)?;
            let outside =
                FxHashSet::from_iter(store.sheet(run)?.iter().filter(|row| row.outside_tests).map(|row| row.test));
            let failures =
                triage.failures.iter().map(|(row, text)| failure_view(row, text, triage.brief(row), &triage.ledger));
            let (run_failures, failures) = failures.partition(|failure| outside.contains(&failure.test_id));
            Ok(RunOverview {
                summary: triage.summary(),
                run: triage.run,
                groups: triage.groups,
                failures,
                run_failures,
            })
        })
    }
}

/// A run's failures and groups, read once for whatever shows or exports them.
pub(crate) struct RunTriage {
    pub run: Run,
    pub ledger: Ledger,
    /// In the order the tests ran.
    pub failures: Vec<(FailureRow, FailureText)>,
    /// Those that deserve attention first, each followed by its follow-up errors.
    pub groups: Vec<GroupRow>,
    briefs: FxHashMap<FindingId, FindingBrief>,
}

impl RunTriage {
    pub fn load(store: &Store, run: RunId) -> Result<Self> {
        let run = runs::existing(store, run)?;
        let mut failures = store.failures_with_text(run.id)?;
        failures.sort_unstable_by_key(|(row, _)| row.position);
        let ledger = Ledger::load(store, run.project)?;
        let mut briefs = store.finding_briefs(run.id)?;
        let mut members: FxHashMap<GroupId, Vec<FailureRow>> = FxHashMap::default();
        for (row, _) in &failures {
            briefs.entry(row.finding).or_default();
            members.entry(row.standing.group).or_default().push(*row);
        }
        let states = GroupStates::load(store, &run)?;
        let mut groups = Vec::with_capacity(members.len());
        for (&group, of_group) in &members {
            let lead = lead(of_group, &ledger);
            let text = &failures[failures.partition_point(|(row, _)| row.position < lead.position)].1;
            let mut row = group_row(of_group, text, &briefs[&lead.finding], &ledger, states.of(group)?);
            row.caused_by = row.caused_by.filter(|cause| members.contains_key(cause));
            groups.push(row);
        }
        Ok(Self { run, ledger, failures, groups: list::by_attention(groups), briefs })
    }

    pub fn brief(&self, failure: &FailureRow) -> &FindingBrief {
        &self.briefs[&failure.finding]
    }
}

/// Says whether a group is new, ongoing or back again in a run.
pub(crate) struct GroupStates<'a> {
    store: &'a Store,
    run: &'a Run,
    in_previous: Option<FxHashSet<GroupId>>,
}

impl<'a> GroupStates<'a> {
    pub fn load(store: &'a Store, run: &'a Run) -> Result<Self> {
        let previous = history::previous_comparable(store, run)?.map(|run| store.failures(run.id)).transpose()?;
        Ok(Self { store, run, in_previous: previous.map(|rows| rows.iter().map(|row| row.standing.group).collect()) })
    }

    pub fn of(&self, group: GroupId) -> Result<GroupState> {
        Ok(match &self.in_previous {
            Some(groups) if groups.contains(&group) => GroupState::Ongoing,
            _ if !self.store.group_seen_before(group, self.run)? => GroupState::New,
            Some(_) => GroupState::BackAgain,
            // Seen on another branch or environment, and never seen to go away here.
            None => GroupState::Ongoing,
        })
    }
}

/// The first member that stayed failed and has no verdict of its own. `members` is not empty.
pub(crate) fn lead<'a>(members: &'a [FailureRow], ledger: &Ledger) -> &'a FailureRow {
    let stands_apart = |member: &&FailureRow| {
        let decision = member.standing.decision.and_then(|seq| ledger.decision(seq));
        let own_verdict =
            decision.is_some_and(|made| matches!(made.action, Action::Verdict { scope: Scope::Test, .. }));
        (member.passed_on_retry, own_verdict)
    };
    members.iter().min_by_key(stands_apart).unwrap_or(&members[0])
}

/// The group that a follow-up error follows from, where exactly one is known.
pub(crate) fn cause_of(failure: &FailureRow, finding: &FindingBrief, ledger: &Ledger) -> Option<GroupId> {
    let named =
        failure.standing.decision.and_then(|seq| ledger.decision(seq)).map(|made| made.anchors.causes.as_slice());
    let cause = match named {
        Some([cause]) => Some(ledger.group_of(cause)),
        _ => finding.caused_by.map(|cause| ledger.after_merges(cause)),
    };
    cause.filter(|cause| *cause != failure.standing.group)
}

pub(crate) fn failure_view(
    row: &FailureRow,
    text: &FailureText,
    finding: &FindingBrief,
    ledger: &Ledger,
) -> FailureView {
    FailureView {
        test: text.full_name.clone(),
        test_id: row.test,
        headline: text.headline.clone(),
        passed_on_retry: row.passed_on_retry,
        signature: row.signature,
        group: row.standing.group,
        category: finding.category,
        analysis: ledger.analysis(row, finding),
    }
}

/// `text` and `finding` are the lead's.
fn group_row(
    members: &[FailureRow],
    text: &FailureText,
    finding: &FindingBrief,
    ledger: &Ledger,
    state: GroupState,
) -> GroupRow {
    let lead = lead(members, ledger);
    let speaking = || members.iter().filter(|member| member.passed_on_retry == lead.passed_on_retry);
    let passed_on_retry = members.iter().filter(|member| member.passed_on_retry).count() as u32;
    let decided = |member: &FailureRow| {
        member.standing.source <= Source::Rule && member.standing.defect_type != DefectType::ToInvestigate
    };
    GroupRow {
        id: lead.standing.group,
        headline: text.headline.clone(),
        failed: members.len() as u32 - passed_on_retry,
        passed_on_retry,
        state,
        lead: lead.test,
        lead_name: text.full_name.clone(),
        analysis: ledger.analysis(lead, finding),
        category: finding.category,
        mixed: speaking().any(|member| member.standing.defect_type != lead.standing.defect_type),
        caused_by: cause_of(lead, finding, ledger).filter(|_| lead.standing.defect_type == DefectType::FollowUpError),
        known: speaking().all(decided),
    }
}
