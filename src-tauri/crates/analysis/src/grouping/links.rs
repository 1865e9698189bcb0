//! For each kind of cause: what another failure must share with it, and what it must not differ in.

use faultline_model::Signature;
use serde::{Deserialize, Serialize};

use super::facets::Facet;
use super::fingerprint::{Fingerprint, TEXT_BYTES};
use crate::reading::{Reading, names};
use crate::run::Case;
use crate::signals as is;
use crate::text::{self, head, mentions, normalise, quoted, skeleton, words};

/// Something that two failures of one cause have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shared {
    Signature,
    Test,
    Outage,
    Origin,
    Error,
    Endpoint,
    Locator,
    Record,
    Values,
    EarlierFailure,
}

impl Shared {
    pub fn reason(self) -> Option<&'static str> {
        Some(match self {
            Self::Signature => return None,
            Self::Test => "The same check of the same test fails, with other values.",
            Self::Outage => "They meet the same unavailable service or resource.",
            Self::Origin => "The same error is raised in the same place, by different paths.",
            Self::Error => "They report the same error.",
            Self::Endpoint => "The same endpoint answers with the same status.",
            Self::Locator => "They fail on the same locator.",
            Self::Record => "They need the same missing record.",
            Self::Values => "They expect the same value and get the same wrong one.",
            Self::EarlierFailure => "They follow from the same earlier failure.",
        })
    }
}

impl Fingerprint {
    pub(super) fn link(&mut self, shared: Shared, parts: &[&str]) {
        self.links.push((shared, Signature::of(format!("{shared:?}|{}", parts.join("|")).as_bytes()).0));
    }

    pub(super) fn trouble(&mut self, case: &Case<'_>) {
        let (reading, cause) = (&case.reading, &case.reading.cause);
        let (kind, operation) = (cause.signal.name, reading.operation().unwrap_or_default());
        self.facets.set(Facet::Kind, kind);
        if cause.is(&is::GATEWAY) {
            let status = reading.failing_status().map(|status| status.to_string()).unwrap_or_default();
            let detail = if cause.specific { skeleton(&self.text) } else { String::new() };
            let whole_service = case.in_outage || cause.specific || status == "503";
            let operation = if whole_service { "" } else { &operation };
            let host = reading.response.as_ref().and_then(|response| response.request.as_ref()?.host.as_deref());
            self.facets.set(Facet::Host, host.unwrap_or_default());
            self.facets.set(Facet::Status, &status);
            self.facets.set(Facet::Endpoint, operation);
            self.facets.set(Facet::Detail, &detail);
            return self.link(Shared::Outage, &[kind, &status, &detail]);
        }
        if !cause.is_of_network() {
            return self.link(Shared::Outage, &[kind]);
        }
        if cause.is(&is::TLS) && mentions(&cause.said, &["expired", "self-signed", "self signed"]) {
            self.facets.set(Facet::Detail, if mentions(&cause.said, &["expired"]) { "expired" } else { "self-signed" });
        }
        let host = cause.host.as_deref().unwrap_or_default();
        let host = if cause.is(&is::DNS) { host.split(':').next().unwrap_or_default() } else { host };
        let caller = if cause.by_product { "the product" } else { "the test" };
        self.facets.set(Facet::Host, host);
        if host.is_empty() || host == "localhost:<port>" {
            self.facets.set(Facet::Caller, caller);
        }
        if !host.is_empty() || !cause.by_product {
            return self.link(Shared::Outage, &[kind, host]);
        }
        self.link(Shared::Outage, &[kind, cause.origin.as_deref().unwrap_or(&operation), caller]);
        self.link(Shared::Error, &[kind, &skeleton(&self.text)]);
    }

