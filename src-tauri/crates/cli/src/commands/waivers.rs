use faultline_app::Result;
use faultline_app::decisions::{Target, WaiverEntry, WaiverRequest};
use faultline_app::tests::choose_by_name;
use faultline_model::{GroupId, RunId, WaiverKind};
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{Line, time};
use crate::table;

/// List or lift quarantines and acceptances
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline waivers
  faultline waivers --lift sends_a_reminder")]
pub struct Args {
    /// End this test's quarantine or acceptance now
    #[arg(long, value_name = "TEST")]
    lift: Option<String>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let project = context.project()?.id;
    let waivers = context.app.waivers(project)?;
    if let Some(name) = args.lift {
        let mut tests = Vec::from_iter(waivers.iter().map(|entry| entry.waiver.test.as_str()));
        tests.sort_unstable();
        tests.dedup();
        let test = choose_by_name(&name, tests.into_iter().map(|test| (test, test.to_owned())).collect())?;
        let ids = waivers.iter().filter(|entry| entry.waiver.test == test).map(|entry| entry.id.clone());
        let act = context.app.lift_waivers(project, &Vec::from_iter(ids))?;
        return context.say(&act, &format!("Lifted. {test} stops the gate again when it fails."));
    }
    context.show(&json!({ "waivers": waivers }), |out| {
        if waivers.is_empty() {
            return writeln!(out, "No test is quarantined or accepted.");
        }
        let row = |WaiverEntry { waiver, author, expired, .. }: &WaiverEntry| {
            let state = if *expired { "Expired" } else { waiver.kind.label() };
            [state.into(), time(waiver.until), author.clone(), waiver.test.clone(), waiver.reason.clone()]
        };
        table::print(out, ["State", "Until", "Who", "Test", "Reason"], waivers.iter().map(row))
    })
}

// What `accept` and `quarantine` both take.
#[derive(clap::Args)]
pub struct Terms {
    /// A full name, or a part that no other test has
    #[arg(value_name = "TEST", required_unless_present = "group")]
    tests: Vec<String>,
    /// The tests that are now members of this group, and no later ones
    #[arg(long, value_name = "GROUP")]
    group: Option<GroupId>,
    /// Why, for the audit trail and the gate's output
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    reason: String,
    /// When it expires
    #[arg(long, value_name = "NUMBER", default_value_t = 14)]
    days: u32,
    /// The run that shows the failure [default: the latest]
    #[arg(long, value_name = "RUN_ID")]
    run: Option<RunId>,
}

impl Terms {
    pub fn waive(self, kind: WaiverKind, context: &Context) -> Result<Exit> {
        let run = self.group.map_or_else(|| context.run(self.run), |group| context.run_of_group(self.run, group))?;
        let mut targets = Vec::from_iter(self.group.map(Target::Group));
        for name in &self.tests {
            targets.push(Target::Test(context.app.test_named(run.project, name)?));
        }
        let request = WaiverRequest { kind, run: run.id, targets, reason: self.reason, days: self.days };
        let act = context.app.waive(&request)?;
        let made = context.app.waivers(run.project)?.into_iter().filter(|entry| entry.act == act.id);
        context.show(&act, |out| {
            for WaiverEntry { waiver, .. } in made {
                let mend = if waiver.intermittent { "has stopped failing" } else { "passes" };
                writeln!(
                    out,
                    "{} {} until {}, or until it {mend}.",
                    kind.label(),
                    Line(&waiver.test),
                    time(waiver.until)
                )?;
            }
            writeln!(out, "`faultline verdict undo` takes it back.")
        })
    }
}
