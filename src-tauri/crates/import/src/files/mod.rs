//! The files under a path, on disk or inside archives. Nothing else is ever opened.

mod archive;
mod finder;
mod walk;

use std::cmp::Ordering;
use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;

use faultline_model::Timestamp;

pub use archive::check_unpacked;
pub use finder::{Finder, Scope};
pub use walk::{Listing, children, list, list_path, shown};

pub struct File {
    /// As it is shown to the user: from the path that was given, with `/` between folders and after an archive.
    pub path: String,
    place: Place,
    /// Known once the file was looked at.
    pub size: u64,
    /// All of a small report, kept from when it was recognised so that it is opened only once.
    pub content: Option<Vec<u8>>,
}

enum Place {
    Disk(PathBuf),
    Archive(archive::Entry),
}

impl File {
    fn on_disk(path: String, place: PathBuf) -> Self {
        Self { path, place: Place::Disk(place), size: 0, content: None }
    }

    pub fn name(&self) -> &str {
        name_of(&self.path)
    }

    pub fn folder(&self) -> &str {
        folder_of(&self.path)
    }

    pub fn open<T>(&self, read: impl FnOnce(&mut dyn Read) -> T) -> io::Result<T> {
        match (&self.content, &self.place) {
            (Some(content), _) => Ok(read(&mut content.as_slice())),
            (None, Place::Disk(path)) => Ok(read(&mut fs::File::open(path)?)),
            (None, Place::Archive(entry)) => entry.open(read),
        }
    }

    /// Its first `length` bytes, or all of a shorter file.
    pub fn start(&self, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(length.min(1 << 16));
        self.open(|content| content.take(length as u64).read_to_end(&mut bytes))??;
        Ok(bytes)
    }

    pub fn measure(&self) -> io::Result<u64> {
        match &self.place {
            Place::Disk(path) => Ok(fs::metadata(path)?.len()),
            Place::Archive(entry) => Ok(entry.size),
        }
    }

    pub fn modified(&self) -> Option<Timestamp> {
        match &self.place {
            Place::Disk(path) => {
                jiff::Timestamp::try_from(fs::metadata(path).ok()?.modified().ok()?).ok().map(Timestamp::from)
            }
            Place::Archive(entry) => entry.modified(),
        }
    }
}

pub fn name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// In lower case.
pub fn extension_of(path: &str) -> String {
    name_of(path).rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_ascii_lowercase())
}

/// A run has the same name whether it came as a folder or as an archive.
pub fn without_zip(path: &str) -> &str {
    let stem = path.rsplit_once('.').filter(|(stem, end)| end.eq_ignore_ascii_case("zip") && !name_of(stem).is_empty());
    stem.map_or(path, |(stem, _)| stem)
}

pub fn is_within(path: &str, folder: &str) -> bool {
    folder.is_empty() || path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The deepest folder that holds all of `paths`, or the one path itself.
pub fn common_path<'a>(paths: impl IntoIterator<Item = &'a str>) -> &'a str {
    let narrow = |mut common: &'a str, path| {
        while !is_within(path, common) {
            common = folder_of(common);
        }
        common
    };
    paths.into_iter().reduce(narrow).unwrap_or_default()
}

/// Puts `build-9` before `build-10`.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    fn pieces(text: &str) -> impl Iterator<Item = (usize, &[u8])> {
        text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(|piece| {
            let digits = &piece[piece.iter().take_while(|byte| **byte == b'0').count()..];
            if piece[0].is_ascii_digit() { (digits.len(), digits) } else { (usize::MAX, piece) }
        })
    }
    pieces(a).cmp(pieces(b)).then_with(|| a.cmp(b))
}
