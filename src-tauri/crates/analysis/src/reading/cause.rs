//! Picks the one signal that explains a failure. Hard evidence comes first: an outage explains a crash, and a crash
//! explains the missing element or wrong value that the test then met.

use faultline_model::{Evidence, LineKind};

use super::sightings::{QuotedCrash, Sighting, Sightings};
use super::{Comparison, Parts, Response, http, names};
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

#[derive(Clone, Debug)]
pub struct Cause {
    pub signal: &'static Signal,
    pub evidence: Evidence,
    /// The words of the error, as they were written.
    pub said: String,
    pub error_type: String,
    /// The function that raised it, and its file.
    pub origin: Option<String>,
    pub file: Option<String>,
    pub host: Option<String>,
    /// The product met the error and passed it on.
    pub by_product: bool,
    /// It says more than a status or a bare assertion does.
    pub specific: bool,
}

impl Cause {
    pub fn is(&self, signal: &Signal) -> bool {
        self.signal == signal
    }

    pub fn is_trouble(&self) -> bool {
        is_trouble(self.signal)
    }

    pub fn is_of_network(&self) -> bool {
        [&is::DNS, &is::TLS, &is::REFUSED, &is::UNREACHABLE, &is::CONNECTION_LOST, &is::NO_REPLY].contains(&self.signal)
    }

        /// Test code tripped over data, which may have been an error response.
    pub fn tripped_over_data(&self) -> bool {
        self.is(&is::TEST_CODE_ERROR) && [&self.said, &self.error_type].iter().any(|text| is::spells(text, &is::NULL_ERROR) || is::spells(text, &is::BAD_LOOKUP))
    }

    /// It says what the test saw and not why, so that other evidence may explain it.
    pub fn is_symptom(&self) -> bool {
        [&is::WRONG_VALUE, &is::UNEXPLAINED, &is::TEST_ASSUMPTION, &is::MISSING_ELEMENT, &is::TIMED_OUT, &is::NOT_READY]
            .contains(&self.signal)
    }
}

fn is_trouble(signal: &Signal) -> bool {
    matches!(signal.role, Role::Dependency | Role::Strain)
}

