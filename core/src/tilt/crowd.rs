//! Breadth-first search for any number of marbles on a board of any size, within a budget of memory.
//!
//! A level is expanded a slice at a time, on all cores if it is large. The successors are then stored
//! in order by one thread, so the route is the same on any machine.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::TiltRules;
use super::expand::{Brood, Terrain};
use super::packing::axis_of;
use super::store::{Origin, Store};
use crate::board::{Board, Dir};
use crate::limits::{Budget, Limits, Progress};
use crate::outcome::Unanswered;

/// The marbles that one brood moves at a time: a few milliseconds of work.
pub(super) const SLICE: usize = 1 << 16;
/// The broods that work side by side.
const BROODS: usize = 16;
/// The marbles moved between two reports of progress.
const REPORT_EVERY: usize = 1 << 24;

struct Search<'a> {
    level: Level,
    limits: &'a Limits,
    budget: Budget,
    terrain: Terrain,
    store: Store,
    broods: Vec<Brood>,
    /// The states in one brood's slice.
    slice: usize,
}

/// A shortest route for a board that is not won at the start. `slice` is [`SLICE`] but in tests.
pub(super) fn route(
    level: Level,
    board: &Board,
    rules: TiltRules,
    limits: &Limits,
    mut budget: Budget,
    slice: usize,
) -> Result<Option<Vec<Dir>>, Unanswered> {
    let terrain = Terrain::new(board, rules.target, &mut budget)?;
    // A state has at most four successors, and a growing list may be twice what it holds.
    let bytes_a_state = 2 * 4 * (terrain.packing.words * 8 + 12);
    let slice = (slice / (terrain.marbles + 8)).min(budget.left / 256 / bytes_a_state).max(1);
    let bytes_a_brood = slice * bytes_a_state + terrain.scratch_bytes();
    let broods = (budget.left / 8 / bytes_a_brood).clamp(1, BROODS);
    budget.spend(broods * bytes_a_brood)?;
    let store = Store::new(terrain.packing.words, budget);
    let broods = std::iter::repeat_with(Brood::default).take(broods).collect();
    Search { level, limits, budget, terrain, store, broods, slice }
        .run(board, rules.most_tilts.unwrap_or(u32::MAX))
}

impl Search<'_> {
    fn run(mut self, board: &Board, most_tilts: u32) -> Result<Option<Vec<Dir>>, Unanswered> {
        for axis in [0, 1] {
            self.terrain.start(board, axis, &mut self.broods[0]);
        }
        let mut starts = self.broods[0].successors.iter().enumerate();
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
                let states = next..level_end.min(next + self.slice * self.broods.len());
                let broods = self.expand(states.clone());
                if let Some(route) = self.broods[..broods].iter().find_map(|brood| self.winning_route(brood))
                {
                    return Ok(Some(route));
                }
                if self.budget.depth + 1 < most_tilts {
                    self.keep(broods)?;
                }
                next = states.end;
                unreported += states.len() * (self.terrain.marbles + 8);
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

    /// Fills the first broods with the successors of `states`, and returns how many it used.
    fn expand(&mut self, states: Range<usize>) -> usize {
        let Self { level, terrain, store, slice, broods, .. } = self;
        let fill = |(index, brood): (usize, &mut Brood)| {
            brood.successors.clear();
            brood.keys.clear();
            dispatch!(*level, _ => for state in states.clone().skip(index * *slice).take(*slice) {
                terrain.expand(state, store.key(state), brood);
            });
        };
        let used = states.len().div_ceil(*slice);
        match &mut broods[..used] {
            [only] => fill((0, only)),
            several => several.par_iter_mut().enumerate().for_each(fill),
        }
        used
    }

    /// Stores the new states among those of the first `broods`.
    fn keep(&mut self, broods: usize) -> Result<(), Unanswered> {
        for brood in &self.broods[..broods] {
            for (successor, key) in
                brood.successors.iter().zip(brood.keys.chunks_exact(self.terrain.packing.words))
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
        let last = direction(axis_of(&brood.keys[index * self.terrain.packing.words..]), winner.wins_high?);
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
