//! The ways in which a program's rules differ from the right ones.
//!
//! A bend is one wrong decision. Bends combine, which gives the variants of a mistake and also a
//! program with two mistakes. [`bent_flood`] and [`bent_tilt`] play them out, and nothing else sees them.

use super::{bent_flood, bent_tilt};
use crate::board::{Cell, Dir};
use crate::judge::boards::Grid;
use crate::judge::case::Case;
use crate::judge::reply::{ENDLESS, Said};
use crate::puzzle::Rules;
use crate::tilt::Target;

/// Larger boards are not played out. A bent search may take time in the square of the cells.
const MOST_CELLS: usize = 2_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    /// The search takes the newest entry of its queue, not the oldest.
    Stack,
    /// Pieces of this kind are noted with their row and column exchanged.
    Misplaced(Cell),
    /// But their symbols stay where they were, and are in the way.
    MisplacedLeaveWalls,
    /// The search goes on after a win, and the last one found is the answer.
    LastWinCounts,
    /// Pieces of this kind never go this way.
    NeverMoves(Cell, Dir),
    /// Pieces of this kind never enter the outermost line on this side.
    AvoidsEdge(Cell, Dir),
    /// Every hazard is left out.
    NoHazard,
    /// This is added to every number.
    Miscounts(i64),
    /// The first answer is given in place of the second.
    Confuses(Said, Said),

    /// The hero may enter a cell as it fills.
    TieWins,
    /// The opposite of the rule holds for a tie at the way out.
    TieAtExitFlips,
    /// The hero must be off a cell before the step in which it fills.
    DiesLeaving,
    /// But not so on the start.
    SparedAtStart,
    /// But not so at the way out.
    SparedAtExit,
    /// The opposite of the rule holds for whether the hazard enters the goal.
    GoalFloodingFlips,
    /// The goal can be entered whenever it fills.
    GoalAlwaysSafe,
    /// Only the first source spreads.
    OneSource,
    /// The hero can walk on the sources that were lost.
    LostSourcesAreFloor,
    /// The sources are taken in the opposite of reading order.
    LastSourceFirst,
    /// Each source spreads to the end before the next begins, and only into dry cells.
    SourcesInTurn,
    /// But a source stops at the others.
    SourcesBlock,
    /// But a source that an earlier one has run over does not begin.
    CoveredSourcesSkipped,
    /// A cell that never fills counts as full from the beginning.
    DryIsFlooded,
    /// A cell that never fills does so after as many minutes as there are rows and columns.
    DryFillsLate,
    /// Each minute is one scan in reading order, in which a full cell fills its neighbours at once.
    SpreadsInPlace,
    /// The same, but each dry cell looks for a full neighbour.
    GathersInPlace,
    /// The hazard spreads to the end in the first minute.
    SpreadsAtOnce,
    /// A minute passes for each cell that leaves the hero's queue.
    SpreadsPerVisit,
    /// The hazard stops at the cells that the hero's search has marked, where it is scanned for.
    StopsAtMarks,
    /// The hazard goes through walls.
    CrossesWalls,
    /// The hazard goes through a goal that stays dry.
    CrossesGoal,
    /// The hazard does not enter the hero's start.
    SkipsStart,
    /// The start is taken to be safe after any wait.
    StartUnchecked,
    /// The start does not count as a way out.
    StartIsNoExit,
    /// But a start on the edge counts once the hero has stepped back onto it.
    StartRevisited,
    /// The edge on this side is no way out.
    NoExit(Dir),
    /// The hero's speed is 1.
    SpeedIgnored,
    /// The hero has one step more, or one less, in the first minute.
    StepsShifted(i64),
    /// Steps are turned into minutes by rounding up.
    MinutesRoundUp,

    /// This is the limit on tilts.
    Limit(Option<u32>),
    /// The last red's drop wins even if a blue drops in the same tilt.
    RedDropWins,
    /// But only if the red is first.
    RedMustLead,
    /// The first red to drop wins.
    OneRedWins,
    /// A blue's drop ends the search without an answer.
    BlueEndsSearch,
    /// A blue's drop ends the tries from that position.
    BlueEndsTurn,
    /// But not when a red drops with it.
    OnlyBlueAlone,
    /// Play goes on without a blue that has dropped.
    PlaysOn,
    /// But it stays on the hole, and rolls out again.
    BlueRollsOut,
    /// A position counts as seen if the marbles of this colour have stood there.
    MarksOnly(Cell),
    /// A position counts as seen if each marble has stood on its cell at some time.
    MarksEach,
    /// A position counts as seen if any marble has.
    MarksAny,
    /// The first position is not marked.
    StartUnmarked,
    /// Each tilt is across the one before, which by itself loses nothing.
    AlwaysTurns,
    /// A tilt is skipped unless a marble of this colour moves.
    MustMove(Cell),
    /// Marbles do not stop each other.
    Overlap,
    /// A tilt in which one marble runs into another is skipped.
    SkipsCollisions,
    /// Marbles that collide in these directions end in each other's places.
    SwapsOnCollision(&'static [Dir]),
    /// The same happens at the hole.
    SwapsAtHole,
    /// Of two marbles that collide, this colour ends in front.
    AlwaysInFront(Cell),
    /// This colour rolls first, while the others stand still.
    RollsFirst(Cell),
    /// Marbles roll in reading order, while the others stand still.
    RollsInReadingOrder,
    /// The cells on which this colour starts are walls.
    StartBlocks(Cell),
    /// There is no goal.
    NoGoal,
    /// A marble that passes over the goal wins.
    WinsInPassing,
}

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
                (Bend::Miscounts(by), Said::Number(number)) if number != ENDLESS => Said::Number(number + by),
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
