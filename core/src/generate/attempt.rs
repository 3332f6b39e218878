//! One attempt at one board: draft a few, and keep the first on which the hazard matters.

use super::canvas::{Canvas, Size, Turn};
use super::climb::Climb;
use super::job::Job;
use super::plan::{Kind, Plan, solve};
use super::race::Race;
use super::{Made, Wish, start};
use crate::board::Cell;
use crate::flood::Aim;
use crate::outcome::Answer;
use crate::puzzle::{Puzzle, Rules};

const DRAFTS: usize = 32;
const PLACEMENTS: usize = 6;
/// Where a climb falls short, a record may stand in for it now and then, after this many changes.
const STEPS_FROM_RECORD: usize = 5_000;
/// With a right answer in hand, no more effort than this goes into a better board.
const EFFORT_FOR_TASTE: u64 = 40_000_000;

/// A board, and a number that tells it from others.
#[derive(Clone)]
pub(super) struct Found {
    pub made: Made,
    pub fingerprint: u64,
}

impl Found {
    pub fn new(plan: &Plan, canvas: &Canvas, speed: u32, job: &mut Job) -> Option<Self> {
        Some(Self {
            made: plan.finish(canvas, speed, job)?,
            fingerprint: canvas.fingerprint() ^ u64::from(speed),
        })
    }

    /// By how much its answer misses `steps`.
    pub fn miss(&self, steps: u32) -> u32 {
        self.made.answer.number().map_or(u32::MAX, |found| found.abs_diff(steps))
    }
}

/// The board that comes closest to `wish`. `ceiling` is an answer that none exceeds.
pub(super) fn attempt(plan: &Plan, wish: Wish, ceiling: u32, job: &mut Job) -> Option<Found> {
    job.spend(1, 500);
    let (steps, escapes) = match wish {
        Wish::Steps(steps) => (steps, true),
        Wish::Hardest => (ceiling, true),
        Wish::Any => (everyday_steps(plan, job).min(ceiling), job.dice.chance(80)),
        Wish::Unsolvable => (everyday_steps(plan, job).min(ceiling), false),
    };
    if wish == Wish::Any {
        job.budget = job.budget.min(EFFORT_FOR_TASTE);
    }
    let size = if wish == Wish::Hardest { plan.largest() } else { plan.size_for(steps, &mut job.dice) };
    let turn = plan.turn(&mut job.dice);
    let speed = plan.speed(&mut job.dice);
    let mut attempt = Attempt { plan, size: turn.size(size), turn, speed, steps, escapes, best: None };
    match plan.kind {
        Kind::Race(exit) => {
            let race = Race::new(exit, attempt.size, steps, job);
            attempt.repeat(job, |attempt, job| {
                race.draft(escapes, job).is_some_and(|canvas| attempt.offer(&canvas, job))
            });
        }
        Kind::Wait(rules)
            if wish == Wish::Any
                && rules.aim == (Aim::LongestWait { may_be_endless: true })
                && job.dice.chance(8) =>
        {
            return Found::new(plan, &start::beyond_reach(plan, size, job)?, speed, job);
        }
        _ => attempt.repeat(job, Attempt::climb),
    }
    attempt.best
}

/// A length that a person would enjoy, and that comes easily on the size that was ordered.
fn everyday_steps(plan: &Plan, job: &mut Job) -> u32 {
    let (rows, cols) = plan.size.unwrap_or((9, 9));
    let most = match plan.kind {
        Kind::Race(_) => (rows * cols / 3).min(2 * (rows + cols)).max(2),
        Kind::Wait(_) => (rows * cols / 5).min(rows + cols),
        Kind::Drop | Kind::Rest => (rows * cols / 3).clamp(2, 14),
    };
    job.dice
        .within((most / 4).max(1).min(most)..=most)
        .min(plan.most_tilts.map_or(usize::MAX, |limit| limit as usize)) as u32
}

struct Attempt<'a> {
    plan: &'a Plan,
    size: Size,
    turn: Turn,
    speed: u32,
    steps: u32,
    escapes: bool,
    best: Option<Found>,
}

