//! BOJ 15644: BOJ 13460, asking for the tilts too.

use super::prelude::*;

pub(super) const PROBLEM: Problem = Problem {
    id: "boj-15644",
    aliases: &[],
    style: Style::NumberAndRoute,
    ..super::boj_13460::PROBLEM
};
