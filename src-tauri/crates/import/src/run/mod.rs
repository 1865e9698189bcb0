//! Reads the reports of one run into a sink.

mod attachments;
mod copies;
mod found;

use std::path::PathBuf;
use std::sync::Arc;

use faultline_model::{ContentId, FileNote, ReadFiles, ResultSink, RunFacts, Timestamp};
use rayon::prelude::*;

use self::attachments::Attachments;
use self::copies::{Copies, Verdict};
pub use self::found::{Folder, Found};
use crate::error::{Parsed, Stop, note};
use crate::files::{File, Scope, folder_of};
use crate::formats::FORMATS;
use crate::plan::long_history;
use crate::report::{Purpose, Report, earliest};
use crate::{ImportError, Watch};

/// How much is parsed ahead of the sink, in bytes of reports.
const BATCH: u64 = 8 << 20;

#[derive(Default)]
pub struct PlannedRun {
    pub(crate) name: String,
    /// For each path of the run: the files given with it, and the folder that attachments are looked for in.
    sources: Vec<(Arc<Vec<File>>, String)>,
    /// Each with its place in `sources`.
    reports: Vec<(usize, Found)>,
    broken: Vec<FileNote>,
    skipped: Vec<FileNote>,
    /// Stands in where the reports give no time.
    pub(crate) modified: Option<Timestamp>,
    /// A build of a long history, whose files are listed only when it is read, and a guess at its size.
    unlisted: Option<(PathBuf, u64)>,
}

#[derive(Default)]
pub struct ReadRun {
    pub facts: RunFacts,
    /// Of each report file that was read.
    pub file_digests: Vec<ContentId>,
    /// Several launches were left in one Allure folder, so [`faultline_model::Layout::RunPerLaunch`] would split it.
    pub several_launches: bool,
    /// How many of the files that the plan passed over turned out to be attachments.
    pub attached_files: u64,
    /// Files that are no reports, which the plan had not counted.
    pub passed_over: u64,
}

impl PlannedRun {
    pub(crate) fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub(crate) fn unlisted(name: String, build: PathBuf, bytes: u64, modified: Option<Timestamp>) -> Self {
        Self { modified, unlisted: Some((build, bytes)), ..Self::new(name) }
    }

    pub(crate) fn add(
        &mut self,
        files: Arc<Vec<File>>,
        folder: String,
        reports: Vec<Found>,
        broken: Vec<FileNote>,
        skipped: Vec<FileNote>,
    ) {
        self.modified = self.modified.or_else(|| files[reports.first()?.members[0]].modified());
        self.reports.extend(reports.into_iter().map(|report| (self.sources.len(), report)));
        self.sources.push((files, folder));
        self.broken.extend(broken);
        self.skipped.extend(skipped);
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn bytes(&self) -> u64 {
        let listed = || self.reports.iter().map(|report| self.size(report)).sum();
        self.unlisted.as_ref().map_or_else(listed, |(_, bytes)| *bytes)
    }

    fn size(&self, (source, report): &(usize, Found)) -> u64 {
        report.members.iter().map(|index| self.sources[*source].0[*index].size).sum()
    }

    /// Fails where not one result could be read.
    pub fn read(&self, sink: &mut dyn ResultSink, watch: &dyn Watch) -> Result<ReadRun, ImportError> {
        if let Some((build, _)) = &self.unlisted {
            let (listed, passed_over) = long_history::list(build, watch)?;
            return Ok(ReadRun { passed_over, ..Self { modified: self.modified, ..listed }.read(sink, watch)? });
        }
        let scopes: Vec<Scope> = self.sources.iter().map(|(files, folder)| Scope::new(files, folder)).collect();
        let mut reports: Vec<_> = self.reports.iter().collect();
        reports.sort_by_key(|(_, report)| report.format);
        let one_format = reports.windows(2).all(|pair| pair[0].1.format == pair[1].1.format);
        let purpose = if one_format { Purpose::Import } else { Purpose::ImportAmongFormats };

        let mut reading =
            Reading { sink, watch, run: ReadRun::default(), copies: Copies::default(), empty: Vec::new() };
        reading.run.facts.files.broken.clone_from(&self.broken);
        reading.run.facts.files.skipped.clone_from(&self.skipped);
        let mut rest = reports.as_slice();
        while !rest.is_empty() {
            let mut bytes = 0;
            let fits = |report: &&&(usize, Found)| {
                bytes += self.size(report);
                bytes <= BATCH
            };
            let (batch, later) = rest.split_at(rest.iter().take_while(fits).count().max(1));
            let parsed: Vec<_> =
                batch.par_iter().map(|(source, found)| found.read(&scopes[*source], purpose, watch)).collect();
            batch.iter().zip(parsed).try_for_each(|((_, found), parsed)| reading.take(found, parsed))?;
            rest = later;
        }
        let mut run = reading.finish(&self.name)?;
        run.facts.started_at = run.facts.started_at.or(self.modified);
        Ok(run)
    }
}

struct Reading<'a> {
    sink: &'a mut dyn ResultSink,
    watch: &'a dyn Watch,
    run: ReadRun,
    copies: Copies,
    empty: Vec<FileNote>,
}

