//! Gathers a report from the queries that the screens use.

use faultline_model::{TestResult, Timestamp};
use faultline_report::summary::TrendFilter;
use faultline_report::wording::plural;
use faultline_report::{EnclosureContent, Report, SCHEMA_VERSION};
use faultline_store::Store;
use rustc_hash::{FxHashMap, FxHashSet};

use super::groups::GroupReports;
use super::{ExportFormat, ExportRequest, ExportScope};
use crate::period::Period;
use crate::risk::Risks;
use crate::tests::{FlakyList, Leaderboard};
use crate::triage::{RunTriage, lead};
use crate::{Result, brief, projects, trends};

/// A test with less risk than this is not worth a reader's time.
const LEAST_RISK: f64 = 0.2;

/// How much a format lists. These keep a page under 5 MB, however large the run.
struct Limits {
    groups: usize,
    detailed_groups: usize,
    tests_a_group: usize,
    rows: u32,
}

impl Limits {
    fn of(format: ExportFormat) -> Self {
        match format {
            ExportFormat::Json => {
                Self { groups: usize::MAX, detailed_groups: 200, tests_a_group: usize::MAX, rows: 200 }
            }
            ExportFormat::Markdown => Self { groups: 15, detailed_groups: 15, tests_a_group: 5, rows: 5 },
            _ => Self { groups: 100, detailed_groups: 40, tests_a_group: 15, rows: 10 },
        }
    }
}

pub fn report(store: &Store, request: &ExportRequest) -> Result<Report> {
    let (filter, limits) = (request.filter(store)?, Limits::of(request.format));
    let is_period = matches!(request.scope, ExportScope::Period(_));
    let period = Period::load(store, request.project, &filter)?;
    let triage = narrowed(RunTriage::load(store, period.last_run()?.id)?, &period);

    // For a run, what the Flaky screen showed when it was the latest.
    let up_to_run = TrendFilter { up_to: Some(triage.run.id), ..TrendFilter::default() };
    let past = Period::load(store, request.project, if is_period { &filter } else { &up_to_run })?;
    let (leaderboard, risks) = (Leaderboard::load(store, &past)?, Risks::learn(store, &past)?);
    let board = |list| leaderboard.board(store, &risks, list, limits.rows);
    let mut risk = risks.forecast(store, false, limits.rows)?;
    risk.tests.retain(|test| test.probability >= LEAST_RISK && risk.runs > 1);

    let mut reports = GroupReports::new(store, &triage, limits.tests_a_group);
    reports.with_attachments = request.attachments && request.format != ExportFormat::Markdown;
    let in_force = leaderboard.quarantines.iter().filter(|(_, quarantine)| !quarantine.expired);
    reports.quarantined = in_force.map(|(test, _)| *test).collect();
    let mut rows = Vec::from_iter(&triage.groups);
    rows.sort_by_key(|row| std::cmp::Reverse((row.failed, row.passed_on_retry)));
    let listed = rows.iter().take(limits.groups).enumerate();
    let groups = listed
        .map(|(at, row)| if at < limits.detailed_groups { reports.detailed(row) } else { Ok(reports.outline(row)) });
    let groups = groups.collect::<Result<_>>()?;

    let mut report = Report {
        schema_version: SCHEMA_VERSION,
        project: projects::existing(store, request.project)?.name,
        is_period,
        limited_to: if is_period { limited_to(&filter) } else { Vec::new() },
        generated_at: Timestamp::now(),
        secrets_masked: !request.keep_secrets,
        bullets: Vec::new(),
        brief: brief::brief(store, &triage, &filter)?,
        trends: trends::trends(store, &period, request.step_for(&period), limits.rows)?,
        groups,
        group_count: rows.len() as u32,
        flaky: board(FlakyList::Flaky)?,
        broken: board(FlakyList::Broken)?,
        quarantined: board(FlakyList::Quarantined)?,
        risk,
        left_out: Vec::new(),
    };
    report.bullets = report.executive_summary();
    report.left_out = left_out(&report, reports.attachments_left_out);
    // Base64 can look like a token by chance, and masking that would spoil the picture.
    let pictures = Vec::from_iter(images(&mut report).map(std::mem::take));
    let mut sources = reports.sources;
    sources.extend(other_sources(store, &report, &triage)?);
    let mut report = request.masked(store, &triage.run, report, &sources)?;
    images(&mut report).zip(pictures).for_each(|(place, picture)| *place = picture);
    Ok(report)
}

