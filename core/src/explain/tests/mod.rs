//! Every claim of an explanation is checked by a simulation that shares no code with it.

mod flood;
mod tilt;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::{Board, Cell, Dir, Fault, Layout, Pos, Problem, Target};

/// Seeded small boards of every kind that `problem` takes.
pub(crate) fn boards(problem: &Problem, count: usize) -> Vec<Puzzle> {
    let mut rng = Pcg64::seed_from_u64(3);
    let draw = || {
        let rows = rng.random_range(2..=7);
        let cols = if problem.layout().is_square() { rows } else { rng.random_range(2..=7) };
        let rock = rng.random_range(0.0..0.4);
        let mut board =
            Board::from_fn(rows, cols, |_| if rng.random_bool(rock) { Cell::Wall } else { Cell::Floor });
        for (cell, counts) in [(Cell::Hazard, 0..=2), (Cell::Goal, 0..=1), (Cell::Hero, 1..=2)] {
            for _ in 0..rng.random_range(counts) {
                board.set(Pos::new(rng.random_range(0..rows), rng.random_range(0..cols)), cell);
            }
        }
        if problem.layout() == Layout::JsonNumbers {
            board.set(Pos::new(0, 0), Cell::Hero);
            board.set(Pos::new(rows - 1, cols - 1), Cell::Goal);
        }
        let puzzle = problem.puzzle(board).ok()?.with_speed(rng.random_range(1..=3));
        Solver::new().answer(&puzzle).is_ok().then_some(puzzle)
    };
    std::iter::repeat_with(draw).flatten().take(count).collect()
}

fn sketch(problem: &str, rows: &str) -> Puzzle {
    Problem::find(problem).unwrap().sketch(rows)
}

fn route(letters: &str) -> Vec<Dir> {
    parse_moves(letters).unwrap()
}

