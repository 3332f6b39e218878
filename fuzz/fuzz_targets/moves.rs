//! Any text as a person's moves. No route that wins may be shorter than the solver's.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use talchul_core::explain::parse_moves;
use talchul_core::{Dir, Problem, Puzzle, Solution, Solver, decode, read};

static EXAMPLES: LazyLock<Vec<(Puzzle, Solution)>> = LazyLock::new(|| {
    let example =
        |problem: &'static Problem| read(problem.example().as_bytes(), Some(problem)).unwrap().puzzles;
    let solved = |puzzle: Puzzle| (puzzle.clone(), Solver::new().solve(&puzzle).unwrap());
    Problem::all().iter().flat_map(example).map(solved).collect()
});

fuzz_target!(|bytes: &[u8]| {
    let Ok(moves) = parse_moves(&decode(bytes)) else { return };
    assert_eq!(parse_moves(&Dir::spell(&moves)).ok().as_ref(), Some(&moves));
    for (puzzle, best) in EXAMPLES.iter() {
        match puzzle.replay(best.answer.wait(), &moves) {
            Ok(()) => assert!(best.route.as_ref().is_some_and(|best| best.len() <= moves.len())),
            Err(failure) => assert!(failure.at.is_none_or(|at| (1..=moves.len()).contains(&at))),
        }
    }
});
