//! What passing tests did and printed, to hold a failure against.

use std::sync::OnceLock;

use faultline_model::{TestId, TestResult};
use rustc_hash::{FxHashMap, FxHashSet};

use super::http;
use super::texts::{self, Contents, Medium};
use crate::text::{head, normalise, skeleton};

/// Of each passing test's logs.
const KEPT_LINES: usize = 200;

#[derive(Default)]
pub struct Peers {
    /// The tests of this run that used an operation with success, each with its name.
    operations: FxHashMap<String, Vec<(TestId, String)>>,
    logged: Vec<String>,
    /// Made on first use, since few failures have a log line worth checking.
    usual: OnceLock<FxHashSet<String>>,
}

impl Peers {
    /// Adds a passing result. `test` is given where the result is of the analysed run.
    pub fn add(&mut self, test: Option<TestId>, result: &TestResult, contents: &Contents) {
        let Some(attempt) = result.attempts.last() else { return };
        let (texts, mut exchanges) = (texts::texts(attempt, contents), Vec::new());
        for (index, text) in texts.iter().enumerate() {
            http::read_exchanges(index, &text.content, &mut exchanges);
            if text.medium == Medium::Log {
                self.logged.extend(text.content.lines().rev().take(KEPT_LINES).map(|line| head(line, 400).to_owned()));
            }
        }
        let Some(test) = test else { return };
        let succeeded = exchanges.iter().filter(|exchange| exchange.status.is_none_or(|status| status < 400));
        for request in succeeded.filter_map(|exchange| exchange.request.as_ref()) {
            let users = self.operations.entry(request.operation()).or_default();
            if users.last().is_none_or(|(last, _)| *last != test) {
                users.push((test, result.name.clone()));
            }
        }
    }

    pub(crate) fn passed_with(&self, operation: &str) -> &[(TestId, String)] {
        self.operations.get(operation).map_or(&[], Vec::as_slice)
    }

    /// Whether passing tests print this line too.
    pub(super) fn is_usual(&self, line: &str) -> bool {
        self.usual.get_or_init(|| self.logged.iter().map(|line| shape(line)).collect()).contains(&shape(line))
    }
}

fn shape(line: &str) -> String {
    let line = normalise(head(line, 400));
    let statuses: Vec<u16> = http::statuses(&line).map(|(status, _)| status).collect();
    format!("{} {statuses:?}", skeleton(&line))
}
