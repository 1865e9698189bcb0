//! Finds the response that a failure is about.

use faultline_model::Evidence;

use super::http::{self, Exchange, Request};
use super::texts::Medium;
use super::{Parts, body};
use crate::text::{after, first_line, is_any, mentions, quoted, words};

const HTTP_WORDS: &[&str] = &["status", "http", "response", "resp.", "res."];
const API_TEST_WORDS: &[&str] =
    &["api", "http", "endpoint", "route", "controller", "request", "server", "handler", "e2e", "integration"];

#[derive(Clone, Debug)]
pub struct Response {
    pub request: Option<Request>,
    pub status: Option<u16>,
    pub expected_status: Option<u16>,
    /// The status is why the test failed.
    pub failed: bool,
    /// Only two round numbers show the status, and they might be amounts.
    pub guessed: bool,
    /// What the body says went wrong.
    pub detail: Option<String>,
    pub sent: String,
    pub body: String,
    /// This test had created something in the same collection.
    pub after_creating: bool,
    pub evidence: Evidence,
    /// Where the body starts, unless it is in the message.
    pub(super) text: Option<(usize, u32)>,
}

impl Parts<'_> {
    pub(super) fn response(&self) -> Option<Response> {
        let (mut seen, mut in_message) = (Vec::new(), Vec::new());
        for (index, text) in self.texts.iter().enumerate().filter(|(_, text)| text.medium != Medium::Page) {
            http::read_exchanges(index, &text.content, &mut seen);
        }
        seen.retain(|exchange| {
            let background = || {
                exchange.status >= Some(400)
                    && self.texts[exchange.text].medium == Medium::Log
                    && self.peers.is_usual(exchange.quote)
            };
            !exchange.request.as_ref().is_some_and(Request::is_noise) && !background()
        });
        http::read_exchanges(0, self.message, &mut in_message);
        let told = in_message.iter().rfind(|exchange| exchange.status >= Some(400)).or(in_message.first());

        let compared =
            self.comparison.as_ref().map(|it| (http::status_value(&it.expected), http::status_value(&it.actual)));
        let (expected_status, compared_status) = compared.unwrap_or_default();
        let in_context = told.is_some_and(|told| told.status.is_some() || told.request.is_some())
            || seen.iter().any(|exchange| exchange.status == compared_status)
            || mentions(self.message, HTTP_WORDS)
            || self.trace.statements.iter().any(|statement| mentions(statement, HTTP_WORDS));
        let plausible = in_context || (seen.is_empty() && expected_status.is_some());
        let compared_status =
            compared_status.filter(|_| plausible && (expected_status.is_some() || mentions(self.message, &["status"])));
        let stated = compared_status.or(told.and_then(|told| told.status).filter(|status| *status >= 400));

        let found = match stated {
            Some(_) => {
                let matching = seen.iter().filter(|exchange| exchange.status == stated);
                let best = matching.max_by_key(|it| {
                    (it.request.as_ref().map(|request| !request.method.is_empty()), it.body.contains('{'))
                });
                best.or(seen.last().filter(|last| last.status.is_none()))
            }
            None => seen.iter().rev().take(4).find(|exchange| exchange.status >= Some(500)).or(seen.last()),
        };
        let status = stated.or(found.and_then(|found| found.status));
        let request = [found, told].into_iter().flatten().find_map(|exchange| exchange.request.clone());
        let request = request.or_else(|| stated.and_then(|_| self.request_named()));
        if status.is_none() && request.is_none() {
            return None;
        }

        let answered = found.filter(|found| found.status.is_some());
        let told_body = told.filter(|told| told.status.is_some()).map(|told| told.body);
        // A message may also print the request, above the status.
        let told_body = (told_body.into_iter().chain(stated.map(|_| self.root_message)))
            .find(|text| body::json(text).is_some())
            .or(told_body)
            .unwrap_or_default();
        let in_error = || body::detail(if body::json(told_body).is_some() { told_body } else { first_line(told_body) });
        let labelled = || {
            Some(first_line(after(self.message, &["body: "])?).to_owned())
                .filter(|it| !it.starts_with(['{', '<']) && !http::is_reason(it))
        };
        let detail =
            || answered.and_then(|found| body::detail(self.body_of(found))).or_else(in_error).or_else(labelled);
        let shown = |found: &Exchange<'_>| {
            let text = &self.texts[found.text];
            self.evidence(text.part.clone(), text.skipped + found.line, found.quote)
        };
        let created = |earlier: &Exchange<'_>| {
            let pair = earlier.request.as_ref().zip(request.as_ref()).filter(|_| earlier.status < Some(300));
            pair.is_some_and(|(earlier, now)| {
                earlier.method == "POST" && now.path.rsplit_once('/').is_some_and(|(list, _)| list == earlier.path)
            })
        };
        Some(Response {
            failed: status >= Some(400) && (stated.is_some() || status >= Some(500) || self.lacks_a_value()),
            guessed: !in_context
                && self.comparison.as_ref().is_some_and(|it| it.actual.len() == 3)
                && [compared_status, expected_status].iter().all(|it| it.is_some_and(|status| status % 100 == 0))
                && told_body.is_empty()
                && !self.is_api_test(),
            detail: status.filter(|status| *status >= 400).and_then(|_| detail()).filter(|said| {
                self.comparison.is_none() || !mentions(said, &["expected ", "!=", "want "]) || said.len() > 40
            }),
            sent: found.map_or("", |found| found.sent).to_owned(),
            body: answered.map_or(told_body, |found| self.body_of(found)).to_owned(),
            after_creating: seen.iter().any(created),
            evidence: found.map_or_else(|| self.error.clone(), shown),
            text: answered.map(|found| (found.text, found.line)),
            request,
            status,
            expected_status: expected_status.filter(|_| compared_status.is_some()),
        })
    }

    /// In a log, the lines below a status are other entries, unless the whole response was printed.
    fn body_of<'t>(&self, exchange: &Exchange<'t>) -> &'t str {
        let printed_whole = exchange.quote.trim_start().starts_with("HTTP/")
            || mentions(exchange.body, &["body"])
            || exchange.body.lines().nth(1).is_some_and(|next| next.starts_with(['{', '<']));
        if self.texts[exchange.text].medium == Medium::Log && !printed_whole {
            exchange.body.lines().next().unwrap_or_default()
        } else {
            exchange.body
        }
    }

    fn is_api_test(&self) -> bool {
        let names = [&self.result.suite, &self.result.name].into_iter().chain(&self.result.file).map(String::as_str);
        let mut names = names.chain(self.trace.frames.iter().map(|own| own.frame.file_name()));
        self.request_named().is_some() || names.any(|name| words::split(name).any(|word| is_any(word, API_TEST_WORDS)))
    }

    /// The test went on to use an answer that was not there, so an error response before that is why it failed.
    fn lacks_a_value(&self) -> bool {
        self.comparison.as_ref().is_none_or(|compared| super::is_unset(&compared.actual))
    }

    /// A request that the message, the failing statement or the test's name spells.
    fn request_named(&self) -> Option<Request> {
        let called = |statement: &&str| {
            http::METHODS.iter().find_map(|method| {
                let arguments = after(statement, &[&format!(".{}(", method.to_lowercase())])?;
                Some(Request::new(method, quoted(arguments).next().filter(|path| path.starts_with('/'))?))
            })
        };
        let in_name = || {
            let (name, mut named) = (self.result.full_name(), Vec::new());
            http::read_exchanges(0, &name, &mut named);
            named.pop()?.request
        };
        let in_message = self.message.lines().take(3).find_map(|line| Some(http::url(http::before_body(line, 0))?.0));
        in_message.or_else(|| self.trace.statements.iter().find_map(called)).or_else(in_name)
    }
}
