//! Finds the file that a report refers to, among the files that were given.

use std::sync::OnceLock;

use faultline_model::Attachment;
use rustc_hash::FxHashMap;

use super::{File, is_within, name_of};
use crate::report::Content;
use crate::syntax::text;

/// The files that one run may draw on.
pub struct Scope<'a> {
    files: &'a [File],
    folder: &'a str,
    /// By their folder's name and their own.
    by_ending: OnceLock<FxHashMap<(&'a str, &'a str), Vec<usize>>>,
}

impl<'a> Scope<'a> {
    pub fn new(files: &'a [File], folder: &'a str) -> Self {
        Self { files, folder, by_ending: OnceLock::new() }
    }

    pub fn file(&self, index: usize) -> &'a File {
        &self.files[index]
    }

    fn at(&self, path: &str) -> Option<usize> {
        self.files.binary_search_by(|file| file.path.as_str().cmp(path)).ok()
    }

    fn ending_in(&self, folder: &str, name: &str) -> Vec<usize> {
        let by_ending = self.by_ending.get_or_init(|| {
            let mut by_ending: FxHashMap<_, Vec<_>> = FxHashMap::default();
            for (index, file) in self.files.iter().enumerate().filter(|(_, file)| is_within(&file.path, self.folder)) {
                by_ending.entry((name_of(file.folder()), file.name())).or_default().push(index);
            }
            by_ending
        });
        by_ending.get(&(folder, name)).cloned().unwrap_or_default()
    }
}

/// Looks from the folder of one report.
#[derive(Clone, Copy)]
pub struct Finder<'a> {
    pub scope: &'a Scope<'a>,
    pub folder: &'a str,
}

impl Finder<'_> {
    /// An empty `name` or `media_type` is taken from the file's name.
    pub fn attachment(self, name: &str, media_type: &str, reference: &str) -> Attachment {
        let file_name = name_of(reference);
        let guessed = || mime_guess::from_path(file_name).first_or_octet_stream().to_string();
        Attachment {
            name: text::first_of([name, file_name]).to_owned(),
            media_type: if media_type.is_empty() { guessed() } else { media_type.to_owned() },
            content: self.find(reference).map(|index| Content::File(index).into()),
            size: 0,
        }
    }

    /// The text of a small file that goes with the report.
    pub fn companion(self, relative: &str) -> Option<String> {
        let bytes = self.scope.file(self.relative(relative)?).start(1 << 20).ok()?;
        Some(text::decode(&bytes).into_owned())
    }

    fn relative(self, reference: &str) -> Option<usize> {
        let mut path = self.folder.to_owned();
        for level in reference.split(['/', '\\']).filter(|level| !["", "."].contains(level)) {
            match level {
                ".." => path.truncate(path.rfind('/')?),
                _ => path.extend(["/", level]),
            }
        }
        self.scope.at(&path)
    }

    /// A path from another machine is matched by its end. A name alone is not enough, unless the file lies beside
    /// the report, because runners give every test's screenshot the same one.
    fn find(self, reference: &str) -> Option<usize> {
        self.relative(reference).or_else(|| {
            let levels = || reference.rsplit(['/', '\\']).filter(|level| !level.is_empty());
            let (name, folder) = (levels().next()?, levels().nth(1)?);
            let closeness = |index: &usize| {
                let path = &self.scope.file(*index).path;
                let same_ending = path.rsplit('/').zip(levels()).take_while(|(a, b)| a == b).count();
                let same_start = path.split('/').zip(self.folder.split('/')).take_while(|(a, b)| a == b).count();
                (same_ending, same_start)
            };
            self.scope.ending_in(folder, name).into_iter().max_by_key(closeness).or_else(|| self.relative(name))
        })
    }
}
