//! Seeded inputs. Each is written once, and kept with the build's other temporary files.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::measure::scratch;

/// A place as percentages of the height and of the width.
pub type Spot = (usize, usize);

#[derive(Clone, Copy)]
pub enum Terrain {
    /// So many cells in a hundred are rock.
    Rocks(u32),
    /// Blocks of houses, and streets between them.
    Town,
    /// Corridors one cell wide, with one way between any two cells.
    Maze,
    /// One winding corridor of this width.
    Serpentine(usize),
}

/// A board in the symbols of boj-3055.
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    cells: Vec<u8>,
}

impl Grid {
    pub fn new(terrain: Terrain, rows: usize, cols: usize, rng: &mut Pcg64) -> Self {
        let mut grid = Self { rows, cols, cells: vec![b'.'; rows * cols] };
        match terrain {
            Terrain::Rocks(percent) => {
                grid.cells.fill_with(|| if rng.random_ratio(percent, 100) { b'X' } else { b'.' })
            }
            Terrain::Town => {
                for _ in 0..rows * cols / 25_000 {
                    let corner = (rng.random_range(0..rows), rng.random_range(0..cols));
                    grid.paint(corner, (rng.random_range(20..160), rng.random_range(20..160)), b'X');
                }
            }
            Terrain::Maze => grid.dig_maze(rng),
            Terrain::Serpentine(width) => {
                for (turn, row) in (width..rows).step_by(width + 1).enumerate() {
                    grid.paint((row, turn % 2 * width), (1, cols - width), b'X');
                }
            }
        }
        grid
    }

    pub fn paint(&mut self, (top, left): (usize, usize), (height, width): (usize, usize), symbol: u8) {
        for row in self.cells.chunks_mut(self.cols).skip(top).take(height) {
            row[left..(left + width).min(self.cols)].fill(symbol);
        }
    }

    fn dig_maze(&mut self, rng: &mut Pcg64) {
        self.cells.fill(b'X');
        self.cells[0] = b'.';
        let mut trail = vec![(0usize, 0usize)];
        while let Some(&(row, col)) = trail.last() {
            let ways =
                [(row + 2, col), (row.wrapping_sub(2), col), (row, col + 2), (row, col.wrapping_sub(2))];
            let is_rock = |&(row, col): &(usize, usize)| {
                row < self.rows && col < self.cols && self.cells[row * self.cols + col] == b'X'
            };
            let ways: Vec<_> = ways.into_iter().filter(is_rock).collect();
            if ways.is_empty() {
                trail.pop();
                continue;
            }
            let next = ways[rng.random_range(0..ways.len())];
            self.paint(
                (row.min(next.0), col.min(next.1)),
                (row.abs_diff(next.0) + 1, col.abs_diff(next.1) + 1),
                b'.',
            );
            trail.push(next);
        }
    }

    /// Puts `piece` in a square of `symbol` that reaches `radius` cells from it.
    pub fn place(&mut self, piece: u8, (down, across): Spot, radius: usize, symbol: u8) {
        let (row, col) = (down * (self.rows - 1) / 100, across * (self.cols - 1) / 100);
        let corner = (row.saturating_sub(radius), col.saturating_sub(radius));
        self.paint(corner, (row + radius + 1 - corner.0, col + radius + 1 - corner.1), symbol);
        self.cells[row * self.cols + col] = piece;
    }

    /// Puts each of `pieces` on a cell of its own, at least `margin` from the edge.
    pub fn scatter(&mut self, pieces: &[u8], margin: usize, rng: &mut Pcg64) {
        for &piece in pieces {
            let mut cell = || {
                rng.random_range(margin..self.rows - margin) * self.cols
                    + rng.random_range(margin..self.cols - margin)
            };
            let free = std::iter::repeat_with(&mut cell).find(|&at| b".X".contains(&self.cells[at]));
            self.cells[free.expect("the search has no end")] = piece;
        }
    }

    pub fn wall_in(&mut self) {
        for (corner, size) in [
            ((0, 0), (1, self.cols)),
            ((self.rows - 1, 0), (1, self.cols)),
            ((0, 0), (self.rows, 1)),
            ((0, self.cols - 1), (self.rows, 1)),
        ] {
            self.paint(corner, size, b'X');
        }
    }

    /// Writes `header` and the rows, with `symbols` in place of `.X*DS`.
    pub fn write(&self, out: &mut dyn Write, header: (usize, usize), symbols: &[u8; 5]) {
        let mut table: [u8; 256] = std::array::from_fn(|byte| byte as u8);
        b".X*DS".iter().zip(symbols).for_each(|(&ours, &theirs)| table[usize::from(ours)] = theirs);
        writeln!(out, "{} {}", header.0, header.1).expect("the disk has room");
        for row in self.cells.chunks(self.cols) {
            let line: Vec<u8> = row.iter().map(|&cell| table[usize::from(cell)]).chain([b'\n']).collect();
            out.write_all(&line).expect("the disk has room");
        }
    }
}

/// The file called `name`, which `write` makes if it is not there yet.
pub fn input(name: &str, write: impl FnOnce(&mut dyn Write, &mut Pcg64)) -> PathBuf {
    let path = scratch(&(name.replace(|letter: char| !letter.is_alphanumeric(), "-") + ".txt"));
    if !path.exists() {
        let mut out = BufWriter::new(File::create(scratch("partial")).expect("the input can be written"));
        write(&mut out, &mut Pcg64::seed_from_u64(1));
        out.into_inner().expect("the disk has room");
        fs::rename(scratch("partial"), &path).expect("the input can be renamed");
    }
    path
}
