//! `faultline`: arguments and printing over [`faultline_app`]. Each command is a file in `commands`.

mod commands;
mod context;
mod exit;
mod github;
mod output;
mod progress;
mod table;

use clap::Parser;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    exit::code(commands::Cli::parse().run())
}
