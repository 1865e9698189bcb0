//! Makes a message the same from run to run, keeping what tells two causes apart.

use super::volatile::{self, run_of};
use super::{head, is_any, plain};

/// Only so much of a message shapes a failure.
const READ_BYTES: usize = 1000;
const LOWEST_EPHEMERAL_PORT: u32 = 10_000;
const FIXED_HIGH_PORTS: &[u32] = &[11211, 15672, 26257, 27017, 50051, 61616];
const TIME_UNITS: &[&str] =
    &["ms", "s", "ns", "us", "sec", "secs", "second", "seconds", "millis", "millisecond", "milliseconds", "minutes"];
/// A number after one of these names a thing.
const NAMES_A_NUMBER: &[&str] = &[
    "id",
    "ids",
    "pid",
    "tid",
    "uid",
    "session",
    "token",
    "key",
    "ref",
    "reference",
    "number",
    "no",
    "nr",
    "order",
    "user",
    "customer",
    "account",
    "request",
    "job",
    "task",
    "thread",
    "worker",
    "process",
    "transaction",
    "invoice",
    "ticket",
    "record",
    "entry",
    "build",
    "attempt",
    "seed",
];
const TEMP_FOLDERS: &[&str] = &["/tmp/", "/var/folders/", "/var/tmp/", "/private/var/", "\\temp\\"];

/// Without colour codes, with what varies masked, on one line and in lower case.
pub fn normalise(message: &str) -> String {
    let message = plain(head(message.trim_start(), READ_BYTES));
    let (bytes, mut out, mut at) = (message.as_bytes(), Vec::with_capacity(message.len()), 0);
    while let Some(&byte) = bytes.get(at) {
        if byte.is_ascii_whitespace() {
            out.extend(out.last().is_some_and(|last| *last != b' ').then_some(b' '));
            at += 1;
        } else if let Some((length, mask)) = varying(&message, at) {
            out.extend(mask.bytes());
            at += length;
        } else {
            let same_kind = |next: &u8| next.is_ascii_alphanumeric() && next.is_ascii_digit() == byte.is_ascii_digit();
            let length = run_of(&bytes[at..], same_kind).max(1);
            out.extend(&bytes[at..at + length]);
            at += length;
        }
    }
    String::from_utf8_lossy(out.trim_ascii()).to_lowercase()
}

/// A normalised message with every number masked, and every quoted value that is not a plain name.
pub fn skeleton(normalised: &str) -> String {
    let (mut out, mut rest) = (String::with_capacity(normalised.len()), normalised);
    while let Some(at) = rest.find(|c: char| c.is_ascii_digit() || c == '"' || c == '\'') {
        let (before, from) = rest.split_at(at);
        let is_value = |inside: &&str| inside.contains(|c: char| c.is_ascii_digit() || c == '@' || c == ' ');
        let (kept, length) = if from.starts_with(['"', '\'']) {
            let opens = !before.ends_with(char::is_alphanumeric);
            match from[1..].split_once(&from[..1]).filter(|_| opens).map(|(inside, _)| inside) {
                Some(inside) if is_value(&inside) => ("#", inside.len() + 2),
                Some(inside) => (&from[..inside.len() + 2], inside.len() + 2),
                None => (&from[..1], 1),
            }
        } else {
            ("#", run_of(from.as_bytes(), |byte| byte.is_ascii_digit() || *byte == b'.'))
        };
        out.extend([if kept == "#" { before.trim_end_matches('-') } else { before }, kept]);
        rest = &from[length..];
    }
    out + rest
}

fn varying(message: &str, at: usize) -> Option<(usize, &'static str)> {
    let (before, text) = message.as_bytes().split_at(at);
    let found = |length: Option<usize>, mask| length.map(|length| (length, mask));
    let starts_word = !before.last().is_some_and(u8::is_ascii_alphanumeric);
    match text[0] {
        b'/' | b'\\' => found(temp_path(text).filter(|_| starts_word || text[0] == b'\\'), "<tmp>"),
        b'@' => found(volatile::address(text), "@<address>"),
        first if first.is_ascii_alphanumeric() => {
            let whole_word = || {
                found(volatile::uuid(text), "<uuid>")
                    .or_else(|| found(volatile::timestamp(text).or_else(|| volatile::time_of_day(text)), "<time>"))
                    .or_else(|| found(volatile::address(text), "<address>"))
                    .or_else(|| found(token(text), "<token>"))
            };
            starts_word.then(whole_word).flatten().or_else(|| first.is_ascii_digit().then(|| number(message, at))?)
        }
        _ => None,
    }
}

