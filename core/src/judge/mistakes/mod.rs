//! The known mistakes, each as a model of what a program that has it would answer.
//!
//! Most are the plain rules with a [`Bend`] or two in them. One mistake can be written in several ways
//! that answer differently, so it has several forms. A mistake that depends on too much of the program
//! to be played out, such as a queue that explodes, only marks the [`Region`] of boards where it shows.

mod bend;
mod bent;
mod bent_flood;
mod bent_tilt;
mod catalogue;
mod growth;
mod region;
mod slip;
mod suits;

use std::fmt;

pub(super) use bend::Bend;
pub(super) use bent::Bent;
pub(super) use region::{Chance, Region, regions_without_a_name};
pub use slip::Slip;

use super::case::Case;
use super::reply::Said;
use crate::problems::{Problem, Style};

/// A mistake that learners make.
pub struct Mistake {
    id: &'static str,
    suits: fn(&Problem) -> bool,
    /// The usual form first.
    bent: &'static [&'static [Bend]],
    region: Option<Region>,
    /// Whether the region comes before the bent forms.
    is_region_usual: bool,
    /// Small boards that show it, where they suit the problem. Others are found by search.
    pub(super) sketches: &'static [&'static str],
}

impl Mistake {
    /// The mistakes that can be made in `problem`.
    pub fn of(problem: &Problem) -> impl Iterator<Item = &'static Self> + '_ {
        catalogue::ALL.into_iter().flatten().filter(|mistake| (mistake.suits)(problem))
    }

    /// The lasting name, such as `goal-floods`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub(super) fn forms(&self) -> Vec<Form> {
        let bent = self.bent.iter().flat_map(|bends| Bent::in_each_order(bends)).map(Form::Bent);
        let regions = self.region.iter().flat_map(Region::forms).map(Form::Region);
        if self.is_region_usual { regions.chain(bent).collect() } else { bent.chain(regions).collect() }
    }

    pub(super) fn usual_form(&self) -> Form {
        match self.region.filter(|_| self.is_region_usual) {
            Some(region) => Form::Region(region),
            None => Form::Bent(Bent::new(self.bent[0], Bent::USUAL_ORDER)),
        }
    }

    pub(super) fn is_exposed_by(&self, case: &Case) -> bool {
        let form = self.usual_form();
        form.fails_on(case) || case.puzzles().len() > 1 && case.split().any(|board| form.fails_on(&board))
    }
}

impl fmt::Debug for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id)
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Mistake {}

/// One way of having a mistake.
#[derive(Clone, Debug)]
pub(super) enum Form {
    Bent(Bent),
    Region(Region),
}

/// What a form does on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Forecast {
    /// The right answer.
    Right,
    /// This answer, which is wrong.
    Says(Said),
    /// A failure of the kind that its region has.
    Fails,
    /// Anything.
    Open,
}

impl Forecast {
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Says(_) | Self::Fails)
    }
}

impl Form {
    pub fn forecast(&self, case: &Case) -> Forecast {
        match self {
            Self::Region(region) => match region.chance(case) {
                Chance::None => Forecast::Right,
                Chance::Some => Forecast::Open,
                Chance::High => Forecast::Fails,
            },
            Self::Bent(_) if case.puzzles().len() > 1 => Forecast::Open,
            Self::Bent(bent) => match (bent.answer(case), Said::of(case.problem(), case.answer())) {
                (None, _) => Forecast::Open,
                (Some(said), right) if said == right => Forecast::Right,
                // Where any safe route is right, a longer one may well be.
                (Some(Said::Number(length)), Said::Number(shortest))
                    if case.problem().style == Style::YesAndRoute && length > shortest =>
                {
                    Forecast::Open
                }
                (Some(said), _) => Forecast::Says(said),
            },
        }
    }

    pub fn fails_on(&self, case: &Case) -> bool {
        self.forecast(case).is_wrong()
    }
}
