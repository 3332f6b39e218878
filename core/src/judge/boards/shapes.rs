//! Boards that are built to a plan, at any size: the most open and the most winding.

use super::Grid;
use super::extremes::CHEAP_CELLS;
use crate::board::Cell;
use crate::flood::{Exit, FloodRules};
use crate::problems::{Layout, Problem};

/// A board without walls, but for those that may seal off the way out, and with at most one source.
pub fn open_field(
    problem: &Problem,
    rules: FloodRules,
    rows: usize,
    cols: usize,
    sealed: bool,
    source: bool,
) -> Grid {
    let last = rows * cols - 1;
    let mut grid = Grid::filled(rows, cols, Cell::Floor);
    let (hero, behind) = match rules.exit {
        Exit::Goal if problem.layout() == Layout::JsonNumbers => (0, cols - 1),
        Exit::Goal => (cols + 1, 0),
        _ => {
            grid = Grid::filled(rows - 2, cols - 2, Cell::Floor).framed();
            // On the largest boards the hero starts in the middle, so as not to search all of it.
            let start = if rows * cols > CHEAP_CELLS { rows * 2 / 3 } else { 2 };
            (grid.at(start, start), cols + 1)
        }
    };
    grid[hero] = Cell::Hero;
    if source {
        grid[behind] = Cell::Hazard;
    }
    if rules.exit == Exit::Goal {
        grid[last] = Cell::Goal;
        if sealed {
            (grid[last - 1], grid[last - cols]) = (Cell::Wall, Cell::Wall);
        }
    } else if !sealed {
        grid[last - 1] = Cell::Floor;
    }
    grid
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Race {
    Dry,
    Chased,
}

/// Rows of floor joined at alternate ends, with the cells in their order from the top left.
fn snake(rows: usize, cols: usize) -> (Grid, Vec<usize>) {
    let mut grid = Grid::filled(rows, cols, Cell::Wall);
    let mut path = Vec::new();
    for row in 0..rows {
        match row % 4 {
            0 => path.extend((0..cols).map(|col| grid.at(row, col))),
            1 => path.push(grid.at(row, cols - 1)),
            2 => path.extend((0..cols).rev().map(|col| grid.at(row, col))),
            _ => path.push(grid.at(row, 0)),
        }
    }
    path.iter().for_each(|&at| grid[at] = Cell::Floor);
    (grid, path)
}

/// The longest route there is, dry or with the hazard on the hero's heels all the way.
pub fn serpentine(rules: FloodRules, rows: usize, cols: usize, race: Race) -> Grid {
    let border = if rules.exit == Exit::Goal { 0 } else { 2 };
    // A goal that floods is in the last corner, where only every fourth row of a snake ends.
    let length = if rules.goal_floods { rows - (rows + 2) % 4 } else { rows - border };
    let (mut grid, path) = snake(length, cols - border);
    grid[path[usize::from(race == Race::Chased)]] = Cell::Hero;
    if race == Race::Chased {
        grid[path[0]] = Cell::Hazard;
    }
    let end = path[path.len() - 1];
    if rules.exit == Exit::Goal {
        grid[end] = Cell::Goal;
        return grid;
    }
    let (end, mut grid) = (grid.pos(end), grid.framed());
    let gap = grid.at(end.row + 2, end.col + 1);
    grid[gap] = Cell::Floor;
    grid
}

/// The longest wait there is: the hazard comes down the whole snake, and the hero's way is short.
pub fn long_wait(problem: &Problem, rows: usize, cols: usize) -> Grid {
    if problem.layout() != Layout::JsonNumbers {
        let (mut grid, path) = snake(rows, cols);
        let end = path.len() - 1;
        (grid[path[0]], grid[path[end - 3]], grid[path[end]]) = (Cell::Hazard, Cell::Hero, Cell::Goal);
        return grid.with_speed(2);
    }
    // The hero goes down the first column and along the last row, which the snake's end opens onto.
    let (mut inner, path) = snake(rows - 2, cols - 2);
    inner[path[0]] = Cell::Hazard;
    let way = |row, col| if col == 0 || row == rows - 1 { Cell::Floor } else { Cell::Wall };
    let mut grid = inner.laid_on(Grid::from_fn(rows, cols, way), 0, 2);
    let door = grid.at(rows - 2, inner.pos(path[path.len() - 1]).col + 2);
    (grid[0], grid[door], grid[rows * cols - 1]) = (Cell::Hero, Cell::Floor, Cell::Goal);
    grid
}

/// A corridor that turns every cell or two, so that a lone marble needs a tilt for each bend.
///
/// ```text
/// R#...#.
/// ...#...
/// ######.
/// .#...#.
/// G..#...
/// ```
pub fn square_wave(side: usize) -> Grid {
    let (bands, last_col) = ((side + 1) / 3, side - 1 - (side + 1) % 4);
    let door = |band: usize| if band.is_multiple_of(2) { last_col } else { 0 };
    let mut grid = Grid::from_fn(side, side, |row, col| {
        let is_open = match row % 3 {
            0 => col % 4 != 1,
            1 => col % 4 != 3,
            _ => col == door(row / 3) && row / 3 + 1 < bands,
        };
        if is_open && col <= last_col && row / 3 < bands { Cell::Floor } else { Cell::Wall }
    });
    let end = grid.at(3 * bands - 2, door(bands - 1));
    (grid[0], grid[end]) = (Cell::Hero, Cell::Goal);
    grid
}
