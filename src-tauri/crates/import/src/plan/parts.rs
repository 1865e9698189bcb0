//! Tells a folder of builds, whose parts repeat the same tests, from the shards or modules of one build.

use std::collections::BTreeMap;
use std::sync::Arc;

use faultline_model::FileNote;
use rustc_hash::FxHashSet;

use crate::files::{File, Scope, common_path, folder_of, name_of, natural_order, without_zip};
use crate::report::{Mark, Purpose, SAMPLED_TESTS};
use crate::run::{Found, PlannedRun};

pub const SAMPLED_PARTS: usize = 8;
/// This many runs in one module are its history. Two may be the debug and release variants of one build.
const HISTORY: usize = 3;

/// A path that was given, or a folder, archive or file inside one.
#[derive(Clone)]
pub struct Part {
    /// All the files under the path that was given.
    pub files: Arc<Vec<File>>,
    pub path: String,
    pub reports: Vec<Found>,
    pub broken: Vec<FileNote>,
    pub skipped: Vec<FileNote>,
}

impl Part {
    pub fn is_file(&self) -> bool {
        matches!(&self.reports[..], [only] if self.files[only.members[0]].path == self.path)
    }

    fn name(&self) -> &str {
        without_zip(name_of(&self.path))
    }

    /// The children of the deepest folder that holds every report.
    pub fn split(&self) -> Vec<Self> {
        let reports = self.reports.iter().map(|report| report.path.as_str());
        // A damaged file in a folder that is one report belongs to that report.
        let report_paths: FxHashSet<&str> = reports.clone().collect();
        let is_apart = |path: &&str| !report_paths.contains(folder_of(path));
        let common = common_path(reports.chain(self.broken.iter().map(|note| note.path.as_str()).filter(is_apart)));
        if self.reports.is_empty() || report_paths.contains(common) {
            return vec![self.clone()];
        }
        let mut parts = BTreeMap::new();
        for report in &self.reports {
            self.child(&mut parts, common, &report.path).reports.push(report.clone());
        }
        for note in &self.broken {
            self.child(&mut parts, common, &note.path).broken.push(note.clone());
        }
        let mut parts: Vec<Self> = parts.into_values().collect();
        parts.sort_by(|a, b| natural_order(&a.path, &b.path));
        parts[0].skipped.clone_from(&self.skipped);
        parts
    }

    fn child<'p>(&self, parts: &'p mut BTreeMap<String, Self>, folder: &str, path: &str) -> &'p mut Self {
        let end = path.match_indices('/').map(|(at, _)| at).find(|at| *at > folder.len()).unwrap_or(path.len());
        parts.entry(path[..end].to_owned()).or_insert_with_key(|path| Self {
            files: self.files.clone(),
            path: path.clone(),
            reports: Vec::new(),
            broken: Vec::new(),
            skipped: Vec::new(),
        })
    }

    pub fn into_run(parts: Vec<Self>) -> PlannedRun {
        let name = match &parts[..] {
            [first, _, ..] => format!("{} and {} more", first.name(), parts.len() - 1),
            _ => parts.iter().map(Self::name).collect(),
        };
        let mut run = PlannedRun::new(name);
        for part in parts {
            let scope = if part.is_file() { folder_of(&part.path) } else { &part.path }.to_owned();
            run.add(part.files, scope, part.reports, part.broken, part.skipped);
        }
        run
    }

    /// A run for each launch in each folder of results. Other reports beside such a folder are of its last launch.
    pub fn into_launches(mut self) -> Vec<PlannedRun> {
        let (mut runs, name, scope) = (Vec::new(), self.name().to_owned(), Scope::new(&self.files, ""));
        for report in &mut self.reports {
            let read = report.is_folder().then(|| report.read(&scope, Purpose::Sample, &()).ok()).flatten();
            let mut launches = read.map(|read| read.launches).unwrap_or_default();
            let Some(mut last) = launches.pop() else { continue };
            // A file that could not be read belongs to no launch, and must still be reported.
            let placed: FxHashSet<usize> = launches.iter().flatten().chain(&last).copied().collect();
            last.extend(report.members.iter().filter(|member| !placed.contains(member)));
            report.members = last;
            for members in launches {
                let mut run = PlannedRun::new(format!("{name}, launch {}", runs.len() + 1));
                let earlier = Found { path: report.path.clone(), format: report.format, members };
                run.add(self.files.clone(), self.path.clone(), vec![earlier], Vec::new(), Vec::new());
                runs.push(run);
            }
        }
        let mut last = Self::into_run(vec![self]);
        if !runs.is_empty() {
            last.name += &format!(", launch {}", runs.len() + 1);
        }
        runs.push(last);
        runs
    }

    /// Some of its results in `format`, and the share of the tests that they are if they were picked at random.
    fn sample(&self, format: usize) -> (Vec<Mark>, f64) {
        let (mut marks, mut share, scope) = (Vec::new(), 1.0_f64, Scope::new(&self.files, &self.path));
        for report in self.reports.iter().filter(|report| report.format == format) {
            if marks.len() >= SAMPLED_TESTS {
                break;
            }
            let mut some = report.clone();
            some.members.truncate(SAMPLED_TESTS);
            share = share.min(some.members.len() as f64 / report.members.len() as f64);
            marks.extend(some.read(&scope, Purpose::Sample, &()).map(|read| read.marks).unwrap_or_default());
        }
        (marks, share)
    }
}

