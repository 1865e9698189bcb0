//! Merges a bundle into a project, one transaction a run, so that importing it again carries on where it stopped.

use std::collections::hash_map::Entry;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use faultline_model::{AnalysisSettings, Project, ProjectId, ResultSink, Run, RunId, TestId, TestResult, Timestamp};
use faultline_store::{RunDraft, Store, TestIds};
use rustc_hash::FxHashMap;
use serde::Serialize;
use ts_rs::TS;
use zip::ZipArchive;
use zip::result::ZipError;

use super::bundle::{self, BundledRun, DECISIONS, FORMAT, MANIFEST, Manifest};
use super::{MOST_MEGABYTES, Merged, merge, record};
use crate::analyse::Analyser;
use crate::files::unusable;
use crate::gate::GatePolicy;
use crate::owners::OwnerSettings;
use crate::{App, Result};

const MOST_BYTES: u64 = MOST_MEGABYTES << 20;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Unbundled {
    pub project: Project,
    pub runs: Merged,
    pub decisions: Merged,
}

type Archive = ZipArchive<BufReader<File>>;

impl App {
    /// Into the project named, or else the one of the bundle's name. `progress` is as for [`Self::export_bundle`].
    pub fn import_bundle(
        &self,
        path: &Path,
        project: Option<&str>,
        progress: impl Fn(usize, usize),
    ) -> Result<Unbundled> {
        let file = || File::open(path).map(BufReader::new).map_err(|cause| unusable(path, cause));
        let foreign = |cause: io::Error| unusable(path, format!("it is not a whole Faultline bundle ({cause})"));
        // A run's results and its attachments are read side by side.
        let open = || ZipArchive::new(file()?).map_err(|cause| foreign(cause.into()));
        let (mut results, mut attachments) = (open()?, open()?);
        let manifest = manifest(&mut results).map_err(foreign)?;
        let manifest = manifest.ok_or_else(|| unusable(path, "it is from a newer Faultline. Upgrade to read it"))?;
        let decisions = text(&mut results, DECISIONS).map_err(foreign)?;
        let records = record::parse(&decisions, &path.join(DECISIONS))?.into_iter().map(|(record, _)| record).collect();

        let project = self.project_named(project.unwrap_or(&manifest.project))?;
        self.adopt_settings(project.id, &manifest)?;
        let (mut runs, mut judged) = (Merged::default(), Vec::new());
        let (mut ids, mut analyser) = (TestIds::default(), Analyser::default());
        for (done, bundled) in manifest.runs.iter().enumerate() {
            progress(done, manifest.runs.len());
            let run = if let Some(known) = self.read(|store| known_run(store, project.id, bundled))? {
                runs.known += 1;
                known
            } else {
                let draft = draft(&mut results, &mut attachments, bundled).map_err(foreign)?;
                let mut run =
                    Run { id: RunId(0), project: project.id, imported_at: Timestamp::now(), ..bundled.run.clone() };
                self.write_derived(|store| {
                    let failed = store.save_results(&mut run, draft, &mut ids)?;
                    bundled.digests.iter().try_for_each(|digest| store.note_import(run.id, *digest))?;
                    // No file has this digest, so that no other import is taken for this run with its files mended.
                    store.save_run_files(run.id, &bundled.files, &bundled.digests)?;
                    analyser.analyse(store, &run, &failed)
                })?;
                runs.added += 1;
                run
            };
            judged.extend(self.read(|store| judged_in(store, &run, bundled))?);
        }
        let decisions = self.write(|store| {
            link_renames(store, project.id, &manifest)?;
            merge::merge(store, project.id, records, &judged)
        })?;
        self.map_owners(project.id, runs.added > 0)?;
        Ok(Unbundled { project, runs, decisions })
    }

