//! A sorted list of marbles in a fixed number of words, close to the fewest possible.
//!
//! A bit a cell wastes space on three marbles in a million cells, and a number a marble wastes it on
//! a crowded board. The Elias-Fano code suits both. Each place is split in two: the low bits are
//! stored as they are, with the colour, and the high bits of the i-th marble set bit `high + i`:
//!
//! ```text
//! places    2, 3, 9     low (2 bits)   2, 3, 1     high   0, 0, 2  ->  1 1 0 0 1
//! ```
//!
//! That is about `2 + log2(cells / marbles)` bits a marble. A marble has no name but its place, so
//! those of one colour are interchangeable.

use super::lanes::Marble;
use super::states::{read_field, write_fields};
use crate::board::ones;

#[derive(Clone, Copy)]
pub(super) struct Packing {
    /// The bits of a [`Marble`] that are not stored: the colour, where all are red.
    unused: u32,
    /// The bits of a field, which come first. The key's first bit is the axis.
    low: u32,
    /// Where the high parts start.
    high: usize,
    pub words: usize,
}

impl Packing {
    /// For up to `marbles` in places below `size`.
    pub fn new(marbles: usize, size: u64, has_blue: bool) -> Self {
        let place_bits = (size / marbles as u64).max(1).ilog2();
        let low = place_bits + u32::from(has_blue);
        let high = 1 + marbles * low as usize;
        let words = (high + marbles + (size >> place_bits) as usize + 1).div_ceil(64);
        Self { unused: u32::from(!has_blue), low, high, words }
    }

    /// Writes the key into words that are 0.
    #[inline(always)]
    pub fn pack(self, axis: usize, marbles: &[Marble], key: &mut [u64]) {
        let field = |marble: &Marble| (marble >> self.unused & ((1 << self.low) - 1), self.low);
        write_fields(key, axis, marbles.iter().map(field));
        for (rank, marble) in marbles.iter().enumerate() {
            let bit = self.high + rank + (marble >> (self.unused + self.low)) as usize;
            key[bit / 64] |= 1 << (bit % 64);
        }
    }

    /// Replaces `marbles` with those of `key`.
    #[inline(always)]
    pub fn unpack(self, key: &[u64], marbles: &mut Vec<Marble>) {
        marbles.clear();
        let mut mask = u64::MAX << (self.high % 64);
        for (index, &word) in key.iter().enumerate().skip(self.high / 64) {
            for bit in ones(word & std::mem::replace(&mut mask, u64::MAX)) {
                let rank = marbles.len();
                let field = read_field(key, rank * self.low as usize, self.low);
                marbles.push(
                    (((index * 64 + bit - self.high - rank) as u64) << self.low | field) << self.unused,
                );
            }
        }
    }
}
