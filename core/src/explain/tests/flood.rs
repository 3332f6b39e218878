use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::{Answer, Exit, FloodRules};

/// The hazard's cells, minute by minute, for as long as anything can happen.
fn spread(board: &Board, rules: FloodRules) -> Vec<BTreeSet<Pos>> {
    let grow = |wet: &BTreeSet<Pos>| {
        let near = wet.iter().flat_map(|&pos| around(board, pos));
        Some(
            near.filter(|&pos| rules.goal_floods || !board.is_goal(pos)).chain(wet.iter().copied()).collect(),
        )
    };
    std::iter::successors(Some(board.find(Cell::Hazard).collect()), grow).take(110).collect()
}

fn around(board: &Board, pos: Pos) -> impl Iterator<Item = Pos> {
    board.positions().filter(move |&other| other.distance(pos) == 1 && !board.is_wall(other))
}

/// The ways to end a route on `pos`.
fn endings(board: &Board, rules: FloodRules, pos: Pos) -> u64 {
    let sides = [pos.row == 0, pos.col == 0, pos.row + 1 == board.rows(), pos.col + 1 == board.cols()];
    match rules.exit {
        Exit::Goal => board.is_goal(pos).into(),
        Exit::Edge => sides.contains(&true).into(),
        Exit::OffBoard => sides.into_iter().map(u64::from).sum(),
    }
}

/// Follows every walk, also those that turn back. Gives the number that get out first, and the first
/// step at which each cell is stood on.
fn walks(board: &Board, rules: FloodRules, wet: &[BTreeSet<Pos>], wait: u32) -> (u64, BTreeMap<Pos, u32>) {
    let mut now: BTreeMap<Pos, u64> = board.find(Cell::Hero).map(|pos| (pos, 1)).collect();
    let mut first = BTreeMap::new();
    for step in 0..50 {
        let minute = (wait + step / rules.speed) as usize;
        now.retain(|&pos, _| {
            !wet[if board.is_goal(pos) { minute.max(1) - 1 } else { minute }].contains(&pos)
        });
        let out: u64 =
            now.iter().map(|(&pos, &count)| count.saturating_mul(endings(board, rules, pos))).sum();
        if out > 0 {
            return (out, first);
        }
        let mut next = BTreeMap::<Pos, u64>::new();
        for (pos, count) in now {
            first.entry(pos).or_insert(step);
            for near in around(board, pos) {
                let sum = next.entry(near).or_default();
                *sum = sum.saturating_add(count);
            }
        }
        now = next;
    }
    (0, first)
}

/// The cells joined to the start, without those `shut`.
fn joined(board: &Board, shut: &BTreeSet<Pos>) -> BTreeSet<Pos> {
    let mut found: BTreeSet<Pos> = board.find(Cell::Hero).collect();
    let mut open = Vec::from_iter(found.clone());
    while let Some(pos) = open.pop() {
        open.extend(around(board, pos).filter(|near| !shut.contains(near) && found.insert(*near)));
    }
    found
}

#[test]
fn reasons_counts_and_close_calls_hold() {
    let mut met = BTreeSet::new();
    for problem in Problem::all() {
        for puzzle in boards(problem, 150) {
            let (board, Rules::Flood(rules)) = (puzzle.board(), puzzle.rules()) else { break };
            let told = Solver::new().explain(&puzzle).unwrap();
            let wet = spread(board, rules);
            let fills = |pos: Pos| wet.iter().position(|wet| wet.contains(&pos)).map(|minute| minute as u32);
            let marked =
                |mark| board.positions().filter(|&pos| told.replay.mark(pos) == Some(mark)).collect();
            let (room, gates): (BTreeSet<Pos>, BTreeSet<Pos>) = (marked(Mark::Room), marked(Mark::Gate));
            let has_exit = |cells: BTreeSet<Pos>| cells.iter().any(|&pos| endings(board, rules, pos) > 0);
            let wait = told.solution.answer.wait();
            let (routes, reached) = walks(board, rules, &wet, wait);
            assert!(board.positions().all(|pos| told.replay.fills_at(pos) == fills(pos)), "{puzzle:?}");
            met.insert(told.reason.as_ref().map(Reason::id));
            match told.reason {
                Some(Reason::WalledOff { room: cells }) => {
                    assert_eq!((&room, cells), (&joined(board, &BTreeSet::new()), room.len()), "{puzzle:?}");
                    assert!(!has_exit(room));
                }
                Some(Reason::CutOff { room: cells, gates: ways, last }) => {
                    assert_eq!((routes, cells, ways), (0, room.len(), gates.len()), "{puzzle:?}");
                    assert!(room.iter().eq(reached.keys()), "{puzzle:?}");
                    assert!(
                        has_exit(joined(board, &BTreeSet::new())) && !has_exit(joined(board, &gates)),
                        "{puzzle:?}"
                    );
                    assert_eq!(gates.iter().map(|&gate| fills(gate).unwrap()).max(), Some(last.fills));
                    assert!(gates.contains(&last.place) && fills(last.place) == Some(last.fills));
                    let soonest =
                        around(board, last.place).filter_map(|pos| reached.get(&pos)).min().unwrap() + 1;
                    assert_eq!(last.arrives, u64::from(soonest / rules.speed), "{puzzle:?}");
                }
                Some(other) => panic!("{other:?} is no reason in a flood"),
                None => {
                    assert_eq!(told.routes, Some(Count::Exactly(routes)), "{puzzle:?}");
                    // A route can start as much later as the hazard is behind, less one unless a tie wins.
                    match told.replay.closest_call() {
                        None => assert_eq!(puzzle.replay(1000, told.replay.moves()), Ok(())),
                        Some(call) => {
                            assert_eq!(fills(call.place).map(u64::from), Some(call.minute + call.lead));
                            let after = |more: u64| puzzle.replay(wait + more as u32, told.replay.moves());
                            assert!(after(call.lead.max(1) - 1).is_ok() && after(call.lead + 1).is_err());
                        }
                    }
                    assert_eq!(
                        told.one_minute_later.is_some(),
                        matches!(told.solution.answer, Answer::Wait(_))
                    );
                    if let Some(gate) = told.one_minute_later {
                        assert_eq!(walks(board, rules, &wet, wait + 1).0, 0);
                        assert!(
                            fills(gate.place) == Some(gate.fills) && u64::from(gate.fills) <= gate.arrives
                        );
                    }
                }
            }
        }
    }
    assert_eq!(met, BTreeSet::from([None, Some("cut-off"), Some("walled-off")]));
}

#[test]
fn a_flooded_dead_end_is_no_gate() {
    let puzzle = sketch("boj-3055", "S....D/.XX.X./*..*X.");
    let Some(Reason::CutOff { gates, last, .. }) = Solver::new().explain(&puzzle).unwrap().reason else {
        panic!()
    };
    assert_eq!((last.place, last.fills, last.arrives), (Pos::new(0, 3), 2, 3));
    assert_eq!(gates, 2, "the way round by the bottom row counts");
    let puzzle = sketch("boj-3055", "S....D/.XX.X./*.X*X.");
    assert!(matches!(Solver::new().explain(&puzzle).unwrap().reason, Some(Reason::CutOff { gates: 1, .. })));
}
