//! Which user's verdict, if any, each failure gets.

use std::cmp::Reverse;

use faultline_model::{Action, DefectType, GroupId, ProjectId, Run, RunId, Scope, ShapeId, Source, TestId};
use faultline_store::{Anchor, FailureRow, Standing, Store, StoredDecision};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Ledger;
use super::anchoring::{follow_awaited_shapes, follow_new_shapes};
use super::resemblance::Resemblance;
use crate::{Result, settings};

/// How far a failure with no verdict in its own group is compared with other groups' verdicts.
const SEARCHED_VERDICTS: usize = 300;
const SHAPES_SEARCHED: usize = 3;
const MOST_COMPARISONS: usize = 1_000_000;

/// For a run whose automatic analysis was just stored.
pub fn lay_over_run(store: &Store, run: &Run) -> Result<()> {
    let mut ledger = Ledger::load(store, run.project)?;
    if ledger.decisions.is_empty() {
        return Ok(());
    }
    let regrouped = follow_awaited_shapes(store, &ledger)?;
    if !regrouped.is_empty() {
        lay_over_groups(store, run.project, &regrouped)?;
        ledger = Ledger::load(store, run.project)?;
    }
    if follow_new_shapes(store, &ledger, run.id)? {
        ledger = Ledger::load(store, run.project)?;
    }
    Overlay::new(store, run.project, &ledger)?.lay_over(store.failures(run.id)?)
}

/// For the members of `groups` in every run, after a decision about them.
pub fn lay_over_groups(store: &Store, project: ProjectId, groups: &FxHashSet<GroupId>) -> Result<()> {
    let ledger = Ledger::load(store, project)?;
    // Their verdicts may have been reused for similar failures in other groups.
    let mut reached = groups.clone();
    for decision in &ledger.decisions {
        if decision.anchors.failures.iter().any(|anchor| groups.contains(&anchor.auto_group)) {
            reached.extend(store.groups_with_decision(decision.seq)?);
        }
    }
    let mut failures = Vec::new();
    for group in reached {
        failures.extend(store.failures_of_group(group)?);
    }
    failures.sort_unstable_by_key(|failure| (failure.run, failure.test));
    Overlay::new(store, project, &ledger)?.lay_over(failures)
}

/// A verdict in force.
#[derive(Clone, Copy)]
struct Given<'a> {
    age: usize,
    scope: Scope,
    defect_type: DefectType,
    decision: &'a StoredDecision,
}

impl<'a> Given<'a> {
    fn at(ledger: &'a Ledger, age: usize) -> Option<Self> {
        let decision = &ledger.decisions[age];
        let Action::Verdict { scope, verdict, .. } = &decision.action else { return None };
        ledger.in_force(decision).then_some(Self { age, scope: *scope, defect_type: verdict.defect_type, decision })
    }

    /// The narrower wins, and then the later.
    fn rank(&self) -> (bool, usize) {
        (self.scope == Scope::Test, self.age)
    }
}

struct Overlay<'a> {
    store: &'a Store,
    ledger: &'a Ledger,
    /// Remembered verdicts by group, and by test where they are for one test. Oldest first.
    memory: FxHashMap<(GroupId, Option<TestId>), Vec<Given<'a>>>,
    /// The latest verdicts on groups, newest first, and which of them each shape resembles.
    latest: Vec<(GroupId, Given<'a>)>,
    similar: FxHashMap<ShapeId, Option<Given<'a>>>,
    resemblance: Resemblance<'a>,
    cause_fails: FxHashMap<(RunId, usize), bool>,
}

impl<'a> Overlay<'a> {
    fn new(store: &'a Store, project: ProjectId, ledger: &'a Ledger) -> Result<Self> {
        let mut memory: FxHashMap<_, Vec<Given<'a>>> = FxHashMap::default();
        let verdicts = (0..ledger.decisions.len()).filter_map(|age| Given::at(ledger, age));
        for given in verdicts.filter(|given| !given.decision.anchors.passed_on_retry) {
            for anchor in &given.decision.anchors.failures {
                let key = match given.scope {
                    Scope::Group => (ledger.group_judged(anchor, given.age), None),
                    Scope::Test => (ledger.group_of(anchor), Some(anchor.test)),
                };
                let verdicts = memory.entry(key).or_default();
                if verdicts.last().is_none_or(|last| last.age != given.age) {
                    verdicts.push(given);
                }
            }
        }
        let on_groups = memory.iter().filter(|((_, test), _)| test.is_none());
        let mut latest =
            Vec::from_iter(on_groups.filter_map(|((group, _), verdicts)| Some((*group, *verdicts.last()?))));
        latest.sort_unstable_by_key(|(group, given)| Reverse((given.age, *group)));
        latest.truncate(SEARCHED_VERDICTS);
        let resemblance = Resemblance::new(store, settings::analysis(store, project)?);
        Ok(Self {
            store,
            ledger,
            memory,
            latest,
            similar: FxHashMap::default(),
            resemblance,
            cause_fails: FxHashMap::default(),
        })
    }

