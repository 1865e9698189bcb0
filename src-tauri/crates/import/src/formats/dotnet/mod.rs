//! The reports of .NET runners.

pub mod nunit;
pub mod trx;
pub mod xunit;

use faultline_model::{Failure, Status};

use crate::syntax::failure::{failure, remark};

/// Runners repeat the class before the name of the method.
fn without_class<'a>(name: &'a str, class: &str) -> &'a str {
    name.strip_prefix(class).and_then(|rest| rest.strip_prefix('.')).filter(|_| !class.is_empty()).unwrap_or(name)
}

/// Splits `Library.Loans.Renews("a.b")` before its method.
fn split_class(full_name: &str) -> (&str, &str) {
    let arguments = full_name.find(['(', ' ']).unwrap_or(full_name.len());
    full_name[..arguments].rfind('.').map_or(("", full_name), |dot| (&full_name[..dot], &full_name[dot + 1..]))
}

/// The error of a test that failed, or the reason of one that was skipped.
fn cause(status: Status, error_type: &str, message: &str, trace: &str) -> Option<Failure> {
    match status {
        Status::Passed => None,
        Status::Skipped => remark(message),
        Status::Failed => {
            // MSTest names the test before the error.
            let wrapped = message.strip_prefix("Test method ").and_then(|rest| rest.split_once(" threw exception:"));
            Some(failure(error_type, wrapped.map_or(message, |(_, error)| error), trace))
        }
    }
}
