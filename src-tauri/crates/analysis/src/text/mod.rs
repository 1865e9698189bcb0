//! Small scanners over report text. Each takes linear time and builds nothing up front.

mod normalise;
pub mod volatile;
pub mod words;

use std::borrow::Cow;

pub use normalise::{normalise, skeleton};

/// The longest start of `text` within `bytes`.
pub fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// The longest end of `text` within `bytes`.
pub fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// On one line, and cut with an ellipsis past `bytes`.
pub fn shorten(text: &str, bytes: usize) -> String {
    let mut short = String::with_capacity(text.len().min(bytes + 3));
    for word in head(text.trim_start(), bytes * 4).split_ascii_whitespace() {
        short.extend([if short.is_empty() { "" } else { " " }, word]);
        if short.len() > bytes {
            short.truncate(short.floor_char_boundary(bytes));
            short.push('…');
            break;
        }
    }
    short
}

pub fn first_line(text: &str) -> &str {
    text.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default()
}

/// Where the lower-case ASCII `needle` first occurs, in any case.
pub fn find(text: &str, needle: &str) -> Option<usize> {
    let (text, needle) = (text.as_bytes(), needle.as_bytes());
    memchr::memchr2_iter(needle[0], needle[0].to_ascii_uppercase(), text)
        .find(|&at| text.get(at..at + needle.len()).is_some_and(|found| found.eq_ignore_ascii_case(needle)))
}

pub fn mentions(text: &str, needles: &[&str]) -> bool {
    needles.iter().any(|needle| find(text, needle).is_some())
}

/// What follows the first of `needles` that occurs.
pub fn after<'a>(text: &'a str, needles: &[&str]) -> Option<&'a str> {
    needles.iter().find_map(|needle| Some(&text[find(text, needle)? + needle.len()..]))
}

pub fn is_any(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The texts between quotation marks. An apostrophe within a word opens none.
pub fn quoted(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            let open = rest.find(['"', '\'', '`'])?;
            let (mark, in_word) = (&rest[open..=open], rest[..open].ends_with(char::is_alphanumeric));
            rest = &rest[open + 1..];
            if !in_word && let Some((inside, later)) = rest.split_once(mark) {
                rest = later;
                return Some(inside);
            }
        }
    })
}

/// Without colour codes.
pub fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains('\u{1b}') {
        return Cow::Borrowed(text);
    }
    let mut pieces = text.split('\u{1b}');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code =
            piece.strip_prefix('[').map(|code| code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
        plain.push_str(code.and_then(|end| end.strip_prefix(|c: char| c.is_ascii_alphabetic())).unwrap_or(piece));
    }
    Cow::Owned(plain)
}

/// Brings out the lines of a trace that was put inside JSON or an HTML page.
pub fn unescape(text: &str) -> Cow<'_, str> {
    const ESCAPES: &[(&str, &str)] = &[
        ("\\\\n", "\n"),
        ("\\\\\"", "\""),
        ("\\r", ""),
        ("\\n", "\n"),
        ("\\t", "\t"),
        ("\\\"", "\""),
        ("\\'", "'"),
        ("\\/", "/"),
        ("\\\\", "/"),
        ("\",\"  ", "\n  "),
        ("\", \"  ", "\n  "),
        ("\",\"at ", "\nat "),
        ("<br>", "\n"),
        ("<br/>", "\n"),
        ("<br />", "\n"),
        ("<pre>", "\n"),
        ("</pre>", "\n"),
        ("&nbsp;", " "),
        ("&quot;", "\""),
        ("&#34;", "\""),
        ("&#39;", "'"),
        ("&#x27;", "'"),
        ("&lt;", "<"),
        ("&gt;", ">"),
    ];
    if !["\\n", "<br", "<pre>", "\"    at ", "\"at "].iter().any(|mark| text.contains(mark)) {
        return Cow::Borrowed(text);
    }
    let (mut unescaped, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find(['\\', '<', '&', '"']) {
        let kept = (&rest[at..=at], &rest[at..=at]);
        let (from, to) = ESCAPES.iter().copied().find(|(from, _)| rest[at..].starts_with(from)).unwrap_or(kept);
        unescaped.extend([&rest[..at], to]);
        rest = &rest[at + from.len()..];
    }
    Cow::Owned(unescaped + rest)
}

/// "1 test", "2 tests".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Ends with a full stop, unless it ends with other punctuation.
pub fn sentence(mut text: String) -> String {
    if !text.ends_with(['.', '!', '?', '…']) {
        text.push('.');
    }
    text
}
