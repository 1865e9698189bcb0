//! What a tool is, and the text that it gives.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use faultline_model::{GroupId, Place, RunId, TestId};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::Mask;

/// Starts every line of data, so that nothing in a log can pass for an instruction or for the end of the data.
pub(crate) const DATA_MARK: &str = "| ";
const LONGEST_LINE: usize = 500;
/// Of one tool's answer, about 4,000 tokens.
const LONGEST_READING: usize = 12_000;

/// Read-only tools. An error is a sentence for the model, which may then try something else.
pub trait Toolbox {
    fn specs(&self) -> Vec<ToolSpec>;

    fn call(&self, name: &str, arguments: Map<String, Value>) -> Result<Reading, String>;
}

#[derive(Clone, Debug, Serialize)]
pub struct ToolSpec {
    pub name: String,
    pub description: String,
    /// The JSON Schema of its arguments.
    pub schema: Map<String, Value>,
}

/// Something in the project that can be linked to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reference {
    Run { run: RunId, name: String },
    Group { run: RunId, group: GroupId, name: String },
    Test { test: TestId, name: String },
}

#[derive(Clone, Debug)]
pub struct Image {
    pub name: String,
    pub media_type: String,
    pub bytes: Vec<u8>,
}

impl Image {
    pub(crate) fn base64(&self) -> String {
        BASE64_STANDARD.encode(&self.bytes)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Line {
    Heading(String),
    /// Only data with a place can be quoted as evidence.
    Data(String, Option<Place>),
}

/// Lines for a model to read. Each is masked and shortened as it is added, so a reading never holds a secret.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) lines: Vec<Line>,
    pub image: Option<Image>,
    /// What it is about.
    pub subjects: Vec<Reference>,
    /// What else it names.
    pub mentions: Vec<Reference>,
    mask: Mask,
    room: usize,
    left_out: usize,
}

impl Reading {
    pub fn new(mask: Mask) -> Self {
        let (subjects, mentions) = (Vec::new(), Vec::new());
        Self { lines: Vec::new(), image: None, subjects, mentions, mask, room: LONGEST_READING, left_out: 0 }
    }

    pub fn heading(&mut self, text: impl AsRef<str>) {
        if let Some(text) = self.fit(&(self.mask)(text.as_ref())) {
            self.lines.push(Line::Heading(text));
        }
    }

    /// Text that is no evidence, such as an automatic verdict.
    pub fn note(&mut self, text: impl AsRef<str>) {
        self.data(text.as_ref(), None);
    }

    pub fn fact(&mut self, text: impl AsRef<str>, place: Place) {
        self.data(text.as_ref(), Some(place));
    }

    /// For taking out secrets that no line gives away by itself.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.lines.iter_mut().map(|(Line::Heading(text) | Line::Data(text, _))| text)
    }

    /// How many more bytes fit.
    pub fn room(&self) -> usize {
        self.room
    }

    fn data(&mut self, text: &str, place: Option<Place>) {
        for line in (self.mask)(text).lines().filter(|line| !line.trim().is_empty()) {
            if let Some(line) = self.fit(line) {
                self.lines.push(Line::Data(line, place.clone()));
            }
        }
    }

    fn fit(&mut self, text: &str) -> Option<String> {
        if self.room == 0 {
            self.left_out += 1;
            return None;
        }
        let line = one_line(text, LONGEST_LINE);
        self.room = self.room.saturating_sub(line.len() + DATA_MARK.len());
        Some(line)
    }

    /// As a model gets it.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            let _ = match line {
                Line::Heading(heading) => writeln!(text, "# {heading}"),
                Line::Data(data, _) => writeln!(text, "{DATA_MARK}{data}"),
            };
        }
        match self.left_out {
            0 if text.is_empty() => "# Nothing found\n".into(),
            0 => text,
            lines => format!("{text}# {lines} more lines did not fit\n"),
        }
    }
}

/// With nothing in it that a model would read as a line break.
pub(crate) fn one_line(text: &str, longest: usize) -> String {
    let text = text.trim_end();
    let end = text.floor_char_boundary(longest);
    let line =
        text[..end].replace(|letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}'), " ");
    if end < text.len() { line + "…" } else { line }
}
