//! A board under construction: a byte a cell, inside a ring of walls, so that no step needs a bounds check.

use std::ops::{Index, IndexMut};

use crate::board::{Board, Cell};

/// Rows and columns.
pub(super) type Size = (usize, usize);

/// A place is an index into the cells, ring included. Places sort in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Canvas {
    pub rows: usize,
    pub cols: usize,
    cells: Vec<Cell>,
}

impl Canvas {
    pub fn solid((rows, cols): Size) -> Self {
        Self { rows, cols, cells: vec![Cell::Wall; (rows + 2) * (cols + 2)] }
    }

    pub fn from_fn(size: Size, mut cell_at: impl FnMut(usize, usize) -> Cell) -> Self {
        let mut canvas = Self::solid(size);
        for row in 0..canvas.rows {
            for col in 0..canvas.cols {
                let place = canvas.at(row, col);
                canvas[place] = cell_at(row, col);
            }
        }
        canvas
    }

    pub fn size(&self) -> Size {
        (self.rows, self.cols)
    }

    pub fn area(&self) -> usize {
        self.rows * self.cols
    }

    /// The length of a table with an entry for each place.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn stride(&self) -> usize {
        self.cols + 2
    }

    pub fn at(&self, row: usize, col: usize) -> usize {
        (row + 1) * self.stride() + col + 1
    }

    /// The row and column of a place. Those of the ring are out of range.
    pub fn row_and_col(&self, place: usize) -> (usize, usize) {
        ((place / self.stride()).wrapping_sub(1), (place % self.stride()).wrapping_sub(1))
    }

    pub fn is_inside(&self, place: usize) -> bool {
        let (row, col) = self.row_and_col(place);
        row < self.rows && col < self.cols
    }

    /// The places above, below, left and right of one that is inside.
    pub fn around(&self, place: usize) -> [usize; 4] {
        [place - self.stride(), place + self.stride(), place - 1, place + 1]
    }

    pub fn places(&self) -> impl Iterator<Item = usize> + use<> {
        let (cols, stride) = (self.cols, self.stride());
        (1..=self.rows).flat_map(move |row| row * stride + 1..row * stride + 1 + cols)
    }

    /// The places of the outermost rows and columns.
    pub fn edge(&self) -> impl Iterator<Item = usize> {
        (0..self.rows).flat_map(move |row| {
            let step = if row == 0 || row + 1 == self.rows { 1 } else { (self.cols - 1).max(1) };
            (0..self.cols).step_by(step).map(move |col| self.at(row, col))
        })
    }

    pub fn find(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.places().filter(move |&place| self[place] == cell)
    }

    /// A canvas of walls of this `size`, with this one set into it from `row` and `col` on.
    pub fn inset(&self, size: Size, row: usize, col: usize) -> Self {
        Self::from_fn(size, |r, c| match (r.wrapping_sub(row), c.wrapping_sub(col)) {
            (r, c) if r < self.rows && c < self.cols => self[self.at(r, c)],
            _ => Cell::Wall,
        })
    }

    pub fn turned(&self, turn: Turn) -> Self {
        Self::from_fn(turn.size(self.size()), |row, col| {
            let (row, col) = turn.source(self.size(), row, col);
            self[self.at(row, col)]
        })
    }

    /// The board, with the ring as its border if `margin` is 1.
    pub fn board(&self, margin: usize) -> Board {
        Board::from_fn(self.rows + 2 * margin, self.cols + 2 * margin, |pos| {
            self[(pos.row + 1 - margin) * self.stride() + pos.col + 1 - margin]
        })
    }

    /// FNV-1a of the cells: unlike the standard hashers, it is the same everywhere.
    pub fn fingerprint(&self) -> u64 {
        let words = self.cells.iter().map(|&cell| cell as u64).chain([self.cols as u64]);
        words.fold(0xCBF2_9CE4_8422_2325, |hash, word| (hash ^ word).wrapping_mul(0x100_0000_01B3))
    }
}

impl Index<usize> for Canvas {
    type Output = Cell;

    fn index(&self, place: usize) -> &Cell {
        &self.cells[place]
    }
}

impl IndexMut<usize> for Canvas {
    fn index_mut(&mut self, place: usize) -> &mut Cell {
        &mut self.cells[place]
    }
}

/// One of the eight ways to lay a board down, numbered from 0. The first four keep its size.
#[derive(Clone, Copy)]
pub(super) struct Turn(pub usize);

impl Turn {
    pub const TRANSPOSE: Self = Self(4);

    pub fn size(self, (rows, cols): Size) -> Size {
        if self.0 & 4 == 0 { (rows, cols) } else { (cols, rows) }
    }

    /// Where a cell of the turned board lay on the board of this `size`.
    pub fn source(self, (rows, cols): Size, row: usize, col: usize) -> (usize, usize) {
        let (row, col) = self.size((row, col));
        (
            if self.0 & 1 == 0 { row } else { rows - 1 - row },
            if self.0 & 2 == 0 { col } else { cols - 1 - col },
        )
    }
}
