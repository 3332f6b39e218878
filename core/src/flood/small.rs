//! The two waves on a board of at most 64 x 64, which is every board of boj-3055.
//!
//! The whole board is eight SIMD vectors of eight rows, so a wave moves in a few dozen instructions, with no
//! queue. Row `r` is lane `r / 8` of vector `r % 8`:
//!
//! ```text
//! vector 0    rows 0  8 16 .. 56
//! vector 1    rows 1  9 17 .. 57
//!    :
//! vector 7    rows 7 15 23 .. 63
//! ```
//!
//! Rows 8 and 10, which touch row 9, are in its lane of vectors 0 and 2. So a step up or down is an OR of
//! neighbouring vectors, and only the first and the last need their lanes moved along.

use fearless_simd::{prelude::*, u64x8};

use super::Exit;
use crate::board::{Board, Sparse};
use crate::outcome::Answer;

/// Each step costs the whole board, so a search that is longer than this is left to the tiles.
const LONGEST: u32 = 256;

/// Aligned so that the whole stack frame is. With AVX2 most vectors are spilled there, and one that
/// straddled two pages would make the search half as fast.
#[derive(Default)]
#[repr(align(64))]
struct Words([[u64; 8]; 8]);

type Vectors<S> = [u64x8<S>; 8];

/// The fewest steps, unless the board is too large or the search too long.
#[inline(always)]
pub(super) fn fewest_steps<S: Simd>(simd: S, board: &Board, exit: Exit) -> Option<Answer> {
    if board.rows > 64 || board.cols > 64 {
        return None;
    }
    let whole_row = u64::MAX >> (64 - board.cols);
    let (mut open, mut edge) = (Words::default(), Words::default());
    for row in 0..board.rows {
        open.0[row % 8][row / 8] = board.open.window(row * board.stride()) & whole_row;
    }
    for row in (0..board.rows).filter(|_| exit != Exit::Goal) {
        edge.0[row % 8][row / 8] =
            if row == 0 || row + 1 == board.rows { whole_row } else { 1 | 1 << (board.cols - 1) };
    }
    let (mut open, mut doors) = (load(simd, &open), load(simd, &edge));
    let (mut hazard, mut hero) = (pieces(simd, board, &board.hazards), pieces(simd, board, &board.heroes));
    let goal = pieces(simd, board, &board.goals);
    for index in 0..8 {
        open[index] &= !(hazard[index] | hero[index] | goal[index]);
        doors[index] |= around(simd, &goal, index);
    }

    for minute in 0..LONGEST {
        if meet(simd, &hero, &doors) {
            return Some(Answer::Steps(minute + u32::from(exit != Exit::Edge)));
        }
        if !meet(simd, &hero, &hero) || !meet(simd, &open, &doors) {
            return Some(Answer::NoEscape);
        }
        spread(simd, &mut hazard, &mut open);
        spread(simd, &mut hero, &mut open);
    }
    None
}

#[inline(always)]
fn load<S: Simd>(simd: S, rows: &Words) -> Vectors<S> {
    let mut plane = [u64x8::splat(simd, 0); 8];
    for (vector, rows) in plane.iter_mut().zip(&rows.0) {
        *vector = u64x8::load_array_ref(simd, rows);
    }
    plane
}

#[inline(always)]
fn pieces<S: Simd>(simd: S, board: &Board, set: &Sparse) -> Vectors<S> {
    let mut rows = Words::default();
    for pos in set.iter().map(|bit| board.pos(bit)) {
        rows.0[pos.row % 8][pos.row / 8] |= 1 << pos.col;
    }
    load(simd, &rows)
}

/// One vector of the cells next to `plane`.
#[inline(always)]
fn around<S: Simd>(simd: S, plane: &Vectors<S>, index: usize) -> u64x8<S> {
    let none = u64x8::splat(simd, 0);
    let above = if index == 0 { none.slide::<7>(plane[7]) } else { plane[index - 1] };
    let below = if index == 7 { plane[0].slide::<1>(none) } else { plane[index + 1] };
    above | below | plane[index] << 1 | plane[index] >> 1
}

#[inline(always)]
fn spread<S: Simd>(simd: S, front: &mut Vectors<S>, open: &mut Vectors<S>) {
    let before = *front;
    for index in 0..8 {
        front[index] = around(simd, &before, index) & open[index];
        open[index] ^= front[index];
    }
}

#[inline(always)]
fn meet<S: Simd>(simd: S, one: &Vectors<S>, other: &Vectors<S>) -> bool {
    let none = u64x8::splat(simd, 0);
    let mut shared = none;
    for index in 0..8 {
        shared |= one[index] & other[index];
    }
    !shared.simd_eq(none).all_true()
}
