//! `talchul validate`: whether files keep to a statement to the letter.

use std::io::Write;
use std::path::{Path, PathBuf};

use talchul_core::{Cause, Problem};

use crate::exit::{Result, Status};
use crate::terminal::{GOOD, printable};
use crate::words::{common, solve as words};
use crate::{input, options};

#[derive(clap::Args)]
#[command(about = words::about_validate(), after_help = words::examples_validate())]
pub struct Args {
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true, help = words::help_files())]
    files: Vec<PathBuf>,
    #[arg(short, long, value_name = "ID", value_parser = options::problem, help = common::help_problem())]
    problem: &'static Problem,
}

/// Every file is looked at, and the worst of them gives the status.
pub fn run(Args { files, problem }: Args) -> Result<Status> {
    let mut worst = Status::Done;
    for path in &files {
        let status = status_of(path, problem).unwrap_or_else(|error| error.report());
        if status == Status::Done {
            let name = printable(&input::name(Some(path)));
            writeln!(anstream::stdout(), "{name}: {GOOD}{}{GOOD:#}", words::valid(problem.id()))?;
        }
        worst = worst.max(status);
    }
    Ok(worst)
}

fn status_of(path: &Path, problem: &'static Problem) -> Result<Status> {
    let Err(error) = talchul_core::validate(input::open(Some(path))?, problem) else {
        return Ok(Status::Done);
    };
    let status = input::fault(&input::name(Some(path)), &error).report();
    Ok(if matches!(error.cause(), Cause::Io(_) | Cause::OutOfMemory) { status } else { Status::Wrong })
}
