//! `talchul play`: serves the page until it is interrupted.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use talchul_core::Problem;

use crate::exit::{Error, Result, Status};
use crate::serve::{self, api};
use crate::terminal::{self, BOLD};
use crate::words::{common, play as words, solve};
use crate::{input, options};

/// The same port on every run keeps links to boards alive.
const USUAL_PORT: u16 = 3055;

#[derive(clap::Args)]
#[command(about = words::about(), after_help = words::examples())]
pub struct Args {
    #[arg(value_name = "FILE", help = words::help_file())]
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "ID", value_parser = options::problem, help = solve::help_problem())]
    problem: Option<&'static Problem>,
    #[arg(long, value_name = "N", help = words::help_port(USUAL_PORT))]
    port: Option<u16>,
    #[arg(long, help = words::help_no_open())]
    no_open: bool,
}

pub fn run(Args { file, problem, port, no_open }: Args) -> Result<Status> {
    let opening = match (&file, problem) {
        (Some(file), _) => {
            let input = input::read_all(Some(file), problem)?;
            api::Boards::of(&input).map_err(|cause| Error::unusable(cause).with_help(words::try_explain()))?
        }
        (None, Some(problem)) => api::Boards::example(problem),
        (None, None) => api::Boards::default(),
    };
    let listen = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen);
    let listener = listener.map_err(|error| cannot_listen(port.unwrap_or(USUAL_PORT), &error))?;
    let failed = |error: io::Error| Error::unusable(words::server_failed(&common::system_error(&error)));
    let url = format!("http://{}/", listener.local_addr().map_err(failed)?);
    writeln!(anstream::stdout(), "{BOLD}{url}{BOLD:#}")?;
    terminal::styled(&words::serving());
    if !no_open {
        // A browser in the terminal does not return until it is closed, and needs the server meanwhile.
        std::thread::spawn(move || webbrowser::open(&url).map_err(|_| terminal::warn(&words::no_browser())));
    }
    serve::run(listener, opening).map_err(failed)?;
    Ok(Status::Done)
}

fn cannot_listen(port: u16, error: &io::Error) -> Error {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => words::port_in_use(port),
        _ => words::cannot_listen(port, &common::system_error(error)),
    };
    Error::unusable(cause).with_help(words::choose_port())
}
