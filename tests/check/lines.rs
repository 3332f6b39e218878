//! The faulty line, in each language that talchul can instrument. `benches/check` tries many more slips.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::Desk;
use crate::languages::has;

/// The clock must not decide these tests, so the budget is far more than they use.
const FLAGS: &str = "--seed 1 --locate-budget 600";

fn right(program: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/slips/programs").join(program);
    fs::read_to_string(path).unwrap().replace('\r', "")
}

/// Writes `program` with one slip, and gives the start of the command that checks it and the slip's line.
fn slipped(desk: &Desk, program: &str, old: &str, new: &str) -> (String, usize) {
    let (text, name) = (right(program), format!("a.{}", program.rsplit('.').next().unwrap()));
    assert_eq!(text.matches(old).count(), 1, "{old}");
    desk.write(&name, text.replace(old, new));
    let line = text[..text.find(old).unwrap()].matches('\n').count() + 1;
    (format!("{} {name}", program.split('-').nth(1).unwrap()), line)
}

#[track_caller]
fn is_repaired(program: &str, old: &str, new: &str, verdict: &str) -> Value {
    let desk = Desk::new();
    let (words, line) = slipped(&desk, program, old, new);
    let report = desk.check(&format!("{words} {FLAGS} --json --fix")).is(verdict);
    assert_eq!((&report["lines"][0], &report["ground"]), (&json!(line), &json!("repair")), "{report}");
    let added = report["patch"].as_str().unwrap().lines().find(|line| line.starts_with("+ ")).unwrap();
    assert_eq!(Some(&added[1..]), right(program).lines().nth(line - 1));
    assert!(desk.read(words.split(' ').nth(1).unwrap()).contains(new), "the source was written");
    report
}

#[track_caller]
fn has_no_departure(desk: &Desk, words: &str) {
    let report = desk.check(&format!("{words} {FLAGS} --budget 0 --follow --json")).is("accepted");
    assert!(report["followed"].as_u64() > Some(20) && report["departure"].is_null(), "{report}");
}

#[test]
fn python_is_told_the_false_state_and_shown_the_fix_only_on_request() {
    if !has("python3") {
        return;
    }
    let (program, old, new) = ("boj-13460-tuples.py", "(nrx, nry, nbx, nby, ", "(nrx, nry, nby, nbx, ");
    let report = is_repaired(program, old, new, "runtime-error");
    assert_eq!(
        (&report["departure"]["kind"], &report["departure"]["line"]),
        (&json!("false-state"), &json!(50))
    );

    let desk = Desk::new();
    let (words, _) = slipped(&desk, program, old, new);
    for (lang, heading, picture) in
        [("en", "Look at line 50", "should be"), ("ko", "50번째 줄을", "올바른 상태")]
    {
        let out = desk.check(&format!("{words} {FLAGS} --lang {lang}")).out;
        assert!([heading, picture, new, "--fix"].iter().all(|part| out.contains(part)), "{out}");
        assert!(!out.contains(old), "{out}");
    }
}

#[test]
fn one_slip_is_blamed_rather_than_two_edits_that_make_up_for_it() {
    if has("python3") {
        is_repaired("boj-13460-tuples.py", "blue_y, 1)])", "blue_y, 0)])", "wrong-answer");
    }
}

#[test]
fn java_cpp_and_javascript_get_their_line() {
    for (tool, program, old, new, verdict) in [
        ("javac", "boj-13460-pasted.java", "this.bc = bc", "this.bc = rc", "wrong-answer"),
        // Among its edits are some of another type, and some that leave a method without a `return`.
        (
            "javac",
            "boj-13460-pasted.java",
            "map[blueR][blueC] == 'O'",
            "map[redR][redC] == 'O'",
            "wrong-answer",
        ),
        ("g++", "boj-3055-times.cpp", "dist[y][x] + 1 <", "dist[y][x] + 1 <=", "wrong-answer"),
        // Once both marbles rest, this loop never ends.
        ("node", "boj-13460-objects.js", "&& !blueMoved", "&& blueMoved", "time-limit"),
    ] {
        if has(tool) {
            is_repaired(program, old, new, verdict);
        }
    }
}

#[test]
fn a_right_search_has_no_departure() {
    for (tool, program) in [("python3", "boj-3055-painted.py"), ("node", "boj-13460-objects.js")] {
        if has(tool) {
            let desk = Desk::new();
            desk.write(program, right(program));
            let id = program.split('-').nth(1).unwrap();
            has_no_departure(&desk, &format!("{id} {program}"));
        }
    }
}

#[test]
fn water_may_flood_the_den_behind_the_hedgehog() {
    if !has("python3") {
        return;
    }
    // This search goes on to its end, and leaves the den behind as floor.
    let arrival = "first = time; graph[nx][ny] = '.'";
    let program =
        right("boj-3055-levels.py").replace("return time", arrival).replace("return -1", "return first");
    let desk = Desk::new();
    desk.write("a.py", program.replace("    time = 0", "    time, first = 0, -1"));
    has_no_departure(&desk, "3055 a.py");
}

#[test]
fn a_maze_is_followed_though_it_always_starts_in_the_corner() {
    if !has("g++") {
        return;
    }
    let (desk, right) = (Desk::new(), include_str!("../../solutions/boj-2178.cpp"));
    desk.write("right.cpp", right);
    has_no_departure(&desk, "2178 right.cpp");

    desk.write("wrong.cpp", right.replace("{0, 0, -1, 1}", "{0, 0, 1, 1}"));
    let report = desk.check(&format!("2178 wrong.cpp {FLAGS} --json")).is("wrong-answer");
    assert_eq!(
        (&report["departure"]["kind"], &report["lines"]),
        (&json!("missed-state"), &json!([9])),
        "{report}"
    );
}

#[test]
fn a_source_with_no_grammar_or_no_budget_still_gets_its_report() {
    let desk = Desk::new();
    desk.write("a.rs", "fn main() { println!(\"3\"); }");
    let report = desk.check("3055 a.rs --json --fix").is("wrong-answer");
    assert_eq!((&report["lines"], &report["patch"]), (&json!([]), &Value::Null));
    if has("python3") {
        let (words, _) = slipped(&desk, "boj-3055-levels.py", "KAKTUS", "CACTUS");
        let report = desk.check(&format!("{words} --json --locate-budget 0")).is("wrong-answer");
        assert_eq!((&report["lines"], &report["mistakes"][0]), (&json!([]), &json!("wrong-word-for-none")));
    }
}
