use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use faultline_model::FileNote;
use walkdir::{DirEntry, WalkDir};

use super::archive::{self, ArchivePath, check_unpacked};
use super::{File, Place, extension_of, folder_of, name_of};
use crate::error::{Parsed, Stop, broken, note};
use crate::{ImportError, Watch, limits};

/// Folders of other people's code and of tools' state. Reports in them are fixtures or leftovers.
const FOREIGN_FOLDERS: [&str; 10] =
    ["node_modules", "site-packages", "__pycache__", "__MACOSX", ".git", ".hg", ".svn", ".gradle", ".idea", ".m2"];

#[derive(Default)]
pub struct Listing {
    /// The path that was given, as the paths of the files start with it.
    pub root: String,
    /// Sorted by path.
    pub files: Vec<File>,
    /// Folders and archives that could not be opened.
    pub broken: Vec<FileNote>,
    pub links: Vec<FileNote>,
    /// The sizes of the archives on disk, and of all that is in them at any depth.
    packed: u64,
    unpacked: u64,
}

/// One listing for each path. Files that were picked out of one Allure folder, as by a shell's `*`, share one.
pub fn list(paths: &[PathBuf], watch: &dyn Watch) -> Result<Vec<Listing>, ImportError> {
    let is_allure = |path: &&PathBuf| path.to_string_lossy().ends_with("-result.json");
    let picked = paths.iter().find(is_allure).and_then(|path| path.parent()).filter(|_| paths.len() > 1);
    let Some(folder) = picked.filter(|folder| paths.iter().all(|path| path.parent() == Some(folder))) else {
        return paths.iter().map(|path| list_path(path, watch)).collect();
    };
    let mut listing = Listing {
        root: shown(if folder.as_os_str().is_empty() { Path::new(".") } else { folder }),
        ..Listing::default()
    };
    for path in paths.iter().filter(|path| !path.is_dir()) {
        let inside = format!("{}/{}", listing.root, name_of(&shown(path)));
        listing.add(File::on_disk(inside, path.clone()), false, 0, watch)?;
    }
    Ok(vec![listing.sorted()])
}

/// What lies directly in a folder and would be listed with it, each with whether it is a folder. Nothing, where the
/// folder cannot be read whole.
pub fn children(folder: &Path) -> Vec<(PathBuf, bool)> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(1).into_iter();
    let listed =
        entries.filter_entry(|entry| !is_foreign(entry) && (entry.file_type().is_dir() || entry.file_type().is_file()));
    let child = |entry: DirEntry| (entry.path().to_owned(), entry.file_type().is_dir());
    listed.map(|entry| entry.map(child)).collect::<Result<_, _>>().unwrap_or_default()
}

fn is_foreign(entry: &DirEntry) -> bool {
    FOREIGN_FOLDERS.iter().any(|foreign| entry.file_name() == *foreign)
}

pub fn list_path(path: &Path, watch: &dyn Watch) -> Result<Listing, ImportError> {
    let mut listing = Listing { root: shown(path), ..Listing::default() };
    let root = listing.root.clone();
    let metadata = fs::metadata(path).map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => ImportError::unusable(&root, "there is no such file or folder"),
        _ => ImportError::unusable(&root, Stop::from(cause)),
    })?;
    if metadata.is_dir() {
        listing.add_folder(path, watch)?;
    } else if metadata.is_file() {
        let file = File::on_disk(root, path.to_owned());
        let is_archive = file.start(4).is_ok_and(|start| start == b"PK\x03\x04");
        listing.add(file, is_archive, 0, watch)?;
    } else {
        return Err(ImportError::unusable(&root, "it is neither a file nor a folder"));
    }
    Ok(listing.sorted())
}

pub fn shown(path: &Path) -> String {
    let named = if path.file_name().is_some() { None } else { fs::canonicalize(path).ok() };
    let text = named.as_deref().unwrap_or(path).to_string_lossy();
    text.replace(std::path::MAIN_SEPARATOR, "/").trim_end_matches('/').to_owned()
}

