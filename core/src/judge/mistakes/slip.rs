//! Typos. They have too many causes to be named, but what they do can be described.

use super::{RuleChange, WrongRules};
use crate::board::{Cell, Dir};
use crate::flood::Exit;
use crate::problems::{Problem, Style};
use crate::puzzle::Rules;

/// A way of going wrong that a typo may cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// A piece, or with `None` every piece, never goes this way.
    NeverMoves(Option<Cell>, Dir),
    /// A piece, or with `None` every piece, never enters the outermost row or column on this side.
    AvoidsEdge(Option<Cell>, Dir),
    /// The edge on this side is not taken for a way out.
    NoExit(Dir),
    /// There might as well be no hazard on the board.
    IgnoresHazard,
    /// Every number is off by this much.
    OffBy(i64),
    /// The search of a tilt ends after its first tilt.
    OneTiltOnly,
}

impl Slip {
    /// The slips that can be made in `problem`, each with its model.
    pub(crate) fn of(problem: &Problem) -> Vec<(Self, WrongRules)> {
        let has_hazard = *problem.bounds().hazards.end() > 0;
        let who = if has_hazard { &[None, Some(Cell::Hero), Some(Cell::Hazard)][..] } else { &[None] };
        let mut slips = Vec::from_iter(has_hazard.then_some(Self::IgnoresHazard));
        if problem.style != Style::Possible {
            slips.extend([Self::OffBy(1), Self::OffBy(-1)]);
        }
        // Under a lower limit, that is a limit which is off by one.
        if matches!(problem.rules(), Rules::Tilt(rules) if rules.most_tilts.is_none_or(|most| most > 2)) {
            slips.push(Self::OneTiltOnly);
        }
        for dir in Dir::ALL {
            slips.extend(who.iter().map(|&who| Self::NeverMoves(who, dir)));
            if !problem.bounds().bordered {
                slips.extend(who.iter().map(|&who| Self::AvoidsEdge(who, dir)));
            }
            if matches!(problem.rules(), Rules::Flood(rules) if rules.exit != Exit::Goal) {
                slips.push(Self::NoExit(dir));
            }
        }
        slips
            .into_iter()
            .map(|slip| (slip, WrongRules::new(&slip.changes(), WrongRules::USUAL_ORDER)))
            .collect()
    }

    fn changes(self) -> Vec<RuleChange> {
        let each =
            |who: Option<Cell>| who.map_or(vec![Cell::Hero, Cell::Hazard], |piece| vec![piece]).into_iter();
        match self {
            Self::NeverMoves(who, dir) => each(who).map(|piece| RuleChange::NeverMoves(piece, dir)).collect(),
            Self::AvoidsEdge(who, side) => {
                each(who).map(|piece| RuleChange::AvoidsEdge(piece, side)).collect()
            }
            Self::NoExit(side) => vec![RuleChange::NoExit(side)],
            Self::IgnoresHazard => vec![RuleChange::NoHazard],
            Self::OffBy(by) => vec![RuleChange::Miscounts(by)],
            Self::OneTiltOnly => vec![RuleChange::Limit(Some(1))],
        }
    }
}
