//! Marbles and a hole, where there are too many placements to solve them all.
//!
//! Go forward from one placement to all that it leads to, then backward from the wins among them.

use super::Sweep;
use super::closure::Closure;
use crate::generate::canvas::Canvas;
use crate::generate::dice::Dice;
use crate::generate::field::FAR;
use crate::generate::job::Job;

pub(in crate::generate) struct Drops {
    most_positions: usize,
    closure: Closure,
    /// The fewest tilts that win from each position, within the closure.
    optima: Vec<u32>,
}

impl Drops {
    pub fn new(most_positions: usize) -> Self {
        Self { most_positions, closure: Closure::default(), optima: Vec::new() }
    }

    /// The positions whose optimum is certain: a shorter route would end inside the horizon.
    fn certain(&self) -> impl Iterator<Item = (usize, u32)> {
        self.optima.iter().copied().enumerate().filter(|&(index, optimum)| {
            let (_, tilts) = self.closure.positions[index];
            self.closure.horizon.is_none_or(|horizon| optimum.saturating_add(tilts) <= horizon + 1)
        })
    }
}

impl Sweep for Drops {
    fn longest(&mut self, canvas: &Canvas, _: u32, job: &mut Job) -> u32 {
        self.closure.explore(canvas, u32::MAX, self.most_positions, job);
        let Closure { positions, tilts, .. } = &self.closure;
        // The tilts into each position, as linked lists.
        let mut last_tilt = vec![usize::MAX; positions.len()];
        let into =
            |(index, &(_, to)): (usize, &(u32, u32))| std::mem::replace(&mut last_tilt[to as usize], index);
        let tilt_before = Vec::from_iter(tilts.iter().enumerate().map(into));

        self.optima = positions.iter().map(|(marbles, _)| if marbles.is_won() { 0 } else { FAR }).collect();
        let mut winning = Vec::from_iter((0..positions.len()).filter(|&index| self.optima[index] == 0));
        let mut done = 0;
        while let Some(&to) = winning.get(done) {
            done += 1;
            let mut tilt = last_tilt[to];
            while let Some(&(from, _)) = tilts.get(tilt) {
                if self.optima[from as usize] == FAR {
                    self.optima[from as usize] = self.optima[to] + 1;
                    winning.push(from as usize);
                }
                tilt = tilt_before[tilt];
            }
        }
        job.spend(tilts.len() + 30, 2);
        self.certain().map(|(_, optimum)| optimum).filter(|&optimum| optimum != FAR).max().unwrap_or(0)
    }

    fn place(&mut self, _: &Canvas, optimum: Option<u32>, job: &mut Job) -> Option<Canvas> {
        job.spend(self.optima.len() + self.closure.ground.len(), 1);
        // The early positions still have all their marbles, and have them spread out.
        let fitting = self.certain().filter(|&(_, found)| found == optimum.unwrap_or(FAR)).take(4);
        let (index, _) = job.dice.pick_from(fitting)?;
        let mut canvas = self.closure.ground.clone();
        self.closure.positions[index].0.iter().for_each(|(place, marble)| canvas[place] = marble);
        Some(canvas)
    }

    fn focus(&self, dice: &mut Dice) -> Option<usize> {
        self.closure.focus(dice)
    }
}
