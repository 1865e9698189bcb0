//! Works out why tests failed, with no database and no network. [`analyse`] takes one run through these steps:
//!
//! 1. `reading` takes each failure apart, with [`trace`] and [`signals`], and picks the cause that explains it.
//! 2. `run` holds the failures against each other: outages, siblings that saw more, follow-up errors.
//! 3. `grouping` gives each a [`Fingerprint`] and a group, which a [`Catalogue`] keeps from run to run.
//! 4. `category` says what a group looks like, and `answerer` answers the fixed questions about it, with [`openapi`].
//! 5. [`conclusion`] turns the answers into a defect type. A model's answers go through the same function.
//!
//! [`identity`] and [`flakiness`] are about a test over many runs, and [`rules`] are a project's own patterns.

mod answerer;
mod category;
pub mod conclusion;
mod flaky;
mod grouping;
mod identity;
pub mod openapi;
mod reading;
pub mod risk;
pub mod rules;
mod run;
mod secrets;
pub mod signals;
mod text;
pub mod trace;
mod wording;

pub use flaky::flakiness;
pub use grouping::{Catalogue, Fingerprint, Grouper, Profile, fingerprint};
pub use identity::identity;
pub use reading::{Comparison, Contents, Peers, wanted_contents};
pub use run::{Analysed, Failed, Placed, Surroundings, analyse};
pub use secrets::{MASK, is_secret_name, mask_json, mask_secrets};
