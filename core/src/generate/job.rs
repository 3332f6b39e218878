//! What one attempt has to itself, so that it goes the same way on any thread.

use super::dice::Dice;
use crate::solver::Solver;

/// Only boards far outside their statement come near this.
const MOST_SOLVER_STATES: usize = 4_000_000;

pub(super) struct Job {
    pub dice: Dice,
    pub solver: Solver,
    /// The steps of effort used so far.
    pub spent: u64,
    pub budget: u64,
}

impl Job {
    pub fn new(seed: u64, number: u64, budget: u64) -> Self {
        Self {
            dice: Dice::new(seed, number),
            solver: Solver::new().max_states(MOST_SOLVER_STATES),
            spent: 0,
            budget,
        }
    }

    /// Counts `items` things looked at, at `each` steps apiece.
    pub fn spend(&mut self, items: usize, each: u64) {
        self.spent += items as u64 * each;
    }

    /// Does `work`, which finds the job tired after `steps` at the latest.
    pub fn for_at_most<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let budget = self.budget;
        self.budget = budget.min(self.spent.saturating_add(steps));
        let result = work(self);
        self.budget = budget;
        result
    }

    pub fn is_tired(&self) -> bool {
        self.spent >= self.budget
    }
}