/// The runs in `whole`, at whatever depth they lie, or `None` where it is one.
pub fn runs_in(whole: &Part) -> Option<Vec<Part>> {
    let parts = whole.split();
    if parts.len() < 2 {
        return None;
    }
    let divide = |part: Part| runs_in(&part).unwrap_or_else(|| vec![part]);
    let holds_history = |part: &Part| runs_in(part).is_some_and(|runs| runs.len() >= HISTORY);
    if repeat_tests(&parts) {
        // Parts are laid out alike, so the first speaks for all: as in year/month/build.
        Some(if runs_in(&parts[0]).is_some() { parts.into_iter().flat_map(divide).collect() } else { parts })
    } else {
        parts.iter().take(SAMPLED_PARTS).any(holds_history).then(|| parts.into_iter().flat_map(divide).collect())
    }
}

/// The format to compare parts by: one that at least half of them have.
fn shared_format(parts: &[Part]) -> Option<usize> {
    let mut holders: BTreeMap<usize, usize> = BTreeMap::new();
    for part in parts {
        let formats: FxHashSet<usize> = part.reports.iter().map(|report| report.format).collect();
        formats.into_iter().for_each(|format| *holders.entry(format).or_default() += 1);
    }
    // One richer file beside poorer ones is a run in several formats, whatever the poorer ones repeat.
    let candidates = if parts.iter().any(Part::is_file) { 1 } else { holders.len() };
    let with_reports = parts.iter().filter(|part| !part.reports.is_empty()).count();
    holders
        .into_iter()
        .take(candidates)
        .find(|(_, count)| *count > 1 && count * 2 >= with_reports)
        .map(|(format, _)| format)
}

/// Whether at least a third of the first parts run tests again that an earlier one ran.
pub fn repeat_tests(parts: &[Part]) -> bool {
    let Some(format) = shared_format(parts) else { return false };
    let holding = parts.iter().filter(|part| part.reports.iter().any(|report| report.format == format));
    let sampled: Vec<&Part> = holding.take(SAMPLED_PARTS).collect();
    let (mut tests, mut executions, mut repeats) = (FxHashSet::default(), FxHashSet::default(), 0);
    sampled.iter().any(|part| {
        let (marks, share) = part.sample(format);
        let again: Vec<Mark> = marks.iter().filter(|mark| tests.contains(&mark.test)).copied().collect();
        let overlaps = !again.is_empty() && again.len() as f64 >= 0.5 * share * marks.len().min(tests.len()) as f64;
        repeats += usize::from(overlaps && !Mark::are_copies(&again, &executions));
        tests.extend(marks.iter().map(|mark| mark.test));
        executions.extend(marks.iter().map(|mark| mark.execution));
        repeats * 3 >= sampled.len()
    })
}
