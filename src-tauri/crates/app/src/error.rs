use std::path::PathBuf;

use faultline_import::ImportError;
use faultline_store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or an argument cannot be used. The text names it and the cause.
    #[error("{0}")]
    BadInput(String),
    #[error("the work was cancelled")]
    Cancelled,
    #[error("the database {} {cause}", path.display())]
    Database { path: PathBuf, cause: StoreError },
    /// Becomes `Database` on leaving its transaction, where the file is known.
    #[error("the database {0}")]
    Store(#[from] StoreError),
    #[error("{0}")]
    Other(String),
}

impl Error {
    pub(crate) fn no_such(what: &str, id: impl std::fmt::Display) -> Self {
        Self::BadInput(format!("there is no {what} {id}"))
    }
}

impl From<ImportError> for Error {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::Cancelled => Self::Cancelled,
            ImportError::Sink(cause) => Self::Other(format!("the run cannot be kept in the temporary folder: {cause}")),
            unusable => Self::BadInput(unusable.to_string()),
        }
    }
}
