use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD_NO_PAD, URL_SAFE_NO_PAD};
use encoding_rs::{Encoding, UTF_8};
use faultline_model::NAME_SEPARATOR;

use crate::limits;

/// The encoding that an XML declaration names, or UTF-8. A byte order mark outranks it.
pub fn encoding_of(start: &[u8]) -> &'static Encoding {
    let declared = || {
        let declaration = start.strip_prefix(b"<?xml")?.split(|byte| *byte == b'>').next()?;
        let at = memchr::memmem::find(declaration, b"encoding")?;
        Encoding::for_label(declaration[at..].split(|byte| b"\"'".contains(byte)).nth(1)?)
    };
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    declared().map_or(UTF_8, Encoding::output_encoding)
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

pub fn base64(encoded: &str) -> Option<Vec<u8>> {
    let bare: Vec<u8> = encoded.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'=').collect();
    STANDARD_NO_PAD.decode(&bare).or_else(|_| URL_SAFE_NO_PAD.decode(&bare)).ok()
}

/// The first that is not blank.
pub fn first_of<const N: usize>(texts: [&str; N]) -> &str {
    texts.into_iter().find(|text| !text.trim_start().is_empty()).unwrap_or_default()
}

pub fn unless_blank(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::to_owned)
}

/// Joins those that are not blank.
pub fn join<'a>(parts: impl IntoIterator<Item = &'a str>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.trim_start().is_empty()).collect::<Vec<_>>().join(separator)
}

pub fn suite_path<'a>(levels: impl IntoIterator<Item = &'a str>) -> String {
    join(levels, NAME_SEPARATOR)
}

pub fn push_line(text: &mut String, line: &str) {
    if !text.is_empty() && !text.ends_with('\n') && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

/// Drops colour codes and control characters, makes every line end `\n`, and keeps to the limit on length.
pub fn clean(text: &mut String) {
    let is_control = |byte: u8| (byte < b' ') & (byte != b'\n') & (byte != b'\t');
    // Not `any`: without an early exit, this compiles to vector instructions.
    if text.bytes().fold(false, |found, byte| found | is_control(byte)) {
        let mut cleaned = String::with_capacity(text.len());
        let mut rest = text.as_str();
        while let Some(at) = rest.bytes().position(is_control) {
            cleaned.push_str(&rest[..at]);
            let (control, after) = (rest.as_bytes()[at], &rest[at + 1..]);
            rest = if control == 0x1b { after_escape(after) } else { after };
            if control == b'\r' && !after.starts_with(['\n', '\r']) {
                cleaned.push('\n');
            }
        }
        *text = cleaned + rest;
    }
    shorten(text, limits::TEXT);
}

/// Drops the colour codes of writers that cannot put an escape character in XML. They leave a stand-in or nothing,
/// so codes are only known for what they are where one of them resets the colour.
pub fn strip_maimed_colours(text: &mut String) {
    const STAND_INS: [&str; 9] =
        ["&amp#27;", "&#27;", "#x1B", "\u{fffd}", "\u{241b}", "_x001B_", "\\u001b", "\\x1b", "?"];
    let code_at = |at: usize| {
        let length = text[at + 1..].bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b';').count();
        (length > 0 && text[at + 1 + length..].starts_with('m')).then_some(at..at + length + 2)
    };
    let codes: Vec<_> = memchr::memchr_iter(b'[', text.as_bytes()).filter_map(code_at).collect();
    if codes.iter().any(|code| ["[0m", "[00m", "[22m", "[39m", "[49m", "[0;39m"].contains(&&text[code.clone()])) {
        let (mut stripped, mut copied) = (String::with_capacity(text.len()), 0);
        for code in codes {
            let before = &text[copied..code.start];
            stripped
                .push_str(STAND_INS.iter().chain(&["\x1b"]).find_map(|it| before.strip_suffix(it)).unwrap_or(before));
            copied = code.end;
        }
        *text = stripped + &text[copied..];
    }
}

fn after_escape(rest: &str) -> &str {
    if let Some(sequence) = rest.strip_prefix('[') {
        let end = sequence.trim_start_matches(|c| (' '..='?').contains(&c));
        end.strip_prefix(|c| ('@'..='~').contains(&c)).unwrap_or(end)
    } else if let Some(command) = rest.strip_prefix(']') {
        command.trim_start_matches(|c| !['\x07', '\x1b', '\n'].contains(&c))
    } else {
        rest.strip_prefix('\\').or_else(|| rest.strip_prefix("(B")).unwrap_or(rest)
    }
}

/// Keeps both ends of a text that is longer than `limit`.
pub fn shorten(text: &mut String, limit: usize) {
    if text.len() > limit {
        let (start, end) = (text.floor_char_boundary(limit / 2), text.ceil_char_boundary(text.len() - limit / 2));
        *text = format!("{}\n[… {} bytes left out …]\n{}", &text[..start], end - start, &text[end..]);
    }
}
