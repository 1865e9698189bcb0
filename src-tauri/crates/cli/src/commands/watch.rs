use std::path::PathBuf;

use faultline_app::Result;
use faultline_app::watch::{DEFAULT_QUIET_SECONDS, WatchEvent, WatchedFolder};

use crate::context::Context;
use crate::exit::Exit;
use crate::output;

/// Import each run that appears in some folders, until interrupted
///
/// A folder may be one that the tests write to again and again, or one that gains a sub-folder or archive for each
/// build. With --json, each event is a line of its own.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline watch target/surefire-reports
  faultline watch /mnt/nightly --project shop --quiet-time 60")]
pub struct Args {
    #[arg(value_name = "FOLDER", required = true)]
    folders: Vec<PathBuf>,
    /// How long a run's files must stay as they are before it is imported
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_QUIET_SECONDS)]
    quiet_time: u32,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let folders = args.folders.into_iter().map(|path| WatchedFolder { path, quiet_seconds: args.quiet_time });
    let folders = Vec::from_iter(folders);
    let mut watch = context.app.watch(&folders, context.project_name.as_deref())?;
    for absent in folders.iter().filter(|folder| !folder.path.exists()) {
        output::warn(format_args!("{} is not there yet", absent.path.display()));
    }
    output::note("Watching. Press Ctrl+C to stop.");
    while !output::reader_has_gone() {
        for event in watch.poll()? {
            context.show(&event, |out| match &event {
                WatchEvent::Imported { imported } => super::import::describe_run(out, imported),
                WatchEvent::NotImported { cause, .. } => {
                    output::warn(format_args!("not imported: {cause}"));
                    Ok(())
                }
            })?;
            if let WatchEvent::Imported { imported } = &event {
                super::ai::work::after_import(context, std::slice::from_ref(imported))?;
            }
        }
    }
    Ok(Exit::Done)
}
