//! Verdicts, merges, splits and undos, as a person asks for them.

use faultline_model::{Action, DefectType, GroupId, ProjectId, Run, RunId, Scope, TestId, Verdict};
use faultline_store::{Anchor, Anchors, FailureRow, Store};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use ts_rs::TS;

use super::Ledger;
use super::recorder::{Act, Recorder, raw_failures};
use super::resemblance::JUDGED_SHAPES;
use crate::{App, Error, Result, runs};

/// With no cause named, a follow-up error may follow from this many of the groups that failed before it.
const GUESSED_CAUSES: usize = 20;

/// Something in a run that a verdict can be given on.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
pub enum Target {
    Group(GroupId),
    Test(TestId),
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct VerdictRequest {
    pub run: RunId,
    pub targets: Vec<Target>,
    pub verdict: Verdict,
    /// For a follow-up error: the group that it follows from, where the analysis did not find that itself.
    pub cause: Option<GroupId>,
}

impl App {
    pub fn set_verdict(&self, request: &VerdictRequest) -> Result<Act> {
        let verdict = tidied(&request.verdict)?;
        self.judge(request.run, &request.targets, request.cause, |_, _, _| Ok(verdict.clone()))
    }

    /// Makes what each target is now said to be a user's verdict.
    pub fn confirm(&self, run: RunId, targets: &[Target]) -> Result<Act> {
        self.judge(run, targets, None, |store, ledger, lead| {
            let analysis = ledger.analysis(lead, &store.finding_brief(lead.finding)?);
            if analysis.defect_type == DefectType::ToInvestigate {
                return Err(Error::BadInput("there is nothing to confirm yet: choose a defect type".into()));
            }
            Ok(Verdict { defect_type: analysis.defect_type, description: analysis.description, link: analysis.link })
        })
    }

    /// The groups become one, under the oldest's id, in every run.
    pub fn merge_groups(&self, project: ProjectId, groups: &[GroupId], reason: &str) -> Result<Act> {
        if FxHashSet::from_iter(groups).len() < 2 {
            return Err(Error::BadInput("a merge needs at least two different groups".into()));
        }
        self.write(|store| {
            let mut members = Vec::new();
            for &group in groups {
                members.extend(store.members(latest_run_of(store, project, group)?.id, group)?.first());
            }
            let mut recorder = Recorder::new(store, project)?;
            recorder.record(
                Action::Merge { reason: reason.trim().to_owned() },
                &members,
                &members,
                Anchors::default(),
            )?;
            recorder.finish(groups.iter().min().copied())
        })
    }

    /// These tests' failures leave their group for a new one, in this run and in the others.
    pub fn split_group(&self, run: RunId, group: GroupId, tests: &[TestId], reason: &str) -> Result<Act> {
        self.write(|store| {
            let tests = FxHashSet::from_iter(tests);
            let members = members(store, run, Target::Group(group))?;
            let (leaving, staying): (Vec<_>, Vec<_>) =
                members.into_iter().partition(|member| tests.contains(&member.test));
            if leaving.len() < tests.len() || leaving.is_empty() {
                return Err(Error::BadInput(format!("choose tests that are members of group {group} in run {run}")));
            }
            if staying.is_empty() && store.runs_of_group(group)?.len() == 1 {
                return Err(Error::BadInput(format!("a split must leave at least one failure in group {group}")));
            }
            let project = runs::existing(store, run)?.project;
            let headline = store.failure_with_text(run, leaving[0].test)?.map(|(_, text)| text.headline);
            let new_group = store.add_group(project, &headline.unwrap_or_default())?;
            let staying = FxHashSet::from_iter(staying.iter().map(|member| member.shape));
            let whole_shapes = one_of_each_shape(&leaving).into_iter().map(|member| member.shape);
            let anchors = Anchors {
                new_group: Some(new_group),
                whole_shapes: whole_shapes.filter(|shape| !staying.contains(shape)).collect(),
                ..Anchors::default()
            };
            let mut recorder = Recorder::new(store, project)?;
            recorder.record(Action::Split { reason: reason.trim().to_owned() }, &leaving, &leaving, anchors)?;
            recorder.finish(Some(new_group))
        })
    }

    /// Takes back an act, by default the latest that is in force. Undoing the returned act restores it.
    pub fn undo(&self, project: ProjectId, act: Option<&str>) -> Result<Act> {
        self.write(|store| {
            let mut recorder = Recorder::new(store, project)?;
            let ledger = &recorder.ledger;
            let undone = ledger.decisions.iter().rev().find(|decision| match act {
                Some(act) => decision.act == act,
                None => ledger.in_force(decision) && !matches!(decision.action, Action::Undo { .. }),
            });
            let action = match undone {
                Some(decision) if ledger.in_force(decision) => Action::Undo { act: decision.act.clone() },
                Some(decision) => return Err(Error::BadInput(format!("{} is undone already", decision.act))),
                None => {
                    return Err(act
                        .map_or(Error::BadInput("there is nothing to undo".into()), |act| Error::no_such("act", act)));
                }
            };
            recorder.record(action, &[], &[], Anchors::default())?;
            recorder.finish(None)
        })
    }

