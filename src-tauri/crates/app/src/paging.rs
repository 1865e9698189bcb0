use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The part of a long list that is wanted.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Range {
    pub offset: u32,
    pub limit: u32,
}

impl Range {
    pub const ALL: Self = Self::first(u32::MAX);

    pub const fn first(limit: u32) -> Self {
        Self { offset: 0, limit }
    }

    /// Builds only the rows that are on the page.
    pub(crate) fn page<I, T>(self, items: Vec<I>, row: impl FnMut(I) -> crate::Result<T>) -> crate::Result<Page<T>> {
        let total = items.len() as u32;
        let wanted = items.into_iter().skip(self.offset as usize).take(self.limit as usize);
        Ok(Page { total, rows: wanted.map(row).collect::<crate::Result<_>>()? })
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Page<T> {
    /// Of the whole list.
    pub total: u32,
    pub rows: Vec<T>,
}

/// Typed search text. It matches where each of its words is found, whatever the case.
pub(crate) struct Search(Vec<String>);

impl Search {
    pub fn new(text: &str) -> Self {
        Self(text.split_whitespace().map(str::to_lowercase).collect())
    }

    pub fn matches(&self, texts: &[&str]) -> bool {
        if self.0.is_empty() {
            return true;
        }
        let texts = texts.join("\n").to_lowercase();
        self.0.iter().all(|word| texts.contains(word))
    }
}
