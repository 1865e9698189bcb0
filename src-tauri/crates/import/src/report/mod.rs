//! What a format's reader fills: the results of one report, held back until all of it has been read.

mod marks;
mod spool;
mod tidy;

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use faultline_model::{
    Attachment, Attempt, Attributes, ContentId, Failure, FileNote, Link, Log, Parameter, Status, Step, TestResult,
    Timestamp, attribute,
};
use tempfile::SpooledTempFile;

pub use marks::{Mark, Names};
pub use spool::Spool;

use crate::error::{Parsed, Stop};
use crate::files::Finder;
use crate::limits;
use crate::syntax::text;

/// How much is wanted of a report.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Import,
    /// Other formats lie beside it, so its tests must be recognised under their names too.
    ImportAmongFormats,
    /// Enough tests to tell shards from builds.
    Sample,
}

pub const SAMPLED_TESTS: usize = 2_000;

pub struct Report<'a> {
    pub files: Finder<'a>,
    pub started_at: Option<Timestamp>,
    pub attributes: Attributes,
    pub warnings: Vec<String>,
    /// Of a report that is a folder: the files that could not be read.
    pub broken: Vec<FileNote>,
    pub digests: Vec<ContentId>,
    /// The files of each launch, where the runner was started into this report's folder more than once.
    pub launches: Vec<Vec<usize>>,
    pub marks: Vec<Mark>,
    pub names: Vec<Names>,
    pub results: Spool,
    pub embedded: Embedded,
    purpose: Purpose,
    /// The last time that the report gave.
    clock: Option<Timestamp>,
}

impl<'a> Report<'a> {
    pub fn new(files: Finder<'a>, purpose: Purpose, results: Spool) -> Self {
        Self {
            files,
            started_at: None,
            attributes: Attributes::new(),
            warnings: Vec::new(),
            broken: Vec::new(),
            digests: Vec::new(),
            launches: Vec::new(),
            marks: Vec::new(),
            names: Vec::new(),
            results,
            embedded: Embedded { file: SpooledTempFile::new(8 << 20), length: 0, error: None },
            purpose,
            clock: None,
        }
    }

    pub fn add(&mut self, mut result: TestResult) -> Parsed {
        tidy::tidy(&mut result);
        let started_at = result.attempts[0].started_at;
        self.started_at = earliest(self.started_at, started_at);
        self.marks.push(Mark::of(&result, started_at.or(self.clock)));
        match self.purpose {
            Purpose::Sample if self.marks.len() >= SAMPLED_TESTS => return Err(Stop::Sampled),
            Purpose::Sample => return Ok(()),
            Purpose::ImportAmongFormats => self.names.push(Names::of(&result)),
            Purpose::Import => {}
        }
        self.results.push(result).map_err(Stop::TemporaryFolder)
    }

    /// A set-up, teardown or whole suite that failed outside any test.
    pub fn add_outside(&mut self, suite: &str, name: &str, attempt: Attempt) -> Parsed {
        let attempt = Attempt { status: Status::Failed, ..attempt };
        self.add(TestResult { outside_tests: true, ..result(suite, name, attempt) })
    }

    /// The positions that results took since there were `first` of them.
    pub fn since(&self, first: usize) -> Range<usize> {
        first..self.marks.len()
    }

    /// A time at which the run was under way.
    pub fn saw_time(&mut self, time: Option<Timestamp>) {
        self.clock = time.or(self.clock);
        self.started_at = earliest(self.started_at, time);
    }

    /// A fact about the run. The usual names for branch, commit, build and environment become Faultline's.
    pub fn set(&mut self, key: &str, value: &str) {
        if let Some(mut value) = text::unless_blank(value).filter(|_| !key.trim().is_empty()) {
            let mut key = known_attribute(key).unwrap_or(key.trim()).to_owned();
            [&mut key, &mut value].into_iter().for_each(text::clean);
            self.attributes.entry(key).or_insert(value);
        }
    }

    /// As [`Self::set`], for a list that may hold a whole process's environment, secrets included.
    pub fn set_if_known(&mut self, key: &str, value: &str) {
        if known_attribute(key).is_some() {
            self.set(key, value);
        }
    }

    pub fn embed(&mut self, name: &str, media_type: &str, content: &[u8]) -> Attachment {
        let Embedded { file, length, error } = &mut self.embedded;
        let (offset, size) = (*length, content.len() as u64);
        *length += size;
        *error = error.take().or(file.write_all(content).err());
        Attachment {
            name: text::first_of([name, "attachment"]).to_owned(),
            media_type: text::first_of([media_type, "text/plain"]).to_owned(),
            content: Some(Content::Embedded(offset).into()),
            size,
        }
    }

