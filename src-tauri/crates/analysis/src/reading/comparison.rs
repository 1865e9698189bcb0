//! The expected and the actual value of a failed assertion.

use faultline_model::Failure;

use crate::text::{self, after, find, first_line, head, mentions};

const VALUE_BYTES: usize = 300;
/// In `expected ACTUAL to equal EXPECTED`, and its kin that put the actual value first.
const ACTUAL_FIRST: &[&str] = &[
    " to deeply equal ",
    " to strictly equal ",
    " to deep equal ",
    " to equal ",
    " to eql ",
    " to have the same members as ",
    " is identical to ",
    " matches expected ",
    " == ",
    " !== ",
    " != ",
    " should be equal to ",
    " to include ",
    " to contain ",
    " to match ",
    " does not contain ",
    " to be ",
];
const BEFORE_ACTUAL: &[&str] = &[
    "but was:",
    " was not:",
    "but: was",
    "but was ",
    "but found ",
    "but got:",
    "but got ",
    "but received ",
    "but it was ",
    "but the text was ",
    ", got:",
    ", got ",
    " got ",
    "actual:",
    ", actual ",
    "received:",
    ", received ",
    ", found ",
];
const BEFORE_WANTED: &[&str] =
    &[", want:", ", want ", "; want ", ", wanted ", " want ", ", expected:", ", expected ", "(expected "];
const ACTUAL_LABELS: &[&str] = &["received", "actual", "but was", "but", "got", "left", "obtained"];
const EXPECTED_LABELS: &[&str] = &["expected", "want", "right", "snapshot"];
const KINDS_OF_VALUE: &[&str] =
    &["string", "substring", "pattern", "value", "length", "array", "object", "message", "number of calls"];

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub expected: String,
    pub actual: String,
}

impl Comparison {
    pub fn of(failure: &Failure, message: &str) -> Option<Self> {
        let given = failure.expected.as_deref().zip(failure.actual.as_deref());
        if let Some((expected, actual)) = given.or_else(|| labelled(message)).or_else(|| in_paragraphs(message)) {
            return Some(Self::new(expected, actual));
        }
        let in_a_line = message
            .lines()
            .take(8)
            .filter(|line| !line.ends_with(':') && !line.trim_start().starts_with(['+', '-']))
            .find_map(|line| in_line(head(line, 4 * VALUE_BYTES)));
        in_a_line.map(|(expected, actual)| Self::new(expected, actual)).or_else(|| diff(message))
    }

    fn new(expected: &str, actual: &str) -> Self {
        Self { expected: tidy(expected), actual: tidy(actual) }
    }

    /// True against false, or a bare null.
    pub fn says_nothing(&self) -> bool {
        let empty = |value: &str| text::is_any(value, &["true", "false", "truthy", "falsy", ""]) || is_unset(value);
        empty(&self.expected) && empty(&self.actual)
    }

    pub fn only_order_differs(&self) -> bool {
        fn items(value: &str) -> Vec<&str> {
            let mut items: Vec<&str> =
                value.split([',', ' ', '[', ']', '(', ')']).filter(|it| !it.is_empty()).collect();
            items.sort_unstable();
            items
        }
        self.expected != self.actual && self.actual.contains([',', ' ']) && items(&self.expected) == items(&self.actual)
    }

    /// The test checks a type or a shape, and no particular value.
    pub fn is_of_shape(&self) -> bool {
        let is_type =
            |value: &str| text::is_any(value.trim_matches(['"', '\'']), &["number", "string", "boolean", "object"]);
        let placeholders = |value: &str| value.matches("Any<").count();
        (is_type(&self.expected) && is_type(&self.actual))
            || (self.actual.contains('{') && placeholders(&self.expected) > placeholders(&self.actual))
    }

    pub fn is_unfinished(&self) -> bool {
        text::is_any(&self.actual, &["pending", "queued", "running", "processing"])
    }

    /// By how much two numbers differ.
    pub fn difference(&self) -> Option<f64> {
        let number = |value: &str| value.trim_matches(|c: char| !c.is_alphanumeric() && c != '-').parse::<f64>().ok();
        Some(number(&self.actual)? - number(&self.expected)?)
    }
}

pub fn is_unset(value: &str) -> bool {
    text::is_any(value, &["none", "null", "nil", "<nil>", "undefined", "nan"])
}

fn tidy(value: &str) -> String {
    let mut value = value.split(" // ").next().unwrap_or(value).trim().trim_end_matches([',', ';']);
    for (open, close) in [("is ", ""), ("was ", ""), ("<", ">."), ("<", ">"), ("[", "]"), ("`", "`")] {
        value = value.strip_prefix(open).and_then(|inner| inner.strip_suffix(close)).unwrap_or(value);
    }
    text::shorten(value, VALUE_BYTES)
}

/// `Expected: 1` and `Received: 2` on lines of their own.
fn labelled(message: &str) -> Option<(&str, &str)> {
    let value = |labels: &[&str]| {
        message.lines().take(40).find_map(|line| {
            let (label, value) = line.trim_start().split_once(':')?;
            let (first, kind) = label.trim_end().split_once(' ').unwrap_or((label.trim_end(), ""));
            let label = if text::is_any(kind, KINDS_OF_VALUE) { first } else { label.trim_end() };
            (text::is_any(label, labels) && !value.trim().is_empty()).then_some(value)
        })
    };
    message.contains('\n').then(|| value(EXPECTED_LABELS).zip(value(ACTUAL_LABELS)))?
}

