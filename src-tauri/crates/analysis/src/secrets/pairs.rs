//! Secrets that follow their name: in JSON, XML, forms, headers, queries, command lines and prose.

use super::names::{Kind, kind_of, names_secret_field};
use super::{MASK, Span, after, before, is_word_byte, looks_made_up, skip, words};

const QUOTES: &[&str] = &["\"", "'", "`", "\\\"", "\\\\\\\"", "\\'", "&quot;", "&#34;", "%22"];
/// Values that tell why a test failed, and hide nothing.
const NO_VALUE: &[&str] = &["null", "none", "nil", "undefined", "true", "false", "empty", "missing", "required"];
/// Words with which a message about a field goes on, as in `password: must not be blank`.
const PROSE: &[&str] = &[
    "must",
    "should",
    "is",
    "was",
    "cannot",
    "can",
    "does",
    "not",
    "no",
    "too",
    "the",
    "this",
    "a",
    "an",
    "invalid",
    "expected",
    "incorrect",
    "wrong",
    "expired",
    "failed",
    "field",
    "size",
    "str",
    "string",
    "error",
    "timeout",
    "permission",
    "access",
];
/// Commands whose `-p` takes a password.
const TAKE_PASSWORD: &[&str] = &["mysql", "mariadb", "sshpass", "login ", "mongo"];

pub(super) fn secret_after(text: &str, word: &Span) -> Option<Span> {
    let name = &text[word.clone()];
    let span = if name.starts_with('-') {
        option(text, word).or_else(|| assigned(text, word, kind_of(name)?))
    } else if name.eq_ignore_ascii_case("value") {
        value_of_named(text, word)
    } else {
        url_encoded(text, word).or_else(|| assigned(text, word, kind_at(text, word)?))
    }?;
    let value = &text[span.clone()];
    let hides_nothing = value.bytes().all(|byte| byte == b'*') || is_one_of(value, NO_VALUE);
    (!hides_nothing).then_some(span)
}

/// `API key` is one name in two words.
fn kind_at(text: &str, word: &Span) -> Option<Kind> {
    let kind = kind_of(&text[word.clone()])?;
    let wider = before(text, word.end, word.len() + 16);
    Some(if kind == Kind::Doubtful && kind_of(wider) == Some(Kind::Token) { Kind::Token } else { kind })
}

fn is_one_of(value: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(value))
}

fn spaces(text: &str, at: usize) -> usize {
    skip(text, at, |byte| byte == b' ' || byte == b'\t')
}

fn quote_at(text: &str, at: usize) -> Option<&'static str> {
    QUOTES.iter().copied().find(|quote| text[at..].starts_with(quote))
}

/// What is inside the quotes that open at `at`. A value that was cut short runs to the end of its line.
pub(super) fn quoted(text: &str, at: usize) -> Option<Span> {
    let quote = quote_at(text, at)?;
    let start = at + quote.len();
    let bytes = text.as_bytes();
    let mut end = start;
    while end < bytes.len() && bytes[end] != b'\n' && !bytes[end..].starts_with(quote.as_bytes()) {
        end += if bytes[end] == b'\\' && bytes.get(end + 1).is_some_and(u8::is_ascii_graphic) { 2 } else { 1 };
    }
    Some(start..end)
}

/// A value without quotes. Brackets and commas end it only where they do not stand in its middle.
fn bare(text: &str, start: usize) -> Span {
    let bytes = text.as_bytes();
    let ends = |at: usize| match bytes[at] {
        b'"' | b'\'' | b'<' | b'`' => true,
        b'\\' => matches!(bytes.get(at + 1), Some(b'"' | b'n' | b'r')),
        b'&' | b';' | b',' => begins_pair(text, at + 1) || !bytes.get(at + 1).is_some_and(u8::is_ascii_alphanumeric),
        b')' | b']' | b'}' | b'>' => !bytes.get(at + 1).is_some_and(u8::is_ascii_alphanumeric),
        byte => byte.is_ascii_whitespace(),
    };
    start..(start..bytes.len()).find(|at| ends(*at)).unwrap_or(bytes.len())
}

