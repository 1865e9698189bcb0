//! TF-IDF cosine over normalised messages.

use std::hash::BuildHasher;

use faultline_model::GroupId;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// A query looks at the latest so many groups under each of its so many rarest terms, so its cost has a bound.
const GROUPS_OF_A_TERM: usize = 12;
const RAREST_TERMS: usize = 3;

/// Each term's hash with how often it occurs, sorted.
type Terms = Vec<(u64, f64)>;

fn terms(text: &str) -> Terms {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut hashes: Vec<u64> = words.map(|word| FxBuildHasher.hash_one(word)).collect();
    hashes.sort_unstable();
    hashes.chunk_by(PartialEq::eq).map(|same| (same[0], same.len() as f64)).collect()
}

fn norm(terms: &Terms, weight: impl Fn(u64) -> f64) -> f64 {
    terms.iter().map(|(term, count)| (count * weight(*term)).powi(2)).sum::<f64>().sqrt()
}

/// `one_norm` is given so that a query works out its own only once.
fn cosine(one: &Terms, one_norm: f64, other: &Terms, weight: impl Fn(u64) -> f64) -> f64 {
    let (mut product, mut squares) = (0.0, 0.0);
    for (term, count) in other {
        let weight = weight(*term).powi(2);
        squares += count * count * weight;
        product += one.binary_search_by_key(term, |(term, _)| *term).map_or(0.0, |at| one[at].1 * count * weight);
    }
    if product == 0.0 { 0.0 } else { product / (one_norm * squares.sqrt()) }
}

/// With every term weighing the same, so that it does not change as a project grows.
pub fn plain_cosine(one: &str, other: &str) -> f64 {
    let one = terms(one);
    cosine(&one, norm(&one, |_| 1.0), &terms(other), |_| 1.0)
}

/// The messages that represent groups.
#[derive(Default)]
pub struct Index {
    entries: Vec<(GroupId, Terms)>,
    /// For each term, the entries that have it, and the logarithm of one more than their number.
    postings: FxHashMap<u64, (Vec<u32>, f64)>,
}

impl Index {
    pub fn add(&mut self, group: GroupId, text: &str) {
        let terms = terms(text);
        for (term, _) in &terms {
            let (entries, logarithm) = self.postings.entry(*term).or_default();
            entries.push(self.entries.len() as u32);
            *logarithm = (entries.len() as f64).ln_1p();
        }
        self.entries.push((group, terms));
    }

    /// The groups at least as similar as `least`, nearest first.
    pub fn near(&self, text: &str, least: f64) -> Vec<(GroupId, f64)> {
        let (query, all) = (terms(text), (self.entries.len() as f64).ln_1p());
        let weight = |term| 1.0 + all - self.postings.get(&term).map_or(2_f64.ln(), |(_, logarithm)| *logarithm);
        let query_norm = norm(&query, weight);
        let mut lists: Vec<&Vec<u32>> =
            query.iter().filter_map(|(term, _)| Some(&self.postings.get(term)?.0)).collect();
        lists.sort_by_key(|list| list.len());
        let latest = lists.iter().take(RAREST_TERMS).flat_map(|list| list.iter().rev().take(GROUPS_OF_A_TERM));
        let mut candidates: Vec<u32> = latest.copied().collect();
        candidates.sort_unstable();
        candidates.dedup();
        let scored = candidates
            .into_iter()
            .map(|at| &self.entries[at as usize])
            .map(|(group, terms)| (*group, cosine(&query, query_norm, terms, weight)));
        let mut near: Vec<_> = scored.filter(|(_, similarity)| *similarity >= least).collect();
        near.sort_by(|one, other| other.1.total_cmp(&one.1));
        near
    }
}
