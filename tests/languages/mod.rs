//! Which compilers this machine has. A test that needs a missing one says so and passes, unless
//! `TALCHUL_REQUIRE` names it, as in `TALCHUL_REQUIRE=g++,javac`.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// Whether `tool` works. It is one of gcc, g++, javac, kotlinc, python3, pypy3, node, rustc and go.
pub fn has(tool: &str) -> bool {
    static KNOWN: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let works =
        *KNOWN.lock().unwrap_or_else(PoisonError::into_inner).entry(tool.to_owned()).or_insert_with(|| {
            let works = answers(tool) || tool == "python3" && answers("python");
            if !works {
                // The test harness hides what `eprintln!` writes, but not this.
                let _ = writeln!(
                    std::io::stderr(),
                    "SKIPPED: the tests that need {tool}, which is not installed"
                );
            }
            works
        });
    let required = std::env::var("TALCHUL_REQUIRE").unwrap_or_default();
    assert!(
        works || required.split(',').all(|name| name != tool),
        "TALCHUL_REQUIRE names {tool}, which is missing"
    );
    works
}

fn answers(tool: &str) -> bool {
    let flag = match tool {
        "javac" | "kotlinc" => "-version",
        "go" => "version",
        _ => "--version",
    };
    let ask = |path| Command::new(path).arg(flag).stdout(Stdio::null()).stderr(Stdio::null()).status();
    which::which(tool).is_ok_and(|path| ask(path).is_ok_and(|status| status.success()))
}
