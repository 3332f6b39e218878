//! From one state of the crowd search to the next.
//!
//! A tilt left or right depends only on which marbles share each row's lanes, and in what order, not
//! on where in its lane each one stands. So a state is an axis with the contents of its lanes, written
//! down as if packed toward the low end. All positions with those contents are one state, and it has
//! two successors: tilt toward either end, then look at the result along the other axis.
//!
//! Tilting on along the same axis reaches nothing new, unless the tilt dropped a marble.

use super::Target;
use super::lanes::{Dropped, Lanes, Marble};
use super::packing::{Packing, axis_of};
use super::store::{Origin, hash};
use crate::board::{Board, Cell, ones};
use crate::limits::Budget;
use crate::outcome::Unanswered;

/// What is fixed during a search.
pub(super) struct Terrain {
    lanes: [Lanes; 2],
    pub packing: Packing,
    pub marbles: usize,
    /// For each axis, the place to rest on, between the stops of its lane.
    rest: Option<[[u64; 3]; 2]>,
    /// Whether to sort marbles by setting bits, which beats comparing them unless they are few.
    pub is_crowded: bool,
}

/// A state that may be new.
pub(super) struct Successor {
    pub hash: u32,
    pub origin: Origin,
    /// The end toward which one more tilt wins.
    pub wins_high: Option<bool>,
}

/// The successors of some states, and the buffers for finding them.
#[derive(Default)]
pub(super) struct Brood {
    pub successors: Vec<Successor>,
    pub keys: Vec<u64>,
    parent: Vec<Marble>,
    tilted: Vec<Marble>,
    turned: Vec<Marble>,
    /// A bit for each value of a marble, all 0 between uses.
    pigeonholes: Vec<u64>,
}

impl Terrain {
    pub fn new(board: &Board, target: Target, budget: &mut Budget) -> Result<Self, Unanswered> {
        let lanes = Lanes::both(board, target, budget)?;
        let (marbles, size) = (board.heroes.len() + board.hazards.len(), lanes[0].size.max(lanes[1].size));
        let rest = board.find(Cell::Goal).next().filter(|_| target == Target::Rest).map(|goal| {
            [0, 1].map(|axis| {
                let place = lanes[axis].place(axis, goal);
                [lanes[axis].stop_below(place, 0), place, lanes[axis].stop_above(place, u64::MAX)]
            })
        });
        let packing = Packing::new(marbles, size, board.hazards.len() > 0);
        Ok(Self { lanes, packing, marbles, rest, is_crowded: marbles > 8 && size / 64 < 2 * marbles as u64 })
    }

    /// The bytes of a brood's buffers, less its keys.
    pub fn scratch_bytes(&self) -> usize {
        (3 * self.marbles + if self.is_crowded { 4 * self.marbles } else { 0 }) * size_of::<Marble>()
    }

    /// Adds the start, seen along `axis`.
    pub fn start(&self, board: &Board, axis: usize, brood: &mut Brood) {
        let of = |cell: Cell, colour: u64| {
            board.find(cell).map(move |pos| self.lanes[axis].place(axis, pos) * 2 + colour)
        };
        let mut marbles: Vec<Marble> = of(Cell::Hero, 0).chain(of(Cell::Hazard, 1)).collect();
        marbles.sort_unstable();
        self.add(axis, &mut marbles, Origin::new(0, false), &mut brood.successors, &mut brood.keys);
    }

    /// Adds the successors of the state with this number and key.
    #[inline(always)]
    pub fn expand(&self, state: usize, key: &[u64], brood: &mut Brood) {
        let Brood { successors, keys, parent, tilted, turned, pigeonholes } = brood;
        let axis = axis_of(key);
        let (lanes, across) = (&self.lanes[axis], &self.lanes[1 - axis]);
        self.packing.unpack(key, parent);
        for is_high in [false, true] {
            tilted.clone_from(parent);
            let dropped = lanes.drain(tilted, is_high);
            if dropped == Dropped::Blue {
                continue;
            }
            if is_high {
                lanes.pack_high(tilted);
            }
            turned.clear();
            let seen_across = tilted.iter().map(|&marble| lanes.turn(marble, across));
            if self.is_crowded {
                pigeonholes.resize(pigeonholes.len().max((across.size / 32 + 1) as usize), 0);
                seen_across.for_each(|marble| pigeonholes[(marble / 64) as usize] |= 1 << (marble % 64));
                for (index, word) in pigeonholes.iter_mut().enumerate() {
                    turned.extend(ones(std::mem::take(word)).map(|bit| (index * 64 + bit) as Marble));
                }
            } else {
                turned.extend(seen_across);
                turned.sort_unstable();
            }
            self.add(1 - axis, turned, Origin::new(state, is_high), successors, keys);
            if dropped == Dropped::Red {
                self.add(axis, tilted, Origin::new(state, is_high), successors, keys);
            }
        }
    }

    #[inline(always)]
    fn add(
        &self,
        axis: usize,
        marbles: &mut [Marble],
        origin: Origin,
        successors: &mut Vec<Successor>,
        keys: &mut Vec<u64>,
    ) {
        self.lanes[axis].pack_low(marbles);
        let start = keys.len();
        keys.resize(start + self.packing.words, 0);
        self.packing.pack(axis, marbles, &mut keys[start..]);
        successors.push(Successor {
            hash: hash(&keys[start..]),
            origin,
            wins_high: self.winning_end(axis, marbles),
        });
    }

    /// Seeing a win one tilt ahead spares the search its last and largest level.
    #[inline(always)]
    fn winning_end(&self, axis: usize, marbles: &[Marble]) -> Option<bool> {
        let lanes = &self.lanes[axis];
        let Some(rest) = &self.rest else {
            let only_reds_drop = |is_high: bool| {
                marbles.iter().all(|&marble| lanes.drops(marble, is_high) == (marble % 2 == 0))
            };
            return [false, true].into_iter().find(|&is_high| only_reds_drop(is_high));
        };
        let [below, goal, above] = rest[axis];
        let before = |place: u64| marbles.partition_point(|marble| marble / 2 < place) as u64;
        let in_lane = before(above) - before(below);
        if in_lane >= goal - below { Some(false) } else { (in_lane >= above - goal).then_some(true) }
    }
}
