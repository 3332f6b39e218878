//! The judge against programs that are its own bent models, where the truth is known.

use super::boards::{self, Grid};
use super::mistakes::{Bend, Bent, Form};
use super::reply::Said;
use super::shrink::{Grain, shrink};
use super::*;
use crate::{Answer, Cell, Dir, Problem};

fn problem(name: &str) -> &'static Problem {
    Problem::find(name).unwrap()
}

fn sketch(name: &str, sketch: &str) -> Case {
    Grid::sketch(problem(name), sketch).case(problem(name)).unwrap()
}

/// A program that answers each board as `answer` says, and rightly where that says nothing.
fn program(answer: impl Fn(&Case) -> Option<Said>) -> impl Fn(&Case) -> Outcome {
    move |case| {
        let mut output = String::new();
        for (index, board) in case.split().enumerate() {
            let right = board.solutions()[0].clone();
            let answer = match answer(&board) {
                Some(Said::NoEscape) => Answer::NoEscape,
                Some(Said::Number(number)) => Answer::Steps(number as u32),
                None => right.answer,
            };
            case.problem().write_answer(&mut output, index, answer, &right.route.unwrap_or_default());
        }
        Outcome::Output(output)
    }
}

fn bent_program(bends: &[Bend]) -> impl Fn(&Case) -> Outcome + use<> {
    let bent = Bent::new(bends, Bent::USUAL_ORDER);
    program(move |case| bent.answer(case))
}

fn check(problem: &'static Problem, run: impl Fn(&Case) -> Outcome) -> Finding {
    let tests = suite(problem);
    let first = tests.iter().position(|test| test.case.verdict(&run(&test.case)).is_failure());
    let (passed, rest) = tests.split_at(first.expect("the suite catches it"));
    let mut inquiry = Inquiry::new(rest[0].case.clone(), run(&rest[0].case));
    passed.iter().for_each(|test| inquiry.note_pass(&test.case));
    inquiry.shrink(|case| Some(run(case)));
    inquiry.diagnose(|case| Some(run(case)))
}

fn ids(finding: &Finding) -> Vec<&'static str> {
    finding.mistakes.iter().map(|mistake| mistake.id()).collect()
}

#[test]
fn every_input_is_valid_and_an_unbent_model_answers_it_rightly() {
    let unbent = Bent::new(&[], Bent::USUAL_ORDER);
    for problem in Problem::all() {
        let random = (0..150).map(|index| random_case(problem, 7, index));
        for case in suite(problem).into_iter().map(|test| test.case).chain(random) {
            assert!(problem.test_bounds().boards.contains(&case.puzzles().len()));
            for board in case.split() {
                assert!(problem.suits_tests(board.puzzle()), "{}", board.input());
                let right = Some(Said::of(problem, board.answer()));
                assert!(board.cells() > 2_500 || unbent.answer(&board) == right, "{}", board.input());
            }
        }
    }
}

#[test]
fn a_selection_exposes_every_mistake() {
    for problem in Problem::all() {
        let tests = selection(problem);
        assert!(tests.len() <= 190);
        for mistake in Mistake::of(problem) {
            assert!(
                tests.iter().any(|test| mistake.is_exposed_by(&test.case)),
                "{} {mistake:?}",
                problem.id()
            );
        }
    }
}

#[test]
fn a_seed_fixes_the_boards() {
    for problem in Problem::all() {
        assert_eq!(random_case(problem, 3, 9), random_case(problem, 3, 9));
        let series = |seed| (0..8).map(|index| random_case(problem, seed, index)).collect::<Vec<_>>();
        assert_ne!(series(3), series(4));
    }
}

#[test]
fn there_are_dozens_of_boards_at_each_depth_near_the_limit() {
    let unlimited = Bent::new(&[Bend::Limit(None)], Bent::USUAL_ORDER);
    let depths: Vec<_> = suite(problem("13460")).iter().map(|test| unlimited.answer(&test.case)).collect();
    for tilts in 9..=12 {
        assert!(depths.iter().filter(|&&depth| depth == Some(Said::Number(tilts))).count() >= 24);
    }
}

#[test]
fn the_largest_size_is_tried_each_way() {
    for problem in Problem::all() {
        let (tests, most) = (selection(problem), *problem.test_bounds().side.end());
        assert!(tests.iter().any(|test| test.case.board().rows() == most), "{}", problem.id());
        assert!(tests.iter().any(|test| test.case.board().cols() == most), "{}", problem.id());
    }
}

/// Shrinks by edits alone, from large boards, and gives each result's size and the most calls.
fn shrunk(name: &str, bends: &[Bend]) -> (Vec<usize>, usize) {
    let form = Form::Bent(Bent::new(bends, Bent::USUAL_ORDER));
    let boards = (0..).map(|index| boards::close_call(problem(name), &mut boards::rng(5, index), 16));
    let mut most_calls = 0;
    let shrink = |start: Case| {
        let mut calls = 0;
        let fails = |case: &Case| {
            calls += 1;
            assert!(case.problem().suits_tests(case.puzzle()));
            Some(form.fails_on(case))
        };
        let cells = shrink(&start, &[], Grain::Fine, fails).cells();
        most_calls = most_calls.max(calls);
        cells
    };
    let sizes = boards.filter(|case| case.cells() > 60 && form.fails_on(case)).take(8).map(shrink).collect();
    (sizes, most_calls)
}

#[test]
#[ignore]
fn report() {
    for (name, bends) in [
        ("3055", &[Bend::DiesLeaving][..]),
        ("3055", &[Bend::DryIsFlooded]),
        ("3055", &[Bend::TieWins]),
        ("3055", &[Bend::GoalFloodingFlips]),
        ("3055", &[Bend::OneSource]),
        ("4179", &[Bend::TieWins]),
        ("mecho", &[Bend::SpeedIgnored]),
        ("2258", &[Bend::TieWins]),
        ("13460", &[Bend::RedDropWins]),
        ("13460", &[Bend::PlaysOn]),
        ("13460", &[Bend::Overlap]),
        ("169199", &[Bend::WinsInPassing]),
    ] {
        println!("{name} {bends:?} {:?}", shrunk(name, bends));
    }
    for problem in Problem::all() {
        let start = std::time::Instant::now();
        let tests = suite(problem);
        let built = start.elapsed();
        let start = std::time::Instant::now();
        (0..500).for_each(|index| drop(random_case(problem, 0, index)));
        let random = start.elapsed() / 500;
        println!("{} {} tests {:?} random {random:?}", problem.id(), tests.len(), built);
        if ["3055", "4179", "2258", "mecho", "13460"].iter().any(|n| problem.id().ends_with(n)) {
            for mistake in Mistake::of(problem) {
                if let Form::Bent(bent) = mistake.usual_form() {
                    let start = std::time::Instant::now();
                    let f = check(problem, bent_program(&bent.bends));
                    println!(
                        "  {mistake:?} {:?} {:?} {:?} runs {} {:?}",
                        f.mistakes,
                        f.clues,
                        f.smallest.board(),
                        f.runs,
                        start.elapsed()
                    );
                }
            }
        }
    }
}
