use std::borrow::Cow;

use crate::text::volatile;

/// The fewest digits in a timestamp or, for all practical purposes, in a UUID.
const FEWEST_DIGITS: usize = 8;

/// What makes a test the same from run to run: its full name without UUIDs, timestamps and memory addresses.
///
/// Other numbers and plain dates stay, because they tell the rows of a parameterised test apart.
pub fn identity(full_name: &str) -> Cow<'_, str> {
    let bytes = full_name.as_bytes();
    if bytes.iter().filter(|byte| byte.is_ascii_digit()).count() < FEWEST_DIGITS && !bytes.contains(&b'@') {
        return Cow::Borrowed(full_name);
    }
    let (mut masked, mut copied, mut at) = (String::new(), 0, 0);
    while at < bytes.len() {
        match random_part(&bytes[at..]) {
            Some((length, mask)) => {
                masked.extend([&full_name[copied..at], mask]);
                at += length;
                copied = at;
            }
            None => at += volatile::run_of(&bytes[at..], u8::is_ascii_digit).max(1),
        }
    }
    if copied == 0 { Cow::Borrowed(full_name) } else { Cow::Owned(masked + &full_name[copied..]) }
}

fn random_part(text: &[u8]) -> Option<(usize, &'static str)> {
    let found = |length: Option<usize>, mask| length.map(|length| (length, mask));
    found(volatile::uuid(text), "<uuid>")
        .or_else(|| found(volatile::timestamp(text), "<time>"))
        .or_else(|| found(volatile::address(text), "<address>"))
}
