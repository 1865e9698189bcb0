use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use faultline_model::Signature;
use walkdir::{DirEntry, WalkDir};

/// The size and time of every file in a folder, by its path within that.
#[derive(Clone, Default, PartialEq)]
pub struct Snapshot(pub BTreeMap<PathBuf, (u64, Option<SystemTime>)>);

impl Snapshot {
    /// Empty for a folder that is not there. A file that goes while it is taken is a change like any other.
    pub fn of(folder: &Path, database: &Path) -> Self {
        let database = database.as_os_str().as_encoded_bytes();
        let wanted = |entry: &DirEntry| {
            let never_reports =
                entry.depth() > 0 && [".git", "node_modules"].iter().any(|name| entry.file_name() == *name);
            !never_reports && !entry.path().as_os_str().as_encoded_bytes().starts_with(database)
        };
        let stamp = |entry: DirEntry| {
            let file = entry.metadata().ok().filter(|metadata| !metadata.is_dir())?;
            Some((entry.path().strip_prefix(folder).ok()?.to_owned(), (file.len(), file.modified().ok())))
        };
        Self(WalkDir::new(folder).into_iter().filter_entry(wanted).flatten().filter_map(stamp).collect())
    }

    /// One for each file or folder directly inside.
    pub fn parts(&self) -> BTreeMap<PathBuf, Self> {
        let mut parts: BTreeMap<PathBuf, Self> = BTreeMap::new();
        for (path, stamp) in &self.0 {
            parts.entry(path.iter().take(1).collect()).or_default().0.insert(path.clone(), *stamp);
        }
        parts
    }

    pub fn digest(&self) -> Signature {
        Signature::of(format!("{:?}", self.0).as_bytes())
    }
}