fn temp_path(text: &[u8]) -> Option<usize> {
    let starts = |folder: &&str| text.get(..folder.len()).is_some_and(|it| it.eq_ignore_ascii_case(folder.as_bytes()));
    TEMP_FOLDERS.iter().any(starts).then(|| run_of(text, |byte| !b" \t\r\n'\"),:".contains(byte)))
}

/// A hash, a session id or a signed token.
fn token(text: &[u8]) -> Option<usize> {
    if text.starts_with(b"eyJ") {
        return Some(run_of(text, |byte| byte.is_ascii_alphanumeric() || b"._-".contains(byte)));
    }
    let word = &text[..run_of(text, u8::is_ascii_alphanumeric)];
    let changes = word.windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit()).count();
    let hex = word.len() >= 8 && changes >= 1 && word.iter().all(u8::is_ascii_hexdigit);
    (hex || (word.len() >= 16 && changes >= 4)).then_some(word.len())
}

fn number(message: &str, at: usize) -> Option<(usize, &'static str)> {
    let (before, text) = message.split_at(at);
    let digits = run_of(text.as_bytes(), u8::is_ascii_digit);
    let with_fraction = digits + volatile::fraction(&text.as_bytes()[digits..]);
    let unit = text[with_fraction..].trim_start_matches(' ');
    if is_any(&unit[..run_of(unit.as_bytes(), u8::is_ascii_alphanumeric)], TIME_UNITS) {
        return Some((with_fraction, "<n>"));
    }
    let word = before.trim_end_matches([' ', '=', ':', '(', ')', '"', '\'', '[', '<', '#']);
    let word = &word[word.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
    let glued = before.strip_suffix(['-', '_']).unwrap_or(before).ends_with(|c: char| c.is_ascii_alphabetic());
    let after_host =
        before.strip_suffix(':').is_some_and(|host| host.ends_with(|c: char| c.is_alphanumeric() || c == ']'));
    if after_host || word.eq_ignore_ascii_case("port") {
        let port: u32 = text[..digits].parse().ok()?;
        if (LOWEST_EPHEMERAL_PORT..=65_535).contains(&port) && !FIXED_HIGH_PORTS.contains(&port) {
            return Some((digits, "<port>"));
        }
    }
    let in_path = before.ends_with('/') && !before.ends_with("//") && !before.ends_with("HTTP/");
    let is_id = with_fraction == digits
        && (in_path
            || before.ends_with('#')
            || (glued && digits >= 4)
            || is_any(word, NAMES_A_NUMBER)
            || word.ends_with("Id")
            || word.ends_with("ID")
            || (text[digits..].starts_with(" not found") && &text[..digits] != "404"));
    is_id.then_some((digits, "<id>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_what_varies() {
        for (message, expected) in [
            ("\u{1b}[31mFailed\u{1b}[0m   at\n2026-03-01T10:20:30.123Z", "failed at <time>"),
            ("at 10:20:30,123 and 1767139200123", "at <time> and <time>"),
            ("Order 7b2133da-b1ba-41c1-a790-2caa0d8b5fb7 of user_83920", "order <uuid> of user_<id>"),
            ("<Api object at 0x7f12a8650890> Cart@1b6d3586", "<api object at <address>> cart@<address>"),
            ("session 5f2b9c0e7a1d4e3f, Bearer eyJhbGci.eyJzdWIi.c2ln", "session <token>, bearer <token>"),
            ("GET http://127.0.0.1:41234/items/17 took 1.5s", "get http://127.0.0.1:<port>/items/<id> took <n>s"),
            ("cannot open /tmp/pytest-7/a.csv: denied", "cannot open <tmp>: denied"),
            ("Key (cart_id)=(12) and orderId=9", "key (cart_id)=(<id>) and orderid=<id>"),
        ] {
            assert_eq!(normalise(message), expected);
        }
    }

    #[test]
    fn keeps_what_tells_causes_apart() {
        for message in [
            "expected status 200 but was 403",
            "http/1.1 404 not found",
            "no element #row-2 > .price",
            "connection to db.internal:5432 refused",
            "field 'address2' is required",
            "expected 12000 but got 12500",
        ] {
            assert_eq!(normalise(&message.replace("http/", "HTTP/")), message);
        }
    }

    #[test]
    fn a_skeleton_keeps_names_and_drops_values() {
        assert_eq!(skeleton("'email' can't be 'a@b.c', got -1.5"), "'email' can't be #, got #");
    }
}
