//! Random boards that are close calls.
//!
//! Nearly every uniform flood board has no escape, and nearly every uniform tilt board has none or a
//! very short one. So a flood is built backwards: find the dry route first, then put each source where
//! it reaches a cell of that route just before or just after the hero. A tilt climbs toward a depth.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Grid, NEVER, Rng, climb};
use crate::board::Cell;
use crate::flood::{Aim, Exit, FloodRules};
use crate::judge::case::Case;
use crate::problems::{Layout, Problem};
use crate::puzzle::Rules;

/// A valid board with at most `side` rows and columns inside any border, if the problem has one so small.
pub fn close_call(problem: &'static Problem, rng: &mut Rng, side: usize) -> Case {
    loop {
        let (rows, cols) = size(problem, rng, side);
        if let Some(case) = sized(problem, rng, rows, cols).case(problem) {
            return case;
        }
    }
}

pub(super) fn size(problem: &Problem, rng: &mut Rng, side: usize) -> (usize, usize) {
    let bounds = problem.test_bounds();
    let most = (side + 2 * usize::from(bounds.bordered)).clamp(*bounds.side.start(), *bounds.side.end());
    // The larger of two draws, since there are few different boards of the smallest sizes.
    let mut draw = || {
        let sides = *bounds.side.start()..=most;
        rng.random_range(sides.clone()).max(rng.random_range(sides))
    };
    let rows = draw();
    (rows, if problem.layout().is_square() { rows } else { draw() })
}

/// A close call of this size, which may turn out not to be valid.
pub(super) fn sized(problem: &Problem, rng: &mut Rng, rows: usize, cols: usize) -> Grid {
    match problem.rules() {
        Rules::Flood(rules) => flood(problem, rules, rng, rows, cols),
        Rules::Tilt(_) => {
            let grid = scattered(problem, rng, rows, cols);
            let (depth, tries) = (rng.random_range(2..=13), [0, 8, 30, 80][rng.random_range(0..4)]);
            let grid = climb::toward(problem, rng, grid, depth, tries).0;
            // One more edit often takes the escape away, and only just.
            if rng.random_ratio(1, 4) { climb::nudged(problem, rng, &grid) } else { grid }
        }
    }
}

