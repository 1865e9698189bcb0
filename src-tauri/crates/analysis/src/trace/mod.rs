//! Reads the stack traces of the JVM, Python, JavaScript, .NET, Go, Ruby, PHP and Rust.

mod frame;
mod owner;

use faultline_model::{AnalysisSettings, LineKind, TestResult};

pub(crate) use frame::Frame;
use frame::Style;
pub(crate) use owner::Owners;

use crate::text;

/// A longer line is data, and only its start is read.
const LINE_BYTES: usize = 2000;
/// Deep recursion says nothing new after this many frames.
const FRAMES_OF_A_SECTION: usize = 200;
const CAUSE_FOLLOWS: &[&str] = &["Caused by", "[cause]:", "Cause:", "cause:", "---> ", "----> ", "[originalError]:"];
const WRAPPER_FOLLOWS: &[&str] = &["During handling of the above", "The above exception was", "Next "];

/// Says whose code each of `trace.lines()` is.
pub fn annotate(trace: &str, result: &TestResult, settings: &AnalysisSettings) -> Vec<LineKind> {
    let lines = trace.lines().count();
    let (owners, trace, mut before) = (Owners::of(result, trace, settings), text::plain(trace), "");
    let parsed = Trace::parse(&trace, owners);
    let kind = |line| {
        frame::parse(line, std::mem::replace(&mut before, line)).map_or(LineKind::Text, |frame| {
            match owners.of_frame(&frame) {
                LineKind::Product => parsed
                    .frames
                    .iter()
                    .take(FRAMES_OF_A_SECTION)
                    .find(|own| own.frame.file == frame.file)
                    .map_or(LineKind::Product, |own| own.owner),
                other => other,
            }
        })
    };
    trace.lines().chain([""]).take(lines).map(kind).collect()
}

/// An error's own line in a trace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Thrown<'a> {
    pub error_type: &'a str,
    pub message: &'a str,
    pub line: u32,
}

/// A frame of the product or the test code.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OwnFrame<'a> {
    pub frame: Frame<'a>,
    pub owner: LineKind,
    /// No library frame lies between it and where the error was raised.
    pub raised_here: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Trace<'a> {
    /// The root cause first, and then what wrapped it.
    pub chain: Vec<Thrown<'a>>,
    /// Innermost first, the root cause's before its wrappers'.
    pub frames: Vec<OwnFrame<'a>>,
    /// The statements that the runner marked as failing.
    pub statements: Vec<&'a str>,
}

/// One error of a chain.
#[derive(Default)]
struct Section<'a> {
    thrown: Option<Thrown<'a>>,
    frames: Vec<OwnFrame<'a>>,
    python: bool,
    /// Python names the error below its frames.
    awaits_error: bool,
    in_library: bool,
}

impl<'a> Section<'a> {
    fn add_frame(&mut self, frame: Frame<'a>, owner: LineKind) {
        self.python |= frame.style == Style::Python;
        self.awaits_error = self.python;
        if owner == LineKind::Library {
            self.in_library = true;
            self.frames.last_mut().filter(|_| self.python).into_iter().for_each(|last| last.raised_here = false);
        } else if self.python || self.frames.len() < FRAMES_OF_A_SECTION {
            self.frames.push(OwnFrame { frame, owner, raised_here: self.python || !self.in_library });
        }
    }

    fn add_text(&mut self, text: &'a str, line: u32, quoted: bool) {
        let above_frames = quoted && self.frames.is_empty() && !self.in_library;
        let own_line = text.strip_prefix("E   ").unwrap_or(text);
        let source_code = self.python && own_line.starts_with(' ');
        if (self.thrown.is_none() || self.awaits_error || above_frames)
            && !source_code
            && let Some((error_type, message)) = error_line(own_line.trim())
        {
            (self.thrown, self.awaits_error) = (Some(Thrown { error_type, message, line }), false);
        }
    }
}

impl<'a> Trace<'a> {
    pub fn parse(trace: &'a str, owners: Owners<'_>) -> Self {
        Self::read(trace, owners, false)
    }

    /// For a trace somewhere inside a response, page or log. Its error is the last one named above its frames.
    pub fn parse_quoted(text: &'a str, owners: Owners<'_>) -> Self {
        Self::read(text, owners.elsewhere(), true)
    }

    /// The name of the function that raised `message` at `top`. A lambda goes by the function that holds it.
    pub fn origin(&self, top: &OwnFrame<'_>, message: &str) -> Option<String> {
        let callers = self.frames.iter().skip_while(|own| own.frame != top.frame).take(2);
        let holder = callers.filter(|own| {
            own.frame.file == top.frame.file && (top.frame.style != Style::File || own.frame == top.frame)
        });
        // Jest's source maps name a frame after the property that was read.
        let misnamed = message
            .split_once("(reading '")
            .is_some_and(|(_, rest)| rest.split('\'').next() == Some(top.frame.function));
        holder.filter(|_| !misnamed).find_map(|own| own.frame.name())
    }

