//! The format's versions. A released migration never changes: a change of format is a new entry.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::{Result, StoreError};

/// "FLTN", in the file's header.
const APPLICATION_ID: i32 = 0x464c_544e;

const MIGRATIONS: &[&str] = &[concat!(
    "PRAGMA application_id = 0x464c544e;",
    include_str!("../migrations/1/projects.sql"),
    include_str!("../migrations/1/runs.sql"),
    include_str!("../migrations/1/results.sql"),
    include_str!("../migrations/1/groups.sql"),
    include_str!("../migrations/1/failures.sql"),
    include_str!("../migrations/1/decisions.sql"),
    include_str!("../migrations/1/ai.sql"),
)];

pub fn bring_up_to_date(connection: &mut Connection, path: &Path) -> Result<()> {
    migrate(connection, path, MIGRATIONS)
}

fn migrate(connection: &mut Connection, path: &Path, steps: &[&str]) -> Result<()> {
    let supported = steps.len() as u32;
    let found = version(connection)?;
    if found > supported {
        return Err(StoreError::TooNew { found, supported });
    }
    if found < supported && found > 0 {
        back_up(connection, path, found)?;
    }
    use_write_ahead_log(connection)?;
    if found == supported {
        return Ok(());
    }
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    match Migrations::new(steps.iter().map(|sql| M::up(sql)).collect()).to_latest(connection) {
        // Another process got there first.
        Err(_) if version(connection)? == supported => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        outcome => outcome.map_err(|error| StoreError::Migration(error.to_string())),
    }
}

fn version(connection: &Connection) -> Result<u32> {
    let (application, version, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if application == APPLICATION_ID || (application, version, tables) == (0, 0, 0) {
        Ok(version)
    } else {
        Err(StoreError::Foreign)
    }
}

fn back_up(connection: &Connection, path: &Path, version: u32) -> Result<()> {
    let copy = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?.into_temp_path();
    connection.backup(rusqlite::MAIN_DB, &copy, None::<fn(_)>)?;
    copy.persist(path.with_added_extension(format!("format-{version}.backup"))).map_err(|error| error.error)?;
    Ok(())
}

/// SQLite does not wait for the lock that this switch needs, so processes that create one file together take turns.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                std::thread::sleep(Duration::from_millis(5));
            }
            outcome => return Ok(outcome?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str =
        "PRAGMA application_id = 0x464c544e; CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept');";

    fn open(path: &Path, steps: &[&str]) -> Result<Connection> {
        let mut connection = Connection::open(path)?;
        migrate(&mut connection, path, steps).map(|()| connection)
    }

    fn note(connection: &Connection) -> String {
        connection.query_row("SELECT text FROM notes", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn an_upgrade_leaves_a_backup_that_the_older_release_opens() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("faultline.db");
        open(&path, &[FIRST]).unwrap();
        assert_eq!(note(&open(&path, &[FIRST, "UPDATE notes SET text = 'upgraded'"]).unwrap()), "upgraded");
        assert_eq!(note(&open(&folder.path().join("faultline.db.format-1.backup"), &[FIRST]).unwrap()), "kept");
    }

    #[test]
    fn an_upgrade_that_fails_halfway_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("faultline.db");
        open(&path, &[FIRST]).unwrap();
        assert!(open(&path, &[FIRST, "DELETE FROM notes", "DROP TABLE absent"]).is_err());
        assert_eq!(note(&open(&path, &[FIRST]).unwrap()), "kept");
    }
}
