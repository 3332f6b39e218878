//! Following the two searches of a flood: the hero's and the hazard's.
//!
//! A push does not say whose it is. But on a board without a source every push is the hero's, and near a
//! source that the hero is far from, every push is the hazard's. So each pusher is given to the side whose
//! cells it continues from. Where both share one line, a flag in the state tells them apart.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use talchul_core::explain::Replay;
use talchul_core::{Board, Cell, Dir, Exit, FloodRules};

use super::fields::{Log, Logs, Pusher, Reading};
use super::signs::{Followed, Sign, repeats};
use super::truth::{Claim, claim, first_missed};
use crate::check::location::{DepartureKind, Spot, pos, spot};

/// A number with no more values than this is a flag, and not a time or a coordinate.
const MOST_FLAG_VALUES: usize = 3;
/// A stream belongs to a side that has this many of its pushes, and nine in ten of those that tell.
const LEAST_VOTES: usize = 3;

/// The pushes of one pusher that have the same flags.
type Stream = (Pusher, Vec<i64>);

/// One push, and whose it is: [`Cell::Hero`], [`Cell::Hazard`], or unknown.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub pusher: Pusher,
    pub at: Spot,
    pub side: Option<Cell>,
}

pub fn holds(board: &Board, at: Spot, cell: Cell) -> bool {
    pos(board, at).is_some_and(|pos| board.get(pos) == cell)
}

fn neighbours((row, col): Spot) -> [(Dir, Spot); 4] {
    let [up, down, left, right] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
        .map(|(by_row, by_col)| (row.saturating_add(by_row), col.saturating_add(by_col)));
    [(Dir::Up, up), (Dir::Down, down), (Dir::Left, left), (Dir::Right, right)]
}

fn touches(cells: &HashSet<Spot>, at: Spot) -> bool {
    cells.contains(&at) || neighbours(at).iter().any(|(_, beside)| cells.contains(beside))
}

/// For each board, the pushes that are cells, with their sides. `None` if none is known to be the hero's.
pub fn arrivals(logs: &Logs) -> Option<Vec<Vec<Arrival>>> {
    let firsts = logs.firsts();
    let is_start = |board: &Board, at| match logs.is_cornered() {
        true => matches!(at, (0, 1) | (1, 0)) && holds(board, at, Cell::Floor),
        false => holds(board, at, Cell::Hero) || holds(board, at, Cell::Hazard),
    };
    let seeds: Vec<(Pusher, usize, Reading)> = firsts
        .iter()
        .filter_map(|(&seed, states)| Some((seed, states[0].1.len(), logs.reading(states, is_start)?)))
        .collect();
    let mut readings: BTreeMap<Pusher, (Reading, Vec<usize>)> = BTreeMap::new();
    for (&pusher, states) in &firsts {
        let alike = seeds.iter().filter(|(_, numbers, _)| *numbers == states[0].1.len());
        let Some(&(_, numbers, reading)) =
            alike.max_by_key(|(seed, ..)| (*seed == pusher, logs.queue(*seed) == logs.queue(pusher)))
        else {
            continue;
        };
        let all = || logs.all.iter().flat_map(|log| &log.entries).filter(|(own, _)| *own == pusher);
        let is_flag = |&field: &usize| {
            let values: BTreeSet<_> = all().map(|(_, numbers)| numbers.get(field)).collect();
            field != reading.row.field && field != reading.col.field && values.len() <= MOST_FLAG_VALUES
        };
        readings.insert(pusher, (reading, (0..numbers).filter(is_flag).collect()));
    }
    let cells = |log: &Log| -> Vec<(Stream, Spot)> {
        let read = |(pusher, numbers): &(Pusher, Vec<i64>)| {
            let (reading, flags) = readings.get(pusher)?;
            let flags = flags.iter().filter_map(|&field| numbers.get(field).copied()).collect();
            Some(((*pusher, flags), reading.read(numbers, log.board)?))
        };
        log.entries.iter().filter_map(read).collect()
    };
    let cells: Vec<Vec<(Stream, Spot)>> = logs.all.iter().map(cells).collect();
    let sides = sides(logs, &cells);
    let arrival = |(stream, at): &(Stream, Spot)| Arrival {
        pusher: stream.0,
        at: *at,
        side: sides.get(stream).copied(),
    };
    sides
        .values()
        .any(|&side| side == Cell::Hero)
        .then(|| cells.iter().map(|cells| cells.iter().map(arrival).collect()).collect())
}

