//! Which numbers of a queued state are which coordinates.
//!
//! The start of every search is known, so the first state tells. If on board after board the third and
//! fourth numbers of the first state are the blue marble's row and column, then that is what they mean
//! in every later state too. Later states must not have a say: a line that queues them in another order
//! would then look right. Where the start is always the top left, its row and column look alike, so there
//! the first step from it tells.

use std::collections::{BTreeMap, BTreeSet};

use talchul_core::Board;

use crate::check::locate::survey::{Observation, Push, Survey};
use crate::check::location::Spot;
use crate::source::pushes::Form;
use crate::source::{Code, outline};

/// A reading must fit this share of the boards, among which the piece starts on at least so many cells.
const LEAST_SHARE: f64 = 0.9;
const LEAST_STARTS: usize = 4;
/// From a corner, the first step is to the right or down.
const STEPS_FROM_CORNER: usize = 2;

/// Where a push comes from: its site and, where that is the entry to a function, the statement that called it.
pub type Pusher = (usize, Option<usize>);

/// How a row and a column are read from the numbers of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub row: Digit,
    pub col: Digit,
    /// 1 where the program counts from 1, or has a border around the board.
    offset: i64,
}

/// One of the numbers, or one digit of it: `r * 100 + c` has two digits of base 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Digit {
    pub field: usize,
    /// The base, which is `None` for the board's width, and how many digits are to the right of this one.
    packed: Option<(Option<i64>, u32)>,
}

impl Reading {
    pub fn read(self, numbers: &[i64], board: &Board) -> Option<Spot> {
        let digit = |Digit { field, packed }: Digit| {
            let number = *numbers.get(field)?;
            let Some((base, place)) = packed else { return Some(number) };
            let base = base.unwrap_or(board.cols() as i64);
            let above = number / base.checked_pow(place)?;
            // Two cells in one number need a fixed base, so with the width the upper digit is all the rest.
            Some(if place == 1 && packed.is_some_and(|(own, _)| own.is_none()) {
                above
            } else {
                above % base
            })
        };
        Some((digit(self.row)?.checked_sub(self.offset)?, digit(self.col)?.checked_sub(self.offset)?))
    }

    pub fn is_row_first(self) -> bool {
        if self.row.field == self.col.field { self.row > self.col } else { self.row < self.col }
    }

    pub fn transposed(self) -> Self {
        Self { row: self.col, col: self.row, ..self }
    }
}

/// The pushes on one board.
pub struct Log<'a> {
    pub seen: &'a Observation,
    pub board: &'a Board,
    pub entries: Vec<(Pusher, Vec<i64>)>,
}

pub struct Logs<'a> {
    pub all: Vec<Log<'a>>,
    /// Whether any state is spread over several queues that are filled together.
    pub has_parallel_queues: bool,
    survey: &'a Survey<'a>,
    bases: BTreeSet<Option<i64>>,
}

impl<'a> Logs<'a> {
    pub fn new(code: &Code, survey: &'a Survey<'a>) -> Self {
        let numbers = code
            .nodes()
            .filter(|&node| outline::is_number(node))
            .filter_map(|node| code.text_of(node).parse().ok());
        let bases = numbers.filter(|base| (8..=100_000).contains(base)).map(Some).chain([None]).collect();
        let mut logs = Self { all: Vec::new(), has_parallel_queues: false, survey, bases };
        for seen in survey.observations.iter().filter(|seen| seen.case.puzzles().len() == 1) {
            let entries = logs.joined(seen);
            logs.all.push(Log { seen, board: seen.case.puzzles()[0].board(), entries });
        }
        logs
    }

