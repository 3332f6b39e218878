//! The search for the greatest answer at a size.
//!
//! Small boards are [exhausted](super::exhaust). On others a team of climbers anneals in rounds that get
//! colder, and after each round the lowest few give up and join the highest.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::attempt::{Found, attempt};
use super::canvas::Size;
use super::climb::{Climb, Peak};
use super::job::Job;
use super::plan::{Kind, Plan};
use super::{Order, Wish, exhaust, start};

const CLIMBERS: usize = 24;
const ROUNDS: u64 = 40;
const QUITTERS: usize = 3;
const FIRST_HEAT: u64 = 45;
const LAST_HEAT: u64 = 20;

/// The best boards found, the best first.
pub(super) fn search(order: &Order, plan: &Plan, ceiling: u32) -> Vec<Found> {
    let size @ (rows, cols) = plan.largest();
    // A tiny board has given all that it has long before the usual effort is spent.
    let effort = order.effort.min(((rows * cols) as u64).saturating_pow(4).saturating_mul(20_000));
    let (mut found, ceiling) = if let Kind::Race(_) = plan.kind {
        (races(order, plan, effort, ceiling), ceiling)
    } else if exhaust::covers(plan, size) && order.effort >> (rows * cols) >= 50 {
        let peaks = exhaust::peaks(plan, size, |percent, best| order.report(percent, 100, best));
        let ceiling = peaks.first().map_or(0, |peak| peak.longest).min(ceiling);
        (boards_on(order, plan, peaks, ceiling), ceiling)
    } else {
        (boards_on(order, plan, climb(order, plan, size, effort, ceiling), ceiling), ceiling)
    };
    found.sort_by_key(|found| Reverse(found.made.answer.number()));
    found.iter_mut().for_each(|found| found.made.proven = found.made.answer.number() == Some(ceiling));
    found
}

/// How many jobs on boards of this size may be in memory at once.
fn at_once((rows, cols): Size) -> usize {
    (Order::MOST_CELLS / (rows * cols)).clamp(1, CLIMBERS)
}

/// A race is as long as its corridor, and digging one is a search of its own.
fn races(order: &Order, plan: &Plan, effort: u64, ceiling: u32) -> Vec<Found> {
    let (team, effort) = (at_once(plan.largest()).min(8), effort / 4);
    let (mut found, mut spent, mut best) = (Vec::new(), 0, None);
    for round in 0.. {
        order.report(spent, effort, best);
        let attempts = (0..team).into_par_iter().map(|index| {
            let mut job = Job::new(order.seed, (round * team + index) as u64, effort / 32);
            (attempt(plan, Wish::Hardest, ceiling, &mut job), job.spent)
        });
        for (board, cost) in attempts.collect::<Vec<_>>() {
            spent += cost;
            best = best.max(board.as_ref().and_then(|board| board.made.answer.number()));
            found.extend(board);
        }
        if spent >= effort || best == Some(ceiling) {
            break;
        }
    }
    found
}

fn climb(order: &Order, plan: &Plan, size: Size, effort: u64, ceiling: u32) -> Vec<Peak> {
    let mut team: Vec<Option<Peak>> = vec![None; at_once(size)];
    let (mut peaks, mut spent) = (Vec::<Peak>::new(), 0);
    let budget = effort / ROUNDS / team.len() as u64;
    for round in 0..ROUNDS {
        order.report(spent, effort, peaks.first().map(|peak| peak.longest));
        let heat = FIRST_HEAT - (FIRST_HEAT - LAST_HEAT) * round / ROUNDS;
        let climbs = team.par_iter_mut().enumerate().map(|(index, climber)| {
            let job = &mut Job::new(order.seed, round * CLIMBERS as u64 + index as u64, budget);
            let canvas =
                climber.take().map(|peak| peak.canvas).or_else(|| start::canvas(plan, size, ceiling, job));
            let peak = canvas.map(|canvas| {
                let mut climb = Climb::new(plan, canvas, ceiling, 1, job);
                let peak = climb.ascend(heat, job);
                *climber = Some(climb.here);
                peak
            });
            (peak, job.spent)
        });
        for (peak, cost) in climbs.collect::<Vec<_>>() {
            spent += cost;
            peaks.extend(peak);
        }
        peaks.sort_by_key(|peak| Reverse(peak.longest));
        peaks.truncate(at_once(size) * 8);
        if spent >= effort || peaks.first().is_some_and(|peak| peak.longest >= ceiling) {
            break;
        }
        team.sort_by_key(|climber| Reverse(climber.as_ref().map(|peak| peak.longest)));
        for rank in 0..QUITTERS.min(team.len() / 2) {
            let last = team.len() - 1;
            team[last - rank] = team[rank].clone();
        }
    }
    peaks
}

/// The longest placement on each peak.
fn boards_on(order: &Order, plan: &Plan, mut peaks: Vec<Peak>, ceiling: u32) -> Vec<Found> {
    let (rows, cols) = plan.largest();
    peaks.truncate((1 << 18) / (rows * cols) + 2);
    let boards = peaks.into_par_iter().filter_map(|Peak { longest, canvas }| {
        let job = &mut Job::new(order.seed, u64::MAX, u64::MAX);
        let mut climb = Climb::new(plan, canvas, ceiling, 1, job);
        let canvas =
            (0..8).find_map(|_| climb.sweep.place(&climb.here.canvas, Some(longest.min(ceiling)), job))?;
        Found::new(plan, &canvas, 1, job)
    });
    boards.collect()
}
