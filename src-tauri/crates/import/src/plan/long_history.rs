//! Plans a history of very many files without holding the list of them all. Each build is listed when its turn comes.

use std::path::{Path, PathBuf};

use faultline_model::{Layout, Timestamp};

use super::parts::{self, SAMPLED_PARTS};
use super::recognise::{Kind, Recogniser};
use super::{Plan, keep_numbered_order, plan_listed};
use crate::files::{self, Listing, name_of, without_zip};
use crate::run::PlannedRun;
use crate::{ImportError, Watch};

const FEWEST_BUILDS: usize = 2 * SAMPLED_PARTS;
const FEWEST_FILES: usize = 10_000;

struct Build {
    path: PathBuf,
    name: String,
    modified: Option<Timestamp>,
}

/// `None` unless `paths`, or the parts of the one folder given, are many builds of one run each.
pub fn plan(paths: &[PathBuf], watch: &dyn Watch) -> Result<Option<Plan>, ImportError> {
    let folder = if let [only] = paths { Some(only) } else { None };
    let candidates = match folder {
        Some(folder) => files::children(folder),
        None => paths.iter().map(|path| (path.clone(), path.is_dir())).collect(),
    };
    let is_build = |path: &Path, is_folder: bool| is_folder || files::extension_of(&path.to_string_lossy()) == "zip";
    if candidates.iter().filter(|(path, is_folder)| is_build(path, *is_folder)).count() < FEWEST_BUILDS {
        return Ok(None);
    }
    let (mut plan, mut builds, mut file_count) = (Plan::default(), Vec::new(), 0);
    for (path, is_folder) in candidates {
        let Listing { root, mut files, broken, .. } = files::list_path(&path, watch)?;
        file_count += files.len();
        let first_report =
            files.iter_mut().position(|file| !matches!(Recogniser::default().kind(file, false), Kind::Other));
        if first_report.is_none() && broken.is_empty() && folder.is_some() {
            plan.passed_over += files.len() as u64;
        } else if is_build(&path, is_folder) {
            let modified = first_report.and_then(|at| files[at].modified());
            builds.push(Build { path, name: without_zip(name_of(&root)).to_owned(), modified });
        } else {
            return Ok(None);
        }
    }
    if builds.len() < FEWEST_BUILDS || file_count < FEWEST_FILES {
        return Ok(None);
    }
    if folder.is_some() {
        builds.sort_by(|one, other| files::natural_order(&one.name, &other.name));
    }

    let sample = Vec::from_iter(builds.iter().take(SAMPLED_PARTS).map(|build| build.path.clone()));
    let sample = super::find_all(&sample, &mut 0, watch)?;
    if sample.iter().any(|build| parts::runs_in(build).is_some()) || (folder.is_some() && !parts::repeat_tests(&sample))
    {
        return Ok(None);
    }
    let bytes = parts::Part::into_run(sample).bytes() / SAMPLED_PARTS as u64;
    plan.runs
        .extend(builds.into_iter().map(|build| PlannedRun::unlisted(build.name, build.path, bytes, build.modified)));
    match folder {
        Some(folder) => {
            keep_numbered_order(&mut plan.runs);
            plan.guessed_builds(plan.runs.len(), name_of(&files::shown(folder)));
        }
        None => plan.guessed_paths(),
    }
    Ok(Some(plan))
}

/// The run of a build whose turn has come, and how many of its files are no reports.
pub fn list(build: &Path, watch: &dyn Watch) -> Result<(PlannedRun, u64), ImportError> {
    let plan = plan_listed(&[build.to_owned()], Layout::Guess, watch)?;
    let several = "it holds several runs, unlike the builds before it; import it by itself";
    let [run] = plan.runs.try_into().map_err(|_| ImportError::unusable(&files::shown(build), several))?;
    Ok((run, plan.passed_over))
}
