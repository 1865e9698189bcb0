use std::sync::OnceLock;

use faultline_model::{Outcome, PastResult};

use super::follow_up::Follows;
use crate::reading::Reading;
use crate::text::words;

/// A failure with what its run and its history add.
pub struct Case<'a> {
    pub reading: Reading<'a>,
    /// Its place in the order the tests ran.
    pub position: u32,
    /// Its earlier results on this branch and environment, oldest first, without skips.
    pub history: &'a [PastResult],
    pub follows: Option<Follows>,
    /// Its status is what much of the run got, whatever it asked for.
    pub in_outage: bool,
    name_words: OnceLock<Vec<String>>,
}

impl<'a> Case<'a> {
    pub fn alone(reading: Reading<'a>) -> Self {
        Self::new(reading, 0, &[])
    }

    pub fn new(reading: Reading<'a>, position: u32, history: &'a [PastResult]) -> Self {
        Self { reading, position, history, follows: None, in_outage: false, name_words: OnceLock::new() }
    }

    /// The class, group or file whose tests may share state.
    pub fn family(&self) -> &'a str {
        let result = self.reading.result;
        result.file.as_deref().filter(|_| result.suite.is_empty()).unwrap_or(&result.suite)
    }

    /// An outage in between does not count.
    pub fn passed_last_time(&self) -> bool {
        let in_outage = |past: &&PastResult| {
            past.failure.is_some_and(|it| it.defect_type == faultline_model::DefectType::SystemIssue)
        };
        self.history.iter().rfind(|past| !in_outage(past)).is_some_and(|past| past.outcome == Outcome::Passed)
    }

    pub fn name_words(&self) -> &[String] {
        self.name_words.get_or_init(|| words::telling(self.reading.base_name()))
    }

    /// The words for what the test checks: from its name, its locator, its endpoint and its own message.
    pub fn subject(&self) -> Vec<String> {
        let reading = &self.reading;
        let own_message =
            reading.cause.said.split(['=', ':', '(', '[', '<']).next().filter(|_| reading.cause.error_type.is_empty());
        let mut subject = self.name_words().to_vec();
        subject.extend(
            words::telling(own_message.unwrap_or_default())
                .into_iter()
                .filter(|word| !["differ", "amount", "length", "includ", "contain", "list"].contains(&word.as_str())),
        );
        subject.extend(reading.locator.iter().flat_map(|locator| crate::reading::names::locator_words(locator)));
        subject
    }
}
