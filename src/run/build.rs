//! From a source to a program, on a copy in a temporary folder.
//!
//! Whether a source needs `input.txt` cannot be read from it, since the line may stand under
//! `#ifndef ONLINE_JUDGE` or any other condition. So it is first tried as a judge would run it. Only if
//! that fails, and it does something else once its files are provided, does it get them, and a notice.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use talchul_core::Problem;
use talchul_core::judge::{Case, Outcome};

use super::adapt::code::regex;
use super::adapt::{self, Draft, Notice};
use super::language::{Language, Syntax};
use super::process::{self, End, Halt, Limits};
use super::program::{self, Program, Wiring};
use super::{caller, tools};

/// A source that was built.
pub struct Built {
    pub program: Program,
    /// What a real judge would have refused.
    pub notices: Vec<Notice>,
    /// The compiler's warnings of undefined behaviour, which may explain a failure.
    pub suspicions: Vec<String>,
}

#[derive(Debug)]
pub enum BuildError {
    /// This tool is not installed.
    Missing(&'static str),
    /// The source is a function, and talchul has no caller in its language.
    NoCaller,
    /// GCC says that the fault is its own, and clang is not installed.
    NeedsClang,
    /// The compiler's message.
    Refused(String),
    /// The compiler ran out of time or memory.
    Endless,
    Halted(Halt),
}

impl<E: Into<Halt>> From<E> for BuildError {
    fn from(halt: E) -> Self {
        Self::Halted(halt.into())
    }
}

/// Builds `source`, whose file is called `name`. `probes` are a few inputs with different answers.
pub fn build(
    source: &[u8],
    name: &str,
    language: &'static Language,
    problem: &Problem,
    limits: Limits,
    probes: &[Case],
) -> Result<Built, BuildError> {
    let tool = tools::find(language)?.ok_or(BuildError::Missing(language.tools[0]))?;
    let builder = Builder { name, language, tool, limits };
    let whole = adapt::whole(source, language.syntax, problem);
    let Some(function) = problem.function().filter(|function| caller::is_defined(&whole.code, function))
    else {
        return builder.build_with_files(&whole, probes);
    };
    let called = adapt::called(source, language.syntax, problem, &function).ok_or(BuildError::NoCaller);
    let called = called.and_then(|draft| builder.build_with_files(&draft, probes));
    let works = |built: &Result<Built, BuildError>| match built {
        Ok(built) => first_failure(built, probes).map(|failure| failure.is_none()),
        Err(_) => Ok(false),
    };
    if !caller::reads_input(&whole.code) || matches!(called, Err(BuildError::Halted(_))) || works(&called)? {
        return called;
    }
    // The function may be a mere helper of a program that reads the board itself.
    let whole = builder.build_with_files(&whole, probes);
    if matches!(called, Err(BuildError::NoCaller)) || works(&whole)? { whole } else { called }
}

fn outcome(built: &Built, probe: &Case) -> Result<Outcome, Halt> {
    Ok(built.program.seat()?.run(&probe.input(), &|| false)?.outcome())
}

fn first_failure<'a>(built: &Built, probes: &'a [Case]) -> Result<Option<(&'a Case, Outcome)>, Halt> {
    for probe in probes {
        let outcome = outcome(built, probe)?;
        if probe.verdict(&outcome).is_failure() {
            return Ok(Some((probe, outcome)));
        }
    }
    Ok(None)
}

struct Builder<'a> {
    name: &'a str,
    language: &'static Language,
    tool: PathBuf,
    limits: Limits,
}