    pub(super) fn other(&mut self, case: &Case<'_>) {
        let (reading, cause) = (&case.reading, &case.reading.cause);
        let (kind, detail) = (cause.signal.name, skeleton(&self.text));
        let status = reading.failing_status().map(|status| status.to_string()).unwrap_or_default();
        let operation = reading.operation().unwrap_or_default();
        let place = cause.origin.as_deref().or(cause.file.as_deref()).unwrap_or_default();
        let spells = |signal: &is::Signal| is::spells(&cause.said, signal) || is::spells(&cause.error_type, signal);
        let about_element = [&is::MISSING_ELEMENT, &is::RENAMED_ELEMENT, &is::BAD_LOCATOR].contains(&cause.signal);

        if let Some(locator) = reading.locator.as_deref().filter(|_| about_element) {
            let (locator, kind) = (normalise(locator), if cause.is(&is::BAD_LOCATOR) { kind } else { "element" });
            self.facets.set(Facet::Kind, kind);
            self.facets.set(Facet::Locator, &locator);
            self.link(Shared::Locator, &[&locator]);
            self.specific = true;
        } else if cause.is(&is::MISSING_DATA) {
            let records = normalise(&names::records(&cause.said).join(" "));
            self.facets.set(Facet::Kind, kind);
            self.facets.set(Facet::Detail, if records.contains(char::is_alphabetic) { &records } else { &self.text });
            self.link(Shared::Record, &[&records]);
        } else if cause.is(&is::PRODUCT_CRASH) || cause.is(&is::TEST_CODE_ERROR) {
            let in_tests = cause.is(&is::TEST_CODE_ERROR);
            // A helper that looks keys up in the wrong way fails for each key, and a misspelt name fails in each test.
            let detail = if in_tests && spells(&is::BAD_LOOKUP) { "" } else { &detail };
            let anywhere = in_tests && spells(&is::CODE_ERROR);
            let place = if anywhere { "" } else { place };
            self.facets.set(Facet::File, cause.file.as_deref().filter(|_| !anywhere).unwrap_or_default());
            self.facets.set(Facet::Kind, kind);
            self.facets.set(Facet::ErrorType, &cause.error_type);
            self.facets.set(Facet::Origin, if cause.origin.is_some() { place } else { "" });
            self.facets.set(Facet::Detail, detail);
            self.link(Shared::Origin, &[&cause.error_type, place, detail]);
            if !in_tests && !detail.is_empty() {
                self.link(Shared::Error, &[detail]);
            }
            if !status.is_empty() && !operation.is_empty() {
                self.link(Shared::Endpoint, &[&status, &operation]);
            }
        } else if (cause.is(&is::SERVER_ERROR) || cause.is(&is::UNEXPLAINED))
            && is::spells_a_bug(&cause.said)
            && reading.comparison.as_ref().is_none_or(|_| !status.is_empty())
        {
            // A crash without its trace, which another test may show.
            self.facets.set(Facet::Detail, &detail);
            self.facets.set(Facet::Endpoint, if quoted(&detail).next().is_some() { "" } else { &operation });
            self.link(Shared::Error, &[&detail]);
            self.specific = true;
        } else if !status.is_empty() && !cause.is(&is::NOT_READY) {
            let anywhere = case.in_outage || cause.is(&is::BAD_LOGIN);
            let operation = if anywhere { "" } else { &operation };
            self.facets.set(Facet::Kind, if cause.is(&is::SERVER_ERROR) { "" } else { kind });
            self.facets.set(Facet::Status, &status);
            self.facets.set(Facet::Endpoint, operation);
            self.facets.set(Facet::Detail, &detail);
            if !operation.is_empty() {
                self.link(Shared::Endpoint, &[&status, operation]);
            }
            if anywhere || (words::telling(&detail).len() >= 2 && !cause.is(&is::SERVER_ERROR)) {
                self.link(Shared::Error, &[&status, &detail]);
            }
        } else if says_why(reading) {
            self.facets.set(Facet::Kind, kind);
            self.facets.set(Facet::ErrorType, &cause.error_type);
            self.facets.set(Facet::Origin, if cause.by_product && !cause.is(&is::DUPLICATE) { place } else { "" });
            self.facets.set(Facet::Endpoint, if cause.is(&is::SCHEMA) { &operation } else { "" });
            self.facets.set(Facet::Names, &format!("[{}]", named_in(&self.text)));
            let whole = if cause.is(&is::UNEXPLAINED) { &reading.message } else { &detail };
            self.link(Shared::Error, &[&cause.error_type, whole]);
            self.telling = true;
        } else {
            self.facets.set(Facet::Endpoint, &operation);
            self.facets.set(Facet::Locator, &reading.locator.as_deref().map(normalise).unwrap_or_default());
            self.specific = false;
        }
    }

    pub(super) fn own_test(&mut self, reading: &Reading<'_>, test: &str) {
        let shape = skeleton(head(&reading.message, TEXT_BYTES));
        let line = if reading.statement.is_empty() { reading.line.to_string() } else { reading.statement.clone() };
        self.link(Shared::Test, &[test, &shape, &line]);
        let Some(compared) = &reading.comparison else { return };
        let (expected, actual) = (normalise(&compared.expected), normalise(&compared.actual));
        self.link(Shared::Test, &[test, &expected]);
        let plain = |value: &str| {
            value.len() < 4
                || value.contains('<')
                || crate::reading::is_unset(value)
                || text::is_any(value, &["true", "false"])
        };
        if !plain(&expected)
            && !plain(&actual)
            && reading.response.as_ref().is_none_or(|it| it.expected_status.is_none())
        {
            self.link(Shared::Values, &[&expected, &actual]);
        }
        let steady =
            !compared.only_order_differs() && !mentions(&reading.message, &["less", "greater", "below", "above"]);
        self.values = steady.then_some((expected, actual));
    }
}

/// Whether the message says enough that another test with the same one has the same cause.
fn says_why(reading: &Reading<'_>) -> bool {
    let cause = &reading.cause;
    let telling = words::telling(&cause.said).len();
    if cause.is(&is::UNEXPLAINED) && cause.error_type.is_empty() {
        let by_matcher = mentions(&cause.said, &["expect(", " to ", "assert", "expected "]);
        return reading.comparison.is_none() && !by_matcher && telling >= 3;
    }
    let vague = (cause.is_symptom() && !cause.is(&is::UNEXPLAINED))
        || [&is::SERVER_ERROR, &is::STALE_ELEMENT].contains(&cause.signal);
    !vague && (telling >= 1 || cause.origin.is_some() && cause.by_product)
}

/// The field names, paths, hosts and statuses in a normalised message.
fn named_in(message: &str) -> String {
    let tokens = message.split([' ', ',', '(', ')']).map(|token| token.trim_matches(['.', ':', '\'', '"']));
    let is_name = |token: &&str| {
        let status = token.len() == 3 && crate::reading::http::status_value(token).is_some();
        status || (token.contains(['_', '/', '.', '#']) && token.contains(char::is_alphabetic))
    };
    let plain_names =
        quoted(message).map(|name| if name.contains([' ', '@']) || text::has_digit(name) { "a value" } else { name });
    let tokens: Vec<&str> = tokens.collect();
    let labelled =
        tokens.windows(2).filter(|pair| ["field", "column", "property", "parameter", "host"].contains(&pair[0]));
    Vec::from_iter(plain_names.chain(tokens.iter().copied().filter(is_name)).chain(labelled.map(|pair| pair[1])))
        .join(", ")
}
