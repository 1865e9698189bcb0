//! Reads one report with its format's reader.

use faultline_model::ContentId;
use rayon::prelude::*;

use crate::error::{Parsed, Stop, note};
use crate::files::{File, Finder, Scope};
use crate::formats::{FORMATS, Reader};
use crate::report::{Purpose, Report, Spool};
use crate::syntax::json::{self, Json};
use crate::syntax::xml::Xml;
use crate::{Watch, source};

/// A report that was recognised: one file, or the files of one folder.
#[derive(Clone)]
pub struct Found {
    pub path: String,
    /// Its place in [`FORMATS`].
    pub format: usize,
    /// Places in the list of files.
    pub members: Vec<usize>,
}

impl Found {
    pub fn is_folder(&self) -> bool {
        matches!(FORMATS[self.format].reader, Reader::Folder(_))
    }

    pub fn read<'a>(&self, scope: &'a Scope<'a>, purpose: Purpose, watch: &dyn Watch) -> Parsed<Report<'a>> {
        let file = scope.file(self.members[0]);
        let results = Spool::for_report_of(file.size).map_err(Stop::TemporaryFolder)?;
        let mut report = Report::new(Finder { scope, folder: file.folder() }, purpose, results);
        match self.fill(file, &mut report, watch) {
            Ok(digest) => report.digests.extend(digest),
            // What came before a fault still says which tests the report is of.
            Err(_) if purpose == Purpose::Sample => {}
            Err(stop) => return Err(stop),
        }
        Ok(report)
    }

    fn fill(&self, file: &File, report: &mut Report, watch: &dyn Watch) -> Parsed<Option<ContentId>> {
        Ok(Some(match FORMATS[self.format].reader {
            Reader::Xml(read) => {
                source::stream(file, watch, |text| Xml::roots(text, |xml, root| read(xml, root, report)))?
            }
            Reader::Lines(read) => source::stream(file, watch, |text| read(text, report))?,
            Reader::Json(read) => {
                source::whole(file, watch, |text| json::documents(text, |json| read(json, report)))?.1
            }
            Reader::Html(read) => source::whole(file, watch, |text| read(text, report))?.1,
            Reader::Folder(read) => return read(&Folder { members: &self.members, watch }, report).map(|()| None),
        }))
    }
}

/// The JSON files that make up one report.
pub struct Folder<'a> {
    members: &'a [usize],
    watch: &'a dyn Watch,
}

impl Folder<'_> {
    /// Parses the files on all cores, and returns what each gave with its place in the list of files. One that is
    /// broken is noted in `report`.
    pub fn parse<T: Send>(&self, report: &mut Report, read: impl Fn(&Json) -> T + Sync) -> Vec<(T, usize)> {
        let scope = report.files.scope;
        let parse =
            |index: &usize| (*index, source::whole(scope.file(*index), self.watch, |text| json::with(text, &read)));
        let members = self.members.par_iter().with_min_len(16).filter(|_| !self.watch.cancelled());
        let mut pieces = Vec::with_capacity(self.members.len());
        for (index, parsed) in members.map(parse).collect::<Vec<_>>() {
            match parsed {
                Ok((piece, digest)) => {
                    pieces.push((piece, index));
                    report.digests.push(digest);
                }
                Err(cause) => report.broken.push(note(&scope.file(index).path, cause)),
            }
        }
        pieces
    }
}
