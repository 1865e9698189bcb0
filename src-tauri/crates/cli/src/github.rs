//! The gate's job summary and annotations on GitHub Actions.

use std::fs::OpenOptions;
use std::io::{self, Write};

use faultline_app::Result;
use faultline_app::gate::GateReport;

use crate::output::{self, Line};

/// GitHub shows no more errors for one step.
const ANNOTATIONS: usize = 10;

/// With `--json` the annotations go to standard error, which the runner reads too.
pub fn publish(reports: &[GateReport], json: bool) -> Result<()> {
    if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) {
        let summary: String = reports.iter().map(GateReport::markdown).collect();
        let file = OpenOptions::new().create(true).append(true).open(&path);
        if let Err(cause) = file.and_then(|mut file| file.write_all(summary.as_bytes())) {
            output::warn(format_args!("the job summary {} cannot be written: {cause}", path.display()));
        }
    }
    if std::env::var_os("GITHUB_ACTIONS").is_none() {
        return Ok(());
    }
    let lines: String = reports.iter().flat_map(annotations).take(ANNOTATIONS).collect();
    if json {
        let _ = io::stderr().write_all(lines.as_bytes());
        return Ok(());
    }
    output::print(|out| out.write_all(lines.as_bytes()))
}

/// One for each problem and each group, so that a large group does not crowd out the rest.
fn annotations(report: &GateReport) -> impl Iterator<Item = String> {
    let problems = report.problems.iter().map(|problem| error("Faultline gate", &[problem]));
    let groups = report.blocking.chunk_by(|one, other| one.group == other.group).map(|members| {
        let (first, others) = (&members[0], members.len() - 1);
        let title = if others == 0 { first.test.clone() } else { format!("{} and {others} more", first.test) };
        error(&title, &[&first.headline, first.why.as_deref().unwrap_or(first.defect_type.label())])
    });
    problems.chain(groups)
}

fn error(title: &str, lines: &[&str]) -> String {
    let data = |text: &str| Line(text).to_string().replace('%', "%25");
    let title = data(title).replace(':', "%3A").replace(',', "%2C");
    format!("::error title={title}::{}\n", Vec::from_iter(lines.iter().map(|line| data(line))).join("%0A"))
}
