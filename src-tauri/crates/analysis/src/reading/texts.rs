//! The texts of an attempt besides its error: steps, logs and attachments.

use std::borrow::Cow;

use faultline_model::{Attachment, Attempt, ContentId, Part, Phase, Status, Step};
use rustc_hash::FxHashMap;

use crate::text::{self, mentions};

/// Of a longer text, only the end is read: that is where the failure is.
pub const TEXT_BYTES: usize = 64 << 10;
/// Likewise for an attempt with many texts.
const MOST_TEXTS: usize = 60;
const LARGEST_ATTACHMENT_BYTES: u64 = 1 << 20;

/// The content of text attachments.
pub type Contents = FxHashMap<ContentId, String>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// A step, or a request or response that was attached.
    Traffic,
    Log,
    /// What the browser showed.
    Page,
}

pub struct Text<'a> {
    pub part: Part,
    pub medium: Medium,
    pub content: Cow<'a, str>,
    /// How many lines come before `content`.
    pub skipped: u32,
}

impl<'a> Text<'a> {
    fn new(part: Part, medium: Medium, whole: &'a str) -> Self {
        let end = text::tail(whole, TEXT_BYTES);
        let skipped = memchr::memchr_iter(b'\n', &whole.as_bytes()[..whole.len() - end.len()]).count() as u32;
        Self { part, medium, content: text::plain(end), skipped }
    }

    pub fn lines(&self) -> impl Iterator<Item = (u32, &str)> {
        (self.skipped..).zip(self.content.lines())
    }
}

/// In the order they happened, without clean-up.
fn each_step<'a>(steps: &'a [Step], path: &mut Vec<u32>, visit: &mut impl FnMut(&[u32], &'a Step)) {
    for (index, step) in (0..).zip(steps).filter(|(_, step)| step.phase != Phase::Teardown) {
        path.push(index);
        visit(path, step);
        each_step(&step.steps, path, visit);
        path.pop();
    }
}

pub fn steps(attempt: &Attempt) -> Vec<(Vec<u32>, &Step)> {
    let mut steps = Vec::new();
    each_step(&attempt.steps, &mut Vec::new(), &mut |path, step| steps.push((path.to_vec(), step)));
    steps.split_off(steps.len().saturating_sub(MOST_TEXTS))
}

fn readable(attachment: &Attachment) -> Option<ContentId> {
    attachment.content.filter(|_| attachment.is_text() && attachment.size <= LARGEST_ATTACHMENT_BYTES)
}

/// The attachments whose content the analysis reads: of a passing attempt, only its logs.
pub fn wanted_contents(attempt: &Attempt) -> Vec<ContentId> {
    let matters = |attachment: &&Attachment| attempt.status == Status::Failed || medium(attachment) == Medium::Log;
    let of_steps = steps(attempt).into_iter().flat_map(|(_, step)| &step.attachments);
    let wanted: Vec<ContentId> = of_steps.chain(&attempt.attachments).filter(matters).filter_map(readable).collect();
    wanted[wanted.len().saturating_sub(MOST_TEXTS)..].to_vec()
}

fn medium(attachment: &Attachment) -> Medium {
    if mentions(&attachment.name, &["request", "response", "http", "curl"]) {
        Medium::Traffic
    } else if attachment.media_type.contains("html") || mentions(&attachment.name, &["page", "dom", "snapshot"]) {
        Medium::Page
    } else {
        Medium::Log
    }
}

fn attached<'a>(attachment: &Attachment, contents: &'a Contents) -> Option<Text<'a>> {
    let (name, content) = (&attachment.name, readable(attachment)?);
    let whole = contents.get(&content)?;
    let part = Part::Attachment { name: name.clone(), content };
    // Playwright's error context repeats the error and the test's source around the snapshot.
    if let Some((before, snapshot)) = whole.split_once("```yaml").filter(|_| whole.starts_with("# ")) {
        let page = Text::new(part, Medium::Page, snapshot.split("\n# ").next()?);
        return Some(Text { skipped: page.skipped + before.matches('\n').count() as u32, ..page });
    }
    (!attachment.media_type.contains("markdown")).then(|| Text::new(part, medium(attachment), whole))
}

pub fn texts<'a>(attempt: &'a Attempt, contents: &'a Contents) -> Vec<Text<'a>> {
    let mut texts = Vec::new();
    for (path, step) in steps(attempt) {
        texts.push(Text::new(Part::Step { path: path.clone() }, Medium::Traffic, &step.name));
        if !step.output.is_empty() {
            let output = Text::new(Part::Step { path }, Medium::Traffic, &step.output);
            texts.push(Text { skipped: output.skipped + 1, ..output });
        }
        texts.extend(step.attachments.iter().filter_map(|attachment| attached(attachment, contents)));
    }
    texts.extend(attempt.attachments.iter().filter_map(|attachment| attached(attachment, contents)));
    // A whole suite's log does not say which test a line belongs to.
    let logs = (0..).zip(&attempt.logs).filter(|(_, log)| !log.name.starts_with("suite ")).take(MOST_TEXTS);
    texts.extend(logs.map(|(index, log)| Text::new(Part::Log { index }, Medium::Log, &log.text)));
    texts
}
