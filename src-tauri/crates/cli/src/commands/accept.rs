use faultline_app::Result;
use faultline_model::WaiverKind;

use super::waivers::Terms;
use crate::context::Context;
use crate::exit::Exit;

/// Let a known failure through the gate until it is mended
///
/// It covers each named test's failure in one run, and ends when the test passes.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline accept renews_a_loan --reason \"Fees are rounded down, fix due this week\" --days 7
  faultline accept --group 7 --reason \"The mail relay is being replaced\"")]
pub struct Args {
    #[command(flatten)]
    terms: Terms,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    args.terms.waive(WaiverKind::Acceptance, context)
}