    /// Only a new project takes them. One that is in use keeps its own.
    fn adopt_settings(&self, project: ProjectId, manifest: &Manifest) -> Result<()> {
        if self.latest_run(project)?.is_some() {
            return Ok(());
        }
        if self.read(|store| crate::settings::analysis(store, project))? == AnalysisSettings::default() {
            let settings = AnalysisSettings { openapi_file: None, repository: None, ..manifest.analysis.clone() };
            self.save_analysis_settings(project, &settings)?;
        }
        if self.owner_settings(project)? == OwnerSettings::default() {
            self.save_owner_settings(project, &OwnerSettings { rules: manifest.owners.clone(), codeowners: None })?;
        }
        if self.gate_policy(project)? == GatePolicy::default() && self.project_file_status(project)?.is_none() {
            self.save_gate_policy(project, &manifest.gate)?;
        }
        Ok(())
    }
}

fn too_large(name: &str) -> io::Error {
    io::Error::other(format!("{name} is past the limit of {MOST_MEGABYTES} MB"))
}

fn text(archive: &mut Archive, name: &str) -> io::Result<String> {
    let text = io::read_to_string(archive.by_name(name)?.take(MOST_BYTES))?;
    if text.len() as u64 == MOST_BYTES { Err(too_large(name)) } else { Ok(text) }
}

/// `None` for a later format.
fn manifest(archive: &mut Archive) -> io::Result<Option<Manifest>> {
    let document: serde_json::Value = serde_json::from_str(&text(archive, MANIFEST)?)?;
    let readable = document["format"].as_u64().is_none_or(|format| format <= FORMAT.into());
    Ok(readable.then(|| serde_json::from_value(document)).transpose()?)
}

fn known_run(store: &Store, project: ProjectId, bundled: &BundledRun) -> Result<Option<Run>> {
    for digest in &bundled.digests {
        if let Some(run) = store.runs_importing(*digest)?.into_iter().find(|run| run.project == project) {
            return Ok(Some(run));
        }
    }
    Ok(None)
}

fn draft(results: &mut Archive, attachments: &mut Archive, bundled: &BundledRun) -> io::Result<RunDraft> {
    let (mut draft, mut stored) = (RunDraft::new(faultline_analysis::identity), FxHashMap::default());
    let name = bundle::results_name(bundled.run.id);
    let (mut lines, mut line) = (BufReader::new(results.by_name(&name)?), Vec::new());
    while lines.by_ref().take(MOST_BYTES).read_until(b'\n', &mut line)? > 0 {
        if line.len() as u64 == MOST_BYTES {
            return Err(too_large(&format!("a result in {name}")));
        }
        let mut result: TestResult = serde_json::from_slice(&line)?;
        for attachment in result.attachments_mut() {
            let Some(id) = attachment.content else { continue };
            if let Entry::Vacant(unread) = stored.entry(id) {
                unread.insert(match attachments.by_name(&bundle::attachment_name(id)) {
                    Err(ZipError::FileNotFound) => None,
                    content => Some(draft.attachment(&mut content?)?),
                });
            }
            // Masking has changed some contents, and so their ids.
            (attachment.content, attachment.size) =
                stored[&id].map_or((None, attachment.size), |(id, size)| (Some(id), size));
        }
        draft.result(result)?;
        line.clear();
    }
    Ok(draft)
}

fn judged_in(store: &Store, run: &Run, bundled: &BundledRun) -> Result<Vec<(RunId, TestId, String)>> {
    // Positions mean nothing in a run that has had other reruns added here.
    if bundled.judged.is_empty() || run.counts != bundled.run.counts {
        return Ok(Vec::new());
    }
    let sheet = store.sheet(run.id)?;
    let place = |(position, id): &(u32, String)| Some((run.id, sheet.get(*position as usize)?.test, id.clone()));
    Ok(bundled.judged.iter().filter_map(place).collect())
}

fn link_renames(store: &Store, project: ProjectId, manifest: &Manifest) -> Result<()> {
    let linked = store.renames(project)?;
    for (earlier, current) in &manifest.renames {
        if let (Some(earlier), Some(current)) =
            (store.find_test(project, *earlier)?, store.find_test(project, *current)?)
            && !linked.contains_key(&earlier)
            && !linked.contains_key(&current)
            && earlier != current
        {
            store.set_renamed(earlier, Some(current))?;
        }
    }
    Ok(())
}
