//! Tilt: every marble slides when the board tilts. Some must get to a goal and others must not.

pub(crate) mod model;
mod rules;

pub use rules::{Target, TiltRules};
