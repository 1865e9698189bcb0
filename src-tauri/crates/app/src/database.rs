use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use faultline_store::{Durability, Store};

use crate::{Error, Result, files};

/// A handle on one database. Clones share their connections, and any thread may use one.
#[derive(Clone)]
pub struct App {
    path: Arc<Path>,
    idle: Arc<Mutex<Vec<Store>>>,
}

/// Notices commits, whether by this process or another.
pub struct ChangeWatch {
    store: Store,
    seen: i64,
}

impl ChangeWatch {
    /// Whether anything was written since the last call. Cheap enough to poll.
    pub fn changed(&mut self) -> Result<bool> {
        let now = self.store.change_counter()?;
        Ok(std::mem::replace(&mut self.seen, now) != now)
    }
}

impl App {
    /// Opens `path`, or the database in the platform's data folder, creating it if need be.
    pub fn open(path: Option<PathBuf>) -> Result<Self> {
        let app = Self::unopened(path)?;
        app.with_store(|_| Ok(()))?;
        Ok(app)
    }

    /// As [`Self::open`], but a damaged file is no error until it is used, so that it can be restored.
    pub fn unopened(path: Option<PathBuf>) -> Result<Self> {
        let path = path.or_else(|| Some(dirs::data_local_dir()?.join("faultline").join("faultline.db")));
        let path =
            path.ok_or_else(|| Error::BadInput("this account has no data folder; name a file with --db".into()))?;
        Ok(Self { path: files::absolute(&path)?.into(), idle: Arc::default() })
    }

    pub(crate) fn close_idle_connections(&self) {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn watch_changes(&self) -> Result<ChangeWatch> {
        let store = Store::open(&self.path)?;
        Ok(ChangeWatch { seen: store.change_counter()?, store })
    }

    pub(crate) fn read<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.read(work))
    }

    /// For what a person entered: it is on the disk when this returns.
    pub(crate) fn write<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.write(Durability::PowerLoss, work))
    }

    /// For what can be imported or worked out again.
    pub(crate) fn write_derived<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.write(Durability::Crash, work))
    }

    pub(crate) fn with_store<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let outcome = waiting.map_or_else(|| Store::open(&self.path), Ok).map_err(Error::from).and_then(|store| {
            let outcome = work(&store);
            idle().push(store);
            outcome
        });
        outcome.map_err(|error| match error {
            Error::Store(cause) => Error::Database { path: self.path.to_path_buf(), cause },
            other => other,
        })
    }
}
