//! The agent's verdicts, remembered for the same failure in other runs.

use faultline_model::{Claim, DefectType, Evidence, Finding, GroupId, Place, ProjectId, Run, RunId, Source};
use faultline_store::{Anchor, Anchors, FailureRow, FindingId, Store};
use rustc_hash::FxHashMap;

use crate::Result;
use crate::decisions::Resemblance;

/// For a run whose automatic analysis is stored, with people's decisions over it.
pub fn lay_over_run(store: &Store, run: &Run) -> Result<()> {
    if store.has_agent_verdicts(run.project)? { lay_over(store, run.project, store.failures(run.id)?) } else { Ok(()) }
}

fn lay_over(store: &Store, project: ProjectId, failures: Vec<FailureRow>) -> Result<()> {
    let mut groups: FxHashMap<(RunId, GroupId, FindingId), Vec<FailureRow>> = FxHashMap::default();
    for failure in failures.into_iter().filter(|failure| !failure.passed_on_retry) {
        groups.entry((failure.run, failure.standing.group, failure.finding)).or_default().push(failure);
    }
    let mut resemblance = Resemblance::new(store, crate::settings::analysis(store, project)?);
    for ((run, group, finding), mut members) in groups {
        let verdicts = store.agent_verdicts(project, group)?;
        if verdicts.is_empty() {
            continue;
        }
        let built_in = store.finding(store.built_in_finding(finding)?)?;
        for (anchors, verdict) in verdicts {
            // Evidence that today's run gives outweighs a verdict on an earlier one.
            let fits = [DefectType::ToInvestigate, verdict.defect_type].contains(&built_in.defect_type);
            if built_in.source == Source::Rule || !fits || withdrawn(store, &anchors)? {
                continue;
            }
            let (mut covered, mut others) = (Vec::new(), Vec::new());
            for member in members {
                if resemblance.covers(&anchors.failures, &member)? { &mut covered } else { &mut others }.push(member);
            }
            members = others;
            store.lay_finding_over(
                run,
                &covered,
                &recalled(verdict, &built_in, anchors.run.filter(|origin| *origin != run)),
            )?;
        }
    }
    Ok(())
}

/// It applies at once to the runs that are stored already.
pub fn remember(store: &Store, run: &Run, members: &[FailureRow], finding: &Finding) -> Result<()> {
    let Some(lead) = members.first().filter(|lead| !lead.passed_on_retry) else { return Ok(()) };
    let mut failures: Vec<Anchor> = members.iter().map(Anchor::from).collect();
    failures.sort_by_key(|anchor| anchor.shape);
    failures.dedup_by_key(|anchor| anchor.shape);
    let anchors = Anchors { run: Some(run.id), failures, ..Anchors::default() };
    let raw = store.result(run.id, lead.test)?.unwrap_or_default();
    store.add_agent_verdict(run.project, lead.standing.group, &anchors, finding, &raw)?;
    let mut elsewhere = store.failures_of_group(lead.standing.group)?;
    elsewhere.retain(|failure| failure.run != run.id);
    lay_over(store, run.project, elsewhere)
}

/// A user has looked at the failure that it was given on, and set it back to investigate.
fn withdrawn(store: &Store, anchors: &Anchors) -> Result<bool> {
    let (Some(run), Some(anchor)) = (anchors.run, anchors.failures.first()) else { return Ok(false) };
    let standing = store.failure(run, anchor.test)?.map(|failure| failure.standing);
    Ok(standing
        .is_some_and(|standing| standing.decision.is_some() && standing.defect_type == DefectType::ToInvestigate))
}

/// What belongs to today's run stays today's. The evidence points into the run that it was found in.
fn recalled(mut verdict: Finding, today: &Finding, other_run: Option<RunId>) -> Finding {
    if let Some(origin) = other_run {
        let claims = verdict.explanation.iter_mut().map(|claim| &mut claim.evidence);
        for Evidence { place, .. } in
            claims.chain(verdict.answers.iter_mut().map(|answered| &mut answered.evidence)).flatten()
        {
            if let Place::Line { test, .. } | Place::Test { test } = *place {
                *place = Place::History { test, runs: vec![origin] };
            }
        }
        let evidence = verdict.explanation.first().map(|claim| claim.evidence.clone()).unwrap_or_default();
        verdict
            .explanation
            .push(Claim { text: format!("Remembered from the same failure in run {origin}."), evidence });
    }
    let Finding { category, look_alikes, suspect_commits, merge_reasons, .. } = today.clone();
    Finding { category, look_alikes, suspect_commits, merge_reasons, ..verdict }
}
