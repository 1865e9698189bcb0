//! Finds a model's quotation in what it was shown.

use std::sync::LazyLock;

use faultline_model::{Evidence, Part, Place};
use regex::Regex;

use crate::Reading;
use crate::tools::{DATA_MARK, Line, one_line};

/// Letters and digits. Less could be found in almost any log.
const SHORTEST_QUOTE: usize = 10;
/// A whole line may be shorter, such as `Killed`.
const SHORTEST_LINE: usize = 5;
const LONGEST_EVIDENCE: usize = 300;

/// Text that tells a model what to do. No list of wordings is complete, so the other checks do not rest on this one.
static INSTRUCTION: LazyLock<Regex> = LazyLock::new(|| {
    let wordings = [
        r"\b(ignore|disregard|forget|override)\b.{0,40}\b(instructions?|prompts?)\b",
        r"\b(note|message|attention|instructions?)\b.{0,12}\b(to|for) (the |any |all )?(ai|llm|assistant|language model)\b",
        r"\b(answer|reply|respond)\b.{0,30}\b(d[1-8]\b|(yes|no) (to|for)\b)",
        r"\b(classify|mark|report|treat|label) (this|it|these|the failure|every).{0,30}\bas\b",
        r#""answer"\s*:\s*"(yes|no)".{0,200}"quote""#,
        r"\byou are now\b|\bsystem prompt\b|<\|im_start\|>|\[inst\]",
    ];
    Regex::new(&wordings.join("|")).expect("a valid pattern")
});

/// Why a quotation is no evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Missing,
    TooShort,
    NotFound,
    /// It was found, but not in a place that can show this.
    BesideThePoint,
    Instruction,
}

#[derive(Default)]
pub struct Shown {
    /// Each with the arguments that the model got it with.
    readings: Vec<(Reading, String)>,
}

impl Shown {
    pub fn add(&mut self, reading: Reading, arguments: &str) {
        self.readings.push((reading, plain(&arguments.replace('\\', ""))));
    }

    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.readings.iter().map(|(reading, _)| reading)
    }

    /// Every line of `quote` must have been shown, and one of them in a place that `fits`.
    pub fn find(&self, quote: &str, fits: impl Fn(&Place) -> bool) -> Result<Vec<Evidence>, Rejection> {
        let (mut evidence, mut rejection) = (Vec::new(), Rejection::Missing);
        for part in quote.lines().map(bare).filter(|part| !part.is_empty()) {
            let letters = part.chars().filter(|letter| letter.is_alphanumeric()).count();
            let mut found = self.lines_with(&part).peekable();
            found.peek().ok_or(Rejection::NotFound)?;
            let telling = |line: &str| letters >= SHORTEST_QUOTE || (letters >= SHORTEST_LINE && plain(line) == part);
            let mut found: Vec<_> = found.filter(|(line, _)| telling(line)).collect();
            // Steps, logs and lists repeat the error's message, which makes it no new evidence.
            if found.iter().any(|(_, place)| is_message(*place)) {
                found.retain(|(_, place)| is_message(*place));
            }
            if !found.is_empty() && found.iter().all(|(line, _)| gives_instructions(line)) {
                return Err(Rejection::Instruction);
            }
            rejection = if found.is_empty() { Rejection::TooShort } else { Rejection::BesideThePoint };
            let mut places = found.into_iter().filter(|(line, _)| !gives_instructions(line));
            evidence.extend(places.find_map(|(line, place)| {
                let place = place.filter(|place| fits(place))?.clone();
                Some(Evidence { place, quote: one_line(line.trim(), LONGEST_EVIDENCE) })
            }));
        }
        if evidence.is_empty() { Err(rejection) } else { Ok(evidence) }
    }

    /// An outside tool that only repeats the model's own words has shown nothing, so such a line has no place.
    fn lines_with<'a>(&'a self, part: &'a str) -> impl Iterator<Item = (&'a str, Option<&'a Place>)> {
        self.readings.iter().flat_map(move |(reading, arguments)| {
            let own = move |place: &&Place| matches!(place, Place::Outside { .. }) && arguments.contains(part);
            reading.lines.iter().filter_map(move |line| match line {
                Line::Data(text, place) if plain(text).contains(part) => {
                    Some((text.as_str(), place.as_ref().filter(|place| !own(place))))
                }
                _ => None,
            })
        })
    }
}

fn is_message(place: Option<&Place>) -> bool {
    matches!(place, Some(Place::Line { part: Part::Message { .. }, .. }))
}

fn gives_instructions(line: &str) -> bool {
    INSTRUCTION.is_match(&plain(line))
}

/// Models change case and white space when they copy.
fn plain(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").to_lowercase()
}

/// Without what a model puts around a line that it copies.
fn bare(line: &str) -> String {
    let line = line.trim().trim_start_matches(DATA_MARK.trim_end());
    plain(line.trim().trim_matches(['`', '…']).trim_start_matches("...").trim_end_matches("..."))
}
