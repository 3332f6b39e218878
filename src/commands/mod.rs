//! One module a subcommand. Each has its `Args` and a `run`.

mod check;
mod explain;
mod export;
mod generate;
mod play;
mod verify;

use crate::exit::{Result, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    Explain(explain::Args),
    Verify(verify::Args),
    Check(check::Args),
    Generate(generate::Args),
    Export(export::Args),
    Play(play::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Explain(args) => explain::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Check(args) => check::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Export(args) => export::run(args),
            Self::Play(args) => play::run(args),
        }
    }
}
