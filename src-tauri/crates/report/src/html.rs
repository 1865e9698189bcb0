//! One page with no script and nothing to fetch. The templates escape every text from a report.

use askama::Template;
use faultline_model::{Analysis, DefectType, GroupId, Outcome};

use crate::charts::{Chart, charts};
use crate::summary::Direction;
use crate::wording::{count, date, date_time, duration, percent, plural, points, whole_percent};
use crate::{EnclosureContent, Report};

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    report: &'a Report,
    charts: Vec<Chart>,
}

pub fn html(report: &Report) -> Result<String, Box<dyn std::error::Error>> {
    let charts = if report.trends.total.runs > 1 { charts(&report.trends)? } else { Vec::new() };
    Ok(Page { report, charts }.render()?)
}

/// A headline figure.
struct Tile {
    label: &'static str,
    value: String,
    note: String,
    tone: &'static str,
}

impl Page<'_> {
    const STYLE: &'static str = include_str!("../templates/report.css");

    fn tiles(&self) -> [Tile; 4] {
        let (brief, trends) = (&self.report.brief, &self.report.trends);
        let tile = |label, value, note, tone| Tile { label, value, note, tone };
        let rate = |rate: Option<f64>| crate::wording::or_dash(rate, percent);
        let direction = if self.report.is_period { trends.direction.direction } else { brief.direction.direction };
        let trend = tile("Trend", direction.label().into(), "of the pass rate".into(), tone(direction));
        let flaky = &self.report.flaky;
        let flaky = tile("Flaky tests", count(flaky.flaky_count), format!("over {}", plural(flaky.runs, "run")), "");
        if self.report.is_period {
            let seen = format!("of {} seen", count(trends.incident_count));
            let results = format!("of {}", plural(trends.total.counts.passed + trends.total.counts.failed, "result"));
            let open = tile("Open incidents", count(trends.open_incident_count), seen, "");
            return [tile("Pass rate", rate(trends.total.pass_rate), results, ""), open, flaky, trend];
        }
        let change = brief.pass_rate_change.zip(brief.previous.as_ref());
        let change = change.map(|(change, previous)| format!("{} since run\u{a0}{}", points(change), previous.id));
        let counts = format!("{} passed, {} skipped", count(brief.counts.passed), count(brief.counts.skipped));
        let failures = tile("Failures", count(brief.failures), counts, if brief.failures > 0 { "bad" } else { "good" });
        [
            tile("Pass rate", rate(brief.pass_rate), change.unwrap_or_else(|| "no run to compare with".into()), ""),
            failures,
            flaky,
            trend,
        ]
    }

    fn expected_failures(&self) -> u64 {
        self.report.risk.expected_failures.round() as u64
    }

    fn lists_group(&self, group: &GroupId) -> bool {
        self.report.groups.iter().any(|listed| listed.group == *group)
    }

    fn types_seen(&self) -> Vec<DefectType> {
        self.report.trends.total.by_type.listed().filter(|(_, failures)| *failures > 0).map(|(kind, _)| kind).collect()
    }
}

fn tone(direction: Direction) -> &'static str {
    match direction {
        Direction::Improving => "good",
        Direction::Worsening => "bad",
        Direction::Steady | Direction::Unknown => "",
    }
}

fn repeats(analysis: &Analysis, headline: &str) -> bool {
    analysis.description.contains(headline.trim_end_matches(['…', '.', ' ']))
}

fn is_web_address(link: &str) -> bool {
    link.starts_with("https://") || link.starts_with("http://")
}

fn outcome_class(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Passed => "p",
        Outcome::PassedOnRetry => "r",
        Outcome::Failed => "f",
        Outcome::Skipped => "s",
    }
}

fn history_in_words(history: &[Outcome]) -> String {
    let of = |wanted| history.iter().filter(|outcome| **outcome == wanted).count();
    format!(
        "Of {} runs, {} failed and {} passed on retry",
        history.len(),
        of(Outcome::Failed),
        of(Outcome::PassedOnRetry)
    )
}

/// A test's own name, and its suite.
fn split_name(full_name: &str) -> (&str, &str) {
    full_name.rsplit_once(faultline_model::NAME_SEPARATOR).map_or((full_name, ""), |(suite, own)| (own, suite))
}

fn milliseconds(ms: impl Into<u64>) -> String {
    duration(ms.into() as f64)
}
