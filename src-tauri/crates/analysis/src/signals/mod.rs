//! The facts that can be known of a failure. Categories and questions both read them.
//!
//! A signal is one entry of `spelled.rs`, where a phrase shows it, or of `inferred.rs`, where it is worked out.

mod inferred;
mod phrases;
mod reference;
mod spelled;

use faultline_model::Category;

pub use inferred::*;
pub(crate) use phrases::spelled_in;
pub use reference::reference;
pub use spelled::*;

/// What a signal means for the questions, where it is the one that explains a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Something outside the product and the test failed.
    Dependency,
    /// Trouble that the product can also cause itself.
    Strain,
    /// A programming error, which belongs to whoever's code raised it.
    Bug,
    /// The product broke its contract.
    Contract,
    /// What the test did was not valid.
    Mistake,
    /// Something that the test needs was not in place.
    Precondition,
    Timing,
    /// Decides no question alone.
    Context,
}

/// How strongly a signal points to its category.
pub mod weight {
    pub const UNAMBIGUOUS: f64 = 0.85;
    pub const PRIMARY: f64 = 0.6;
    pub const SUGGESTIVE: f64 = 0.4;
    pub const CORROBORATING: f64 = 0.2;
}

#[derive(Debug)]
pub struct Signal {
    pub name: &'static str,
    /// The start of a sentence that a tester reads.
    pub says: &'static str,
    pub role: Role,
    pub category: Category,
    pub weight: f64,
    /// Matched without regard to case.
    pub phrases: &'static [&'static str],
    /// A line that shows it, or for an inferred signal a situation.
    pub example: &'static str,
}

impl PartialEq for Signal {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Declares each signal as a static, and the list of them all.
macro_rules! signals {
    ($list:ident: $($name:ident($role:ident, $category:ident, $weight:ident) $says:literal
        $([$($phrase:literal),* $(,)?])? example $example:literal;)*) => {
        $(pub static $name: super::Signal = super::Signal {
            name: stringify!($name),
            says: $says,
            role: super::Role::$role,
            category: faultline_model::Category::$category,
            weight: super::weight::$weight,
            phrases: &[$($($phrase),*)?],
            example: $example,
        };)*
        pub static $list: &[&super::Signal] = &[$(&$name),*];
    };
}
use signals;

pub(crate) fn spells(text: &str, signal: &Signal) -> bool {
    spelled_in(text).any(|(rank, _)| SPELLED[rank] == signal)
}

/// Whether `text` names a programming error.
pub(crate) fn spells_a_bug(text: &str) -> bool {
    spelled_in(text).any(|(rank, _)| SPELLED[rank].role == Role::Bug)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_spells_its_own_signal_first() {
        for signal in SPELLED {
            let first = spelled_in(signal.example).min().map(|(rank, _)| SPELLED[rank].name);
            assert_eq!(first, Some(signal.name), "{}", signal.example);
        }
    }

    #[test]
    fn everyday_words_spell_nothing() {
        for line in ["the connection kit has a timeout timer", "expected 503 items", "gift certificate for a driver"] {
            assert_eq!(spelled_in(line).next(), None, "{line}");
        }
    }
}
