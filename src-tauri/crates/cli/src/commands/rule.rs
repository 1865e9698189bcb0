use clap::Subcommand;
use faultline_app::wording::plural;
use faultline_app::{Error, Result};
use faultline_model::{DefectType, PatternRule};
use serde_json::json;

use super::{settings, values};
use crate::context::Context;
use crate::exit::Exit;
use crate::table;

/// Manage the project's pattern rules, which outrank everything but a user's verdict
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline rule preview \"licen[cs]e server\"
  faultline rule add \"licen[cs]e server\" --type system_issue --description \"The licence server restarts at night\"")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the rules. The first that matches applies
    List,
    /// Show what a pattern would match in the latest runs
    Preview { pattern: String },
    /// Add a rule
    Add {
        /// A regular expression, matched against the error type, message and trace without regard to case
        pattern: String,
        #[arg(long = "type", value_name = "TYPE", value_parser = values::defect_type())]
        defect_type: DefectType,
        #[arg(long, value_name = "TEXT")]
        description: Option<String>,
        /// A ticket
        #[arg(long, value_name = "URL")]
        link: Option<String>,
    },
    /// Remove a rule by its number in the list
    Remove { number: usize },
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let project = context.project()?.id;
    context.warn_if_file_holds(project, "rule")?;
    let mut settings = context.app.analysis_settings(project)?;
    match args.command {
        Command::List => {
            let row = |(number, rule): (u32, &PatternRule)| {
                [number.to_string(), rule.defect_type.label().into(), rule.pattern.clone(), rule.description.clone()]
            };
            return context.show(&json!({ "rules": settings.rules }), |out| {
                table::print(out, ["Rule", "Type", "Pattern", "Description"], (1..).zip(&settings.rules).map(row))
            });
        }
        Command::Preview { pattern } => {
            let preview = context.app.preview_rule(project, &pattern)?;
            return context.show(&preview, |out| {
                let (matches, failures, runs) = (preview.matches, preview.failures_searched, preview.runs_searched);
                let (failures, runs) = (plural(failures, "failure"), plural(runs, "run"));
                writeln!(out, "It matches {matches} of the {failures} in the latest {runs}.")?;
                let rows = preview
                    .examples
                    .iter()
                    .map(|found| [found.run.to_string(), found.name.clone(), found.headline.clone()]);
                if matches == 0 { Ok(()) } else { table::print(out, ["Run", "Test", "Failure"], rows) }
            });
        }
        Command::Add { pattern, defect_type, description, link } => {
            settings.rules.push(PatternRule {
                pattern,
                defect_type,
                description: description.unwrap_or_default(),
                link,
            });
        }
        Command::Remove { number } if (1..=settings.rules.len()).contains(&number) => {
            drop(settings.rules.remove(number - 1))
        }
        Command::Remove { number } => return Err(Error::BadInput(format!("there is no rule {number}"))),
    }
    settings::save(context, project, &settings)
}
