//! A project's pattern rules.

use faultline_model::TestResult;
use regex::{Regex, RegexBuilder};

#[derive(Debug, thiserror::Error)]
pub enum PatternError {
    #[error("the pattern is not a valid regular expression: {0}")]
    Invalid(#[from] regex::Error),
    #[error("the pattern matches empty text, so it would match every failure")]
    MatchesEverything,
}

/// A compiled pattern, matched without regard to case against a failure's error type, message and trace.
#[derive(Clone, Debug)]
pub struct Matcher(Regex);

impl Matcher {
    pub fn new(pattern: &str) -> Result<Self, PatternError> {
        let regex = RegexBuilder::new(pattern).case_insensitive(true).multi_line(true).build()?;
        if regex.is_match("") { Err(PatternError::MatchesEverything) } else { Ok(Self(regex)) }
    }

    /// Only the first real failure counts, so clean-up noise never triggers a rule.
    pub fn matches(&self, result: &TestResult) -> bool {
        let failure = result.failed_attempt().and_then(|(_, attempt)| attempt.main_failure());
        failure.is_some_and(|(_, failure)| {
            [&failure.error_type, &failure.message, &failure.trace].iter().any(|text| self.0.is_match(text))
        })
    }
}
