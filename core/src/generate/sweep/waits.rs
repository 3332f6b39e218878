//! Floods that ask for the longest wait.
//!
//! Moving a source by one cell changes every fill time, and so the wait, by at most one minute. On the
//! way from a far corner to the hero, a source thus passes through every wait, and bisection finds the
//! one that is wanted.

use super::Sweep;
use crate::board::Cell;
use crate::flood::FloodRules;
use crate::generate::canvas::Canvas;
use crate::generate::field::{FAR, Field};
use crate::generate::job::Job;
use crate::outcome::Answer;
use crate::puzzle::{Puzzle, Rules};

pub(in crate::generate) struct Waits {
    rules: FloodRules,
    /// The distances from a shortest route, on the canvas that was swept last, and that route's length.
    from_route: Option<(Field, u32)>,
}

impl Waits {
    pub fn new(rules: FloodRules) -> Self {
        Self { rules, from_route: None }
    }

    /// The longest wait with one more source. -1 is no escape.
    fn wait(&self, canvas: &Canvas, source: usize, job: &mut Job) -> i64 {
        let mut canvas = canvas.clone();
        canvas[source] = Cell::Hazard;
        job.spend(canvas.len() + 30, 10);
        match job.solver.answer(&Puzzle { board: canvas.board(0), rules: Rules::Flood(self.rules) }) {
            Ok(Answer::Wait(wait)) => wait.into(),
            Ok(Answer::NoEscape) => -1,
            _ => i64::MAX,
        }
    }
}

impl Sweep for Waits {
    fn longest(&mut self, canvas: &Canvas, _: u32, job: &mut Job) -> u32 {
        let from_hero = Field::new(canvas, canvas.find(Cell::Hero), job);
        let door =
            canvas.find(Cell::Goal).flat_map(|goal| canvas.around(goal)).min_by_key(|&door| from_hero[door]);
        let door = door.filter(|&door| from_hero[door] != FAR);
        self.from_route =
            door.map(|door| (Field::new(canvas, from_hero.way_back(canvas, door), job), from_hero[door] + 1));
        let source = self.from_route.as_ref().and_then(|(field, _)| field.farthest());
        let wait = source
            .filter(|&source| canvas[source] == Cell::Floor)
            .map(|source| self.wait(canvas, source, job));
        wait.and_then(|wait| u32::try_from(wait).ok()).unwrap_or(0)
    }

    fn place(&mut self, canvas: &Canvas, optimum: Option<u32>, job: &mut Job) -> Option<Canvas> {
        let (from_route, route) = self.from_route.as_ref()?;
        let wanted = optimum.map_or(-1, i64::from);
        let harmless = || from_route.band(optimum.unwrap_or(0).saturating_add(route + 1)..=FAR);
        let far = job.dice.pick_from(harmless()).or(from_route.farthest())?;
        // A source that comes toward the goal cuts the hero off, which is less plain to see than a chase.
        let toward = if optimum.is_none() || job.dice.chance(60) { Cell::Goal } else { Cell::Hero };
        let mut way = Field::new(canvas, canvas.find(toward), job).way_back(canvas, far);
        way.retain(|&place| canvas[place] == Cell::Floor);

        let (mut too_far, mut near_enough) = (0, way.len());
        while too_far < near_enough {
            let middle = too_far.midpoint(near_enough);
            if self.wait(canvas, way[middle], job) > wanted {
                too_far = middle + 1
            } else {
                near_enough = middle
            }
        }
        let source = *way.get(near_enough).filter(|&&source| self.wait(canvas, source, job) == wanted)?;
        let mut canvas = canvas.clone();
        canvas[source] = Cell::Hazard;
        for _ in 0..job.dice.below(5) {
            let others = from_route
                .band(from_route[source].max(1)..=FAR)
                .filter(|&place| canvas[place] == Cell::Floor);
            if let Some(other) =
                job.dice.pick_from(others).filter(|&other| self.wait(&canvas, other, job) == wanted)
            {
                canvas[other] = Cell::Hazard;
            }
        }
        Some(canvas)
    }
}