fn begins_pair(text: &str, at: usize) -> bool {
    let rest = after(text, at, 64);
    rest.trim_start_matches(|letter: char| letter.is_alphanumeric() || "_-.[]%; ".contains(letter))
        .starts_with(['=', ':'])
}

fn any_value(text: &str, at: usize) -> Span {
    quoted(text, at).unwrap_or_else(|| bare(text, at))
}

fn assigned(text: &str, name: &Span, kind: Kind) -> Option<Span> {
    let closing = quote_at(text, name.end);
    let name_end = skip(text, name.end + closing.map_or(0, str::len), |byte| byte == b']');
    let at = spaces(text, name_end);
    let rest = &text[at..];
    let span =
        if let Some(sign) = ["=>", ":=", "===", "==", "=", ":", "->"].iter().find(|sign| rest.starts_with(**sign)) {
            let tight = at == name_end && *sign == "=";
            let start = if tight { at + 1 } else { spaces(text, at + sign.len()) };
            (!rest.starts_with("::")).then(|| value(text, name, start, kind, *sign == ":" && closing.is_none()))??
        } else if let Some(quote) = closing {
            after_quoted_name(text, name, quote, at)?
        } else if rest.starts_with('>') && before(text, name.start, 1).ends_with(['<', ':']) {
            at + 1..skip(text, at + 1, |byte| byte != b'<' && byte != b'\n')
        } else {
            in_prose(text, at, kind)?
        };
    let value = &text[span.clone()];
    let random =
        value.len() >= 16 && looks_made_up(value) && value.bytes().all(|it| is_word_byte(it) || b"+=%".contains(&it));
    let in_query = before(text, name.start, 1).ends_with(['?', '&', ';']) && value.len() >= 8;
    let is_count = &text[name.clone()] == "pass" && value.bytes().all(|byte| byte.is_ascii_digit());
    // The key of a map or a database row is evidence, however random it looks.
    let plain_key = text[name.clone()].eq_ignore_ascii_case("key");
    (!is_count && (kind != Kind::Doubtful || in_query || random && !plain_key)).then_some(span)
}

/// The value at `start`. After a bare name and a colon it may be prose instead.
fn value(text: &str, name: &Span, start: usize, kind: Kind, may_be_prose: bool) -> Option<Span> {
    let wrapper = ["[", "b", "u", "Some("].iter().find(|it| text[start..].starts_with(**it));
    if let Some(span) = quoted(text, start).or_else(|| quoted(text, start + wrapper?.len())) {
        return Some(span);
    }
    let start = start + usize::from(wrapper == Some(&"[") && !text[start..].starts_with(MASK));
    let span = bare(text, start);
    let word = text[span.clone()].trim_end_matches(['.', ':']);
    let plain = word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_test_name = ["test", "should"].iter().any(|start| text[name.clone()].starts_with(start));
    let prose = is_one_of(word, PROSE)
        || plain && is_test_name
        || kind == Kind::Token && word.len() < 12 && !looks_made_up(word);
    if word.is_empty() || word.starts_with('{') || may_be_prose && prose || is_one_of(word, NO_VALUE) {
        return None;
    }
    Some(if kind == Kind::Header { header_value(text, name, span) } else { span })
}

/// All of a header's value but its scheme, which helps to tell what went wrong.
fn header_value(text: &str, name: &Span, first_word: Span) -> Span {
    let has_scheme = is_one_of(&text[first_word.clone()], &["bearer", "basic", "digest", "token", "negotiate", "ntlm"]);
    let start = if has_scheme { spaces(text, first_word.end) } else { first_word.start };
    let opener = before(text, name.start, 1).bytes().next().filter(|byte| b"\"'".contains(byte));
    if has_scheme && !text[first_word].eq_ignore_ascii_case("digest") {
        return any_value(text, start);
    }
    start..skip(text, start, |byte| !b"\r\n]}".contains(&byte) && Some(byte) != opener)
}

/// `("password", "…")`, and a multipart field's `name="password"` with its value two lines on.
fn after_quoted_name(text: &str, name: &Span, quote: &str, at: usize) -> Option<Span> {
    let lead = before(text, name.start, 16).strip_suffix(quote)?;
    if lead.ends_with('(') && text[at..].starts_with(',') {
        return quoted(text, spaces(text, at + 1));
    }
    let gap = ["\r\n\r\n", "\n\n"].iter().find(|gap| lead.ends_with("; name=") && text[at..].starts_with(**gap))?;
    Some(at + gap.len()..skip(text, at + gap.len(), |byte| byte != b'\r' && byte != b'\n'))
}

