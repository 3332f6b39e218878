//! Making a copy of a learner's file that builds, whatever editor and folder it came from.
//!
//! A quarter of published solutions would not run on a judge as they are, though most are right
//! underneath. Each change that a judge would not have made leaves a [`Notice`].

mod c;
pub(super) mod code;
mod files;
pub(super) mod java;

use talchul_core::{Function, Problem};

use self::code::{Code, regex};
use super::caller;
use super::language::Syntax;
use super::program::{INPUT_FILE, STDIN_FILE, Wiring};

/// Something that talchul coped with, and a real judge would have refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The file is in CP949 or UTF-16.
    Encoding,
    /// It holds the non-breaking or invisible spaces of a web page.
    OddSpaces,
    ClassName {
        found: String,
        wanted: &'static str,
    },
    Package(String),
    /// An import from the rest of the user's project.
    Import(String),
    /// A header of Visual Studio or Windows.
    Header(String),
    VoidMain,
    /// `system("pause")`.
    Pause,
    ReadsFile(String),
    WritesFile(String),
    /// It builds only by another standard of its language.
    Dialect {
        flag: String,
        complaint: String,
    },
    /// It builds only with the headers and functions that Visual Studio supplies unasked.
    Lenient {
        complaint: String,
    },
    /// The problem calls this function, but the source runs as a whole program.
    NoFunction(&'static str),
}

/// What is written to the build folder.
#[derive(Clone)]
pub(super) struct Draft {
    pub code: Code,
    /// The name of the copy.
    pub file: String,
    /// The file to build or run: the copy, or its caller.
    pub entry: String,
    /// Java's main class.
    pub class: String,
    /// Further files, by name.
    pub support: Vec<(String, String)>,
    pub wiring: Wiring,
    pub notices: Vec<Notice>,
}

/// `source` as a whole program, which reads its input and prints its answer.
pub(super) fn whole(source: &[u8], syntax: Syntax, problem: &Problem) -> Draft {
    let mut draft = draft(source, syntax, problem, true);
    draft.notices.extend(problem.function().map(|function| Notice::NoFunction(function.name)));
    draft
}

/// `source` as a function with a caller, unless talchul has none in its language.
pub(super) fn called(source: &[u8], syntax: Syntax, problem: &Problem, function: &Function) -> Option<Draft> {
    let mut draft = draft(source, syntax, problem, false);
    caller::supply(&mut draft, problem, function).map(|()| draft)
}

fn draft(source: &[u8], syntax: Syntax, problem: &Problem, is_whole: bool) -> Draft {
    let mut notices = Vec::new();
    if str::from_utf8(source).is_err() {
        notices.push(Notice::Encoding);
    }
    let mut code = Code::new(talchul_core::decode(source).replace("\r\n", "\n").replace('\r', "\n"), syntax);
    if code.replace("[\u{A0}\u{3000}]", " ") | code.replace("[\u{200B}\u{FEFF}]", "") {
        notices.push(Notice::OddSpaces);
    }
    let file = match syntax {
        Syntax::C => "main.c",
        Syntax::Cpp => "main.cpp",
        Syntax::Java => "Main.java",
        Syntax::Kotlin => "Main.kt",
        Syntax::Python => "main.py",
        Syntax::JavaScript if code.has(r#"(?m)^\s*(?:import\s*[\w{*"']|export\s)"#) => "main.mjs",
        Syntax::JavaScript => "main.cjs",
        Syntax::Rust => "main.rs",
        Syntax::Go => "main.go",
    };
    let (file, entry, class) = (file.to_owned(), file.to_owned(), "Main".to_owned());
    let mut draft = Draft { code, file, entry, class, support: Vec::new(), wiring: Wiring::Streams, notices };
    match syntax {
        Syntax::C | Syntax::Cpp => c::adapt(&mut draft, is_whole),
        Syntax::Java => java::adapt(&mut draft, problem, is_whole),
        Syntax::Kotlin | Syntax::Go => draft.leave_package(),
        Syntax::Python => draft.adapt_python(),
        // Such sources ask for the platform to tell the judge from the learner's own computer.
        Syntax::JavaScript => _ = draft.code.replace(r"\bprocess\.platform\b", "'linux'"),
        Syntax::Rust => {}
    }
    files::point_at_stdin(&mut draft.code, STDIN_FILE);
    draft
}

impl Draft {
    /// Every file of the build folder.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let support = self.support.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        support.chain([(self.file.as_str(), self.code.text.as_str())])
    }

    pub fn add(&mut self, name: &str, text: &str) {
        self.support.push((name.to_owned(), text.to_owned()));
    }

    /// The same with the files that it opens turned into talchul's, and notices that say which they
    /// were. `None` if it opens none.
    pub fn with_files(&self) -> Option<(Self, Vec<Notice>)> {
        let mut draft = self.clone();
        let notices = files::redirect(&mut draft.code);
        files::point_at_stdin(&mut draft.code, INPUT_FILE);
        if draft.wiring == Wiring::Streams {
            draft.wiring = Wiring::Files;
        }
        (!notices.is_empty()).then_some((draft, notices))
    }

    fn adapt_python(&mut self) {
        // The copy is UTF-8, whatever the file declares.
        let text = regex(r"\A((?:.*\n)?[ \t]*#.*?coding)[:=]").replace(&self.code.text, "$1 ").into_owned();
        self.code = Code::new(text, Syntax::Python);
        self.add("large_stack.py", include_str!("../support/large_stack.py"));
    }

    fn leave_package(&mut self) {
        let Some(name) = self.code.find(r"(?m)^\s*package[ \t]+([^\s;]+)").pop() else { return };
        let package = self.code.text[name.clone()].to_owned();
        if self.code.syntax == Syntax::Kotlin {
            self.code.replace(r"(?m)^\s*(package[ \t][^\n;]*;?)", "");
        } else if package == "main" {
            return;
        } else {
            self.code.edit([(name, "main")]);
        }
        self.notices.push(Notice::Package(package));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    pub fn adapted(source: &str, syntax: Syntax) -> Draft {
        whole(source.as_bytes(), syntax, Problem::find("3055").unwrap())
    }

    #[test]
    fn a_clean_source_is_left_alone() {
        for (syntax, source) in [
            (Syntax::Python, "# package x\nprint(open(0).read(), '\u{A0}')\n"),
            (Syntax::Go, "package main\nfunc main() {}\n"),
            (
                Syntax::Cpp,
                "#include <cstdio>\n// void main() { freopen(\"input.txt\", \"r\", stdin); }\nint main() {}\n",
            ),
        ] {
            let draft = adapted(source, syntax);
            assert_eq!((draft.code.text.as_str(), draft.notices.as_slice()), (source, &[][..]));
            assert!(draft.with_files().is_none());
        }
    }

    #[test]
    fn a_declared_encoding_does_not_outlive_the_bytes() {
        let source = b"#!/bin/python\r\n# -*- coding: cp949 -*-\r\nprint(1) # \xB9\xB0\r\n";
        let draft = whole(source, Syntax::Python, Problem::find("3055").unwrap());
        assert_eq!(draft.code.text, "#!/bin/python\n# -*- coding  cp949 -*-\nprint(1) # 물\n");
        assert_eq!(draft.notices, [Notice::Encoding]);
    }

    #[test]
    fn packages_go() {
        assert_eq!(adapted("package 백준.bfs\nfun main() {}", Syntax::Kotlin).code.text, "\nfun main() {}");
        assert_eq!(
            adapted("package p3055\nfunc main() {}", Syntax::Go).code.text,
            "package main\nfunc main() {}"
        );
    }
}
