//! Tilt: every marble slides when the board tilts. Some must get to a goal and others must not.
//!
//! `model` is the rules as they read. `engine` gives the same answers fast, with the other files as its parts.

mod crowd;
mod engine;
mod lanes;
pub(crate) mod model;
mod packing;
mod pair;
mod roster;
mod rules;
mod sand;
mod states;
mod store;

pub(crate) use engine::Engine;
pub use rules::{Target, TiltRules};
