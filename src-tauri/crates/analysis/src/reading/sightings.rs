//! Where a failure's texts spell a signal, or quote a crash of the product.

use faultline_model::{Evidence, LineKind, Part};

use super::comparison::is_assertion;
use super::texts::{Medium, Text};
use super::{Parts, Response, http, names};
use crate::signals::{self, SPELLED, Signal, spelled_in, spells};
use crate::text::{self, head, mentions};
use crate::trace::{Trace, is_listing, short_type};

const LINE_BYTES: usize = 32 << 10;
const MOST_LINES: usize = 300;
/// An error page is short. A long page that holds an error's words is more likely to be about them.
const ERROR_PAGE_BYTES: usize = 6 << 10;
const NOTHING_THROWN: &[&str] = &[
    "did not raise",
    "not raised",
    "nothing was thrown",
    "nothing was raised",
    "to be thrown",
    "to throw '",
    "expected exception",
    "missing expected",
    "should have thrown",
];
const ALARMING: &[&str] = &["error", "exception", "fatal", "severe", "panic", "fail", "uncaught"];

#[derive(Clone, Debug)]
pub struct Sighting {
    rank: usize,
    pub line: String,
    pub evidence: Evidence,
    /// In a response, page or log rather than in the test's own error.
    pub by_product: bool,
}

impl Sighting {
    pub fn signal(&self) -> &'static Signal {
        SPELLED[self.rank]
    }
}

/// The first sighting of each signal, the most specific signal first.
#[derive(Default)]
pub struct Sightings(Vec<Sighting>);

impl Sightings {
    pub fn first(&self, wanted: impl Fn(&'static Signal) -> bool) -> Option<&Sighting> {
        self.0.iter().find(|sighting| wanted(sighting.signal()))
    }

    pub fn of(&self, signal: &Signal) -> Option<&Sighting> {
        self.first(|seen| seen == signal)
    }

    pub fn forget(&mut self, unwanted: impl Fn(&'static Signal) -> bool) {
        self.0.retain(|sighting| !unwanted(sighting.signal()));
    }
}

/// An exception of the product whose trace is quoted in a response, a page, a log or an assertion.
pub struct QuotedCrash {
    pub error_type: String,
    pub message: String,
    pub origin: Option<String>,
    pub file: String,
    pub evidence: Evidence,
}

fn has_traceback(text: &str) -> bool {
    text.contains("call last):\n") || text.contains("call last):\r")
}

/// A stack frame or a line of source code, whose words say nothing of what happened.
fn is_code(line: &str, in_traceback: bool) -> bool {
    line.trim_start_matches([' ', '\t', '+']).starts_with("at ")
        || is_listing(line)
        || (in_traceback && line.starts_with("  "))
}

/// The part of `line` to quote for a phrase at `at`: in JSON, the one value.
fn around(line: &str, at: usize) -> &str {
    let value = ["\":\"", "\": \""].iter().filter_map(|opening| Some(line[..at].rfind(opening)? + opening.len())).max();
    let end = value.and_then(|_| line[at..].find("\",").or(line[at..].find("\"}"))).map_or(line.len(), |end| at + end);
    match value.unwrap_or(0) {
        start if at - start < 150 => &line[start..end],
        _ => &line[line[..line.floor_char_boundary(at - 80)].rfind(' ').unwrap_or(at)..end],
    }
}

impl Parts<'_> {
    fn look(
        &self,
        found: &mut Sightings,
        part: &Part,
        number: u32,
        whole: &str,
        by_product: bool,
        keep: impl Fn(&str) -> bool,
    ) {
        let unescaped = text::unescape(head(whole, LINE_BYTES));
        let in_traceback = has_traceback(&unescaped);
        for line in unescaped.lines().filter(|line| !is_code(line, in_traceback)) {
            for (rank, at) in spelled_in(line) {
                if let Err(place) = found.0.binary_search_by_key(&rank, |sighting| sighting.rank)
                    && keep(line)
                {
                    let evidence = self.evidence(part.clone(), number, around(line, at));
                    found.0.insert(place, Sighting { rank, line: head(line, 1000).to_owned(), evidence, by_product });
                }
            }
        }
    }

    fn look_through(&self, found: &mut Sightings, part: &Part, first: u32, text: &str, by_product: bool) {
        let in_traceback = has_traceback(text);
        for (number, line) in
            (first..).zip(text.lines()).take(MOST_LINES).filter(|(_, line)| !is_code(line, in_traceback))
        {
            self.look(found, part, number, line, by_product, |_| true);
        }
    }

    /// In the error with its causes, and in the response that failed.
    pub(super) fn own_sightings(&self, response: Option<&Response>) -> Sightings {
        let mut found = Sightings::default();
        if let Some(response) = response.filter(|response| response.failed)
            && let Some((index, line)) = response.text
        {
            let text = &self.texts[index];
            self.look_through(&mut found, &text.part, text.skipped + line, &response.body, true);
        }
        if self.trace.chain.len() > 1 || !self.assertion {
            let unseen =
                self.trace.chain.iter().filter(|it| self.trace.chain.len() > 1 || !self.message.contains(it.message));
            for thrown in unseen {
                let line = format!("{}: {}", thrown.error_type, thrown.message);
                self.look(&mut found, &self.trace_part, thrown.line, &line, false, |_| true);
            }
        }
        self.look_through(&mut found, &self.message_part, 0, self.message, self.assertion);
        let full_type = self.trace.chain.last().map_or(self.failure.error_type.as_str(), |thrown| thrown.error_type);
        self.look(&mut found, &self.trace_part, 0, full_type, false, |_| true);

        let answered = response.is_some_and(|response| response.failed);
        found.0.retain(|sighting| !self.was_only_wished_for(sighting, answered));
        found
    }

    /// A test's expected value and its own words about the check tell what it wanted, not what happened.
    fn was_only_wished_for(&self, sighting: &Sighting, answered: bool) -> bool {
        let signal = sighting.signal();
        if self.trace.chain.len() < 2 && mentions(text::first_line(self.message), NOTHING_THROWN) {
            return true;
        }
        if [&signals::SCHEMA, &signals::MISSING_ELEMENT, &signals::BAD_LOCATOR, &signals::BROKEN_TEST].contains(&signal)
        {
            return false;
        }
        let opening = text::first_line(self.root_message);
        let own_words = !answered && sighting.line.contains(opening) && !self.root_message.contains("Exception");
        match &self.comparison {
            Some(compared) if spells(&compared.actual, signal) => false,
            // What follows the wanted status is the body of the response.
            Some(compared) if answered && http::status_value(&compared.expected).is_some_and(|it| it < 400) => false,
            Some(compared) if own_words || spells(&compared.expected, signal) => true,
            _ if self.assertion && own_words && mentions(opening, &["should "]) => true,
            _ => names::locator(self.message).is_some_and(|locator| spells(&locator, signal)),
        }
    }

    fn side_texts(&self) -> impl Iterator<Item = &Text<'_>> {
        self.texts.iter().filter(|text| {
            text.medium == Medium::Log || (text.medium == Medium::Page && text.content.len() <= ERROR_PAGE_BYTES)
        })
    }

