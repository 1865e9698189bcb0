//! Backing up and restoring the whole database.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use faultline_model::Timestamp;
use faultline_store::{Store, StoreError};

use crate::files::{unusable, write_whole};
use crate::{App, Error, Result};

impl App {
    /// The copy is of one moment, whatever is being imported meanwhile.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        self.check_not_in_use(path)?;
        write_whole(path, |file| self.with_store(|store| Ok(store.back_up(file.path())?)))
    }

    /// Replaces every project with the backup's. Returns the file that keeps what was there before.
    pub fn restore(&self, backup: &Path) -> Result<PathBuf> {
        std::fs::File::open(backup).map_err(|cause| unusable(backup, cause))?;
        let scratch = tempfile::tempdir().map_err(StoreError::from)?;
        let checked = Store::open_copy(backup, &scratch.path().join("restored.db"))
            .map_err(|cause| Error::BadInput(format!("the backup {} {cause}", backup.display())))?;
        let moment = Timestamp::now().instant().strftime("%Y%m%d-%H%M%S%3f");
        let kept = self.path().with_added_extension(format!("before-restore-{moment}"));
        match write_whole(&kept, |file| self.with_store(|store| Ok(store.back_up(file.path())?))) {
            Err(Error::Database { cause: StoreError::Damaged(_), .. }) => self.move_aside(&kept)?,
            outcome => outcome?,
        }
        let replaced = Store::open(self.path()).and_then(|mut store| store.replace_with(&checked));
        replaced.map_err(|cause| Error::Database { path: self.path().to_owned(), cause })?;
        Ok(kept)
    }

    /// Before anything is written over `path`. A database that is open has a log beside it.
    pub(crate) fn check_not_in_use(&self, path: &Path) -> Result<()> {
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let own = self.path().canonicalize().is_ok_and(|own| SUFFIXES.iter().any(|end| beside(&own, end) == real));
        if own || beside(&real, "-wal").exists() {
            return Err(unusable(path, "that is a database in use. Name another file"));
        }
        Ok(())
    }

    fn move_aside(&self, kept: &Path) -> Result<()> {
        self.close_idle_connections();
        for (from, to) in SUFFIXES.map(|end| (beside(self.path(), end), beside(kept, end))) {
            if from.exists() {
                std::fs::rename(&from, to).map_err(|cause| unusable(&from, cause))?;
            }
        }
        Ok(())
    }
}

/// Of the files that make up an open database.
const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];

fn beside(path: &Path, suffix: &str) -> PathBuf {
    OsString::from_iter([path.as_os_str(), suffix.as_ref()]).into()
}
