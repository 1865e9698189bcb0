//! When one watched folder holds a whole run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use faultline_model::{Layout, Run, Signature};
use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use super::{WatchEvent, WatchedFolder};
use crate::import::{ImportChange, ImportControl, ImportRequest};
use crate::{App, Result};

/// How many quiet times to wait where fewer files were written than for the run before.
const PATIENCE: u32 = 12;
/// A test can be silent for this long. Files that come later belong to another launch.
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
const REPORT_EXTENSIONS: [&str; 8] = ["html", "json", "jsonl", "ndjson", "tap", "trx", "xml", "zip"];

/// What outlasts the process, so that a restart neither reads everything again nor brings deleted runs back.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memory {
    /// Each part of the folder is a run of its own.
    holds_builds: bool,
    tried: BTreeSet<Signature>,
}

pub struct Folder {
    pub settings: WatchedFolder,
    pub project: Option<String>,
    pub memory: Memory,
    /// By path within the folder, which is empty where the folder as a whole is the run.
    places: BTreeMap<PathBuf, Place>,
}

/// Where one run after another is written.
struct Place {
    files: Snapshot,
    digest: Signature,
    changed: Instant,
    last: Option<Launch>,
}

/// What was last imported from a place.
struct Launch {
    files: Snapshot,
    /// Those that this launch of the test runner wrote, as opposed to found there.
    written: BTreeSet<PathBuf>,
    runs: Vec<Run>,
    at: Instant,
}

impl Folder {
    pub fn new(settings: WatchedFolder, project: Option<String>, memory: Memory) -> Self {
        Self { settings, project, memory, places: BTreeMap::new() }
    }

    pub fn look(&mut self, database: &Path) {
        let all = Snapshot::of(&self.settings.path, database);
        let now = if self.memory.holds_builds { all.parts() } else { BTreeMap::from([(PathBuf::new(), all)]) };
        let mut before = std::mem::take(&mut self.places);
        for (path, files) in now {
            let place = match before.remove(&path) {
                Some(place) if place.files == files => place,
                old => {
                    Place { digest: files.digest(), files, changed: Instant::now(), last: old.and_then(|old| old.last) }
                }
            };
            self.places.insert(path, place);
        }
    }

    /// Returns whether the memory changed.
    pub fn import_if_at_rest(&mut self, app: &App, events: &mut Vec<WatchEvent>) -> bool {
        let (quiet, mut tried) = (Duration::from_secs(self.settings.quiet_seconds.into()), false);
        for (part, place) in &mut self.places {
            if self.memory.tried.contains(&place.digest) || !place.is_at_rest(quiet) {
                continue;
            }
            let path = self.settings.path.join(part).components().collect::<PathBuf>();
            let refused =
                match faultline_import::plan(std::slice::from_ref(&path), Layout::Guess, &ImportControl::default()) {
                    Ok(plan)
                        if !self.memory.holds_builds && place.holds_builds(plan.runs.iter().map(|run| run.name())) =>
                    {
                        self.memory = Memory { holds_builds: true, tried: BTreeSet::new() };
                        return true;
                    }
                    Ok(_) => {
                        let (paths, project) = (vec![path.clone()], self.project.clone());
                        let request = ImportRequest { paths, project, only_whole: true, ..ImportRequest::default() };
                        place.import(app, &request, events).unwrap_or_else(|error| vec![error.to_string()])
                    }
                    // Runners write their logs and screenshots first, and that is nothing to tell of.
                    Err(cause) => Vec::from_iter(place.may_hold_report().then(|| cause.to_string())),
                };
            events.extend(refused.into_iter().map(|cause| WatchEvent::NotImported { folder: path.clone(), cause }));
            tried = self.memory.tried.insert(place.digest);
        }
        if tried {
            let present = BTreeSet::from_iter(self.places.values().map(|place| place.digest));
            self.memory.tried.retain(|digest| present.contains(digest));
        }
        tried
    }
}

impl Place {
    fn is_at_rest(&self, quiet: Duration) -> bool {
        let rested = self.changed.elapsed();
        if self.files.0.is_empty() || rested < quiet {
            return false;
        }
        let expected = self.last.as_ref().filter(|last| !self.continues(last)).map_or(0, |last| last.written.len());
        self.written().len() * 10 >= expected * 9 || rested >= quiet * PATIENCE
    }

    fn may_hold_report(&self) -> bool {
        let mut extensions = self.files.0.keys().filter_map(|path| path.extension());
        extensions.any(|extension| REPORT_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
    }

    fn holds_builds<'a>(&self, mut runs: impl ExactSizeIterator<Item = &'a str>) -> bool {
        let parts = self.files.parts();
        let names = parts.keys().flat_map(|part| [part.file_name(), part.file_stem()]).flatten();
        let names = BTreeSet::from_iter(names.filter_map(|name| name.to_str()));
        runs.len() > 1 && runs.all(|run| names.contains(run))
    }

    /// Since the last import.
    fn written(&self) -> BTreeSet<PathBuf> {
        let before = |path| self.last.as_ref().and_then(|last| last.files.0.get(path));
        self.files.0.iter().filter(|(path, stamp)| before(*path) != Some(stamp)).map(|(path, _)| path.clone()).collect()
    }

    /// A launch writes each report once, so one that is written again or removed shows the next launch.
    fn continues(&self, last: &Launch) -> bool {
        let is_log = |path: &Path| path.extension().is_some_and(|extension| extension == "log");
        let untouched = |path: &PathBuf| is_log(path) || self.files.0.get(path) == last.files.0.get(path);
        self.changed.saturating_duration_since(last.at) < LONGEST_PAUSE && last.written.iter().all(untouched)
    }

    /// Returns why any run was refused.
    fn import(&mut self, app: &App, request: &ImportRequest, events: &mut Vec<WatchEvent>) -> Result<Vec<String>> {
        let summary = app.import(request, &ImportControl::default())?;
        let runs = Vec::from_iter(summary.runs.iter().map(|imported| imported.run.clone()));
        let mut written = self.written();
        if let Some(last) = self.last.take().filter(|last| self.continues(last)) {
            // The runner had only paused, and the whole run takes the place of its beginning. Files that were merely
            // added, and bring no new test, are another launch into a folder that nobody cleans.
            let overwrote = written.iter().any(|path| last.files.0.contains_key(path));
            if let ([part], [whole]) = (last.runs.as_slice(), runs.as_slice())
                && part.id != whole.id
                && (overwrote || whole.counts.total() > part.counts.total())
            {
                app.write_derived(|store| Ok(store.delete_runs(&[part.id])?))?;
            }
            written.extend(last.written);
        }
        self.last = Some(Launch { files: self.files.clone(), written, runs, at: Instant::now() });
        let changed = summary.runs.into_iter().filter(|imported| imported.change != ImportChange::Unchanged);
        events.extend(changed.map(|imported| WatchEvent::Imported { imported: Box::new(imported) }));
        Ok(summary.refused)
    }
}
