use std::path::PathBuf;

use clap::Subcommand;
use faultline_app::decisions::{Act, AuditEntry, AuditEvent, Target, VerdictRequest};
use faultline_app::wording::plural;
use faultline_app::{Range, Result};
use faultline_model::{DefectType, GroupId, RunId, Verdict};
use serde_json::json;

use super::values;
use crate::context::Context;
use crate::exit::Exit;
use crate::output::time;
use crate::table;

/// Give, confirm, undo, list or share users' verdicts
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline verdict set 7 --type system_issue --description \"The mail relay is down\"
  faultline verdict set 7 --test checks_the_inbox --type automation_issue
  faultline verdict confirm 9
  faultline verdict undo
  faultline verdict export faultline-verdicts.jsonl")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Record a verdict on a group or one of its members. Later runs reuse it
    Set {
        #[command(flatten)]
        subject: Subject,
        #[arg(long = "type", value_name = "TYPE", value_parser = values::defect_type())]
        defect_type: DefectType,
        #[arg(long, value_name = "TEXT", default_value = "", allow_hyphen_values = true, hide_default_value = true)]
        description: String,
        /// A ticket
        #[arg(long, value_name = "URL")]
        link: Option<String>,
        /// For a follow-up error: the group that it follows from
        #[arg(long, value_name = "GROUP")]
        cause: Option<GroupId>,
    },
    /// Make the present analysis a user's verdict
    Confirm(Subject),
    /// Take back a verdict, merge, split, quarantine or acceptance
    Undo {
        /// From `verdict log` [default: the latest]
        act: Option<String>,
    },
    /// List who decided what, newest first
    Log { group: Option<GroupId> },
    /// Add the project's decisions to a text file that can be committed. Secrets are masked
    Export { file: PathBuf },
    /// Take in the decisions of such a file. Where two disagree, the later wins
    Import { file: PathBuf },
}

#[derive(clap::Args)]
struct Subject {
    group: GroupId,
    /// Only this member: its full name, or a part that no other member has
    #[arg(long, value_name = "NAME")]
    test: Option<String>,
    /// [default: the latest that has the group]
    #[arg(long, value_name = "RUN_ID")]
    run: Option<RunId>,
}

impl Subject {
    fn resolve(&self, context: &Context) -> Result<(RunId, Target)> {
        let run = context.run_of_group(self.run, self.group)?.id;
        let test = self.test.as_ref().map(|name| context.member_named(run, self.group, name)).transpose()?;
        Ok((run, test.map_or(Target::Group(self.group), Target::Test)))
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    match args.command {
        Command::Set { subject, defect_type, description, link, cause } => {
            let (run, target) = subject.resolve(context)?;
            let verdict = Verdict { defect_type, description, link };
            judged(
                context,
                run,
                &context.app.set_verdict(&VerdictRequest { run, targets: vec![target], verdict, cause })?,
            )
        }
        Command::Confirm(subject) => {
            let (run, target) = subject.resolve(context)?;
            judged(context, run, &context.app.confirm(run, &[target])?)
        }
        Command::Undo { act } => {
            let undo = context.app.undo(context.project()?.id, act.as_deref())?;
            context.say(&undo, &format!("Undone. `faultline verdict undo {}` restores it.", undo.id))
        }
        Command::Export { file } => {
            let merged = context.app.export_verdicts(context.project()?.id, &file)?;
            let (added, all) = (plural(merged.added, "decision"), merged.added + merged.known);
            context.say(&merged, &format!("Added {added} to {}, which now has {all}.", file.display()))
        }
        Command::Import { file } => {
            let project = context.project()?;
            let merged = context.app.import_verdicts(project.id, &file)?;
            let (added, known) = (plural(merged.added, "decision"), merged.known);
            context.say(
                &merged,
                &format!("Added {added} to project “{}”, which had the other {known} already.", project.name),
            )
        }
        Command::Log { group } => {
            let entries = context.app.audit_trail(context.project()?.id, group, Range::ALL)?.rows;
            context.show(&json!({ "entries": entries }), |out| {
                table::print(out, ["Act", "When", "Who", "Group", "What"], entries.iter().map(log_row))
            })
        }
    }
}

fn judged(context: &Context, run: RunId, act: &Act) -> Result<Exit> {
    let memory = if act.remembered { "" } else { " A verdict on a pass on retry is not reused in later runs." };
    context.say(act, &format!("Recorded for {} of run {run}.{memory}", plural(act.failures, "failure")))
}

fn log_row(entry: &AuditEntry) -> [String; 5] {
    let what = match &entry.event {
        AuditEvent::Verdict { verdict, test } => {
            let scope = test.as_ref().map(|test| format!(" for {test}")).unwrap_or_default();
            format!("{}{scope}. {}", verdict.defect_type.label(), verdict.description)
        }
        AuditEvent::Merge { groups, reason } => format!("Merged {groups} groups. {reason}"),
        AuditEvent::Split { tests, reason } => format!("Split off {}. {reason}", plural(*tests, "test")),
        AuditEvent::Waive { waiver } => {
            format!("{} {} until {}. {}", waiver.kind.label(), waiver.test, time(waiver.until), waiver.reason)
        }
        AuditEvent::Undo { act } => format!("Undid {act}"),
    };
    let group = entry.group.map(|group| group.to_string()).unwrap_or_default();
    let undone = if entry.undone { "(undone) " } else { "" };
    [entry.act.clone(), time(entry.at), entry.author.clone(), group, format!("{undone}{what}")]
}
