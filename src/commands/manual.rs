//! `talchul completions` and `talchul man`: the help, in the forms that shells and `man` read.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli;
use crate::exit::{Result, Status};
use crate::words::cli as words;

#[derive(clap::Args)]
#[command(about = words::about_completions(), after_help = words::examples_completions())]
pub struct Completions {
    #[arg(help = words::help_shell())]
    shell: Shell,
}

#[derive(clap::Args)]
#[command(about = words::about_man(), after_help = words::examples_man())]
pub struct ManPage {}

pub fn completions(Completions { shell }: Completions) -> Result<Status> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli::command(), "talchul", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

/// One page for the whole command, with a section for each subcommand.
pub fn man_page() -> Result<Status> {
    let command = cli::command();
    let mut page = Vec::new();
    let whole = Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands().filter(|subcommand| subcommand.get_name() != "help") {
        let part = Man::new(subcommand.clone());
        let mut sections = Vec::new();
        part.render_description_section(&mut sections)?;
        part.render_synopsis_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        part.render_extra_section(&mut sections)?;
        writeln!(page, ".SH \"TALCHUL {}\"", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&sections).lines() {
            writeln!(page, "{}", if line.starts_with(".SH ") { ".PP" } else { line })?;
        }
    }
    whole.render_extra_section(&mut page)?;
    io::stdout().write_all(&page)?;
    Ok(Status::Done)
}
