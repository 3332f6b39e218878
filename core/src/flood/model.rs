//! The rules of a flood, written to be obviously right. Every engine is tested against this.
//!
//! The hazard does not care where the hero goes, so first find the minute at which each cell fills.
//! Then the hero may stand on a cell only before that minute.

use std::collections::VecDeque;

use super::{Exit, FloodRules};
use crate::board::{Board, Cell, Dir, Pos};
use crate::outcome::{Failure, Fault};
#[cfg(test)]
use crate::{Aim, Answer, Solution};

const NEVER: u32 = u32::MAX;

/// A board with the minute at which each of its cells fills.
pub(crate) struct Model<'a> {
    board: &'a Board,
    rules: FloodRules,
    fills_at: Vec<u32>,
    pub start: Pos,
}

impl<'a> Model<'a> {
    pub fn new(board: &'a Board, rules: FloodRules) -> Self {
        let mut fills_at = vec![NEVER; board.rows() * board.cols()];
        let mut queue: VecDeque<Pos> = board.find(Cell::Hazard).collect();
        for &source in &queue {
            fills_at[board.index(source)] = 0;
        }
        while let Some(pos) = queue.pop_front() {
            for (_, next) in board.neighbours(pos) {
                if fills_at[board.index(next)] == NEVER && (rules.goal_floods || !board.is_goal(next)) {
                    fills_at[board.index(next)] = fills_at[board.index(pos)] + 1;
                    queue.push_back(next);
                }
            }
        }
        let start = board.find(Cell::Hero).next().expect("a flood puzzle has a hero");
        Self { board, rules, fills_at, start }
    }

    /// The minute at which the hazard gets to `pos`, if it ever does. Sources fill at 0.
    pub fn fills_at(&self, pos: Pos) -> Option<u32> {
        Some(self.fills_at[self.board.index(pos)]).filter(|&minute| minute != NEVER)
    }

    /// The minute after which the hazard spreads no further.
    pub fn settles_at(&self) -> u32 {
        self.fills_at.iter().copied().filter(|&minute| minute != NEVER).max().unwrap_or(0)
    }

    /// Whether the hero may stand on `pos` after waiting and then taking `steps` steps.
    pub fn is_safe(&self, pos: Pos, wait: u32, steps: usize) -> bool {
        let now = self.rules.minute(wait, steps);
        self.fills_at(pos)
            .map(u64::from)
            .is_none_or(|fills| now < fills || now == fills && self.board.is_goal(pos))
    }

    /// The moves that remain for a hero on `pos` if that is at the way out: none, or one off the board.
    pub fn last_moves(&self, pos: Pos) -> Option<Option<Dir>> {
        match self.rules.exit {
            Exit::Goal => self.board.is_goal(pos).then_some(None),
            Exit::Edge => self.board.is_edge(pos).then_some(None),
            Exit::OffBoard => Dir::ALL.into_iter().find(|&dir| self.board.step(pos, dir).is_none()).map(Some),
        }
    }

    /// A shortest route that wins after `wait`.
    pub fn route_after(&self, wait: u32) -> Option<Vec<Dir>> {
        let mut entered_by: Vec<Option<Dir>> = vec![None; self.fills_at.len()];
        let mut queue = VecDeque::from_iter(self.is_safe(self.start, wait, 0).then_some((self.start, 0)));
        while let Some((pos, steps)) = queue.pop_front() {
            if let Some(last) = self.last_moves(pos) {
                let mut route = Vec::from_iter(last);
                let mut at = pos;
                while let Some(dir) = entered_by[self.board.index(at)] {
                    route.push(dir);
                    at = self.board.step(at, dir.opposite())?;
                }
                route.reverse();
                return Some(route);
            }
            for (dir, next) in self.board.neighbours(pos) {
                let entry = &mut entered_by[self.board.index(next)];
                if entry.is_none() && next != self.start && self.is_safe(next, wait, steps + 1) {
                    *entry = Some(dir);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        None
    }

    #[cfg(test)]
    pub fn solve(&self) -> Solution {
        let route = self.route_after(0);
        if self.rules.aim == Aim::FewestSteps || route.is_none() {
            return Solution::shortest(route);
        }
        let Some(mut too_long) = self.fills_at(self.start) else {
            return Solution { answer: Answer::EndlessWait, route };
        };
        // Whatever works after a long wait also works after a shorter one.
        let mut wait = 0;
        while wait + 1 < too_long {
            let middle = wait.midpoint(too_long);
            *(if self.route_after(middle).is_some() { &mut wait } else { &mut too_long }) = middle;
        }
        Solution { answer: Answer::Wait(wait), route: self.route_after(wait) }
    }

    pub fn replay(&self, wait: u32, moves: &[Dir]) -> Result<(), Failure> {
        if !self.is_safe(self.start, wait, 0) {
            return Err(Fault::CaughtWaiting.overall());
        }
        let mut hero = Some(self.start);
        for (index, &dir) in moves.iter().enumerate() {
            let playing = hero.filter(|&pos| !self.board.is_goal(pos));
            hero = self.board.step(playing.ok_or(Fault::AfterWin.in_move(index))?, dir);
            let fault = match hero {
                _ if self.rules.exit == Exit::Edge && index == self.fills_at.len() => Fault::OverLimit,
                None if self.rules.exit != Exit::OffBoard => Fault::LeavesBoard,
                Some(pos) if self.board.is_wall(pos) => Fault::HitsWall,
                Some(pos) if !self.is_safe(pos, wait, index + 1) => Fault::Caught,
                _ => continue,
            };
            return Err(fault.in_move(index));
        }
        let is_out = hero.is_none_or(|pos| self.last_moves(pos) == Some(None));
        if is_out { Ok(()) } else { Err(Fault::StopsShort.overall()) }
    }
}
