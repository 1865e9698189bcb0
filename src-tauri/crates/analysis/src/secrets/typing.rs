//! Secrets that a test types into a field, as steps and call logs record it.

use super::names::names_secret_field;
use super::pairs::quoted;
use super::{Span, after, before, skip, words};

/// Without case and separators.
const VERBS: &[&str] = &[
    "fill",
    "fills",
    "filled",
    "filling",
    "fillin",
    "fillfield",
    "fillasync",
    "type",
    "types",
    "typed",
    "typing",
    "typetext",
    "enter",
    "enters",
    "entered",
    "entering",
    "input",
    "inputtext",
    "sendkeys",
    "sendkeystoelement",
    "setvalue",
    "addvalue",
    "settext",
    "presssequentially",
    "inserttext",
    "set",
];
/// Words after which a quoted text says where to type, not what.
const BEFORE_LOCATOR: &[&str] =
    &["locator", "get", "find", "element", "selector", "id", "name", "css", "xpath", "field", "into"];
const LONGEST_STEP: usize = 400;

/// Follows the words of a text, and looks closer at each line on which something is typed.
#[derive(Default)]
pub(super) struct Typing {
    done: usize,
}

impl Typing {
    pub fn see(&mut self, text: &str, word: &Span, spans: &mut Vec<Span>) {
        if word.start < self.done || !is_verb(&text[word.clone()]) || text[word.end..].starts_with(['=', ':', '"']) {
            return;
        }
        let earlier = before(text, word.start, LONGEST_STEP);
        let lead = earlier.rsplit('\n').next().unwrap_or_default();
        if lead.ends_with('<') {
            return;
        }
        let step = after(text, word.end, LONGEST_STEP).lines().next().unwrap_or_default();
        self.done = word.end + step.len();
        // A call log names the field on a line of its own, before the action.
        let field = if lead.trim() == "-" { earlier.rsplit("waiting for").next().unwrap_or_default() } else { lead };
        if mentions_secret(field) || mentions_secret(step) {
            let typed = typed_values(step, mentions_secret(field));
            spans.extend(typed.into_iter().map(|span| word.end + span.start..word.end + span.end));
        }
    }
}

fn is_verb(word: &str) -> bool {
    let letters = || word.bytes().filter(|byte| *byte != b'_').map(|byte| byte.to_ascii_lowercase());
    word.len() <= 20 && VERBS.iter().any(|verb| verb.bytes().eq(letters()))
}

fn mentions_secret(text: &str) -> bool {
    words(text).any(|word| names_secret_field(&text[word]))
}

/// What the rest of a step types: its quoted texts that are no locators, or else its argument in brackets.
fn typed_values(step: &str, field_known: bool) -> Vec<Span> {
    let mut texts: Vec<Span> = Vec::new();
    let mut at = 0;
    while let Some(found) = step[at..].find(['"', '\'']) {
        let opening = at + found;
        let is_apostrophe = step[..opening].ends_with(char::is_alphanumeric);
        let span = quoted(step, opening).filter(|_| !is_apostrophe);
        at = span.as_ref().map_or(opening, |span| span.end).saturating_add(1).min(step.len());
        texts.extend(span);
    }
    if texts.is_empty() {
        return unquoted_argument(step).filter(|_| field_known || step.contains("value=[")).into_iter().collect();
    }
    let is_locator = |span: &Span| {
        let lead = step[..span.start - 1].trim_end_matches(['(', ' ', ':', '=']);
        let word = lead.rsplit(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
        let word = word.to_ascii_lowercase();
        word.starts_with("getby") || BEFORE_LOCATOR.contains(&word.as_str())
    };
    let field = texts.iter().position(|span| !field_known && is_locator(span) && mentions_secret(&step[span.clone()]));
    let names_field = |span: &Span| !field_known && mentions_secret(&step[span.clone()]);
    let field = field.or_else(|| texts.iter().position(names_field));
    let is_value = |(at, span): &(usize, &Span)| Some(*at) != field && !is_locator(span);
    let values: Vec<Span> = texts.iter().enumerate().filter(is_value).map(|(_, span)| span.clone()).collect();
    // Where a step types into several fields, the secret is the value nearest to its field's name.
    let named_at = words(step)
        .find(|word| names_secret_field(&step[word.clone()]) && !values.iter().any(|it| it.contains(&word.start)));
    let name = named_at.filter(|_| !field_known).unwrap_or(0..0);
    let distance = |span: &Span| span.start.abs_diff(name.end).min(span.end.abs_diff(name.start));
    values.into_iter().min_by_key(distance).into_iter().collect()
}

/// Selenide's `set value(…)` and Selenium's `{id=…, value=[…]}`.
fn unquoted_argument(step: &str) -> Option<Span> {
    let opening = [" value(", " value [", "value=["].iter().find_map(|it| Some(step.find(it)? + it.len()))?;
    Some(opening..skip(step, opening, |byte| byte != b')' && byte != b']'))
}
