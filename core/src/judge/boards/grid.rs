//! A board that is being edited: a byte a cell, and not yet known to be valid.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use crate::board::{Board, Cell, Dir, Pos};
use crate::judge::case::{Case, MOST_STATES};
use crate::problems::Problem;
use crate::puzzle::Puzzle;
use crate::solver::Solver;

/// The distance to a cell that cannot be reached.
pub const NEVER: u32 = u32::MAX;

/// A way to turn a board over, which changes nothing about its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Rows become columns.
    Transposed,
    /// Left becomes right.
    Mirrored,
    /// Top becomes bottom.
    UpsideDown,
}

impl Turn {
    pub(crate) const ALL: [Self; 3] = [Self::Transposed, Self::Mirrored, Self::UpsideDown];
}

/// Cells are known by their index in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Cell>,
    pub speed: u32,
}

impl Grid {
    pub fn filled(rows: usize, cols: usize, cell: Cell) -> Self {
        Self { rows, cols, cells: vec![cell; rows * cols], speed: 1 }
    }

    pub fn from_fn(rows: usize, cols: usize, mut cell_at: impl FnMut(usize, usize) -> Cell) -> Self {
        let cells = (0..rows * cols).map(|at| cell_at(at / cols, at % cols)).collect();
        Self { rows, cols, cells, speed: 1 }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let terrain = |row, col| if board.is_wall(Pos::new(row, col)) { Cell::Wall } else { Cell::Floor };
        let mut grid = Self::from_fn(board.rows(), board.cols(), terrain).with_speed(puzzle.speed());
        for piece in [Cell::Goal, Cell::Hazard, Cell::Hero] {
            board.find(piece).for_each(|pos| grid[board.index(pos)] = piece);
        }
        grid
    }

    /// A [`Board::sketch`], with a border if the problem has one. It need not suit the problem.
    pub fn sketch(problem: &Problem, sketch: &str) -> Self {
        let board = Board::sketch(sketch, problem.bounds().bordered);
        Self::from_fn(board.rows(), board.cols(), |row, col| board.get(Pos::new(row, col)))
    }

    pub fn with_speed(self, speed: u32) -> Self {
        Self { speed, ..self }
    }

    /// The puzzle, if a program may be given it.
    pub fn puzzle(&self, problem: &Problem) -> Option<Puzzle> {
        let board = Board::from_fn(self.rows, self.cols, |pos| self[self.at(pos.row, pos.col)]);
        let puzzle = problem.puzzle(board).ok()?.with_speed(self.speed);
        problem.suits_tests(&puzzle).then_some(puzzle)
    }

    /// A solver that gives up on this board if its marbles have too many positions for a test.
    pub fn solver(&self) -> Solver {
        let marbles = self.find(Cell::Hero).count() + self.find(Cell::Hazard).count();
        if marbles > 2 { Solver::new().max_states(MOST_STATES) } else { Solver::new() }
    }

    /// The input of this one board, if a program may be given it.
    pub fn case(&self, problem: &'static Problem) -> Option<Case> {
        Case::solved_by(&mut self.solver(), problem, vec![self.puzzle(problem)?]).ok()
    }

    pub fn at(&self, row: usize, col: usize) -> usize {
        row * self.cols + col
    }

    pub fn pos(&self, at: usize) -> Pos {
        Pos::new(at / self.cols, at % self.cols)
    }

    pub fn find(&self, cell: Cell) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(move |&at| self[at] == cell)
    }

    /// The sources, marbles and goals.
    pub fn pieces(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&at| !matches!(self[at], Cell::Floor | Cell::Wall))
    }

    #[inline]
    pub fn step(&self, at: usize, dir: Dir) -> Option<usize> {
        match dir {
            Dir::Up => at.checked_sub(self.cols),
            Dir::Down => Some(at + self.cols).filter(|&next| next < self.cells.len()),
            Dir::Left => (!at.is_multiple_of(self.cols)).then(|| at - 1),
            Dir::Right => Some(at + 1).filter(|next| !next.is_multiple_of(self.cols)),
        }
    }

    pub fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
        Dir::ALL.into_iter().filter_map(move |dir| self.step(at, dir))
    }

    pub fn is_edge(&self, at: usize) -> bool {
        self.neighbours(at).count() < 4
    }

    /// The steps from `from` to each cell, around walls.
    pub fn distances(&self, from: usize) -> Vec<u32> {
        let mut distances = vec![NEVER; self.cells.len()];
        distances[from] = 0;
        let mut queue = VecDeque::from([from]);
        while let Some(at) = queue.pop_front() {
            for next in self.neighbours(at) {
                if self[next] != Cell::Wall && distances[next] == NEVER {
                    distances[next] = distances[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let Self { rows, cols, speed, .. } = *self;
        match turn {
            Turn::Transposed => Self::from_fn(cols, rows, |row, col| self[self.at(col, row)]),
            Turn::Mirrored => Self::from_fn(rows, cols, |row, col| self[self.at(row, cols - 1 - col)]),
            Turn::UpsideDown => Self::from_fn(rows, cols, |row, col| self[self.at(rows - 1 - row, col)]),
        }
        .with_speed(speed)
    }

    /// The eight ways to lay the board down, itself first. Some may be alike.
    pub fn orientations(&self) -> Vec<Self> {
        let mut all = vec![self.clone()];
        for turn in Turn::ALL {
            all.extend(all.clone().iter().map(|grid| grid.turned(turn)));
        }
        all
    }

    /// This board laid over `ground` with its top left corner in `row` and `col`.
    pub fn laid_on(&self, mut ground: Self, row: usize, col: usize) -> Self {
        for (down, line) in self.cells.chunks(self.cols).enumerate() {
            let start = ground.at(row + down, col);
            ground.cells[start..start + self.cols].copy_from_slice(line);
        }
        ground.with_speed(self.speed)
    }

    /// With a border of walls around it.
    pub fn framed(&self) -> Self {
        self.laid_on(Self::filled(self.rows + 2, self.cols + 2, Cell::Wall), 1, 1)
    }
}

impl Index<usize> for Grid {
    type Output = Cell;

    #[inline]
    fn index(&self, at: usize) -> &Cell {
        &self.cells[at]
    }
}

impl IndexMut<usize> for Grid {
    fn index_mut(&mut self, at: usize) -> &mut Cell {
        &mut self.cells[at]
    }
}
