//! Reads stack traces.

use faultline_model::{AnalysisSettings, LineKind, TestResult};

/// Says whose code each of `trace.lines()` is.
pub fn annotate(trace: &str, result: &TestResult, settings: &AnalysisSettings) -> Vec<LineKind> {
    let names = |line: &str, packages: &[String]| packages.iter().any(|package| line.contains(package));
    let kind = |line: &str| match line.trim_start().starts_with("at ") {
        false => LineKind::Text,
        true if line.contains(&result.suite) || names(line, &settings.test_packages) => LineKind::Test,
        true if names(line, &settings.product_packages) => LineKind::Product,
        true => LineKind::Library,
    };
    trace.lines().map(kind).collect()
}