impl Parts<'_> {
    pub(super) fn cause(&self, response: Option<&Response>, locator: Option<&str>) -> Cause {
        let mut own = self.own_sightings(response);
        let failed = response.filter(|response| response.failed);
        if let Some(response) = failed {
            return self.of_response(response, own);
        }
        if self.message.contains("locator resolved to") {
            own.forget(|signal| *signal == is::MISSING_ELEMENT);
        }
        if let Some(seen) = own.first(is_trouble) {
            return self.trouble(seen, None);
        }
        let cause = if self.assertion { self.of_assertion(&own) } else { self.of_exception(&own) };
        if !cause.is_symptom() && !cause.is(&is::SERVER_ERROR) && !cause.is(&is::PAGE_ERROR) {
            return cause;
        }

        let side = self.side_sightings();
        let crash = self.quoted_crash(response).filter(|crash| !cause.is_symptom() || is_bug(crash));
        let shown = side.first(|signal| [&is::SERVER_ERROR, &is::PAGE_ERROR, &is::BAD_LOGIN].contains(&signal));
        let renamed = || self.similar_element(locator.filter(|_| cause.is(&is::MISSING_ELEMENT))?);
        (side.first(|signal| signal.role == Role::Dependency).map(|seen| self.trouble(seen, None)))
            .or_else(|| crash.map(|crash| self.crash(crash)))
            .or_else(|| shown.filter(|_| cause.is_symptom()).map(|seen| self.sighted(seen.signal(), seen)))
            .or_else(|| renamed().map(|evidence| Cause { evidence, ..self.plain(&is::RENAMED_ELEMENT) }))
            .unwrap_or(cause)
    }

    /// From the test's own error.
    fn plain(&self, signal: &'static Signal) -> Cause {
        // A shared guard throws on behalf of its caller.
        let mut frames = self.trace.frames.iter().filter(|_| !self.assertion);
        let top = frames.clone().find(|own| *signal != is::PRODUCT_REFUSAL || !is_guard(own)).or(frames.next());
        Cause {
            signal,
            evidence: self.error.clone(),
            said: first_line(self.root_message).to_owned(),
            error_type: if self.assertion { String::new() } else { self.error_type.to_owned() },
            origin: top.and_then(|top| self.trace.origin(top, self.root_message)),
            file: top.map(|top| top.frame.file_name().to_owned()),
            host: None,
            by_product: top.is_some_and(|top| top.owner == LineKind::Product),
            specific: !self.assertion,
        }
    }

    fn sighted(&self, signal: &'static Signal, seen: &Sighting) -> Cause {
        let plain = self.plain(signal);
        if !seen.by_product {
            return Cause {
                evidence: if seen.line.contains(&plain.said) { seen.evidence.clone() } else { plain.evidence.clone() },
                ..plain
            };
        }
        let actual = self
            .comparison
            .as_ref()
            .map(|it| &it.actual)
            .filter(|actual| actual.len() > 8 && seen.line.contains(*actual));
        let said = actual.unwrap_or(&seen.evidence.quote).clone();
        let specific = *signal != is::SERVER_ERROR;
        Cause {
            said,
            evidence: seen.evidence.clone(),
            by_product: true,
            specific,
            error_type: String::new(),
            origin: None,
            ..plain
        }
    }

    fn trouble(&self, seen: &Sighting, response: Option<&Response>) -> Cause {
        let answering = response.and_then(|response| response.request.as_ref()?.host.as_ref());
        let chain = self.trace.chain.iter().map(|thrown| thrown.message).chain(self.message.lines().take(3));
        let mut lines = [seen.line.as_str()].into_iter().chain(chain.filter(|_| !seen.by_product));
        let host = lines.find_map(|line| names::hosts(line).into_iter().find(|host| Some(host) != answering));
        let cause = self.sighted(seen.signal(), seen);
        Cause {
            said: if seen.by_product || seen.line.contains(' ') {
                seen.evidence.quote.clone()
            } else {
                cause.said.clone()
            },
            evidence: seen.evidence.clone(),
            host: host.filter(|_| cause.is_of_network()),
            // A test that reports a network error with `fail` is still the one that met it.
            by_product: response.is_some()
                || (cause.by_product
                    && (self.comparison.is_some() || !self.message.contains(&seen.line) || !self.assertion)),
            specific: *seen.signal() != is::GATEWAY,
            ..cause
        }
    }

    fn crash(&self, crash: QuotedCrash) -> Cause {
        let QuotedCrash { error_type, message, origin, file, evidence } = crash;
        Cause {
            signal: &is::PRODUCT_CRASH,
            evidence,
            said: message,
            error_type,
            origin,
            file: Some(file),
            host: None,
            by_product: true,
            specific: true,
        }
    }

    fn of_response(&self, response: &Response, mut own: Sightings) -> Cause {
        let status = response.status.unwrap_or_default();
        let answered = |signal| Cause {
            evidence: own_line(response),
            said: response.detail.clone().unwrap_or_default(),
            error_type: String::new(),
            origin: None,
            file: None,
            by_product: true,
            specific: response.detail.is_some(),
            ..self.plain(signal)
        };
        if status < 500 {
            let cause = answered(self.refusal(response, &own));
            let unnamed = cause.is(&is::MISSING_DATA) && names::records(&cause.said).is_empty();
            let record = response.request.as_ref().and_then(http::Request::record).filter(|_| unnamed);
            return record.map_or(cause.clone(), |record| Cause {
                said: format!("{record} was not found"),
                specific: true,
                ..cause
            });
        }
        own.forget(|signal| *signal == is::GATEWAY);
        let side = self.side_sightings();
        let gateway = matches!(status, 502..=504);
        let outage = |signal: &Signal| {
            is_trouble(signal) && *signal != is::GATEWAY && (!gateway || signal.role == Role::Dependency)
        };
        let crash = self.quoted_crash(Some(response));
        let logged = side.first(outage).filter(|_| !crash.as_ref().is_some_and(is_bug));
        if let Some(seen) = own.first(outage).or(logged) {
            return self.trouble(seen, Some(response));
        }
        let unclear = [&is::DUPLICATE, &is::CONSTRAINT, &is::MISSING_SETUP, &is::BAD_LOGIN, &is::LOCKED];
        let unclear = own.first(|signal| unclear.contains(&signal)).or(side.of(&is::DUPLICATE)).filter(|_| !gateway);
        match (unclear, crash) {
            (Some(seen), _) if seen.signal().role == Role::Precondition && *seen.signal() != is::DUPLICATE => {
                self.sighted(&is::PRODUCT_REFUSAL, seen)
            }
            (Some(seen), _) => self.sighted(seen.signal(), seen),
            // The product gave up waiting, perhaps for a dependency.
            (None, Some(crash)) if !gateway && is::spells(&crash.error_type, &is::TIMED_OUT) => {
                Cause { signal: &is::PRODUCT_REFUSAL, ..self.crash(crash) }
            }
            (None, Some(crash)) if !gateway || is_bug(&crash) => self.crash(crash),
            _ if gateway => answered(&is::GATEWAY),
            _ if status == 507 => answered(&is::DISK_FULL),
            _ => answered(&is::SERVER_ERROR),
        }
    }

    /// What a 4xx means.
    fn refusal(&self, response: &Response, own: &Sightings) -> &'static Signal {
        let detail = response.detail.as_deref().unwrap_or_default();
        let says = |signal: &Signal| is::spells(detail, signal);
        let request = response.request.as_ref();
        let fixed_record = || {
            let in_path = request.filter(|request| !self.peers.passed_with(&request.operation()).is_empty());
            let last = in_path.and_then(http::Request::record);
            let named = if says(&is::NOT_FOUND) { names::records(detail) } else { Vec::new() };
            let certain = response.text.is_some() || named.iter().any(|record| record.contains(char::is_alphabetic));
            (!named.is_empty() && certain) || last.is_some_and(|segment| !names::records(segment).is_empty())
        };
        let unset = names::shows_unset(detail) || request.is_some_and(|request| names::shows_unset(&request.path));
        match response.status.unwrap_or_default() {
            429 => &is::THROTTLED,
            _ if own.of(&is::DUPLICATE).is_some() => &is::DUPLICATE,
            _ if own.of(&is::BAD_LOGIN).is_some() => &is::BAD_LOGIN,
            _ if says(&is::NOT_READY) => &is::NOT_READY,
            401 | 403 => &is::CLIENT_ERROR,
            _ if !unset
                && !response.after_creating
                && (response.status == Some(404) || says(&is::NOT_FOUND))
                && !says(&is::VALIDATION)
                && fixed_record() =>
            {
                &is::MISSING_DATA
            }
            404 | 410 => &is::NOT_FOUND,
            409 if detail.is_empty()
                && request.map_or(response.expected_status == Some(201), |it| it.method == "POST" && it.record().is_none()) =>
            {
                &is::CONFLICT
            }
            405 | 415 => &is::REJECTED_INPUT,
            400 | 422 if says(&is::VALIDATION) => &is::REJECTED_INPUT,
            _ => &is::CLIENT_ERROR,
        }
    }

    fn of_assertion(&self, own: &Sightings) -> Cause {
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

    fn of_exception(&self, own: &Sightings) -> Cause {
        let (top, said) = (self.trace.frames.first(), first_line(self.root_message));
        let in_product = top.is_some_and(|top| top.owner == LineKind::Product);
        let first = own.first(|_| true);
        let seen = first.map(Sighting::signal).unwrap_or(&is::UNEXPLAINED);
        let signal = match seen.role {
            // A missing module may be a fault of the installation.
            Role::Bug if in_product && mentions(said, &["no module named", "cannot find module"]) => &is::PRODUCT_REFUSAL,
            Role::Bug if in_product => &is::PRODUCT_CRASH,
            // Go names the line that logged an error, which is not where it was raised.
            Role::Bug if top.is_none_or(|top| top.frame.file.ends_with(".go") && top.frame.function.is_empty()) => &is::UNEXPLAINED,
            // What was not JSON is most often an error page.
            Role::Bug if *seen == is::BAD_LOOKUP && (mentions(said, &["json"]) || mentions(self.error_type, &["json"])) => &is::TEST_ASSUMPTION,
            Role::Bug if self.in_helper()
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
            // Nobody meant a library's exception to escape from the product.
            _ if in_product && first.is_none() && !["", "Error"].contains(&self.error_type) && top.is_some_and(|top| !top.raised_here) => &is::PRODUCT_CRASH,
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

fn is_guard(own: &OwnFrame<'_>) -> bool {
    let verb = own.frame.function.rsplit('.').next().and_then(|name| words::split(name).next()).unwrap_or_default();
    own.owner == LineKind::Product && is_any(verb, &["validate", "require", "assert", "ensure", "verify", "check"])
}

fn is_bug(crash: &QuotedCrash) -> bool {
    is::spells_a_bug(&crash.error_type) || is::spells_a_bug(&crash.message)
}

/// The response's line, with what its body says.
fn own_line(response: &Response) -> Evidence {
    let Evidence { place, quote } = response.evidence.clone();
    match &response.detail {
        Some(detail) if !quote.contains(crate::text::head(detail, 20)) => {
            Evidence { place, quote: crate::text::shorten(&format!("{quote} … {detail}"), 200) }
        }
        _ => Evidence { place, quote },
    }
}