fn sides(logs: &Logs, cells: &[Vec<(Stream, Spot)>]) -> HashMap<Stream, Cell> {
    // For each stream: the pushes that only the hero could have made, only the hazard, and neither.
    let mut votes: HashMap<&Stream, [usize; 3]> = HashMap::new();
    for (log, cells) in logs.all.iter().zip(cells) {
        let mut reached = [Cell::Hero, Cell::Hazard]
            .map(|piece| log.board.find(piece).map(spot).collect::<HashSet<Spot>>());
        for (stream, at) in cells {
            let could = [
                touches(&reached[0], *at) && !holds(log.board, *at, Cell::Hazard),
                touches(&reached[1], *at),
            ];
            (0..2).filter(|&side| could[side]).for_each(|side| _ = reached[side].insert(*at));
            if could != [true, true] {
                votes.entry(stream).or_default()[could.iter().position(|&could| could).unwrap_or(2)] += 1;
            }
        }
    }
    let side = |[hero, hazard, neither]: [usize; 3]| {
        let (side, own, other) =
            if hero > hazard { (Cell::Hero, hero, hazard) } else { (Cell::Hazard, hazard, hero) };
        (own >= LEAST_VOTES.max(9 * other).max(neither)).then_some(side)
    };
    votes.into_iter().filter_map(|(stream, votes)| Some((stream.clone(), side(votes)?))).collect()
}

pub fn follow<'a>(logs: &'a Logs, arrivals: &[Vec<Arrival>], rules: FloodRules) -> Vec<Followed<'a>> {
    let is_side = |arrival: &Arrival, side: Cell| arrival.side == Some(side);
    // Where the hazard's whole search comes first, the order of the pushes says nothing about minutes.
    let takes_turns = arrivals.iter().any(|all| {
        let after_a_step = all
            .iter()
            .filter(|own| is_side(own, Cell::Hero))
            .nth(1)
            .map(|step| all.iter().skip_while(move |own| own.at != step.at || !is_side(own, Cell::Hero)));
        after_a_step.is_some_and(|mut later| later.any(|own| is_side(own, Cell::Hazard)))
    });
    let one = |(log, arrivals): (&'a Log<'a>, &Vec<Arrival>)| {
        let puzzle = &log.seen.case.puzzles()[0];
        let race =
            Race { board: log.board, arrivals, rules, takes_turns, replay: Replay::new(puzzle, 0, &[]) };
        let states: Vec<_> =
            arrivals.iter().filter_map(|own| Some((own.pusher, vec![(own.side?, own.at)]))).collect();
        let false_state = [Cell::Hero, Cell::Hazard]
            .into_iter()
            .filter_map(|side| race.false_state(side))
            .min_by_key(|(index, _)| *index);
        let mut followed = Followed {
            log,
            states: states.iter().map(|(_, state)| state.clone()).collect(),
            false_state: false_state.map(|(_, sign)| sign),
            gap: None,
            repeats: repeats(&states),
            is_whole: None,
        };
        match (claim(log.seen), log.seen.case.solutions()[0].answer.number()) {
            _ if log.seen.is_cut || puzzle.rules().asks_for_wait() => {}
            (Some(Claim::TooGood(said)), _) => followed.gap = race.drowning(said),
            (Some(Claim::TooCautious(length)), _) => followed.gap = race.missed(length),
            (_, Some(length @ 3..)) => followed.is_whole = Some(race.missed(length).is_none()),
            _ => {}
        }
        followed
    };
    logs.all.iter().zip(arrivals).map(one).collect()
}

/// One board, with the true minutes of its hazard and what the program queued.
struct Race<'a> {
    board: &'a Board,
    arrivals: &'a [Arrival],
    rules: FloodRules,
    takes_turns: bool,
    replay: Replay<'a>,
}

