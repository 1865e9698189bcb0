//! Sharing without a server: decisions as a text file, and whole projects as a bundle.
//!
//! Decisions have global ids and are only ever appended, so merging is a union: repeatable, and the same in any order.
//! `record` is a decision as it travels, and `merge` ties one to the database that it arrives in.

mod bundle;
mod merge;
mod record;
mod unbundle;

use std::collections::BTreeMap;
use std::path::Path;

use faultline_model::ProjectId;
use serde::Serialize;
use ts_rs::TS;

pub use bundle::Bundled;
pub use unbundle::Unbundled;

use crate::files::{self, read_text};
use crate::masking::project_clues;
use crate::{App, Result, projects};
use record::Record;

const MOST_MEGABYTES: u64 = 512;

/// How many runs or decisions were new where they went, and how many were there already.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub struct Merged {
    pub added: u32,
    pub known: u32,
}

impl App {
    /// Adds the project's decisions to the file, a line each in order of time. The lines that it has stay as they are.
    pub fn export_verdicts(&self, project: ProjectId, path: &Path) -> Result<Merged> {
        let before = if path.exists() { read_text(path, MOST_MEGABYTES)? } else { String::new() };
        let lines = record::parse(&before, path)?.into_iter().map(|(record, line)| (record.order(), line.to_owned()));
        let mut lines = BTreeMap::from_iter(lines);
        let known = lines.len() as u32;
        self.read(|store| {
            let clues = project_clues(store, project)?;
            for decision in store.decisions(projects::existing(store, project)?.id)? {
                if let std::collections::btree_map::Entry::Vacant(absent) =
                    lines.entry((decision.at, decision.id.clone()))
                {
                    absent.insert(Record::of(store, project, &decision, &clues)?.line()?);
                }
            }
            Ok(())
        })?;
        let text: String = lines.values().flat_map(|line| [line, "\n"]).collect();
        files::write(path, text.as_bytes())?;
        Ok(Merged { added: lines.len() as u32 - known, known })
    }

    /// All of the file or, if any line is unusable, none of it.
    pub fn import_verdicts(&self, project: ProjectId, path: &Path) -> Result<Merged> {
        let text = read_text(path, MOST_MEGABYTES)?;
        let records = record::parse(&text, path)?.into_iter().map(|(record, _)| record).collect();
        self.write(|store| merge::merge(store, projects::existing(store, project)?.id, records, &[]))
    }
}
