use std::path::PathBuf;

use faultline_app::Result;
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::progress;

/// Replace the whole database with a backup. What it held is kept in a file beside it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline restore ~/backups/faultline.db")]
pub struct Args {
    file: PathBuf,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let kept = progress::with_spinner("Restoring", || context.app.restore(&args.file))?;
    let sentence = format!("Restored. What was there before is in {}.", kept.display());
    context.say(&json!({ "previous": kept.to_string_lossy() }), &sentence)
}
