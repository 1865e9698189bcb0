//! Tokens used, and what was sent.

use faultline_app::Result;
use faultline_app::ai::{EntryKind, TranscriptRow, UsageRow};
use faultline_model::{GroupId, ProjectId};
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{Line, Lines, STRONG, time};
use crate::table;

pub fn usage(context: &Context, project: ProjectId) -> Result<Exit> {
    let usage = context.app.ai_usage(project)?;
    context.show(&usage, |out| {
        writeln!(out, "{} of {} tokens used today (UTC).", usage.used_today, usage.daily_tokens)?;
        for (heading, rows) in
            [("Day", &usage.days), ("Run", &usage.runs)].into_iter().filter(|(_, rows)| !rows.is_empty())
        {
            let row = |row: &UsageRow| {
                let name = row.run.map_or(row.name.clone(), |run| format!("{run} ({})", row.name));
                [name, row.requests.to_string(), row.input.to_string(), row.output.to_string()]
            };
            writeln!(out)?;
            table::print(out, [heading, "Requests", "Tokens in", "Tokens out"], rows.iter().map(row))?;
        }
        Ok(())
    })
}

pub fn transcripts(context: &Context, project: ProjectId, group: Option<GroupId>) -> Result<Exit> {
    let rows = context.app.transcripts(project, group)?;
    let row = |TranscriptRow { id, summary }: &TranscriptRow| {
        let about = summary
            .run
            .zip(summary.group)
            .map_or("question".into(), |(run, group)| format!("group {group}, run {run}"));
        [
            id.to_string(),
            time(summary.at),
            summary.model.clone(),
            about,
            summary.tokens.total().to_string(),
            summary.result.clone(),
        ]
    };
    context.show(&json!({ "sent": rows }), |out| match rows.as_slice() {
        [] => writeln!(out, "Nothing has been sent."),
        rows => table::print(out, ["Id", "When", "Model", "About", "Tokens", "Outcome"], rows.iter().map(row)),
    })
}

pub fn transcript(context: &Context, project: ProjectId, id: i64) -> Result<Exit> {
    let transcript = context.app.transcript(project, id)?;
    context.show(&transcript, |out| {
        let summary = &transcript.summary;
        writeln!(
            out,
            "{} at {}, {}: {}",
            Line(&summary.model),
            Line(&summary.url),
            time(summary.at),
            Line(&summary.result)
        )?;
        transcript.entries.iter().try_for_each(|entry| {
            let heading = match entry.kind {
                EntryKind::Instructions => "Sent: instructions",
                EntryKind::Tools => "Sent: tools",
                EntryKind::Prompt => "Sent",
                EntryKind::ToolResult => "Sent: the result of",
                EntryKind::Image => "Sent: an image",
                EntryKind::Reply => "Received",
                EntryKind::ToolCall => "Received: a call of",
            };
            let tool = entry.tool.as_ref().map(|tool| format!(" {}", Line(tool))).unwrap_or_default();
            writeln!(out, "\n{STRONG}{heading}{tool}{STRONG:#}\n    {}", Lines(&entry.text))
        })
    })
}
