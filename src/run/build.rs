//! From a draft to a program, in a temporary folder.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use talchul_app::check::{BuildError, Built, Compilation, Dialect, End, Language, Limits};
use talchul_app::source::{Draft, Profile, Syntax};

use super::process::Launch;
use super::program::{Aliases, Executable, ServerWords};
use super::toolchain::Toolchain;
use super::{os, sandbox, tools, warm};

const LARGE_STACK: (&str, &str) = ("large_stack.py", include_str!("large_stack.py"));

/// For a clang that uses Visual Studio's linker.
const MSVC_FLAGS: &[&str] = &["-Wl,/STACK:536870912", "-D_CRT_SECURE_NO_WARNINGS"];
/// Judges have these functions for fast input and output, and Windows has not.
const UNLOCKED_FLAGS: &[&str] = &[
    "-Dgetchar_unlocked=getchar",
    "-Dputchar_unlocked=putchar",
    "-Dgetc_unlocked=getc",
    "-Dputc_unlocked=putc",
    "-Dfread_unlocked=fread",
    "-Dfwrite_unlocked=fwrite",
];

pub struct Builder<'a> {
    pub name: &'a str,
    pub language: &'static Language,
    pub tool: PathBuf,
    pub limits: Limits,
    pub toolchain: &'a Toolchain,
}

