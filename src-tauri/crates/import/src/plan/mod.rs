//! From paths to runs.

pub(crate) mod long_history;
mod parts;
mod recognise;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use faultline_model::{Layout, Timestamp};
use rayon::prelude::*;

use self::parts::Part;
use self::recognise::{Kind, Recogniser, is_report_name};
use crate::error::note;
use crate::files::{self, Listing, name_of};
use crate::formats::{FORMATS, Reader};
use crate::run::{Found, PlannedRun};
use crate::{ImportError, Watch};

#[derive(Default)]
pub struct Plan {
    pub runs: Vec<PlannedRun>,
    /// How the reports were divided, in words, where they could be divided otherwise.
    pub guess: Option<String>,
    pub alternatives: Vec<Layout>,
    /// Files that are no reports.
    pub passed_over: u64,
}

/// Finds the reports under `paths` and divides them into runs.
pub fn plan(paths: &[PathBuf], layout: Layout, watch: &dyn Watch) -> Result<Plan, ImportError> {
    let long = if layout == Layout::Guess { long_history::plan(paths, watch)? } else { None };
    long.map_or_else(|| plan_listed(paths, layout, watch), Ok)
}

fn plan_listed(paths: &[PathBuf], layout: Layout, watch: &dyn Watch) -> Result<Plan, ImportError> {
    let mut plan = Plan::default();
    let wholes = find_all(paths, &mut plan.passed_over, watch)?;
    if wholes.iter().all(|whole| whole.reports.is_empty()) {
        return Err(ImportError::Unusable(wholes.into_iter().flat_map(|whole| whole.broken).collect()));
    }
    match layout {
        Layout::OneRun => plan.runs.push(Part::into_run(wholes)),
        Layout::RunPerLaunch => plan.runs.extend(wholes.into_iter().flat_map(Part::into_launches)),
        Layout::RunPerPart => wholes.iter().for_each(|whole| plan.add_each(whole.split())),
        Layout::Guess => {
            if wholes.len() > 1 {
                plan.guessed_paths();
            }
            wholes.into_iter().for_each(|whole| plan.add_guessed(whole));
        }
    }
    ImportError::if_cancelled(watch)?;
    Ok(plan)
}

impl Plan {
    fn add_guessed(&mut self, whole: Part) {
        let name = name_of(&whole.path);
        if let Some(runs) = parts::runs_in(&whole) {
            self.guessed_builds(runs.len(), name);
            return self.add_each(runs);
        }
        let parts = whole.split();
        if parts.iter().filter(|part| !part.is_file()).count() > 1 {
            let guess =
                format!("The {} parts of {name} look like the shards, modules or formats of one run.", parts.len());
            self.guessed(guess, Layout::RunPerPart);
        }
        self.runs.push(Part::into_run(vec![whole]));
    }

    fn add_each(&mut self, parts: Vec<Part>) {
        let common = files::common_path(parts.iter().map(|part| files::folder_of(&part.path))).len();
        let first = self.runs.len();
        for part in parts {
            let name = files::without_zip(part.path[common..].trim_start_matches('/')).to_owned();
            let mut run = Part::into_run(vec![part]);
            run.name = name;
            self.runs.push(run);
        }
        keep_numbered_order(&mut self.runs[first..]);
    }

    fn guessed_paths(&mut self) {
        self.guessed("Each path is a run of its own.".to_owned(), Layout::OneRun);
    }

    fn guessed_builds(&mut self, builds: usize, name: &str) {
        let guess = format!("The {builds} parts of “{name}” repeat the same tests, so each is a run.");
        self.guessed(guess, Layout::OneRun);
    }

    fn guessed(&mut self, guess: String, alternative: Layout) {
        self.guess.get_or_insert(guess);
        if !self.alternatives.contains(&alternative) {
            self.alternatives.push(alternative);
        }
    }
}

/// Copying and checking out scramble the times of files, so numbers in the runs' names outrank them.
fn keep_numbered_order(runs: &mut [PlannedRun]) {
    if runs.iter().all(|run| name_of(&run.name).contains(|c: char| c.is_ascii_digit())) {
        let mut previous: Option<Timestamp> = None;
        for run in runs {
            run.modified = run.modified.max(previous.map(|time| Timestamp(time.0 + 1)));
            previous = run.modified;
        }
    }
}

fn find_all(paths: &[PathBuf], passed_over: &mut u64, watch: &dyn Watch) -> Result<Vec<Part>, ImportError> {
    let recogniser = Recogniser::default();
    files::list(paths, watch)?.into_iter().map(|listing| find(listing, &recogniser, passed_over, watch)).collect()
}

/// The reports under one path. Where there are none, `broken` says why.
fn find(
    listing: Listing,
    recogniser: &Recogniser,
    passed_over: &mut u64,
    watch: &dyn Watch,
) -> Result<Part, ImportError> {
    let Listing { root, mut files, mut broken, links: mut skipped, .. } = listing;
    let given = files.len() == 1 && files[0].path == root && broken.is_empty();
    let kind = |file| if watch.cancelled() { Kind::Other } else { recogniser.kind(file, given) };
    let kinds: Vec<Kind> = files.par_iter_mut().with_min_len(32).map(kind).collect();
    ImportError::if_cancelled(watch)?;

    let mut reports: BTreeMap<(&str, usize), Vec<usize>> = BTreeMap::new();
    for (index, (file, kind)) in files.iter().zip(kinds).enumerate() {
        match kind {
            Kind::Report(format) => {
                let is_folder = matches!(FORMATS[format].reader, Reader::Folder(_)) && !given;
                reports.entry((if is_folder { file.folder() } else { &file.path }, format)).or_default().push(index);
            }
            Kind::Damaged(reason) => broken.push(note(&file.path, reason)),
            Kind::Other if files::extension_of(&file.path) == "zip" || file.path == root => {}
            Kind::Other => *passed_over += 1,
        }
    }
    let found = |((path, format), members): ((&str, _), _)| Found { path: path.to_owned(), format, members };
    let mut reports: Vec<Found> = reports.into_iter().map(found).collect();
    skipped.retain(|link| reports.is_empty() || is_report_name(name_of(&link.path)) || link.path.ends_with("testlogs"));
    let is_fixture = |path: &str| recognise::is_fixture(&path[root.len().min(path.len())..]);
    if reports.iter().any(|report| !is_fixture(&report.path)) {
        let fixtures = reports.extract_if(.., |report| is_fixture(&report.path));
        skipped.extend(
            fixtures.map(|it| note(&it.path, "it lies among a project's fixtures; import it by itself to read it")),
        );
        broken.retain(|note| !is_fixture(&note.path));
    }
    if reports.is_empty() && broken.is_empty() {
        let reason = match files.iter().filter(|file| file.path != root).count() {
            0 => "it holds no files".to_owned(),
            1 => "its one file is not a test report".to_owned(),
            count => format!("none of its {count} files is a test report"),
        };
        broken.push(note(&root, reason));
        broken.append(&mut skipped);
    }

    Ok(Part { files: Arc::new(files), path: root, reports, broken, skipped })
}
