//! The boards at the ends of what a statement allows.
//!
//! Each is extreme in one way and mild in every other, so that it fails the program with that one
//! weakness and not a right program that is merely slow. An array that is a row short is found by a
//! tiny puzzle in the last corner of a board of walls, which costs no search at all.

use rand::RngExt;

use super::shapes::{Race, long_wait, open_field, serpentine, square_wave};
use super::{Grid, Rng, Turn, climb, draw};
use crate::board::Cell;
use crate::flood::{Aim, FloodRules};
use crate::judge::case::Case;
use crate::outcome::Answer;
use crate::problems::{Layout, Problem};
use crate::puzzle::Rules;
use crate::tilt::Target;

/// A board of up to this many cells is cheap for any program, so there can be many.
pub(super) const CHEAP_CELLS: usize = 2_500;
/// The most cells that a program must search again for each wait that it tries.
const MOST_SEARCHED_OFTEN: usize = 40_000;
/// How often a board is drawn anew before its size is given up as one that has no such board.
const DRAWS: usize = 40;

/// Two marbles that cross the largest board from wall to wall.
const LONGEST_SLIDES: &str = "R......O/......../......../......../......../......../......../B.......";
/// Deeper than a climb gets in the time that the suite has.
const NINETY_TILTS: &str = "B.##..#./R......#/#.#.O#../.#....#./....###./.#..#.../..##...#/#....###";

pub fn extremes(problem: &'static Problem, rng: &mut Rng) -> Vec<Case> {
    let mut maker = Maker { problem, rng, cases: Vec::new() };
    maker.narrow();
    maker.corners();
    match problem.rules() {
        Rules::Flood(rules) => maker.floods(rules),
        Rules::Tilt(rules) => maker.tilts(rules.target),
    }
    maker.cases
}

struct Maker<'a> {
    problem: &'static Problem,
    rng: &'a mut Rng,
    cases: Vec<Case>,
}

fn escapes(case: &Case) -> bool {
    case.answer() != Answer::NoEscape
}

