//! The regions in which something outgrows what a program has for it: a distance its type, or a queue
//! the time and the memory.

use std::collections::VecDeque;

use super::region::{Chance, Region, gives_an_answer};
use crate::board::Cell;
use crate::flood::model::Model;
use crate::judge::boards::{Grid, NEVER};
use crate::judge::case::{Case, Verdict};
use crate::judge::reply::Reply;
use crate::puzzle::Rules;

/// On larger boards any slow program runs out of time, which then says nothing of its marks.
const MOST_TELLING_CELLS: usize = 2_500;

/// A queue that outgrows its array or the heap ends in a crash.
fn runs_out(_: &Case, reply: &Reply) -> bool {
    reply.verdict != Verdict::WrongAnswer
}

/// Boards whose answer, or the minute at which some cell fills, is beyond a number that may be taken
/// for infinity or be the most that a type holds.
pub const LONG: Region = Region {
    parameters: &[
        1000, 50, 70, 100, 127, 160, 200, 255, 350, 500, 700, 850, 1150, 1500, 2000, 2500, 3500, 5000, 7000,
        10_000, 20_000, 32_767, 65_535, 100_000, 250_000,
    ],
    // Shrinking leaves many passes between the true number and the nearest of these.
    share: 0.25,
    ..Region::new(
        |case, infinity| {
            let (nearly, beyond) = (0.9 * f64::from(infinity), 1.0 + f64::from(infinity));
            let by_answer = Chance::of(case.answer().number().map_or(0.0, f64::from), nearly, beyond);
            let may_be_long = (nearly as usize..=MOST_TELLING_CELLS).contains(&case.cells());
            by_answer.max(Chance::of(
                if may_be_long { longest_time(case) } else { 0.0 },
                nearly,
                f64::INFINITY,
            ))
        },
        gives_an_answer,
    )
};

/// The same for a limit on tilts where there is none.
pub const DEEP: Region = Region { parameters: &[12, 15, 20, 30, 50, 70], ..LONG };

fn longest_time(case: &Case) -> f64 {
    let Rules::Flood(rules) = case.puzzle().rules() else { return 0.0 };
    let model = Model::new(case.board(), rules);
    let route = case.solutions()[0].route.as_ref().map_or(0, Vec::len) as u32;
    case.board().positions().filter_map(|pos| model.fills_at(pos)).fold(route, u32::max).into()
}

/// Boards with very many shortest paths, for the hero (0) or for the hazard (1).
pub const MANY_PATHS: Region = Region {
    parameters: &[0, 1],
    share: 0.5,
    ..Region::new(
        |case, of_hazard| {
            let (Rules::Flood(rules), ..=MOST_TELLING_CELLS) = (case.puzzle().rules(), case.cells()) else {
                return Chance::Some;
            };
            let (grid, model) = (Grid::of(case.puzzle()), Model::new(case.board(), rules));
            let possible = [Cell::Hero, Cell::Hazard].map(|from| shortest_paths(&grid, from, |_, _| true).0);
            // What every program must search ends with the hero's search.
            let most = case.solutions()[0].route.as_ref().map_or(usize::MAX, Vec::len);
            let in_time =
                |at, steps| steps as usize <= most && model.is_safe(grid.pos(at), 0, steps as usize);
            let (mut certain, end) = shortest_paths(&grid, Cell::Hero, in_time);
            if of_hazard == 1 {
                certain = shortest_paths(&grid, Cell::Hazard, |_, minute| minute <= end).0;
            }
            Chance::of(possible.iter().sum(), 2e3, f64::INFINITY).max(Chance::high_if(certain >= 1e8))
        },
        runs_out,
    )
};

/// The number of shortest paths from the pieces of one kind to all the cells that are `allowed` by
/// then, and the length of the longest.
fn shortest_paths(grid: &Grid, from: Cell, allowed: impl Fn(usize, u32) -> bool) -> (f64, u32) {
    let mut found = vec![(NEVER, 0.0); grid.cells.len()];
    let mut queue: VecDeque<usize> = grid.find(from).collect();
    queue.iter().for_each(|&at| found[at] = (0, 1.0));
    let mut longest = 0;
    while let Some(at) = queue.pop_front() {
        let (steps, paths) = found[at];
        longest = steps;
        for next in grid.neighbours(at).filter(|&next| grid[next] != Cell::Wall && allowed(next, steps + 1)) {
            if found[next].0 == NEVER {
                found[next].0 = steps + 1;
                queue.push_back(next);
            }
            if found[next].0 == steps + 1 {
                found[next].1 += paths;
            }
        }
    }
    (found.iter().map(|&(_, paths)| paths).sum(), longest)
}

/// Boards on which a search without marks can go back and forth for ever, or for long enough.
pub const ROOM_TO_WANDER: Region = Region::new(
    |case, _| {
        let (grid, route) = (Grid::of(case.puzzle()), &case.solutions()[0].route);
        let Rules::Flood(rules) = case.puzzle().rules() else {
            let is_roomy = grid.find(Cell::Floor).count() > 1;
            return match route {
                None => Chance::high_if(is_roomy).max(Chance::Some),
                Some(route) => Chance::of(route.len() as f64, 7.0, f64::INFINITY),
            };
        };
        let model = Model::new(case.board(), rules);
        let steps = grid.distances(case.board().index(model.start));
        // The hero's own cell may not count as floor, so it takes two others.
        let is_free = |at: usize| grid[at] == Cell::Floor && steps[at] != NEVER;
        let room =
            grid.find(Cell::Floor).filter(|&at| is_free(at) && grid.neighbours(at).any(is_free)).count();
        match route {
            None if model.fills_at(model.start).is_none() => Chance::high_if(room > 0).max(Chance::Some),
            _ => Chance::of(room as f64, 8.0, f64::INFINITY),
        }
    },
    runs_out,
);
