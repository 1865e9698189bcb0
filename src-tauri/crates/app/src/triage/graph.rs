//! Which failures hang together, in a run or over the runs up to it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use faultline_model::{DefectType, GroupId, RunId, TestId};
use faultline_store::FailureRow;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use ts_rs::TS;

use crate::decisions::Ledger;
use crate::{App, Result, runs};

const MOST_NODES: usize = 500;
const MOST_RUNS: u32 = u128::BITS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Graph {
    /// Largest first.
    pub nodes: Vec<GraphNode>,
    pub edges: Vec<GraphEdge>,
    pub runs: u32,
    /// How many of the smallest groups are not drawn.
    pub left_out: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GraphNode {
    pub group: GroupId,
    /// The latest run of the period that it is in.
    pub run: RunId,
    pub headline: String,
    pub defect_type: DefectType,
    /// Different tests, over the period.
    pub tests: u32,
    pub runs: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct GraphEdge {
    /// For a follow-up, the cause.
    pub from: GroupId,
    pub to: GroupId,
    pub kind: GraphEdgeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GraphEdgeKind {
    FollowUp,
    LookAlike,
    /// In the very same runs, at least two, and absent from at least one other.
    FailsTogether,
}

#[derive(Default)]
struct Presence {
    /// One bit a run.
    runs: u128,
    tests: FxHashSet<TestId>,
    latest: Vec<FailureRow>,
}

impl App {
    /// Over `run` and the runs before it, `span` in all.
    pub fn graph(&self, run: RunId, span: u32) -> Result<Graph> {
        self.read(|store| {
            let run = runs::existing(store, run)?;
            let ledger = Ledger::load(store, run.project)?;
            let span = span.clamp(1, MOST_RUNS);
            // Failing together shows only over several runs, even where one run is drawn.
            let earlier = store.runs_before(&run, span.max(crate::history::RECENT_RUNS) - 1)?;
            let mut groups: FxHashMap<GroupId, Presence> = FxHashMap::default();
            for (age, of_run) in (0..).zip([&run].into_iter().chain(&earlier)) {
                for failure in store.failures(of_run.id)? {
                    if age < span {
                        let presence = groups.entry(failure.standing.group).or_default();
                        presence.tests.insert(failure.test);
                        if presence.latest.first().is_none_or(|latest| latest.run == failure.run) {
                            presence.latest.push(failure);
                        }
                    }
                    groups.entry(failure.standing.group).and_modify(|presence| presence.runs |= 1 << age);
                }
            }
            let mut groups = Vec::from_iter(groups);
            groups.sort_unstable_by_key(|(group, presence)| (Reverse(presence.tests.len()), *group));
            let left_out = groups.len().saturating_sub(MOST_NODES) as u32;
            groups.truncate(MOST_NODES);

            let (mut nodes, mut edges) = (Vec::new(), Vec::new());
            let mut first_in_same_runs = BTreeMap::new();
            for (group, presence) in &mut groups {
                presence.latest.sort_unstable_by_key(|member| member.position);
                let (group, lead) = (*group, super::lead(&presence.latest, &ledger));
                let mut link = |from: GroupId, to: GroupId, kind| edges.push(GraphEdge { from, to, kind });
                if lead.standing.defect_type == DefectType::FollowUpError
                    && let Some(cause) = super::cause_of(lead, &store.finding_brief(lead.finding)?, &ledger)
                {
                    link(cause, group, GraphEdgeKind::FollowUp);
                }
                for alike in store.finding(lead.finding)?.look_alikes {
                    let other = ledger.after_merges(alike.group);
                    link(group.min(other), group.max(other), GraphEdgeKind::LookAlike);
                }
                if (2..=earlier.len() as u32).contains(&presence.runs.count_ones()) {
                    link(
                        *first_in_same_runs.entry(presence.runs).or_insert(group),
                        group,
                        GraphEdgeKind::FailsTogether,
                    );
                }
                nodes.push(GraphNode {
                    group,
                    run: lead.run,
                    headline: store
                        .failure_with_text(lead.run, lead.test)?
                        .map(|(_, text)| text.headline)
                        .unwrap_or_default(),
                    defect_type: lead.standing.defect_type,
                    tests: presence.tests.len() as u32,
                    runs: (presence.runs << (MOST_RUNS - span)).count_ones(),
                });
            }
            let drawn = FxHashSet::from_iter(nodes.iter().map(|node| node.group));
            edges.retain(|edge| edge.from != edge.to && drawn.contains(&edge.from) && drawn.contains(&edge.to));
            edges.sort_unstable();
            edges.dedup_by_key(|edge| (edge.from, edge.to));
            Ok(Graph { nodes, edges, runs: span.min(earlier.len() as u32 + 1), left_out })
        })
    }
}
