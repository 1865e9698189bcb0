//! Printing. Text from a report reaches a terminal only through [`Line`] or [`Lines`].

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use clap::builder::styling::{AnsiColor, Style};
use faultline_app::{Error, Result};
use faultline_model::{Counts, DefectType, Timestamp};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default();

pub fn type_style(defect_type: DefectType) -> Style {
    let colour = match defect_type {
        DefectType::ProductBug => AnsiColor::Red,
        DefectType::AutomationIssue => AnsiColor::Yellow,
        DefectType::SystemIssue => AnsiColor::Blue,
        DefectType::FollowUpError => AnsiColor::Cyan,
        DefectType::ToInvestigate => AnsiColor::Magenta,
    };
    colour.on_default().bold()
}

/// Writes to standard output. A reader that has closed the pipe has had all it wanted, so that is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let stdout: Box<dyn Write> = Box::new(io::stdout().lock());
    let colour = anstream::AutoStream::choice(&io::stdout());
    let mut out = BufWriter::with_capacity(1 << 16, anstream::AutoStream::new(stdout, colour));
    quiet_on_closed_pipe(write(&mut out).and_then(|()| out.flush()))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let written = value.serialize(&mut Serializer::with_formatter(&mut out, InertJson)).map_err(io::Error::from);
    quiet_on_closed_pipe(written.and_then(|()| writeln!(out)).and_then(|()| out.flush()))
}

/// Escapes what JSON allows raw, but a terminal or a CI runner would act on.
struct InertJson;

impl Formatter for InertJson {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, mut text: &str) -> io::Result<()> {
        let active = |text: &str| {
            text.char_indices().find(|(at, found)| acts_on_terminal(*found) || text[*at..].starts_with("##"))
        };
        while let Some((at, found)) = active(text) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(found))?;
            text = &text[at + found.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// Control characters, and those that break a line or reverse its direction.
fn acts_on_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn quiet_on_closed_pipe(written: io::Result<()>) -> Result<()> {
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::Other(format!("cannot print: {cause}"))),
        written => {
            PIPE_CLOSED.store(written.is_err(), Relaxed);
            Ok(())
        }
    }
}

static PIPE_CLOSED: AtomicBool = AtomicBool::new(false);

/// For a command that would otherwise go on for ever.
pub fn reader_has_gone() -> bool {
    PIPE_CLOSED.load(Relaxed)
}

/// Writes a line of our own to standard error.
pub fn note(text: &str) {
    let _ = writeln!(anstream::stderr(), "{FAINT}{text}{FAINT:#}");
}

/// Writes a line to standard error, where it never mixes with `--json`.
pub fn warn(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{WARNING}warning:{WARNING:#} {}", Lines(&text.to_string()));
}

/// Untrusted text on one line, with nothing in it that a terminal or a CI runner would act on.
pub struct Line<'a>(pub &'a str);

impl Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.0.replace(acts_on_terminal, " ");
        // GitHub's runner obeys `::` after any indent. It and other runners obey these anywhere in a line.
        if text.trim_start().starts_with("::") {
            text = text.replacen("::", ": :", 1);
        }
        if text.contains("##") {
            for word in ["", "vso", "teamcity"] {
                text = text.replace(&format!("##{word}["), &format!("##{word} ["));
            }
        }
        f.pad(&text)
    }
}

/// As [`Line`], but keeps line breaks. Further lines are indented, so that none can pass for a line of our own.
pub struct Lines<'a>(pub &'a str);

impl Display for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.0.lines().map(|line| Line(line).to_string()).collect();
        f.write_str(&lines.join("\n    "))
    }
}

pub fn counts(counts: Counts) -> String {
    let mut parts = vec![format!("{GOOD}{} passed{GOOD:#}", counts.passed)];
    let red = if counts.failed > 0 { BAD } else { Style::new() };
    parts.push(format!("{red}{} failed{red:#}", counts.failed));
    parts.extend((counts.skipped > 0).then(|| format!("{} skipped", counts.skipped)));
    parts.extend((counts.retried_to_pass > 0).then(|| format!("{} passed on retry", counts.retried_to_pass)));
    parts.join(", ")
}

pub fn time(time: Timestamp) -> String {
    time.instant().strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// For the suite or the owner of tests that have none.
pub fn or_none(name: &str) -> String {
    if name.is_empty() { "(none)" } else { name }.to_owned()
}
