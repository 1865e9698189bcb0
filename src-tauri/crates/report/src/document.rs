//! Everything that one export says.

use faultline_model::{Analysis, Category, Claim, GroupId, GroupState, Outcome, Run, RunId, RunnerUp, Timestamp};

use crate::summary::{Brief, Direction, FlakyBoard, Forecast, Sighting, Trends, published};
use crate::wording::{count, date, date_time, duration, percent, plural, whole_percent};

/// Goes up only when a field is removed or changes its meaning.
pub const SCHEMA_VERSION: u32 = 1;

published! {
    /// A Faultline report on a run or a period. Shares run from 0 to 1, and times are ISO 8601 in UTC.
    #[schemars(title = "Faultline report")]
    pub struct Report {
        pub schema_version: u32,
        pub project: String,
        /// Whether it is about all the runs of `trends`, rather than the one of `brief`.
        pub is_period: bool,
        /// The branch, environment, suite and owner that it is limited to.
        pub limited_to: Vec<String>,
        pub generated_at: Timestamp,
        pub secrets_masked: bool,
        /// The executive summary.
        pub bullets: Vec<String>,
        /// Of the run, or of the period's latest.
        pub brief: Brief,
        /// Of the period, or of the runs that lead up to the run.
        pub trends: Trends,
        /// The groups of the brief's run, those that fail most tests first.
        pub groups: Vec<GroupReport>,
        pub group_count: u32,
        pub flaky: FlakyBoard,
        pub broken: FlakyBoard,
        pub quarantined: FlakyBoard,
        pub risk: Forecast,
        /// What was left out to keep the file small, in plain words.
        pub left_out: Vec<String>,
    }

    pub struct GroupReport {
        pub group: GroupId,
        pub headline: String,
        pub state: GroupState,
        pub analysis: Analysis,
        pub category: Category,
        pub failed: u32,
        pub passed_on_retry: u32,
        /// For a follow-up error, the group that it follows from.
        pub caused_by: Option<GroupId>,
        /// The first of its tests, which may be fewer than all.
        pub tests: Vec<Member>,
        /// Only for the first groups.
        pub detail: Option<GroupEvidence>,
    }

    pub struct Member {
        pub test: String,
        pub passed_on_retry: bool,
        pub quarantined: bool,
    }

    /// Of the member that speaks for the group.
    pub struct GroupEvidence {
        pub test: String,
        pub first_seen: Sighting,
        pub runs: u32,
        /// Why the automatic analysis says what it does. Empty where a person has said otherwise.
        pub explanation: Vec<Claim>,
        pub runner_up: Option<RunnerUp>,
        /// What would settle an undecided group.
        pub missing: Vec<String>,
        pub suspect_commits: Vec<String>,
        /// The message and the start of the stack trace.
        pub error: String,
        /// The last steps, up to the one that failed.
        pub steps: Vec<String>,
        /// Only on request.
        pub attachments: Vec<Enclosure>,
    }

    pub struct Enclosure {
        pub name: String,
        pub content: EnclosureContent,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum EnclosureContent {
        Text { text: String },
        Image { media_type: String, base64: String },
    }

    /// One line of a spreadsheet: a test in a run.
    pub struct ResultLine {
        pub run: RunId,
        pub started_at: Timestamp,
        pub suite: String,
        pub test: String,
        pub owner: Option<String>,
        pub outcome: Outcome,
        pub duration_ms: u32,
        pub failure: Option<(GroupId, String, Analysis)>,
    }

    /// One group, ready for an issue tracker.
    pub struct BugReport {
        pub project: String,
        pub run: Run,
        pub group: GroupReport,
    }
}

impl Report {
    /// The JSON Schema of its serde form.
    pub fn schema() -> serde_json::Value {
        schemars::schema_for!(Self).to_value()
    }

    /// `Run 12` or `3 Mar 2026 to 14 Mar 2026`
    pub fn subject(&self) -> String {
        let run = &self.brief.run;
        match self.trends.points.first().filter(|_| self.is_period).map(|first| date(first.start)) {
            Some(first) if first != date(run.started_at) => format!("{first} to {}", date(run.started_at)),
            Some(first) => first,
            None => format!("Run {}", run.id),
        }
    }

    /// What stands under the title.
    pub fn facts(&self) -> Vec<String> {
        let mut facts = match self.is_period {
            true => vec![plural(self.trends.total.runs, "run")],
            false => run_facts(&self.brief.run),
        };
        let limits = Vec::from_iter(self.limited_to.iter().filter(|limit| !facts.contains(limit)).cloned());
        facts.extend(limits);
        facts
    }

    /// Says the most important figures in sentences.
    pub fn executive_summary(&self) -> Vec<String> {
        let (brief, total) = (&self.brief, &self.trends.total);
        let mut bullets = Vec::new();
        if self.is_period {
            bullets.extend(total.pass_rate.map(|rate| {
                format!(
                    "{} of results passed over {}, with {}.",
                    percent(rate),
                    plural(total.runs, "run"),
                    plural(total.failures, "failure")
                )
            }));
            bullets.push(self.trends.direction.sentence.clone());
            bullets.push(format!("In the latest run, {}: {}", brief.run.id, brief.headline));
            if let Some(median) = total.time_to_fix_ms {
                let (fixed, open) = (plural(total.fixes, "time"), count(self.trends.open_incident_count));
                bullets.push(format!(
                    "A cause of failures was fixed {fixed}, after a median of {}. Still open: {open}.",
                    duration(median)
                ));
            }
        } else {
            bullets.push(brief.change_sentence());
            bullets.extend(brief.type_sentence());
            bullets.extend((brief.direction.direction != Direction::Unknown).then(|| brief.direction.sentence.clone()));
        }
        if let Some(first) = brief.actions.first().filter(|action| action.clears > 0) {
            bullets.push(format!("{} first (group {}): that {}.", first.title, first.group, first.gain));
        }
        bullets.extend(self.flaky_sentence());
        if brief.run.incomplete {
            bullets.push(format!("Run {} is incomplete: one of its report files could not be read.", brief.run.id));
        }
        bullets
    }

    fn flaky_sentence(&self) -> Option<String> {
        let board = &self.flaky;
        let mut parts = Vec::from_iter((board.flaky_count > 0).then(|| plural(board.flaky_count, "flaky test")));
        parts.extend(
            (board.broken_count > 0).then(|| format!("{} broken for several runs", plural(board.broken_count, "test"))),
        );
        parts
            .extend((board.quarantined_count > 0).then(|| format!("{} in quarantine", count(board.quarantined_count))));
        parts.extend((board.retry_ms >= 1000).then(|| format!("{} lost to retries", duration(board.retry_ms as f64))));
        (!parts.is_empty()).then(|| format!("Over {}: {}.", plural(board.runs, "run"), parts.join(", ")))
    }
}

impl GroupReport {
    /// `3 failed, 1 passed on retry`
    pub fn size(&self) -> String {
        let parts = [(self.failed, "failed"), (self.passed_on_retry, "passed on retry")];
        let parts = parts.iter().filter(|(tests, _)| *tests > 0).map(|(tests, how)| format!("{} {how}", count(*tests)));
        Vec::from_iter(parts).join(", ")
    }

    pub fn unlisted_tests(&self) -> u32 {
        (self.failed + self.passed_on_retry).saturating_sub(self.tests.len() as u32)
    }

    /// Who says so, and how surely.
    pub fn provenance(&self) -> String {
        use faultline_model::{DefectType, Source};
        match (self.analysis.source, self.analysis.auto_analysed) {
            _ if self.analysis.defect_type == DefectType::ToInvestigate => "Undecided".into(),
            (Source::User, true) => "A person's earlier verdict".into(),
            (Source::User, false) => "A person's verdict".into(),
            (Source::Rule, _) => Source::Rule.label().into(),
            (source, _) => format!("{}, {} confidence", source.label(), whole_percent(self.analysis.confidence)),
        }
    }
}

/// When a run ran, and on what.
pub(crate) fn run_facts(run: &Run) -> Vec<String> {
    use faultline_model::attribute::{BRANCH, BUILD, COMMIT, ENVIRONMENT};
    let known = [BRANCH, ENVIRONMENT, BUILD, COMMIT].into_iter().filter_map(|key| {
        let value = run.attributes.get(key)?;
        Some(if key == COMMIT { format!("{key} {value:.10}") } else { format!("{key} {value}") })
    });
    [date_time(run.started_at)].into_iter().chain(known).collect()
}
