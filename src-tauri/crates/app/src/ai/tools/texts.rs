//! A result as a flat list of numbered texts, with its secrets masked.

use faultline_agent::Reading;
use faultline_model::{Attachment, Parameter, Part, RunId, Step, TestId, TestResult};
use faultline_store::{Result, Store};
use serde_json::{Value, json};

use super::words;
use crate::masking::mask_knowing;

/// Of all a result's attachments together, and of one that is asked for by its number.
const ATTACHMENTS_BYTES: usize = 1 << 20;
const ONE_ATTACHMENT_BYTES: usize = 8 << 20;

pub struct Text {
    pub attempt: u32,
    pub part: Part,
    pub title: String,
    /// Empty for an attachment that is no text.
    pub body: String,
    pub attachment: Option<Attachment>,
    /// The body is only the start of the attachment.
    pub cut: bool,
}

/// `wanted` is the index of a text to read whole.
pub fn of(store: &Store, result: &TestResult, wanted: Option<usize>) -> Result<Vec<Text>> {
    Ok(masked(raw(store, result, wanted)?, result))
}

/// The first line that holds `lower_case` once it is masked, so that a search cannot spell out a secret.
pub fn find(store: &Store, result: &TestResult, lower_case: &str) -> Result<Option<String>> {
    let texts = raw(store, result, None)?;
    if !texts.iter().any(|text| text.body.to_lowercase().contains(lower_case)) {
        return Ok(None);
    }
    let texts = masked(texts, result);
    let mut lines = texts.iter().flat_map(|text| text.body.lines());
    Ok(lines.find(|line| line.to_lowercase().contains(lower_case)).map(|line| line.trim().to_owned()))
}

fn raw(store: &Store, result: &TestResult, wanted: Option<usize>) -> Result<Vec<Text>> {
    let mut texts = gather(result);
    let mut room = ATTACHMENTS_BYTES;
    // The last attempt is the one that matters most.
    for (at, text) in texts.iter_mut().enumerate().rev() {
        let Some(Attachment { content: Some(id), size, .. }) = text.attachment.as_ref().filter(|file| file.is_text())
        else {
            continue;
        };
        let limit = if wanted == Some(at) { ONE_ATTACHMENT_BYTES } else { room / 2 };
        let bytes = if limit > 0 { store.content(*id, limit)?.unwrap_or_default() } else { Vec::new() };
        let bytes = &bytes[..bytes.len().min(limit)];
        room = room.saturating_sub(bytes.len());
        (text.body, text.cut) = (String::from_utf8_lossy(bytes).into_owned(), (bytes.len() as u64) < *size);
    }
    Ok(texts)
}

fn masked(mut texts: Vec<Text>, result: &TestResult) -> Vec<Text> {
    mask_knowing(texts.iter_mut().flat_map(|text| [&mut text.body, &mut text.title]).collect(), named_values(result));
    texts
}

/// Takes out of `reading` the secrets that only the rest of this result gives away, as a log can do for a headline.
pub fn mask_beside(store: &Store, run: RunId, test: TestId, reading: &mut Reading) -> Result<()> {
    let result = store.result(run, test)?.unwrap_or_default();
    let mut texts = raw(store, &result, None)?;
    mask_knowing(
        texts.iter_mut().map(|text| &mut text.body).chain(reading.texts_mut()).collect(),
        named_values(&result),
    );
    Ok(())
}

/// The values whose names can show them to be secret.
fn named_values(result: &TestResult) -> Value {
    json!([result.parameters, result.attributes])
}

struct Gathering {
    texts: Vec<Text>,
    attempt: u32,
}

fn gather(result: &TestResult) -> Vec<Text> {
    let mut all = Gathering { texts: Vec::new(), attempt: 0 };
    for attempt in &result.attempts {
        for (failure, error) in (0..).zip(&attempt.failures) {
            let title = format!("error message (phase: {}) {}", words(error.phase), error.error_type);
            let values = [("expected", &error.expected), ("actual", &error.actual)];
            let values: String =
                values.iter().filter_map(|(name, value)| Some(format!("\n{name}: {}", value.as_ref()?))).collect();
            all.add(Part::Message { failure }, title.trim_end(), format!("{}{values}", error.message));
            all.add(Part::Trace { failure }, "stack trace", error.trace.clone());
        }
        all.steps(&attempt.steps, &[]);
        for (index, log) in (0..).zip(&attempt.logs) {
            all.add(Part::Log { index }, &format!("log {:?}", log.name), log.text.clone());
        }
        all.attachments(&attempt.attachments);
        all.attempt += 1;
    }
    all.texts
}

impl Gathering {
    fn add(&mut self, part: Part, title: &str, body: String) {
        if !body.trim().is_empty() {
            self.texts.push(Text {
                attempt: self.attempt,
                part,
                title: title.into(),
                body,
                attachment: None,
                cut: false,
            });
        }
    }

    fn steps(&mut self, steps: &[Step], above: &[u32]) {
        for (index, step) in (0..).zip(steps) {
            let path = [above, &[index]].concat();
            let parameters: String =
                step.parameters.iter().map(|parameter: &Parameter| format!(" {parameter}")).collect();
            let first = format!("{} step {}: {}{parameters}", words(step.phase), words(step.status), step.name);
            self.add(
                Part::Step { path: path.clone() },
                "step",
                format!("{}\n{}", first.replace('\n', " "), step.output),
            );
            self.attachments(&step.attachments);
            self.steps(&step.steps, &path);
        }
    }

    fn attachments(&mut self, attachments: &[Attachment]) {
        for attachment in attachments {
            let Attachment { name, media_type, content: Some(content), size } = attachment else { continue };
            self.texts.push(Text {
                attempt: self.attempt,
                part: Part::Attachment { name: name.clone(), content: *content },
                title: format!("attachment {name:?} ({media_type}, {size} bytes)"),
                body: String::new(),
                attachment: Some(attachment.clone()),
                cut: false,
            });
        }
    }
}