impl Builder<'_> {
    fn build_with_files(&self, draft: &Draft, probes: &[Case]) -> Result<Built, BuildError> {
        let plain = self.build(draft)?;
        let Some((draft, files)) = draft.with_files() else { return Ok(plain) };
        let Some((probe, before)) = first_failure(&plain, probes)? else { return Ok(plain) };
        let mut wired = match self.build(&draft) {
            Err(BuildError::Refused(_)) => return Ok(plain),
            wired => wired?,
        };
        if outcome(&wired, probe)? != before {
            wired.notices.extend(files);
        }
        Ok(wired)
    }

    fn build(&self, draft: &Draft) -> Result<Built, BuildError> {
        let folder = program::new_folder()?;
        let dir = std::path::absolute(folder.path())?.join("build");
        for (file, text) in draft.files() {
            let path = dir.join(file);
            fs::create_dir_all(path.parent().unwrap_or(&dir))?;
            fs::write(path, text)?;
        }
        let copy = &draft.file;
        let spellings = [
            format!("{}{}{copy}", dir.display(), std::path::MAIN_SEPARATOR),
            format!("./{copy}"),
            copy.clone(),
        ];
        let words = self.expand(self.language.run, draft, &dir)?;
        let aliases = (spellings.into(), self.name.to_owned());
        let program = Program { limits: self.limits, words, wiring: draft.wiring, aliases, folder };

        let mut refusal: Option<String> = None;
        for (dialect, helps_with) in self.language.dialects {
            if refusal.as_ref().is_some_and(|refusal| !regex(helps_with).is_match(refusal)) {
                continue;
            }
            let (is_built, message) = self.compile(dialect, draft, &dir)?;
            let message = program.rename(&message);
            if is_built {
                let mut notices = draft.notices.clone();
                notices
                    .extend(refusal.as_deref().and_then(|refusal| notice_of(dialect, refusal, draft.wiring)));
                let suspicions =
                    message.lines().filter(|line| is_suspicion(line)).map(str::to_owned).collect();
                return Ok(Built { program, notices, suspicions });
            }
            refusal.get_or_insert(message);
        }
        if !tools::is_real(self.language, &self.tool)? {
            return Err(BuildError::Missing(self.language.tools[0]));
        }
        let refusal = refusal.unwrap_or_default();
        // LeetCode builds with clang, which takes some code that GCC admits it cannot.
        if refusal.contains("sorry, unimplemented") && self.language.syntax == Syntax::Cpp {
            let clang = which::which("clang++").ok().filter(|clang| *clang != self.tool);
            return Builder { tool: clang.ok_or(BuildError::NeedsClang)?, ..*self }.build(draft);
        }
        let is_own = |line: &&str| !line.starts_with("In file included from caller.");
        Err(BuildError::Refused(refusal.split_inclusive('\n').filter(is_own).collect()))
    }

    /// Whether the compiler accepts the draft, and what it says.
    fn compile(&self, dialect: &str, draft: &Draft, dir: &Path) -> Result<(bool, String), BuildError> {
        let words = self.expand(&format!("{} {dialect}", self.language.build), draft, dir)?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(dir).stdin(Stdio::null());
        program::set_environment(&mut command, dir);
        let launch = process::launch(&mut command, tools::BUILD_LIMITS, None, &|| false)?;
        let message = talchul_core::decode(&launch.output) + &launch.errors;
        match launch.end {
            End::Normally => Ok((true, message)),
            End::Crashed(_) | End::TooMuchOutput => Ok((false, message)),
            End::OutOfTime | End::Idle | End::OutOfMemory => Err(BuildError::Endless),
        }
    }

    /// The words of a command of the table. Paths are put in after splitting, so they may hold spaces.
    fn expand(&self, template: &str, draft: &Draft, dir: &Path) -> Result<Vec<OsString>, BuildError> {
        let template = template
            .replace("{stack}", &self.language.stack.join(" "))
            .replace("{file}", &draft.entry)
            .replace("{class}", &draft.class)
            .replace("{heap}", &(self.limits.memory >> 19).to_string());
        let path = |word: &str| match word {
            "{tool}" => Ok(self.tool.clone()),
            "{java}" => tools::java(&self.tool).ok_or(BuildError::Missing("java")),
            "{program}" => Ok(dir.join("main").with_extension(std::env::consts::EXE_EXTENSION)),
            "{dir}" => Ok(dir.to_owned()),
            _ => Ok(word.strip_prefix("{dir}/").map_or_else(|| word.into(), |file| dir.join(file))),
        };
        template.split_whitespace().map(|word| path(word).map(OsString::from)).collect()
    }
}

/// What to tell of a build that needed `dialect`, after the judge's own gave `refusal`.
fn notice_of(dialect: &str, refusal: &str, wiring: Wiring) -> Option<Notice> {
    let complaint =
        refusal.lines().find(|line| line.contains("error") || line.contains("undefined"))?.to_owned();
    if dialect.contains("lenient") {
        return Some(Notice::Lenient { complaint });
    }
    // The sites that call a function have their own standards.
    (wiring != Wiring::Function).then(|| Notice::Dialect { flag: dialect.to_owned(), complaint })
}

/// A missing `return` or an index past the end, which often works unoptimised and fails on a judge.
fn is_suspicion(line: &str) -> bool {
    let flags =
        ["[-Wreturn-type]", "[-Waggressive-loop-optimizations]", "[-Warray-bounds", "[-Wstringop-overflow"];
    flags.iter().any(|flag| line.contains(flag))
}
