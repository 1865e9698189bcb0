//! Writes a project as a zip archive of plain results, which any later release can import and analyse afresh.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use faultline_model::{AnalysisSettings, Attachment, ContentId, ProjectId, Run, RunFiles, RunId, TestResult};
use faultline_store::{Store, StoreError};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;
use ts_rs::TS;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::record::Record;
use crate::files::{unusable, write_whole};
use crate::gate::{self, GatePolicy};
use crate::masking::{clues, mask_results, mask_run, mask_together, project_clues};
use crate::owners::{self, OwnerRule};
use crate::{App, Error, Result, projects, settings};

pub const FORMAT: u32 = 1;
pub const MANIFEST: &str = "faultline-bundle.json";
pub const DECISIONS: &str = "decisions.jsonl";
const RESULTS_IN_MEMORY_BYTES: usize = 32 << 20;

pub fn results_name(run: RunId) -> String {
    format!("runs/{run}.jsonl")
}

pub fn attachment_name(content: ContentId) -> String {
    format!("attachments/{content}")
}

/// Has no place for a path, a watched folder or a model: a bundle must not point another machine at anything.
#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    pub project: String,
    pub analysis: AnalysisSettings,
    pub gate: GatePolicy,
    pub owners: Vec<OwnerRule>,
    /// Oldest first.
    pub runs: Vec<BundledRun>,
    /// From each earlier test to the one that carries its history on.
    pub renames: BTreeMap<ContentId, ContentId>,
}

#[derive(Serialize, Deserialize)]
pub struct BundledRun {
    pub run: Run,
    pub files: RunFiles,
    /// Of the reports that it was imported from.
    pub digests: Vec<ContentId>,
    /// The position of each failure that a decision was made on, with that decision's id.
    pub judged: Vec<(u32, String)>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Bundled {
    pub runs: u32,
    pub decisions: u32,
    /// Attachments that are neither text nor pictures, such as browser traces, and so cannot be checked for secrets.
    pub left_out: u32,
}

impl App {
    /// `progress` is told how many runs are done, and of how many.
    pub fn export_bundle(&self, project: ProjectId, path: &Path, progress: impl Fn(usize, usize)) -> Result<Bundled> {
        self.check_not_in_use(path)?;
        write_whole(path, |file| {
            self.read(|store| {
                let zip = ZipWriter::new(BufWriter::new(file.as_file_mut()));
                Packer { store, path, zip, seen: FxHashSet::default(), left_out: 0 }.pack(project, progress)
            })
        })
    }
}

struct Packer<'a, W: Write + Seek> {
    store: &'a Store,
    path: &'a Path,
    zip: ZipWriter<W>,
    seen: FxHashSet<ContentId>,
    left_out: u32,
}