    /// `failures` are sorted by run.
    fn lay_over(mut self, mut failures: Vec<FailureRow>) -> Result<()> {
        // Groups come first, because a follow-up verdict asks which groups fail in its run.
        for failure in &mut failures {
            let group = self.ledger.group_of(&Anchor::from(&*failure));
            if std::mem::replace(&mut failure.standing.group, group) != group {
                self.store.save_standing(failure)?;
            }
        }
        for of_run in failures.chunk_by(|one, other| one.run == other.run) {
            let mut judged: FxHashMap<TestId, Vec<Given<'a>>> = FxHashMap::default();
            for (test, seq) in self.store.judged(of_run[0].run)? {
                judged
                    .entry(test)
                    .or_default()
                    .extend(self.ledger.age(seq).and_then(|age| Given::at(self.ledger, age)));
            }
            for failure in of_run {
                let standing = self.standing(failure, judged.get(&failure.test).map_or(&[], Vec::as_slice))?;
                if standing != failure.standing {
                    self.store.save_standing(&FailureRow { standing, ..*failure })?;
                }
            }
        }
        Ok(())
    }

    fn standing(&mut self, failure: &FailureRow, judged: &[Given<'a>]) -> Result<Standing> {
        let group = failure.standing.group;
        // Splitting a failure off says that its old group's verdict was not about it.
        let still_member = |given: &&Given<'a>| {
            given.scope == Scope::Test || self.ledger.group_judged(&Anchor::from(failure), given.age) == group
        };
        let direct = judged.iter().filter(still_member).max_by_key(|given| given.rank()).copied();
        let remembered = if failure.passed_on_retry { None } else { self.recall(failure)? };
        let narrower = |remembered: &Given<'a>| {
            direct.is_none_or(|direct| direct.scope == Scope::Group && remembered.scope == Scope::Test)
        };
        let chosen = remembered.filter(narrower).map(|given| (given, true)).or(direct.map(|given| (given, false)));
        Ok(match chosen {
            Some((Given { defect_type, decision, .. }, auto_analysed)) => {
                Standing { group, defect_type, source: Source::User, decision: Some(decision.seq), auto_analysed }
            }
            None if failure.standing.decision.is_none() => failure.standing,
            None => {
                let automatic = self.store.finding_brief(failure.finding)?.analysis;
                Standing {
                    group,
                    defect_type: automatic.defect_type,
                    source: automatic.source,
                    decision: None,
                    auto_analysed: true,
                }
            }
        })
    }

    fn recall(&mut self, failure: &FailureRow) -> Result<Option<Given<'a>>> {
        for test in [Some(failure.test), None] {
            let verdicts = self.memory.get(&(failure.standing.group, test)).map_or(&[][..], Vec::as_slice);
            let mut latest = None;
            for given in verdicts.iter().rev() {
                if self.resemblance.covers(&given.decision.anchors.failures, failure)? {
                    latest = Some(*given);
                    break;
                }
            }
            match latest {
                // To investigate is no verdict, but it withdraws the ones before it.
                Some(given) if given.defect_type == DefectType::ToInvestigate => return Ok(None),
                Some(given) => return Ok(self.cause_fails_too(given, failure.run)?.then_some(given)),
                None => {}
            }
        }
        // A user who moved this failure, or judged its group, has said more than a likeness can.
        let untouched = self.ledger.moves(&Anchor::from(failure)).next().is_none()
            && !self.memory.contains_key(&(failure.standing.group, None));
        match if untouched { self.similar_to(failure.shape)? } else { None } {
            Some(given) => Ok(self.cause_fails_too(given, failure.run)?.then_some(given)),
            None => Ok(None),
        }
    }

    /// The verdict on a similar failure in another group, unless it resembles several.
    fn similar_to(&mut self, shape: ShapeId) -> Result<Option<Given<'a>>> {
        if let Some(known) = self.similar.get(&shape) {
            return Ok(*known);
        }
        if self.similar.len() * self.latest.len() > MOST_COMPARISONS {
            return Ok(None);
        }
        let mut matches = Vec::new();
        for (_, given) in &self.latest {
            let judged = &given.decision.anchors.failures;
            if self.resemblance.is_like(&judged[..judged.len().min(SHAPES_SEARCHED)], shape)? {
                matches.push(*given);
            }
        }
        let only = matches.first().copied().filter(|first| {
            first.defect_type != DefectType::ToInvestigate && matches.iter().all(|it| it.age == first.age)
        });
        self.similar.insert(shape, only);
        Ok(only)
    }

    fn cause_fails_too(&mut self, given: Given<'a>, run: RunId) -> Result<bool> {
        let causes = &given.decision.anchors.causes;
        if causes.is_empty() {
            return Ok(true);
        }
        if let Some(known) = self.cause_fails.get(&(run, given.age)) {
            return Ok(*known);
        }
        let mut fails = false;
        for cause in causes {
            let mut failures = self.store.members(run, self.ledger.group_of(cause))?;
            failures.extend(self.store.failure(run, cause.test)?);
            fails = failures.iter().any(|failure| !failure.passed_on_retry);
            if fails {
                break;
            }
        }
        self.cause_fails.insert((run, given.age), fails);
        Ok(fails)
    }
}
