//! `talchul explain`.

use crate::exit::{Error, Result, Status};

#[derive(clap::Args)]
#[command(hide = true)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status> {
    Err(Error::unusable("this command is not built yet".to_owned()))
}
