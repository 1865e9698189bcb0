//! A group with its tests and evidence, cut to a length that a reader will read.

use base64::prelude::{BASE64_STANDARD, Engine};
use faultline_model::{
    AnalysisSettings, Attachment, Attempt, Claim, DefectType, Failure, GroupId, LineKind, Status, Step, TestId,
    TestResult,
};
use faultline_report::summary::Sighting;
use faultline_report::{Enclosure, EnclosureContent, GroupEvidence, GroupReport, Member};
use faultline_store::{FailureRow, FailureText, Store};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::triage::{GroupRow, RunTriage};
use crate::{Result, runs};

const LONGEST_LINE: usize = 400;
const MESSAGE_LINES: usize = 14;
const TRACE_LINES: usize = 12;
const MOST_STEPS: usize = 8;
const MOST_CLAIMS: usize = 6;
const QUOTES_A_CLAIM: usize = 2;
const ATTACHMENT_LINES: usize = 60;
/// Of all attachments together, before base64 makes them a third larger.
const ATTACHMENT_BYTES: u64 = 2 << 20;

pub struct GroupReports<'a> {
    store: &'a Store,
    triage: &'a RunTriage,
    members: FxHashMap<GroupId, Vec<&'a (FailureRow, FailureText)>>,
    tests_a_group: usize,
    attachment_room: u64,
    pub with_attachments: bool,
    pub quarantined: FxHashSet<TestId>,
    /// The whole results that were quoted from.
    pub sources: Vec<TestResult>,
    pub attachments_left_out: u32,
}

impl<'a> GroupReports<'a> {
    pub fn new(store: &'a Store, triage: &'a RunTriage, tests_a_group: usize) -> Self {
        let mut members: FxHashMap<_, Vec<_>> = FxHashMap::default();
        triage.failures.iter().for_each(|failure| members.entry(failure.0.standing.group).or_default().push(failure));
        Self {
            store,
            triage,
            members,
            tests_a_group,
            attachment_room: ATTACHMENT_BYTES,
            with_attachments: false,
            quarantined: FxHashSet::default(),
            sources: Vec::new(),
            attachments_left_out: 0,
        }
    }

    /// Without evidence.
    pub fn outline(&self, row: &GroupRow) -> GroupReport {
        let member = |(row, text): &&(FailureRow, FailureText)| Member {
            test: clip(&text.full_name, 1),
            passed_on_retry: row.passed_on_retry,
            quarantined: self.quarantined.contains(&row.test),
        };
        GroupReport {
            group: row.id,
            headline: row.headline.clone(),
            state: row.state,
            analysis: row.analysis.clone(),
            category: row.category,
            failed: row.failed,
            passed_on_retry: row.passed_on_retry,
            caused_by: row.caused_by,
            tests: self.members[&row.id].iter().take(self.tests_a_group).map(member).collect(),
            detail: None,
        }
    }

    pub fn detailed(&mut self, row: &GroupRow) -> Result<GroupReport> {
        let (store, run) = (self.store, &self.triage.run);
        let result = store.result(run.id, row.lead)?.unwrap_or_default();
        let finding = store.failure(run.id, row.lead)?.map(|lead| store.finding(lead.finding)).transpose()?;
        // Where a person has overruled the analysis, its reasons would argue against the verdict beside them.
        let stands = |found: DefectType| found == row.analysis.defect_type;
        let finding = finding.filter(|finding| stands(finding.defect_type)).unwrap_or_default();
        let seen = store.runs_of_group(row.id)?;
        let first = runs::existing(store, seen.first().map_or(run.id, |(first, _)| *first))?;
        let no_attempt = Attempt::default();
        let attempt = result.failed_attempt().map_or(&no_attempt, |(_, attempt)| attempt);
        let shorten = |mut claim: Claim| {
            claim.evidence.truncate(QUOTES_A_CLAIM);
            claim
        };
        let commits = finding.suspect_commits.iter();
        let detail = GroupEvidence {
            test: clip(&row.lead_name, 1),
            first_seen: Sighting { run: first.id, at: first.started_at },
            runs: seen.len() as u32,
            suspect_commits: commits.map(|commit| format!("{:.10} {}", commit.id, clip(&commit.summary, 1))).collect(),
            explanation: finding.explanation.into_iter().take(MOST_CLAIMS).map(shorten).collect(),
            runner_up: finding.runner_up,
            missing: finding.missing,
            error: attempt
                .main_failure()
                .map_or_else(|| row.headline.clone(), |(_, failure)| error_text(failure, &result)),
            steps: last_steps(&attempt.steps),
            attachments: if self.with_attachments {
                self.enclose(&attempt.attachments, &attempt.steps)?
            } else {
                Vec::new()
            },
        };
        self.sources.push(result);
        Ok(GroupReport { detail: Some(detail), ..self.outline(row) })
    }

