//! The audit trail: who decided what, and when.

use faultline_model::{Action, GroupId, ProjectId, RunId, Scope, Timestamp, Verdict, Waiver};
use faultline_store::{Store, StoredDecision};
use rustc_hash::FxHashSet;
use serde::Serialize;
use ts_rs::TS;

use super::Ledger;
use crate::{App, Page, Range, Result};

#[derive(Clone, Debug, Serialize, TS)]
pub struct AuditEntry {
    /// For [`App::undo`].
    pub act: String,
    pub at: Timestamp,
    pub author: String,
    pub event: AuditEvent,
    pub undone: bool,
    /// Where it was made, unless that run is gone.
    pub run: Option<RunId>,
    pub group: Option<GroupId>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AuditEvent {
    /// `test` names the one test that it was for.
    Verdict {
        verdict: Verdict,
        test: Option<String>,
    },
    Merge {
        groups: u32,
        reason: String,
    },
    Split {
        tests: u32,
        reason: String,
    },
    Waive {
        waiver: Waiver,
    },
    Undo {
        act: String,
    },
}

impl App {
    /// Newest first, for one group or the whole project.
    pub fn audit_trail(&self, project: ProjectId, group: Option<GroupId>, range: Range) -> Result<Page<AuditEntry>> {
        self.read(|store| {
            let ledger = Ledger::load(store, project)?;
            let mut acts = FxHashSet::default();
            let mut concerning = Vec::new();
            for decision in &ledger.decisions {
                let concerns = match (&decision.action, group) {
                    (_, None) => true,
                    (Action::Undo { act }, _) => acts.contains(act),
                    (_, Some(group)) => ledger.groups_touched(decision).contains(&group),
                };
                if concerns {
                    acts.extend([&decision.act, &decision.id]);
                    concerning.push(decision);
                }
            }
            concerning.reverse();
            range.page(concerning, |decision| AuditEntry::of(store, &ledger, decision))
        })
    }
}

impl AuditEntry {
    pub(crate) fn of(store: &Store, ledger: &Ledger, decision: &StoredDecision) -> Result<Self> {
        let failures = &decision.anchors.failures;
        let event = match decision.action.clone() {
            Action::Verdict { scope, verdict, .. } => {
                let judged = failures.first().filter(|_| scope == Scope::Test);
                let test = judged.map(|anchor| store.test(anchor.test)).transpose()?.flatten();
                AuditEvent::Verdict { verdict, test: test.map(|test| test.full_name) }
            }
            Action::Merge { reason } => AuditEvent::Merge { groups: failures.len() as u32, reason },
            Action::Split { reason } => AuditEvent::Split { tests: failures.len() as u32, reason },
            Action::Waive { waiver } => AuditEvent::Waive { waiver },
            Action::Undo { act } => AuditEvent::Undo { act },
        };
        Ok(Self {
            act: decision.act.clone(),
            at: decision.at,
            author: decision.author.clone(),
            event,
            undone: !ledger.in_force(decision),
            run: decision.anchors.run.map(|run| store.run(run)).transpose()?.flatten().map(|run| run.id),
            group: failures.first().map(|anchor| ledger.group_of(anchor)),
        })
    }
}
