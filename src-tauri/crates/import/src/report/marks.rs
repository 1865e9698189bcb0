//! The little that is kept of each result to recognise it in another report.

use std::hash::{BuildHasher, Hash};

use faultline_model::{NAME_SEPARATOR, Outcome, TestResult, Timestamp};
use rustc_hash::{FxBuildHasher, FxHashSet};

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// For comparing reports of one format.
#[derive(Clone, Copy)]
pub struct Mark {
    pub test: u64,
    /// Of the test together with its time, duration and outcome.
    pub execution: u64,
    pub outside_tests: bool,
    pub failed: bool,
    dated: bool,
    timed: bool,
}

impl Mark {
    pub fn of(result: &TestResult, time: Option<Timestamp>) -> Self {
        let test = hash((&result.suite, &result.name, &result.variant));
        let test = result.parameters.iter().fold(test, |test, parameter| hash((test, &parameter.value)));
        let (duration, outcome) = (result.duration_ms(), result.outcome());
        Self {
            test,
            execution: hash((test, time, duration, outcome)),
            outside_tests: result.outside_tests,
            failed: outcome == Outcome::Failed,
            dated: time.is_some(),
            timed: duration > 0,
        }
    }

    /// Whether these are the very executions that were seen before, as in a merged report beside its parts.
    /// That takes a date or several durations, since two runs can agree by chance in anything less.
    pub fn are_copies(marks: &[Self], executions: &FxHashSet<u64>) -> bool {
        marks.iter().all(|mark| executions.contains(&mark.execution))
            && (marks.iter().any(|mark| mark.dated) || marks.iter().filter(|mark| mark.timed).count() >= 3)
    }
}

/// For comparing reports of different formats, which spell one test's name in different ways.
pub struct Names {
    pub spellings: Vec<u64>,
    /// Of the class, where the suite plainly is one. Methods of different classes often share a name.
    pub class: Option<u64>,
}

impl Names {
    pub fn of(result: &TestResult) -> Self {
        let name = without_arguments(&result.name);
        let mut spellings = vec![letters(name)];
        // Some reporters put the enclosing suites before the name, and some put the class.
        for level in result.suite.rsplit(NAME_SEPARATOR) {
            spellings.push(letters(level) + spellings.last().map_or("", String::as_str));
        }
        let is_qualified = !name.contains(' ');
        let own = name.rsplit(|c| "›>".contains(c) || is_qualified && ".:#".contains(c)).next();
        spellings.extend(own.into_iter().chain(result.attributes.get("method").map(String::as_str)).map(letters));
        // Cucumber runs each scenario through one TestNG method, with the scenario's name as its first argument.
        let scenario = result.parameters.first().filter(|_| name.to_ascii_lowercase().ends_with("scenario"));
        spellings.extend(scenario.map(|parameter| letters(without_arguments(&parameter.value))));
        let class = result.suite.rsplit_once('.').map(|(_, class)| class).filter(|class| {
            class.starts_with(char::is_uppercase) && class.chars().all(char::is_alphanumeric) && class.contains("Test")
        });
        let spellings = spellings.iter().filter(|spelling| !spelling.is_empty()).map(hash).collect();
        Self { spellings, class: class.map(hash) }
    }
}

fn without_arguments(name: &str) -> &str {
    name.split(['(', '[', '{']).next().filter(|bare| !bare.trim().is_empty()).unwrap_or(name)
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
