use faultline_app::Result;
use faultline_app::tests::StoryEntry;
use faultline_app::wording::{duration, or_dash};

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{Line, STRONG, time};
use crate::table;

/// Show one test's results over its latest runs, newest first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline history renewsALoan
  faultline history \"LoanTest > renewsALoan\" --json")]
pub struct Args {
    /// The test's name, or a part that fits no other
    test: String,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let story = context.app.test_story(context.app.test_named(context.project()?.id, &args.test)?)?;
    context.show(&story, |out| {
        let flakiness = &story.test.flakiness;
        writeln!(out, "{STRONG}{}{STRONG:#}", Line(&story.test.full_name))?;
        writeln!(out, "Flaky score {:.2}. {}\n", flakiness.score, flakiness.reason)?;
        let row = |StoryEntry { run, outcome, duration_ms, failure }: &StoryEntry| {
            let group = or_dash(failure.as_ref(), |failure| failure.group.to_string());
            let error = failure.as_ref().map(|of| format!("{}: {}", of.analysis.defect_type.label(), of.headline));
            [
                run.id.to_string(),
                time(run.started_at),
                outcome.code().replace('_', " "),
                duration((*duration_ms).into()),
                group,
                error.unwrap_or_default(),
            ]
        };
        table::print(out, ["Run", "Started", "Outcome", "Took", "Group", "Failure"], story.results.iter().map(row))
    })
}
