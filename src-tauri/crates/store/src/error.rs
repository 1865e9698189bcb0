use std::io;

use rusqlite::ErrorCode;
use rusqlite::ffi::SQLITE_IOERR_SHMSIZE;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Each message continues "the database FILE …".
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot be written because the disk is full. Nothing was changed")]
    DiskFull,
    #[error("cannot be written because it or its folder is read-only. Nothing was changed")]
    ReadOnly,
    #[error("cannot be opened. Check that its folder exists and that you may write there")]
    CannotOpen,
    #[error("is damaged ({0}). Nothing was changed; restore a backup, or name another file")]
    Damaged(String),
    #[error("is not a Faultline database. Nothing was changed")]
    Foreign,
    #[error("is from a newer Faultline (format {found}; this one reads up to {supported}). Upgrade to open it")]
    TooNew { found: u32, supported: u32 },
    #[error("cannot be upgraded: {0}")]
    Migration(String),
    #[error("cannot be used: {0}")]
    Io(io::Error),
    #[error("cannot be used: {0}")]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            // The write-ahead log's index is the first file to grow, and SQLite has another code for that.
            _ if error.sqlite_extended_error_code() == Some(SQLITE_IOERR_SHMSIZE) => Self::DiskFull,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::CannotOpen) => Self::CannotOpen,
            Some(ErrorCode::NotADatabase) => Self::Damaged("it is not an SQLite file".into()),
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            _ => Self::Sqlite(error),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull => Self::DiskFull,
            io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::Io(error),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<postcard::Error> for StoreError {
    fn from(error: postcard::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
