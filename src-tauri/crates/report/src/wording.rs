//! Numbers and times as people read them. The window's `format.ts` spells them the same way.

use faultline_model::Timestamp;

/// `12,480`
pub fn count(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let thousands = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Vec::from_iter(thousands).join(",")
}

/// `1 test`, `2 tests`
pub fn plural(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// `96.4%`
pub fn percent(share: f64) -> String {
    percent_to(share, 1)
}

/// `96%`
pub fn whole_percent(share: f64) -> String {
    percent_to(share, 0)
}

/// Only all or nothing reads as 100% or 0%.
fn percent_to(share: f64, digits: usize) -> String {
    let scale = 10_f64.powi(digits as i32);
    let steps = (share * 100.0 * scale).round();
    let steps = if share > 0.0 && share < 1.0 { steps.clamp(1.0, 100.0 * scale - 1.0) } else { steps };
    format!("{:.digits$}%", steps / scale)
}

/// A difference between two shares: `+1.5 points`
pub fn points(change: f64) -> String {
    let points = (change.abs() * 1000.0).round() / 10.0;
    if points == 0.0 {
        "no change".into()
    } else {
        format!("{}{points:.1} points", if change < 0.0 { '−' } else { '+' })
    }
}

pub fn duration(ms: f64) -> String {
    let (seconds, tenths) = ((ms / 1000.0).round() as u64, |value: f64| (value * 10.0).round() / 10.0);
    let minutes = (seconds + 30) / 60;
    let pair = |large, unit, small, small_unit| match small {
        0 => format!("{large} {unit}"),
        _ => format!("{large} {unit} {small} {small_unit}"),
    };
    match ms {
        ..1000.0 => format!("{} ms", ms.round()),
        ..60_000.0 => format!("{} s", tenths(ms / 1000.0)),
        _ if seconds < 3600 => pair(seconds / 60, "min", seconds % 60, "s"),
        _ if minutes < 2880 => pair(minutes / 60, "h", minutes % 60, "min"),
        _ => format!("{} days", tenths(minutes as f64 / 1440.0)),
    }
}

/// `3 Mar 2026`
pub fn date(time: Timestamp) -> String {
    time.instant().strftime("%-d %b %Y").to_string()
}

pub fn date_time(time: Timestamp) -> String {
    time.instant().strftime("%-d %b %Y, %H:%M UTC").to_string()
}

/// A dash where there is no value.
pub fn or_dash<T>(value: Option<T>, spell: impl FnOnce(T) -> String) -> String {
    value.map_or_else(|| "–".into(), spell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_failure_in_many_never_reads_as_all_passed() {
        assert_eq!([0.99999, 1.0, 0.00001, 0.0, 0.9625].map(percent), ["99.9%", "100.0%", "0.1%", "0.0%", "96.3%"]);
    }

    #[test]
    fn spells_counts_and_durations() {
        assert_eq!([0_u32, 999, 1000, 1_234_567].map(count), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!(
            [40.0, 1500.0, 61_000.0, 7.2e6, 2.592e8].map(duration),
            ["40 ms", "1.5 s", "1 min 1 s", "2 h", "3 days"]
        );
    }
}
