//! The hosts, locators and records that a failure names.

use super::comparison::is_unset;
use crate::text::{self, after, find, has_digit, head, is_any, quoted, volatile, words};

const BEFORE_HOST: &[&str] = &[
    "enotfound ",
    "eai_again ",
    "unknownhostexception: ",
    "lookup ",
    "resolve host: ",
    "resolve '",
    "host name \"",
    "server at \"",
    "server on '",
    "host is known. (",
    "not known (",
];
const BEFORE_LOCATOR: &[&str] = &[
    "\"selector\":\"",
    "locator:",
    "waiting for selector ",
    "mode violation: ",
    "find element: ",
    "locate element: ",
    "located by ",
    "element with locator ",
    "element not found {",
    "find content: ",
    "contained element ",
    "contained text ",
    "element (",
    "an element by: ",
    "an element with the text: ",
    "unable to find css ",
    "for selector: ",
];

fn is_host_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || ".-_".contains(c)
}

/// Every `host` or `host:port` in `line`, normalised.
pub fn hosts(line: &str) -> Vec<String> {
    fn leading(text: &str) -> &str {
        text[..text.find(|c| !is_host_char(c)).unwrap_or(text.len())].trim_end_matches('.')
    }
    let line = head(line, 1000);
    let mut hosts: Vec<String> = after(line, BEFORE_HOST).map(leading).map(str::to_owned).into_iter().collect();
    if let Some(rest) = after(line, &["host='"]) {
        let port = after(rest, &["port="]).map(leading).unwrap_or_default();
        hosts.push(format!("{}:{port}", leading(rest)));
    }
    for (at, _) in line.match_indices(':') {
        let (before, port) = (&line[..at], leading(&line[at + 1..]));
        let start = before.trim_end_matches(is_host_char).len();
        // The JVM writes `name/address:port`.
        let named = before[..start].strip_suffix('/').map(|it| &it[it.trim_end_matches(is_host_char).len()..]);
        let host = named.filter(|name| !name.is_empty()).unwrap_or(&before[start..]);
        let is_file = host
            .rsplit_once('.')
            .is_some_and(|(_, end)| is_any(end, &["c", "js", "ts", "go", "py", "rb", "java", "rs"]));
        if port.len() >= 2
            && port.parse::<u16>().is_ok()
            && !is_file
            && (host.contains('.') || host.starts_with(char::is_alphabetic))
        {
            hosts.push(format!("{host}:{port}"));
        } else if let Some(rest) = line[at..].strip_prefix("://") {
            let host = leading(rest);
            hosts.extend((!rest[host.len()..].starts_with([':', '@'])).then(|| host.to_owned()));
        }
    }
    hosts.retain(|host| !host.is_empty());
    hosts.iter().map(|host| text::normalise(host.trim_end_matches(':')).replace("127.0.0.1", "localhost")).collect()
}

/// The locator that a message is about.
pub fn locator(message: &str) -> Option<String> {
    let in_line = |line: &str| {
        let waited =
            after(line, &["waiting for "]).filter(|rest| rest.starts_with("locator(") || rest.starts_with("get"));
        let robot = line.strip_prefix("Element '").and_then(|rest| rest.split("' ").next());
        let rest = after(line, BEFORE_LOCATOR).or(waited).or(robot)?.trim();
        let ends = [
            "\"}",
            " resolved to",
            ", but never",
            " but never",
            " but did not",
            " (tried",
            " not found",
            " to be visible",
            " failed",
            ") still",
            "; For doc",
        ];
        let locator = &rest[..ends.iter().filter_map(|end| find(rest, end)).min().unwrap_or(rest.len())];
        Some(text::shorten(locator.trim_matches(['`', '\'', '}']), 200).replace("\\\"", "\""))
    };
    message.lines().take(30).find_map(|line| in_line(head(line, 600))).filter(|locator| !locator.is_empty())
}

/// The words that a locator looks for, without those of its syntax.
pub fn locator_words(locator: &str) -> Vec<String> {
    const SYNTAX: &str = "locator role name text label placeholder selector css xpath data testid class div span \
        contains button link input textbox heading row cell exact first nth btn field box form main page";
    let (syntax, mut sought) = (words::telling(SYNTAX), lower_words(locator));
    sought.retain(|word| !syntax.contains(word) && !is_any(word, &["get", "test", "the", "and", "for", "true"]));
    sought
}

/// Unlike [`words::telling`], this keeps small words such as the "out" of "Sign out".
pub fn lower_words(text: &str) -> Vec<String> {
    let stem = |word: &str| words::telling(word).pop().unwrap_or_else(|| word.to_lowercase());
    words::split(text).filter(|word| word.len() >= 3).map(stem).collect()
}

/// The values in `text` that look like the fixed name of a record: `SPRING20`, `'alice'`, `qa@example.test`.
pub fn records(text: &str) -> Vec<String> {
    let text = head(text, 400);
    let tokens =
        text.split(|c: char| !c.is_alphanumeric() && !"-_@.".contains(c)).map(|token| token.trim_matches(['.', '-']));
    let coded = tokens.filter(|token| {
        let shouted = token.len() >= 4
            && !token.contains(char::is_lowercase)
            && !is_any(token, &["http", "post", "error", "patch", "delete"]);
        let status = token.len() == 3 && super::http::status_value(token).is_some();
        (has_digit(token) || token.contains('@') || (shouted && !token.contains('_'))) && !status
    });
    let mut records: Vec<String> = coded.chain(quoted(text).filter(|it| it.len() < 60)).map(str::to_owned).collect();
    records.retain(|record| {
        let generated = volatile::uuid(record.as_bytes()).is_some() || text::normalise(record).contains("<t");
        !record.is_empty() && !generated && !is_unset(record)
    });
    records
}

/// Whether `text` shows a variable that was never given a value where an id belongs.
pub fn shows_unset(text: &str) -> bool {
    head(text, 400).split(|c: char| !c.is_alphanumeric()).any(|word| is_unset(word) && word != "none")
}
