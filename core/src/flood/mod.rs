//! Flood: a hero walks to safety while a hazard spreads one cell a step.

pub(crate) mod model;
mod rules;

pub use rules::{Aim, Exit, FloodRules};
