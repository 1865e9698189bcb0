//! CODEOWNERS as GitHub and GitLab write it, and the way from a test to its file.

use std::path::Path;

use faultline_model::NAME_SEPARATOR;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use rustc_hash::FxHashMap;
use walkdir::WalkDir;

use crate::{Result, files};

const MOST_MEGABYTES: u64 = 4;
const NOT_SOURCE: &[&str] = &["node_modules", "target", "build", "dist", "obj", "venv", "__pycache__"];

pub struct CodeOwners {
    patterns: GlobSet,
    /// For each pattern, the first owner that its line names.
    owners: Vec<Option<String>>,
    /// The checkout's files by their name up to the first dot, as paths with forward slashes.
    files: FxHashMap<String, Vec<String>>,
}

impl CodeOwners {
    pub fn read(path: &Path) -> Result<Self> {
        let (mut patterns, mut owners, mut section_owner) = (GlobSetBuilder::new(), Vec::new(), None);
        for (number, line) in (1..).zip(files::read_text(path, MOST_MEGABYTES)?.lines()) {
            let line = line.trim().replace("\\ ", "\0");
            let first_owner =
                |rest: &str| rest.split_whitespace().next().filter(|word| !word.starts_with('#')).map(str::to_owned);
            if line.starts_with(['[', '^']) {
                section_owner = line.rsplit_once(']').and_then(|(_, rest)| first_owner(rest));
            } else if !line.is_empty() && !line.starts_with('#') {
                let (pattern, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
                for glob in globs(&pattern.replace('\0', " ")) {
                    let glob = GlobBuilder::new(&glob).literal_separator(true).backslash_escape(true).build();
                    patterns
                        .add(glob.map_err(|cause| files::unusable(path, format!("line {number}: {}", cause.kind())))?);
                    owners.push(first_owner(rest).or_else(|| section_owner.clone()));
                }
            }
        }
        let patterns = patterns.build().map_err(|cause| files::unusable(path, cause))?;
        Ok(Self { patterns, owners, files: source_files(path) })
    }

    /// The last line that matches the test's file decides.
    pub fn owner_of(&self, file: Option<&str>, suite: &str) -> Option<&str> {
        let file = file.map(|file| file.replace('\\', "/"));
        let found = file.as_deref().into_iter().chain(suite.split(NAME_SEPARATOR)).find_map(|name| self.locate(name));
        let path = found.or(file.as_deref().map(|file| file.trim_start_matches("./")))?;
        self.owners[self.patterns.matches(path).into_iter().max()?].as_deref()
    }

    /// The one file that a path, a class or a module names. Runners give these from any root, so their ends are compared.
    fn locate(&self, name: &str) -> Option<&str> {
        let parts = split(name);
        (0..parts.len()).rev().find_map(|stem| {
            let likeness = |path: &&String| {
                let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
                let alike =
                    split(folders).iter().rev().zip(parts[..stem].iter().rev()).take_while(|(a, b)| a == b).count();
                (split(file) == parts[stem..], alike)
            };
            let candidates = self.files.get(parts[stem])?;
            let best = candidates.iter().map(|path| likeness(&path)).max()?;
            let mut likeliest = candidates.iter().filter(|path| likeness(path) == best);
            likeliest.next().filter(|_| likeliest.next().is_none()).map(String::as_str)
        })
    }
}

fn split(name: &str) -> Vec<&str> {
    name.split(['/', '\\', '.', ':', '$', '+']).filter(|part| !part.is_empty()).collect()
}

/// A pattern without an inner slash matches at any depth, and one that names a folder matches all within it.
fn globs(pattern: &str) -> Vec<String> {
    let bare = pattern.trim_matches('/').replace('{', "\\{").replace('}', "\\}");
    let glob = match bare.as_str() {
        "" => return vec!["**".into()],
        _ if pattern.trim_end_matches('/').contains('/') => bare,
        _ => format!("**/{bare}"),
    };
    if pattern.ends_with("/*") { vec![glob] } else { vec![format!("{glob}/**"), glob] }
}

fn source_files(codeowners: &Path) -> FxHashMap<String, Vec<String>> {
    let folder = codeowners.parent().unwrap_or(Path::new("."));
    let is_nested = [".github", ".gitlab", "docs"].iter().any(|name| folder.ends_with(name));
    let root = folder.parent().filter(|_| is_nested).unwrap_or(folder);
    let entries = WalkDir::new(root).min_depth(1).into_iter().filter_entry(|entry| {
        entry.file_name().to_str().is_some_and(|name| !name.starts_with('.') && !NOT_SOURCE.contains(&name))
    });
    let mut files: FxHashMap<String, Vec<String>> = FxHashMap::default();
    for entry in entries.flatten().filter(|entry| entry.file_type().is_file()) {
        let name = entry.file_name().to_string_lossy();
        let path = entry.path().strip_prefix(root).unwrap_or(entry.path()).to_string_lossy().replace('\\', "/");
        files.entry(name.split('.').next().unwrap_or_default().to_owned()).or_default().push(path);
    }
    files
}
