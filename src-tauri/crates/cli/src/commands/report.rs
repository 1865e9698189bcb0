use std::path::PathBuf;

use faultline_app::export::{ExportFormat, ExportRequest, ExportScope};
use faultline_app::summary::TrendFilter;
use faultline_app::{Error, Result};
use faultline_model::{GroupId, RunId};

use super::period::{PeriodArgs, Step};
use crate::context::Context;
use crate::exit::Exit;

/// Write a shareable report on a run or a period
///
/// Passwords, tokens, keys and cookies are masked. Any option that chooses runs or tests makes it a report on a period.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline report --out report.html
  faultline report 12 --out comment.md
  faultline report --days 7 --branch main --out week.html
  faultline report --group 7")]
pub struct Args {
    /// [default: the latest]
    #[arg(value_name = "RUN_ID")]
    run: Option<RunId>,
    /// The file, whose ending gives the format: .html, .md, .json or .csv
    #[arg(long, value_name = "FILE", required_unless_present = "group")]
    out: Option<PathBuf>,
    /// Print this group as a Markdown bug report instead
    #[arg(long, conflicts_with_all = ["out", "by", "attachments", "keep_secrets", "PeriodArgs"])]
    group: Option<GroupId>,
    /// What a point of the trend stands for. With .csv, write the trend in place of the tests
    #[arg(long, value_name = "STEP")]
    by: Option<Step>,
    /// Include screenshots, which cannot be masked, and text attachments
    #[arg(long)]
    attachments: bool,
    /// Mask nothing
    #[arg(long)]
    keep_secrets: bool,
    #[command(flatten)]
    period: PeriodArgs,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    if let Some(group) = args.group {
        let markdown = context.app.bug_report(context.run_of_group(args.run, group)?.id, group)?;
        return context.show(&serde_json::json!({ "markdown": markdown }), |out| out.write_all(markdown.as_bytes()));
    }
    let path = args.out.ok_or_else(|| Error::BadInput("name the file with --out".into()))?;
    let format = match ExportFormat::of_file(&path)? {
        ExportFormat::Csv if args.by.is_some() => ExportFormat::TrendCsv,
        format => format,
    };
    let run = context.run(args.run)?;
    let scope = match args.period == PeriodArgs::default() {
        true => ExportScope::Run(run.id),
        false => ExportScope::Period(TrendFilter { up_to: args.run, ..args.period.filter() }),
    };
    let Args { attachments, keep_secrets, .. } = args;
    let request =
        ExportRequest { project: run.project, scope, format, step: args.by.map(Into::into), attachments, keep_secrets };
    let exported = context.app.export(&request, &path)?;
    context.say(&exported, &format!("Wrote {} ({} kB).", path.display(), exported.bytes.div_ceil(1000)))
}
