use std::io::{self, Read, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

use crate::codec;

const SPOOL_IN_MEMORY_BYTES: usize = 8 << 20;

/// Compressed values that wait for their transaction, in memory while they are small and on disk past that.
pub struct Spool {
    file: SpooledTempFile,
    end: u64,
}

#[derive(Clone, Copy)]
pub struct Spooled {
    offset: u64,
    length: usize,
}

impl Default for Spool {
    fn default() -> Self {
        Self { file: SpooledTempFile::new(SPOOL_IN_MEMORY_BYTES), end: 0 }
    }
}

impl Spool {
    pub fn put(&mut self, bytes: &[u8]) -> io::Result<Spooled> {
        let packed = codec::compress(bytes)?;
        self.file.write_all(&packed)?;
        let spooled = Spooled { offset: self.end, length: packed.len() };
        self.end += packed.len() as u64;
        Ok(spooled)
    }

    /// Only once everything has been put.
    pub fn get(&mut self, spooled: Spooled) -> io::Result<Vec<u8>> {
        let mut packed = vec![0; spooled.length];
        self.file.seek(SeekFrom::Start(spooled.offset))?;
        self.file.read_exact(&mut packed)?;
        Ok(packed)
    }
}
