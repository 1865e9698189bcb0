use std::path::PathBuf;

use faultline_app::Result;
use faultline_app::owners::{OwnerRule, OwnerSettings, OwnerShare};

use crate::context::Context;
use crate::exit::Exit;
use crate::output::or_none;
use crate::table;

/// Show who owns the tests, or say where owners come from
///
/// A label in the report comes first, then the mapping, then CODEOWNERS.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline owners
  faultline owners --codeowners .github/CODEOWNERS
  faultline owners --map \"com.acme.billing=payments\" --map \"*checkout*=web\"")]
pub struct Args {
    /// Gives the tests whose name or file has PATTERN to OWNER. Together they replace the mapping
    #[arg(long, value_name = "PATTERN=OWNER", value_parser = rule)]
    map: Vec<OwnerRule>,
    /// A CODEOWNERS file, in the checkout that holds the tests
    #[arg(long, value_name = "FILE")]
    codeowners: Option<PathBuf>,
    /// Forget the mapping and the file
    #[arg(long)]
    clear: bool,
}

fn rule(typed: &str) -> Result<OwnerRule, &'static str> {
    let (pattern, owner) = typed.rsplit_once('=').ok_or("write it as PATTERN=OWNER")?;
    Ok(OwnerRule { pattern: pattern.into(), owner: owner.into() })
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let project = context.project()?.id;
    context.warn_if_file_holds(project, "owner")?;
    let mut settings = if args.clear { OwnerSettings::default() } else { context.app.owner_settings(project)? };
    if args.clear || !args.map.is_empty() || args.codeowners.is_some() {
        settings.codeowners = args.codeowners.and_then(|path| std::path::absolute(path).ok()).or(settings.codeowners);
        settings.rules = if args.map.is_empty() { settings.rules } else { args.map };
        context.app.save_owner_settings(project, &settings)?;
    }
    let owners = context.app.owners(project)?;
    context.show(&serde_json::json!({ "settings": settings, "owners": owners }), |out| {
        let row = |share: &OwnerShare| [share.tests.to_string(), or_none(&share.owner)];
        table::print(out, ["Tests", "Owner"], owners.iter().map(row))
    })
}