    /// What is not Base64 after all is kept as the text that it is.
    pub fn embed_base64(&mut self, name: &str, media_type: &str, encoded: &str) -> Attachment {
        self.embed(name, media_type, text::base64(encoded).as_deref().unwrap_or(encoded.as_bytes()))
    }

    /// From the `src` of an image: a path or a `data:` address.
    pub fn attach_source(&mut self, name: &str, source: &str) -> Attachment {
        match source.strip_prefix("data:").and_then(|data| data.split_once(";base64,")) {
            Some((media_type, encoded)) => self.embed_base64(text::first_of([name, "screenshot"]), media_type, encoded),
            None => self.files.attachment(name, "", source),
        }
    }
}

pub fn earliest(a: Option<Timestamp>, b: Option<Timestamp>) -> Option<Timestamp> {
    a.into_iter().chain(b).min()
}

fn known_attribute(key: &str) -> Option<&'static str> {
    let key: String = key.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    match key.strip_prefix("git").unwrap_or(&key) {
        "branch" | "branchname" => Some(attribute::BRANCH),
        "commit" | "commithash" | "commitid" | "commitsha" | "sha" => Some(attribute::COMMIT),
        "build" | "buildnumber" | "buildid" | "buildname" => Some(attribute::BUILD),
        "environment" | "env" | "testenvironment" | "testenv" => Some(attribute::ENVIRONMENT),
        _ => None,
    }
}

/// The attachments that a report holds inside itself, one after the other.
pub struct Embedded {
    file: SpooledTempFile,
    length: u64,
    error: Option<io::Error>,
}

impl Embedded {
    pub fn at(&mut self, offset: u64, size: u64) -> io::Result<impl Read> {
        self.error.take().map_or(Ok(()), Err)?;
        self.file.seek(SeekFrom::Start(offset))?;
        Ok((&mut self.file).take(size))
    }
}

/// Where an attachment's content waits. This stands in for its id until the sink gives the real one.
pub enum Content {
    File(usize),
    Embedded(u64),
}

impl From<Content> for ContentId {
    fn from(content: Content) -> Self {
        match content {
            Content::File(index) => Self((index as u128) << 1),
            Content::Embedded(offset) => Self(u128::from(offset) << 1 | 1),
        }
    }
}

impl From<ContentId> for Content {
    fn from(ContentId(id): ContentId) -> Self {
        if id & 1 == 0 { Self::File((id >> 1) as usize) } else { Self::Embedded((id >> 1) as u64) }
    }
}

/// A test with one attempt.
pub fn result(suite: impl Into<String>, name: impl Into<String>, attempt: Attempt) -> TestResult {
    TestResult { suite: suite.into(), name: name.into(), attempts: vec![attempt], ..TestResult::default() }
}

pub fn failed(failure: Failure) -> Attempt {
    Attempt { status: Status::Failed, failures: vec![failure], ..Attempt::default() }
}

/// Attempts of which the report says only that they failed and were retried. Their failures are empty, so that
/// nothing groups different tests by them.
pub fn unrecorded_attempts(count: Option<f64>) -> impl Iterator<Item = Attempt> {
    std::iter::repeat_n(failed(Failure::default()), (count.unwrap_or(0.0) as usize).min(limits::UNRECORDED_ATTEMPTS))
}

/// For a step that many tests get a copy of.
pub fn keep_only_failed(step: &mut Step) {
    step.steps.retain(|inner| inner.status == Status::Failed);
    step.steps.iter_mut().for_each(keep_only_failed);
}

pub fn parameter(name: &str, value: impl Into<String>) -> Parameter {
    Parameter { name: name.to_owned(), value: value.into() }
}

/// Files a key and value that a test was marked with under what it means.
pub fn annotate(test: &mut TestResult, key: &str, value: &str) {
    match key.to_ascii_lowercase().as_str() {
        "" => {}
        "owner" | "owners" | "author" => test.owner = text::unless_blank(value),
        "tag" | "tags" | "category" | "marker" => test.tags.extend(value.split(',').filter_map(text::unless_blank)),
        "description" => test.description = text::unless_blank(value),
        "browser" | "device" => test.variant = text::unless_blank(value),
        _ if value.is_empty() => test.tags.push(key.to_owned()),
        _ if value.starts_with("https://") || value.starts_with("http://") => {
            test.links.push(Link { name: key.to_owned(), url: value.to_owned() });
        }
        _ => drop(test.attributes.entry(key.to_owned()).or_insert_with(|| value.to_owned())),
    }
}

/// Blank logs are dropped when the result is added.
pub fn log(name: &str, text: impl Into<String>) -> Log {
    Log { name: name.to_owned(), text: text.into() }
}