impl Attempt<'_> {
    fn repeat(&mut self, job: &mut Job, mut draft: impl FnMut(&mut Self, &mut Job) -> bool) {
        for _ in 0..DRAFTS {
            let is_done = draft(self, job);
            let will_do = self.best.as_ref().is_some_and(|best| !self.escapes || best.miss(self.steps) == 0);
            if is_done || job.is_tired() || will_do && job.spent > EFFORT_FOR_TASTE {
                break;
            }
        }
    }

    /// Climbs to a canvas that is long enough, and tries some of its placements.
    fn climb(&mut self, job: &mut Job) -> bool {
        // Where there is a limit, a board that just passes it is one of the reasons worth seeing.
        let over_limit = self
            .plan
            .most_tilts
            .filter(|_| !self.escapes && self.size.0 * self.size.1 >= 16 && job.dice.chance(25));
        let over_limit = over_limit.map(|limit| limit + job.dice.within(1..=3) as u32);
        let enough = over_limit.unwrap_or(if self.escapes { self.steps } else { self.steps.div_ceil(2) });
        let Some(canvas) = start::canvas(self.plan, self.size, enough, job) else { return false };

        // A tiny board is soon climbed out, and a length out of reach need not hold up a board that is to have none.
        let patience =
            if self.escapes { (canvas.area() as u64).saturating_pow(4).saturating_mul(300) } else { 200_000 };
        let mut climb = Climb::new(self.plan, canvas, enough, self.speed, job);
        let mut peak = job.for_at_most(patience, |job| climb.ascend(job));
        if peak.longest < enough
            && self.escapes
            && job.dice.chance(25)
            && let Some(canvas) = start::record(self.plan, self.size, enough)
        {
            climb = Climb::new(self.plan, canvas, enough, self.speed, job);
            (0..STEPS_FROM_RECORD).for_each(|_| climb.step(enough, job));
            peak = climb.here;
        }
        let optimum = if self.escapes { Some(enough.min(peak.longest)) } else { over_limit };
        climb.sweep.longest(&peak.canvas, optimum.unwrap_or(u32::MAX), job);
        (0..PLACEMENTS).any(|_| {
            climb.sweep.place(&peak.canvas, optimum, job).is_some_and(|canvas| self.offer(&canvas, job))
        })
    }

    /// Keeps `canvas` if it is the best so far, and says whether it leaves nothing to wish for.
    fn offer(&mut self, canvas: &Canvas, job: &mut Job) -> bool {
        let Some(found) = Found::new(self.plan, &canvas.turned(self.turn), self.speed, job) else {
            return false;
        };
        let Made { puzzle, answer, .. } = &found.made;
        let (is_better, is_perfect) = if self.escapes {
            let miss = found.miss(self.steps);
            let is_perfect = miss == 0 && answer_without_hazard(self.plan, puzzle, job) != Some(*answer);
            (
                is_perfect || miss < self.best.as_ref().map_or(u32::MAX, |best| best.miss(self.steps)),
                is_perfect,
            )
        } else if *answer == Answer::NoEscape {
            // The harder the way that the hazard spoils, the less plain it is that there is none.
            let spoilt = answer_without_hazard(self.plan, puzzle, job).unwrap_or(Answer::EndlessWait);
            (
                spoilt != Answer::NoEscape,
                spoilt != Answer::NoEscape && spoilt.number().is_none_or(|steps| steps >= 3),
            )
        } else {
            (false, false)
        };
        if is_better {
            self.best = Some(found);
        }
        is_perfect
    }
}

/// The answer with floor in place of every source or blue marble, and with no limit on tilts.
/// `None` where the problem has neither, or the answer would be an endless wait.
fn answer_without_hazard(plan: &Plan, puzzle: &Puzzle, job: &mut Job) -> Option<Answer> {
    if matches!(plan.kind, Kind::Rest | Kind::Wait(_)) {
        return None;
    }
    let mut calm = puzzle.clone();
    puzzle.board.find(Cell::Hazard).for_each(|hazard| calm.board.set(hazard, Cell::Floor));
    if let Rules::Tilt(rules) = &mut calm.rules {
        rules.most_tilts = None;
    }
    solve(&calm, job)
}
