//! One input with its right answers, and what a program made of it.

use std::hash::{Hash, Hasher};

use super::mistakes::Mistake;
use super::prints::without_debug_prints;
use crate::board::Board;
use crate::outcome::{Answer, Solution, Unanswered};
use crate::problems::{Problem, Rejection};
use crate::puzzle::Puzzle;
use crate::solver::Solver;

/// The most positions that a right search of many marbles must visit on a board that talchul makes.
/// No judge states a bound, so this is one that a plain Python program meets with ease.
pub(super) const MOST_STATES: usize = 2_000;

/// One input of a problem, with its right answers.
#[derive(Clone, Debug)]
pub struct Case {
    problem: &'static Problem,
    puzzles: Vec<Puzzle>,
    solutions: Vec<Solution>,
}

/// How one run of a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It ended normally, having printed this.
    Output(String),
    /// It crashed. The text tells one kind of crash from another, such as `IndexError` or `SIGSEGV`.
    Crash(String),
    /// It took too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
}

/// What a judge says of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The right answer is there, among other text.
    ExtraOutput,
    /// The output is wrong.
    WrongAnswer,
    /// The program crashed.
    RuntimeError,
    /// It took too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
}

impl Verdict {
    /// The lasting name, such as `wrong-answer`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::ExtraOutput => "extra-output",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
        }
    }

    /// Whether the right answer is missing. Extra output is no failure, since it may hide one.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::ExtraOutput)
    }

    /// Whether the run was stopped at a limit, which makes it a slow one to repeat.
    pub(super) fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

impl Case {
    /// Solves the boards of one input.
    ///
    /// # Errors
    ///
    /// If a board has no answer: see [`Unanswered`].
    pub fn new(problem: &'static Problem, puzzles: Vec<Puzzle>) -> Result<Self, Unanswered> {
        Self::solved_by(&mut Solver::new(), problem, puzzles)
    }

    /// The same, by a solver that may have limits.
    ///
    /// # Errors
    ///
    /// If a board has no answer, or needs more than the solver may use: see [`Unanswered`].
    pub fn solved_by(
        solver: &mut Solver,
        problem: &'static Problem,
        puzzles: Vec<Puzzle>,
    ) -> Result<Self, Unanswered> {
        let solutions = puzzles.iter().map(|puzzle| solver.solve(puzzle)).collect::<Result<_, _>>()?;
        Ok(Self { problem, puzzles, solutions })
    }

    /// The problem.
    pub fn problem(&self) -> &'static Problem {
        self.problem
    }

    /// The boards.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The right solution of each board.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// The text to give a program.
    pub fn input(&self) -> String {
        self.problem.input_text(&self.puzzles)
    }

    /// A right output.
    pub fn expected(&self) -> String {
        self.problem.output_text(&self.solutions)
    }

    /// The number of cells in all the boards.
    pub fn cells(&self) -> usize {
        self.puzzles.iter().map(|puzzle| puzzle.board().rows() * puzzle.board().cols()).sum()
    }

    /// Judges one run.
    pub fn verdict(&self, outcome: &Outcome) -> Verdict {
        match outcome {
            Outcome::Output(output) if self.judge(output).is_ok() => Verdict::Accepted,
            Outcome::Output(output) if self.rejection(output).is_none() => Verdict::ExtraOutput,
            Outcome::Output(_) => Verdict::WrongAnswer,
            Outcome::Crash(_) => Verdict::RuntimeError,
            Outcome::TimeLimit => Verdict::TimeLimit,
            Outcome::MemoryLimit => Verdict::MemoryLimit,
            Outcome::OutputLimit => Verdict::OutputLimit,
        }
    }

    /// What is wrong with `output` once debug prints are set aside, if anything is.
    pub fn rejection(&self, output: &str) -> Option<Rejection> {
        self.judge(output).err()?;
        self.judge(&without_debug_prints(self, output)).err()
    }

    /// The known mistakes whose usual form fails on this input.
    pub fn exposes(&self) -> Vec<&'static Mistake> {
        Mistake::of(self.problem).filter(|mistake| mistake.is_exposed_by(self)).collect()
    }

    pub(super) fn judge(&self, output: &str) -> Result<(), Rejection> {
        self.problem.judge_output(&self.puzzles, &self.solutions, output)
    }

    /// One input with the boards of all of `cases`, of which there is at least one.
    pub(super) fn joined(cases: &[Self]) -> Self {
        Self {
            problem: cases[0].problem,
            puzzles: cases.iter().flat_map(|case| case.puzzles.clone()).collect(),
            solutions: cases.iter().flat_map(|case| case.solutions.clone()).collect(),
        }
    }

    /// Each board as an input of its own.
    pub(super) fn split(&self) -> impl Iterator<Item = Self> + '_ {
        self.puzzles.iter().zip(&self.solutions).map(|(puzzle, solution)| Self {
            problem: self.problem,
            puzzles: vec![puzzle.clone()],
            solutions: vec![solution.clone()],
        })
    }

    /// The first board. Diagnosis works on inputs that have no other.
    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzles[0]
    }

    pub(super) fn board(&self) -> &Board {
        self.puzzle().board()
    }

    /// Whether the board has as few rows, or as few columns, as the statement allows.
    pub(super) fn is_thinnest(&self) -> bool {
        self.board().rows().min(self.board().cols()) == *self.problem.bounds().side.start()
    }

    pub(super) fn answer(&self) -> Answer {
        self.solutions[0].answer
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.problem.id() == other.problem.id() && self.puzzles == other.puzzles
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.puzzles.hash(state);
    }
}