#[test]
fn every_route_wins_and_every_other_board_has_a_reason() {
    for problem in Problem::all() {
        for puzzle in boards(problem, 100) {
            let Explanation { solution, reason, replay, .. } = Solver::new().explain(&puzzle).unwrap();
            assert_eq!(reason.is_some(), solution.route.is_none(), "{puzzle:?}");
            assert_eq!(replay.last_scene().is_won, reason.is_none(), "{puzzle:?}");
            assert_eq!(replay.scenes(usize::MAX).count() as u64, replay.scene_count());
            if reason.is_none() {
                assert_eq!(puzzle.replay(replay.wait(), replay.moves()), Ok(()), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn hints_lead_to_a_win_from_any_position_that_has_one() {
    let mut rng = Pcg64::seed_from_u64(4);
    let mut solver = Solver::new();
    for problem in Problem::all() {
        for puzzle in boards(problem, 60) {
            let mut moves: Vec<Dir> =
                (0..rng.random_range(0..3)).map(|_| Dir::ALL[rng.random_range(0..4)]).collect();
            let best = solver.solve(&puzzle).unwrap();
            let mut outlook =
                |moves: &[Dir]| solver.outlook(&Replay::new(&puzzle, best.answer.wait(), moves)).unwrap();
            match (outlook(&[]), &best.route) {
                (Outlook::Open { moves, .. }, Some(route)) => assert_eq!(moves, route.len()),
                (Outlook::Won, Some(route)) => assert_eq!(route, &[]),
                (at_start, route) => assert_eq!((at_start, route), (Outlook::Hopeless, &None)),
            }
            if let Outlook::Open { moves: left, .. } = outlook(&moves) {
                for expected in (1..=left).rev() {
                    let Outlook::Open { next, moves: left } = outlook(&moves) else { panic!("{puzzle:?}") };
                    assert_eq!(left, expected);
                    moves.push(next);
                }
                assert_eq!(puzzle.replay(best.answer.wait(), &moves), Ok(()));
            } else if outlook(&moves) == Outlook::Hopeless {
                for dir in Dir::ALL {
                    let after = outlook(&[&moves[..], &[dir]].concat());
                    assert!(matches!(after, Outlook::Hopeless | Outlook::Failed(_)), "{puzzle:?} {moves:?}");
                }
            }
        }
    }
}

#[test]
fn a_failed_replay_ends_on_the_cell_where_it_fails() {
    for (problem, rows, moves, fault, kept, trouble) in [
        ("boj-3055", "SX/.D", "RD", Fault::HitsWall, 1, Some((0, 1))),
        ("boj-3055", "SX/.D", "UD", Fault::LeavesBoard, 1, Some((0, 0))),
        ("boj-3055", "S.*/..D", "RDR", Fault::Caught, 1, Some((0, 1))),
        ("boj-3055", "SD.", "RR", Fault::AfterWin, 1, None),
        ("boj-3055", "S.D", "R", Fault::StopsShort, 1, None),
        ("boj-13460", "ORB", "LR", Fault::DropsBlue, 1, Some((1, 1))),
        ("boj-13460", "OR#B", "UUUUUUUUUUL", Fault::OverLimit, 10, None),
    ] {
        let puzzle = sketch(problem, rows);
        let replay = Replay::new(&puzzle, 0, &route(moves));
        assert_eq!(replay.failure().map(|failure| failure.fault), Some(fault));
        assert_eq!(replay.moves().len(), kept, "{fault:?}");
        assert_eq!(replay.last_scene().trouble, trouble.map(|(row, col)| Pos::new(row, col)), "{fault:?}");
    }
}

#[test]
fn a_wait_that_is_too_long_ends_when_the_start_fills() {
    let puzzle = sketch("leetcode-2258", "S001/000D");
    let replay = Replay::new(&puzzle, u32::MAX, &route("DRRR"));
    assert_eq!((replay.wait(), replay.moves()), (3, &[][..]));
    assert_eq!(replay.last_scene().trouble, Some(Pos::new(0, 0)));
}

#[test]
fn a_wait_that_outlasts_the_flood_leaves_room_for_the_moves() {
    let puzzle = sketch("leetcode-2258", "S00/220/12D");
    let replay = Replay::new(&puzzle, 1_000_000_000, &route("RRDD"));
    let minutes = Vec::from_iter(replay.scenes(usize::MAX).map(|scene| scene.minute));
    assert_eq!(minutes, [0, 1_000_000_000, 1_000_000_001, 1_000_000_002, 1_000_000_003, 1_000_000_004]);
}

#[test]
fn a_huge_count_is_only_bounded() {
    let open = |side: usize| {
        let mut board = Board::new(side, side);
        board.set(Pos::new(0, 0), Cell::Hero);
        board.set(Pos::new(side - 1, side - 1), Cell::Goal);
        Solver::new().explain(&Problem::all()[0].puzzle(board).unwrap()).unwrap().routes
    };
    assert_eq!(open(21), Some(Count::Exactly(137_846_528_820)), "40 choose 20");
    assert_eq!(open(100), Some(Count::MoreThan(1_000_000_000_000)));
}

#[test]
fn long_replays_are_sampled_from_first_to_last() {
    let puzzle = sketch("boj-3055", "S.........D");
    let replay = Replay::new(&puzzle, 0, &[Dir::Right; 10]);
    let columns = |most| replay.scenes(most).map(|scene| scene.pieces[0].to.col).collect::<Vec<_>>();
    assert_eq!(columns(4), [0, 3, 6, 10]);
    assert_eq!(columns(1), [10]);
    assert_eq!(columns(99), Vec::from_iter(0..=10));
}

#[test]
fn moves_are_read_as_people_type_them() {
    for typed in [
        "LRUD",
        "lRuD",
        " l, r; u\nd ",
        "Left, right, up, down, ",
        "leftrightupdown",
        "← → ↑ ↓",
        "⬅️➡️⬆️⬇️",
        "<>^v",
        "<- -> ^ V",
        "L→R→U→D",
        "L-R-U-D",
        "['L', 'R', 'U', 'D']",
        "왼쪽 오른쪽 위 아래",
        "좌우상하",
        "ＬＲＵＤ",
    ] {
        assert_eq!(parse_moves(typed).map(|moves| Dir::spell(&moves)).as_deref(), Ok("LRUD"), "{typed}");
    }
    assert_eq!(parse_moves(" "), Ok(vec![]));
    assert_eq!(route("←→←"), [Dir::Left, Dir::Right, Dir::Left]);
    for (typed, word, at) in
        [("up lfet", "lfet", 3), ("위 3", "3", 2), ("L?R", "?", 1), ("LLLLLLLLLLLLLXL", "X", 13)]
    {
        assert_eq!(parse_moves(typed), Err(UnknownMove { word: word.to_owned(), at }));
    }
}
