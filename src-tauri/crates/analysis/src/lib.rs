//! Works out why tests failed, with no database and no network.

pub mod conclusion;
mod fingerprint;
mod flaky;
mod identity;
pub mod rules;
mod secrets;
pub mod trace;
mod volatile;

pub use fingerprint::{Fingerprint, fingerprint};
pub use flaky::flakiness;
pub use identity::identity;
pub use secrets::{MASK, is_secret_name, mask_json, mask_secrets};
