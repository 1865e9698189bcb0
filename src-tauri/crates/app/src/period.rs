//! The runs and tests that a filter chooses.

use faultline_model::{ProjectId, Run, RunId, TestId, Timestamp};
use faultline_report::summary::TrendFilter;
use faultline_store::{FailureMark, SheetRow, Store};
use rustc_hash::FxHashMap;

use crate::{Error, Result, projects};

pub const DAY_MS: i64 = 86_400_000;

pub struct Period {
    pub project: ProjectId,
    /// Every run on the chosen branch and environment up to the period's end, oldest first.
    all: Vec<Run>,
    /// Where the period begins in `all`.
    start: usize,
    renames: FxHashMap<TestId, TestId>,
    /// `None` for all tests.
    chosen: Option<TestNumbers>,
}

impl Period {
    pub fn load(store: &Store, project: ProjectId, filter: &TrendFilter) -> Result<Self> {
        let mut all = store.runs(projects::existing(store, project)?.id)?;
        if let Some(last) = filter.up_to {
            let at = all.iter().position(|run| run.id == last);
            all.truncate(at.ok_or_else(|| Error::no_such("run", format!("{last} in this project")))? + 1);
        }
        let (since, until) = (day(filter.since.as_deref())?, day(filter.until.as_deref())?);
        if since.zip(until).is_some_and(|(since, until)| since > until) {
            return Err(Error::BadInput("the period ends before it begins".into()));
        }
        all.retain(|run| {
            let (branch, environment) = run.lane();
            allows(&filter.branch, branch.unwrap_or_default())
                && allows(&filter.environment, environment.unwrap_or_default())
                && until.is_none_or(|day| run.started_at.0 < day.0 + DAY_MS)
        });
        let last_day = all.last().map_or(0, |run| run.started_at.0.div_euclid(DAY_MS));
        let counted_back = filter.days.map(|days| Timestamp((last_day + 1 - i64::from(days)) * DAY_MS));
        let start = all.partition_point(|run| Some(run.started_at) < since.max(counted_back));
        let start = start.max(filter.last.map_or(0, |last| all.len().saturating_sub(last as usize)));
        Ok(Self {
            project,
            all,
            start,
            renames: store.renames(project)?,
            chosen: chosen_tests(store, project, filter)?,
        })
    }

    /// Oldest first.
    pub fn runs(&self) -> &[Run] {
        &self.all[self.start..]
    }

    /// Up to `count` runs before the period.
    pub fn lead_in(&self, count: usize) -> &[Run] {
        &self.all[self.start.saturating_sub(count)..self.start]
    }

    /// The period's runs and up to `count` before them.
    pub fn with_lead_in(&self, count: usize) -> &[Run] {
        &self.all[self.start.saturating_sub(count)..]
    }

    pub fn last_run(&self) -> Result<&Run> {
        self.runs().last().ok_or_else(|| Error::BadInput("no run lies in this period, branch and environment".into()))
    }

    pub fn has_all_tests(&self) -> bool {
        self.chosen.is_none()
    }

    /// A renamed test goes by its current id.
    pub fn current(&self, test: TestId) -> TestId {
        if self.renames.is_empty() { test } else { *self.renames.get(&test).unwrap_or(&test) }
    }

    pub fn has(&self, test: TestId) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| chosen.get(self.current(test)).is_some())
    }

    /// The chosen tests' results, in the order they ran.
    pub fn sheet(&self, store: &Store, run: RunId) -> Result<Vec<SheetRow>> {
        let mut rows = store.sheet(run)?;
        self.narrow(&mut rows, |row| &mut row.test);
        Ok(rows)
    }

    /// The chosen tests' failures in each of `runs`. A group's stand together.
    pub fn marks(&self, store: &Store, runs: &[Run]) -> Result<Vec<Vec<FailureMark>>> {
        let mut marks = store.failure_marks(runs)?;
        marks.iter_mut().for_each(|of_run| self.narrow(of_run, |mark| &mut mark.test));
        Ok(marks)
    }

    fn narrow<T>(&self, items: &mut Vec<T>, test_of: impl Fn(&mut T) -> &mut TestId) {
        if !self.renames.is_empty() {
            items.iter_mut().map(&test_of).for_each(|test| *test = self.current(*test));
        }
        if let Some(chosen) = &self.chosen {
            items.retain_mut(|item| chosen.get(*test_of(item)).is_some());
        }
    }
}

fn allows(wanted: &Option<String>, value: &str) -> bool {
    wanted.as_ref().is_none_or(|wanted| wanted == value)
}

/// When the day begins.
fn day(typed: Option<&str>) -> Result<Option<Timestamp>> {
    let parse = |typed: &str| {
        let mistake = |_| Error::BadInput(format!("“{typed}” is not a day; write it as 2026-03-31"));
        Timestamp::try_from(format!("{}T00:00:00Z", typed.trim())).map_err(mistake)
    };
    typed.map(parse).transpose()
}

fn chosen_tests(store: &Store, project: ProjectId, filter: &TrendFilter) -> Result<Option<TestNumbers>> {
    if filter.suite.is_none() && filter.owner.is_none() {
        return Ok(None);
    }
    let within = |suite: &str, outer: &String| {
        let rest = suite.strip_prefix(outer.trim_end_matches(['.', '/']));
        rest.is_some_and(|rest| {
            rest.is_empty() || rest.starts_with(['.', '/', '\\', ':', '$']) || rest.starts_with(" > ")
        })
    };
    let mut chosen = TestNumbers::default();
    store.for_each_test_place(project, |test, suite, owner| {
        if filter.suite.as_ref().is_none_or(|outer| within(suite, outer)) && allows(&filter.owner, owner) {
            chosen.number(test);
        }
    })?;
    if chosen.tests.is_empty() {
        let named = [("suite", &filter.suite), ("owner", &filter.owner)];
        let named = named.iter().filter_map(|(what, name)| Some(format!("the {what} “{}”", name.as_ref()?)));
        return Err(Error::BadInput(format!("no test has {}", Vec::from_iter(named).join(" and "))));
    }
    Ok(Some(chosen))
}

/// Numbers tests from 0 as they are met. It is asked once for each of millions of results, so it does no hashing.
#[derive(Default)]
pub struct TestNumbers {
    /// By test id: its number plus one, or 0.
    numbers: Vec<u32>,
    /// By number.
    pub tests: Vec<TestId>,
}

impl TestNumbers {
    pub fn get(&self, test: TestId) -> Option<usize> {
        (*self.numbers.get(test.0 as usize)? as usize).checked_sub(1)
    }

    pub fn number(&mut self, test: TestId) -> usize {
        self.get(test).unwrap_or_else(|| {
            let id = test.0 as usize;
            self.numbers.resize(self.numbers.len().max(id + 1), 0);
            self.tests.push(test);
            self.numbers[id] = self.tests.len() as u32;
            self.tests.len() - 1
        })
    }

    /// The test's place in `values`, which grows to hold it.
    pub fn slot<'a, T: Default>(&mut self, test: TestId, values: &'a mut Vec<T>) -> &'a mut T {
        let number = self.number(test);
        if number >= values.len() {
            values.resize_with(number + 1, T::default);
        }
        &mut values[number]
    }
}

/// `None` of no values.
pub fn median(values: &mut [f64]) -> Option<f64> {
    values.sort_unstable_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}
