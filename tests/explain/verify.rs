use serde_json::{Value, json};
use talchul_core::Problem;

use crate::{FLOOD, Run, TILT, talchul};

fn verdict(run: &Run) -> (i32, Value) {
    let fields = &run.json()[0];
    (run.status, json!([fields["ok"], fields["failed_at"], fields["reason"]]))
}

fn judge(problem: &str, board: &str, output: &[u8], more: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, output).unwrap();
    talchul(
        &[&["verify", "-", "-p", problem, "--output", file.path().to_str().unwrap()], more].concat(),
        board,
    )
}

#[test]
fn every_problem_accepts_its_own_route_and_output() {
    for problem in Problem::all() {
        let (id, board) = (problem.id(), problem.example());
        let solved = &talchul(&["solve", "-p", id, "--json"], board).json()[0];
        let (moves, wait) = (solved["moves"].as_str().unwrap(), solved["wait"].to_string());
        let wait = if solved["wait"].is_number() { vec!["--wait", &wait] } else { vec![] };
        let play = |moves| {
            talchul(
                &[&["verify", "-", "-p", id, "--board", "1", "--json", "--moves", moves], &wait[..]].concat(),
                board,
            )
        };
        assert_eq!(verdict(&play(moves)), (0, json!([true, null, null])), "{id}");
        assert_eq!(
            verdict(&play(&moves[..moves.len() - 1])),
            (1, json!([false, null, "stops-short"])),
            "{id}"
        );
        let output = talchul(&["solve", "-p", id], board).stdout;
        assert_eq!(
            verdict(&judge(id, board, output.as_bytes(), &["--json"])),
            (0, json!([true, null, null])),
            "{id}"
        );
        assert_eq!(
            verdict(&judge(id, board, b"77\n", &["--json"])),
            (1, json!([false, null, "wrong-answer"])),
            "{id}"
        );
    }
}

#[test]
fn each_fault_is_named_with_its_move() {
    let mut told = String::new();
    for (board, moves, failed_at, reason) in [
        (FLOOD, "-> right", Some(2), "hits-wall"),
        (FLOOD, "↓", Some(1), "leaves-board"),
        (FLOOD, "u, l, u", Some(3), "caught"),
        (FLOOD, "UUURRD", Some(6), "after-win"),
        (FLOOD, "", None, "stops-short"),
        (TILT, "LD", Some(2), "drops-blue"),
        (TILT, "UUUUUUUUUDR", Some(11), "over-limit"),
    ] {
        let run = talchul(&["verify", "-", "--json", "--moves", moves], board);
        assert_eq!(verdict(&run), (1, json!([false, failed_at, reason])));
        told += &(talchul(&["verify", "-", "--moves", moves], board).stdout + "\n");
    }
    insta::assert_snapshot!("faults", told);
}

#[test]
fn a_tilt_that_moves_nothing_counts() {
    let run = talchul(&["verify", "-", "--moves", "UUUUUUUUDR"], TILT);
    assert_eq!(run.status, 0);
    assert!(
        run.stdout
            .starts_with("Right\nThe route wins in 10 tilts.\nA shorter route exists: it takes 2 tilts.")
    );
    assert!(talchul(&["verify", "-", "--moves", "DR"], TILT).stdout.contains("No route is shorter."));
}

#[test]
fn a_wait_is_played_before_the_moves() {
    let board = Problem::find("2258").unwrap().example();
    let after = |wait| talchul(&["verify", "-", "--moves", "RRRRDDDD", "--wait", wait, "--json"], board);
    assert_eq!(verdict(&after("7")), (0, json!([true, null, null])));
    assert_eq!(verdict(&after("4294967295")), (1, json!([false, null, "caught-waiting"])));
    assert_eq!(talchul(&["verify", "-", "--moves", "U", "--wait", "1"], FLOOD).status, 2);
}

#[test]
fn unusable_calls_say_what_to_do() {
    let unknown = talchul(&["verify", "-", "--moves", "up lfet"], FLOOD);
    assert!(
        unknown.status == 2 && unknown.stderr.contains("'lfet'") && unknown.stderr.contains("U, D, L and R")
    );
    let several = talchul(&["verify", "-", "--moves", "R"], "1 2\nSD\n1 2\nDS\n");
    assert!(several.status == 2 && several.stderr.contains("--board"));
    assert_eq!(talchul(&["verify", "-"], FLOOD).status, 2);
    assert_eq!(talchul(&["verify", "-", "--output", "-"], FLOOD).status, 2);
}

#[test]
fn any_right_route_is_accepted_as_output() {
    let maze = "3 4\n####\n.A..\n####\n";
    for (output, expected) in [
        ("YES\n1\nL\n", (0, json!([true, null, null]))),
        ("YES\r\n2\r\nRR", (0, json!([true, null, null]))),
        ("YES\n2\nRU\n", (1, json!([false, 2, "hits-wall"]))),
        ("YES\n2\nL\n", (1, json!([false, null, "bad-route"]))),
        ("YES\n", (1, json!([false, null, "missing-answer"]))),
        ("YES\n1\nL\nbye", (1, json!([false, null, "extra-output"]))),
    ] {
        assert_eq!(verdict(&judge("1194", maze, output.as_bytes(), &["--json"])), expected, "{output}");
    }
}

#[test]
fn a_wrong_output_is_shown_as_text_beside_the_right_one() {
    let run = judge("7793", "2\n2 2\nSD\n..\n2 2\nSX\nXD\n", b"#1 1\n#2 \x1B[2J\n", &[]);
    let told = "Wrong\nThe answer differs from the right one. (board 2)\n\nExpected:\n  #2 GAME OVER\nGot:\n  #2 \\u{1b}[2J\n";
    assert_eq!((run.status, run.stdout.as_str()), (1, told));
}
