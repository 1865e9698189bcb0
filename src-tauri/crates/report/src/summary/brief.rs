use faultline_model::{Analysis, Counts, DefectType, GroupId, GroupState, Run};

use super::{PerType, TrendFilter};
use crate::wording::{count, percent, plural};

published! {
    /// One run for a lead: what changed, which way the trend goes, and what to do first.
    pub struct Brief {
        pub run: Run,
        /// The run's own, unless a suite or an owner was chosen.
        pub counts: Counts,
        pub pass_rate: Option<f64>,
        /// Failed tests, and set-ups or suites that failed outside any test.
        pub failures: u32,
        pub by_type: PerType<u32>,
        /// The latest earlier run on the same branch and environment with mostly the same tests.
        pub previous: Option<Run>,
        /// The pass rate less the previous run's.
        pub pass_rate_change: Option<f64>,
        /// All 0 without a previous run.
        pub changes: ChangeCounts,
        pub direction: TrendDirection,
        /// The runs that lead up to this one.
        pub trend: TrendFilter,
        /// The state of the run in one sentence.
        pub headline: String,
        /// Largest gain first.
        pub actions: Vec<NextAction>,
        /// How many more there are.
        pub further_actions: u32,
    }

    /// Numbers of tests. Each failed test is newly failing, back again or still failing, whether or not it was added.
    #[derive(Copy, Default)]
    pub struct ChangeCounts {
        pub newly_failing: u32,
        /// Failing for a reason that had gone away.
        pub back_again: u32,
        pub still_failing: u32,
        pub fixed: u32,
        /// Skipped now, having run before.
        pub newly_skipped: u32,
        pub added: u32,
        pub gone: u32,
        pub slower: u32,
    }

    #[derive(Copy, Default, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Direction {
        Improving,
        Steady,
        Worsening,
        /// There are too few runs to say.
        #[default]
        Unknown,
    }

    /// The median pass rate of the later half of some runs against the earlier half.
    #[derive(Default)]
    pub struct TrendDirection {
        pub direction: Direction,
        pub earlier: Option<f64>,
        pub later: Option<f64>,
        pub sentence: String,
    }

    /// One group to deal with, and what that gains.
    pub struct NextAction {
        pub group: GroupId,
        /// What to do, such as "Fix the product bug".
        pub title: String,
        pub headline: String,
        pub state: GroupState,
        pub analysis: Analysis,
        /// The failures that it clears, with the follow-up errors that it causes.
        pub clears: u32,
        pub follow_ups: u32,
        pub passed_on_retry: u32,
        /// The run's pass rate with this and every action before it done.
        pub pass_rate_after: Option<f64>,
        /// Such as "clears 14 of 31 failures".
        pub gain: String,
    }
}

impl Direction {
    pub fn label(self) -> &'static str {
        match self {
            Self::Improving => "Improving",
            Self::Steady => "Steady",
            Self::Worsening => "Getting worse",
            Self::Unknown => "Too few runs",
        }
    }
}

impl ChangeCounts {
    /// Each with its label.
    pub fn listed(self) -> [(u32, &'static str); 7] {
        [
            (self.newly_failing, "newly failing"),
            (self.back_again, "back again"),
            (self.still_failing, "still failing"),
            (self.fixed, "fixed"),
            (self.newly_skipped, "newly skipped"),
            (self.added, "added"),
            (self.gone, "gone"),
        ]
    }

    /// `3 newly failing, 1 fixed`
    pub fn phrase(self) -> String {
        let changed = self.listed().into_iter().filter(|(tests, _)| *tests > 0);
        let parts: Vec<String> = changed.map(|(tests, label)| format!("{} {label}", count(tests))).collect();
        if parts.is_empty() { "no test changed its outcome".into() } else { parts.join(", ") }
    }
}

impl Brief {
    pub fn change_sentence(&self) -> String {
        match &self.previous {
            Some(previous) => format!("Since run {}: {}.", previous.id, self.changes.phrase()),
            None => "There is no earlier run of these tests on this branch and environment to compare with.".into(),
        }
    }

    /// `Of 31 failures, 14 are system issues, …`
    pub fn type_sentence(&self) -> Option<String> {
        let mut types = Vec::from_iter(self.by_type.listed().filter(|(_, failures)| *failures > 0));
        types.sort_by_key(|(_, failures)| std::cmp::Reverse(*failures));
        let part = |(defect_type, failures): &(DefectType, u32)| match defect_type {
            DefectType::ToInvestigate => format!("{} still to investigate", count(*failures)),
            DefectType::FollowUpError => format!("{} following from other failures", count(*failures)),
            _ => format!("{} from {}s", count(*failures), defect_type.label().to_lowercase()),
        };
        let parts = Vec::from_iter(types.iter().map(part)).join(", ");
        (self.failures > 0).then(|| format!("{}: {parts}.", plural(self.failures, "failure")))
    }
}

impl NextAction {
    /// `clears 14 of 31 failures · pass rate then 96.0%`
    pub fn outcome(&self) -> String {
        match self.pass_rate_after.filter(|_| self.clears > 0) {
            Some(rate) => format!("{} · pass rate then {}", self.gain, percent(rate)),
            None => self.gain.clone(),
        }
    }
}