    /// On the page, and in the log's error lines that passing tests do not print.
    pub(super) fn side_sightings(&self) -> Sightings {
        let mut found = Sightings::default();
        for text in self.side_texts() {
            let on_page = text.medium == Medium::Page;
            let alarming =
                |line: &str| mentions(line, ALARMING) && !mentions(head(line, 60), &["warn", "debug", "info"]);
            let in_traceback = has_traceback(&text.content);
            let lines = text.lines().filter(|(_, line)| !is_code(line, in_traceback) && (on_page || alarming(line)));
            for (number, line) in lines.take(MOST_LINES) {
                self.look(&mut found, &text.part, number, line, true, |_| on_page || !self.peers.is_usual(line));
            }
        }
        found.forget(|signal| *signal == signals::VALIDATION);
        found
    }

    fn crash_in(&self, part: &Part, first: u32, whole: &str) -> Option<QuotedCrash> {
        let unescaped = text::unescape(whole);
        let trace = Trace::parse_quoted(&unescaped, self.owners);
        let (thrown, top) = (trace.chain.first()?, trace.frames.first().filter(|top| top.owner == LineKind::Product)?);
        let error_type = short_type(thrown.error_type);
        let naming = || (first..).zip(whole.lines()).filter(|(_, line)| line.contains(error_type));
        let (number, line) = naming().find(|(_, line)| line.contains(head(thrown.message, 8))).or(naming().last())?;
        let real = !is_assertion(error_type, thrown.message, false) && !self.peers.is_usual(line);
        real.then(|| QuotedCrash {
            error_type: error_type.to_owned(),
            message: thrown.message.to_owned(),
            origin: trace.origin(top, thrown.message),
            file: top.frame.file_name().to_owned(),
            evidence: self.evidence(part.clone(), number, &format!("{error_type}: {}", thrown.message)),
        })
    }

    pub(super) fn quoted_crash(&self, response: Option<&Response>) -> Option<QuotedCrash> {
        let in_body = || {
            let (response, (index, line)) = response.zip(response?.text).filter(|(response, _)| response.failed)?;
            self.crash_in(&self.texts[index].part, self.texts[index].skipped + line, &response.body)
        };
        let quotes = self.assertion || response.is_some_and(|response| response.failed);
        let in_message = || quotes.then(|| self.crash_in(&self.message_part, 0, self.message))?;
        let aside = || self.side_texts().find_map(|text| self.crash_in(&text.part, text.skipped, &text.content));
        in_body().or_else(in_message).or_else(aside)
    }
}
