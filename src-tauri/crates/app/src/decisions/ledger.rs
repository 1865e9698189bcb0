//! A project's decisions, and which of them are in force.

use faultline_model::{Action, Analysis, GroupId, ProjectId, Source, TestId};
use faultline_store::{Anchor, FailureRow, FindingBrief, Store, StoredDecision};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;

/// Someone judged the same failure in another run, but nobody has looked at this one.
const REMEMBERED_CONFIDENCE: f64 = 0.95;

enum Regrouping {
    Merge { groups: FxHashSet<GroupId>, into: GroupId },
    Split { tests: FxHashSet<(GroupId, TestId)> },
}

pub struct Ledger {
    /// Oldest first. A decision's index here is its age.
    pub decisions: Vec<StoredDecision>,
    ages: FxHashMap<i64, usize>,
    undone: FxHashSet<String>,
    regroupings: Vec<(usize, Regrouping)>,
}

impl Ledger {
    pub fn load(store: &Store, project: ProjectId) -> Result<Self> {
        let decisions = store.decisions(project)?;
        let mut undone = FxHashSet::default();
        for decision in decisions.iter().rev() {
            if let Action::Undo { act } = &decision.action
                && !undone.contains(&decision.act)
            {
                undone.insert(act.clone());
            }
        }
        let ages = decisions.iter().enumerate().map(|(age, decision)| (decision.seq, age)).collect();
        let mut ledger = Self { decisions, ages, undone, regroupings: Vec::new() };
        for age in 0..ledger.decisions.len() {
            let regrouping = ledger.regrouping(age);
            ledger.regroupings.extend(regrouping.map(|regrouping| (age, regrouping)));
        }
        Ok(ledger)
    }

    fn regrouping(&self, age: usize) -> Option<Regrouping> {
        let decision = Some(&self.decisions[age]).filter(|decision| self.in_force(decision))?;
        let anchors = decision.anchors.failures.iter();
        match decision.action {
            Action::Merge { .. } => {
                let groups: FxHashSet<_> = anchors.map(|anchor| self.group_before(anchor, age)).collect();
                Some(Regrouping::Merge { into: *groups.iter().min()?, groups })
            }
            Action::Split { .. } => {
                Some(Regrouping::Split { tests: anchors.map(|at| (at.auto_group, at.test)).collect() })
            }
            Action::Verdict { .. } | Action::Waive { .. } | Action::Undo { .. } => None,
        }
    }

    pub fn in_force(&self, decision: &StoredDecision) -> bool {
        !self.undone.contains(&decision.act) && !self.undone.contains(&decision.id)
    }

    pub fn age(&self, seq: i64) -> Option<usize> {
        self.ages.get(&seq).copied()
    }

    pub fn decision(&self, seq: i64) -> Option<&StoredDecision> {
        self.age(seq).map(|age| &self.decisions[age])
    }

    /// Each merge or split that moved the failure, by age, with the group that it led to.
    pub fn moves(&self, failure: &Anchor) -> impl Iterator<Item = (usize, GroupId)> {
        let (failure, mut group) = (*failure, failure.auto_group);
        self.regroupings.iter().filter_map(move |(age, regrouping)| {
            let anchors = &self.decisions[*age].anchors;
            group = match regrouping {
                Regrouping::Merge { groups, into } => groups.contains(&group).then_some(*into),
                Regrouping::Split { tests } => anchors.new_group.filter(|_| {
                    anchors.whole_shapes.contains(&failure.shape) || tests.contains(&(failure.auto_group, failure.test))
                }),
            }?;
            Some((*age, group))
        })
    }

    pub fn group_of(&self, failure: &Anchor) -> GroupId {
        self.group_before(failure, usize::MAX)
    }

    fn group_before(&self, failure: &Anchor, age: usize) -> GroupId {
        self.moves(failure).take_while(|(at, _)| *at < age).last().map_or(failure.auto_group, |(_, group)| group)
    }

    /// What a group has become through merges. Splits leave the group itself in place.
    pub fn after_merges(&self, group: GroupId) -> GroupId {
        self.merged_since(group, 0)
    }

    fn merged_since(&self, group: GroupId, age: usize) -> GroupId {
        self.regroupings.iter().fold(group, |group, (at, regrouping)| match regrouping {
            Regrouping::Merge { groups, into } if *at >= age && groups.contains(&group) => *into,
            _ => group,
        })
    }

    /// Today's id of the group that a failure was in when the decision of this age was made on it.
    pub fn group_judged(&self, failure: &Anchor, age: usize) -> GroupId {
        self.merged_since(self.group_before(failure, age), age)
    }

    /// Every group whose members a decision can affect.
    pub fn groups_touched(&self, decision: &StoredDecision) -> FxHashSet<GroupId> {
        let mut groups = FxHashSet::from_iter(decision.anchors.new_group);
        for failure in &decision.anchors.failures {
            groups.extend(self.moves(failure).map(|(_, group)| group).chain([failure.auto_group]));
        }
        let merged: Vec<_> = groups.iter().map(|group| self.after_merges(*group)).collect();
        groups.extend(merged);
        groups
    }

    /// A user's verdict where one applies, and otherwise the automatic analysis.
    pub fn analysis(&self, failure: &FailureRow, finding: &FindingBrief) -> Analysis {
        let decision = failure.standing.decision.and_then(|seq| self.decision(seq));
        let Some(Action::Verdict { verdict, .. }) = decision.map(|decision| &decision.action) else {
            return finding.analysis.clone();
        };
        let auto_analysed = failure.standing.auto_analysed;
        Analysis {
            defect_type: verdict.defect_type,
            source: Source::User,
            confidence: if auto_analysed { REMEMBERED_CONFIDENCE } else { 1.0 },
            description: verdict.description.clone(),
            link: verdict.link.clone(),
            auto_analysed,
        }
    }
}
