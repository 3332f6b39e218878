//! `explain` and `verify`, as a user runs them.

mod pictures;
mod text;
mod verify;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const FLOOD: &str = "4 6\n*.X..D\n....X.\n.X....\n...S.X\n";
const TILT: &str = "4 5\n#####\n#R.B#\n#.O##\n#####\n";

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn talchul(arguments: &[&str], input: &str) -> Run {
    talchul_with(&[], arguments, input)
}

fn talchul_with(variables: &[(&str, &str)], arguments: &[&str], input: &str) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_talchul"))
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR")
        .envs([("LC_ALL", "C"), ("COLUMNS", "80")])
        .envs(variables.iter().copied())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A call that is refused ends without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}
