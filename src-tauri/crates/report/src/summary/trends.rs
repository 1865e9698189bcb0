use faultline_model::{Analysis, Counts, DefectType, GroupId, GroupState, RunId, TestId, Timestamp};

use super::TrendDirection;

published! {
    /// Which runs and tests to look at. Every condition that is set must hold.
    #[derive(Default)]
    #[serde(default)]
    #[ts(optional_fields = nullable)]
    pub struct TrendFilter {
        /// The first and the last day, as `2026-03-31`, in UTC.
        pub since: Option<String>,
        pub until: Option<String>,
        /// This run and those before it.
        pub up_to: Option<RunId>,
        /// So many days, counted back from the latest run that the other conditions leave.
        pub days: Option<u32>,
        /// So many of the latest runs.
        pub last: Option<u32>,
        /// An empty value chooses those that have none.
        pub branch: Option<String>,
        pub environment: Option<String>,
        /// A suite, or a package or folder of suites.
        pub suite: Option<String>,
        pub owner: Option<String>,
    }

    /// What one point of a trend stands for. Days are in UTC, and weeks begin on Monday.
    #[derive(Copy, Default, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum TrendStep {
        #[default]
        Run,
        Day,
        Week,
    }

    pub struct Trends {
        pub step: TrendStep,
        /// Oldest first. A day or week without runs is a point without runs.
        pub points: Vec<TrendPoint>,
        pub total: Figures,
        pub direction: TrendDirection,
        /// Where the largest incidents began.
        pub onsets: Vec<Onset>,
        /// Open ones first, and then the largest.
        pub incidents: Vec<Incident>,
        pub incident_count: u32,
        pub open_incident_count: u32,
        /// Most time added first.
        pub slower: Vec<SlowerTest>,
        pub slower_count: u32,
        /// Most failures first. Empty where no test has an owner.
        pub owners: Vec<OwnerFailures>,
    }

    pub struct TrendPoint {
        /// Of the run, the day or the week.
        pub start: Timestamp,
        /// The latest in it.
        pub run: Option<RunId>,
        /// By run only: the days since the run before, where that is unusually long.
        pub gap_days: Option<u32>,
        pub figures: Figures,
    }

    /// Over one or more runs.
    #[derive(Default)]
    pub struct Figures {
        pub runs: u32,
        pub counts: Counts,
        pub pass_rate: Option<f64>,
        /// Failed tests, and set-ups or suites that failed outside any test.
        pub failures: u32,
        pub by_type: PerType<u32>,
        pub per_run: PerType<f64>,
        /// Results that passed on a retry, or whose failure the analysis puts down to flakiness.
        pub flaky_results: u32,
        /// Of the results that were not skipped.
        pub flaky_share: Option<f64>,
        /// The mean over the runs of the time that all attempts took.
        pub duration_ms: Option<f64>,
        /// Groups whose tests passed again.
        pub fixes: u32,
        /// The median, from a group's first failing run to the run in which it passed.
        pub time_to_fix_ms: Option<f64>,
        /// Failures that have a defect type without a person having judged that very failure.
        pub decided_automatically: u32,
        pub automatic_share: Option<f64>,
    }

    #[derive(Copy, Default)]
    pub struct PerType<T> {
        pub product_bug: T,
        pub automation_issue: T,
        pub system_issue: T,
        pub follow_up_error: T,
        pub to_investigate: T,
    }

    pub struct Onset {
        /// An index into the trend's points.
        pub point: u32,
        pub run: RunId,
        pub group: GroupId,
        pub headline: String,
        pub defect_type: DefectType,
        pub tests: u32,
    }

    /// A group's life across runs.
    pub struct Incident {
        pub group: GroupId,
        /// As of the run in which it was last seen.
        pub headline: String,
        pub analysis: Analysis,
        pub state: GroupState,
        /// Even where that was before the period.
        pub first_seen: Sighting,
        pub last_seen: Sighting,
        /// Affected within the period.
        pub runs: u32,
        pub tests: u32,
        pub failures: u32,
        pub passed_on_retry: u32,
    }

    #[derive(Copy)]
    pub struct Sighting {
        pub run: RunId,
        pub at: Timestamp,
    }

    /// Median durations of a test's passes, early and late in the period.
    pub struct SlowerTest {
        pub test_id: TestId,
        pub test: String,
        pub earlier_ms: u32,
        pub later_ms: u32,
    }

    pub struct OwnerFailures {
        /// Empty for the tests that have none.
        pub owner: String,
        pub failures: u32,
        pub by_type: PerType<u32>,
        /// Tests that failed at least once.
        pub tests: u32,
    }
}

impl TrendStep {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Day => "day",
            Self::Week => "week",
        }
    }
}

impl<T: Copy> PerType<T> {
    pub fn from_fn(of: impl Fn(DefectType) -> T) -> Self {
        Self {
            product_bug: of(DefectType::ProductBug),
            automation_issue: of(DefectType::AutomationIssue),
            system_issue: of(DefectType::SystemIssue),
            follow_up_error: of(DefectType::FollowUpError),
            to_investigate: of(DefectType::ToInvestigate),
        }
    }

    pub fn get(mut self, defect_type: DefectType) -> T {
        *self.get_mut(defect_type)
    }

    pub fn get_mut(&mut self, defect_type: DefectType) -> &mut T {
        match defect_type {
            DefectType::ProductBug => &mut self.product_bug,
            DefectType::AutomationIssue => &mut self.automation_issue,
            DefectType::SystemIssue => &mut self.system_issue,
            DefectType::FollowUpError => &mut self.follow_up_error,
            DefectType::ToInvestigate => &mut self.to_investigate,
        }
    }

    pub fn listed(self) -> impl Iterator<Item = (DefectType, T)> {
        DefectType::ALL.iter().map(move |&defect_type| (defect_type, self.get(defect_type)))
    }
}

impl PerType<u32> {
    pub fn total(self) -> u32 {
        self.listed().map(|(_, count)| count).sum()
    }
}
