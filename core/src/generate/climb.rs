//! Annealing: change a cell or two, sweep, and keep the change unless it costs too much.
//!
//! One wall more or less can halve a long optimum, so what a change may cost is a share of the
//! present optimum, and not a fixed number. At a heat that lets the walls really move, a long board
//! would soon melt into a short one, so a ledge just under the best point catches it.

use super::canvas::Canvas;
use super::job::Job;
use super::plan::Plan;
use super::sweep::Sweep;
use crate::board::Cell;

/// Over this many cells, changes go where the sweep points.
const WIDE: usize = 150;
/// A change that loses this many thousandths of the optimum is kept half of the time.
const HEAT: u64 = 50;
/// The climb never falls further under its best than this part of it.
const LEDGE: u32 = 6;

/// A canvas with its longest optimum.
#[derive(Clone)]
pub(super) struct Peak {
    pub longest: u32,
    pub canvas: Canvas,
}

pub(super) struct Climb<'a> {
    plan: &'a Plan,
    pub sweep: Box<dyn Sweep>,
    pub here: Peak,
    /// The optimum at which the climb is over.
    enough: u32,
}

impl<'a> Climb<'a> {
    pub fn new(plan: &'a Plan, canvas: Canvas, enough: u32, speed: u32, job: &mut Job) -> Self {
        let mut sweep = plan.sweep(canvas.size(), enough, speed);
        let longest = sweep.longest(&canvas, enough, job);
        Self { plan, sweep, here: Peak { longest, canvas }, enough }
    }

    /// Climbs until it has enough or the job is tired, and gives the highest point on the way.
    pub fn ascend(&mut self, job: &mut Job) -> Peak {
        let mut best = self.here.clone();
        while best.longest < self.enough && !job.is_tired() {
            // A large board has many more ways to lose a little than to gain, so it must stay cold.
            let scale = if self.here.canvas.area() > 4 * WIDE { 15 } else { self.here.longest.max(12) };
            let loss = u64::from(scale) * HEAT * job.dice.exponential() / 256_000;
            let ledge = best.longest.saturating_sub((best.longest / LEDGE).max(2));
            self.step(self.here.longest.saturating_sub(loss as u32).max(ledge), job);
            if self.here.longest > best.longest {
                best = self.here.clone();
            }
        }
        best
    }

    /// Tries one change, and undoes it if the longest optimum falls under `least`.
    pub fn step(&mut self, least: u32, job: &mut Job) {
        job.spend(1, 10);
        let Some([(one, new_one), (other, new_other)]) = self.change(job) else { return };
        let canvas = &mut self.here.canvas;
        let old = (canvas[one], canvas[other]);
        (canvas[one], canvas[other]) = (new_one, new_other);
        let is_allowed = self.plan.most_walls() >= canvas.area()
            || canvas.find(Cell::Wall).count() <= self.plan.most_walls();
        match is_allowed.then(|| self.sweep.longest(canvas, self.enough, job)) {
            Some(longest) if longest >= least => self.here.longest = longest,
            _ => (canvas[one], canvas[other]) = old,
        }
    }

    /// Two places, perhaps the same, and what to put there.
    fn change(&self, job: &mut Job) -> Option<[(usize, Cell); 2]> {
        let (canvas, dice) = (&self.here.canvas, &mut job.dice);
        let mut anywhere = || {
            let focus = (canvas.area() > WIDE).then(|| self.sweep.focus(dice)).flatten();
            focus.unwrap_or_else(|| canvas.at(dice.below(canvas.rows), dice.below(canvas.cols)))
        };
        let (one, far) = (anywhere(), anywhere());
        let near = one + dice.below(3) * canvas.stride() + dice.below(3) - canvas.stride() - 1;
        let flipped = |place: usize| match canvas[place] {
            Cell::Floor => Some((place, Cell::Wall)),
            Cell::Wall if canvas.is_inside(place) => Some((place, Cell::Floor)),
            _ => None,
        };
        let swapped = |one: usize, other: usize| {
            let is_free = |place: usize| canvas.is_inside(place) && !self.plan.is_pinned(canvas[place]);
            (canvas[one] != canvas[other] && is_free(one) && is_free(other))
                .then(|| [(one, canvas[other]), (other, canvas[one])])
        };
        match dice.below(20) {
            0..6 => Some([flipped(one)?; 2]),
            6..8 => Some([flipped(one)?, flipped(near)?]),
            8..17 => swapped(one, near),
            17..19 => swapped(one, far),
            _ => {
                let piece = dice.pick_from(
                    canvas.places().filter(|&place| !matches!(canvas[place], Cell::Floor | Cell::Wall)),
                );
                job.spend(canvas.len() / 4, 1);
                swapped(piece?, far)
            }
        }
    }
}
