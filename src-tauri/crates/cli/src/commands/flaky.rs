use faultline_app::tests::FlakyTest;
use faultline_app::{Range, Result};
use serde::Serialize;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::FAINT;
use crate::table;

const SHOWN_TESTS: u32 = 30;

/// List the tests with a flaky score above 0, worst first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline flaky
  faultline flaky --project shop --json")]
pub struct Args {
    /// List them all, not only the worst 30. --json always does
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Tests<'a> {
    tests: &'a [FlakyTest],
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let range = if args.all || context.json { Range::ALL } else { Range::first(SHOWN_TESTS) };
    let page = context.project_if_any()?.map(|project| context.app.flaky_tests(project.id, range)).transpose()?;
    let (total, tests) = page.map(|page| (page.total as usize, page.rows)).unwrap_or_default();
    context.show(&Tests { tests: &tests }, |out| {
        if tests.is_empty() {
            return writeln!(out, "No test has a flaky score above 0.");
        }
        let row = |FlakyTest { test, flakiness: of, .. }: &FlakyTest| {
            let judgement = match of.broken_since {
                _ if of.flaky => "flaky".into(),
                Some(run) => format!("broken since run {run}"),
                None if of.too_little_history => "too few runs".into(),
                None => "not flaky".into(),
            };
            let [score, retries, switches, duration, errors] =
                [of.score, of.retry_recovery, of.switch_rate, of.duration_variation, of.signature_variety]
                    .map(|part| format!("{part:.2}"));
            [score, retries, switches, duration, errors, judgement, test.clone()]
        };
        table::print(
            out,
            ["Score", "Retries", "Switches", "Duration", "Errors", "Judgement", "Test"],
            tests.iter().map(row),
        )?;
        match total - tests.len() {
            0 => Ok(()),
            more => writeln!(out, "{FAINT}{more} more; --all lists them.{FAINT:#}"),
        }
    })
}
