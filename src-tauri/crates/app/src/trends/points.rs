//! Adds runs up by run, day or week.

use faultline_model::{Run, Timestamp};
use faultline_report::summary::{Figures, PerType, TrendPoint, TrendStep};

use super::sweep::RunTally;
use crate::period::{DAY_MS, median};

/// A longer silence is drawn no wider than this.
const MOST_EMPTY_POINTS: usize = 30;
/// A pause is a gap when it is longer than a long weekend, and so many times the usual one.
const SHORTEST_GAP_DAYS: f64 = 4.0;
const GAP_FACTOR: f64 = 3.0;

pub fn figures(tallies: &[RunTally]) -> Figures {
    let mut of = Figures { runs: tallies.len() as u32, ..Figures::default() };
    let (mut duration_ms, mut fixes_ms) = (0, Vec::new());
    for tally in tallies {
        of.counts += tally.counts;
        of.by_type = PerType::from_fn(|kind| of.by_type.get(kind) + tally.by_type.get(kind));
        of.flaky_results += tally.flaky_results;
        of.decided_automatically += tally.decided_automatically;
        duration_ms += tally.duration_ms;
        fixes_ms.extend(&tally.fixes_ms);
    }
    let share = |part: f64, whole: u32| (whole > 0).then(|| part / f64::from(whole));
    let failures = of.by_type.total();
    Figures {
        pass_rate: of.counts.pass_rate(),
        failures,
        per_run: PerType::from_fn(|kind| share(of.by_type.get(kind).into(), of.runs).unwrap_or(0.0)),
        flaky_share: share(of.flaky_results.into(), of.counts.passed + of.counts.failed),
        duration_ms: share(duration_ms as f64, of.runs),
        fixes: fixes_ms.len() as u32,
        time_to_fix_ms: median(&mut fixes_ms),
        automatic_share: share(of.decided_automatically.into(), failures),
        ..of
    }
}

/// The points, and for each run the place of its point.
pub fn points(runs: &[Run], tallies: &[RunTally], step: TrendStep) -> (Vec<TrendPoint>, Vec<usize>) {
    let length = match step {
        TrendStep::Run => return (by_run(runs, tallies), (0..runs.len()).collect()),
        TrendStep::Day => DAY_MS,
        TrendStep::Week => 7 * DAY_MS,
    };
    const A_MONDAY: i64 = 4 * DAY_MS;
    let start_of = |run: &Run| run.started_at.0 - (run.started_at.0 - A_MONDAY).rem_euclid(length);
    let point =
        |start, run, tallies| TrendPoint { start: Timestamp(start), run, gap_days: None, figures: figures(tallies) };
    let (mut points, mut places) = (Vec::<TrendPoint>::new(), Vec::new());
    for together in runs.chunk_by(|one, other| start_of(one) == start_of(other)) {
        let start = start_of(&together[0]);
        let silence = (points.last().map_or(start, |last| last.start.0 + length)..start).step_by(length as usize);
        points.extend(silence.take(MOST_EMPTY_POINTS).map(|start| point(start, None, &[])));
        points.push(point(start, together.last().map(|run| run.id), &tallies[places.len()..][..together.len()]));
        places.resize(places.len() + together.len(), points.len() - 1);
    }
    (points, places)
}

fn by_run(runs: &[Run], tallies: &[RunTally]) -> Vec<TrendPoint> {
    let days_apart = |pair: &[Run]| (pair[1].started_at.0 - pair[0].started_at.0) as f64 / DAY_MS as f64;
    let pauses = Vec::from_iter(runs.windows(2).map(days_apart));
    let usual = median(&mut pauses.clone()).unwrap_or(0.0);
    let point = |((run, tally), pause): ((&Run, &RunTally), f64)| TrendPoint {
        start: run.started_at,
        run: Some(run.id),
        gap_days: (pause > SHORTEST_GAP_DAYS.max(usual * GAP_FACTOR)).then_some(pause.round() as u32),
        figures: figures(std::slice::from_ref(tally)),
    };
    runs.iter().zip(tallies).zip([0.0].into_iter().chain(pauses)).map(point).collect()
}
