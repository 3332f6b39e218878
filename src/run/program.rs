//! A program that is ready to run, and the seats from which several threads run it at once.
//!
//! The input is a file and not a pipe, as on a judge. So a program may read `/dev/stdin`, ask for its
//! size, or never read it at all.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use talchul_core::judge::Outcome;
use tempfile::TempDir;

use super::os;
use super::process::{self, End, Halt, Limits};

/// The name of the input where only standard input is meant to be read.
pub const STDIN_FILE: &str = "talchul.stdin";
/// The names that a program's own files are changed to.
pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";

/// No right output is longer than its input by anything like this.
const FLOOD_BYTES: usize = 32 << 10;

/// How a program gets its board and gives its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wiring {
    /// Standard input and output, in the user's own folder.
    Command,
    /// Standard input and output.
    Streams,
    /// Those, or the two files.
    Files,
    /// The two files, through a caller. What the function prints is not its answer.
    Function,
}

/// A command and its temporary folder, which goes when this does.
pub struct Program {
    pub limits: Limits,
    pub(super) words: Vec<OsString>,
    pub(super) wiring: Wiring,
    /// How messages spell the copy of the source, longest first, and the name to show for it.
    pub(super) aliases: (Vec<String>, String),
    pub(super) folder: TempDir,
}

/// One launch of a program on one input.
#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub cpu: Duration,
    /// What is judged.
    pub output: String,
    /// The start and the end of standard error.
    pub errors: String,
}

impl Run {
    /// Keeps only as much of the output as a report could show of a run that was cut short.
    pub fn shorten_output(&mut self) {
        self.output.truncate(self.output.floor_char_boundary(16 << 10));
        self.output.shrink_to_fit();
    }

    pub fn outcome(&self) -> Outcome {
        match &self.end {
            End::Normally => Outcome::Output(self.output.clone()),
            End::Crashed(name) => Outcome::Crash(name.clone()),
            End::OutOfTime | End::Idle => Outcome::TimeLimit,
            End::OutOfMemory => Outcome::MemoryLimit,
            End::TooMuchOutput => Outcome::OutputLimit,
        }
    }
}

impl Program {
    /// A command that needs no building. It runs in the current folder.
    pub fn command(mut words: Vec<OsString>, limits: Limits) -> Result<Self, Halt> {
        // Windows finds `npm.cmd` only by its whole name. Elsewhere this saves a search for each launch.
        if let Ok(path) = which::which(&words[0]) {
            words[0] = path.into();
        }
        Ok(Self {
            limits,
            words,
            wiring: Wiring::Command,
            aliases: Default::default(),
            folder: new_folder()?,
        })
    }

    /// A folder of its own for the launches of one thread.
    pub fn seat(&self) -> io::Result<Seat<'_>> {
        let folder = tempfile::tempdir_in(self.folder.path())?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        set_environment(&mut command, folder.path());
        if self.wiring != Wiring::Command {
            command.current_dir(folder.path());
        }
        let uses_files = matches!(self.wiring, Wiring::Files | Wiring::Function);
        let input = folder.path().join(if uses_files { INPUT_FILE } else { STDIN_FILE });
        let output = uses_files.then(|| folder.path().join(OUTPUT_FILE));
        Ok(Seat { program: self, command, input, output, _folder: folder })
    }

    /// `message` with the user's name for the source in place of the copy's.
    pub(super) fn rename(&self, message: &str) -> String {
        let (spellings, name) = &self.aliases;
        // The name may hold a spelling itself, so a mark stands in for it until all are found.
        spellings
            .iter()
            .fold(message.to_owned(), |text, spelling| text.replace(spelling, "\u{FFFF}"))
            .replace('\u{FFFF}', name)
    }
}

pub(super) fn new_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("talchul-").tempdir()
}

/// Temporary files go to `scratch`, and nothing of the user's settings changes what is printed.
pub(super) fn set_environment(command: &mut Command, scratch: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch))).envs(os::ENVIRONMENT.iter().copied());
    command.envs([("ONLINE_JUDGE", "1"), ("NO_COLOR", "1"), ("PYTHONUTF8", "1"), ("PYTHONHASHSEED", "0")]);
    // PyPy sizes its heap by the processor's cache, which on a server is enough to pass a memory limit.
    command.env("PYPY_GC_NURSERY", "4MB");
    for name in
        ["FORCE_COLOR", "PYTHONUNBUFFERED", "PYTHONINSPECT", "PYTHONIOENCODING", "PYTHONPYCACHEPREFIX"]
    {
        command.env_remove(name);
    }
}

/// Where one thread runs a program, one input after another.
pub struct Seat<'a> {
    program: &'a Program,
    command: Command,
    input: PathBuf,
    output: Option<PathBuf>,
    _folder: TempDir,
}

impl Seat<'_> {
    pub fn run(&mut self, input: &str, cancelled: &dyn Fn() -> bool) -> Result<Run, Halt> {
        // Truncating to nothing first would make some file systems write every input to the disk.
        let mut file = File::options().write(true).create(true).truncate(false).open(&self.input)?;
        file.write_all(input.as_bytes())?;
        file.set_len(input.len() as u64)?;
        drop(file);
        self.command.stdin(File::open(&self.input)?);
        let launch =
            process::launch(&mut self.command, self.program.limits, self.output.as_deref(), cancelled);
        let written = self.output.as_deref().and_then(take_file);
        let launch = launch?;
        // A loop that flushes each line runs out of time long before it has printed as much as it may.
        let is_flood = launch.end == End::OutOfTime && launch.output.len() > FLOOD_BYTES + 2 * input.len();
        let end = if is_flood { End::TooMuchOutput } else { launch.end };
        let is_aside = self.program.wiring == Wiring::Function || launch.output.trim_ascii().is_empty();
        let output = match written {
            Some(written) if is_aside => written,
            None if self.program.wiring == Wiring::Function => Vec::new(),
            _ => launch.output,
        };
        let output = String::from_utf8(output)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        let errors =
            if launch.errors.is_empty() { launch.errors } else { self.program.rename(&launch.errors) };
        Ok(Run { end, cpu: launch.cpu, output, errors })
    }
}

/// Reads a file up to the limit on output, and removes it.
fn take_file(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    io::copy(&mut io::Read::take(File::open(path).ok()?, Limits::OUTPUT as u64), &mut bytes).ok()?;
    fs::remove_file(path).ok()?;
    Some(bytes)
}
