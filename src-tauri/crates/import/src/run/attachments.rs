//! Puts the attachments of a report's results in the sink.

use std::io::{self, Read};

use faultline_model::{Attachment, ContentId, FileNote, ResultSink, TestResult};
use rustc_hash::FxHashMap;

use crate::error::{Stop, note};
use crate::files::{File, Scope};
use crate::limits;
use crate::report::{Content, Embedded};

pub struct Attachments<'a> {
    scope: &'a Scope<'a>,
    embedded: Embedded,
    /// By their place in the list of files. `None` for one that could not be kept.
    stored: FxHashMap<usize, Option<(ContentId, u64)>>,
    missing: usize,
    first_missing: String,
    warnings: Vec<FileNote>,
}

impl<'a> Attachments<'a> {
    pub fn new(scope: &'a Scope<'a>, embedded: Embedded) -> Self {
        let stored = FxHashMap::default();
        Self { scope, embedded, stored, missing: 0, first_missing: String::new(), warnings: Vec::new() }
    }

    pub fn store(&mut self, result: &mut TestResult, sink: &mut dyn ResultSink) -> io::Result<()> {
        result.attachments_mut().into_iter().try_for_each(|attachment| self.store_one(attachment, sink))
    }

    fn store_one(&mut self, attachment: &mut Attachment, sink: &mut dyn ResultSink) -> io::Result<()> {
        let stored = match attachment.content.map(Content::from) {
            Some(Content::Embedded(offset)) => Some(sink.attachment(&mut self.embedded.at(offset, attachment.size)?)?),
            Some(Content::File(index)) => match self.stored.get(&index) {
                Some(stored) => *stored,
                None => {
                    let stored = self.store_file(self.scope.file(index), sink)?;
                    *self.stored.entry(index).or_insert(stored)
                }
            },
            None => {
                if self.missing == 0 {
                    self.first_missing.clone_from(&attachment.name);
                }
                self.missing += 1;
                None
            }
        };
        (attachment.content, attachment.size) = stored.map_or((None, 0), |(id, size)| (Some(id), size));
        Ok(())
    }

    /// An error is the sink's. A file that cannot be read only gets a warning.
    fn store_file(&mut self, file: &File, sink: &mut dyn ResultSink) -> io::Result<Option<(ContentId, u64)>> {
        let reason = if file.measure().is_ok_and(|size| size > limits::ATTACHMENT) {
            format!("it is larger than the limit of {}", limits::in_words(limits::ATTACHMENT))
        } else {
            let stored = file.open(|content| {
                let mut content = Blamed { content, failed: false };
                (sink.attachment(&mut content), content.failed)
            });
            match stored {
                Ok((Err(cause), true)) | Err(cause) => Stop::Unreadable(cause).to_string(),
                Ok((stored, _)) => return stored.map(Some),
            }
        };
        self.warnings.push(note(&file.path, format!("this attachment is not kept: {reason}")));
        Ok(None)
    }

    pub fn files_used(&self) -> u64 {
        self.stored.len() as u64
    }

    pub fn warnings(mut self, report: &str) -> Vec<FileNote> {
        let which = match self.missing {
            0 => return self.warnings,
            1 => format!("the attachment “{}” is", self.first_missing),
            count => format!("{count} attachments, such as “{}”, are", self.first_missing),
        };
        self.warnings.push(note(report, format!("{which} not among the imported files")));
        self.warnings
    }
}

/// Remembers whether an error came from reading.
struct Blamed<'a> {
    content: &'a mut dyn Read,
    failed: bool,
}

impl Read for Blamed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.content.read(buffer).inspect_err(|_| self.failed = true)
    }
}
