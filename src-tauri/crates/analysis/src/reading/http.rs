//! Requests and responses, as HTTP clients, loggers and assertions print them.

use super::comparison::is_unset;
use crate::text::{self, find, has_digit, head, mentions};

pub const METHODS: &[&str] = &["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD"];
const LINE_BYTES: usize = 600;
const REASONS: &[(u16, &str)] = &[
    (200, "ok"),
    (201, "created"),
    (202, "accepted"),
    (204, "no content"),
    (301, "moved permanently"),
    (302, "found"),
    (303, "see other"),
    (304, "not modified"),
    (307, "temporary redirect"),
    (400, "bad request"),
    (401, "unauthorized"),
    (402, "payment required"),
    (403, "forbidden"),
    (404, "not found"),
    (405, "method not allowed"),
    (406, "not acceptable"),
    (408, "request timeout"),
    (409, "conflict"),
    (410, "gone"),
    (412, "precondition failed"),
    (413, "payload too large"),
    (415, "unsupported media type"),
    (422, "unprocessable entity"),
    (423, "locked"),
    (425, "too early"),
    (429, "too many requests"),
    (500, "internal server error"),
    (501, "not implemented"),
    (502, "bad gateway"),
    (503, "service unavailable"),
    (504, "gateway timeout"),
    (507, "insufficient storage"),
];
/// The words that may stand just before a status.
const BEFORE_STATUS: &[&str] = &[
    "http",
    "http/1.1",
    "http/1.0",
    "http/2",
    "status",
    "statuscode",
    "status_code",
    "response",
    "returned",
    "answered",
    "gave",
    "responded",
    "->",
    "→",
    "=>",
    "<-",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// Empty where the report does not say.
    pub method: &'static str,
    pub host: Option<String>,
    /// Without the query.
    pub path: String,
}

impl Request {
    pub fn new(method: &'static str, target: &str) -> Self {
        let target = target.split(['?', '#']).next().unwrap_or_default();
        match target.split_once("://") {
            Some((_, rest)) => {
                let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
                let host = authority.rsplit('@').next().map(text::normalise);
                Self { method, host, path: if path.is_empty() { "/" } else { path }.to_owned() }
            }
            None => Self { method, host: None, path: target.to_owned() },
        }
    }

    /// The path with `{id}` for each segment that names one record.
    pub fn route(&self) -> String {
        let segments = self.path.split('/').map(|segment| if names_a_record(segment) { "{id}" } else { segment });
        segments.collect::<Vec<_>>().join("/")
    }

    /// The last segment that names one record.
    pub fn record(&self) -> Option<&str> {
        self.path.rsplit('/').find(|segment| names_a_record(segment))
    }

    /// `POST /orders/{id}/refund`
    pub fn operation(&self) -> String {
        format!("{} {}", self.method, self.route()).trim_start().to_owned()
    }

    /// A browser driver's own traffic, or a page's decoration.
    pub fn is_noise(&self) -> bool {
        ["/session", "/wd/hub"].iter().any(|start| self.path.starts_with(start) && self.path.len() > 30)
            || [".ico", ".png", ".svg", ".css", ".woff2", ".map"].iter().any(|end| self.path.ends_with(end))
    }
}

fn names_a_record(segment: &str) -> bool {
    let version = segment.len() <= 4 && segment.starts_with('v');
    (has_digit(segment) && !version) || is_unset(segment) || segment.contains(['@', '%', '{', ':'])
}

fn target_at(text: &str) -> &str {
    let end = text.find(|c: char| c.is_whitespace() || "\"'`<>]),\\".contains(c)).unwrap_or(text.len());
    text[..end].trim_end_matches([':', '.', ';'])
}

