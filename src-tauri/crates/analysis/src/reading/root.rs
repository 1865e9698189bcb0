//! Finds the root cause under wrappers, matchers and a runner's own framing.

use faultline_model::{Attempt, Failure, LineKind, Phase};

use super::comparison::{self, Comparison};
use super::{MESSAGE_BYTES, Parts};
use crate::text::{first_line, head, mentions};
use crate::trace::{self, short_type};

/// From here on, a message describes the machine or advises on the runner.
const AFTERWORDS: &[&str] =
    &["Stacktrace:", "Build info:", "(Session info", "For documentation on this", "\nnote: run with"];
const WRONG_CALL: &[&str] =
    &["wrong number of arguments", "missing keyword", "unknown keyword", "given, called in", " passed in "];
const MESSAGE_LINES: usize = 100;

/// The first real failure. Playwright reports that time ran out, and then what the test was waiting for.
pub fn telling_failure(attempt: &Attempt) -> Option<(u32, &Failure)> {
    let (index, first) = attempt.main_failure()?;
    let next = attempt
        .failures
        .get(index + 1)
        .filter(|next| next.phase != Phase::Teardown && first.message.contains("Test timeout of "));
    Some(next.map_or((index as u32, first), |next| (index as u32 + 1, next)))
}

/// The whole message, where the report gives none or only its first line and the trace has the rest. Its lines keep
/// the numbers that they have in the trace.
pub fn fuller_message(message: &str, trace: &str, error_type: &str) -> Option<String> {
    let message = message.trim();
    if message.is_empty() {
        return error_type.is_empty().then(|| head(trace, MESSAGE_BYTES).to_owned());
    }
    // behave has no exception for a step that it could not run.
    if (error_type, message) == ("NoneType", "None") {
        return Some(head(trace, MESSAGE_BYTES).to_owned());
    }
    let lines = || head(trace, MESSAGE_BYTES).lines();
    let titled = lines().take(2).position(|line| line.contains(" › "));
    let start = match titled {
        Some(title) => title + 1 + lines().skip(title + 1).position(|line| !line.trim().is_empty())?,
        None if message.contains('\n') || trace.starts_with("Traceback") => return None,
        None => lines().take(2).position(|line| line.trim_end().ends_with(message))?,
    };
    let told: Vec<&str> = lines().skip(start).take(MESSAGE_LINES).take_while(|line| !trace::is_code(line)).collect();
    let indent = &told.first()?[..told[0].len() - told[0].trim_start().len()];
    let adds = titled.is_some() || told[1..].iter().any(|line| !line.trim().is_empty());
    adds.then(|| {
        told.iter().fold("\n".repeat(start), |all, line| all + line.strip_prefix(indent).unwrap_or(line) + "\n")
    })
}

/// Node's test runner wraps each error, and strips the line breaks from its message. This gives the error's own message
/// and trace, whose lines keep their numbers.
pub fn without_node_wrapper(trace: &str) -> Option<(String, String)> {
    let (wrapper, error) =
        trace.trim_start().starts_with("[Error [ERR_TEST_FAILURE]").then(|| trace.split_once("\n  cause: "))??;
    let lines = || error.lines().map(|line| line.strip_prefix("  ").unwrap_or(line));
    let skipped = "\n".repeat(wrapper.matches('\n').count() + 1);
    let joined = |all: String, line: &str| all + line + "\n";
    let told = lines().take(MESSAGE_LINES).take_while(|line| !line.starts_with("    at ") && *line != "}");
    Some((told.fold(skipped.clone(), joined), lines().fold(skipped, joined)))
}

impl Parts<'_> {
    pub(super) fn find_root(&mut self) {
        let (given_type, message) = (self.failure.error_type.as_str(), self.message.trim_start());
        let opening = first_line(message);
        let typed = trace::error_line(opening).filter(|(name, _)| opening.starts_with(name));
        // Some runners put a word of their own there, such as FAILURE or `expect.toBe`.
        let is_class = |name: &&str| {
            short_type(name).starts_with(char::is_uppercase) && name.contains(char::is_lowercase) && !name.contains(' ')
        };
        let outermost = self.trace.chain.last().map(|thrown| thrown.error_type);
        let known = [Some(given_type).filter(is_class), typed.map(|(name, _)| name), outermost];
        self.error_type = short_type(known.into_iter().flatten().next().unwrap_or_default());
        self.root_message = match typed {
            Some((_, "")) => message[opening.len()..].trim_start(),
            Some((name, said)) => message[name.len()..].find(said).map_or(said, |at| &message[name.len() + at..]),
            None if opening.contains("' panicked at ") && opening.ends_with(':') => {
                message[opening.len()..].trim_start()
            }
            None if opening.starts_with("at ") && trace::is_code(opening) => "",
            None => message,
        };
        let may_compare = comparison::is_assertion(self.error_type, self.root_message, true);
        self.comparison = may_compare.then(|| Comparison::of(self.failure, self.root_message)).flatten();
        self.assertion = comparison::is_assertion(self.error_type, self.root_message, self.comparison.is_some());
        let line = self.message.lines().take_while(|line| line.trim().is_empty()).count() as u32;
        self.error =
            self.evidence(self.message_part.clone(), line, if opening.is_empty() { given_type } else { opening });
        self.unwrap();
        let afterword = AFTERWORDS.iter().filter_map(|mark| self.root_message.find(mark)).min();
        self.root_message =
            self.root_message[..afterword.unwrap_or(self.root_message.len())].trim_start_matches("Message:").trim();
        if !self.assertion {
            self.comparison = None;
            self.blame_the_caller();
        }
    }

    /// Ruby and PHP raise a wrong call's error in the function that was called.
    fn blame_the_caller(&mut self) {
        if let [called, _, ..] = &self.trace.frames[..]
            && called.raised_here
            && [".rb", ".php"].iter().any(|ending| called.frame.file.ends_with(ending))
            && mentions(first_line(self.root_message), WRONG_CALL)
        {
            self.trace.frames.remove(0);
        }
    }

    fn unwrap(&mut self) {
        let is_whole_traceback = self.message.contains("\n>   ") || self.message.starts_with("Traceback (");
        if let Some(&root) = self.trace.chain.first() {
            // An assertion that quotes a server's trace is not caused by it.
            let quoted = self.assertion
                && self.message.contains(root.error_type)
                && self.message.contains('\n')
                && !self.message.contains("Caused by");
            if is_whole_traceback || (self.trace.chain.len() > 1 && !quoted) {
                (self.error_type, self.root_message) = (short_type(root.error_type), root.message);
                self.assertion = comparison::is_assertion(self.error_type, root.message, false);
                self.comparison = self.comparison.take().or_else(|| Comparison::of(self.failure, root.message));
                self.error = self.evidence(
                    self.trace_part.clone(),
                    root.line,
                    &format!("{}: {}", self.error_type, root.message),
                );
            }
        }
        if let Some((error_type, message)) = comparison::caught(self.message) {
            (self.error_type, self.root_message, self.assertion) = (error_type, message, false);
            // Frames of the test alone show where it was caught, and not where it was raised.
            if self.trace.frames.iter().all(|own| own.owner == LineKind::Test) {
                self.trace.frames.clear();
            }
        }
    }
}
