//! Tilt boards of a chosen depth.
//!
//! About one random board in thousands needs 11 tilts. But one edit seldom changes the depth by much,
//! so keeping every edit that is no step back gets there in a few hundred tries.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Grid, Rng, draw};
use crate::board::Cell;
use crate::judge::case::Case;
use crate::problems::Problem;
use crate::puzzle::Rules;
use crate::solver::Solver;

/// The board after one small random edit, which may make it invalid.
pub fn nudged(problem: &Problem, rng: &mut Rng, grid: &Grid) -> Grid {
    let margin = usize::from(problem.bounds().bordered);
    let at =
        grid.at(rng.random_range(margin..grid.rows - margin), rng.random_range(margin..grid.cols - margin));
    let mut grid = grid.clone();
    let counts =
        |piece| if piece == Cell::Hero { &problem.bounds().heroes } else { &problem.bounds().hazards };
    let optional = [Cell::Hazard, Cell::Hero].into_iter().find(|&piece| counts(piece).end() > &1);
    match (grid[at], optional, rng.random_range(0..10)) {
        (Cell::Floor, Some(piece), 0) => grid[at] = piece,
        (cell, Some(piece), 0..5) if cell == piece => grid[at] = Cell::Floor,
        (Cell::Floor, _, 0..6) => grid[at] = Cell::Wall,
        (Cell::Wall, _, 0..8) => grid[at] = Cell::Floor,
        _ => {
            let piece = grid.pieces().filter(|&piece| piece != at).choose(rng);
            grid.cells.swap(at, piece.unwrap_or(at));
        }
    }
    grid
}

/// The fewest tilts if there were no limit. `None` for a board that is invalid or has no escape.
fn depth(problem: &Problem, solver: &mut Solver, grid: &Grid) -> Option<u32> {
    let mut puzzle = grid.puzzle(problem)?;
    if let Rules::Tilt(rules) = &mut puzzle.rules {
        rules.most_tilts = None;
    }
    solver.answer(&puzzle).ok()?.number()
}

/// The board nearest to `target` tilts that so many edits find, and whether it is there.
pub(super) fn toward(
    problem: &Problem,
    rng: &mut Rng,
    mut grid: Grid,
    target: u32,
    tries: u32,
) -> (Grid, bool) {
    let mut solver = grid.solver();
    let mut gap_of = |grid: &Grid| depth(problem, &mut solver, grid).map(|depth| depth.abs_diff(target));
    let mut gap = gap_of(&grid).unwrap_or(u32::MAX);
    for _ in 0..tries {
        if gap == 0 {
            break;
        }
        let next = nudged(problem, rng, &grid);
        if let Some(next_gap) = gap_of(&next).filter(|&next_gap| next_gap <= gap) {
            (grid, gap) = (next, next_gap);
        }
    }
    (grid, gap == 0)
}

/// A board that takes exactly `tilts` tilts when their number is not limited. Every tilt problem has
/// plenty up to 12, but this never returns for a depth that the problem cannot reach.
pub fn with_optimum(problem: &'static Problem, rng: &mut Rng, tilts: u32) -> Case {
    loop {
        let (rows, cols) = draw::size(problem, rng, 9);
        if rows.min(cols) < 5 {
            continue;
        }
        let start = draw::scattered(problem, rng, rows, cols);
        if let (grid, true) = toward(problem, rng, start, tilts, 400)
            && let Some(case) = grid.case(problem)
        {
            return case;
        }
    }
}
