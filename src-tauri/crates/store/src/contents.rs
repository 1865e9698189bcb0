//! Attachments and long texts, stored once by content.

use std::io::{self, Read};

use faultline_model::{ContentId, RunId};
use rusqlite::params;
use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use crate::spool::{Spool, Spooled};
use crate::{Result, Store, codec};

/// A video is never in memory whole on its way in.
const PART_BYTES: u64 = 1 << 20;

/// The contents of a run that is not stored yet.
#[derive(Default)]
pub struct DraftContents {
    spool: Spool,
    spooled: Vec<(ContentId, Vec<Spooled>)>,
    seen: FxHashSet<ContentId>,
    /// What the run's results refer to. Anything else came from a file that turned out to be broken.
    pub used: FxHashSet<ContentId>,
}

impl DraftContents {
    pub fn add_text(&mut self, text: &str) -> io::Result<ContentId> {
        let id = ContentId::of(text.as_bytes());
        if self.seen.insert(id) {
            let parts = text.as_bytes().chunks(PART_BYTES as usize).map(|part| self.spool.put(part));
            let parts = parts.collect::<io::Result<_>>()?;
            self.spooled.push((id, parts));
        }
        self.used.insert(id);
        Ok(id)
    }

    pub fn add_file(&mut self, content: &mut dyn Read) -> io::Result<(ContentId, u64)> {
        let (mut hasher, mut size, mut parts, mut part) = (Sha256::new(), 0, Vec::new(), Vec::new());
        while content.take(PART_BYTES).read_to_end(&mut part)? as u64 == PART_BYTES {
            hasher.update(&part);
            size += PART_BYTES;
            parts.push(self.spool.put(&part)?);
            part.clear();
        }
        hasher.update(&part);
        let id = ContentId::finish(hasher);
        if self.seen.insert(id) {
            parts.push(self.spool.put(&part)?);
            self.spooled.push((id, parts));
        }
        Ok((id, size + part.len() as u64))
    }
}

impl Store {
    /// The content from its start, and at least `at_least` bytes of it where it is that long.
    pub fn content(&self, id: ContentId, at_least: usize) -> Result<Option<Vec<u8>>> {
        let mut content: Option<Vec<u8>> = None;
        self.scan("SELECT data FROM contents WHERE id = ? ORDER BY part", [codec::id_bytes(id)], |row| {
            let content = content.get_or_insert_default();
            content.append(&mut codec::decompress(codec::blob(row, 0)?)?);
            Ok(content.len() < at_least)
        })?;
        Ok(content)
    }

    pub(crate) fn save_contents(&self, run: RunId, mut draft: DraftContents) -> Result<()> {
        let replaced = self.contents_of_run(run)?;
        for (id, parts) in draft.spooled.iter().filter(|(id, _)| draft.used.contains(id)) {
            for (number, part) in (0_u32..).zip(parts) {
                let values = params![codec::id_bytes(*id), number, draft.spool.get(*part)?];
                if self.execute("INSERT OR IGNORE INTO contents VALUES (?, ?, ?)", values)? == 0 {
                    break;
                }
            }
        }
        self.execute("INSERT OR REPLACE INTO run_contents VALUES (?, ?)", params![run.0, codec::pack_ids(draft.used)])?;
        self.drop_unused_contents(replaced)
    }

    pub(crate) fn contents_of_run(&self, run: RunId) -> Result<Vec<ContentId>> {
        let sql = "SELECT ids FROM run_contents WHERE run_id = ?";
        Ok(self.one(sql, [run.0], |row| Ok(codec::unpack_ids(codec::blob(row, 0)?).collect()))?.unwrap_or_default())
    }

    pub(crate) fn drop_unused_contents(&self, candidates: Vec<ContentId>) -> Result<()> {
        let mut unused = FxHashSet::from_iter(candidates);
        self.scan("SELECT ids FROM run_contents ORDER BY run_id DESC", [], |row| {
            for id in codec::unpack_ids(codec::blob(row, 0)?) {
                unused.remove(&id);
            }
            Ok(!unused.is_empty())
        })?;
        for id in unused {
            self.execute("DELETE FROM contents WHERE id = ?", [codec::id_bytes(id)])?;
        }
        Ok(())
    }
}
