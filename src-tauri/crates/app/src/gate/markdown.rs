//! The gate's outcome for a job summary.

use faultline_report::markdown_text;

use super::{GateReport, GatedFailure};

/// A job summary may hold 1 MB.
const LISTED_FAILURES: usize = 100;
const CELL_BYTES: usize = 300;

impl GateReport {
    /// One sentence, with no text from a report in it.
    pub fn outcome(&self) -> String {
        let (run, stopping) = (self.run.id, self.blocking.len());
        match (self.passed, stopping, self.let_through.len()) {
            (true, _, 0) => format!("The gate passes run {run}"),
            (true, _, through) => format!("The gate passes run {run}, with {through} let through"),
            (false, 0, _) => format!("The gate fails run {run}"),
            (false, 1, _) => format!("The gate fails run {run}: 1 failure stops it"),
            (false, ..) => format!("The gate fails run {run}: {stopping} failures stop it"),
        }
    }

    pub fn markdown(&self) -> String {
        let (counts, mark) = (self.run.counts, if self.passed { "✅" } else { "❌" });
        let totals = format!("{} passed, {} failed, {} skipped.", counts.passed, counts.failed, counts.skipped);
        let mut parts = vec![format!("## {mark} {}", self.outcome()), totals];
        parts.extend(self.problems.iter().chain(&self.notes).map(|line| format!("- {}", literal(line))));
        parts.extend(table("Stops the gate", &self.blocking));
        parts.extend(table("Let through", &self.let_through));
        parts.join("\n\n") + "\n\n"
    }
}

fn table(heading: &str, failures: &[GatedFailure]) -> Option<String> {
    let row = |failure: &GatedFailure| {
        let cells =
            [&failure.test, &failure.headline, failure.defect_type.label(), failure.why.as_deref().unwrap_or("")];
        format!("| {} |\n", cells.map(literal).join(" | "))
    };
    let rows: String = failures.iter().take(LISTED_FAILURES).map(row).collect();
    let more = failures.len().saturating_sub(LISTED_FAILURES);
    let more = if more > 0 { format!("\nAnd {more} more.") } else { String::new() };
    (!rows.is_empty())
        .then(|| format!("### {heading}\n\n| Test | Failure | Type | Why |\n|---|---|---|---|\n{rows}{more}"))
}

/// For a table's cell, which a bar ends even inside code.
fn literal(text: &str) -> String {
    markdown_text(&text[..text.floor_char_boundary(CELL_BYTES)].replace('|', "¦"))
}
