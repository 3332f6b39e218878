//! Input that is too large, too deep or meant for a terminal, and a machine that is too small.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{has_hangul, run};

/// A search that has no end within any memory: many marbles, and a target that is walled in.
fn hopeless() -> String {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut cell = |row: usize, col: usize| match row + col {
        0 => ".",
        1 => "#",
        _ => ["#", "o", ".", ".", "."][rng.random_range(0..5)],
    };
    let rows: String =
        (0..60).map(|row| (0..60).map(|col| cell(row, col)).collect::<Vec<_>>().join(", ") + "\n").collect();
    format!("60\n{rows}0, 0\n")
}

#[test]
fn a_search_stops_at_its_memory_limit_and_claims_no_answer() {
    for (input, out) in [(hopeless(), ""), (format!("1 2\nSD\n{}1 2\nSD\n", hopeless()), "1\n")] {
        let run = run(&["solve", "--max-memory", "8M"], &input);
        assert_eq!((run.status, &*run.out), (3, out));
        assert!(run.err.contains("memory limit") && run.err.contains("moves or fewer"), "{}", run.err);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for input in ["\u{1B}[2J title\n1 2\nSD\n", "1 3\nS\u{1B}D\n", "1 3\nS\u{202E}D\n"] {
        let run = run(&["solve", "-", "\u{1B}]0;name\u{7}"], input);
        assert!(run.status == 2 && !run.err.contains(['\u{1B}', '\u{7}', '\u{202E}']), "{:?}", run.err);
    }
}

#[test]
fn errors_have_file_line_column_cause_and_fix_in_both_languages() {
    let english = run(&["solve", "examples/input/short-row.txt"], "");
    let korean = run(&["solve", "examples/input/short-row.txt", "--lang", "ko"], "");
    for run in [&english, &korean] {
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains("examples/input/short-row.txt:3:4: "),
            "{}",
            run.err
        );
    }
    assert!(english.err.contains("too short") && english.err.contains("help: ") && !has_hangul(&english.err));
    assert!(korean.err.contains("짧습니다") && korean.err.contains("도움말: "));
}

#[cfg(target_os = "linux")]
mod capped {
    use std::process::{Command, Stdio};

    use crate::{Run, feed};

    /// Runs a line of shell with 400 MiB of address space and a minute of CPU time for each process.
    fn capped(line: &str, input: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 409600; ulimit -t 60; {line}"), env!("CARGO_BIN_EXE_talchul")]);
        shell.env("LC_ALL", "C").env("RAYON_NUM_THREADS", "2");
        feed(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), input.as_bytes())
    }

    #[test]
    fn each_hostile_input_ends_with_its_status_and_a_message() {
        let hopeless = super::hopeless();
        for (line, input, status, message) in [
            (r#""$0" solve"#, "1000000000 1000000000\n", 2, "too large"),
            (r#""$0" solve"#, "32768 32768\nS.D\n", 2, "too short"),
            (r#""$0" solve"#, "4000000000\n1 2\nSD\n", 2, "ends after 1"),
            (r#"tr '\0' . </dev/zero | "$0" solve"#, "", 2, "longer than 64 MiB"),
            (r#"(echo 3 3; tr '\0' . </dev/zero) | "$0" solve"#, "", 2, "longer than 64 MiB"),
            (
                r#"(echo 32768 32768; tr '\0' '*' </dev/zero) | "$0" validate --problem 3055"#,
                "",
                1,
                "longer than 64 MiB",
            ),
            (r#""$0" solve /dev/zero"#, "", 2, "binary"),
            (r#"yes | "$0" solve"#, "", 2, "belong to no board"),
            (r#""$0" solve"#, &"[".repeat(1 << 20), 2, "malformed"),
            (r#""$0" solve >/dev/full"#, "1 2\nSD\n", 2, "no space left"),
            (r#""$0" problems >/dev/full"#, "", 2, "no space left"),
            (r#""$0" solve"#, &hopeless, 3, "memory limit"),
            (r#""$0" solve --max-memory 1T"#, &hopeless, 3, "memory limit"),
        ] {
            let run = capped(line, input);
            assert!(
                run.status == status && run.err.contains(message),
                "{line}: {} {:.400}",
                run.status,
                run.err
            );
        }
    }
}
