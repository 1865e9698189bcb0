//! Picks the one signal that explains a failure. Hard evidence comes first: an outage explains a crash, and a crash
//! explains the missing element or wrong value that the test then met.

use faultline_model::{Evidence, LineKind};

use super::sightings::{QuotedCrash, Sighting, Sightings};
use super::thrown::is_guard;
use super::{Parts, Response, http, names};
use crate::signals::{self as is, Role, Signal};
use crate::text::{first_line, mentions};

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
        self.is(&is::TEST_CODE_ERROR)
            && [&self.said, &self.error_type]
                .iter()
                .any(|text| is::spells(text, &is::NULL_ERROR) || is::spells(text, &is::BAD_LOOKUP))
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
    pub(super) fn plain(&self, signal: &'static Signal) -> Cause {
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

    pub(super) fn sighted(&self, signal: &'static Signal, seen: &Sighting) -> Cause {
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
        let detail = response.detail.as_deref().unwrap_or_default();
        let said = crash.as_ref().map_or(detail, |crash| &crash.message);
        if !gateway && passes_on_an_outage(said) {
            return Cause { said: said.to_owned(), specific: true, ..answered(&is::GATEWAY) };
        }
        // A missing parent row may be the seed's fault, but a null that reaches the database got past the product.
        if own
            .of(&is::CONSTRAINT)
            .is_some_and(|seen| mentions(&seen.line, &["not null", "not-null", "null not", "value null"]))
        {
            own.forget(|signal| *signal == is::CONSTRAINT);
        }
        let unclear = [&is::DUPLICATE, &is::CONSTRAINT, &is::MISSING_SETUP, &is::BAD_LOGIN, &is::LOCKED];
        let unclear = own.first(|signal| unclear.contains(&signal)).or(side.of(&is::DUPLICATE)).filter(|_| !gateway);
        match (unclear, crash) {
            (Some(seen), _) if seen.signal().role == Role::Precondition && *seen.signal() != is::DUPLICATE => {
                self.sighted(&is::PRODUCT_REFUSAL, seen)
            }
            (Some(seen), _) => self.sighted(seen.signal(), seen),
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
            // A 404 that quotes a path is about the route.
            let about_a_record = says(&is::NOT_FOUND) || (detail.starts_with("No ") && !detail.contains('/'));
            let named = if about_a_record { names::records(detail) } else { Vec::new() };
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
                && request.map_or(response.expected_status == Some(201), |it| {
                    it.method == "POST" && it.record().is_none()
                }) =>
            {
                &is::CONFLICT
            }
            405 | 415 => &is::REJECTED_INPUT,
            400 | 422 if says(&is::VALIDATION) => &is::REJECTED_INPUT,
            _ => &is::CLIENT_ERROR,
        }
    }
}

/// The product's error quotes the 502, 503 or 504 that it got from another service.
fn passes_on_an_outage(said: &str) -> bool {
    matches!(http::stated_status(said), Some((502..=504, _))) && !is::spells_a_bug(said)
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
