//! Mistakes that are known by where they show, and how, but not by the answer that they give.

use std::collections::VecDeque;

use super::Bent;
use crate::board::{Cell, Dir};
use crate::flood::model::Model;
use crate::judge::boards::{Grid, NEVER};
use crate::judge::case::{Case, Verdict};
use crate::judge::reply::{Reply, Said};
use crate::outcome::Answer;
use crate::problems::Flaw;
use crate::puzzle::Rules;

/// On larger boards any slow program runs out of time, which then says nothing of its marks.
const MOST_TELLING_CELLS: usize = 2_500;

/// How likely a program with the mistake is to fail on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chance {
    None,
    Some,
    High,
}

impl Chance {
    fn high_if(condition: bool) -> Self {
        if condition { Self::High } else { Self::None }
    }

    fn of(measure: f64, some: f64, high: f64) -> Self {
        Self::high_if(measure >= high).max(if measure >= some { Self::Some } else { Self::None })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Region {
    chance: fn(&Case, u32) -> Chance,
    /// The values of the second argument of `chance` that give the mistake's forms, the usual one first.
    parameters: &'static [u32],
    /// Whether a failure is of the kind that the mistake causes.
    pub symptom: fn(&Case, &Reply) -> bool,
    /// The least share of the boards with a high chance on which a program with the mistake fails.
    pub share: f64,
}

impl Region {
    const fn new(chance: fn(&Case, u32) -> Chance, symptom: fn(&Case, &Reply) -> bool) -> Self {
        Self { chance, parameters: &[0], symptom, share: 0.7 }
    }

    pub fn chance(&self, case: &Case) -> Chance {
        (self.chance)(case, self.parameters[0])
    }

    pub(super) fn forms(&self) -> impl Iterator<Item = Self> + '_ {
        self.parameters.chunks(1).map(|parameters| Self { parameters, ..*self })
    }
}

fn is_wrong_or_crashes(_: &Case, reply: &Reply) -> bool {
    !reply.verdict.is_limit()
}

fn gives_an_answer(_: &Case, reply: &Reply) -> bool {
    reply.said.is_some()
}

/// A queue that outgrows its array or the heap ends in a crash.
fn runs_out(_: &Case, reply: &Reply) -> bool {
    reply.verdict != Verdict::WrongAnswer
}

fn is_square(case: &Case) -> bool {
    case.board().rows() == case.board().cols()
}

pub const NOT_SQUARE: Region =
    Region { share: 0.1, ..Region::new(|case, _| Chance::high_if(!is_square(case)), |_, _| true) };

pub const HEADER_SWAPPED: Region = Region { share: 0.5, ..NOT_SQUARE };

pub const NO_SOURCE: Region = Region {
    share: 0.25,
    ..Region::new(|case, _| Chance::high_if(case.board().count(Cell::Hazard) == 0), |_, _| true)
};

pub const START_ON_EDGE: Region = Region {
    share: 0.4,
    ..Region::new(
        |case, _| Chance::high_if(case.board().find(Cell::Hero).any(|hero| case.board().is_edge(hero))),
        is_wrong_or_crashes,
    )
};

pub const SEVERAL_BOARDS: Region = Region::new(
    |case, _| Chance::high_if(case.puzzles().len() > 1),
    |_, reply| {
        reply.verdict == Verdict::RuntimeError || reply.said.is_some() && reply.flaw == Some(Flaw::Differs)
    },
);

pub const SEVERAL_BOARDS_CUT_SHORT: Region =
    Region { symptom: |_, reply| reply.flaw == Some(Flaw::Missing) && reply.board > 0, ..SEVERAL_BOARDS };

pub const NO_ESCAPE_MISSPELT: Region = Region::new(
    |case, _| Chance::high_if(case.answer() == Answer::NoEscape),
    |_, reply| reply.flaw == Some(Flaw::Differs) && reply.said.is_none_or(|said| said == Said::Number(-1)),
);

pub const NO_ESCAPE_UNHANDLED: Region = Region {
    symptom: |case, reply| {
        let is_absurd = |number| number <= 0 || number as usize >= 10 * case.cells().max(9);
        reply.flaw == Some(Flaw::Missing)
            || matches!(reply.said, Some(Said::Number(number)) if is_absurd(number))
    },
    ..NO_ESCAPE_MISSPELT
};

pub const ENDLESS_WAIT: Region =
    Region::new(|case, _| Chance::high_if(case.answer() == Answer::EndlessWait), gives_an_answer);

/// Boards of as many tilts as the parameter says. A limit that is checked at the wrong moment lets
/// only some of them through, as the order of the queue has it.
const AT_DEPTH: Region = Region {
    share: 0.04,
    ..Region::new(
        |case, tilts| {
            let unlimited = Bent::new(&[super::Bend::Limit(Some(tilts))], Bent::USUAL_ORDER);
            let shallower = Bent::new(&[super::Bend::Limit(Some(tilts - 1))], Bent::USUAL_ORDER);
            Chance::high_if(unlimited.answer(case) != shallower.answer(case))
        },
        gives_an_answer,
    )
};

pub const ELEVEN_TILTS: Region = Region { parameters: &[11], ..AT_DEPTH };

pub const TEN_TILTS: Region = Region { parameters: &[10], ..AT_DEPTH };

/// Boards whose answer, or the minute at which some cell fills, is beyond a number that may be taken
/// for infinity or be the most that a type holds.
pub const LONG: Region = Region {
    parameters: &[
        1000, 50, 70, 100, 127, 200, 255, 500, 2000, 2500, 5000, 10_000, 32_767, 65_535, 100_000, 250_000,
    ],
    share: 0.5,
    ..Region::new(
        |case, infinity| {
            let infinity = f64::from(infinity);
            let answer = case.answer().number().map_or(0.0, f64::from);
            let by_answer = Chance::of(answer, 0.9 * infinity, 1.0 + infinity);
            let is_large = case.cells() as f64 >= 0.9 * infinity;
            if by_answer == Chance::None && is_large && f64::from(longest_time(case)) >= 0.9 * infinity {
                return Chance::Some;
            }
            by_answer
        },
        gives_an_answer,
    )
};

/// The same for a limit on tilts where there is none.
pub const DEEP: Region = Region { parameters: &[12, 15, 20, 30, 50], ..LONG };

fn longest_time(case: &Case) -> u32 {
    let Rules::Flood(rules) = case.puzzle().rules() else { return 0 };
    let model = Model::new(case.board(), rules);
    let route = case.solutions()[0].route.as_ref().map_or(0, Vec::len) as u32;
    case.board().positions().filter_map(|pos| model.fills_at(pos)).fold(route, u32::max)
}

/// Boards with very many shortest paths, for the hero (0) or for the hazard (1).
pub const MANY_PATHS: Region = Region {
    parameters: &[0, 1],
    share: 0.5,
    ..Region::new(
        |case, of_hazard| {
            if case.cells() > MOST_TELLING_CELLS {
                return Chance::Some;
            }
            let grid = Grid::of(case.puzzle());
            let all = shortest_paths(&grid, Cell::Hero, |_, _| true);
            let hazard = shortest_paths(&grid, Cell::Hazard, |_, _| true);
            let Rules::Flood(rules) = case.puzzle().rules() else { return Chance::None };
            let model = Model::new(case.board(), rules);
            let most = case.solutions()[0].route.as_ref().map_or(usize::MAX, Vec::len);
            let in_time =
                |at, steps| steps as usize <= most && model.is_safe(grid.pos(at), 0, steps as usize);
            let certain = if of_hazard == 1 { hazard } else { shortest_paths(&grid, Cell::Hero, in_time) };
            Chance::of(all + hazard, 2e3, f64::INFINITY).max(Chance::high_if(certain >= 1e8))
        },
        runs_out,
    )
};

/// The number of shortest paths from the pieces of one kind to all the cells that are `allowed` then.
fn shortest_paths(grid: &Grid, from: Cell, allowed: impl Fn(usize, u32) -> bool) -> f64 {
    let mut found = vec![(NEVER, 0.0); grid.cells.len()];
    let mut queue: VecDeque<usize> = grid.find(from).collect();
    queue.iter().for_each(|&at| found[at] = (0, 1.0));
    while let Some(at) = queue.pop_front() {
        let (steps, paths) = found[at];
        for next in grid.neighbours(at).filter(|&next| grid[next] != Cell::Wall && allowed(next, steps + 1)) {
            if found[next].0 == NEVER {
                found[next].0 = steps + 1;
                queue.push_back(next);
            }
            if found[next].0 == steps + 1 {
                found[next].1 += paths;
            }
        }
    }
    found.iter().map(|&(_, paths)| paths).sum()
}

/// Boards on which a search without marks can go back and forth for ever, or for long enough.
pub const ROOM_TO_WANDER: Region = Region::new(
    |case, _| {
        let (grid, route) = (Grid::of(case.puzzle()), &case.solutions()[0].route);
        let Rules::Flood(rules) = case.puzzle().rules() else {
            let is_roomy = grid.find(Cell::Floor).count() > 1;
            return match route {
                None => Chance::high_if(is_roomy).max(Chance::Some),
                Some(route) => Chance::of(route.len() as f64, 7.0, f64::INFINITY),
            };
        };
        let model = Model::new(case.board(), rules);
        let steps = grid.distances(case.board().index(model.start));
        // The hero's own cell may not count as floor, so it takes two others.
        let is_free = |at: usize| grid[at] == Cell::Floor && steps[at] != NEVER;
        let room =
            grid.find(Cell::Floor).filter(|&at| is_free(at) && grid.neighbours(at).any(is_free)).count();
        match route {
            None if model.fills_at(model.start).is_none() => Chance::high_if(room > 0).max(Chance::Some),
            _ => Chance::of(room as f64, 8.0, f64::INFINITY),
        }
    },
    runs_out,
);

const BAD_ROUTE: Region = Region {
    share: 0.3,
    ..Region::new(|case, _| Chance::of(case.answer().number().map_or(0.0, f64::from), 1.0, 2.0), |_, _| false)
};

fn wins(case: &Case, route: impl Iterator<Item = Dir>) -> bool {
    case.puzzle().replay(0, &route.collect::<Vec<_>>()).is_ok()
}

pub const ROUTE_BACKWARDS: Region = Region {
    symptom: |case, reply| {
        let route = reply.route.as_deref().unwrap_or_default();
        let backwards = || route.iter().rev().copied();
        !route.is_empty() && (wins(case, backwards()) || wins(case, backwards().map(Dir::opposite)))
    },
    ..BAD_ROUTE
};

pub const ROUTE_MISLABELLED: Region = Region {
    symptom: |case, reply| {
        let route = reply.route.as_deref().unwrap_or_default();
        let wins_with = |meant: &[Dir; 4]| wins(case, route.iter().map(|&dir| meant[dir as usize]));
        !route.is_empty() && !wins(case, route.iter().copied()) && Bent::orders().iter().any(wins_with)
    },
    ..BAD_ROUTE
};

/// Regions that name no mistake. Each lies within one that does, and stops that one from taking the
/// blame for a program that fails only here.
pub fn regions_without_a_name() -> [Region; 1] {
    let is_one_line = |case: &Case, _| Chance::high_if(case.board().rows() == 1 || case.board().cols() == 1);
    [Region { chance: is_one_line, ..NOT_SQUARE }]
}
