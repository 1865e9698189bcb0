//! Files that users name.

use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, Result};

pub fn unusable(path: &Path, cause: impl Display) -> Error {
    Error::BadInput(format!("{}: {cause}", path.display()))
}

/// `line` counts from 1.
pub fn unusable_line(path: &Path, line: usize, cause: impl Display) -> Error {
    Error::BadInput(format!("{}, line {line}: {cause}", path.display()))
}

pub fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(|cause| unusable(path, cause))
}

/// UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: &Path, most_megabytes: u64) -> Result<String> {
    let (mut bytes, limit) = (Vec::new(), most_megabytes << 20);
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| unusable(path, cause))? as u64 > limit {
        return Err(unusable(path, format!("it is larger than the limit of {most_megabytes} MB")));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(unusable(path, "it is not UTF-8 text. Save it as UTF-8")),
    }
}

pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    write_whole(path, |file| file.write_all(content).map_err(|cause| unusable(path, cause)))
}

/// Has `write` fill a file beside `path`, which takes its place only once it is whole.
pub fn write_whole<T>(path: &Path, write: impl FnOnce(&mut NamedTempFile) -> Result<T>) -> Result<T> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder).map_err(|cause| unusable(path, cause))?;
    // Not `tempfile_in`, whose file would stay private to this user.
    let created = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let mut file = created.map_err(|cause| unusable(path, cause))?;
    let value = write(&mut file)?;
    file.as_file().sync_all().and_then(|()| Ok(file.persist(path)?)).map_err(|cause| unusable(path, cause))?;
    Ok(value)
}
