//! A run's groups in order, filtered and paged.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use faultline_model::{Category, DefectType, GroupId, GroupState, RunId, Source};
use faultline_store::{FailureRow, FailureText, Store};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GroupRow, RunTriage};
use crate::paging::Search;
use crate::{App, Page, Range, Result};

/// A group is listed when one of its members meets every condition. An empty list sets none.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct GroupFilter {
    /// Words to find in a test's name or message.
    pub text: String,
    pub defect_types: Vec<DefectType>,
    pub sources: Vec<Source>,
    pub categories: Vec<Category>,
    pub states: Vec<GroupState>,
    pub owners: Vec<String>,
    pub suites: Vec<String>,
    pub min_confidence: Option<f64>,
    pub max_confidence: Option<f64>,
    /// Leaves out the groups that a user or a rule has decided, for as long as others are left to judge.
    pub fold_known: bool,
    /// Is listed although it is known, because a link led to it.
    pub unfolded: Option<GroupId>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GroupList {
    pub groups: Page<GroupRow>,
    /// Of all pages.
    pub order: Vec<GroupId>,
    /// How many more groups meet the filter, but are known and folded away.
    pub folded: u32,
    /// Of the whole run, whatever the filter.
    pub summary: TriageSummary,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct TriageSummary {
    pub groups: u32,
    /// Groups that no user or rule has decided.
    pub left_to_judge: u32,
    /// The share of the groups that are decided.
    pub judged: f64,
    /// One for each defect type.
    pub by_type: Vec<TypeCount>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TypeCount {
    pub defect_type: DefectType,
    pub groups: u32,
    /// Those that stayed failed.
    pub failures: u32,
}

/// The owners and suites among a run's failures, to filter by.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct TriageFacets {
    pub owners: BTreeSet<String>,
    pub suites: BTreeSet<String>,
}

impl App {
    pub fn groups(&self, run: RunId, filter: &GroupFilter, range: Range) -> Result<GroupList> {
        self.read(|store| {
            let triage = RunTriage::load(store, run)?;
            let (summary, matching) = (triage.summary(), filter.groups(store, &triage)?);
            let mut groups = triage.groups;
            groups.retain(|group| matching.contains(&group.id) && allows(&filter.states, &group.state));
            let unfolded = groups.len();
            let folding = filter.fold_known && summary.left_to_judge > 0;
            groups.retain(|group| !(folding && group.known) || filter.unfolded == Some(group.id));
            let order = groups.iter().map(|group| group.id).collect();
            Ok(GroupList { folded: (unfolded - groups.len()) as u32, order, groups: range.page(groups, Ok)?, summary })
        })
    }

    pub fn triage_facets(&self, run: RunId) -> Result<TriageFacets> {
        self.read(|store| {
            let mut facets = TriageFacets::default();
            for failure in store.failures(run)? {
                if let Some(test) = store.test(failure.test)? {
                    facets.owners.extend(test.owner);
                    facets.suites.extend(Some(test.suite).filter(|suite| !suite.is_empty()));
                }
            }
            Ok(facets)
        })
    }
}

fn allows<T: PartialEq>(chosen: &[T], value: &T) -> bool {
    chosen.is_empty() || chosen.contains(value)
}

impl GroupFilter {
    fn groups(&self, store: &Store, triage: &RunTriage) -> Result<FxHashSet<GroupId>> {
        let (search, mut groups) = (Search::new(&self.text), FxHashSet::default());
        for (row, text) in &triage.failures {
            if !groups.contains(&row.standing.group) && self.admits(store, triage, &search, row, text)? {
                groups.insert(row.standing.group);
            }
        }
        Ok(groups)
    }

    fn admits(
        &self,
        store: &Store,
        triage: &RunTriage,
        search: &Search,
        row: &FailureRow,
        text: &FailureText,
    ) -> Result<bool> {
        let confident = || {
            let confidence = triage.ledger.analysis(row, triage.brief(row)).confidence;
            self.min_confidence.is_none_or(|least| confidence >= least)
                && self.max_confidence.is_none_or(|most| confidence <= most)
        };
        let admitted = allows(&self.defect_types, &row.standing.defect_type)
            && allows(&self.sources, &row.standing.source)
            && allows(&self.categories, &triage.brief(row).category)
            && (self.min_confidence.or(self.max_confidence).is_none() || confident())
            && search.matches(&[&text.full_name, &text.headline, &text.excerpt]);
        if !admitted || (self.owners.is_empty() && self.suites.is_empty()) {
            return Ok(admitted);
        }
        let test = store.test(row.test)?;
        Ok(test.is_some_and(|test| {
            allows(&self.suites, &test.suite) && allows(&self.owners, &test.owner.unwrap_or_default())
        }))
    }
}

impl RunTriage {
    pub fn summary(&self) -> TriageSummary {
        let count = |&defect_type: &DefectType| {
            let failures = self.failures.iter().map(|(row, _)| row).filter(|row| !row.passed_on_retry);
            TypeCount {
                defect_type,
                groups: self.groups.iter().filter(|group| group.analysis.defect_type == defect_type).count() as u32,
                failures: failures.filter(|row| row.standing.defect_type == defect_type).count() as u32,
            }
        };
        let groups = self.groups.len() as u32;
        let left_to_judge = self.groups.iter().filter(|group| !group.known).count() as u32;
        TriageSummary {
            groups,
            left_to_judge,
            judged: 1.0 - f64::from(left_to_judge) / f64::from(groups.max(1)),
            by_type: DefectType::ALL.iter().map(count).collect(),
        }
    }
}

/// Open before known, red before passed on retry, then new, undecided and large. Follow-up errors go under their cause.
pub fn by_attention(mut groups: Vec<GroupRow>) -> Vec<GroupRow> {
    groups.sort_unstable_by_key(|group| {
        let decided = group.analysis.defect_type != DefectType::ToInvestigate;
        let size = Reverse((group.failed, group.passed_on_retry));
        (group.known, group.failed == 0, group.state == GroupState::Ongoing, decided, size, group.id)
    });
    let places: FxHashMap<_, _> =
        groups.iter().enumerate().map(|(place, group)| (group.id, (place, group.caused_by))).collect();
    // Bounded, because users can make two groups follow from each other.
    let chain = |group: &GroupRow| {
        let causes = std::iter::successors(places.get(&group.id), |(_, cause)| places.get(&(*cause)?));
        let mut chain: Vec<usize> = causes.take(8).map(|(place, _)| *place).collect();
        chain.reverse();
        chain
    };
    groups.sort_by_cached_key(chain);
    groups
}
