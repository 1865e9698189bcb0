//! One group or one failure in full.

use faultline_model::{Analysis, Finding, GroupId, Run, RunId, TestId};
use faultline_store::{FailureRow, FailureText, Store};
use serde::Serialize;
use ts_rs::TS;

use super::{FailureView, GroupRow, GroupStates, failure_view, group_row, lead};
use crate::decisions::{AuditEntry, Ledger};
use crate::paging::Search;
use crate::{App, Error, Page, Range, Result, runs};

#[derive(Clone, Debug, Serialize, TS)]
pub struct GroupDetail {
    pub group: GroupRow,
    pub life: GroupLife,
    /// Of the lead member.
    pub lead: FailureAnalysis,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GroupLife {
    pub first_seen: Run,
    pub last_seen: Run,
    pub runs: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FailureAnalysis {
    pub failure: FailureView,
    /// The automatic analysis, which is there even where a user's verdict leads.
    pub finding: Finding,
    /// The user's verdict that applies: who gave it, when and in which run.
    pub verdict: Option<AuditEntry>,
    pub cause: Option<RelatedGroup>,
    pub look_alikes: Vec<RelatedGroup>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RelatedGroup {
    pub group: GroupId,
    /// This run if the group is in it, and otherwise the latest that it is in.
    pub run: RunId,
    pub headline: String,
    pub analysis: Analysis,
    /// For a look-alike: from 0 to 1, and what keeps the two apart.
    pub similarity: Option<f64>,
    pub difference: Option<String>,
}

impl App {
    pub fn group(&self, run: RunId, group: GroupId) -> Result<GroupDetail> {
        self.read(|store| {
            let run = runs::existing(store, run)?;
            let ledger = Ledger::load(store, run.project)?;
            let (members, seen) = (store.members(run.id, group)?, store.runs_of_group(group)?);
            let (false, Some((first, _)), Some((last, _))) = (members.is_empty(), seen.first(), seen.last()) else {
                return Err(Error::no_such("group", format!("{group} in run {}", run.id)));
            };
            let (lead, text) = failure(store, run.id, lead(&members, &ledger).test)?;
            let state = GroupStates::load(store, &run)?.of(group)?;
            Ok(GroupDetail {
                group: group_row(&members, &text, &store.finding_brief(lead.finding)?, &ledger, state),
                life: GroupLife {
                    first_seen: runs::existing(store, *first)?,
                    last_seen: runs::existing(store, *last)?,
                    runs: seen.len() as u32,
                },
                lead: FailureAnalysis::of(store, &ledger, &lead, &text)?,
            })
        })
    }

    /// A group's members whose name or message has every word of `text`, in the order they ran.
    pub fn members(&self, run: RunId, group: GroupId, text: &str, range: Range) -> Result<Page<FailureView>> {
        self.read(|store| {
            let ledger = Ledger::load(store, runs::existing(store, run)?.project)?;
            let (search, mut members) = (Search::new(text), Vec::new());
            for member in store.members(run, group)? {
                let found = text.trim().is_empty() || {
                    let (_, text) = failure(store, run, member.test)?;
                    search.matches(&[&text.full_name, &text.headline, &text.excerpt])
                };
                members.extend(found.then_some(member.test));
            }
            range.page(members, |test| {
                let (row, text) = failure(store, run, test)?;
                Ok(failure_view(&row, &text, &store.finding_brief(row.finding)?, &ledger))
            })
        })
    }

    pub fn failure_analysis(&self, run: RunId, test: TestId) -> Result<FailureAnalysis> {
        self.read(|store| {
            let (row, text) = failure(store, run, test)?;
            FailureAnalysis::of(store, &Ledger::load(store, runs::existing(store, run)?.project)?, &row, &text)
        })
    }
}

fn failure(store: &Store, run: RunId, test: TestId) -> Result<(FailureRow, FailureText)> {
    store.failure_with_text(run, test)?.ok_or_else(|| Error::no_such("failure of test", format!("{test} in run {run}")))
}

impl FailureAnalysis {
    pub(crate) fn of(store: &Store, ledger: &Ledger, row: &FailureRow, text: &FailureText) -> Result<Self> {
        let (finding, brief) = (store.finding(row.finding)?, store.finding_brief(row.finding)?);
        let mut look_alikes: Vec<RelatedGroup> = Vec::new();
        for alike in &finding.look_alikes {
            let group = ledger.after_merges(alike.group);
            if group != row.standing.group && look_alikes.iter().all(|listed| listed.group != group) {
                let (similarity, difference) = (Some(alike.similarity), Some(alike.difference.clone()));
                let related = RelatedGroup::of(store, ledger, row.run, group)?;
                look_alikes.extend(related.map(|related| RelatedGroup { similarity, difference, ..related }));
            }
        }
        let decision = row.standing.decision.and_then(|seq| ledger.decision(seq));
        let cause = super::cause_of(row, &brief, ledger).map(|group| RelatedGroup::of(store, ledger, row.run, group));
        Ok(Self {
            failure: failure_view(row, text, &brief, ledger),
            verdict: decision.map(|decision| AuditEntry::of(store, ledger, decision)).transpose()?,
            cause: cause.transpose()?.flatten(),
            finding,
            look_alikes,
        })
    }
}

impl RelatedGroup {
    /// `None` where all the group's runs are gone.
    fn of(store: &Store, ledger: &Ledger, near: RunId, group: GroupId) -> Result<Option<Self>> {
        let mut members = store.members(near, group)?;
        if members.is_empty() {
            let Some(&(latest, _)) = store.runs_of_group(group)?.last() else { return Ok(None) };
            members = store.members(latest, group)?;
        }
        let lead = lead(&members, ledger);
        let (_, text) = failure(store, lead.run, lead.test)?;
        let analysis = ledger.analysis(lead, &store.finding_brief(lead.finding)?);
        Ok(Some(Self { group, run: lead.run, headline: text.headline, analysis, similarity: None, difference: None }))
    }
}
