//! The rules of a tilt, written to be obviously right. Every engine is tested against this.
//!
//! Marbles roll one cell at a time until none can, and the search tries every tilt in every position.

#[cfg(test)]
use std::collections::{HashSet, VecDeque};

use super::{Target, TiltRules};
#[cfg(test)]
use crate::Solution;
use crate::board::{Board, Cell, Dir, Pos};
use crate::outcome::{Failure, Fault};

/// The marbles still on the board, in reading order. Red is [`Cell::Hero`] and blue [`Cell::Hazard`].
pub(crate) type Marbles = Vec<(Pos, Cell)>;

/// What one tilt did to one marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Roll {
    pub colour: Cell,
    pub from: Pos,
    pub to: Pos,
    pub dropped: bool,
}

pub(crate) struct Model<'a> {
    board: &'a Board,
    rules: TiltRules,
}

impl<'a> Model<'a> {
    pub fn new(board: &'a Board, rules: TiltRules) -> Self {
        Self { board, rules }
    }

    pub fn start(&self) -> Marbles {
        let of = |colour: Cell| self.board.find(colour).map(move |pos| (pos, colour));
        let mut marbles: Marbles = of(Cell::Hero).chain(of(Cell::Hazard)).collect();
        marbles.sort_unstable();
        marbles
    }

    /// Where each marble goes. Those in front roll first, so only the one before can be in the way.
    pub fn rolls(&self, marbles: &Marbles, dir: Dir) -> Vec<Roll> {
        let mut front_first = marbles.clone();
        if !dir.is_horizontal() {
            front_first.sort_unstable_by_key(|&(pos, _)| (pos.col, pos.row));
        }
        if matches!(dir, Dir::Down | Dir::Right) {
            front_first.reverse();
        }
        let is_hole = |pos: Pos| self.rules.target == Target::Hole && self.board.is_goal(pos);
        let mut last_at_rest = None;
        let roll = |(from, colour): (Pos, Cell)| {
            let is_free = |pos: &Pos| !self.board.is_wall(*pos) && Some(*pos) != last_at_rest;
            let mut to = from;
            while !is_hole(to)
                && let Some(next) = self.board.step(to, dir).filter(is_free)
            {
                to = next;
            }
            if !is_hole(to) {
                last_at_rest = Some(to);
            }
            Roll { colour, from, to, dropped: is_hole(to) }
        };
        front_first.into_iter().map(roll).collect()
    }

    /// The marbles after a tilt, unless it drops a blue one.
    pub fn tilt(&self, marbles: &Marbles, dir: Dir) -> Option<Marbles> {
        let rolls = self.rolls(marbles, dir);
        (!drops_blue(&rolls)).then(|| at_rest(&rolls))
    }

    pub fn is_won(&self, marbles: &Marbles) -> bool {
        match self.rules.target {
            Target::Hole => marbles.iter().all(|&(_, colour)| colour != Cell::Hero),
            Target::Rest => marbles.iter().any(|&(pos, _)| self.board.is_goal(pos)),
        }
    }

    fn allows(&self, tilts: usize) -> bool {
        self.rules.most_tilts.is_none_or(|most| tilts <= most as usize)
    }

    #[cfg(test)]
    pub fn solve(&self) -> Solution {
        let mut seen = HashSet::from([self.start()]);
        let mut queue = VecDeque::from([(self.start(), Vec::new())]);
        while let Some((marbles, route)) = queue.pop_front() {
            if self.is_won(&marbles) {
                return Solution::shortest(Some(route));
            }
            for dir in Dir::ALL.into_iter().filter(|_| self.allows(route.len() + 1)) {
                if let Some(after) = self.tilt(&marbles, dir)
                    && seen.insert(after.clone())
                {
                    queue.push_back((after, [&route[..], &[dir]].concat()));
                }
            }
        }
        Solution::shortest(None)
    }

    pub fn replay(&self, moves: &[Dir]) -> Result<(), Failure> {
        let mut marbles = self.start();
        for (index, &dir) in moves.iter().enumerate() {
            if self.is_won(&marbles) {
                return Err(Fault::AfterWin.in_move(index));
            }
            if !self.allows(index + 1) {
                return Err(Fault::OverLimit.in_move(index));
            }
            marbles = self.tilt(&marbles, dir).ok_or(Fault::DropsBlue.in_move(index))?;
        }
        if self.is_won(&marbles) { Ok(()) } else { Err(Fault::StopsShort.overall()) }
    }
}

pub(crate) fn drops_blue(rolls: &[Roll]) -> bool {
    rolls.iter().any(|roll| roll.dropped && roll.colour == Cell::Hazard)
}

/// The marbles that are still on the board after `rolls`.
pub(crate) fn at_rest(rolls: &[Roll]) -> Marbles {
    let mut marbles: Marbles =
        rolls.iter().filter(|roll| !roll.dropped).map(|roll| (roll.to, roll.colour)).collect();
    marbles.sort_unstable();
    marbles
}
