//! Tests of the built `faultline`, each on a database of its own.

mod decisions;
mod runs;
mod support;