    /// `rows[tail] = r; cols[tail++] = c;` queues one state, so the parts of neighbouring statements are joined.
    fn joined(&mut self, seen: &Observation) -> Vec<(Pusher, Vec<i64>)> {
        let probes = &self.survey.probes;
        let largest_part = if seen.case.problem().rules().is_flood() { 1 } else { 3 };
        let mut entries: Vec<(Pusher, Vec<i64>)> = Vec::new();
        let mut previous = None;
        for Push { site, statement, numbers } in &seen.pushes {
            let Some(own) = probes.sites.get(*site) else { continue };
            let follows =
                previous.is_some() && own.statement.and_then(|own| own.prev_named_sibling()) == previous;
            match entries.last_mut().filter(|_| follows && numbers.len() <= largest_part) {
                Some((_, earlier)) => {
                    earlier.extend(numbers);
                    self.has_parallel_queues = true;
                }
                None => entries.push((
                    (*site, matches!(own.form, Form::Entry(_)).then_some(*statement)),
                    numbers.clone(),
                )),
            }
            previous = own.statement.filter(|_| numbers.len() <= largest_part);
        }
        entries
    }

    /// For each pusher, its first state on each board.
    pub fn firsts(&self) -> BTreeMap<Pusher, Vec<(&Board, &[i64])>> {
        let mut firsts: BTreeMap<Pusher, Vec<_>> = BTreeMap::new();
        for log in &self.all {
            let mut seen = BTreeSet::new();
            for (pusher, numbers) in log.entries.iter().filter(|(pusher, _)| seen.insert(*pusher)) {
                firsts.entry(*pusher).or_default().push((log.board, numbers.as_slice()));
            }
        }
        firsts
    }

    /// The reading by which nearly all of `states` are on a cell that `is_start`.
    pub fn reading(
        &self,
        states: &[(&Board, &[i64])],
        is_start: impl Fn(&Board, Spot) -> bool,
    ) -> Option<Reading> {
        let fields = states.first()?.1.len();
        let whole = |field| Digit { field, packed: None };
        let mut digits: Vec<(Digit, Digit)> = (0..fields)
            .flat_map(|row| {
                (0..fields).filter(move |&col| col != row).map(move |col| (whole(row), whole(col)))
            })
            .collect();
        for (field, &base) in (0..fields).flat_map(|field| self.bases.iter().map(move |base| (field, base))) {
            let digit = |place| Digit { field, packed: Some((base, place)) };
            digits.extend([(1, 0), (0, 1), (3, 2), (2, 3)].map(|(row, col)| (digit(row), digit(col))));
        }
        let readings =
            digits.into_iter().flat_map(|(row, col)| [0, 1].map(|offset| Reading { row, col, offset }));
        let hits = |reading: Reading| -> Vec<Spot> {
            states
                .iter()
                .filter_map(|&(board, numbers)| {
                    reading.read(numbers, board).filter(|&at| is_start(board, at))
                })
                .collect()
        };
        let (hits, best) = readings
            .map(|reading| (hits(reading), reading))
            .min_by_key(|(hits, _)| std::cmp::Reverse(hits.len()))?;
        let least = if self.is_cornered() { STEPS_FROM_CORNER } else { LEAST_STARTS };
        let is_sure = hits.len() as f64 >= LEAST_SHARE * states.len() as f64
            && BTreeSet::from_iter(hits).len() >= least;
        is_sure.then_some(best)
    }

    pub fn is_cornered(&self) -> bool {
        self.all.first().is_some_and(|log| log.seen.case.problem().is_cornered())
    }

    pub fn queue(&self, (site, _): Pusher) -> &str {
        self.survey.probes.sites[site].queue
    }

    /// Whether the queue of `seed` is also filled elsewhere. If not, its states go on in another.
    pub fn is_searched_by_itself(&self, seed: Pusher) -> bool {
        let mut sites = self.survey.probes.sites.iter().enumerate();
        seed.1.is_some() || sites.any(|(site, own)| site != seed.0 && own.queue == self.queue(seed))
    }

    pub fn line(&self, (site, caller): Pusher) -> Option<usize> {
        let probes = &self.survey.probes;
        probes.sites[site].statement.or_else(|| probes.statements.get(caller?).copied()).map(outline::line)
    }
}