/// Playwright's traces are attachments, and large. Its HTML report names them by their SHA-1.
fn is_archive(path: &str) -> bool {
    let is_trace = || {
        let name = name_of(path);
        name == "trace.zip"
            || name.ends_with("-attachment.zip")
            || name.len() == 44 && folder_of(path).ends_with("/data")
    };
    extension_of(path) == "zip" && !is_trace()
}

impl Listing {
    fn sorted(mut self) -> Self {
        self.files.sort_by(|a, b| a.path.cmp(&b.path));
        self
    }

    fn add_folder(&mut self, folder: &Path, watch: &dyn Watch) -> Result<(), ImportError> {
        let root = self.root.clone();
        let shown = |path: &Path| {
            let inside = path.strip_prefix(folder).unwrap_or(path).to_string_lossy();
            [&root, "/", &inside.replace(std::path::MAIN_SEPARATOR, "/")].concat()
        };
        for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| !is_foreign(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let path = shown(entry.path());
                    let is_archive = is_archive(&path);
                    self.add(File::on_disk(path, entry.into_path()), is_archive, 0, watch)?;
                }
                Ok(entry) if entry.file_type().is_symlink() => {
                    self.links.push(note(&shown(entry.path()), "it is a link, and links are not followed"));
                }
                Ok(_) => {}
                Err(cause) => {
                    let path = cause.path().map_or_else(|| root.clone(), shown);
                    self.broken.push(note(&path, Stop::from(io::Error::from(cause))));
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, file: File, is_zip: bool, depth: usize, watch: &dyn Watch) -> Result<(), ImportError> {
        ImportError::if_cancelled(watch)?;
        if self.files.len() >= limits::FILES {
            return Err(ImportError::unusable(&self.root, format!("it holds over {} files", limits::FILES)));
        }
        if is_zip {
            match self.entries(&file, depth) {
                Ok(entries) => entries.into_iter().try_for_each(|entry| {
                    let is_zip = is_archive(&entry.path);
                    self.add(entry, is_zip, depth + 1, watch)
                })?,
                Err(Stop::TemporaryFolder(cause)) => return Err(ImportError::Sink(cause)),
                Err(cause) => self.broken.push(note(&file.path, cause)),
            }
            check_unpacked(self.unpacked, self.packed).map_err(|cause| ImportError::unusable(&self.root, cause))?;
        }
        // An archive stays in the list too, because a report may name it as an attachment.
        self.files.push(file);
        Ok(())
    }

    fn entries(&mut self, file: &File, depth: usize) -> Parsed<Vec<File>> {
        if depth >= limits::ARCHIVE_NESTING {
            return broken(format!("archives nest deeper than the limit of {}", limits::ARCHIVE_NESTING));
        }
        let on_disk: ArchivePath = match &file.place {
            Place::Disk(path) => {
                self.packed += file.measure()?;
                Arc::new(path.clone())
            }
            Place::Archive(entry) => {
                let mut copy = tempfile::NamedTempFile::new().map_err(Stop::TemporaryFolder)?;
                entry.open(|content| io::copy(content, &mut copy))??;
                Arc::new(copy.into_temp_path())
            }
        };
        let mut entries = archive::entries(on_disk)?;
        self.unpacked = entries.iter().fold(self.unpacked, |sum, (_, entry)| sum.saturating_add(entry.size));
        entries.retain(|(name, _)| !name.split('/').any(|level| FOREIGN_FOLDERS.contains(&level)));
        check_unpacked(self.unpacked, self.packed)?;
        let inside = |(name, entry)| File {
            path: format!("{}/{name}", file.path),
            place: Place::Archive(entry),
            size: 0,
            content: None,
        };
        Ok(entries.into_iter().map(inside).collect())
    }
}
