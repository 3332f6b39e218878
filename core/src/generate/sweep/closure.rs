//! Every position that tilts can bring a few marbles to, as a graph.
//!
//! The solver stops at the first win and keeps nothing. The sweeps need the whole graph, and its size
//! to count their effort by.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use crate::board::Cell;
use crate::generate::canvas::Canvas;
use crate::generate::dice::Dice;
use crate::generate::job::Job;

const GONE: u32 = u32::MAX;

/// Each marble as twice its place, plus 1 if it is blue. They are sorted, which puts the [`GONE`] last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Marbles([u32; 6]);

impl Marbles {
    pub fn iter(self) -> impl Iterator<Item = (usize, Cell)> {
        let marbles = self.0.into_iter().take_while(|&marble| marble != GONE);
        marbles.map(|marble| (marble as usize / 2, if marble % 2 == 0 { Cell::Hero } else { Cell::Hazard }))
    }

    pub fn is_won(self) -> bool {
        self.0.iter().all(|marble| marble % 2 == 1)
    }

    /// The marbles after each has rolled `step` after `step`, unless a blue one drops.
    fn tilt(self, ground: &mut Canvas, step: isize) -> Option<Self> {
        let count = self.iter().count();
        let (mut after, mut is_lost) = (Self([GONE; 6]), false);
        for turn in 0..count {
            // In reading order, or against it, the marbles in front come first.
            let marble = self.0[if step < 0 { turn } else { count - 1 - turn }];
            let mut place = marble as usize / 2;
            while ground[place.wrapping_add_signed(step)] == Cell::Floor {
                place = place.wrapping_add_signed(step);
            }
            if ground[place.wrapping_add_signed(step)] == Cell::Goal {
                is_lost |= marble % 2 == 1;
            } else {
                ground[place] = Cell::Wall;
                after.0[turn] = place as u32 * 2 + marble % 2;
            }
        }
        after.0[..count].sort_unstable();
        after.iter().for_each(|(place, _)| ground[place] = Cell::Floor);
        (!is_lost).then_some(after)
    }
}

#[derive(Default)]
pub(super) struct Closure {
    /// The canvas without its marbles.
    pub ground: Canvas,
    /// Each position with the fewest tilts that reach it, in that order.
    pub positions: Vec<(Marbles, u32)>,
    /// The tilts, from one index into `positions` to another.
    pub tilts: Vec<(u32, u32)>,
    /// If the search was cut short: the most tilts up to which it knows every route.
    pub horizon: Option<u32>,
    indices: HashMap<Marbles, u32, FixedState>,
}

impl Closure {
    pub fn explore(&mut self, canvas: &Canvas, most_tilts: u32, most_positions: usize, job: &mut Job) {
        self.ground.clone_from(canvas);
        let mut start = Marbles([GONE; 6]);
        let marbles = canvas.places().filter(|&place| matches!(canvas[place], Cell::Hero | Cell::Hazard));
        for (marble, place) in start.0.iter_mut().zip(marbles) {
            *marble = place as u32 * 2 + u32::from(canvas[place] == Cell::Hazard);
            self.ground[place] = Cell::Floor;
        }
        self.positions.clear();
        self.tilts.clear();
        self.indices.clear();
        self.positions.push((start, 0));
        self.indices.insert(start, 0);
        self.horizon = None;

        let stride = canvas.stride() as isize;
        let mut done = 0;
        while let Some(&(marbles, tilts)) = self.positions.get(done) {
            if tilts >= most_tilts || self.positions.len() >= most_positions {
                self.horizon = Some(tilts);
                break;
            }
            for step in [-stride, stride, -1, 1].into_iter().filter(|_| !marbles.is_won()) {
                if let Some(after) = marbles.tilt(&mut self.ground, step).filter(|&after| after != marbles) {
                    let index = *self.indices.entry(after).or_insert_with(|| {
                        self.positions.push((after, tilts + 1));
                        self.positions.len() as u32 - 1
                    });
                    self.tilts.push((done as u32, index));
                }
            }
            done += 1;
        }
        job.spend(canvas.len() / 2 + 60 + done * (20 + 14 * start.iter().count()), 1);
    }

    /// A place that a marble rests on, or a few steps from there in a straight line.
    pub fn focus(&self, dice: &mut Dice) -> Option<usize> {
        let (marbles, _) = dice.pick(&self.positions)?;
        let (mut place, _) = dice.pick_from(marbles.iter())?;
        let way = dice.below(4);
        for _ in 0..dice.within(1..=4) {
            if self.ground[place] != Cell::Wall {
                place = self.ground.around(place)[way];
            }
        }
        Some(place).filter(|&place| self.ground.is_inside(place))
    }
}
