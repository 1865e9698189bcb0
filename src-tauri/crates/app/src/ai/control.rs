use std::sync::{Mutex, MutexGuard, PoisonError};

use faultline_agent::{CancellationToken, Entry, EntryKind};
use faultline_model::{GroupId, RunId};
use serde::Serialize;
use ts_rs::TS;

/// Lets another thread follow a model's work and cancel it.
#[derive(Default)]
pub struct AiControl {
    pub(super) cancel: CancellationToken,
    progress: Mutex<AiProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct AiProgress {
    pub run: Option<RunId>,
    /// Of the groups of that run that go to a model.
    pub groups_done: u32,
    pub groups: u32,
    pub group: Option<GroupId>,
    pub headline: String,
    /// What has been done for this group or question so far.
    pub steps: Vec<String>,
}

impl AiControl {
    pub fn cancel(&self) {
        self.cancel.cancel();
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    pub fn progress(&self) -> AiProgress {
        self.change().clone()
    }

    pub(super) fn change(&self) -> MutexGuard<'_, AiProgress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn watch(&self, entry: &Entry) {
        self.change().steps.extend(step(entry));
    }
}

/// A tool call as a person reads it: `read text (text 3, containing timeout)`.
pub(super) fn step(entry: &Entry) -> Option<String> {
    let tool = entry.tool.as_ref().filter(|_| entry.kind == EntryKind::ToolCall)?.replace("__", ": ").replace('_', " ");
    let arguments: serde_json::Map<_, _> = serde_json::from_str(&entry.text).unwrap_or_default();
    let said = |(name, value): (&String, &serde_json::Value)| {
        format!("{} {:.60}", name.replace('_', " "), value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    };
    let arguments = Vec::from_iter(arguments.iter().map(said)).join(", ");
    Some(if arguments.is_empty() { tool } else { format!("{tool} ({arguments})") })
}
