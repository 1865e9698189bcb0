//! Errors that surface in the product and need not be its fault.

use faultline_model::LineKind;

use super::{Cause, Parts, Response, http};
use crate::signals as is;
use crate::text::{has_digit, mentions, quoted};

/// What JSON parsers say of a web page, which is most likely another service's error page.
const PAGE_FOR_JSON: &[&str] = &[
    "token '<'",
    "token < ",
    "token at '<",
    "character '<'",
    "character ('<'",
    "'<' is an invalid",
    "column 1 (char 0)",
];
const TEST_DOUBLES: &[&str] =
    &["mock'", "mock object", "<mock ", "mock name=", "#<double", "#<instancedouble", "mockitomock"];
/// In the names of errors of the network, the operating system and the installation.
const OUTER_TYPES: &[&str] = &[
    "ioexception",
    "ioerror",
    "oserror",
    "socket",
    "connect",
    "smtp",
    "noclassdef",
    "classnotfound",
    "unsatisfiedlink",
    "dllnotfound",
    "interrupted",
];
const OUTER_WORDS: &[&str] = &["timeout", "connection", "circuit", "closed database"];

impl Parts<'_> {
    /// Takes the blame off the product where the error leaves room for another culprit.
    pub(super) fn doubted(&self, cause: Cause, response: Option<&Response>) -> Cause {
        // The product's own code reports a status, so it was the caller.
        let product_was_answered = cause.is(&is::SERVER_ERROR)
            && !self.assertion
            && response.is_some_and(|it| it.failed && it.request.is_none())
            && self.trace.frames.first().is_some_and(|top| top.owner == LineKind::Product && top.raised_here);
        let blamed = cause.is(&is::PRODUCT_CRASH) || (cause.is(&is::SERVER_ERROR) && cause.specific);
        if product_was_answered || (blamed && may_be_anothers(&cause.error_type, &cause.said)) {
            Cause { signal: &is::UNCLEAR_CAUSE, ..cause }
        } else {
            cause
        }
    }
}

/// Whether a crash or a server error may as well come from a dependency, a setting, a seed or a mock.
fn may_be_anothers(error_type: &str, said: &str) -> bool {
    let of_the_surroundings = || {
        mentions(error_type, OUTER_TYPES)
            || mentions(said, OUTER_WORDS)
            || [error_type, said].iter().any(|text| is::spells(text, &is::TIMED_OUT))
            || http::stated_status(said)
                .is_some_and(|(status, _)| status >= 400 && (status != 500 || said.contains("://")))
    };
    mentions(said, PAGE_FOR_JSON)
        || mentions(said, TEST_DOUBLES)
        || mentions(error_type, &["mock"])
        || missing_key(error_type, said).is_some_and(|key| is_setting_name(key) || is_record_code(key))
        || (of_the_surroundings() && !is::spells_a_bug(error_type) && !is::spells_a_bug(said))
}

pub fn missing_key<'a>(error_type: &str, said: &'a str) -> Option<&'a str> {
    quoted(said).next().filter(|_| error_type == "KeyError" || said.starts_with("KeyError"))
}

pub fn is_setting_name(key: &str) -> bool {
    key.contains('_') && !key.contains(char::is_lowercase)
}

fn is_record_code(key: &str) -> bool {
    has_digit(key) && key.contains(char::is_uppercase) && !key.contains(char::is_lowercase)
}
