//! The exit statuses that scripts rely on.

use std::io::Write;
use std::process::ExitCode;

use faultline_app::{Error, Result};

use crate::output::{BAD, Lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Failing tests are no error.
    Done = 0,
    GateFailed = 1,
    UnusableInput = 2,
    OtherError = 3,
}

pub fn code(outcome: Result<Exit>) -> ExitCode {
    let exit = outcome.unwrap_or_else(|error| {
        // With standard error closed there is nowhere left to say it, and the status still does.
        let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {}", Lines(&error.to_string()));
        if matches!(error, Error::BadInput(_)) { Exit::UnusableInput } else { Exit::OtherError }
    });
    ExitCode::from(exit as u8)
}
