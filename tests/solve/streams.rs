//! Many boards, many files, and a sender who waits.

use std::io::{BufRead, BufReader, Write};

use crate::{feed, run, talchul};

/// A corridor whose answer is `steps`.
fn corridor(steps: usize) -> String {
    format!("1 {}\nS{}D\n", steps + 1, ".".repeat(steps - 1))
}

#[test]
fn a_million_tiny_boards_are_answered_in_order_on_any_number_of_threads() {
    let lengths = || (0..1_000_000).map(|index| 1 + index * 7 % 13);
    let (input, output): (String, String) =
        lengths().map(|steps| (corridor(steps), format!("{steps}\n"))).unzip();
    for threads in ["1", "5"] {
        let run = feed(talchul(&["solve"]).env("RAYON_NUM_THREADS", threads), input.as_bytes());
        assert!(run.status == 0 && run.out == output, "{threads} threads: {}", run.err);
    }
}

#[test]
fn answers_before_a_fault_are_printed_and_none_after_it() {
    let good = corridor(2).repeat(30_000);
    let run = run(&["solve"], &format!("{good}1 3\nS?D\n{good}"));
    assert!(run.status == 2 && run.out == "2\n".repeat(30_000));
    assert!(run.err.contains("<stdin>:60002:2: unknown symbol '?'"), "{}", run.err);
}

#[test]
fn files_are_answered_in_order_up_to_one_that_is_missing() {
    let run = run(
        &["solve", "examples/tilt.txt", "-", "examples/flood.txt", "nowhere.txt", "examples/tilt.txt"],
        &corridor(3),
    );
    assert_eq!((run.status, &*run.out), (2, "8\n3\n7\n"));
    assert!(run.err.contains("nowhere.txt: no such file"), "{}", run.err);
}

#[test]
#[cfg(unix)]
fn a_sender_who_waits_for_each_answer_gets_it() {
    let mut child = talchul(&["solve"]).spawn().unwrap();
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for steps in 1..4 {
        stdin.write_all(corridor(steps).as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), steps.to_string());
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = talchul(&["solve"]).spawn().unwrap();
    let (mut stdin, boards) = (child.stdin.take().unwrap(), corridor(1).repeat(10_000));
    let sender = std::thread::spawn(move || while stdin.write_all(boards.as_bytes()).is_ok() {});
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "1");
    let run = crate::Run::from(child.wait_with_output().unwrap());
    sender.join().unwrap();
    assert_eq!((run.status, &*run.err), (0, ""));
}
