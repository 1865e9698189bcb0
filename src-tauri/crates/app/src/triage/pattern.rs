//! A first draft of the rule that would catch a failure again.

use std::sync::LazyLock;

use faultline_model::{Failure, RunId, TestId};
use regex::Regex;

use crate::{App, Result};

const LONGEST: usize = 160;

/// A word with a digit in it, which is likely to differ next time.
static NUMBERED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\w-]*\d[\w-]*").expect("the pattern is valid"));

impl App {
    pub fn suggest_pattern(&self, run: RunId, test: TestId) -> Result<String> {
        let result = self.result(run, test)?.result;
        let failure = result.failed_attempt().and_then(|(_, attempt)| attempt.main_failure());
        Ok(failure.map(|(_, failure)| pattern_for(failure)).unwrap_or_default())
    }
}

fn pattern_for(failure: &Failure) -> String {
    let lines = [&failure.message, &failure.error_type, &failure.trace].into_iter().flat_map(|text| text.lines());
    let line = lines.map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
    let line = &line[..line.floor_char_boundary(LONGEST)];
    let (mut pattern, mut done) = (String::new(), 0);
    let is_status = |word: &str| word.parse().is_ok_and(|status: u16| (100..600).contains(&status));
    for word in NUMBERED.find_iter(line).filter(|word| !is_status(word.as_str())) {
        pattern += &regex::escape(&line[done..word.start()]);
        pattern += r"[\w-]+";
        done = word.end();
    }
    pattern + &regex::escape(&line[done..])
}

#[test]
fn a_suggested_pattern_allows_other_ids_but_not_another_status() {
    let message = "GET /loans/7f3a-11 (retry) gave 503\nmore".into();
    let pattern = Regex::new(&pattern_for(&Failure { message, ..Failure::default() })).unwrap();
    assert!(pattern.is_match("GET /loans/90bc-42 (retry) gave 503"));
    assert!(!pattern.is_match("GET /loans/7f3a-11 (retry) gave 404"));
}
