//! What a failed assertion or an exception means, by its words and by whose code raised it.

use faultline_model::LineKind;

use super::doubt::{is_setting_name, missing_key};
use super::sightings::{Sighting, Sightings};
use super::{Cause, Comparison, Parts, names};
use crate::signals::{self as is, Role, Signal};
use crate::text::{first_line, is_any, mentions, words};
use crate::trace::{Frame, OwnFrame};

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
const STATES_A_RULE: &[&str] =
    &["must ", "required", "missing ", "cannot be ", "can't be ", "should be ", ", expected ", ": expected "];
/// What parsers of dates, numbers and names say of a text in another format.
const OTHER_FORMAT: &[&str] = &[
    "could not be parsed",
    "unparseable",
    "does not match format",
    "invalid isoformat",
    "invalid literal for",
    "could not convert string to",
    "for input string",
    "not recognized as a valid",
    "not in a correct format",
    "no enum constant",
];
/// Products and test suites both have code of these names.
const MAYBE_HELPER: &[&str] = &[
    "builder",
    "builders",
    "factory",
    "factories",
    "helper",
    "helpers",
    "support",
    "mother",
    "stub",
    "stubs",
    "fake",
    "fakes",
    "mock",
    "mocks",
    "seed",
    "seeds",
    "seeder",
    "samples",
];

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
            _ if in_product && mentions(said, OTHER_FORMAT) && self.product_depth() <= 2 => &is::UNREADABLE_INPUT,
            // An empty lookup may be the seed's fault, and a null that is refused by name the caller's.
            Role::Bug if in_product && mentions(said, &["no value present", "sequence contains no"]) => {
                &is::UNCLEAR_CAUSE
            }
            Role::Bug
                if in_product && mentions(said, &["must not be null", "is required"]) && self.product_depth() <= 1 =>
            {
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
            Role::Bug if missing_key(self.error_type, said).is_some_and(is_setting_name) => &is::MISSING_SETUP,
            Role::Bug
                if self.in_helper()
                    || (*seen != is::NULL_ERROR && *seen != is::BAD_LOOKUP && !mentions(said, DATA_METHODS)) =>
            {
                &is::TEST_CODE_ERROR
            }
            Role::Bug => &is::TEST_ASSUMPTION,
            _ if *seen == is::MISSING_SETUP && in_product => &is::PRODUCT_REFUSAL,
            _ if *seen == is::NOT_FOUND && said.starts_with("Variable '") => &is::TEST_CODE_ERROR,
            _ if !in_product && self.model_refused_the_answer() => &is::SCHEMA,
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
        let signal = if *signal == is::PRODUCT_CRASH && self.may_be_a_helper() { &is::UNCLEAR_OWNER } else { signal };
        let cause = first.map_or_else(|| self.plain(signal), |seen| self.sighted(signal, seen));
        Cause { by_product: cause.by_product && *signal != is::UNCLEAR_OWNER, ..cause }
    }

    /// The product's frames between the test and the error.
    fn product_frames(&self) -> impl Iterator<Item = &OwnFrame<'_>> {
        self.trace.frames.iter().take_while(|own| own.owner == LineKind::Product)
    }

    fn product_depth(&self) -> usize {
        self.product_frames().filter(|own| !is_guard(own)).count()
    }

    /// The error never left code that is named like a test's helper, and that the test is not named after.
    fn may_be_a_helper(&self) -> bool {
        let helps = |own: &OwnFrame<'_>| {
            let Frame { function, file, .. } = own.frame;
            let stem = own.frame.file_name().split('.').next().unwrap_or_default();
            let (folder, class) = (file.rsplit(['/', '\\']).nth(1), function.rsplit('.').skip(1).take(2));
            let mut names = class.chain(folder).chain([stem]).flat_map(words::split);
            let tested = |name: &str| !stem.is_empty() && mentions(name, &[&stem.to_lowercase()]);
            names.any(|word| is_any(word, MAYBE_HELPER))
                && !tested(&self.result.suite)
                && !self.result.file.as_deref().is_some_and(tested)
        };
        self.owners.are_inferred() && self.product_frames().all(helps)
    }

    /// The test read a response into a Pydantic or Zod model of it.
    fn model_refused_the_answer(&self) -> bool {
        let reads_answer = |statement: &&str| {
            mentions(statement, &[".json()", "res.body", "response.body", "response.data", "response.text"])
        };
        ["ValidationError", "ZodError"].contains(&self.error_type) && self.trace.statements.iter().any(reads_answer)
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
        let depth = self.product_depth();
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
    own.owner == LineKind::Product
        && is_any(own.frame.verb(), &["validate", "require", "assert", "ensure", "verify", "check"])
}