    fn enclose(&mut self, attachments: &[Attachment], steps: &[Step]) -> Result<Vec<Enclosure>> {
        let mut enclosed = Vec::new();
        for attachment in attachments {
            match self.content(attachment)? {
                Some(content) => enclosed.push(Enclosure { name: clip(&attachment.name, 1), content }),
                None => self.attachments_left_out += 1,
            }
        }
        for step in steps {
            enclosed.extend(self.enclose(&step.attachments, &step.steps)?);
        }
        Ok(enclosed)
    }

    fn content(&mut self, attachment: &Attachment) -> Result<Option<EnclosureContent>> {
        let is_image = attachment.is_plain_image();
        let size =
            if is_image { attachment.size } else { attachment.size.min((ATTACHMENT_LINES * LONGEST_LINE) as u64) };
        let id = attachment.content.filter(|_| (is_image || attachment.is_text()) && size <= self.attachment_room);
        let Some(bytes) = id.map(|id| self.store.content(id, size as usize)).transpose()?.flatten() else {
            return Ok(None);
        };
        self.attachment_room -= size;
        Ok(Some(match is_image {
            true => EnclosureContent::Image {
                media_type: attachment.media_type.clone(),
                base64: BASE64_STANDARD.encode(bytes),
            },
            false => EnclosureContent::Text { text: clip(&String::from_utf8_lossy(&bytes), ATTACHMENT_LINES) },
        }))
    }
}

/// The message, and the trace without libraries' frames from where it stops repeating the message.
fn error_text(Failure { error_type, message, trace, .. }: &Failure, result: &TestResult) -> String {
    let kinds = faultline_analysis::trace::annotate(trace, result, &AnalysisSettings::default());
    let has_own_frames = kinds.iter().any(|kind| matches!(kind, LineKind::Product | LineKind::Test));
    let lines = trace.lines().zip(kinds).filter(|(_, kind)| !has_own_frames || *kind != LineKind::Library);
    let trace = Vec::from_iter(lines.map(|(line, _)| line)).join("\n");
    let message = message.trim();
    let frames = trace.split_once(message).filter(|(before, _)| !message.is_empty() && !before.contains('\n'));
    let frames = frames.map_or(trace.as_str(), |(_, after)| after).trim_start_matches(['\r', '\n']);
    let is_named = error_type.is_empty() || message.contains(error_type);
    let opening = if is_named { message.to_owned() } else { format!("{error_type}: {message}") };
    format!("{}\n{}", clip(&opening, MESSAGE_LINES), clip(frames, TRACE_LINES)).trim().to_owned()
}

fn last_steps(steps: &[Step]) -> Vec<String> {
    let end = steps.iter().position(|step| step.status == Status::Failed).map_or(steps.len(), |failed| failed + 1);
    steps[end.saturating_sub(MOST_STEPS)..end].iter().map(|step| clip(&step.name, 1)).collect()
}

/// Drops colour codes, and cuts long lines between words, since half a secret would no longer be recognised.
fn clip(text: &str, most_lines: usize) -> String {
    let shorten = |line: &str| {
        let line = anstream::adapter::strip_str(line).to_string();
        let head = &line[..line.floor_char_boundary(LONGEST_LINE)];
        let words = head.rsplit_once([' ', ',', '&']).map_or(head, |(words, _)| words);
        if head.len() == line.len() { line } else { format!("{words} …") }
    };
    let mut lines = text.trim_end().lines();
    let mut kept = Vec::from_iter(lines.by_ref().take(most_lines).map(shorten));
    kept.extend(lines.next().map(|_| "…".into()));
    kept.join("\n")
}
