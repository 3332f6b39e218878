//! Breadth-first search for any number of marbles on a board of any size, within a budget of memory.
//!
//! A level is expanded a slice at a time, on all cores if it is large. The successors are then stored
//! in order by one thread, so the route is the same on any machine.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::states::{Brood, States, axis_of};
use super::store::{Origin, Store};
use crate::board::{Board, Dir};
use crate::limits::{Budget, Limits, Progress};
use crate::outcome::Unanswered;

/// The work that one brood does at a time: about a millisecond.
pub(super) const SLICE: usize = 1 << 16;
/// The broods that work side by side.
const BROODS: usize = 16;
/// The work between two reports of progress.
const REPORT_EVERY: usize = 1 << 22;

/// All that a search needs but its kind of states.
pub(super) struct Request<'a> {
    pub level: Level,
    pub board: &'a Board,
    pub most_tilts: u32,
    pub limits: &'a Limits,
    pub budget: Budget,
    /// [`SLICE`], but for tests.
    pub slice: usize,
}

struct Search<'a, S: States> {
    level: Level,
    limits: &'a Limits,
    budget: Budget,
    states: S,
    store: Store,
    broods: Vec<(Brood, S::Scratch)>,
    /// The states in one brood's slice.
    slice: usize,
}

impl Request<'_> {
    /// A shortest route for a board that is not won at the start.
    pub fn route<S: States>(
        self,
        states: impl FnOnce(&mut Budget) -> Result<S, Unanswered>,
    ) -> Result<Option<Vec<Dir>>, Unanswered> {
        let Self { level, board, most_tilts, limits, mut budget, slice } = self;
        let states = states(&mut budget)?;
        // A state has at most four successors, and a growing list may be twice what it holds.
        let bytes_a_state = 2 * 4 * (states.words() * 8 + 12);
        let slice = (slice / states.work()).min(budget.left / 256 / bytes_a_state).max(1);
        let bytes_a_brood = slice * bytes_a_state + states.scratch_bytes();
        let broods = (budget.left / 8 / bytes_a_brood).clamp(1, BROODS);
        budget.spend(broods * bytes_a_brood)?;
        let store = Store::new(states.words(), budget);
        let broods = std::iter::repeat_with(Default::default).take(broods).collect();
        Search { level, limits, budget, states, store, broods, slice }.run(board, most_tilts)
    }
}

impl<S: States> Search<'_, S> {
    fn run(mut self, board: &Board, most_tilts: u32) -> Result<Option<Vec<Dir>>, Unanswered> {
        let (first, scratch) = &mut self.broods[0];
        for axis in [0, 1] {
            self.states.start(board, axis, scratch, first);
        }
        let mut starts = first.successors.iter().enumerate();
        if let Some(dir) = starts.find_map(|(axis, start)| Some(direction(axis, start.wins_high?))) {
            return Ok(Some(vec![dir]));
        }
        self.budget.depth = 1;
        self.keep(1)?;

        let (at_first, mut next, mut unreported) = (self.budget.left, 0, 0);
        // Every state in the store is known not to win with one more tilt.
        while next < self.store.len() && self.budget.depth < most_tilts {
            let level_end = self.store.len();
            while next < level_end {
                let parents = next..level_end.min(next + self.slice * self.broods.len());
                let broods = self.expand(parents.clone());
                if let Some(route) =
                    self.broods[..broods].iter().find_map(|(brood, _)| self.winning_route(brood))
                {
                    return Ok(Some(route));
                }
                if self.budget.depth + 1 < most_tilts {
                    self.keep(broods)?;
                }
                next = parents.end;
                unreported += parents.len() * self.states.work();
                if let Some(report) = self.limits.on_progress.as_ref().filter(|_| unreported > REPORT_EVERY) {
                    let bytes = at_first.saturating_sub(self.budget.left);
                    report(Progress { depth: self.budget.depth, states: self.store.len(), bytes });
                    unreported = 0;
                }
            }
            self.budget.depth += 1;
        }
        Ok(None)
    }

    /// Fills the first broods with the successors of `parents`, and returns how many it used.
    fn expand(&mut self, parents: Range<usize>) -> usize {
        let Self { level, states, store, slice, broods, .. } = self;
        let fill = |(index, (brood, scratch)): (usize, &mut (Brood, S::Scratch))| {
            brood.successors.clear();
            brood.keys.clear();
            dispatch!(*level, _ => for state in parents.clone().skip(index * *slice).take(*slice) {
                states.expand(state, store.key(state), scratch, brood);
            });
        };
        let used = parents.len().div_ceil(*slice);
        match &mut broods[..used] {
            [only] => fill((0, only)),
            several => several.par_iter_mut().enumerate().for_each(fill),
        }
        used
    }

    /// Stores the new states among those of the first `broods`.
    fn keep(&mut self, broods: usize) -> Result<(), Unanswered> {
        for (brood, _) in &self.broods[..broods] {
            for (successor, key) in brood.successors.iter().zip(brood.keys.chunks_exact(self.states.words()))
            {
                self.store.insert(key, successor.hash, successor.origin, &mut self.budget)?;
            }
            if self.store.len() > self.limits.states {
                return Err(Unanswered::OutOfEffort { depth: self.budget.depth });
            }
        }
        Ok(())
    }

    fn winning_route(&self, brood: &Brood) -> Option<Vec<Dir>> {
        let (index, winner) =
            brood.successors.iter().enumerate().find(|(_, successor)| successor.wins_high.is_some())?;
        let last = direction(axis_of(&brood.keys[index * self.states.words()..]), winner.wins_high?);
        // The first two states are the start, seen along each axis.
        let before = |origin: &Origin| (origin.parent() >= 2).then(|| self.store.origin(origin.parent()));
        let tilt = |origin: Origin| direction(axis_of(self.store.key(origin.parent())), origin.is_high());
        let mut route: Vec<Dir> = std::iter::once(last)
            .chain(std::iter::successors(Some(winner.origin), before).map(tilt))
            .collect();
        route.reverse();
        Some(route)
    }
}

fn direction(axis: usize, is_high: bool) -> Dir {
    Dir::ALL[2 * axis + usize::from(is_high)]
}
