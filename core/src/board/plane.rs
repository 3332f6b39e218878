//! Sets of cells, one bit a cell.
//!
//! Bits are numbered like the bytes of a board's text, line ends included, so reading a board is one
//! vector compare for 64 cells whatever its width:
//!
//! ```text
//! text    . . X \n X . . \n
//! open    1 1 0 0  0 1 1 0
//! ```
//!
//! Walls are everywhere, so they get a [`Plane`]. Pieces are usually few, so they get a [`Sparse`]
//! set, which keeps only the words that hold something.

/// A set of bits with a word for every 64 of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Plane {
    pub words: Vec<u64>,
}

impl Plane {
    pub fn empty(bits: usize) -> Self {
        Self { words: vec![0; bits.div_ceil(64)] }
    }

    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        self.words[bit / 64] >> (bit % 64) & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, bit: usize, on: bool) {
        let word = &mut self.words[bit / 64];
        *word = *word & !(1 << (bit % 64)) | u64::from(on) << (bit % 64);
    }

    /// The 64 bits from `first` on. Those past the end are 0.
    #[inline]
    pub fn window(&self, first: usize) -> u64 {
        let word = |index: usize| u128::from(self.words.get(index).copied().unwrap_or(0));
        ((word(first / 64) | word(first / 64 + 1) << 64) >> (first % 64)) as u64
    }
}

/// A set of bits as its words that are not 0, in order, each with its index.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Sparse {
    pub words: Vec<(usize, u64)>,
}

impl Sparse {
    fn find(&self, bit: usize) -> Result<usize, usize> {
        self.words.binary_search_by_key(&(bit / 64), |&(index, _)| index)
    }

    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        self.find(bit).is_ok_and(|at| self.words[at].1 >> (bit % 64) & 1 != 0)
    }

    pub fn set(&mut self, bit: usize, on: bool) {
        let mask = 1 << (bit % 64);
        match (self.find(bit), on) {
            (Ok(at), true) => self.words[at].1 |= mask,
            (Ok(at), false) if self.words[at].1 == mask => drop(self.words.remove(at)),
            (Ok(at), false) => self.words[at].1 &= !mask,
            (Err(at), true) => self.words.insert(at, (bit / 64, mask)),
            (Err(_), false) => {}
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.words.iter().map(|&(_, word)| word.count_ones() as usize).sum()
    }

    /// The one bit of a set that has exactly one.
    #[inline]
    pub fn only(&self) -> Option<usize> {
        match self.words[..] {
            [(index, word)] if word.is_power_of_two() => Some(index * 64 + word.trailing_zeros() as usize),
            _ => None,
        }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().flat_map(|&(index, word)| ones(word).map(move |bit| index * 64 + bit))
    }
}

/// The places of a word's set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
