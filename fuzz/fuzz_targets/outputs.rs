//! Any text as a program's output. It is accepted exactly if the judge would accept it.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use talchul_core::judge::{Case, Inquiry, Outcome, Verdict};
use talchul_core::{Problem, Solution, Solver, decode, read};

static EXAMPLES: LazyLock<Vec<(Case, Vec<Solution>)>> = LazyLock::new(|| {
    let example = |problem: &'static Problem| {
        let puzzles = read(problem.example().as_bytes(), Some(problem)).unwrap().puzzles;
        let solutions = puzzles.iter().map(|puzzle| Solver::new().solve(puzzle).unwrap()).collect();
        (Case::new(problem, puzzles).unwrap(), solutions)
    };
    Problem::all().iter().map(example).collect()
});

fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let (case, solutions) = &EXAMPLES[usize::from(choice) % EXAMPLES.len()];
    let output = decode(bytes);
    let is_right = case.problem().judge_output(case.puzzles(), solutions, &output).is_ok();
    let outcome = Outcome::Output(output);
    assert_eq!(case.verdict(&outcome) == Verdict::Accepted, is_right);
    // This reads the answer and the route out of a wrong output.
    let _ = Inquiry::new(case.clone(), outcome);
});
