//! Which way the pass rate goes.

use faultline_report::summary::{Direction, TrendDirection};
use faultline_report::wording::percent;

use crate::period::median;

const FEWEST_RUNS: usize = 4;
/// The pass rate has moved when it differs by this much, and by this share of what was failing.
const LEAST_CHANGE: f64 = 0.002;
const LEAST_RELATIVE_CHANGE: f64 = 0.2;
/// A latest run so far below the median is mentioned, since the median would hide it.
const SLUMP: f64 = 0.1;

/// Of runs' pass rates, oldest first. Medians, so that one outage turns no trend.
pub fn direction(mut rates: Vec<f64>) -> TrendDirection {
    let latest = rates.last().copied();
    let (runs, half) = (rates.len(), rates.len() / 2);
    let (earlier, later) = (median(&mut rates[..half]), median(&mut rates[half..]));
    let Some((before, now)) = earlier.zip(later).filter(|_| runs >= FEWEST_RUNS) else {
        return TrendDirection {
            sentence: format!("It takes {FEWEST_RUNS} runs to see a trend."),
            ..TrendDirection::default()
        };
    };
    let least = LEAST_CHANGE.max((1.0 - before.min(now)) * LEAST_RELATIVE_CHANGE);
    let (direction, verb) = match now - before {
        change if change >= least => (Direction::Improving, "improving"),
        change if change <= -least => (Direction::Worsening, "getting worse"),
        _ => (Direction::Steady, "steady"),
    };
    let slump = latest.filter(|latest| now - latest >= SLUMP);
    let (now, before, later_runs) = (percent(now), percent(before), runs - half);
    let mut sentence = if now == before {
        format!("The pass rate is {verb}: a median of {now} over the last {runs} runs.")
    } else {
        format!(
            "The pass rate is {verb}: a median of {now} over the last {later_runs} runs, against {before} in the {half} before."
        )
    };
    sentence.extend(slump.map(|latest| format!(" The latest run is far below that, at {}.", percent(latest))));
    TrendDirection { direction, earlier, later, sentence }
}
