//! Times and durations in the spellings that runners use. A time without a zone is taken as UTC, so that a report
//! means the same on every machine.

use faultline_model::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::Offset;

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Minutes east of UTC. Where an abbreviation has several meanings, this is the one that Java gives it.
#[rustfmt::skip]
const ZONES: [(&str, i32); 30] = [
    ("EST", -300), ("EDT", -240), ("CST", -360), ("CDT", -300), ("MST", -420), ("MDT", -360), ("PST", -480),
    ("PDT", -420), ("BRT", -180), ("ART", -180), ("WEST", 60), ("BST", 60), ("CET", 60), ("CEST", 120), ("EET", 120),
    ("EEST", 180), ("SAST", 120), ("MSK", 180), ("TRT", 180), ("PKT", 300), ("IST", 330), ("ICT", 420), ("SGT", 480),
    ("HKT", 480), ("JST", 540), ("KST", 540), ("AEST", 600), ("AEDT", 660), ("NZST", 720), ("NZDT", 780),
];

/// Runners write the epoch or year 1 where they have no time.
const PLAUSIBLE: std::ops::Range<i64> = 631_152_000_000..7_258_118_400_000;

/// Seconds, milliseconds, microseconds or nanoseconds since 1970: only one of them gives a plausible year.
pub fn epoch(number: f64) -> Option<Timestamp> {
    [1e3, 1.0, 1e-3, 1e-6].into_iter().find_map(|scale| plausible((number * scale) as i64))
}

fn plausible(millis: i64) -> Option<Timestamp> {
    PLAUSIBLE.contains(&millis).then_some(Timestamp(millis))
}

/// `None` for a date such as 01/02/2026, which could be either of two days.
pub fn timestamp(text: &str) -> Option<Timestamp> {
    let text = text.trim();
    if text.is_empty() {
        return None;
    }
    if let Ok(instant) = text.parse::<jiff::Timestamp>() {
        return plausible(instant.as_millisecond());
    }
    if let Ok(number) = text.parse() {
        return epoch(number);
    }
    let (before, clock, after) = match text.find(':') {
        Some(colon) => {
            let digits = text[..colon].bytes().rev().take(2).take_while(u8::is_ascii_digit).count();
            let (before, rest) = text.split_at(colon - digits);
            let end = rest.find(|c: char| !c.is_ascii_digit() && !":.,".contains(c)).unwrap_or(rest.len());
            (before, &rest[..end], &rest[end..])
        }
        None => (text, "", ""),
    };
    let local = date(before, after)?.to_datetime(time_of_day(clock, after)?);
    plausible(Offset::from_seconds(zone_minutes(after) * 60).ok()?.to_timestamp(local).ok()?.as_millisecond())
}

fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic())
}

fn date(before: &str, after: &str) -> Option<Date> {
    let mut runs: Vec<&str> = digit_runs(before).collect();
    let is_month =
        |word: &str| MONTHS.iter().position(|month| word.get(..3).is_some_and(|w| w.eq_ignore_ascii_case(month)));
    let named_month = words(before).find_map(is_month).map(|index| index as i16 + 1);
    if named_month.is_some() && runs.len() == 1 {
        runs.extend(digit_runs(after).last());
    }
    if let [compact] = runs[..]
        && compact.len() == 8
    {
        runs = vec![&compact[..4], &compact[4..6], &compact[6..]];
    }
    let numbers: Vec<i16> = runs.iter().map(|run| run.parse().ok()).collect::<Option<_>>()?;
    let (year, month, day) = match (named_month, &numbers[..]) {
        (Some(month), &[a, b]) => (a.max(b), month, a.min(b)),
        (None, &[year, month, day]) if year > 31 => (year, month, day),
        (None, &[day, month, year]) if day > 12 || day == month || before.contains('.') => (year, month, day),
        (None, &[month, day, year]) if day > 12 || words(after).any(is_half_of_day) => (year, month, day),
        _ => return None,
    };
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
}

fn is_half_of_day(word: &str) -> bool {
    word.eq_ignore_ascii_case("am") || word.eq_ignore_ascii_case("pm")
}

fn time_of_day(clock: &str, after: &str) -> Option<Time> {
    let mut runs = digit_runs(clock);
    let mut next = || runs.next().map_or(Some(0), |run| run.parse::<i8>().ok());
    let (mut hour, minute, second) = (next()?, next()?, next()?);
    let millis: i32 = format!("{:0<3.3}", runs.next().unwrap_or_default()).parse().ok()?;
    if let Some(half) = words(after).find(|word| is_half_of_day(word)) {
        hour = hour % 12 + if half.eq_ignore_ascii_case("pm") { 12 } else { 0 };
    }
    Time::new(hour, minute, second, millis * 1_000_000).ok()
}

fn zone_minutes(after: &str) -> i32 {
    let numeric = || {
        let sign = after.find(['+', '-'])?;
        let mut runs = digit_runs(after[sign..].split(' ').next()?).map(|run| run.parse::<i16>().map(i32::from));
        let first = runs.next()?.ok()?;
        let minutes = if first >= 100 { first / 100 * 60 + first % 100 } else { first * 60 };
        let minutes = minutes + runs.next().and_then(Result::ok).unwrap_or(0);
        Some(if after[sign..].starts_with('-') { -minutes } else { minutes })
    };
    let named = || words(after).find_map(|word| ZONES.iter().find(|(name, _)| *name == word)).map(|zone| zone.1);
    numeric().or_else(named).unwrap_or(0)
}

/// A number with a decimal point or comma, and perhaps thousands separators. A lone comma is a decimal one, because
/// the writers that group thousands also print decimals.
pub fn number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| {
        let is_mark = |c| c == '.' || c == ',';
        let last_mark = text.rfind(is_mark).filter(|&at| text.matches(&text[at..=at]).count() == 1);
        let plain = text.char_indices().filter_map(|(at, c)| match c {
            _ if Some(at) == last_mark => Some('.'),
            _ if is_mark(c) || c.is_whitespace() || c == '\'' || c == '’' => None,
            _ => Some(c),
        });
        plain.collect::<String>().parse().ok()
    })
}

/// Rounds. What is negative or no number becomes 0.
pub fn millis(millis: f64) -> u32 {
    (millis + 0.5) as u32
}

/// In milliseconds, from `1.5`, `1,5`, `1.5s`, `1500 ms` or `00:00:01.5`.
pub fn seconds(text: &str) -> u32 {
    let in_seconds = match text.strip_suffix("ms") {
        Some(millis) => number(millis).map(|millis| millis / 1000.0),
        None => text.trim_end_matches('s').split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + number(part)?)),
    };
    in_seconds.map_or(0, |seconds| millis(seconds * 1000.0))
}

pub fn between(start: Option<Timestamp>, end: Option<Timestamp>) -> u32 {
    start.zip(end).map_or(0, |(start, end)| (end.0 - start.0).clamp(0, u32::MAX.into()) as u32)
}
