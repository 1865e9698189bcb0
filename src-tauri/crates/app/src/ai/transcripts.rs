//! The record of each exchange with a model, kept whether or not it succeeded.

use faultline_agent::{Endpoint, Entry, Tokens};
use faultline_analysis::mask_secrets;
use faultline_model::{GroupId, ProjectId, RunId, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::control::step;
use crate::{App, Error, Result};

const LISTED: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TranscriptKind {
    Quick,
    Investigation,
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TranscriptOutcome {
    /// The model's answers decided or confirmed a type, or it answered the question.
    Settled,
    Open,
    Failed,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct TranscriptSummary {
    pub kind: TranscriptKind,
    pub at: Timestamp,
    pub model: String,
    pub url: String,
    pub run: Option<RunId>,
    pub group: Option<GroupId>,
    /// The group's headline, or the question.
    pub subject: String,
    pub outcome: TranscriptOutcome,
    /// The outcome in a sentence.
    pub result: String,
    /// The tools that it called.
    pub steps: Vec<String>,
    pub tokens: Tokens,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TranscriptRow {
    pub id: i64,
    #[serde(flatten)]
    pub summary: TranscriptSummary,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Transcript {
    pub summary: TranscriptSummary,
    pub entries: Vec<Entry>,
}

impl Transcript {
    /// Of an exchange that has failed, until it is told otherwise.
    pub(super) fn new(
        kind: TranscriptKind,
        endpoint: &Endpoint,
        subject: &str,
        entries: Vec<Entry>,
        tokens: Tokens,
    ) -> Self {
        let summary = TranscriptSummary {
            kind,
            at: Timestamp::now(),
            model: endpoint.model.clone(),
            url: endpoint.url.clone(),
            run: None,
            group: None,
            subject: mask_secrets(subject).into_owned(),
            outcome: TranscriptOutcome::Failed,
            result: String::new(),
            steps: entries.iter().filter_map(step).collect(),
            tokens,
        };
        Self { summary, entries }
    }
}

impl App {
    /// The latest, newest first, of one group or the whole project.
    pub fn transcripts(&self, project: ProjectId, group: Option<GroupId>) -> Result<Vec<TranscriptRow>> {
        let rows = self.read(|store| Ok(store.transcripts(project, group, LISTED)?))?;
        Ok(rows.into_iter().map(|(id, summary)| TranscriptRow { id, summary }).collect())
    }

    pub fn transcript(&self, project: ProjectId, id: i64) -> Result<Transcript> {
        let (summary, entries) =
            self.read(|store| store.transcript(project, id)?.ok_or_else(|| Error::no_such("transcript", id)))?;
        Ok(Transcript { summary, entries })
    }

    pub(super) fn keep_transcript(
        &self,
        project: ProjectId,
        Transcript { summary, entries }: &Transcript,
    ) -> Result<i64> {
        self.write_derived(|store| {
            Ok(store.add_transcript(project, summary.run.zip(summary.group), summary, entries)?)
        })
    }
}
