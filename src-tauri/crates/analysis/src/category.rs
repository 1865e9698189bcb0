//! What a failure looks like.

use faultline_model::{Category, CategoryFinding};

use crate::reading::Clue;

const WINS_OUTRIGHT: f64 = 0.8;
const LEAST: f64 = 0.35;

/// The rules run in the order of [`Category::ALL`].
pub fn categorise(clues: &[Clue]) -> CategoryFinding {
    let of = |category: Category| clues.iter().filter(move |clue| clue.signal.category == category);
    let confidence = |category| 1.0 - of(category).map(|clue| 1.0 - clue.signal.weight).product::<f64>();
    let scored = Category::ALL.iter().filter(|it| **it != Category::Unknown).map(|it| (*it, confidence(*it)));
    let highest = || scored.clone().reduce(|best, next| if next.1 > best.1 { next } else { best });
    let (category, confidence) =
        scored.clone().find(|(_, it)| *it >= WINS_OUTRIGHT).or_else(highest).unwrap_or_default();
    let confidence = (confidence * 100.0).round() / 100.0;
    if confidence < LEAST {
        return CategoryFinding { confidence, ..CategoryFinding::default() };
    }
    CategoryFinding { category, confidence, claims: of(category).map(Clue::claim).collect() }
}
