//! What solving a puzzle, or replaying a route on it, comes to.

use crate::board::Dir;

/// The exact answer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// No route wins, or none within the problem's limit on tilts.
    NoEscape,
    /// The fewest steps or tilts that win.
    Steps(u32),
    /// The longest wait after which a route still wins, where that is the question.
    Wait(u32),
    /// A route wins after any wait.
    EndlessWait,
}

impl Answer {
    /// The number of steps, tilts or minutes of waiting, if the answer is a number.
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Steps(number) | Self::Wait(number) => Some(number),
            Self::NoEscape | Self::EndlessWait => None,
        }
    }

    /// How long the hero stands still before the route of a [`Solution`] with this answer.
    pub fn wait(self) -> u32 {
        if let Self::Wait(wait) = self { wait } else { 0 }
    }
}

/// An answer with a route that achieves it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The answer.
    pub answer: Answer,
    /// A shortest winning route, which starts after [`Answer::wait`]. `None` when there is no escape.
    pub route: Option<Vec<Dir>>,
}

impl Solution {
    /// The solution of a puzzle that asks for the fewest steps, from its shortest route.
    pub(crate) fn shortest(route: Option<Vec<Dir>>) -> Self {
        Self {
            answer: route.as_ref().map_or(Answer::NoEscape, |route| Answer::Steps(route.len() as u32)),
            route,
        }
    }
}

/// Why no answer is claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unanswered {
    /// The search needs more memory than it was allowed.
    #[error("out of memory, with no escape in {depth} moves or fewer")]
    OutOfMemory {
        /// No route of this many moves or fewer wins.
        depth: u32,
    },
    /// The search needs more states than it was allowed.
    #[error("out of effort, with no escape in {depth} moves or fewer")]
    OutOfEffort {
        /// No route of this many moves or fewer wins.
        depth: u32,
    },
    /// The hero could wait for ever, and the problem has no output for that.
    #[error("the hazard never reaches the hero, so the wait is endless")]
    EndlessWait,
}

/// Where and why a route fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The move that fails, from 1. `None` when no one move does: see [`Fault`].
    pub at: Option<usize>,
    /// What goes wrong.
    pub fault: Fault,
}

/// The ways in which a route can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The step leads into a wall.
    HitsWall,
    /// The step leads off a board that has no way out there.
    LeavesBoard,
    /// The step leads to a cell that holds the hazard by then.
    Caught,
    /// The hazard reaches the start during the wait, before any move.
    CaughtWaiting,
    /// The tilt drops a marble that must not drop.
    DropsBlue,
    /// The move is one more than the problem allows.
    OverLimit,
    /// The game was already won before this move.
    AfterWin,
    /// Every move is legal, but the game is not won at the end.
    StopsShort,
}

impl Fault {
    /// The lasting name, such as `hits-wall`.
    pub fn id(self) -> &'static str {
        match self {
            Self::HitsWall => "hits-wall",
            Self::LeavesBoard => "leaves-board",
            Self::Caught => "caught",
            Self::CaughtWaiting => "caught-waiting",
            Self::DropsBlue => "drops-blue",
            Self::OverLimit => "over-limit",
            Self::AfterWin => "after-win",
            Self::StopsShort => "stops-short",
        }
    }

    /// This fault in the move that has `index` moves before it.
    pub(crate) fn in_move(self, index: usize) -> Failure {
        Failure { at: Some(index + 1), fault: self }
    }

    /// This fault in no one move.
    pub(crate) fn overall(self) -> Failure {
        Failure { at: None, fault: self }
    }
}
