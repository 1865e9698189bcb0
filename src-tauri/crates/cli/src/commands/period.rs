//! The options that choose runs and tests.

use clap::value_parser;
use faultline_app::summary::{TrendFilter, TrendStep};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Which runs and tests")]
pub struct PeriodArgs {
    /// From this day on, as 2026-03-31, in UTC
    #[arg(long, value_name = "DAY")]
    since: Option<String>,
    /// Up to and including this day
    #[arg(long, value_name = "DAY")]
    until: Option<String>,
    /// So many days, back from the latest run
    #[arg(long, value_name = "NUMBER", value_parser = value_parser!(u32).range(1..))]
    days: Option<u32>,
    /// So many of the latest runs
    #[arg(long, value_name = "NUMBER", value_parser = value_parser!(u32).range(1..))]
    last: Option<u32>,
    /// Only runs on this branch
    #[arg(long, value_name = "NAME")]
    branch: Option<String>,
    /// Only runs in this environment
    #[arg(long, value_name = "NAME")]
    environment: Option<String>,
    /// Only this suite, or this package or folder of suites
    #[arg(long, value_name = "NAME")]
    suite: Option<String>,
    /// Only this owner's tests
    #[arg(long, value_name = "NAME")]
    owner: Option<String>,
}

impl PeriodArgs {
    pub fn limits_time(&self) -> bool {
        self.since.is_some() || self.until.is_some() || self.days.is_some() || self.last.is_some()
    }

    pub fn filter(self) -> TrendFilter {
        let Self { since, until, days, last, branch, environment, suite, owner } = self;
        TrendFilter { since, until, up_to: None, days, last, branch, environment, suite, owner }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Step {
    Run,
    Day,
    Week,
}

impl From<Step> for TrendStep {
    fn from(step: Step) -> Self {
        match step {
            Step::Run => Self::Run,
            Step::Day => Self::Day,
            Step::Week => Self::Week,
        }
    }
}
