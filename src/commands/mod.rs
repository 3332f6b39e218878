//! One module a subcommand. Each has its `Args` and a `run`.

mod check;
mod explain;
mod export;
mod generate;
mod manual;
mod play;
mod problems;
mod solve;
mod validate;
mod verify;

use crate::exit::{Result, Status};

// Deferred, so that a run pays for the arguments of its own subcommand only.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Verify(verify::Args),
    Validate(validate::Args),
    Check(check::Args),
    Generate(generate::Args),
    Export(export::Args),
    Play(play::Args),
    Problems(problems::Args),
    Completions(manual::Completions),
    Man(manual::ManPage),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Validate(args) => validate::run(args),
            Self::Check(args) => check::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Export(args) => export::run(args),
            Self::Play(args) => play::run(args),
            Self::Problems(args) => problems::run(args),
            Self::Completions(args) => manual::completions(args),
            Self::Man(_) => manual::man_page(),
        }
    }
}
