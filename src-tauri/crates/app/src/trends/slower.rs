//! Tests that take longer at the end of a period than at its start.

use std::cmp::Reverse;

use faultline_model::{Outcome, TestId};
use faultline_store::Store;

use crate::Result;
use crate::period::{Period, TestNumbers};

/// So many runs at each end of the period are compared.
const RUNS_A_SIDE: usize = 7;
const FEWEST_PASSES: usize = 3;
const LEAST_FACTOR: f64 = 1.5;
const LEAST_ADDED_MS: u32 = 100;

#[derive(Default)]
struct Passes {
    durations: [u32; RUNS_A_SIDE],
    count: usize,
}

/// Each with its earlier and later median, most time added first.
pub fn slower_tests(store: &Store, period: &Period) -> Result<Vec<(TestId, u32, u32)>> {
    let runs = period.runs();
    let length = RUNS_A_SIDE.min(runs.len() / 2);
    let (mut numbers, mut passes) = (TestNumbers::default(), Vec::<[Passes; 2]>::new());
    for (side, runs) in [&runs[..length], &runs[runs.len() - length..]].into_iter().enumerate() {
        for run in runs {
            for row in period.sheet(store, run.id)?.iter().filter(|row| row.outcome == Outcome::Passed) {
                let passes = &mut numbers.slot(row.test, &mut passes)[side];
                if let Some(free) = passes.durations.get_mut(passes.count) {
                    *free = row.duration_ms;
                    passes.count += 1;
                }
            }
        }
    }
    let judge = |(test, sides): (TestId, [Passes; 2])| {
        let [(_, earlier, slowest_before), (quickest_now, later, _)] =
            sides.map(Passes::spread).map(|it| it.unwrap_or((0, 0, u32::MAX)));
        let by_much = f64::from(later) >= f64::from(earlier) * LEAST_FACTOR && later - earlier >= LEAST_ADDED_MS;
        (by_much && quickest_now > slowest_before).then_some((test, earlier, later))
    };
    let mut slower = Vec::from_iter(numbers.tests.into_iter().zip(passes).filter_map(judge));
    slower.sort_unstable_by_key(|(test, earlier, later)| (Reverse(later - earlier), *test));
    Ok(slower)
}

impl Passes {
    /// The quickest, the median and the slowest. Two spreads that overlap are noise.
    fn spread(mut self) -> Option<(u32, u32, u32)> {
        let durations = &mut self.durations[..self.count];
        durations.sort_unstable();
        (self.count >= FEWEST_PASSES).then(|| (durations[0], durations[self.count / 2], durations[self.count - 1]))
    }
}
