use clap::Subcommand;
use faultline_app::Result;
use faultline_model::{GroupId, RunId};

use crate::context::Context;
use crate::exit::Exit;

/// Merge or split groups. The choice holds in later runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline group merge 7 12 --reason \"Both are the expired certificate\"
  faultline group split 7 --test exports_a_statement")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// For the audit trail
    #[arg(long, global = true, value_name = "TEXT")]
    reason: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Make one group of several
    Merge {
        #[arg(value_name = "GROUP", num_args = 2.., required = true)]
        groups: Vec<GroupId>,
    },
    /// Move some members to a group of their own
    Split {
        group: GroupId,
        /// A member that leaves; may be repeated
        #[arg(long = "test", value_name = "NAME", required = true)]
        tests: Vec<String>,
        /// [default: the latest that has the group]
        #[arg(long, value_name = "RUN_ID")]
        run: Option<RunId>,
    },
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let reason = args.reason.unwrap_or_default();
    let act = match args.command {
        Command::Merge { groups } => {
            context.app.merge_groups(context.run_of_group(None, groups[0])?.project, &groups, &reason)?
        }
        Command::Split { group, tests, run } => {
            let run = context.run_of_group(run, group)?.id;
            let tests = tests.iter().map(|name| context.member_named(run, group, name)).collect::<Result<Vec<_>>>()?;
            context.app.split_group(run, group, &tests, &reason)?
        }
    };
    context.say(&act, &format!("They are now group {}.", act.group.unwrap_or_default()))
}
