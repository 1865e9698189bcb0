//! Copies of the whole database, made and put back while others use it.

use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, OpenFlags};

use crate::{Result, Store, StoreError};

fn copy(from: &Connection, into: &mut Connection) -> Result<()> {
    // In one step, which is one transaction on either side.
    Ok(Backup::new(from, into)?.run_to_completion(i32::MAX, Duration::from_millis(50), None::<fn(_)>)?)
}

impl Store {
    /// Writes one snapshot, without free pages, to a file that is absent or empty.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        Ok(self.connection.execute("VACUUM INTO ?", [path.to_string_lossy()]).map(drop)?)
    }

    /// Copies a backup to `path`, checks it and brings it up to the current format. The backup is left as it is.
    pub fn open_copy(backup: &Path, path: &Path) -> Result<Self> {
        let source = Connection::open_with_flags(backup, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        if source.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))? {
            return Err(StoreError::Foreign);
        }
        copy(&source, &mut Connection::open(path)?)?;
        let store = Self::open(path)?;
        let report: String = store.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if report == "ok" { Ok(store) } else { Err(StoreError::Damaged(report)) }
    }

    /// Other connections see all of the old content or all of the new.
    pub fn replace_with(&mut self, other: &Self) -> Result<()> {
        copy(&other.connection, &mut self.connection)
    }
}