/// The first URL in `line`, with where it ends.
pub fn url(line: &str) -> Option<(Request, usize)> {
    let at = line.find("://")?;
    let start = line[..at].rfind("http").filter(|start| at - start <= 5)?;
    let target = target_at(&line[start..]);
    let method = METHODS
        .iter()
        .find(|method| find(&line[..start], &method.to_lowercase()).is_some_and(|it| it + method.len() + 3 >= start));
    Some((Request::new(method.unwrap_or(&""), target), start + target.len()))
}

/// `line` without a JSON body that starts after `from`. A URL in there is not the one that was asked.
pub fn before_body(line: &str, from: usize) -> &str {
    line[from..].find("{\"").map_or(line, |at| &line[..from + at])
}

/// The method that `line` names, with where it ends.
fn method(line: &str) -> Option<(&'static str, usize)> {
    let bytes = line.as_bytes();
    let mut starts = (0..bytes.len()).filter(|&at| matches!(bytes[at], b'G' | b'P' | b'D' | b'H'));
    starts.find_map(|at| {
        let method = METHODS.iter().find(|method| line[at..].starts_with(**method))?;
        let apart = |byte: Option<&u8>| byte.is_none_or(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
        (apart(bytes[..at].last()) && apart(bytes.get(at + method.len()))).then_some((*method, at + method.len()))
    })
}

fn request(line: &str, method: &'static str) -> Option<(Request, usize)> {
    let by_path = || {
        let at = line
            .match_indices('/')
            .map(|(at, _)| at)
            .find(|at| line[..*at].ends_with([' ', '"', '\'', '=', '\t', '(']))?;
        let target = target_at(&line[at..]);
        Some((Request::new(method, target), at + target.len()))
    };
    match (url(line), by_path()) {
        (Some(url), Some(path)) if path.1 < url.1 => Some(path),
        (url, path) => url.map(|(request, end)| (Request { method, ..request }, end)).or(path),
    }
}

/// Each known status that stands alone in `line`, with where it starts.
pub fn statuses(line: &str) -> impl Iterator<Item = (u16, usize)> {
    let bytes = line.as_bytes();
    (0..bytes.len().saturating_sub(2)).filter(move |&at| matches!(bytes[at], b'2'..=b'5')).filter_map(move |at| {
        let joined_before =
            bytes[..at].last().is_some_and(|byte| byte.is_ascii_alphanumeric() || b"./-_#$".contains(byte));
        let rest = &bytes[at + 3..];
        let goes_on = matches!(rest, [b'.' | b',', b'0'..=b'9', ..] | [b'0'..=b'9' | b'a'..=b'z', ..]);
        let joined_after = goes_on || rest.starts_with(b" ms");
        let status = line.get(at..at + 3)?.parse().ok()?;
        (!joined_before && !joined_after && REASONS.iter().any(|(known, _)| *known == status)).then_some((status, at))
    })
}

/// The status that a compared value is, by number or by name.
pub fn status_value(value: &str) -> Option<u16> {
    let value = value.trim_start_matches("HttpStatusCode.").trim_start_matches("HTTPStatus.");
    let by_number = statuses(head(value, 40)).next().filter(|(_, at)| !has_digit(&value[..*at]));
    let letters = |text: &str| text.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase();
    let by_name = || {
        REASONS
            .iter()
            .find(|(_, reason)| value.starts_with(char::is_uppercase) && letters(reason) == letters(head(value, 30)))
    };
    by_number.map(|(status, _)| status).or_else(|| by_name().map(|(status, _)| *status))
}

/// Whether `text` is no more than the name of a status.
pub fn is_reason(text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphabetic()).replace('_', " ");
    text.is_empty()
        || text::is_any(&text, &["error", "unprocessable content"])
        || REASONS.iter().any(|(_, reason)| reason.eq_ignore_ascii_case(&text))
}

