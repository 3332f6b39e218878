//! Marbles that must come to rest on a target. They roll over it like any floor, so one search forward
//! gives the optimum for every place that the target could have.

use super::Sweep;
use super::closure::Closure;
use crate::board::Cell;
use crate::generate::canvas::Canvas;
use crate::generate::dice::Dice;
use crate::generate::field::FAR;
use crate::generate::job::Job;

pub(in crate::generate) struct Rests {
    most_positions: usize,
    closure: Closure,
    /// The fewest tilts that leave a marble on each place.
    optima: Vec<u32>,
}

impl Rests {
    pub fn new(most_positions: usize) -> Self {
        Self { most_positions, closure: Closure::default(), optima: Vec::new() }
    }

    /// The places that marbles roll over but never rest on. If some lie at a wall, which makes them look
    /// easy, only those.
    fn near_misses(&self) -> Vec<usize> {
        let ground = &self.closure.ground;
        let mut passed = Vec::new();
        for rest in ground.places().filter(|&place| self.optima[place] != FAR) {
            for way in 0..4 {
                let line = std::iter::successors(Some(ground.around(rest)[way]), |&place| {
                    (ground[place] == Cell::Floor).then(|| ground.around(place)[way])
                });
                passed.extend(
                    line.take_while(|&place| ground[place] == Cell::Floor && self.optima[place] == FAR),
                );
            }
        }
        let is_at_wall = |&place: &usize| ground.around(place).iter().any(|&next| ground[next] == Cell::Wall);
        if passed.iter().any(is_at_wall) {
            passed.retain(is_at_wall);
        }
        passed
    }
}

impl Sweep for Rests {
    fn longest(&mut self, canvas: &Canvas, enough: u32, job: &mut Job) -> u32 {
        self.closure.explore(canvas, enough, self.most_positions, job);
        self.optima.clear();
        self.optima.resize(canvas.len(), FAR);
        let mut longest = 0;
        for &(marbles, tilts) in &self.closure.positions {
            for (place, _) in marbles.iter() {
                if self.optima[place] == FAR {
                    (self.optima[place], longest) = (tilts, tilts);
                }
            }
        }
        longest
    }

    fn place(&mut self, canvas: &Canvas, optimum: Option<u32>, job: &mut Job) -> Option<Canvas> {
        job.spend(canvas.len(), 2);
        let target = match optimum {
            Some(optimum) => {
                job.dice.pick_from(canvas.find(Cell::Floor).filter(|&place| self.optima[place] == optimum))
            }
            None if self.closure.horizon.is_none() => job.dice.pick(&self.near_misses()),
            None => None,
        }?;
        let mut canvas = canvas.clone();
        canvas[target] = Cell::Goal;
        Some(canvas)
    }

    fn focus(&self, dice: &mut Dice) -> Option<usize> {
        self.closure.focus(dice)
    }
}
