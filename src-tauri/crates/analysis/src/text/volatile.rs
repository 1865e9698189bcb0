//! Recognises values that differ on every run. Each function gives the length of the value that `text` starts with.

/// The length of the leading run of bytes that pass `test`.
pub fn run_of(text: &[u8], test: impl Fn(&u8) -> bool) -> usize {
    text.iter().position(|byte| !test(byte)).unwrap_or(text.len())
}

/// Matches a template in which `9` is a digit, `f` a hex digit, `a` a letter and `~` any separator.
fn fits(text: &[u8], template: &str) -> Option<usize> {
    let matches = |(byte, wanted): (&u8, u8)| match wanted {
        b'9' => byte.is_ascii_digit(),
        b'f' => byte.is_ascii_hexdigit(),
        b'a' => byte.is_ascii_alphabetic(),
        b'~' => b"-/.:_ T".contains(byte),
        other => *byte == other,
    };
    (text.len() >= template.len() && text.iter().zip(template.bytes()).all(matches)).then_some(template.len())
}

fn first_fit(text: &[u8], templates: &[&str]) -> Option<usize> {
    templates.iter().find_map(|template| fits(text, template))
}

pub fn uuid(text: &[u8]) -> Option<usize> {
    fits(text, "ffffffff~ffff~ffff~ffff~ffffffffffff")
}

/// A date with a time of day, or seconds to nanoseconds since 1970.
pub fn timestamp(text: &[u8]) -> Option<usize> {
    const WRITTEN: &[&str] = &[
        "9999~99~99~99~99~99",
        "9999~99~99~99:99",
        "99~99~9999~99:99:99",
        "99~aaa~9999~99:99:99",
        "aaa aaa 99 99:99:99",
        "aaa aaa 99 9999 99:99:99",
        "aaa, 99 aaa 9999 99:99:99",
        "aaa 99 99:99:99",
        "aaa  9 99:99:99",
        "20999999~999999",
    ];
    if !matches!(text, [b'0'..=b'9', ..] | [_, _, _, b' ' | b',', ..]) {
        return None;
    }
    first_fit(text, WRITTEN).map(|end| end + fraction_and_zone(&text[end..])).or_else(|| epoch(text))
}

fn epoch(text: &[u8]) -> Option<usize> {
    let digits = run_of(text, u8::is_ascii_digit);
    let since_1970 = matches!(digits, 10 | 13 | 16 | 19) && matches!(text, [b'1', b'4'..=b'9', ..]);
    let compact = matches!(digits, 14 | 17) && matches!(text, [b'2', b'0', _, _, b'0' | b'1', _, b'0'..=b'3', ..]);
    (since_1970 || compact).then(|| digits + fraction(&text[digits..]))
}

/// `10:20:30`, as logs write it.
pub fn time_of_day(text: &[u8]) -> Option<usize> {
    fits(text, "99:99:99").map(|end| end + fraction(&text[end..]))
}

pub fn fraction(text: &[u8]) -> usize {
    match text {
        [b'.' | b',', b'0'..=b'9', rest @ ..] => 2 + run_of(rest, u8::is_ascii_digit),
        _ => 0,
    }
}

fn fraction_and_zone(text: &[u8]) -> usize {
    let end = fraction(text);
    end + first_fit(&text[end..], &["Z", "+99:99", "-99:99", "+9999", "-9999", " +9999", " -9999"]).unwrap_or(0)
}

/// `0x7f3a9c01d2e0`, or the `@1b6d3586` that the JVM prints after a class name.
pub fn address(text: &[u8]) -> Option<usize> {
    let (prefix, lengths) = match text {
        [b'0', b'x', ..] => (2, 9..=16),
        [b'@', ..] => (1, 6..=8),
        _ => return None,
    };
    let end = prefix + run_of(&text[prefix..], u8::is_ascii_hexdigit);
    let goes_on = matches!(text[end..], [b'.', next, ..] | [next, ..] if next.is_ascii_alphabetic());
    (lengths.contains(&(end - prefix)) && !goes_on).then_some(end)
}
