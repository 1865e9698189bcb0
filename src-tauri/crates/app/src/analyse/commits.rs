//! The commits between two runs, from the project's git repository.

use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;

use faultline_model::{Commit, Run, RunId, Timestamp, attribute};
use faultline_store::Store;
use gix::{ObjectId, Repository, Tree};
use rustc_hash::FxHashMap;

const MOST_COMMITS: usize = 100;
const MOST_WALKED: usize = 5000;
const MOST_FILES: usize = 500;

/// What went wrong, in words.
type Read<T> = Result<T, String>;

/// From a last pass to a first failure.
type Span = (RunId, RunId);

pub fn unreadable(cause: impl std::fmt::Display) -> String {
    format!("the git repository could not be read ({cause})")
}

pub struct Commits {
    path: PathBuf,
    /// Opened when a failure first has a last pass.
    repository: OnceCell<Read<Repository>>,
    known: RefCell<FxHashMap<Span, Read<Vec<Commit>>>>,
}

/// The error names the folder and the cause.
pub fn open(path: &std::path::Path) -> Read<Repository> {
    gix::discover(path).map_err(|_| format!("{} is not in a git repository", path.display()))
}

impl Commits {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path: path.unwrap_or_default(), repository: OnceCell::new(), known: RefCell::default() }
    }

    /// Newest first.
    pub fn between(&self, store: &Store, passed: RunId, failed: RunId) -> Read<Vec<Commit>> {
        let run = |id| crate::runs::existing(store, id).map_err(|cause| cause.to_string());
        let read = || between(self.repository.get_or_init(|| open(&self.path)).as_ref()?, &run(passed)?, &run(failed)?);
        self.known.borrow_mut().entry((passed, failed)).or_insert_with(read).clone()
    }
}

/// By the runs' commits where both name one, and otherwise by their times on the checked-out branch.
fn between(repository: &Repository, passed: &Run, failed: &Run) -> Read<Vec<Commit>> {
    let named = passed.attributes.get(attribute::COMMIT).zip(failed.attributes.get(attribute::COMMIT));
    let walk = match named {
        Some((good, bad)) => repository.rev_walk([find(repository, bad)?]).with_hidden([find(repository, good)?]),
        None => repository.rev_walk([repository.head_id().map_err(unreadable)?.detach()]),
    };
    let mut commits = Vec::new();
    for step in walk.all().map_err(unreadable)?.take(MOST_WALKED) {
        let commit = step.map_err(unreadable)?.object().map_err(unreadable)?;
        let at = Timestamp(commit.time().map_err(unreadable)?.seconds.saturating_mul(1000));
        if named.is_some() || (passed.started_at < at && at <= failed.started_at) {
            let parent = commit.parent_ids().next().and_then(|id| repository.find_commit(id).ok()?.tree().ok());
            let mut files = Vec::new();
            changed(&commit.tree().map_err(unreadable)?, parent.as_ref(), "", &mut files)?;
            commits.push(Commit {
                id: commit.id.to_string(),
                summary: commit.message().map_err(unreadable)?.summary().to_string(),
                author: commit.author().map_err(unreadable)?.name.to_string(),
                at,
                files,
            });
        }
        if commits.len() == MOST_COMMITS {
            break;
        }
    }
    Ok(commits)
}

/// `hex` may be shortened.
pub fn find(repository: &Repository, hex: &str) -> Read<ObjectId> {
    let prefix = gix::hash::Prefix::from_hex(hex.trim()).ok();
    let found = prefix.and_then(|prefix| repository.objects.lookup_prefix(prefix, None).ok()??.ok());
    found.ok_or_else(|| format!("the git repository has no commit {hex}"))
}

/// Adds the paths that are new or different in `tree`.
fn changed(tree: &Tree<'_>, before: Option<&Tree<'_>>, folder: &str, files: &mut Vec<String>) -> Read<()> {
    let earlier =
        before.map(Tree::decode).transpose().map_err(unreadable)?.map(|tree| tree.entries).unwrap_or_default();
    let earlier: FxHashMap<_, _> = earlier.iter().map(|entry| (entry.filename, entry.oid)).collect();
    for entry in tree.decode().map_err(unreadable)?.entries {
        let (was, path) = (earlier.get(entry.filename).copied(), format!("{folder}{}", entry.filename));
        if was == Some(entry.oid) || files.len() >= MOST_FILES {
            continue;
        } else if entry.mode.is_tree() {
            let was = was.and_then(|id| tree.repo().find_tree(id).ok());
            changed(&tree.repo().find_tree(entry.oid).map_err(unreadable)?, was.as_ref(), &format!("{path}/"), files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
