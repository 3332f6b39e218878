//! BOJ 13459: BOJ 13460, asking only whether it can be done.

use super::prelude::*;

pub(super) const PROBLEM: Problem = Problem {
    id: "boj-13459",
    aliases: &[],
    style: Style::Possible,
    ..super::boj_13460::PROBLEM
};