/// AssertJ's `Expecting actual:`, `to contain:` and the like, each above its value.
fn in_paragraphs(message: &str) -> Option<(&str, &str)> {
    let (actual, rest) = after(message, &["expecting actual:", "expecting:"])?.split_once("\nto ")?;
    Some((first_line(rest.split_once(':')?.1), actual))
}

fn split<'a>(line: &'a str, marks: &[&str]) -> Option<(&'a str, &'a str)> {
    marks.iter().find_map(|mark| find(line, mark).map(|at| (&line[..at], &line[at + mark.len()..])))
}

fn in_line(line: &str) -> Option<(&str, &str)> {
    let expected_first = || {
        let (before, actual) = split(line, BEFORE_ACTUAL)?;
        let marks = [
            "expected:",
            "expected same:",
            " to be ",
            " to have status code ",
            " to have text ",
            "should have been ",
            "expected ",
            "want ",
        ];
        let bracketed = before.rfind("expected [").map(|at| &before[at + "expected ".len()..]);
        Some((bracketed.or_else(|| after(before, &marks))?, actual))
    };
    let wanted_last = || {
        let (before, expected) = split(line, BEFORE_WANTED)?;
        let actual = after(before, &["got:", "got ", " = ", "returned "]).or(before.rsplit(' ').next())?;
        Some((expected.trim_end_matches(')'), actual))
    };
    let actual_first = || {
        let (before, expected) = split(line, ACTUAL_FIRST).filter(|(_, expected)| !expected.starts_with("called"))?;
        let actual = after(before, &["assert ", "expected ", "asserting that "]);
        let bare =
            (line.contains("!=") || line.contains(" does not contain ")).then(|| before.rsplit(": ").next()).flatten();
        Some((expected, actual.or(bare)?))
    };
    let contained = || {
        let by_pytest = after(line, &["assert "]).and_then(|check| check.split_once(" in "));
        by_pytest
            .or(line.split_once("' not found in "))
            .filter(|(sought, _)| sought.starts_with(['\'', '"']) && !sought.ends_with(" not"))
    };
    expected_first().or_else(wanted_last).or_else(actual_first).or_else(contained)
}

/// Lines of `-` and `+`. Jest and Node mark the actual value with `+`, and Mocha and Cucumber the expected one.
fn diff(message: &str) -> Option<Comparison> {
    let legends = [("+ Received", '+', '-'), ("+ actual - expected", '+', '-'), ("+ expected - actual", '-', '+')];
    let (body, actual, expected) = legends.iter().find_map(|&(legend, actual, expected)| {
        Some((message.split_once(legend)?.1.split_once('\n')?.1, actual, expected))
    })?;
    let lines = body.lines().skip_while(|line| line.is_empty());
    let lines = lines.take_while(|line| !line.is_empty() && !line.starts_with("    at ")).take(60);
    let indent = lines.clone().map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
    let side = |other: char| {
        let own = lines.clone().map(|line| &line[indent..]).filter(|line| !line.starts_with(other));
        Vec::from_iter(own.filter_map(|line| line.get(1..))).join(" ")
    };
    Some(Comparison::new(&side(actual), &side(expected)))
}

/// The error that a matcher caught and reports in place of throwing it: its type and message.
pub fn caught(message: &str) -> Option<(&str, &str)> {
    let quoted_after = |label| text::quoted(first_line(message.split_once(label)?.1)).next();
    let rejected = || first_line(message.split_once("Rejected to value: [")?.1).trim_end_matches(']').split_once(": ");
    let unwanted =
        || message.split_once("to not throw an error but '")?.1.split("' was thrown").next()?.split_once(": ");
    let thrown =
        || quoted_after("Error name:").zip(quoted_after("Error message:")).filter(|_| message.contains(".not.toThrow"));
    rejected().or_else(unwanted).or_else(thrown)
}

/// Whether a test's check failed, as against some code throwing.
pub fn is_assertion(error_type: &str, message: &str, compared: bool) -> bool {
    let untyped = matches!(error_type, "" | "Error" | "Failed" | "failure");
    mentions(error_type, &["assert", "comparison", "expectation", "xunit", "failureserror", "notsatisfied"])
        || message.starts_with("Assert.")
        || (untyped
            && (compared
                || mentions(first_line(message), &["expect", "assert", "should "])
                || message.contains("expect(")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_runner_s_spelling() {
        for message in [
            "expected:<7> but was:<9>",
            "total ==> expected: <7> but was: <9>",
            "expected [7] but found [9]",
            "assert 9 == 7\n +  where 9 = total()",
            "expected 9 to equal 7",
            "expect(received).toBe(expected)\n\nExpected: 7\nReceived: 9",
            "\nExpected: is <7>\n     but: was <9>",
            "  Expected: 7\n  But was:  9",
            "Expected total to be 7, but found 9",
            "Total() = 9, want 7",
            "got 9, want 7",
            "Not equal:\n\texpected: 7\n\tactual  : 9",
            "Totals differ: 9 != 7",
            "Failed asserting that 9 is identical to 7",
            "assertion `left == right` failed\n  left: 9\n right: 7",
            "expected: 7\n     got: 9",
            "\nExpecting actual:\n  9\nto be less than:\n  7\n",
            "expected 9 to be 7 // Object.is equality",
            "Expected values to be strictly equal:\n\n9 !== 7",
            "Expected a sum expected [7] but found [9]",
            "\nExpecting:\n <9>\nto be equal to:\n <7>\nbut was not.",
            "+ expected - actual\n\n    -9\n    +7\n",
            "- Expected  - 1\n+ Received  + 1\n\n- 7\n+ 9",
        ] {
            assert_eq!(Comparison::of(&Failure::default(), message), Some(Comparison::new("7", "9")), "{message}");
        }
    }
}