    /// The latest run in which a group has members.
    pub fn latest_run_of_group(&self, project: Option<ProjectId>, group: GroupId) -> Result<Run> {
        self.read(|store| match project {
            Some(project) => latest_run_of(store, project, group),
            None => runs::existing(
                store,
                store.runs_of_group(group)?.last().ok_or_else(|| Error::no_such("group", group))?.0,
            ),
        })
    }

    fn judge(
        &self,
        run: RunId,
        targets: &[Target],
        cause: Option<GroupId>,
        verdict_for: impl Fn(&Store, &Ledger, &FailureRow) -> Result<Verdict>,
    ) -> Result<Act> {
        if targets.is_empty() {
            return Err(Error::BadInput("choose a group or a test to give the verdict on".into()));
        }
        self.write(|store| {
            let mut recorder = Recorder::new(store, runs::existing(store, run)?.project)?;
            for &target in targets {
                let mut members = members(store, run, target)?;
                // A pass on retry inherits no verdict from the real failures of its group.
                let passed_on_retry = members.iter().all(|member| member.passed_on_retry);
                members.retain(|member| member.passed_on_retry == passed_on_retry);
                let lead = crate::triage::lead(&members, &recorder.ledger);
                let verdict = verdict_for(store, &recorder.ledger, lead)?;
                let follows = verdict.defect_type == DefectType::FollowUpError;
                let causes = if follows { causes(store, &recorder.ledger, lead, cause)? } else { Vec::new() };
                let scope = if matches!(target, Target::Group(_)) { Scope::Group } else { Scope::Test };
                let action = Action::Verdict { scope, verdict, causes: raw_failures(store, &causes)? };
                let anchors = Anchors {
                    passed_on_retry,
                    causes: causes.iter().map(Anchor::from).collect(),
                    ..Anchors::default()
                };
                let mut kept = one_of_each_shape(&members);
                kept.truncate(JUDGED_SHAPES);
                recorder.record(action, &kept, &members, anchors)?;
            }
            recorder.finish(None)
        })
    }
}

fn tidied(verdict: &Verdict) -> Result<Verdict> {
    let link = verdict.link.as_deref().map(str::trim).filter(|link| !link.is_empty());
    if let Some(link) = link.filter(|link| link.contains(char::is_control)) {
        return Err(Error::BadInput(format!("the link {link:?} must be one line")));
    }
    Ok(Verdict {
        defect_type: verdict.defect_type,
        description: verdict.description.clone(),
        link: link.map(str::to_owned),
    })
}

/// Never empty.
pub(super) fn members(store: &Store, run: RunId, target: Target) -> Result<Vec<FailureRow>> {
    let (members, what) = match target {
        Target::Group(group) => (store.members(run, group)?, format!("group {group}")),
        Target::Test(test) => (Vec::from_iter(store.failure(run, test)?), format!("test {test}")),
    };
    if members.is_empty() { Err(Error::BadInput(format!("{what} has no failure in run {run}"))) } else { Ok(members) }
}

fn latest_run_of(store: &Store, project: ProjectId, group: GroupId) -> Result<Run> {
    let run = store.runs_of_group(group)?.last().map(|(run, _)| runs::existing(store, *run)).transpose()?;
    run.filter(|run| run.project == project).ok_or_else(|| Error::no_such("group", format!("{group} in this project")))
}

pub(super) fn one_of_each_shape(members: &[FailureRow]) -> Vec<FailureRow> {
    let mut seen = FxHashSet::default();
    members.iter().filter(|member| seen.insert(member.shape)).copied().collect()
}

/// One member of each group that a follow-up error may follow from.
fn causes(store: &Store, ledger: &Ledger, follower: &FailureRow, named: Option<GroupId>) -> Result<Vec<FailureRow>> {
    if named == Some(follower.standing.group) {
        return Err(Error::BadInput("a group cannot follow from itself".into()));
    }
    if let Some(group) = named {
        return Ok(members(store, follower.run, Target::Group(group))?[..1].to_vec());
    }
    let found = crate::triage::cause_of(follower, &store.finding_brief(follower.finding)?, ledger);
    if let Some(first) = found.map(|group| store.members(follower.run, group)).transpose()?.unwrap_or_default().first()
    {
        return Ok(vec![*first]);
    }
    let mut others = store.failures(follower.run)?;
    others.retain(|other| !other.passed_on_retry && other.standing.group != follower.standing.group);
    if others.iter().any(|other| other.position < follower.position) {
        others.retain(|other| other.position < follower.position);
    }
    others.sort_unstable_by_key(|other| other.position.abs_diff(follower.position));
    let mut seen = FxHashSet::default();
    Ok(others.into_iter().filter(|other| seen.insert(other.standing.group)).take(GUESSED_CAUSES).collect())
}
