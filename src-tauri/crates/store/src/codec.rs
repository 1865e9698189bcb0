//! How values are laid down in columns.

use std::cell::RefCell;
use std::io;
use std::str::FromStr;

use faultline_model::ContentId;
use rusqlite::Row;
use rusqlite::types::{FromSqlError, Type};
use serde::Serialize;
use serde::de::DeserializeOwned;
use zstd::bulk::{Compressor, Decompressor};

use crate::{Result, StoreError};

const FASTEST_LEVEL: i32 = 1;

thread_local! {
    // Making a context costs more than compressing a stack trace.
    static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::default();
    static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
}

pub fn compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    COMPRESSOR.with_borrow_mut(|compressor| {
        let mut packed = Vec::with_capacity(zstd::zstd_safe::compress_bound(bytes.len()));
        compressor
            .context_mut()
            .compress(&mut packed, bytes, FASTEST_LEVEL)
            .map_err(|code| io::Error::other(zstd::zstd_safe::get_error_name(code)))?;
        Ok(packed)
    })
}

pub fn decompress(packed: &[u8]) -> Result<Vec<u8>> {
    let damaged = || StoreError::Damaged("a compressed value does not unpack".into());
    let size = zstd::zstd_safe::get_frame_content_size(packed).ok().flatten().ok_or_else(damaged)?;
    let size = u32::try_from(size).map_err(|_| damaged())?;
    DECOMPRESSOR.with_borrow_mut(|decompressor| decompressor.decompress(packed, size as usize)).map_err(|_| damaged())
}

pub fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok(compress(&serde_json::to_vec(value)?)?)
}

pub fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T> {
    Ok(serde_json::from_slice(&decompress(packed)?)?)
}

pub fn id_bytes(id: ContentId) -> [u8; 16] {
    id.0.to_be_bytes()
}

pub fn pack_ids(ids: impl IntoIterator<Item = ContentId>) -> Vec<u8> {
    ids.into_iter().flat_map(id_bytes).collect()
}

pub fn unpack_ids(bytes: &[u8]) -> impl Iterator<Item = ContentId> {
    bytes.as_chunks().0.iter().map(|id| ContentId(u128::from_be_bytes(*id)))
}

pub fn blob<'row>(row: &'row Row<'_>, column: usize) -> rusqlite::Result<&'row [u8]> {
    Ok(row.get_ref(column)?.as_blob()?)
}

/// A column that holds one of the model's codes, such as `product_bug`.
pub fn word<T: FromStr>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    let code = row.get_ref(column)?.as_str()?;
    Ok(code.parse().map_err(|_| FromSqlError::InvalidType)?)
}

pub fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}
