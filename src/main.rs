//! The `talchul` command.

mod words;

mod commands;
mod exit;
mod export;
mod options;
mod run;
mod serve;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    #[arg(long, global = true)]
    lang: Option<words::Lang>,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    words::choose(cli.lang.unwrap_or_else(words::of_locale));
    ExitCode::from(cli.command.run().unwrap_or_else(|error| error.report()) as u8)
}
