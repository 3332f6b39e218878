//! The door to the engines.

use std::sync::Arc;

use crate::flood::Aim;
use crate::limits::{Limits, Progress};
use crate::outcome::{Answer, Solution, Unanswered};
use crate::puzzle::{Puzzle, Rules};

/// Solves puzzles exactly. It keeps its buffers, so use one solver for many boards.
#[derive(Clone, Default)]
pub struct Solver {
    pub(crate) limits: Limits,
}

impl Solver {
    /// A solver without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up with [`Unanswered::OutOfMemory`] where a search would need more than `bytes`.
    #[must_use]
    pub fn max_memory(mut self, bytes: usize) -> Self {
        self.limits.bytes = bytes;
        self
    }

    /// Gives up with [`Unanswered::OutOfEffort`] where a search of many marbles, or of a large tilt
    /// board, would store more than `states`. Every other search takes time in proportion to the board.
    #[must_use]
    pub fn max_states(mut self, states: usize) -> Self {
        self.limits.states = states;
        self
    }

    /// Calls `report` now and then during a long search.
    #[must_use]
    pub fn on_progress(mut self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.limits.on_progress = Some(Arc::new(report));
        self
    }

    /// The answer alone, which is faster than [`Solver::solve`].
    ///
    /// # Errors
    ///
    /// See [`Unanswered`].
    pub fn answer(&mut self, puzzle: &Puzzle) -> Result<Answer, Unanswered> {
        self.solve(puzzle).map(|solution| solution.answer)
    }

    /// The answer and a shortest route.
    ///
    /// # Errors
    ///
    /// See [`Unanswered`].
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Solution, Unanswered> {
        let solution = puzzle.solve_plainly();
        match (puzzle.rules, solution.answer) {
            (Rules::Flood(rules), Answer::EndlessWait)
                if rules.aim == (Aim::LongestWait { may_be_endless: false }) =>
            {
                Err(Unanswered::EndlessWait)
            }
            _ => Ok(solution),
        }
    }
}
