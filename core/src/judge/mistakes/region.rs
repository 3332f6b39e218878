//! Mistakes that are known by where they show, and how, but not by the answer that they give.

use super::{Bend, Bent};
use crate::board::{Cell, Dir};
use crate::judge::case::{Case, Verdict};
use crate::judge::reply::{Reply, Said};
use crate::outcome::Answer;
use crate::problems::Flaw;

/// How likely a program with the mistake is to fail on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chance {
    None,
    Some,
    High,
}

impl Chance {
    pub(super) fn high_if(condition: bool) -> Self {
        if condition { Self::High } else { Self::None }
    }

    pub(super) fn of(measure: f64, some: f64, high: f64) -> Self {
        Self::high_if(measure >= high).max(if measure >= some { Self::Some } else { Self::None })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub(super) chance: fn(&Case, u32) -> Chance,
    /// The values of the second argument of `chance` that give the mistake's forms, the usual one first.
    pub(super) parameters: &'static [u32],
    /// Whether a failure is of the kind that the mistake causes.
    pub symptom: fn(&Case, &Reply) -> bool,
    /// The least share of the boards with a high chance on which a program with the mistake fails.
    pub share: f64,
}

impl Region {
    pub(super) const fn new(chance: fn(&Case, u32) -> Chance, symptom: fn(&Case, &Reply) -> bool) -> Self {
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

pub(super) fn gives_an_answer(_: &Case, reply: &Reply) -> bool {
    reply.said.is_some()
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
            let unlimited = Bent::new(&[Bend::Limit(Some(tilts))], Bent::USUAL_ORDER);
            let shallower = Bent::new(&[Bend::Limit(Some(tilts - 1))], Bent::USUAL_ORDER);
            Chance::high_if(unlimited.answer(case) != shallower.answer(case))
        },
        gives_an_answer,
    )
};

pub const ELEVEN_TILTS: Region = Region { parameters: &[11], ..AT_DEPTH };

pub const TEN_TILTS: Region = Region { parameters: &[10], ..AT_DEPTH };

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
    [Region { chance: |case, _| Chance::high_if(case.is_thinnest()), ..NOT_SQUARE }]
}
