//! Masks passwords, tokens, keys, cookies and URL credentials in text that leaves the machine.
//!
//! A secret is known by the name beside it ([`pairs`]), by its own form ([`forms`]), or by the field that a test typed
//! it into ([`typing`]). Once known, it is masked wherever else it stands. Lines keep their numbers.

mod forms;
mod names;
mod pairs;
#[cfg(test)]
mod tests;
mod typing;

use std::borrow::Cow;
use std::ops::Range;

use aho_corasick::{AhoCorasick, MatchKind};
use serde_json::Value;

/// What stands in a secret's place.
pub const MASK: &str = "[masked]";
/// A shorter value would match by chance.
const SHORTEST_REPEATED: usize = 6;

type Span = Range<usize>;

/// `text` with every secret replaced by [`MASK`].
pub fn mask_secrets(text: &str) -> Cow<'_, str> {
    let spans = find(text);
    let repeats = Repeats::of(spans.iter().map(|span| &text[span.clone()]));
    replace(text, spans, &repeats)
}

/// Masks every string of a document. A string under a key such as `password` is masked whole, and a secret found in
/// one string is masked in all the others.
pub fn mask_json(document: &mut Value) {
    let mut texts = Vec::new();
    gather(document, false, &mut texts);
    let repeats = Repeats::of(texts.iter().flat_map(|(text, spans)| spans.iter().map(|span| &text[span.clone()])));
    for (text, spans) in texts {
        if let Cow::Owned(masked) = replace(text, spans, &repeats) {
            *text = masked;
        }
    }
}

/// Whether a parameter, attribute or header of this name holds a secret.
pub fn is_secret_name(name: &str) -> bool {
    names::kind_of(name).is_some_and(|kind| kind != names::Kind::Doubtful)
}

fn gather<'a>(value: &'a mut Value, secret: bool, texts: &mut Vec<(&'a mut String, Vec<Span>)>) {
    match value {
        Value::String(text) => {
            let spans = if secret { std::iter::once(0..text.len()).collect() } else { find(text) };
            texts.push((text, spans));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| gather(item, secret, texts)),
        Value::Object(fields) => {
            let named_secret = fields.get("name").and_then(Value::as_str).is_some_and(is_secret_name);
            for (key, field) in fields {
                gather(field, is_secret_name(key) || (named_secret && key == "value"), texts);
            }
        }
        _ => {}
    }
}

fn find(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut typing = typing::Typing::default();
    let mut done = 0;
    for word in words(text) {
        if word.start < done {
            continue;
        }
        let found = forms::secret_at(text, &word).or_else(|| pairs::secret_after(text, &word));
        match found {
            Some(span) => {
                done = span.end;
                spans.push(span);
            }
            None => typing.see(text, &word, &mut spans),
        }
    }
    spans
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-'
}

fn words(text: &str) -> impl Iterator<Item = Span> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = skip(text, at, |byte| !is_word_byte(byte));
        at = skip(text, start, is_word_byte);
        (start < at).then_some(start..at)
    })
}

/// The first position from `at` on whose byte fails `test`.
fn skip(text: &str, at: usize, test: impl Fn(u8) -> bool) -> usize {
    text.as_bytes()[at..].iter().position(|byte| !test(*byte)).map_or(text.len(), |length| at + length)
}

/// Up to `reach` bytes before `at`. Every look around is bounded, which keeps the scan linear.
fn before(text: &str, at: usize, reach: usize) -> &str {
    &text[text.ceil_char_boundary(at.saturating_sub(reach))..at]
}

fn after(text: &str, at: usize, reach: usize) -> &str {
    &text[at..text.floor_char_boundary(at + reach)]
}

/// No dictionary word and no plain number, so unlikely to be anything but a secret.
fn looks_made_up(value: &str) -> bool {
    let has = |test: fn(&u8) -> bool| value.as_bytes().iter().any(test);
    has(u8::is_ascii_alphabetic) && has(|byte| byte.is_ascii_digit() || b"!@#$%^&*+".contains(byte))
}

/// Finds known secrets where nothing else gives them away.
struct Repeats(Option<AhoCorasick>);

impl Repeats {
    fn of<'a>(secrets: impl Iterator<Item = &'a str>) -> Self {
        let telling = |secret: &&str| secret.len() >= SHORTEST_REPEATED && (looks_made_up(secret) || secret.len() > 15);
        let mut secrets: Vec<&str> = secrets.filter(telling).collect();
        secrets.sort_unstable();
        secrets.dedup();
        let build = || AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(&secrets).ok();
        Self(if secrets.is_empty() { None } else { build() })
    }

    fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Span> + 'a {
        let joins =
            |at: Option<usize>| at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_alphanumeric);
        let found = self.0.iter().flat_map(move |secrets| secrets.find_iter(text)).map(|found| found.range());
        found.filter(move |span| !joins(span.start.checked_sub(1)) && !joins(Some(span.end)))
    }
}

fn replace<'a>(text: &'a str, mut spans: Vec<Span>, repeats: &Repeats) -> Cow<'a, str> {
    spans.extend(repeats.find(text));
    let is_mask = |span: &Span| text[span.start..].starts_with(MASK) && span.len() <= MASK.len();
    spans.retain(|span| !span.is_empty() && !is_mask(span));
    if spans.is_empty() {
        return Cow::Borrowed(text);
    }
    spans.sort_unstable_by_key(|span| span.start);
    let mut masked = String::with_capacity(text.len());
    let mut done = 0;
    for span in spans {
        if span.start >= done {
            masked.push_str(&text[done..span.start]);
            masked.push_str(MASK);
            done = span.start;
        }
        if span.end > done {
            masked.extend(text[done..span.end].matches('\n'));
            done = span.end;
        }
    }
    masked.push_str(&text[done..]);
    Cow::Owned(masked)
}
