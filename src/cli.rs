//! The command line. Its help and its errors are in the user's language, so that is settled first.

use std::ffi::OsString;
use std::io::Write;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};

use crate::commands::Command;
use crate::exit::{Error, Result, Status};
use crate::terminal;
use crate::words::{self, Lang, cli as text};

#[derive(Parser)]
#[command(name = "talchul", bin_name = "talchul", version, about = text::about(), after_help = text::examples())]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "LANG", ignore_case = true, display_order = 900, help = text::help_lang())]
    lang: Option<Lang>,
}

/// The whole command line, with the deferred subcommands filled in.
pub fn command() -> clap::Command {
    let mut command = Cli::command();
    command.build();
    command
}

pub fn run(arguments: &[OsString]) -> Result<Status> {
    words::choose(stated_lang(arguments).unwrap_or_else(words::of_locale));
    // Help lists what every subcommand is about, so it must come from the whole command.
    match Cli::try_parse_from(arguments)
        .map_err(|brief| command().try_get_matches_from(arguments).err().unwrap_or(brief))
    {
        Ok(cli) => cli.command.run(),
        Err(help) if !help.use_stderr() => {
            write!(anstream::stdout(), "{}", text::translate_frame(&help.render().ansi().to_string()))?;
            Ok(Status::Done)
        }
        Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Err(Error::Report(text::translate_frame(help.render().ansi().to_string().trim_end())))
        }
        Err(error) => {
            let (cause, advice) = text::misuse(&error);
            terminal::error(&cause, Some(&advice));
            Ok(Status::Unusable)
        }
    }
}

fn stated_lang(arguments: &[OsString]) -> Option<Lang> {
    let mut own = arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let rest = own.find_map(|word| word.strip_prefix("--lang"))?;
    Lang::from_str(rest.strip_prefix('=').or_else(|| own.next())?, true).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_examples_in_the_help_are_calls_that_talchul_takes() {
        let whole = super::command();
        let helps = whole.get_subcommands().chain([&whole]).filter_map(clap::Command::get_after_help);
        let helps: Vec<String> = helps.map(ToString::to_string).collect();
        let lines =
            helps.iter().flat_map(|help| help.lines()).filter_map(|line| line.strip_prefix("  talchul "));
        let calls: Vec<&str> =
            lines.filter_map(|line| line.split("  ").next()?.split(['<', '>', '|']).next()).collect();
        assert!(calls.len() > whole.get_subcommands().count());
        for call in calls {
            let words = shlex::split(&format!("talchul {call}")).unwrap();
            assert!(whole.clone().try_get_matches_from(words).is_ok(), "{call}");
        }
    }
}
