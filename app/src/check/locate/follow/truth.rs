//! Holding a program's answer, and the states that it queued, against the true search.

use std::collections::HashMap;
use std::hash::Hash;

use talchul_core::{Answer, Dir};

use crate::check::locate::survey::{Fate, Observation};

/// Which way a wrong answer errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It claims an escape in so many moves, which is fewer than can be.
    TooGood(u32),
    /// It misses the escape in so many moves.
    TooCautious(u32),
}

/// `None` where the answer is right, or is no answer.
pub fn claim(seen: &Observation) -> Option<Claim> {
    let (problem, output) =
        (seen.case.problem(), seen.output.as_deref().filter(|_| seen.fate == Fate::Failed)?);
    let mut none = String::new();
    problem.write_answer(&mut none, 0, Answer::NoEscape, &[]);
    // Debug prints come before the answer, and a route comes after it.
    let mut numbers = output.split_whitespace().filter_map(|word| match problem.word_for_yes() {
        Some(yes) if word == yes && !problem.prints_route() => Some(1),
        _ => word.parse::<u32>().ok()?.checked_sub(problem.count_offset()),
    });
    let number = if problem.prints_route() { numbers.next() } else { numbers.next_back() };
    // Where the start is counted, 0 is what a cell holds that was never reached.
    let is_unreached = problem.count_offset() > 0 && output.trim() == "0";
    match (seen.case.solutions()[0].answer.number(), number) {
        (truth, _) if is_unreached || output.trim_end().ends_with(none.trim_end()) => {
            truth.map(Claim::TooCautious)
        }
        (Some(truth), Some(said)) if said > truth => Some(Claim::TooCautious(truth)),
        (truth, Some(said)) if truth != Some(said) => Some(Claim::TooGood(said)),
        _ => None,
    }
}

/// A step of a shortest way: the moves to a state, that state, one more move, and where it leads.
pub struct Step<State> {
    pub route: Vec<Dir>,
    pub before: State,
    pub dir: Dir,
    pub after: State,
}

/// The step at which every shortest way has come to a state that was never queued, if there is one.
///
/// `next` gives the states after one more move, and is told how many were made. A shortest way `wins`
/// after `length` moves. Its last state does not count, since many programs never queue it.
pub fn first_missed<State: Clone + Eq + Hash>(
    start: State,
    length: usize,
    next: impl Fn(&State, usize) -> Vec<(Dir, State)>,
    wins: impl Fn(&State) -> bool,
    was_queued: impl Fn(&State) -> bool,
) -> Option<Step<State>> {
    let mut depths = HashMap::from([(start.clone(), 0)]);
    let mut levels = vec![vec![start.clone()]];
    for made in 0..length {
        let reached = levels[made].iter().flat_map(|state| next(state, made)).map(|(_, state)| state);
        let level = reached
            .filter(|state| !depths.contains_key(state) && depths.insert(state.clone(), made + 1).is_none())
            .collect();
        levels.push(level);
    }
    levels[length].retain(wins);
    for made in (0..length).rev() {
        let later = levels[made + 1].clone();
        levels[made].retain(|state| next(state, made).iter().any(|(_, after)| later.contains(after)));
    }
    let mut frontier = vec![(Vec::new(), start)];
    for (made, level) in levels.iter().skip(1).enumerate().take(length.saturating_sub(1)) {
        let from = |(route, before): &(Vec<Dir>, State)| {
            let onward = next(before, made).into_iter().filter(|(_, after)| level.contains(after));
            onward
                .map(|(dir, after)| Step { route: route.clone(), before: before.clone(), dir, after })
                .collect::<Vec<_>>()
        };
        let (queued, missed): (Vec<_>, Vec<_>) =
            frontier.iter().flat_map(from).partition(|step| was_queued(&step.after));
        if queued.is_empty() {
            return missed.into_iter().next();
        }
        frontier.clear();
        for step in queued {
            if !frontier.iter().any(|(_, state)| *state == step.after) {
                frontier.push(([step.route, vec![step.dir]].concat(), step.after));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_whole_shortest_way_is_enough() {
        // From the corner (0, 0) to (2, 2), rightwards and downwards.
        let missed = |queued: &[(u8, u8)]| {
            let next =
                |&(row, col): &(u8, u8), _| vec![(Dir::Down, (row + 1, col)), (Dir::Right, (row, col + 1))];
            first_missed((0, 0), 4, next, |&at| at == (2, 2), |at| queued.contains(at)).map(|step| step.after)
        };
        assert_eq!(missed(&[(0, 1), (1, 1), (2, 1)]), None);
        assert_eq!(missed(&[(0, 1), (0, 2), (0, 3), (2, 1)]), Some((1, 2)));
    }
}
