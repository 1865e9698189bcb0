//! Gives an error the same shape whichever format it came in: a type, a message without it, and a trace.

use faultline_model::Failure;

use super::text;

/// Any part may be empty. A missing message is taken from the trace, and a missing type from either.
pub fn failure(error_type: &str, message: &str, trace: &str) -> Failure {
    let [error_type, message, trace] = [error_type, message, trace].map(|part| {
        let mut part = part.to_owned();
        text::strip_maimed_colours(&mut part);
        text::clean(&mut part);
        part
    });
    let trace = trace.trim();
    let message = if message.trim().is_empty() { before_frames(trace) } else { message.trim() };
    let (error_type, message) = match (error_type.trim(), split_type(message)) {
        ("", Some(split)) => split,
        (given, Some((named, rest))) if given.ends_with(named) => (given, rest),
        ("", None) => (type_in(trace).unwrap_or_default(), message),
        (given, _) => (given, message),
    };
    Failure {
        error_type: error_type.to_owned(),
        message: message.to_owned(),
        trace: if trace == message { String::new() } else { trace.to_owned() },
        ..Failure::default()
    }
}

/// From one text that holds the message and perhaps the frames.
pub fn from_text(text: &str) -> Failure {
    let mut failure = failure("", "", text);
    if before_frames(&failure.trace) == failure.trace {
        failure.trace.clear();
    }
    failure
}

/// As a runner shows it on the console: indented, and with an excerpt of the source after the message.
pub fn from_console(printed: &str) -> Failure {
    from_text(&printed.lines().map(|line| line.strip_prefix("    ").unwrap_or(line)).collect::<Vec<_>>().join("\n"))
}

/// A reason or a remark, which names no type. `None` where it is blank.
pub fn remark(message: &str) -> Option<Failure> {
    text::unless_blank(message).map(|message| Failure { message, ..Failure::default() })
}

fn before_frames(trace: &str) -> &str {
    if trace.starts_with("Traceback (most recent call last)") {
        // Python puts the error last, as the first line after the frames that is not indented.
        let frames = &trace[trace.rfind("\n  File \"").unwrap_or(0)..];
        let error = frames.match_indices('\n').find(|(at, _)| !frames[at + 1..].starts_with([' ', '\n']));
        return error.map_or(trace, |(at, _)| frames[at..].trim());
    }
    let length: usize =
        trace.split_inclusive('\n').take_while(|line| !is_frame(line) && !is_source_line(line)).map(str::len).sum();
    text::first_of([trace[..length].trim_end(), trace.lines().next().unwrap_or_default()])
}

fn is_frame(line: &str) -> bool {
    let line = line.trim();
    let is_place =
        |place: &str| place.ends_with(|c: char| c == ')' || c.is_ascii_digit()) && place.contains(['(', ':']);
    line.strip_prefix("at ").or_else(|| line.strip_prefix("❯ ")).is_some_and(is_place)
        || line.contains(".rb:") && line.contains(":in ")
        || line.rsplit_once(".php:").is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

/// As in `> 18 |   expect(…)`.
fn is_source_line(line: &str) -> bool {
    line.split_once(" |").is_some_and(|(number, _)| number.trim_start_matches([' ', '>']).parse::<u32>().is_ok())
}

/// A trace opens with the type, except that pytest closes with it: `test_loans.py:37: AssertionError`.
fn type_in(trace: &str) -> Option<&str> {
    let closing = || {
        let (place, name) = trace.lines().next_back()?.rsplit_once(": ")?;
        (place.contains(".py:") && name.chars().all(char::is_alphanumeric)).then_some(name)
    };
    split_type(trace).map(|(named, _)| named).or_else(closing)
}

/// Splits `java.io.IOException: closed` and `AssertionError [ERR_ASSERTION]: no`.
fn split_type(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"._$\\".contains(c)).unwrap_or(text.len());
    let (name, rest) = text.split_at(end);
    let rest = rest.strip_prefix(" [ERR_ASSERTION]").unwrap_or(rest);
    let is_type = ["Error", "Exception", "Failure"].iter().any(|ending| name.ends_with(ending));
    let message = match rest.trim_start_matches(' ').strip_prefix(':') {
        Some(message) => message,
        None if name.contains('.') && (rest.is_empty() || rest.starts_with('\n')) => rest,
        None => return None,
    };
    (is_type && !message.starts_with(':')).then(|| (name, message.trim_start()))
}
