//! One test's result: an excerpt of it all, and any of its texts in full.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use faultline_agent::{Image, Reading, Reference};
use faultline_model::{Part, Place, RunId, TestId, TestResult};
use faultline_store::Store;
use regex::Regex;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Deserialize;

use super::texts::{self, Text};
use super::{ProjectTools, Tool, words};
use crate::{Error, Result};

const ERROR_LINES: usize = 14;
const TRACE_END_LINES: usize = 8;
const STEP_LINES: usize = 3;
const LAST_STEPS: usize = 12;
const LAST_OUTPUTS: usize = 6;
const OUTPUT_LINES: usize = 8;
const PAGE_LINES: usize = 100;
/// Where a line is too long for one row, the following rows carry it on.
const ROW_BYTES: usize = 480;
/// Both providers take this size.
const LARGEST_IMAGE: u64 = 3_500_000;

static TROUBLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)error|warn|fail|fatal|exception|refused|denied|timed? ?out|unable|cannot|\b[45]\d\d\b")
        .expect("a valid pattern")
});

/// One test's result in one run: attributes, links, error, stack trace, steps, and excerpts of its logs and attachments.
#[derive(Default, Deserialize, JsonSchema)]
pub struct TestResultTool {
    /// The test's number.
    test: Option<TestId>,
    /// The run's number. By default the one in hand.
    run: Option<RunId>,
    /// From 1. By default the last that failed.
    attempt: Option<u32>,
}

/// Reads one text of a test's result in full: a log, trace, step or attachment, screenshots included.
#[derive(Deserialize, JsonSchema)]
pub struct ReadText {
    /// The text's number, as test_result gives it.
    text: usize,
    /// The test's number.
    test: Option<TestId>,
    /// The run's number. By default the one in hand.
    run: Option<RunId>,
    /// From 1.
    from_line: Option<usize>,
    /// Gives only the lines that hold these characters.
    containing: Option<String>,
}

struct Opened<'a> {
    tools: &'a ProjectTools,
    run: RunId,
    test: TestId,
    result: TestResult,
    texts: Vec<Text>,
}

impl<'a> Opened<'a> {
    fn new(
        tools: &'a ProjectTools,
        store: &Store,
        ids: (Option<RunId>, Option<TestId>),
        wanted: Option<usize>,
    ) -> Result<Self> {
        let (run, test) = (tools.run(store, ids.0)?.id, tools.test(store, ids.1)?.id);
        let result =
            store.result(run, test)?.ok_or_else(|| Error::no_such("result of test", format!("{test} in run {run}")))?;
        Ok(Self { tools, run, test, texts: texts::of(store, &result, wanted)?, result })
    }

    fn introduce(&self, out: &mut Reading) {
        out.heading(format!("Test {} in run {}: {}", self.test, self.run, words(self.result.outcome())));
        out.subjects.push(Reference::Test { test: self.test, name: self.result.full_name() });
    }

    fn line(&self, out: &mut Reading, text: &Text, line: usize, shown: &str) {
        let place = match self.tools.is_investigated(self.run, self.test) {
            true => Place::Line { test: self.test, attempt: text.attempt, part: text.part.clone(), line: line as u32 },
            false => self.tools.place(self.run, self.test),
        };
        out.fact(shown, place);
    }

    fn excerpt(&self, out: &mut Reading, at: usize, text: &Text) {
        let lines: Vec<&str> = text.body.lines().collect();
        let message =
            at.checked_sub(1).map(|before| &self.texts[before]).filter(|_| matches!(text.part, Part::Trace { .. }));
        // A trace often starts with the whole message, which would leave no room for its frames.
        let repeated: FxHashSet<&str> = message.iter().flat_map(|message| message.body.lines()).collect();
        let telling = Vec::from_iter(
            (0..lines.len()).filter(|line| !lines[*line].trim().is_empty() && !repeated.contains(lines[*line])),
        );
        let (first, last) = (telling.iter().copied(), telling.iter().copied().rev());
        let chosen: BTreeSet<usize> = match text.part {
            Part::Step { .. } => first.take(STEP_LINES).collect(),
            _ if telling.len() <= ERROR_LINES => first.collect(),
            Part::Message { .. } => first.take(ERROR_LINES).collect(),
            // The root cause ends a JVM or Python trace, and starts the others.
            Part::Trace { .. } => first.take(ERROR_LINES).chain(last.take(TRACE_END_LINES)).collect(),
            Part::Log { .. } | Part::Attachment { .. } => {
                let troubled = |line: &usize| TROUBLE.is_match(lines[*line]);
                last.clone().filter(troubled).take(OUTPUT_LINES).chain(last.take(OUTPUT_LINES / 2)).collect()
            }
        };
        let whole = chosen.len() == telling.len() && !text.cut;
        if !(whole && matches!(text.part, Part::Step { .. })) {
            let extent = if whole {
                String::new()
            } else {
                format!(", {} lines of {}", chosen.len(), extent(text, lines.len()))
            };
            out.heading(format!("Text {}: {}{extent}", at + 1, text.title));
        }
        chosen.into_iter().for_each(|line| self.line(out, text, line, lines[line]));
    }
}