/// A status that the words around it show to be one, with where it ends.
pub fn stated_status(line: &str) -> Option<(u16, usize)> {
    let stated = |&(status, at): &(u16, usize)| {
        let mut before = line[..at].rsplit(|c: char| " \t:=\"'`[(,{".contains(c)).filter(|word| !word.is_empty());
        let word = before.find(|word| !text::is_any(word, &["code", "of", "was", "is", "with", "error", "<"]));
        let rest = line[at + 3..].trim_start_matches([' ', ':', '-', '(', ')', '"', ',']);
        let reason = REASONS.iter().find(|(known, _)| *known == status).map_or("", |(_, reason)| reason);
        let named = [reason, "client error", "server error"].iter().any(|name| find(head(rest, 30), name) == Some(0));
        let wanted = mentions(text::tail(&line[..at], 28), &["expect", "want"])
            && !mentions(text::tail(&line[..at], 28), &["unexpected", "got", "but "]);
        (named || word.is_some_and(|word| text::is_any(word.trim_start_matches('<'), BEFORE_STATUS))) && !wanted
    };
    statuses(line).find(stated).map(|(status, at)| (status, at + 3))
}

/// One request and its response.
#[derive(Clone, Debug, Default)]
pub struct Exchange<'a> {
    pub request: Option<Request>,
    pub status: Option<u16>,
    /// What was printed between the request's line and the status, and after the status.
    pub sent: &'a str,
    pub body: &'a str,
    /// The text and the line that give the status, or failing that the request.
    pub text: usize,
    pub line: u32,
    pub quote: &'a str,
}

/// Adds the exchanges of the `index`th text. A response may answer a request of an earlier text.
pub fn read_exchanges<'a>(index: usize, content: &'a str, exchanges: &mut Vec<Exchange<'a>>) {
    let (mut offset, mut pending, mut open_from) = (0, None, None);
    for (number, whole) in (0..).zip(content.split_inclusive('\n')) {
        let (start, line) = (offset, head(whole, LINE_BYTES));
        offset += whole.len();
        let named = method(line);
        pending = named.map(|(method, _)| (method, number)).or(pending.filter(|(_, at)| number - at <= 2));
        let from = named.map_or(0, |(_, end)| end);
        let asked = pending.filter(|_| named.is_some() || mentions(line, &["url", "uri"]));
        let asked = asked.and_then(|(method, _)| request(&line[from..], method)).map(|(it, end)| (it, from + end));
        // An access log puts the bare status right after the request.
        let bare = |end: usize| {
            let (status, at) = statuses(&line[end..]).next()?;
            let between = line[end..end + at].replace("HTTP/1.1", "").replace("HTTP/1.0", "");
            (!between.contains(char::is_alphanumeric)).then_some((status, end + at + 3))
        };
        let status = asked.as_ref().and_then(|(_, end)| bare(*end)).or_else(|| stated_status(line));
        let asked = asked.or_else(|| status.and_then(|(_, end)| url(before_body(line, end))));
        let here = Exchange { text: index, line: number, quote: line, ..Exchange::default() };
        if let Some((request, _)) = asked {
            pending = None;
            match exchanges.last_mut() {
                Some(Exchange { request: Some(last), status: None, .. })
                    if last.path == request.path || last.path.ends_with(&request.path) =>
                {
                    last.host = last.host.take().or(request.host);
                    open_from = open_from.or(Some(0));
                }
                _ => {
                    exchanges.push(Exchange { request: Some(request), ..here.clone() });
                    open_from = Some(start);
                }
            }
        }
        if let Some((status, end)) = status {
            match exchanges.last_mut() {
                Some(last) if last.status.is_none() => {
                    *last = Exchange { request: last.request.take(), sent: last.sent, status: Some(status), ..here };
                    open_from = Some(start + end);
                }
                // A body often has a status field of its own.
                Some(_) if open_from.is_some() => {}
                _ => {
                    exchanges.push(Exchange { status: Some(status), ..here });
                    open_from = Some(start + end);
                }
            }
        }
        if let (Some(from), Some(last)) = (open_from, exchanges.last_mut()) {
            *(if last.status.is_some() { &mut last.body } else { &mut last.sent }) = &content[from..offset];
        }
    }
}