impl Builder<'_> {
    pub fn build(&self, draft: &Draft) -> Result<Built, BuildError> {
        let folder = tempfile::tempdir_in(self.toolchain.root()?)?;
        let dir = std::path::absolute(folder.path())?.join("build");
        for (file, text) in draft.files().chain([LARGE_STACK, warm::PYTHON, warm::NODE]) {
            let path = dir.join(file);
            fs::create_dir_all(path.parent().unwrap_or(&dir))?;
            fs::write(path, text)?;
        }
        let copy = draft.file;
        let spellings = [
            format!("{}{}{copy}", dir.display(), std::path::MAIN_SEPARATOR),
            format!("./{copy}"),
            copy.to_owned(),
        ];
        let words = self.expand(self.language.run, draft, &dir)?;
        let folder_name = format!("{}{}", dir.display(), std::path::MAIN_SEPARATOR);
        let aliases =
            Aliases { spellings: spellings.into(), name: self.name.to_owned(), folder: folder_name };
        let server_words = self.server_words(&words, draft, &dir);
        let readable = [
            sandbox::installation(&self.tool),
            sandbox::installation(Path::new(&words[0])),
            vec![dir.clone()],
        ];
        let program = Executable::new(words, draft.wiring, aliases, folder)
            .served_by(server_words)
            .confined_by(self.toolchain.sandbox.as_ref(), readable.concat());

        let found = Dialect::find(self.language, draft, |dialect| {
            let launch = self.compile(dialect, draft, &dir)?;
            if launch.end.is_limit() && launch.end != End::TooMuchOutput {
                return Err(BuildError::Refused(None));
            }
            let message = program.rename(&(talchul_core::decode(&launch.output) + &launch.errors));
            Ok(Compilation { is_taken: launch.end == End::Normally, message })
        })?;
        let refusal = match found {
            Ok(dialect) => return Ok(dialect.built(program)),
            Err(refusal) => refusal,
        };
        if draft.dialect.is_none() && !tools::is_real(self.language, &self.tool)? {
            return Err(BuildError::Missing(self.language.tools[0]));
        }
        // LeetCode builds with clang, which takes some code that GCC admits it cannot.
        if refusal.contains("sorry, unimplemented") && self.language.syntax == Syntax::Cpp {
            let clang = which::which("clang++").ok().filter(|clang| *clang != self.tool);
            return Builder { tool: clang.ok_or(BuildError::NeedsClang)?, ..*self }.build(draft);
        } else if refusal.contains("No space left on device") {
            return Err(BuildError::Broken(refusal));
        }
        Err(BuildError::Refused(Some(refusal)))
    }

    /// Compiles by a shortcut where there is one. A refusal that a learner will read comes from a plain run.
    fn compile(&self, dialect: &str, draft: &Draft, dir: &Path) -> Result<Launch, BuildError> {
        let flags = &self.expand(&format!("{} {dialect}", self.language.build), draft, dir)?[1..];
        let compiler = self.toolchain.compiler(&self.tool);
        let java = || tools::java(&self.tool).ok_or(BuildError::Missing("java"));
        let wants_header = draft.profile != Profile::Checked
            && !dialect.contains("-include")
            && draft.code.text().contains("bits/stdc++.h");
        let shortcut = match self.language.syntax {
            Syntax::Java => self.toolchain.compile_warm(&java()?, Path::new(""), flags)?,
            Syntax::Kotlin => match tools::kotlin_compiler(&self.tool) {
                Some(jar) => self.toolchain.compile_warm(&java()?, &jar, flags)?,
                None => None,
            },
            Syntax::Cpp if wants_header => {
                let header_flags = format!("{} {dialect}", Language::c_flags(draft.profile));
                let folder = self.toolchain.header_folder(&self.tool, &header_flags);
                let run = |folder: PathBuf| {
                    compiler.run(&[flags, &["-I".into(), (&folder).into()]].concat(), dir, &[&folder])
                };
                folder.map(run).transpose()?
            }
            _ => None,
        };
        match shortcut {
            Some(launch) if launch.end == End::Normally || draft.profile == Profile::Quick => Ok(launch),
            _ => Ok(compiler.run(flags, dir, &[])?),
        }
    }

    /// The command of the server that runs warm what `words` run cold.
    fn server_words(&self, words: &[OsString], draft: &Draft, dir: &Path) -> ServerWords {
        let (input, script) = (OsString::from(draft.wiring.input_file()), words[words.len() - 1].clone());
        let words = match self.language.syntax {
            Syntax::Python => {
                let purpose = if draft.profile == Profile::Quick { "screen" } else { "judge" };
                vec![words[0].clone(), dir.join(warm::PYTHON.0).into(), input, script, purpose.into()]
            }
            Syntax::JavaScript if !draft.file.ends_with(".mjs") => {
                [&words[..words.len() - 1], &[dir.join(warm::NODE.0).into(), input, script]].concat()
            }
            Syntax::Java | Syntax::Kotlin => {
                let classes = self.toolchain.server_classes(Path::new(&words[0]));
                let flags = words.iter().take_while(|&word| word != "-cp" && word != "-jar").count();
                let (jvm, program) = (words[..flags].to_vec(), words[flags + 1..].to_vec());
                return Box::new(move || {
                    // The optimising compiler would spend longer on each run's classes than they live.
                    let classes = &classes.wait().as_ref()?.0;
                    let own = ["-XX:TieredStopAtLevel=1".into(), "-cp".into(), classes.into()];
                    let words = [&jvm[..], &own, &["TalchulServer".into(), input.clone()], &program].concat();
                    Some((words, Some(classes.clone())))
                });
            }
            _ => return Box::new(|| None),
        };
        Box::new(move || Some((words.clone(), None)))
    }

    /// The words of a command of the table. Paths are put in after splitting, so they may hold spaces.
    fn expand(&self, template: &str, draft: &Draft, dir: &Path) -> Result<Vec<OsString>, BuildError> {
        let stack = match self.language.syntax {
            Syntax::Python => os::PYTHON_STACK_FLAGS,
            Syntax::JavaScript => os::NODE_STACK_FLAGS,
            Syntax::Rust => os::RUST_STACK_FLAGS,
            _ if cfg!(windows) && tools::targets_msvc(&self.tool) => MSVC_FLAGS,
            _ => os::C_LINK_FLAGS,
        };
        let is_c = matches!(self.language.syntax, Syntax::C | Syntax::Cpp);
        let stack = [stack, if cfg!(windows) && is_c { UNLOCKED_FLAGS } else { &[] }].concat();
        let template = template
            .replace("{stack}", &stack.join(" "))
            .replace("{jvm}", Language::JVM)
            .replace("{profile}", Language::c_flags(draft.profile))
            .replace("{dir}/{file}", &format!("{{dir}}/{}", draft.entry.replace(' ', " {dir}/")))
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