/// The results behind the headlines that stand without their evidence.
fn other_sources(store: &Store, report: &Report, triage: &RunTriage) -> Result<Vec<TestResult>> {
    let (trends, ledger) = (&report.trends, &triage.ledger);
    let outlined = report.groups.iter().filter(|group| group.detail.is_none()).map(|group| group.group);
    let in_run = outlined.chain(report.brief.actions.iter().map(|action| action.group));
    let mut quoted = FxHashSet::from_iter(in_run.map(|group| (triage.run.id, group)));
    quoted.extend(trends.incidents.iter().map(|incident| (incident.last_seen.run, incident.group)));
    quoted.extend(trends.onsets.iter().map(|onset| (onset.run, onset.group)));
    let mut sources = Vec::new();
    for (run, group) in quoted {
        let members = store.members(run, group)?;
        if !members.is_empty() {
            sources.extend(store.detailed_result(run, lead(&members, ledger).position)?);
        }
    }
    Ok(sources)
}

fn images(report: &mut Report) -> impl Iterator<Item = &mut String> {
    let details = report.groups.iter_mut().filter_map(|group| group.detail.as_mut());
    details.flat_map(|detail| &mut detail.attachments).filter_map(|attachment| match &mut attachment.content {
        EnclosureContent::Image { base64, .. } => Some(base64),
        EnclosureContent::Text { .. } => None,
    })
}

/// Leaves only the period's tests in it.
fn narrowed(mut triage: RunTriage, period: &Period) -> RunTriage {
    if period.has_all_tests() {
        return triage;
    }
    triage.failures.retain(|(row, _)| period.has(row.test));
    let mut members: FxHashMap<_, Vec<_>> = FxHashMap::default();
    triage.failures.iter().for_each(|failure| members.entry(failure.0.standing.group).or_default().push(failure));
    triage.groups.retain_mut(|group| {
        let Some(own) = members.get(&group.id) else { return false };
        group.passed_on_retry = own.iter().filter(|(row, _)| row.passed_on_retry).count() as u32;
        group.failed = own.len() as u32 - group.passed_on_retry;
        group.caused_by = group.caused_by.filter(|cause| members.contains_key(cause));
        if !period.has(group.lead) {
            (group.lead, group.lead_name) = (own[0].0.test, own[0].1.full_name.clone());
        }
        true
    });
    triage
}

fn limited_to(filter: &TrendFilter) -> Vec<String> {
    let limits = [
        ("branch", &filter.branch),
        ("environment", &filter.environment),
        ("suite", &filter.suite),
        ("owner", &filter.owner),
    ];
    let said = |(what, value): &(&str, &Option<String>)| {
        value.as_ref().map(|value| if value.is_empty() { format!("no {what}") } else { format!("{what} {value}") })
    };
    limits.iter().filter_map(said).collect()
}

fn left_out(report: &Report, attachments: u32) -> Vec<String> {
    let beyond = |all: u32, listed: usize| all - listed as u32;
    let (groups, trends) = (&report.groups, &report.trends);
    let omissions = [
        ("", beyond(report.group_count, groups.len()), "smaller group"),
        ("the evidence of ", groups.iter().filter(|group| group.detail.is_none()).count() as u32, "group"),
        ("the names of ", groups.iter().map(|group| group.unlisted_tests()).sum(), "further test"),
        ("", beyond(trends.incident_count, trends.incidents.len()), "incident"),
        ("", beyond(report.flaky.total, report.flaky.tests.len()), "flaky test"),
        ("", beyond(report.broken.total, report.broken.tests.len()), "broken test"),
        ("", beyond(report.quarantined.total, report.quarantined.tests.len()), "quarantined test"),
        ("", beyond(trends.slower_count, trends.slower.len()), "slower test"),
        ("", attachments, "attachment"),
    ];
    let some = omissions.into_iter().filter(|(_, count, _)| *count > 0);
    some.map(|(lead, count, noun)| format!("{lead}{}", plural(count, noun))).collect()
}