/// `with password "…"`, `the token is …`.
fn in_prose(text: &str, at: usize, kind: Kind) -> Option<Span> {
    let link = ["is ", "was ", "to ", "as ", "of "].iter().find(|link| text[at..].starts_with(**link));
    let start = at + link.map_or(0, |link| link.len());
    if !text[..at].ends_with([' ', '\t']) || kind == Kind::Doubtful {
        return None;
    }
    match quoted(text, start) {
        Some(span) => (kind == Kind::Password || looks_made_up(&text[span.clone()])).then_some(span),
        None => {
            let word = text[bare(text, start)].trim_end_matches(['.', ':']);
            let is_other = word.contains(['=', '(', '/', '[', ':']) || word.starts_with(['#', '@']);
            let shortest = if kind == Kind::Password { 6 } else { 12 };
            (word.len() >= shortest && looks_made_up(word) && !is_other).then_some(start..start + word.len())
        }
    }
}

/// `--password …`, `curl -u user:…`, `mysql -p…`.
fn option(text: &str, word: &Span) -> Option<Span> {
    let name = &text[word.clone()];
    let command = || before(text, word.start, 200).rsplit('\n').next().unwrap_or_default();
    let start = spaces(text, word.end);
    let next = || (start > word.end && !text[start..].starts_with('-')).then(|| any_value(text, start));
    if !before(text, word.start, 1).trim().is_empty() {
        return None;
    }
    match name {
        "-u" | "--user" | "--proxy-user" | "--auth" => {
            let span = next()?;
            let (user, password) = text[span.clone()].split_once(':')?;
            (!password.bytes().all(|byte| byte.is_ascii_digit()) || command().contains("curl"))
                .then_some(span.start + user.len() + 1..span.end)
        }
        "-a" if command().contains("redis-cli") => next(),
        "-b" if command().contains("curl") => next(),
        _ if name.starts_with("-p") && TAKE_PASSWORD.iter().any(|it| command().contains(it)) => {
            if command().contains("docker run") || command().contains("--port") {
                None
            } else if name == "-p" && start > word.end {
                next().filter(|_| !command().contains("mysql"))
            } else {
                Some(any_value(text, word.start + 2))
            }
        }
        _ => kind_of(name).filter(|kind| *kind != Kind::Doubtful).and_then(|_| next()),
    }
}

/// `{"name": "password", "value": "…"}` and `<input type="password" value="…">`.
fn value_of_named(text: &str, word: &Span) -> Option<Span> {
    let head = before(text, word.start, 200).rsplit(['<', '{', '}', '>']).next()?;
    let tail = after(text, word.end, 200).split(['<', '{', '}', '>']).next()?;
    let names_secret = |part: &str| {
        words(part).any(|it| {
            let name = &part[it.clone()];
            let is_whole_value = part[it.end..].starts_with(['"', '\'', '\\']) && !part[it.end + 1..].starts_with(':');
            is_whole_value && (names_secret_field(name) || kind_of(name) == Some(Kind::Header))
        })
    };
    let is_assignment = tail.trim_start_matches(['"', '\'', '\\', ' ']).starts_with([':', '=']);
    (is_assignment && (names_secret(head) || names_secret(tail))).then(|| assigned(text, word, Kind::Password))?
}

/// `password%3D…`, in a URL within a URL, and `user%5Bpassword%5D=…`.
fn url_encoded(text: &str, word: &Span) -> Option<Span> {
    let sign = ["%3D", "%3d", "%5D=", "%22%3A%22"].iter().find(|sign| text[word.end..].starts_with(**sign))?;
    kind_of(&text[word.clone()]).filter(|kind| *kind != Kind::Doubtful)?;
    let span = bare(text, word.end + sign.len());
    let end =
        ["%26", "%22"].iter().filter(|_| !sign.ends_with('=')).filter_map(|end| text[span.clone()].find(end)).min();
    Some(span.start..end.map_or(span.end, |end| span.start + end))
}
