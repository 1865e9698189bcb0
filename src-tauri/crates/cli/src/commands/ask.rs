use faultline_app::Result;
use faultline_app::ai::Reference;
use faultline_app::wording::plural;

use super::ai::work;
use crate::context::Context;
use crate::exit::Exit;
use crate::output::{self, FAINT, Line, Lines};

/// Ask the project's model a question in plain words. Needs AI-assisted mode
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  faultline ask \"Since when have the refund tests been failing?\"")]
pub struct Args {
    #[arg(value_name = "QUESTION", required = true)]
    words: Vec<String>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let project = context.project()?.id;
    let asked = work::with_progress(|control| context.app.ask(project, &args.words.join(" "), control))?;
    asked.problems.iter().for_each(output::warn);
    context.show(&asked, |out| {
        writeln!(out, "    {}\n\nIt used", Lines(&asked.answer))?;
        for reference in &asked.references {
            match reference {
                Reference::Run { run, name } => {
                    writeln!(out, "  run {run}: {} {FAINT}faultline show {run}{FAINT:#}", Line(name))
                }
                Reference::Group { run, group, name } => {
                    writeln!(
                        out,
                        "  group {group}: {} {FAINT}faultline explain {group} --run {run}{FAINT:#}",
                        Line(name)
                    )
                }
                Reference::Test { test, name } => writeln!(out, "  test {test}: {}", Line(name)),
            }?;
        }
        let (model, tokens) = (Line(&asked.model), plural(asked.tokens.total(), "token"));
        writeln!(
            out,
            "{FAINT}In the words of {model}, unchecked; {tokens}. `faultline ai sent {}` shows what it read.{FAINT:#}",
            asked.transcript
        )
    })
}
