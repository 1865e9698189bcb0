use faultline_model::{Flakiness, Outcome, TestId, Timestamp};

use super::Direction;

published! {
    /// The tests to repair or quarantine.
    pub struct FlakyBoard {
        /// How many runs it looks at.
        pub runs: u32,
        pub flaky_count: u32,
        pub broken_count: u32,
        pub quarantined_count: u32,
        /// Tests that failed at times, but are neither flaky nor broken.
        pub unsteady_count: u32,
        /// Time lost to retries, over all tests.
        pub retry_ms: u64,
        /// Of the flaky tests together.
        pub direction: Direction,
        /// The chosen list, worst first, and how long it is in all.
        pub tests: Vec<FlakyEntry>,
        pub total: u32,
    }

    pub struct FlakyEntry {
        pub test_id: TestId,
        /// The full name.
        pub test: String,
        pub owner: Option<String>,
        pub flakiness: Flakiness,
        /// Oldest first.
        pub history: Vec<Outcome>,
        /// Time lost to retries.
        pub retry_ms: u64,
        /// How often it failed or needed a retry in the later half of its history, against the earlier.
        pub direction: Direction,
        /// The probability that it fails in the next run.
        pub risk: Option<f64>,
        pub quarantine: Option<Quarantine>,
    }

    pub struct Quarantine {
        /// `None` for one that the project file lists.
        pub id: Option<String>,
        pub reason: String,
        pub author: String,
        pub until: Timestamp,
        pub expired: bool,
    }

    pub struct Forecast {
        /// How many runs it learnt from.
        pub runs: u32,
        /// In a run of the same tests as the latest.
        pub expected_failures: f64,
        /// Likeliest first, and how many there are in all.
        pub tests: Vec<TestRisk>,
        pub total: u32,
    }

    pub struct TestRisk {
        pub test_id: TestId,
        /// The full name.
        pub test: String,
        /// That it fails, if the next run has it.
        pub probability: f64,
        pub reason: String,
        pub in_latest_run: bool,
    }
}
