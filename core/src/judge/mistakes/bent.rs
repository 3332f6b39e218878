//! A wrong program as a list of bends, played out by [`bent_flood`] or [`bent_tilt`].

use super::{Bend, bent_flood, bent_tilt};
use crate::board::{Cell, Dir};
use crate::judge::boards::Grid;
use crate::judge::case::Case;
use crate::judge::reply::Said;
use crate::puzzle::Rules;
use crate::tilt::Target;

/// Larger boards are not played out. A bent search may take time in the square of the cells.
const MOST_CELLS: usize = 2_500;

/// The rules of one wrong program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bent {
    pub bends: Vec<Bend>,
    /// The order in which its search tries the directions.
    pub order: [Dir; 4],
}

impl Bent {
    pub const USUAL_ORDER: [Dir; 4] = Dir::ALL;

    pub fn new(bends: &[Bend], order: [Dir; 4]) -> Self {
        Self { bends: bends.to_vec(), order }
    }

    /// All 24 orders, the usual one first.
    pub fn orders() -> Vec<[Dir; 4]> {
        let order = |mut number: usize| {
            let mut left = Dir::ALL.to_vec();
            [6, 2, 1, 1].map(|weight| {
                let dir = left.remove(number / weight);
                number %= weight;
                dir
            })
        };
        (0..24).map(order).collect()
    }

    /// A program with these bends for each order of directions, or just one if that makes no difference.
    pub fn in_each_order(bends: &[Bend]) -> Vec<Self> {
        use Bend::*;
        let cuts_search = |bend: &Bend| {
            matches!(bend, Stack | SpreadsPerVisit | BlueEndsSearch | BlueEndsTurn)
                || matches!(bend, MarksOnly(_) | MarksEach | MarksAny)
        };
        let count = if bends.iter().any(cuts_search) { usize::MAX } else { 1 };
        Self::orders().into_iter().take(count).map(|order| Self::new(bends, order)).collect()
    }

    /// A program with the bends of both.
    pub fn and(&self, other: &Self) -> Self {
        let order = if self.order == Self::USUAL_ORDER { other.order } else { self.order };
        Self { bends: [&self.bends[..], &other.bends].concat(), order }
    }

    #[inline]
    pub(super) fn has(&self, bend: Bend) -> bool {
        self.bends.contains(&bend)
    }

    /// The next cell for a `piece`, wall or not, unless that is off the board as this program sees it.
    #[inline]
    pub(super) fn step(&self, grid: &Grid, piece: Cell, at: usize, dir: Dir) -> Option<usize> {
        let next = grid.step(at, dir)?;
        let forbids = |bend: &Bend| match *bend {
            Bend::NeverMoves(who, way) => who == piece && way == dir,
            Bend::AvoidsEdge(who, side) => who == piece && grid.step(next, side).is_none(),
            _ => false,
        };
        (!self.bends.iter().any(forbids)).then_some(next)
    }

    /// What the program answers on the case's one board, unless there is no telling.
    pub fn answer(&self, case: &Case) -> Option<Said> {
        let grid = self.grid(case)?;
        let mut said = match case.puzzle().rules() {
            Rules::Flood(rules) => bent_flood::Flood::new(&grid, rules, self).answer()?,
            Rules::Tilt(rules) => bent_tilt::Tilt::new(&grid, rules, self).answer()?,
        };
        for bend in &self.bends {
            said = match (*bend, said) {
                (Bend::Miscounts(by), Said::Number(number)) if said != Said::ENDLESS => {
                    Said::Number(number + by)
                }
                (Bend::Confuses(given, right), _) if said == right => given,
                _ => said,
            };
        }
        // Where "no escape" is printed as -1, so is that number.
        let is_none = said == Said::Number(-1);
        Some(if is_none { Said::NoEscape } else { said.shown_by(case.problem()) })
    }

    /// Whether the program would take `route` to win.
    pub fn accepts(&self, case: &Case, route: &[Dir]) -> bool {
        self.grid(case).is_some_and(|grid| match case.puzzle().rules() {
            Rules::Flood(rules) => bent_flood::Flood::new(&grid, rules, self).accepts(route),
            Rules::Tilt(rules) => bent_tilt::Tilt::new(&grid, rules, self).accepts(route),
        })
    }

    /// The board as the program reads it.
    fn grid(&self, case: &Case) -> Option<Grid> {
        let mut grid =
            Some(case).filter(|case| case.cells() <= MOST_CELLS).map(Case::puzzle).map(Grid::of)?;
        for bend in &self.bends {
            let piece = match *bend {
                Bend::Misplaced(piece) => piece,
                Bend::NoHazard => Cell::Hazard,
                Bend::NoGoal => Cell::Goal,
                _ => continue,
            };
            let places: Vec<usize> = grid.find(piece).collect();
            let left = if self.has(Bend::MisplacedLeaveWalls) { Cell::Wall } else { Cell::Floor };
            places.iter().for_each(|&at| grid[at] = left);
            for &at in places.iter().filter(|_| matches!(bend, Bend::Misplaced(_))) {
                let pos = Some(grid.pos(at)).filter(|pos| pos.col < grid.rows && pos.row < grid.cols)?;
                let to = Some(grid.at(pos.col, pos.row))
                    .filter(|&to| matches!(grid[to], Cell::Floor | Cell::Wall))?;
                // A target is only a place to compare with, so a wall there stays a wall.
                let is_target = piece == Cell::Goal
                    && matches!(case.puzzle().rules(), Rules::Tilt(rules) if rules.target == Target::Rest);
                if !(is_target && grid[to] == Cell::Wall) {
                    grid[to] = piece;
                }
            }
        }
        Some(grid)
    }
}