impl Reading<'_> {
    fn take(&mut self, found: &Found, parsed: Parsed<Report>) -> Result<(), ImportError> {
        ImportError::if_cancelled(self.watch)?;
        let files = &mut self.run.facts.files;
        let mut report = match parsed {
            Ok(report) => report,
            Err(Stop::TemporaryFolder(cause)) => return Err(ImportError::Sink(cause)),
            Err(cause) => {
                files.broken.push(note(&found.path, cause));
                return Ok(());
            }
        };
        files.broken.append(&mut report.broken);
        if report.marks.is_empty() {
            self.empty.push(note(&found.path, format!("this {} report lists no tests", FORMATS[found.format].name)));
            return Ok(());
        }
        let wanted = match self.copies.judge(found, &report) {
            Verdict::New => None,
            Verdict::Copy { reason, extra } => {
                files.skipped.push(note(&found.path, reason));
                Some(extra)
            }
        };
        if wanted.is_none() {
            files.warnings.extend(report.warnings.iter().map(|warning| note(&found.path, warning)));
            self.note_read(found);
            self.run.several_launches |= !report.launches.is_empty();
            self.run.facts.started_at = earliest(self.run.facts.started_at, report.started_at);
        }
        self.run.file_digests.append(&mut report.digests);
        for (key, value) in std::mem::take(&mut report.attributes) {
            self.run.facts.attributes.entry(key).or_insert(value);
        }
        self.hand_over(found, report, wanted.as_deref())
    }

    /// `wanted` lists the positions of the results to take, in order, where that is not all of them.
    fn hand_over(&mut self, found: &Found, report: Report, wanted: Option<&[usize]>) -> Result<(), ImportError> {
        let mut attachments = Attachments::new(report.files.scope, report.embedded);
        for (position, result) in report.results.drain().map_err(ImportError::Sink)?.enumerate() {
            if wanted.is_none_or(|wanted| wanted.binary_search(&position).is_ok()) {
                ImportError::if_cancelled(self.watch)?;
                let mut result = result.map_err(ImportError::Sink)?;
                attachments.store(&mut result, self.sink).map_err(ImportError::Sink)?;
                self.sink.result(result).map_err(ImportError::Sink)?;
            }
        }
        self.run.attached_files += attachments.files_used();
        self.run.facts.files.warnings.extend(attachments.warnings(&found.path));
        Ok(())
    }

    /// Reports of one format in one folder make one line.
    fn note_read(&mut self, found: &Found) {
        let (read, format) = (&mut self.run.facts.files.read, FORMATS[found.format].name);
        let folder = folder_of(&found.path);
        let is_beside = |last: &&mut ReadFiles| {
            let last_folder = if last.files == 1 { folder_of(&last.path) } else { &last.path };
            last.format == format && !found.is_folder() && !folder.is_empty() && last_folder == folder
        };
        match read.last_mut().filter(is_beside) {
            Some(last) => (last.path, last.files) = (folder.to_owned(), last.files + 1),
            None => read.push(ReadFiles {
                path: found.path.clone(),
                format: format.to_owned(),
                files: found.members.len() as u32,
            }),
        }
    }

    fn finish(mut self, name: &str) -> Result<ReadRun, ImportError> {
        let files = &mut self.run.facts.files;
        if files.read.is_empty() {
            files.broken.append(&mut self.empty);
            return Err(ImportError::Unusable(std::mem::take(&mut files.broken)));
        }
        files.skipped.append(&mut self.empty);
        files.warnings.extend(self.copies.warnings(name));
        self.run.facts.name = name.to_owned();
        Ok(self.run)
    }
}
