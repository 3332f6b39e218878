//! The `talchul` command: an exact solver, explainer and offline judge for grid escape puzzles.

mod cli;
mod commands;
mod exit;
mod export;
mod input;
mod json;
mod options;
mod run;
mod search;
mod serve;
mod system;
mod terminal;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    ExitCode::from(cli::run(&arguments).unwrap_or_else(|error| error.report()) as u8)
}
