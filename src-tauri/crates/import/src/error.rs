use std::io;

use faultline_model::FileNote;

use crate::Watch;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("the import was cancelled")]
    Cancelled,
    /// The sink, or the temporary folder, failed. The reports are not at fault.
    #[error(transparent)]
    Sink(io::Error),
    /// Nothing could be read. Each note names a file and the cause.
    #[error("{}", list(.0))]
    Unusable(Vec<FileNote>),
}

impl ImportError {
    pub(crate) fn unusable(path: &str, reason: impl ToString) -> Self {
        Self::Unusable(vec![note(path, reason)])
    }

    pub(crate) fn if_cancelled(watch: &dyn Watch) -> Result<(), Self> {
        if watch.cancelled() { Err(Self::Cancelled) } else { Ok(()) }
    }
}

pub fn note(path: &str, reason: impl ToString) -> FileNote {
    FileNote { path: path.to_owned(), reason: reason.to_string() }
}

fn list(notes: &[FileNote]) -> String {
    const SHOWN: usize = 10;
    let mut lines: Vec<_> = notes.iter().take(SHOWN).map(|note| format!("{}: {}", note.path, note.reason)).collect();
    if notes.len() > SHOWN {
        lines.push(format!("and {} more files", notes.len() - SHOWN));
    }
    lines.join("\n")
}

/// Why the reading of one report stopped.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("{0}")]
    Broken(String),
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    TemporaryFolder(io::Error),
    #[error("only a sample was asked for")]
    Sampled,
}

pub type Parsed<T = ()> = Result<T, Stop>;

pub fn broken<T>(reason: impl Into<String>) -> Parsed<T> {
    Err(Stop::Broken(reason.into()))
}
