//! Printing. Text from a report reaches a terminal only through [`Line`] or [`Lines`].

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Write};

use clap::builder::styling::{AnsiColor, Style};
use faultline_app::{Error, Result};
use faultline_model::{Counts, DefectType, Timestamp};
use serde::Serialize;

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
    let written = serde_json::to_writer(&mut out, value).map_err(io::Error::from);
    quiet_on_closed_pipe(written.and_then(|()| writeln!(out)).and_then(|()| out.flush()))
}

fn quiet_on_closed_pipe(written: io::Result<()>) -> Result<()> {
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::Other(format!("cannot print: {cause}"))),
        _ => Ok(()),
    }
}

/// Writes a line to standard error, where it never mixes with `--json`.
pub fn warn(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{WARNING}warning:{WARNING:#} {}", Lines(&text.to_string()));
}

/// Untrusted text on one line, with nothing in it that a terminal would act on.
pub struct Line<'a>(pub &'a str);

impl Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.replace(char::is_control, " "))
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

/// `1 test`, `2 tests`
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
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

pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}
