//! Callers for the problems whose solution is a function.
//!
//! A caller reads the board from one file and writes what the function returns to another. So the
//! function may print what it likes, as it may on its own site. The source's own `main` is not run.

use talchul_core::{Function, Layout, Problem};

use super::adapt::code::Code;
use super::adapt::{Draft, java};
use super::language::Syntax;
use super::program::Wiring;

pub fn is_defined(code: &Code, function: &Function) -> bool {
    let name = function.name;
    code.has(&match code.syntax {
        Syntax::Python => format!(r"\bdef\s+{name}\s*\(|\b{name}\s*=\s*lambda"),
        Syntax::JavaScript => format!(r"\bfunction\s+{name}\s*\(|\b{name}\s*="),
        _ => format!(r"[\w>\]*&]\s+{name}\s*\("),
    })
}

/// Whether `code` could also be a whole program.
pub fn reads_input(code: &Code) -> bool {
    code.has(
        r"(?i)\b(?:stdin|cin|scanf|getchar|gets|System\.in|input\s*\(|open\s*\(|read(?:Line|ln|FileSync))",
    )
}

/// Adds the caller to `draft`, unless there is none for its language.
pub fn supply(draft: &mut Draft, problem: &Problem, function: &Function) -> Option<()> {
    let of_numbers = problem.layout() == Layout::JsonNumbers;
    // The site that wants a class also imports the standard library for its users.
    let imports = function.in_class;
    let fill = |template: &str| template.replace("FUNCTION", function.name);
    let code = &mut draft.code;
    let (entry, caller) = match code.syntax {
        Syntax::Python => {
            let imports = if imports { r#""yes""# } else { r#""""# };
            ("caller.py", fill(include_str!("support/caller.py")).replace(r#""IMPORTS""#, imports))
        }
        Syntax::Cpp => {
            let object = if code.has(r"\b(?:class|struct)\s+Solution\b") { "Solution()." } else { "" };
            let settings = format!("#define NUMBERS {of_numbers}\n#define IMPORTS {imports}\n");
            (
                "caller.cpp",
                settings
                    + &include_str!("support/caller.cpp")
                        .replace("FUNCTION", &format!("{object}{}", function.name)),
            )
        }
        Syntax::Java => {
            let declaration = code.find(&format!(r"\b(?:int|long|Integer)\s+{}\s*\(", function.name)).pop();
            let class =
                declaration.map_or("Solution".to_owned(), |at| java::enclosing(code, at.start).join("."));
            if imports {
                let packages = ["util", "util.function", "util.stream", "math"];
                code.edit([(0..0, packages.map(|package| format!("import java.{package}.*; ")).concat())]);
                if code.has(r"\bPair\b") && !code.has(r"\b(?:class|record)\s+Pair\b") {
                    draft.add("Pair.java", include_str!("support/Pair.java"));
                }
            }
            draft.class = "TalchulCaller".to_owned();
            let board = if of_numbers { "numbers(rows)" } else { "rows" };
            let caller = fill(include_str!("support/TalchulCaller.java"))
                .replace("CLASS", &class)
                .replace("BOARD", board);
            // Both are named, since the compiler would look for a class only in the file of its name.
            draft.add("TalchulCaller.java", &caller);
            draft.entry = format!("{} TalchulCaller.java", draft.file);
            draft.wiring = Wiring::Function;
            return Some(());
        }
        Syntax::JavaScript => {
            // Only the same file can see a function that is not exported.
            let fs = if draft.file.ends_with(".mjs") { "await import('fs')" } else { "require('fs')" };
            let end = code.text.len();
            code.edit([(end..end, fill(include_str!("support/caller.js")).replace("FILE_SYSTEM", fs))]);
            draft.wiring = Wiring::Function;
            return Some(());
        }
        Syntax::C | Syntax::Kotlin | Syntax::Rust | Syntax::Go => return None,
    };
    draft.add(entry, &caller);
    draft.entry = entry.to_owned();
    draft.wiring = Wiring::Function;
    Some(())
}
