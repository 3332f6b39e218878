//! BOJ 15653: BOJ 13460 with no limit on tilts.

use super::prelude::*;

pub(super) const PROBLEM: Problem = Problem {
    id: "boj-15653",
    aliases: &[],
    rules: Rules::Tilt(TiltRules { target: Target::Hole, most_tilts: None }),
    ..super::boj_13460::PROBLEM
};
