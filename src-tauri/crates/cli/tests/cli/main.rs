//! Tests of the built `faultline`, each on a database of its own.

mod accuracy;
mod ai;
mod analysis;
mod decisions;
mod durability;
mod gate;
mod importing;
mod manners;
mod project_file;
mod runs;
mod secrets;
mod sharing;
mod summaries;
mod support;
mod upkeep;
