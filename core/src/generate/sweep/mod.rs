//! Searches that solve many boards at once.
//!
//! A sweep takes a canvas that lacks some of its pieces, and finds the optimum wherever they go.
//!
//! | Sweep     | The canvas holds        | Left open                                  |
//! |-----------|-------------------------|--------------------------------------------|
//! | [`Pair`]  | the hole                | both marbles, anywhere                     |
//! | [`Drops`] | the hole and marbles    | the marbles, wherever tilts can bring them |
//! | [`Rests`] | the marbles             | the target                                 |
//! | [`Waits`] | the hero and the goal   | the sources                                |

mod closure;
mod drops;
mod pair;
mod rests;
mod waits;

pub(super) use drops::Drops;
pub(super) use pair::Pair;
pub(super) use rests::Rests;
pub(super) use waits::Waits;

use super::canvas::Canvas;
use super::dice::Dice;
use super::job::Job;

pub(super) trait Sweep {
    /// The longest optimum of any placement, or 0 if none escapes. A sweep may stop once it has `enough`.
    fn longest(&mut self, canvas: &Canvas, enough: u32, job: &mut Job) -> u32;

    /// The canvas that was swept last, with a random placement that has this optimum. `None` is no escape.
    fn place(&mut self, canvas: &Canvas, optimum: Option<u32>, job: &mut Job) -> Option<Canvas>;

    /// A place where a change is likely to count, on a board of which the pieces see only a part.
    fn focus(&self, _: &mut Dice) -> Option<usize> {
        None
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::board::Cell;
    use crate::generate::field::FAR;
    use crate::generate::terrain::rocks;
    use crate::problems::Problem;

    /// Rocks of up to 6 x 6 cells with these pieces on them.
    fn scatter(pieces: &[Cell], job: &mut Job) -> Option<Canvas> {
        let side = job.dice.within(2..=6);
        let mut canvas = rocks((side, side), job.dice.below(40), &mut job.dice);
        for &piece in pieces {
            let place = job.dice.pick_from(canvas.find(Cell::Floor))?;
            canvas[place] = piece;
        }
        Some(canvas)
    }

    fn plain_optimum(id: &str, canvas: &Canvas) -> Option<u32> {
        Problem::find(id).unwrap().puzzle(canvas.board(0)).unwrap().solve_plainly().answer.number()
    }

    #[test]
    fn the_backward_sweep_equals_the_plain_model_on_every_placement() {
        let mut pair = Pair::new();
        for seed in 0..150 {
            let job = &mut Job::new(seed, 0, 0);
            let Some(canvas) = scatter(&[Cell::Goal], job) else { continue };
            let longest = pair.longest(&canvas, FAR, job);
            let optima = (1..=longest + 1)
                .flat_map(|tilts| pair.placements(tilts).map(move |marbles| (marbles, tilts)));
            let (optima, mut plain_longest) = (HashSet::<_>::from_iter(optima), 0);
            for red in canvas.find(Cell::Floor) {
                for blue in canvas.find(Cell::Floor).filter(|&blue| blue != red) {
                    let mut placed = canvas.clone();
                    (placed[red], placed[blue]) = (Cell::Hero, Cell::Hazard);
                    let plain = plain_optimum("boj-15653", &placed);
                    let swept = (1..=longest + 1).filter(|&tilts| optima.contains(&((red, blue), tilts)));
                    assert_eq!(Vec::from_iter(swept), plain.as_slice(), "{:?}", placed.board(0));
                    assert_eq!(pair.is_won(red, blue), plain.is_some());
                    plain_longest = plain_longest.max(plain.unwrap_or(0));
                }
            }
            assert_eq!(longest, plain_longest, "{:?}", canvas.board(0));
        }
    }

    #[test]
    fn a_placement_of_many_marbles_has_its_optimum_even_where_the_search_was_cut_short() {
        use Cell::{Goal, Hazard, Hero};
        let mut placed = 0;
        for seed in 0..400 {
            let job = &mut Job::new(seed, 0, 0);
            let most_positions = if seed % 2 == 0 { 12 } else { 5_000 };
            let sweeps: [(&str, &[Cell], Box<dyn Sweep>); 2] = [
                ("thinkfun-tilt", &[Goal, Hero, Hero, Hazard], Box::new(Drops::new(most_positions))),
                ("tilt-occupancy", &[Hero, Hero, Hero], Box::new(Rests::new(most_positions))),
            ];
            for (id, pieces, mut sweep) in sweeps {
                let Some(canvas) = scatter(pieces, job) else { continue };
                for optimum in (1..=sweep.longest(&canvas, FAR, job)).map(Some).chain([None]) {
                    if let Some(canvas) = sweep.place(&canvas, optimum, job) {
                        assert_eq!(plain_optimum(id, &canvas), optimum, "{id} {:?}", canvas.board(0));
                        placed += 1;
                    }
                }
            }
        }
        assert!(placed > 2_000, "{placed}");
    }
}
