//! The fast solver of tilts: `pair` for the judge's boards, and `crowd` for all others.

use fearless_simd::{Level, dispatch};

use super::pair::{self, Node, Pair};
use super::{Target, TiltRules, crowd};
use crate::board::{Board, Cell};
use crate::limits::{Budget, Limits};
use crate::outcome::{Answer, Solution, Unanswered};

pub(crate) struct Engine {
    /// Tests turn this off, and force `slice` down, so that tiny boards are searched as crowds on all cores.
    pub uses_pair: bool,
    pub slice: usize,
    queue: Vec<Node>,
}

impl Default for Engine {
    fn default() -> Self {
        Self { uses_pair: true, slice: crowd::SLICE, queue: Vec::new() }
    }
}

impl Engine {
    #[inline]
    pub fn answer(
        &mut self,
        level: Level,
        board: &Board,
        rules: TiltRules,
        limits: &Limits,
    ) -> Result<Answer, Unanswered> {
        match self.search_pair(level, board, rules) {
            Some(end) => Ok(end.map_or(Answer::NoEscape, |end| Answer::Steps(pair::tilts(&self.queue, end)))),
            None => Ok(self.solve(level, board, rules, limits)?.answer),
        }
    }

    pub fn solve(
        &mut self,
        level: Level,
        board: &Board,
        rules: TiltRules,
        limits: &Limits,
    ) -> Result<Solution, Unanswered> {
        let under_goal = board
            .find(Cell::Goal)
            .next()
            .filter(|_| rules.target == Target::Rest)
            .map(|goal| board.get(goal));
        let route = match self.search_pair(level, board, rules) {
            Some(end) => end.map(|end| pair::route(&self.queue, end)),
            None if under_goal == Some(Cell::Hero) => Some(Vec::new()),
            None if under_goal == Some(Cell::Wall) || board.count(Cell::Hero) == 0 => None,
            None => crowd::route(level, board, rules, limits, Budget::beside(board, limits)?, self.slice)?,
        };
        Ok(Solution::shortest(route))
    }

    /// `None` if the board is no pair.
    #[inline]
    fn search_pair(&mut self, level: Level, board: &Board, rules: TiltRules) -> Option<Option<usize>> {
        let most_tilts = rules.most_tilts.unwrap_or(u32::MAX);
        dispatch!(level, _ => match Pair::of(board, rules) {
            Some(pair) if self.uses_pair => Some(pair.search(most_tilts, &mut self.queue)),
            _ => None,
        })
    }
}
