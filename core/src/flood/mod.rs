//! Flood: a hero walks to safety while a hazard spreads one cell a step.
//!
//! `model` is the rules as they read. `engine` gives the same answers fast, with the other files as its parts.

mod beeline;
mod doors;
mod engine;
pub(crate) mod model;
mod narrow;
mod rewind;
mod rules;
mod tiles;
mod trail;

pub(crate) use engine::Engine;
pub use rules::{Aim, Exit, FloodRules};
