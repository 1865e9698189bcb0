//! Finds the signals' phrases in a line.
//!
//! An automaton over these phrases takes milliseconds to build, which is much of a small import. A table by their first
//! four bytes takes microseconds, and is as quick to search.

use std::sync::LazyLock;

use super::SPELLED;

const KEY_BYTES: usize = 4;
const BUCKET_BITS: u32 = 12;

/// Each phrase with its signal's place in [`SPELLED`].
type Bucket = Vec<(&'static [u8], usize)>;

static BUCKETS: LazyLock<Vec<Bucket>> = LazyLock::new(|| {
    let mut buckets = vec![Bucket::new(); 1 << BUCKET_BITS];
    for (rank, signal) in SPELLED.iter().enumerate() {
        for phrase in signal.phrases {
            buckets[bucket(phrase.as_bytes())].push((phrase.as_bytes(), rank));
        }
    }
    buckets
});

/// The same in any case.
fn bucket(text: &[u8]) -> usize {
    let key = u32::from_le_bytes([text[0], text[1], text[2], text[3]]) | 0x2020_2020;
    (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - BUCKET_BITS)) as usize
}

/// The signals that `line` spells, each with its rank and where its phrase starts. A lower rank is more specific.
pub fn spelled_in(line: &str) -> impl Iterator<Item = (usize, usize)> {
    let (line, buckets, mut found) = (line.as_bytes(), &*BUCKETS, Vec::new());
    for at in 0..line.len().saturating_sub(KEY_BYTES - 1) {
        let rest = &line[at..];
        for (phrase, rank) in &buckets[bucket(rest)] {
            if rest.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase)) {
                found.push((*rank, at));
            }
        }
    }
    found.into_iter()
}
