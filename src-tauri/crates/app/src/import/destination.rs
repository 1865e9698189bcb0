//! Which project a run belongs in, where the user did not say.

use std::path::Path;

use faultline_model::{Project, ProjectId};
use faultline_store::{RunDraft, Store};
use rustc_hash::FxHashMap;

use crate::Result;

const SAMPLED_TESTS: usize = 200;

/// Words that tools put in the names of their output folders, and that say nothing of what was tested.
const OUTPUT_WORDS: &str = "all allure archive artifact artifacts build builds ci cucumber data failsafe history html json \
    junit latest logs nightly out output playwright report reports result results run runs surefire target temp test \
    testng testresults tests tmp xml zip";

/// The project that has at least half of the run's tests, or half of whose tests the run has.
pub fn sharing_tests(store: &Store, draft: &RunDraft) -> Result<Option<Project>> {
    let tests = draft.test_keys().len();
    let step = tests.div_ceil(SAMPLED_TESTS).max(1);
    let mut shared: FxHashMap<ProjectId, usize> = FxHashMap::default();
    for key in draft.test_keys().step_by(step) {
        for project in store.projects_with_test(key)? {
            *shared.entry(project).or_default() += step;
        }
    }
    match shared.into_iter().max_by_key(|&(project, shared)| (shared, project)) {
        Some((project, shared)) if shared * 2 >= tests.min(store.test_count(project)? as usize) => {
            Ok(store.project(project)?)
        }
        _ => Ok(None),
    }
}

/// A name not in use, from the nearest folder of `path` that says something.
pub fn new_name(store: &Store, path: &Path) -> Result<String> {
    let path = std::path::absolute(path).unwrap_or_default();
    let folder = if path.is_file() { path.parent().unwrap_or(&path) } else { &path };
    let names = folder.ancestors().filter_map(|folder| folder.file_name()?.to_str());
    let base = names.into_iter().find(|name| is_telling(name)).unwrap_or("Project");
    let mut name = base.to_owned();
    for number in 2.. {
        if store.project_named(&name)?.is_none() {
            break;
        }
        name = format!("{base} {number}");
    }
    Ok(name)
}

fn is_telling(name: &str) -> bool {
    let is_output_word = |word: &str| OUTPUT_WORDS.split_whitespace().any(|known| known.eq_ignore_ascii_case(word));
    !name.starts_with('.')
        && name.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1 && !is_output_word(word))
}
