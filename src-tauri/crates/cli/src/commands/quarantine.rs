use faultline_app::Result;
use faultline_model::WaiverKind;

use super::waivers::Terms;
use crate::context::Context;
use crate::exit::Exit;

/// Let an unsteady test's known failures through the gate for a time
///
/// It covers the failures that each named test has had in the last 30 runs. Any other failure still stops the gate.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline quarantine sends_a_reminder --reason \"Races with the mail queue\" --days 30")]
pub struct Args {
    #[command(flatten)]
    terms: Terms,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    args.terms.waive(WaiverKind::Quarantine, context)
}