impl<W: Write + Seek> Packer<'_, W> {
    fn pack(mut self, project: ProjectId, progress: impl Fn(usize, usize)) -> Result<Bundled> {
        let store = self.store;
        let (decisions, runs) = (store.decisions(project)?, store.runs(project)?);
        let ids = FxHashMap::from_iter(decisions.iter().map(|decision| (decision.seq, decision.id.as_str())));
        let renames =
            store.renames(project)?.into_iter().map(|(old, new)| Ok((store.test_key(old)?, store.test_key(new)?)));
        let mut manifest = Manifest {
            format: FORMAT,
            project: projects::existing(store, project)?.name,
            analysis: AnalysisSettings { openapi_file: None, repository: None, ..settings::analysis(store, project)? },
            gate: gate::policy_of(store, project)?,
            owners: owners::in_force(store, project)?.rules,
            runs: Vec::new(),
            renames: renames.collect::<Result<_>>()?,
        };
        let rules = manifest.analysis.rules.iter_mut();
        mask_together(rules.flat_map(|rule| rule.link.iter_mut().chain([&mut rule.description])).collect());
        for (done, run) in runs.iter().enumerate() {
            progress(done, runs.len());
            manifest.runs.push(self.pack_run(run.clone(), &ids)?);
        }
        let clues = project_clues(store, project)?;
        let lines = decisions.iter().map(|decision| Ok(Record::of(store, project, decision, &clues)?.line()? + "\n"));
        self.add(DECISIONS, lines.collect::<Result<String>>()?.as_bytes(), CompressionMethod::Deflated)?;
        self.add(MANIFEST, &serde_json::to_vec(&manifest).map_err(StoreError::from)?, CompressionMethod::Deflated)?;
        let finished = self.zip.finish().map_err(io::Error::from).and_then(|mut file| file.flush());
        finished.map_err(|cause| unusable(self.path, cause))?;
        Ok(Bundled { runs: runs.len() as u32, decisions: decisions.len() as u32, left_out: self.left_out })
    }

    fn pack_run(&mut self, mut run: Run, ids: &FxHashMap<i64, &str>) -> Result<BundledRun> {
        let (store, path, clues) = (self.store, self.path, clues([&run.attributes]));
        // An archive takes one file at a time, so the results wait while their attachments go in.
        let (mut lines, mut packed) = (SpooledTempFile::new(RESULTS_IN_MEMORY_BYTES), Ok(()));
        store.for_each_result(run.id, |result| {
            if packed.is_ok() {
                packed = self.pack_result(result, clues.clone(), &mut lines);
            }
            Ok(())
        })?;
        packed?;
        self.start(&results_name(run.id), CompressionMethod::Deflated)?;
        lines.rewind().and_then(|()| io::copy(&mut lines, &mut self.zip)).map_err(|cause| unusable(path, cause))?;

        let mut judged = Vec::new();
        for (test, seq) in store.judged(run.id)? {
            judged
                .extend(store.failure(run.id, test)?.zip(ids.get(&seq)).map(|(row, id)| (row.position, (*id).into())));
        }
        let mut files = store.run_files(run.id)?;
        let notes = [&mut files.broken, &mut files.skipped, &mut files.warnings].into_iter().flatten();
        mask_together(notes.map(|note| &mut note.reason).collect());
        mask_run(&mut run);
        Ok(BundledRun { files, digests: store.import_digests(run.id)?, judged, run })
    }

    /// A result and its text attachments are masked together, since either can give away a secret of the other.
    fn pack_result(&mut self, mut result: TestResult, mut clues: Vec<String>, lines: &mut impl Write) -> Result<()> {
        let mut texts = Vec::new();
        for attachment in result.attachments_mut() {
            texts.extend(self.pack_unless_text(attachment)?);
        }
        mask_results([&mut result], texts.iter_mut().map(|(_, text)| text).chain(&mut clues).collect());
        for (id, text) in texts {
            self.add(&attachment_name(id), text.as_bytes(), CompressionMethod::Deflated)?;
        }
        let mut line = serde_json::to_vec(&result).map_err(StoreError::from)?;
        line.push(b'\n');
        lines.write_all(&line).map_err(|cause| unusable(self.path, cause))
    }

    /// Returns a text that is yet to be masked and packed.
    fn pack_unless_text(&mut self, attachment: &Attachment) -> Result<Option<(ContentId, String)>> {
        let Some(id) = attachment.content.filter(|id| self.seen.insert(*id)) else { return Ok(None) };
        let is_picture = ["image/", "video/"].iter().any(|kind| attachment.media_type.starts_with(kind));
        let content = if is_picture || attachment.is_text() { self.store.content(id, usize::MAX)? } else { None };
        match content {
            Some(bytes) if is_picture && !attachment.media_type.contains("svg") => {
                self.add(&attachment_name(id), &bytes, CompressionMethod::Stored)?;
            }
            Some(bytes) => return Ok(Some((id, encoding_rs::UTF_8.decode(&bytes).0.into_owned()))),
            None => self.left_out += 1,
        }
        Ok(None)
    }

    fn start(&mut self, name: &str, method: CompressionMethod) -> Result<(), Error> {
        let options = SimpleFileOptions::default().compression_method(method).large_file(true);
        self.zip.start_file(name, options).map_err(|cause| unusable(self.path, cause))
    }

    fn add(&mut self, name: &str, content: &[u8], method: CompressionMethod) -> Result<()> {
        self.start(name, method)?;
        self.zip.write_all(content).map_err(|cause| unusable(self.path, cause))
    }
}
