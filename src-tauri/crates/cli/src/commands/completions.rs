use clap::CommandFactory;
use clap_complete::Shell;
use faultline_app::Result;
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;

/// Print a script that completes commands and options in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline completions bash > ~/.local/share/bash-completion/completions/faultline
  faultline completions zsh > ~/.zfunc/_faultline
  faultline completions fish > ~/.config/fish/completions/faultline.fish")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    // The generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "faultline", &mut script);
    context.show(&json!({ "script": String::from_utf8_lossy(&script) }), |out| out.write_all(&script))
}
