//! The fast solver of tilts: `pair` for the judge's boards, and `crowd` for all others.

use fearless_simd::{Level, dispatch};

use super::crowd::{self, Request};
use super::pair::{self, Node, Pair};
use super::roster::Roster;
use super::sand::{Sand, longest_lane};
use super::{Target, TiltRules};
use crate::board::{Board, Cell, Dir};
use crate::limits::{Budget, Limits};
use crate::outcome::{Answer, Solution, Unanswered};

/// The marbles in 1024 cells from which a bit a cell is faster than a list, and not much larger.
const SAND_FROM: usize = 48;

pub(crate) struct Engine {
    /// Tests change these three, so that tiny boards take every path.
    pub uses_pair: bool,
    pub sand_from: usize,
    pub slice: usize,
    queue: Vec<Node>,
}

impl Default for Engine {
    fn default() -> Self {
        Self { uses_pair: true, sand_from: SAND_FROM, slice: crowd::SLICE, queue: Vec::new() }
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
            None => self.search_crowd(level, board, rules, limits)?,
        };
        Ok(Solution::shortest(route))
    }

    fn search_crowd(
        &self,
        level: Level,
        board: &Board,
        rules: TiltRules,
        limits: &Limits,
    ) -> Result<Option<Vec<Dir>>, Unanswered> {
        let (most_tilts, budget) = (rules.most_tilts.unwrap_or(u32::MAX), Budget::beside(board, limits)?);
        let request = Request { level, board, most_tilts, limits, budget, slice: self.slice };
        let marbles = board.count(Cell::Hero);
        let is_sand = rules.target == Target::Rest
            && board.rows == board.cols
            && marbles * 1024 / (board.rows * board.cols) >= self.sand_from;
        let Some(goal) = board.find(Cell::Goal).next().filter(|_| is_sand) else {
            return request.route(|budget| Roster::new(board, rules.target, budget));
        };
        match longest_lane(board).min(marbles) {
            ..32 => request.route(|budget| Sand::<5>::new(board, goal, budget)),
            32..128 => request.route(|budget| Sand::<7>::new(board, goal, budget)),
            _ => request.route(|budget| Sand::<16>::new(board, goal, budget)),
        }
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