impl Race<'_> {
    fn start(&self) -> Spot {
        self.board.find(Cell::Hero).next().map_or((0, 0), spot)
    }

    fn may_enter(&self, side: Cell, at: Spot) -> bool {
        pos(self.board, at).is_some_and(|pos| {
            self.board.get(pos) != Cell::Wall
                && (side == Cell::Hero || self.rules.goal_floods || !self.board.is_goal(pos))
        })
    }

    fn fills(&self, at: Spot) -> Option<u32> {
        self.replay.fills_at(pos(self.board, at)?)
    }

    fn is_goal(&self, at: Spot) -> bool {
        pos(self.board, at).is_some_and(|pos| self.board.is_goal(pos))
    }

    fn is_way_out(&self, at: Spot) -> bool {
        match self.rules.exit {
            Exit::Goal => self.is_goal(at),
            _ => neighbours(at).iter().any(|&(_, beside)| pos(self.board, beside).is_none()),
        }
    }

    /// The steps to the way out, of an answer that may count one more to leave the board.
    fn steps_of(&self, answer: u32) -> u32 {
        answer.saturating_sub(u32::from(self.rules.exit == Exit::OffBoard))
    }

    /// The place in the order of pushes at which `side`, or a side that is not known, first queues `at`.
    fn first(&self, side: Cell, at: Spot) -> Option<usize> {
        self.arrivals.iter().position(|own| own.at == at && own.side.is_none_or(|own| own == side))
    }

    /// Many right programs queue a wall and drop it when its turn comes. It is wrong only to go on from it.
    fn false_state(&self, side: Cell) -> Option<(usize, Sign)> {
        let mut reached: HashSet<Spot> = self.board.find(side).map(spot).collect();
        let mut barred: HashMap<Spot, Pusher> = HashMap::new();
        for (index, own) in
            self.arrivals.iter().enumerate().filter(|(_, own)| own.side.is_none_or(|own| own == side))
        {
            // Once the hero has been in the goal, no harm comes of flooding it.
            let is_spent =
                || self.is_goal(own.at) && self.first(Cell::Hero, own.at).is_some_and(|hero| hero < index);
            match (
                touches(&reached, own.at) || own.side.is_none(),
                self.may_enter(side, own.at) || is_spent(),
            ) {
                (true, true) => _ = reached.insert(own.at),
                (true, false) => _ = barred.insert(own.at, own.pusher),
                (false, _) => {
                    let from = neighbours(own.at)
                        .into_iter()
                        .find_map(|(_, beside)| Some((beside, *barred.get(&beside)?)));
                    let (pusher, kind) = match from {
                        Some((at, pusher)) => (pusher, DepartureKind::Trespass { piece: side, at }),
                        // A place that stands for "no source" is queued by some programs, and does no harm.
                        None if pos(self.board, own.at).is_none() => continue,
                        None => (own.pusher, DepartureKind::Jump { piece: side, at: own.at }),
                    };
                    return Some((index, Sign { pusher: Some(pusher), fields: Vec::new(), kind }));
                }
            }
        }
        None
    }

    /// Where the way that the program's answer stands for meets the hazard.
    fn drowning(&self, said: u32) -> Option<Sign> {
        let mut ways = VecDeque::from([vec![self.start()]]);
        let mut seen = HashSet::from([self.start()]);
        let way = std::iter::from_fn(|| {
            let way = ways.pop_front()?;
            for (_, next) in neighbours(way[way.len() - 1]) {
                let is_taken = self.first(Cell::Hero, next).is_some() || self.is_way_out(next);
                if is_taken && self.may_enter(Cell::Hero, next) && seen.insert(next) {
                    ways.push_back([&way[..], &[next]].concat());
                }
            }
            Some(way)
        })
        .find(|way| self.is_way_out(way[way.len() - 1]) && way.len() as u32 == self.steps_of(said) + 1)?;
        let (minute, at, fills) = (0..)
            .zip(way)
            .find_map(|(minute, at)| Some((minute, at, self.fills(at).filter(|&fills| fills <= minute)?)))?;
        if let Some(at) = self.idle_source(at) {
            return Some(Sign { pusher: None, fields: Vec::new(), kind: DepartureKind::MissedSource { at } });
        }
        let own = self.first(Cell::Hero, at);
        let is_hazard_late = self.takes_turns
            && fills > 0
            && self.first(Cell::Hazard, at).is_none_or(|hazard| own.is_some_and(|own| own < hazard));
        let kind = DepartureKind::Drowns { at, minute, fills, is_hazard_late };
        Some(Sign { pusher: own.map(|own| self.arrivals[own].pusher), fields: Vec::new(), kind })
    }

    /// The source that floods `at`, if it is never queued while another source is.
    fn idle_source(&self, at: Spot) -> Option<Spot> {
        let earlier = |&at: &Spot| {
            neighbours(at)
                .into_iter()
                .map(|(_, beside)| beside)
                .find(|&beside| self.fills(beside).is_some_and(|own| Some(own + 1) == self.fills(at)))
        };
        let source = std::iter::successors(Some(at), earlier).last()?;
        let is_queued = |source: Spot| self.first(Cell::Hazard, source).is_some();
        let is_seed =
            |own: &Arrival| own.side == Some(Cell::Hazard) && holds(self.board, own.at, Cell::Hazard);
        (self.arrivals.iter().any(is_seed) && !is_queued(source)).then_some(source)
    }

    fn missed(&self, answer: u32) -> Option<Sign> {
        let next = |&at: &Spot, made: usize| {
            let is_safe = |&(_, next): &(Dir, Spot)| {
                self.may_enter(Cell::Hero, next)
                    && self.fills(next).is_none_or(|fills| fills as usize > made + 1)
            };
            neighbours(at).into_iter().filter(is_safe).collect()
        };
        let was_queued = |&at: &Spot| self.first(Cell::Hero, at).is_some();
        let step = first_missed(
            self.start(),
            self.steps_of(answer) as usize,
            next,
            |&at| self.is_way_out(at),
            was_queued,
        )?;
        let (at, minute) = (step.after, step.route.len() as u32 + 1);
        // The hazard is early for certain only if it has the cell before the hero has even the one before it.
        let hazard = self.arrivals.iter().position(|own| own.at == at && own.side == Some(Cell::Hazard));
        let is_hazard_early = self.takes_turns
            && minute > 1
            && hazard.is_some_and(|hazard| self.first(Cell::Hero, step.before) > Some(hazard));
        let pusher = hazard.filter(|_| is_hazard_early).map(|hazard| self.arrivals[hazard].pusher);
        Some(Sign {
            pusher,
            fields: Vec::new(),
            kind: DepartureKind::MissedCell { at, minute, is_hazard_early },
        })
    }
}
