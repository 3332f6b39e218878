//! Places on a board and the four ways to leave them.

use std::fmt;

/// A cell's place, counted from 0 at the top left. Places sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Pos {
    /// The place in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of steps to `other` if nothing stands in the way.
    pub(crate) const fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// The direction of one step or one tilt. It displays as `U`, `D`, `L` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dir {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

impl Dir {
    /// Every direction.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction's capital letter.
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The direction with this capital letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.letter() == letter)
    }

    /// The way back.
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Whether this is [`Dir::Left`] or [`Dir::Right`].
    pub(crate) const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// A route as its letters, such as `LDR`.
    pub fn spell(route: &[Self]) -> String {
        route.iter().map(|dir| dir.letter()).collect()
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(out)
    }
}
