use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::TiltRules;

type Position = BTreeMap<Pos, Cell>;

struct Table<'a> {
    board: &'a Board,
    target: Target,
}

impl Table<'_> {
    fn start(&self) -> Position {
        let marbles = self.board.positions().map(|pos| (pos, self.board.get(pos)));
        marbles.filter(|(_, cell)| matches!(cell, Cell::Hero | Cell::Hazard)).collect()
    }

    /// Nudges any marble that can move until none can. Gives whether a blue one dropped.
    fn tilt(&self, position: &mut Position, dir: Dir, touched: &mut BTreeSet<Pos>) -> bool {
        let mut is_lost = false;
        let free = |position: &Position, from: Pos| {
            self.board.step(from, dir).filter(|to| !self.board.is_wall(*to) && !position.contains_key(to))
        };
        while let Some((from, to)) = position.keys().find_map(|&from| Some((from, free(position, from)?))) {
            let colour = position.remove(&from).unwrap();
            touched.extend((colour == Cell::Hero).then_some(to));
            if self.target == Target::Hole && self.board.is_goal(to) {
                is_lost |= colour == Cell::Hazard;
            } else {
                position.insert(to, colour);
            }
        }
        is_lost
    }

    fn is_won(&self, position: &Position) -> bool {
        match self.target {
            Target::Hole => !position.values().any(|&colour| colour == Cell::Hero),
            Target::Rest => position.keys().any(|&pos| self.board.is_goal(pos)),
        }
    }

    /// The fewest tilts and the number of such routes; or else the cells that red rolls over or rests on.
    fn search(&self, blue_may_drop: bool) -> Result<(usize, u64), BTreeSet<Pos>> {
        let (mut seen, mut touched) = (BTreeSet::new(), self.board.find(Cell::Hero).collect());
        let mut now = BTreeMap::from([(self.start(), 1)]);
        for tilts in 0.. {
            let wins: u64 =
                now.iter().filter(|(position, _)| self.is_won(position)).map(|(_, count)| count).sum();
            if wins > 0 {
                return Ok((tilts, wins));
            }
            now.retain(|position, _| seen.insert(position.clone()));
            if now.is_empty() {
                break;
            }
            let mut next = BTreeMap::new();
            for ((position, count), dir) in now.iter().flat_map(|entry| Dir::ALL.map(|dir| (entry, dir))) {
                let mut after = position.clone();
                if !self.tilt(&mut after, dir, &mut touched) || blue_may_drop {
                    *next.entry(after).or_default() += count;
                }
            }
            now = next;
        }
        Err(if self.target == Target::Hole {
            touched
        } else {
            seen.into_iter().flat_map(Position::into_keys).collect()
        })
    }
}

#[test]
fn reasons_counts_and_scenes_hold() {
    let mut met = BTreeSet::new();
    for problem in Problem::all() {
        let Rules::Tilt(rules) = problem.rules() else { continue };
        for (index, mut puzzle) in boards(problem, 200).into_iter().enumerate() {
            // Few random boards need more than ten tilts.
            let most_tilts = rules.most_tilts.map(|most| if index % 2 == 0 { most } else { 3 });
            puzzle.rules = Rules::Tilt(TiltRules { most_tilts, ..rules });
            let (board, told) = (puzzle.board(), Solver::new().explain(&puzzle).unwrap());
            let table = Table { board, target: rules.target };
            let room: BTreeSet<Pos> =
                board.positions().filter(|&pos| told.replay.mark(pos).is_some()).collect();
            met.insert(told.reason.as_ref().map(Reason::id));
            match told.reason {
                None => {
                    let (tilts, routes) = table.search(false).unwrap();
                    assert_eq!(
                        (told.replay.moves().len(), told.routes),
                        (tilts, Some(Count::Exactly(routes)))
                    );
                }
                Some(Reason::WalledOff { room: cells }) => {
                    let near = |pos: &Pos| room.iter().any(|inside| inside.distance(*pos) == 1);
                    assert!(
                        board.positions().filter(near).all(|pos| room.contains(&pos) || board.is_wall(pos))
                    );
                    assert!(cells == room.len() && !room.iter().any(|&pos| board.is_goal(pos)), "{puzzle:?}");
                    let inside = board.find(Cell::Hero).filter(|pos| room.contains(pos)).count();
                    assert!(inside >= if rules.target == Target::Hole { 1 } else { board.count(Cell::Hero) });
                }
                Some(Reason::OutOfReach { room: cells }) => {
                    assert_eq!((cells, table.search(true)), (Some(room.len()), Err(room)), "{puzzle:?}");
                }
                Some(Reason::DropsBlue { route }) => {
                    assert!(table.search(false).is_err(), "{puzzle:?}");
                    assert_eq!(table.search(true).unwrap().0, route.len(), "{puzzle:?}");
                    let mut position = table.start();
                    let lost: Vec<bool> = route
                        .iter()
                        .map(|&dir| table.tilt(&mut position, dir, &mut BTreeSet::new()))
                        .collect();
                    assert!(table.is_won(&position) && told.replay.last_scene().trouble.is_some());
                    assert_eq!(told.replay.moves(), &route[..=lost.iter().position(|&lost| lost).unwrap()]);
                }
                Some(Reason::OverLimit { needs, limit }) => {
                    assert_eq!(table.search(false).unwrap().0, needs as usize);
                    assert!(
                        Some(limit) == most_tilts
                            && needs > limit
                            && told.replay.moves().len() == needs as usize
                    );
                }
                Some(other) => panic!("{other:?} for {puzzle:?}"),
            }
            let mut position = table.start();
            for scene in told.replay.scenes(usize::MAX) {
                if let Some(dir) = scene.last_move {
                    table.tilt(&mut position, dir, &mut BTreeSet::new());
                }
                let shown =
                    scene.pieces.iter().filter(|piece| !piece.is_gone).map(|piece| (piece.to, piece.kind));
                assert_eq!(shown.collect::<Position>(), position, "{puzzle:?}");
            }
        }
    }
    let reasons = ["drops-blue", "out-of-reach", "over-limit", "walled-off"].map(Some);
    assert_eq!(met, reasons.into_iter().chain([None]).collect());
}

#[test]
fn a_second_search_that_runs_out_claims_less() {
    let explain = |problem: &str, rows: &str| {
        let puzzle = sketch(problem, rows);
        let Rules::Tilt(rules) = puzzle.rules else { unreachable!() };
        let told = crate::explain::tilt::explain(
            &puzzle,
            rules,
            puzzle.solve_plainly(),
            &Solver::new().max_states(0),
        );
        (told.reason, told.routes)
    };
    assert_eq!(explain("boj-15653", "ORB"), (Some(Reason::NoRoute), None));
    assert_eq!(explain("boj-15653", "R../.O./..."), (Some(Reason::OutOfReach { room: None }), None));
    assert_eq!(explain("boj-15653", "R./.O"), (None, None));
}
