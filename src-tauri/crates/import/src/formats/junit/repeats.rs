//! A class and name can recur because two tests share a title, or because one test was retried. They are taken as
//! attempts only from the runners in which a name is unique.

use faultline_model::{Outcome, Phase, Status, TestResult};
use rustc_hash::FxHashMap;

use crate::syntax::xml::Element;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Runner {
    #[default]
    Unknown,
    Go,
    Gradle,
    Playwright,
    Pytest,
}

impl Runner {
    pub fn of(suite: &Element) -> Option<Self> {
        match (suite.name(), suite.get("name")) {
            (_, "pytest" | "pytest tests") => Some(Self::Pytest),
            ("testsuites", _) if suite.attribute("id").is_some() && suite.attribute("skipped").is_some() => {
                suite.get("id").is_empty().then_some(Self::Playwright)
            }
            _ => None,
        }
    }

    pub fn with_properties(suite: &Element, properties: &Element) -> Option<Self> {
        if properties.all("property").any(|property| property.get("name") == "go.version") {
            return Some(Self::Go);
        }
        let has_gradle_header = ["hostname", "timestamp", "skipped"].iter().all(|name| suite.attribute(name).is_some());
        (properties.children.is_empty() && has_gradle_header && Self::of(suite).is_none()).then_some(Self::Gradle)
    }
}

pub fn merge(mut tests: Vec<TestResult>, runner: Runner, suite: &Element) -> Vec<TestResult> {
    // jest-junit writes a file that failed to load twice, the second time with no message.
    tests.dedup_by(|later, earlier| {
        later.outside_tests && earlier.outside_tests && later.name == earlier.name && !later.name.is_empty()
    });
    if matches!(runner, Runner::Unknown | Runner::Playwright) {
        return tests;
    }
    let header_leaves_some_out = suite.get("tests").parse().is_ok_and(|stated: usize| stated < tests.len());
    let mut merged: Vec<TestResult> = Vec::with_capacity(tests.len());
    let mut places: FxHashMap<(String, String), usize> = FxHashMap::default();
    for mut test in tests {
        let place = places.entry((test.suite.clone(), test.name.clone())).or_insert(merged.len());
        match (runner, merged.get_mut(*place)) {
            (Runner::Pytest, Some(earlier)) if is_teardown_error(&test) && earlier.outcome() == Outcome::Failed => {
                if let Some(last) = earlier.attempts.last_mut() {
                    last.failures.extend(test.attempts.into_iter().flat_map(|attempt| attempt.failures));
                }
            }
            // pytest-rerunfailures writes an attempt that it retried as if it had passed.
            (Runner::Pytest, Some(earlier)) if header_leaves_some_out && earlier.outcome() != Outcome::Skipped => {
                for attempt in earlier.attempts.iter_mut().filter(|attempt| attempt.status == Status::Passed) {
                    attempt.status = Status::Failed;
                }
                earlier.attempts.append(&mut test.attempts);
            }
            (Runner::Go | Runner::Gradle, Some(earlier))
                if earlier.outcome() == Outcome::Failed && (runner == Runner::Go || is_method(&test.name)) =>
            {
                earlier.attempts.append(&mut test.attempts);
            }
            _ => {
                *place = merged.len();
                merged.push(test);
            }
        }
    }
    merged
}

fn is_teardown_error(test: &TestResult) -> bool {
    test.failed_attempt().is_some_and(|(_, attempt)| attempt.failures.iter().all(|it| it.phase == Phase::Teardown))
}

/// A display name can be shared, such as `[1] true` by the rows of two methods.
fn is_method(name: &str) -> bool {
    name.ends_with("()") || name.chars().all(|c| c.is_alphanumeric() || c == '_')
}
