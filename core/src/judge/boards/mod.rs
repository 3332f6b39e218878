//! Where the judge's boards come from: drawn at random, climbed to a depth, or built to an extreme.

mod climb;
mod draw;
mod extremes;
mod grid;
mod shapes;

use rand::{RngExt, SeedableRng};

pub(super) use climb::{nudged, with_optimum};
pub(super) use draw::close_call;
pub(super) use extremes::extremes;
pub use grid::Turn;
pub(super) use grid::{Grid, NEVER};

use super::case::Case;
use crate::problems::Problem;

pub(super) type Rng = rand_pcg::Pcg64Mcg;

/// The generator for item `index` of the series `seed`. No two items share one.
pub(super) fn rng(seed: u64, index: u64) -> Rng {
    let series: u64 = Rng::seed_from_u64(seed).random();
    Rng::seed_from_u64(series.wrapping_add(index))
}

/// Input number `index` of the endless random series `seed`. Most of its boards are small and are
/// decided by a single step, since those find bugs far sooner than uniform ones do.
pub fn random_case(problem: &'static Problem, seed: u64, index: u64) -> Case {
    let rng = &mut rng(seed, index);
    let boards = rng.random_range(1..=*problem.test_bounds().boards.end().min(&12));
    let board = |_| {
        let side = match rng.random_range(0..100) {
            0..25 => 5,
            25..75 => 8,
            75..96 => 16,
            _ => 50,
        };
        close_call(problem, rng, side)
    };
    Case::joined(&(0..boards).map(board).collect::<Vec<_>>())
}