/// Digs corridors from `from` that touch nothing else, and then up to two short cuts.
fn dig_maze(grid: &mut Grid, rng: &mut Rng, from: usize) {
    let mut trail = vec![from];
    while let Some(&at) = trail.last() {
        let ways_in = |wall: usize| grid.neighbours(wall).filter(|&next| grid[next] != Cell::Wall).count();
        match grid.neighbours(at).filter(|&next| grid[next] == Cell::Wall && ways_in(next) == 1).choose(rng) {
            Some(next) => {
                grid[next] = Cell::Floor;
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    for _ in 0..[0, 0, 1, 2][rng.random_range(0..4)] {
        if let Some(wall) = grid.find(Cell::Wall).choose(rng) {
            grid[wall] = Cell::Floor;
        }
    }
}

fn terrain(rng: &mut Rng, rows: usize, cols: usize) -> Grid {
    if rng.random_ratio(1, 8) {
        let (mut grid, from) = (Grid::filled(rows, cols, Cell::Wall), rng.random_range(0..rows * cols));
        grid[from] = Cell::Floor;
        dig_maze(&mut grid, rng, from);
        return grid;
    }
    let percent = [0, 10, 15, 20, 30, 40][rng.random_range(0..6)];
    Grid::from_fn(rows, cols, |_, _| if rng.random_ratio(percent, 100) { Cell::Wall } else { Cell::Floor })
}

/// Puts `piece` on a cell that has none, if there is such a cell.
fn place(grid: &mut Grid, rng: &mut Rng, piece: Cell) {
    let free = (0..grid.cells.len()).filter(|&at| matches!(grid[at], Cell::Floor | Cell::Wall));
    if let Some(&at) = free.collect::<Vec<_>>().choose(rng) {
        grid[at] = piece;
    }
}

/// A tilt board with everything placed by chance.
pub(super) fn scattered(problem: &Problem, rng: &mut Rng, rows: usize, cols: usize) -> Grid {
    let bounds = problem.test_bounds();
    let border = 2 * usize::from(bounds.bordered);
    let mut grid = terrain(rng, rows - border, cols - border);
    while grid.find(Cell::Wall).count() > bounds.most_walls
        && let Some(wall) = grid.find(Cell::Wall).choose(rng)
    {
        grid[wall] = Cell::Floor;
    }
    if bounds.centred {
        let middle = grid.at(grid.rows / 2, grid.cols / 2);
        grid[middle] = Cell::Goal;
    } else {
        place(&mut grid, rng, Cell::Goal);
    }
    for (marble, counts) in [(Cell::Hero, bounds.heroes), (Cell::Hazard, bounds.hazards)] {
        (0..rng.random_range(counts)).for_each(|_| place(&mut grid, rng, marble));
    }
    if bounds.bordered { grid.framed() } else { grid }
}

fn flood(problem: &Problem, rules: FloodRules, rng: &mut Rng, rows: usize, cols: usize) -> Grid {
    let mut grid = terrain(rng, rows, cols);
    if problem.layout() == Layout::JsonNumbers {
        let (goal, is_apart) = (rows * cols - 1, rng.random_ratio(1, 2));
        if is_apart {
            grid.cells.fill(Cell::Wall);
        }
        (grid[0], grid[goal]) = (Cell::Hero, Cell::Goal);
        // The hero starts as far from the goal as can be, so a fair race needs a winding way for the hazard.
        if is_apart {
            carve(&mut grid, rules, rng);
            let from =
                if rng.random_ratio(2, 3) { goal } else { grid.find(Cell::Floor).choose(rng).unwrap_or(0) };
            dig_maze(&mut grid, rng, from);
        }
    } else if rules.exit != Exit::Goal && rows.min(cols) > 2 && rng.random_ratio(5, 6) {
        // With an open edge all around, the way out would be a step or two.
        let mut inside = terrain(rng, rows - 2, cols - 2);
        place(&mut inside, rng, Cell::Hero);
        grid = inside.framed();
        for _ in 0..rng.random_range(1..=4) {
            let gap = (0..rows * cols).filter(|&at| grid.is_edge(at)).choose(rng);
            grid[gap.unwrap_or(0)] = Cell::Floor;
        }
    } else {
        place(&mut grid, rng, Cell::Hero);
        if rules.exit == Exit::Goal {
            place(&mut grid, rng, Cell::Goal);
        }
    }
    if *problem.bounds().speed.end() > 1 {
        grid.speed = [1, 1, 2, 2, 3, 3, 4, 5, 7, 1000][rng.random_range(0..10)];
    }
    let mut route = dry_route(&grid, rules);
    if route.is_empty() && rng.random_ratio(7, 8) {
        carve(&mut grid, rules, rng);
        route = dry_route(&grid, rules);
    }
    let wait = if rules.aim == Aim::FewestSteps { 0 } else { [0, 0, 1, 2, 4, 9][rng.random_range(0..6)] };
    for _ in 0..[0, 1, 1, 1, 1, 2, 2, 2, 3, 4][rng.random_range(0..10)] {
        match racing_source(&grid, rules, rng, &route, wait).filter(|_| rng.random_ratio(7, 8)) {
            Some(source) => grid[source] = Cell::Hazard,
            None => place(&mut grid, rng, Cell::Hazard),
        }
    }
    grid
}

fn ways_out(grid: &Grid, rules: FloodRules) -> impl Iterator<Item = usize> + '_ {
    (0..grid.cells.len()).filter(move |&at| match rules.exit {
        Exit::Goal => grid[at] == Cell::Goal,
        _ => grid[at] != Cell::Wall && grid.is_edge(at),
    })
}

/// The cells of a shortest way out, from the hero's on, with no regard to the hazard. Empty if there is none.
fn dry_route(grid: &Grid, rules: FloodRules) -> Vec<usize> {
    let Some(hero) = grid.find(Cell::Hero).next() else { return Vec::new() };
    let steps = grid.distances(hero);
    let end = ways_out(grid, rules).filter(|&at| steps[at] != NEVER).min_by_key(|&at| steps[at]);
    let back = |&at: &usize| grid.neighbours(at).find(|&before| steps[before] < steps[at]);
    let mut route: Vec<usize> = std::iter::successors(end, back).collect();
    route.reverse();
    route
}

/// Knocks down the walls along one crooked line from the hero to a way out.
fn carve(grid: &mut Grid, rules: FloodRules, rng: &mut Rng) {
    let (Some(mut at), Some(end)) = (grid.find(Cell::Hero).next(), ways_out(grid, rules).choose(rng)) else {
        return;
    };
    let left = |grid: &Grid, at: usize| grid.pos(at).distance(grid.pos(end));
    while let Some(next) = grid.neighbours(at).filter(|&next| left(grid, next) < left(grid, at)).choose(rng) {
        at = next;
        if grid[at] == Cell::Wall {
            grid[at] = Cell::Floor;
        }
    }
}

/// A cell from which the hazard meets the route about when the hero does, and wins nowhere by more.
fn racing_source(grid: &Grid, rules: FloodRules, rng: &mut Rng, route: &[usize], wait: u32) -> Option<usize> {
    let lead = [0, 1, 1, 1, 2][rng.random_range(0..5)];
    let due = |step: usize| wait + step as u32 / grid.speed + lead;
    let step = rng.random_range(0..route.len().max(1));
    let short_of_end = if grid[*route.last()?] == Cell::Goal && !rules.goal_floods { 2 } else { 1 };
    let (meeting, end) = (route[step], route.len().saturating_sub(short_of_end).max(step));
    // A source that is late at the end of a shortest route is late all along it.
    let (from_meeting, from_end) = (grid.distances(meeting), grid.distances(route[end]));
    let in_time = |at: &usize| from_meeting[*at] == due(step) && from_end[*at] >= due(end);
    let beside_end = |at: &usize| from_end[*at] == due(end) && !route.contains(at);
    let cells: Vec<usize> = grid.find(Cell::Floor).filter(|at| in_time(at) || beside_end(at)).collect();
    cells.choose(rng).copied()
}
