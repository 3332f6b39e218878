//! The few ways in which one tilt problem differs from another.

/// The rules of a tilt. The board's edge stops marbles as a wall does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct TiltRules {
    /// What a goal cell does.
    pub target: Target,
    /// The most tilts that a route may have, if there is a limit.
    pub most_tilts: Option<u32>,
}

/// What a goal cell does to a marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Target {
    /// It catches every marble that passes. All reds must drop, and no blue.
    Hole,
    /// Marbles roll over it. Any one of them must come to rest on it.
    Rest,
}
