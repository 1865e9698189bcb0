//! What a failed assertion or an exception means, by its words and by whose code raised it.

use faultline_model::LineKind;

use super::sightings::{Sighting, Sightings};
use super::{Cause, Comparison, Parts, names};
use crate::signals::{self as is, Role, Signal};
use crate::text::{first_line, is_any, mentions, words};
use crate::trace::OwnFrame;

/// Methods of plain data. Where one is missing, the data had another shape than the test assumed.
const DATA_METHODS: &[&str] = &[
    ".map ",
    ".filter ",
    ".foreach ",
    ".find ",
    ".some ",
    ".every ",
    ".includes ",
    ".tofixed ",
    ".reduce ",
    ".sort ",
    "'list' object",
    "'dict' object",
    "'int' object",
    "'float' object",
];
const STATES_A_RULE: &[&str] = &["must ", "required", "missing ", "cannot be ", "should be "];

impl Parts<'_> {
    pub(super) fn of_assertion(&self, own: &Sightings) -> Cause {
        let reports_an_error =
            |signal: &Signal| !matches!(signal.role, Role::Bug | Role::Context) || *signal == is::MISSING_ELEMENT;
        match own.first(reports_an_error) {
            Some(seen) if *seen.signal() == is::MISSING_SETUP => self.plain(&is::UNEXPLAINED),
            Some(seen)
                if seen.signal().role == Role::Timing
                    && *seen.signal() != is::NOT_READY
                    && self.comparison.is_some() =>
            {
                self.plain(&is::WRONG_VALUE)
            }
            Some(seen) if [&is::MISSING_ELEMENT, &is::NOT_READY, &is::SCHEMA].contains(&seen.signal()) => {
                self.plain(seen.signal())
            }
            Some(seen) => self.sighted(seen.signal(), seen),
            None if self.comparison.as_ref().is_some_and(Comparison::is_of_shape) => self.plain(&is::SCHEMA),
            None if self.comparison.as_ref().is_some_and(Comparison::is_unfinished) => self.plain(&is::NOT_READY),
            None if self.comparison.as_ref().is_some_and(|it| !it.says_nothing()) => self.plain(&is::WRONG_VALUE),
            None => self.plain(&is::UNEXPLAINED),
        }
    }

    pub(super) fn of_exception(&self, own: &Sightings) -> Cause {
        let (top, said) = (self.trace.frames.first(), first_line(self.root_message));
        let in_product = top.is_some_and(|top| top.owner == LineKind::Product);
        let first = own.first(|_| true);
        let seen = first.map(Sighting::signal).unwrap_or(&is::UNEXPLAINED);
        let signal = match seen.role {
            // A missing module may be a fault of the installation.
            Role::Bug if in_product && mentions(said, &["no module named", "cannot find module"]) => {
                &is::PRODUCT_REFUSAL
            }
            Role::Bug if in_product => &is::PRODUCT_CRASH,
            // Go names the line that logged an error, which is not where it was raised.
            Role::Bug if top.is_none_or(|top| top.frame.file.ends_with(".go") && top.frame.function.is_empty()) => {
                &is::UNEXPLAINED
            }
            // What was not JSON is most often an error page.
            Role::Bug
                if *seen == is::BAD_LOOKUP && (mentions(said, &["json"]) || mentions(self.error_type, &["json"])) =>
            {
                &is::TEST_ASSUMPTION
            }
            Role::Bug if self.error_type == "KeyError" && !said.contains(char::is_lowercase) && said.contains('_') => {
                &is::MISSING_SETUP
            }
            Role::Bug
                if self.in_helper()
                    || (*seen != is::NULL_ERROR && *seen != is::BAD_LOOKUP && !mentions(said, DATA_METHODS)) =>
            {
                &is::TEST_CODE_ERROR
            }
            Role::Bug => &is::TEST_ASSUMPTION,
            _ if *seen == is::MISSING_SETUP && in_product => &is::PRODUCT_REFUSAL,
            _ if *seen == is::NOT_FOUND && said.starts_with("Variable '") => &is::TEST_CODE_ERROR,
            _ if *seen == is::SCHEMA && in_product => &is::PRODUCT_REFUSAL,
            _ if *seen == is::NOT_FOUND && !names::shows_unset(said) && names_fixed_record(said, in_product) => {
                &is::MISSING_DATA
            }
            _ if *seen == is::VALIDATION && in_product && self.rejected_at_the_door(said) => &is::REJECTED_INPUT,
            _ if *seen != is::VALIDATION && *seen != is::UNEXPLAINED => seen,
            _ if in_product && first.is_none() && ["TypeError", "AttributeError"].contains(&self.error_type) => {
                &is::PRODUCT_CRASH
            }
            // Nobody meant a library's exception to escape from the product.
            _ if in_product
                && first.is_none()
                && !["", "Error"].contains(&self.error_type)
                && top.is_some_and(|top| !top.raised_here) =>
            {
                &is::PRODUCT_CRASH
            }
            _ if in_product => &is::PRODUCT_REFUSAL,
            _ => &is::UNEXPLAINED,
        };
        first.map_or_else(|| self.plain(signal), |seen| self.sighted(signal, seen))
    }

    /// Raised in shared test code, rather than where a test reads the product's answer.
    fn in_helper(&self) -> bool {
        let [top, callers @ ..] = &self.trace.frames[..] else { return false };
        let file = top.frame.file_name();
        file == "conftest.py"
            || callers.iter().any(|caller| caller.owner == LineKind::Test && caller.frame.file != top.frame.file)
            || (!file.is_empty() && !mentions(file, &["test", "spec", ".cy.", "steps", "it."]))
    }

    /// The very function that the test called refused an argument, and said which rule it breaks.
    fn rejected_at_the_door(&self, said: &str) -> bool {
        let product = self.trace.frames.iter().take_while(|own| own.owner == LineKind::Product);
        let depth = product.filter(|own| !is_guard(own)).count();
        let typed = mentions(self.error_type, &["validation", "badrequest", "invalidinput"]);
        (typed && depth <= 2) || (depth <= 1 && mentions(said, STATES_A_RULE) && !mentions(self.error_type, &["state"]))
    }
}

/// Outside the product, a plain name that was not found may as well be a window, a header or a text.
fn names_fixed_record(said: &str, in_product: bool) -> bool {
    let generated = |record: &str| {
        record.bytes().rev().take_while(u8::is_ascii_digit).count() >= 5 || !record.contains(char::is_alphabetic)
    };
    let coded = |record: &str| {
        record.contains(|c: char| c.is_ascii_digit() || c == '@') && !record.contains([' ', '/', '#', '=', ':'])
    };
    names::records(said).iter().any(|record| !generated(record) && (in_product || coded(record)))
}

pub fn is_guard(own: &OwnFrame<'_>) -> bool {
    let verb = own.frame.function.rsplit('.').next().and_then(|name| words::split(name).next()).unwrap_or_default();
    own.owner == LineKind::Product && is_any(verb, &["validate", "require", "assert", "ensure", "verify", "check"])
}