fn extent(text: &Text, lines: usize) -> String {
    if text.cut { format!("more than {lines}") } else { lines.to_string() }
}

impl Tool for TestResultTool {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let opened = tools.app.read(|store| Opened::new(tools, store, (self.run, self.test), None))?;
        let result = &opened.result;
        opened.introduce(out);
        let attempts = Vec::from_iter(
            result.attempts.iter().map(|attempt| format!("{} in {} ms", words(attempt.status), attempt.duration_ms)),
        );
        let mut facts = vec![format!("name: {}", result.full_name()), format!("attempts: {}", attempts.join(", "))];
        let named = [("file", &result.file), ("description", &result.description), ("owner", &result.owner)];
        facts.extend(named.iter().filter_map(|(name, value)| Some(format!("{name}: {}", value.as_ref()?))));
        facts.extend(result.tags.iter().map(|tag| format!("tag: {tag}")));
        facts.extend(result.links.iter().map(|link| format!("link: {} {}", link.name, link.url)));
        facts.extend(result.attributes.iter().map(|(key, value)| format!("{key}: {value}")));
        facts.iter().for_each(|fact| out.fact(fact, tools.place(opened.run, opened.test)));

        let failed = result.failed_attempt().map_or(result.attempts.len().saturating_sub(1), |(at, _)| at) as u32;
        let attempt = self.attempt.map_or(failed, |number| number.saturating_sub(1));
        let of_attempt = opened.texts.iter().enumerate().filter(|(_, text)| text.attempt == attempt);
        let (errors, rest): (Vec<_>, Vec<_>) =
            of_attempt.partition(|(_, text)| matches!(text.part, Part::Message { .. } | Part::Trace { .. }));
        let (steps, outputs): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|(_, text)| matches!(text.part, Part::Step { .. }));
        errors.iter().for_each(|(at, text)| opened.excerpt(out, *at, text));
        let (earlier, outputs) = outputs.split_at(outputs.len().saturating_sub(LAST_OUTPUTS));
        outputs.iter().for_each(|(at, text)| opened.excerpt(out, *at, text));
        if !steps.is_empty() {
            // Clean-up follows the step that failed, and says little.
            let end = steps
                .iter()
                .rposition(|(_, step)| step.body.contains(" step failed: "))
                .map_or(steps.len(), |at| at + 1);
            let shown = &steps[end.saturating_sub(LAST_STEPS)..end];
            out.heading(format!("{} of its {} steps, up to the last that failed", shown.len(), steps.len()));
            shown.iter().for_each(|(at, text)| opened.excerpt(out, *at, text));
        }
        earlier.iter().for_each(|(at, text)| out.heading(format!("Text {}: {}, not shown", at + 1, text.title)));
        Ok(())
    }
}

impl Tool for ReadText {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let at = self.text.wrapping_sub(1);
        let opened = tools.app.read(|store| Opened::new(tools, store, (self.run, self.test), Some(at)))?;
        let text = opened.texts.get(at).ok_or_else(|| Error::no_such("text", self.text))?;
        opened.introduce(out);
        if let Some(file) = text.attachment.as_ref().filter(|file| !file.is_text()) {
            let content = file.content.filter(|_| file.is_plain_image() && file.size <= LARGEST_IMAGE);
            let content = content
                .ok_or_else(|| Error::BadInput(format!("{} is neither a text nor a small image", text.title)))?;
            let bytes = tools.app.attachment(content)?;
            out.heading(&text.title);
            out.image = Some(Image { name: file.name.clone(), media_type: file.media_type.clone(), bytes });
            return Ok(());
        }
        out.heading(format!("Text {}: {}, {} lines", self.text, text.title, extent(text, text.body.lines().count())));
        page(out, &text.body, self.from_line, self.containing.as_deref(), |out, line, row| {
            opened.line(out, text, line, row)
        });
        Ok(())
    }
}

/// Hands `show` a page of `body`, which is masked already, with each row's line number from 0.
pub fn page(
    out: &mut Reading,
    body: &str,
    from_line: Option<usize>,
    containing: Option<&str>,
    mut show: impl FnMut(&mut Reading, usize, &str),
) {
    let wanted = containing.unwrap_or_default().to_lowercase();
    let lines = body.lines().enumerate().skip(from_line.unwrap_or(1).saturating_sub(1));
    let mut previous = None;
    for (shown, (line, text)) in lines.filter(|(_, text)| text.to_lowercase().contains(&wanted)).enumerate() {
        if shown == PAGE_LINES || out.room() < 2 * ROW_BYTES {
            return out.heading(format!("It goes on: from_line {}", line + 1));
        }
        if previous.replace(line).map_or(0, |previous| previous + 1) != line {
            out.heading(format!("From line {}", line + 1));
        }
        // A long line starts a little before what was looked for.
        let found = text.to_ascii_lowercase().find(&wanted).filter(|_| text.len() > ROW_BYTES).unwrap_or(0);
        let mut rest = &text[text.floor_char_boundary(found.saturating_sub(ROW_BYTES / 2))..];
        while !rest.is_empty() && out.room() > ROW_BYTES {
            let (row, after) = rest.split_at(rest.floor_char_boundary(ROW_BYTES));
            show(out, line, row);
            rest = after;
        }
    }
}
