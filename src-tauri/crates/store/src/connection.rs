use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Params, Row, Transaction, TransactionBehavior};

use crate::{Result, StoreError, migrations};

/// Writers queue for one another rather than fail. No single transaction comes near this.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

/// What a commit must survive. Neither choice can leave half a transaction behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// For what a person entered.
    PowerLoss,
    /// For what can be imported or worked out again.
    Crash,
}

pub struct Store {
    pub(crate) connection: Connection,
}

impl Store {
    /// Creates the file if need be, and brings it up to the current format.
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(LONGEST_WAIT)?;
        connection.set_prepared_statement_cache_capacity(96);
        migrations::bring_up_to_date(&mut connection, path)?;
        connection
            .execute_batch("PRAGMA foreign_keys = ON; PRAGMA cache_size = -16384; PRAGMA wal_autocheckpoint = 4000")?;
        Ok(Self { connection })
    }

    /// Runs `work` on one snapshot, whatever is written meanwhile.
    pub fn read<T, E: From<StoreError>>(&self, work: impl FnOnce(&Self) -> Result<T, E>) -> Result<T, E> {
        self.transaction(TransactionBehavior::Deferred, work)
    }

    /// Runs `work` as one transaction, which is rolled back if it fails.
    pub fn write<T, E: From<StoreError>>(
        &self,
        durability: Durability,
        work: impl FnOnce(&Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let level = if durability == Durability::PowerLoss { "FULL" } else { "NORMAL" };
        self.connection.pragma_update(None, "synchronous", level).map_err(StoreError::from)?;
        self.transaction(TransactionBehavior::Immediate, work)
    }

    /// Differs from its last value on this connection whenever another has committed since.
    pub fn change_counter(&self) -> Result<i64> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    fn transaction<T, E: From<StoreError>>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let transaction = Transaction::new_unchecked(&self.connection, behavior).map_err(StoreError::from)?;
        let value = work(self)?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(value)
    }

    pub(crate) fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    /// Returns the new row's id.
    pub(crate) fn insert(&self, sql: &str, params: impl Params) -> Result<i64> {
        Ok(self.connection.prepare_cached(sql)?.insert(params)?)
    }

    pub(crate) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    pub(crate) fn all<T, C: FromIterator<T>>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<C> {
        Ok(self.connection.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<C>>()?)
    }

    /// Hands each row to `visit` without collecting them, until it returns false.
    pub(crate) fn scan(
        &self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(&Row<'_>) -> Result<bool>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()?
            && visit(row)?
        {}
        Ok(())
    }
}
