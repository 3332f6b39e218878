//! Walking distances on a canvas.

use std::ops::{Index, RangeInclusive};

use super::canvas::Canvas;
use super::job::Job;
use crate::board::Cell;

/// The distance of a place that cannot be reached.
pub(super) const FAR: u32 = u32::MAX;

/// The steps from the nearest of some places to every other. No way leads through a wall or a goal.
pub(super) struct Field {
    pub steps: Vec<u32>,
    /// The places reached, the nearest first.
    reached: Vec<u32>,
}

impl Field {
    pub fn new(canvas: &Canvas, from: impl IntoIterator<Item = usize>, job: &mut Job) -> Self {
        let mut steps = vec![FAR; canvas.len()];
        let mut reached = Vec::from_iter(from.into_iter().map(|place| place as u32));
        reached.iter().for_each(|&place| steps[place as usize] = 0);
        let mut done = 0;
        while let Some(&place) = reached.get(done) {
            done += 1;
            for next in canvas.around(place as usize) {
                if steps[next] == FAR && !matches!(canvas[next], Cell::Wall | Cell::Goal) {
                    steps[next] = steps[place as usize] + 1;
                    reached.push(next as u32);
                }
            }
        }
        job.spend(canvas.len() / 4 + 3 * done + 40, 1);
        Self { steps, reached }
    }

    /// The places whose distance is in `range`, the nearest first.
    pub fn band(&self, range: RangeInclusive<u32>) -> impl DoubleEndedIterator<Item = usize> {
        let first = self.reached.partition_point(|&place| self[place as usize] < *range.start());
        let end = self.reached.partition_point(|&place| self[place as usize] <= *range.end());
        self.reached[first..end.max(first)].iter().map(|&place| place as usize)
    }

    pub fn farthest(&self) -> Option<usize> {
        self.reached.last().map(|&place| place as usize)
    }

    /// The greatest distance.
    pub fn depth(&self) -> u32 {
        self.farthest().map_or(0, |place| self[place])
    }

    /// A shortest way from `place` back to distance 0, both ends included.
    pub fn way_back(&self, canvas: &Canvas, place: usize) -> Vec<usize> {
        let nearer = |&place: &usize| canvas.around(place).into_iter().find(|&next| self[next] < self[place]);
        std::iter::successors(Some(place), nearer).collect()
    }
}

impl Index<usize> for Field {
    type Output = u32;

    fn index(&self, place: usize) -> &u32 {
        &self.steps[place]
    }
}