    fn read(trace: &'a str, owners: Owners<'_>, quoted: bool) -> Self {
        let mut sections = std::collections::VecDeque::from([Section::default()]);
        let (mut at, mut before, mut function, mut suppressed) = (0, "", "", false);
        let mut statements = Vec::new();
        for (number, whole) in (0..).zip(trace.lines()) {
            if owners.is_plainly_library(whole) {
                sections[at].in_library = true;
                continue;
            }
            let mut line = text::head(whole, LINE_BYTES);
            let trimmed = line.trim_ascii_start();
            // Go starts a test's message with its file and line, which is no part of a trace quoted in that message.
            let frame = frame::parse(line, std::mem::replace(&mut before, line));
            if let Some(mut frame) =
                frame.filter(|it| !quoted || it.style == Style::Python || sections[at].thrown.is_some())
            {
                if frame.style == Style::Python && frame.function.is_empty() {
                    frame.function = std::mem::take(&mut function);
                }
                if !suppressed {
                    sections[at].add_frame(frame, owners.of_frame(&frame));
                }
                continue;
            }
            suppressed = (suppressed && !line.starts_with("Caused by")) || trimmed.starts_with("Suppressed:");
            if suppressed {
                continue;
            } else if let Some(cause) = CAUSE_FOLLOWS.iter().find_map(|mark| trimmed.strip_prefix(mark)) {
                sections.push_front(Section::default());
                (at, line) = (0, cause.trim_start_matches([':', ' ']));
            } else if WRAPPER_FOLLOWS.iter().any(|mark| trimmed.starts_with(mark)) {
                sections.push_back(Section::default());
                at = sections.len() - 1;
            } else if let Some(statement) = trimmed.strip_prefix("> ").or(trimmed.strip_prefix("Failure/Error:")) {
                statements.push(statement.trim());
                continue;
            } else if let Some(defined) = trimmed.trim_start_matches("async ").strip_prefix("def ") {
                function = if function.is_empty() { defined.split('(').next().unwrap_or_default() } else { function };
            }
            // .NET writes a whole chain on one line.
            for (depth, part) in line.split(" ---> ").enumerate() {
                if depth > 0 {
                    sections.push_front(Section::default());
                    at = 0;
                }
                sections[at].add_text(part, number, quoted);
            }
        }
        let mut parsed = Self { statements, ..Self::default() };
        for mut section in sections {
            if section.python {
                section.frames.reverse();
            }
            parsed.chain.extend(section.thrown);
            parsed.frames.append(&mut section.frames);
        }
        if let Some(test) = parsed.frames.iter().rfind(|own| own.owner == LineKind::Test).map(|own| own.frame) {
            let helpers = parsed
                .frames
                .iter_mut()
                .filter(|own| own.owner == LineKind::Product && owners.is_helper_beside(&own.frame, &test));
            helpers.for_each(|own| own.owner = LineKind::Test);
        }
        parsed
    }
}

/// A numbered line of source code, as Jest and Playwright print around the failing one.
pub(crate) fn is_listing(line: &str) -> bool {
    let gutter = line.trim_start_matches([' ', '>']).trim_start_matches(|c: char| c.is_ascii_digit());
    gutter.trim_start().starts_with('|')
}

/// A frame, or a listing.
pub(crate) fn is_code(line: &str) -> bool {
    is_listing(line) || frame::parse(line, "").is_some()
}

/// Splits `Type: message`. A log's prefix or a JSON key may come before it.
pub(crate) fn error_line(line: &str) -> Option<(&str, &str)> {
    let line = text::head(line, LINE_BYTES);
    if let Some(message) = text::after(line, &["panic: ", "panic serving "]) {
        return Some(("panic", message.find("runtime error").map_or(message, |at| &message[at..])));
    }
    let is_name = |c: char| c.is_alphanumeric() || "._$\\".contains(c);
    let mut ends = line.match_indices(": ").map(|(at, _)| at).chain([line.len()]);
    ends.find_map(|end| {
        // Node writes `AssertionError [ERR_ASSERTION]:`, and .NET `SocketException (111):`.
        let before = line[..end].trim_end_matches([' ', ':']);
        let before =
            before.strip_suffix([']', ')']).and_then(|it| it.rsplit_once(' ')).map_or(before, |(name, _)| name);
        let start = before.trim_end_matches(|c| is_name(c) || c == ':').len();
        let name = before[start..].trim_start_matches(':');
        let marked = ["Error", "Exception", "Failure", "Fault"].iter().any(|ending| name.ends_with(ending));
        let last = name.rsplit(['.', ':', '\\']).next()?;
        let qualified = start == 0 && last.len() < name.len() && last.starts_with(char::is_uppercase);
        let message = line.get(end + 2..).unwrap_or_default().trim();
        ((marked && (start == 0 || !message.is_empty())) || (qualified && !message.is_empty()))
            .then_some((name, message))
    })
}

/// `NullPointerException` for `java.lang.NullPointerException`.
pub(crate) fn short_type(error_type: &str) -> &str {
    let name = error_type.rsplit(['.', ':', '\\']).next().unwrap_or_default();
    // A page's text has no line breaks, so the name may be glued to a time stamp.
    let after_digits = name.rsplit(|c: char| c.is_ascii_digit()).next().filter(|_| name.starts_with(char::is_numeric));
    after_digits.map_or(name, |name| name.trim_start_matches('Z'))
}
