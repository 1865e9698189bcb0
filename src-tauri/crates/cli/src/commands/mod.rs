mod accept;
mod ai;
mod analyze;
mod ask;
mod backup;
mod brief;
mod bundle;
mod compare;
mod completions;
mod explain;
mod flaky;
mod gate;
mod group;
mod history;
mod import;
mod mcp;
mod owners;
mod period;
mod project;
mod quarantine;
mod rename;
mod report;
mod restore;
mod retention;
mod risk;
mod rule;
mod run;
mod runs;
mod settings;
mod show;
mod trends;
mod values;
mod verdict;
mod waivers;
mod watch;

use clap::{Parser, Subcommand};
use faultline_app::Result;

use crate::context::{Context, Options};
use crate::exit::Exit;

/// Tells a team why its test run is red.
#[derive(Parser)]
#[command(
    name = "faultline",
    version,
    after_help = "\
Examples:
  faultline import target/surefire-reports
  faultline show
  faultline verdict set 7 --type product_bug --description \"Refunds are rounded down\"

Exit status: 0 done (failing tests are no error), 1 the gate failed, 2 unusable input or arguments, 3 anything else."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

/// One row a command. Each module has an `Args`, whose doc comment is its help, and a `run`.
macro_rules! commands {
    ($($name:ident => $module:ident,)*) => {
        #[derive(Subcommand)]
        enum Command {
            $($name($module::Args),)*
        }

        impl Cli {
            pub fn run(self) -> Result<Exit> {
                let context = match self.command {
                    Command::Completions(_) | Command::Restore(_) => Context::unopened(&self.options)?,
                    _ => Context::open(self.options)?,
                };
                match self.command {
                    $(Command::$name(args) => $module::run(args, &context),)*
                }
            }
        }
    };
}

commands! {
    Import => import,
    Watch => watch,
    Runs => runs,
    Show => show,
    Explain => explain,
    Verdict => verdict,
    Group => group,
    Brief => brief,
    Trends => trends,
    Compare => compare,
    History => history,
    Flaky => flaky,
    Risk => risk,
    Report => report,
    Owners => owners,
    Gate => gate,
    Quarantine => quarantine,
    Accept => accept,
    Waivers => waivers,
    Rule => rule,
    Settings => settings,
    Analyze => analyze,
    Ai => ai,
    Ask => ask,
    Mcp => mcp,
    Rename => rename,
    Run => run,
    Project => project,
    Bundle => bundle,
    Backup => backup,
    Restore => restore,
    Retention => retention,
    Completions => completions,
}
