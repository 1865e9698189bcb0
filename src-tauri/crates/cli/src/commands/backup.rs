use std::path::PathBuf;

use faultline_app::Result;
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::progress;

/// Copy the whole database to a file, even while it is in use
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline backup ~/backups/faultline.db")]
pub struct Args {
    file: PathBuf,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    progress::with_spinner("Backing up", || context.app.back_up(&args.file))?;
    context.say(&json!({ "backup": args.file.to_string_lossy() }), &format!("Backed up to {}.", args.file.display()))
}
