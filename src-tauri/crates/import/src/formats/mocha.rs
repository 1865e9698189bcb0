//! Mocha's JSON reporter.

use faultline_model::Phase;

/// Mocha reports a failed hook as if it were a test, under a title such as `"before each" hook for "lends"`.
pub fn hook_phase(title: &str) -> Option<Phase> {
    let has = |hooks: [&str; 2]| hooks.iter().any(|hook| title.contains(hook));
    if has(["\"before all\" hook", "\"before each\" hook"]) {
        Some(Phase::Setup)
    } else {
        has(["\"after all\" hook", "\"after each\" hook"]).then_some(Phase::Teardown)
    }
}