impl Maker<'_> {
    fn add(&mut self, grid: &Grid) {
        self.cases.extend(grid.case(self.problem));
    }

    /// Adds the first valid board of `make` that has an escape, or that has none.
    fn add_drawn(&mut self, with_escape: bool, mut make: impl FnMut(&mut Rng) -> Grid) {
        let mut cases = (0..DRAWS).filter_map(|_| make(self.rng).case(self.problem));
        self.cases.extend(cases.find(|case| escapes(case) == with_escape));
    }

    /// The sizes with the most rows and with the most columns, up to `side`. Often they are one.
    fn largest(&self, side: usize) -> Vec<(usize, usize)> {
        let bounds = self.problem.test_bounds();
        let long = side.min(*bounds.side.end());
        let short = long.min(bounds.most_cells / long);
        if long == short { vec![(long, long)] } else { vec![(long, short), (short, long)] }
    }

    /// The smallest boards, and those of one, two or three rows or columns.
    fn narrow(&mut self) {
        let (problem, side) = (self.problem, self.problem.test_bounds().side);
        let (least, most) = (*side.start(), *side.end());
        let thin = least..=(least + 2).min(most);
        for short in thin.clone() {
            for long in thin.clone().chain([most]).filter(|&long| long >= short) {
                let sizes = if long == short { &[(long, long)][..] } else { &[(short, long), (long, short)] };
                for &(rows, cols) in sizes.iter().filter(|_| long == short || !problem.layout().is_square()) {
                    self.add_drawn(true, |rng| draw::sized(problem, rng, rows, cols));
                    if long < most {
                        self.add_drawn(false, |rng| draw::sized(problem, rng, rows, cols));
                    }
                }
            }
        }
    }

    /// Small close calls in the corners of the largest board, so that each edge is decisive. Where the
    /// rest is sources, the one that matters is among the first or the last of very many.
    fn corners(&mut self) {
        let problem = self.problem;
        if problem.test_bounds().centred || problem.layout() == Layout::JsonNumbers {
            return;
        }
        let is_flood = problem.rules().is_flood();
        let most = self.largest(usize::MAX)[0].0;
        for side in [most.min(50)].into_iter().chain((most > 50).then_some(most)) {
            let all = [(true, true), (false, false), (false, true), (true, false)];
            for (bottom, right) in all.into_iter().take(if side * side <= CHEAP_CELLS { 4 } else { 1 }) {
                for ground in [Cell::Wall, Cell::Hazard].into_iter().take(1 + usize::from(is_flood)) {
                    // A million sources would fill a right program's queue, as no judge's test does.
                    let crowd = Grid::filled(side.min(50), side.min(50), ground);
                    let ground = crowd.laid_on(Grid::filled(side, side, Cell::Wall), 0, 0);
                    let ground = ground.framed_within(problem);
                    for with_escape in [true, false].into_iter().take(if side > 50 { 1 } else { 2 }) {
                        self.add_cornered(&ground, bottom, right, with_escape);
                    }
                }
            }
        }
    }

    fn add_cornered(&mut self, ground: &Grid, bottom: bool, right: bool, with_escape: bool) {
        let problem = self.problem;
        let lay = |small: &Grid, ground: Grid| {
            let (row, col) = (ground.rows - small.rows, ground.cols - small.cols);
            small.laid_on(ground, row * usize::from(bottom), col * usize::from(right))
        };
        for _ in 0..DRAWS * 4 {
            let small = Grid::of(draw::close_call(problem, self.rng, 5).puzzle());
            // The small board stands for the large one, with walls on the two sides that face inward.
            let side = small.rows.max(small.cols) + 1;
            let walled = lay(&small, Grid::filled(side, side, Cell::Wall));
            if walled.case(problem).is_some_and(|case| escapes(&case) == with_escape && is_telling(&case)) {
                return self.add(&lay(&walled, ground.clone()));
            }
        }
    }

    fn floods(&mut self, rules: FloodRules) {
        let (problem, waits) = (self.problem, rules.aim != Aim::FewestSteps);
        // Every shortest route of an open board is a copy in the queue of a search that marks too late.
        for (rows, cols) in [self.largest(24), self.largest(50)].concat() {
            for (sealed, source) in [(false, false), (false, true), (true, true)] {
                self.add(&open_field(problem, rules, rows, cols, sealed, source));
            }
            for with_escape in [true, true, false] {
                self.add_drawn(with_escape, |rng| draw::sized(problem, rng, rows, cols));
            }
        }
        let side = if waits { MOST_SEARCHED_OFTEN.isqrt() } else { usize::MAX };
        for (rows, cols) in self.largest(side).into_iter().filter(|(rows, cols)| rows * cols > CHEAP_CELLS) {
            self.add(&open_field(problem, rules, rows, cols, false, waits));
            self.add(&open_field(problem, rules, rows, cols, true, true));
        }
        for (rows, cols) in self.largest(usize::MAX).into_iter().filter(|(rows, cols)| rows != cols) {
            self.add_drawn(true, |rng| draw::sized(problem, rng, rows, cols));
        }
        let mut sizes = [14, 30, 50, 300, usize::MAX].map(|side| self.largest(side)[0]).to_vec();
        sizes.dedup();
        for (index, &(rows, cols)) in sizes.iter().enumerate() {
            let is_largest = index + 1 == sizes.len();
            let mut snakes = vec![serpentine(rules, rows, cols, Race::Dry)];
            if waits {
                snakes.push(long_wait(problem, rows, cols));
            }
            if !is_largest && (!waits || rows * cols <= MOST_SEARCHED_OFTEN) {
                snakes.push(serpentine(rules, rows, cols, Race::Chased));
            }
            for snake in snakes {
                self.add(&if index % 2 == 1 { snake.turned(Turn::Transposed) } else { snake });
            }
        }
    }

    fn tilts(&mut self, target: Target) {
        let problem = self.problem;
        let (rows, cols) = self.largest(usize::MAX)[0];
        for with_escape in [true, true, true, true, false, false] {
            self.add_drawn(with_escape, |rng| draw::scattered(problem, rng, rows, cols));
        }
        // Long answers; and with the goal walled in, searches that go through every state for nothing.
        for depth in [14, 17, 22, 32, 60] {
            let side = rows.min(12);
            let start = draw::scattered(problem, self.rng, side, side);
            let mut deep = climb::toward(problem, self.rng, start, depth, 40 * depth).0;
            self.add(&deep);
            let goal = deep.find(Cell::Goal).next().unwrap_or(0);
            for beside in deep.neighbours(goal).collect::<Vec<_>>() {
                if deep[beside] == Cell::Floor {
                    deep[beside] = Cell::Wall;
                }
            }
            self.add(&deep);
        }
        if target == Target::Rest {
            for side in [rows.min(20), rows.min(40), rows] {
                let wave = square_wave(side);
                let turn = Turn::ALL[self.rng.random_range(0..3)];
                self.add(&wave.turned(turn));
            }
        } else {
            for sketch in [LONGEST_SLIDES, NINETY_TILTS] {
                Grid::sketch(problem, sketch)
                    .orientations()
                    .iter()
                    .step_by(2)
                    .for_each(|grid| self.add(grid));
            }
        }
    }
}

impl Grid {
    /// With walls on its edge if the problem has a border.
    fn framed_within(self, problem: &Problem) -> Self {
        let cell = |row, col| {
            let at = self.at(row, col);
            if problem.bounds().bordered && self.is_edge(at) { Cell::Wall } else { self[at] }
        };
        Self::from_fn(self.rows, self.cols, cell)
    }
}

/// Whether an escape is more than a step or two, and whether a flood without one is lost to the hazard.
fn is_telling(case: &Case) -> bool {
    match &case.solutions()[0].route {
        Some(route) => route.len() > 2,
        None if case.problem().rules().is_flood() => {
            let mut dry = Grid::of(case.puzzle());
            dry.cells.iter_mut().filter(|cell| **cell == Cell::Hazard).for_each(|cell| *cell = Cell::Wall);
            dry.case(case.problem()).is_none_or(|dry| escapes(&dry))
        }
        None => true,
    }
}
