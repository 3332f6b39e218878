//! Every placement of one red and one blue marble, solved in one backward search.
//!
//! Walls and the hole cut the rows and columns into *lanes*. Where a tilt leaves the marbles depends
//! only on their lanes, and on their order if they share one. And a tilt along the same axis as the
//! last one reaches nothing new. So the search need not know placements at all. Its nodes are
//!
//! ```text
//! (the axis of the next tilt, red's lane, blue's lane)
//! ```
//!
//! each with two edges, to nodes of the other axis. A 10 x 10 board has some 500 nodes for its 2,500
//! placements. A placement lies in one node of each axis, and its optimum is the lesser of the two.

use super::Sweep;
use crate::board::Cell;
use crate::generate::canvas::Canvas;
use crate::generate::field::FAR;
use crate::generate::job::Job;

const NO_EDGE: u32 = u32::MAX;

#[derive(Default)]
pub(in crate::generate) struct Pair {
    axes: [Axis; 2],
    /// The fewest tilts that win from each node.
    tilts: Vec<u32>,
    /// The nodes that win, the quickest first.
    winning: Vec<u32>,
    /// The edges into each node, as linked lists. Edge `2 * node + end` tilts toward that end of the lanes.
    last_edge: Vec<u32>,
    edge_before: Vec<u32>,
    stops: Vec<Stop>,
}

#[derive(Default)]
struct Axis {
    step: usize,
    first_node: usize,
    /// The first and the last place of each lane.
    lanes: Vec<[usize; 2]>,
    lane_of: Vec<u32>,
}

/// Where a marble comes to rest in a lane, and the lane that crosses there.
struct Stop {
    lane: usize,
    place: usize,
    crossing: usize,
}

impl Axis {
    fn survey(&mut self, canvas: &Canvas, step: usize, first_node: usize) {
        (self.step, self.first_node) = (step, first_node);
        self.lanes.clear();
        self.lane_of.resize(canvas.len(), 0);
        for place in canvas.stride()..canvas.len() - canvas.stride() {
            if canvas[place] != Cell::Floor {
                continue;
            }
            if canvas[place - step] == Cell::Floor {
                self.lane_of[place] = self.lane_of[place - step];
                self.lanes[self.lane_of[place] as usize][1] = place;
            } else {
                self.lane_of[place] = self.lanes.len() as u32;
                self.lanes.push([place; 2]);
            }
        }
    }

    /// Red's row of nodes has one for each lane of blue, and one more for blue before red in red's own.
    fn node(&self, red_lane: usize, blue_lane: usize, blue_first: bool) -> usize {
        let column = if (red_lane == blue_lane) & blue_first { self.lanes.len() } else { blue_lane };
        self.first_node + red_lane * (self.lanes.len() + 1) + column
    }

    fn end_node(&self) -> usize {
        self.node(self.lanes.len(), 0, false)
    }

    fn node_at(&self, red: usize, blue: usize) -> usize {
        self.node(self.lane_of[red] as usize, self.lane_of[blue] as usize, blue < red)
    }

    fn placements(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        let (red_lane, column) = (
            (node - self.first_node) / (self.lanes.len() + 1),
            (node - self.first_node) % (self.lanes.len() + 1),
        );
        let places = |[first, last]: [usize; 2]| (first..=last).step_by(self.step);
        let blue_lane = *self.lanes.get(column).unwrap_or(&self.lanes[red_lane]);
        let pairs =
            places(self.lanes[red_lane]).flat_map(move |red| places(blue_lane).map(move |blue| (red, blue)));
        pairs.filter(move |&(red, blue)| red != blue && self.node_at(red, blue) == node)
    }
}

impl Pair {
    /// Adds the edges of the tilts along `axis` toward `end`, and notes the nodes that they win.
    fn link(&mut self, canvas: &Canvas, axis: usize, end: usize) {
        let Self { axes, tilts, winning, last_edge, edge_before, stops } = self;
        let (along, across) = (&axes[axis], &axes[1 - axis]);
        let ahead = if end == 0 { along.step.wrapping_neg() } else { along.step };
        let drops = |lane: usize| canvas[along.lanes[lane][end].wrapping_add(ahead)] == Cell::Goal;
        stops.clear();
        stops.extend((0..along.lanes.len()).filter(|&lane| !drops(lane)).map(|lane| {
            let place = along.lanes[lane][end];
            Stop { lane, place, crossing: across.lane_of[place] as usize }
        }));
        for red_lane in (0..along.lanes.len()).filter(|&lane| drops(lane)) {
            for node in stops.iter().map(|blue| along.node(red_lane, blue.lane, false)) {
                if std::mem::replace(&mut tilts[node], 1) == FAR {
                    winning.push(node as u32);
                }
            }
        }
        let mut add_edge = |from: usize, to: usize| {
            edge_before[2 * from + end] = std::mem::replace(&mut last_edge[to], (2 * from + end) as u32);
        };
        for (index, red) in stops.iter().enumerate() {
            for blue in stops[..index].iter().chain(&stops[index + 1..]) {
                add_edge(
                    along.node(red.lane, blue.lane, false),
                    across.node(red.crossing, blue.crossing, blue.place < red.place),
                );
            }
            if along.lanes[red.lane][1 - end] != red.place {
                let behind = red.place.wrapping_sub(ahead);
                let (first, second) = (red.place.min(behind), red.place.max(behind));
                add_edge(along.node(red.lane, red.lane, false), across.node_at(first, second));
                add_edge(along.node(red.lane, red.lane, true), across.node_at(second, first));
            }
        }
    }

    /// The optimum of a placement, or [`FAR`].
    pub fn optimum(&self, red: usize, blue: usize) -> u32 {
        self.tilts[self.axes[0].node_at(red, blue)].min(self.tilts[self.axes[1].node_at(red, blue)])
    }

    fn placements(&self, optimum: u32) -> impl Iterator<Item = (usize, usize)> {
        let first = self.winning.partition_point(|&node| self.tilts[node as usize] < optimum);
        let nodes = self.winning[first..]
            .iter()
            .map(|&node| node as usize)
            .take_while(move |&node| self.tilts[node] == optimum);
        let placements =
            nodes.flat_map(|node| self.axes[usize::from(node >= self.axes[1].first_node)].placements(node));
        placements.filter(move |&(red, blue)| self.optimum(red, blue) == optimum)
    }
}

impl Sweep for Pair {
    fn longest(&mut self, canvas: &Canvas, _: u32, job: &mut Job) -> u32 {
        let [rows, columns] = &mut self.axes;
        rows.survey(canvas, 1, 0);
        columns.survey(canvas, canvas.stride(), rows.end_node());
        let nodes = columns.end_node();
        for (table, fill) in [(&mut self.tilts, FAR), (&mut self.last_edge, NO_EDGE)] {
            table.clear();
            table.resize(nodes, fill);
        }
        self.edge_before.resize(2 * nodes, NO_EDGE);
        self.winning.clear();
        for (axis, end) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            self.link(canvas, axis, end);
        }

        let mut done = 0;
        while let Some(&node) = self.winning.get(done) {
            done += 1;
            let mut edge = self.last_edge[node as usize];
            while edge != NO_EDGE {
                if self.tilts[edge as usize / 2] == FAR {
                    self.tilts[edge as usize / 2] = self.tilts[node as usize] + 1;
                    self.winning.push(edge / 2);
                }
                edge = self.edge_before[edge as usize];
            }
        }
        job.spend(canvas.len() + nodes + 2 * done + 50, 1);
        // The other axis may be quicker for every placement of the deepest nodes.
        let deepest = self.winning.last().map_or(0, |&node| self.tilts[node as usize]);
        deepest.saturating_sub(u32::from(self.placements(deepest).next().is_none()))
    }

    fn place(&mut self, canvas: &Canvas, optimum: Option<u32>, job: &mut Job) -> Option<Canvas> {
        job.spend(canvas.len(), 4);
        let (red, blue) = match optimum {
            Some(optimum) => job.dice.pick_from(self.placements(optimum))?,
            None => {
                let floor = Vec::from_iter(canvas.find(Cell::Floor));
                let mut pairs = (0..200).filter_map(|_| job.dice.pick(&floor).zip(job.dice.pick(&floor)));
                pairs.find(|&(red, blue)| red != blue && self.optimum(red, blue) == FAR)?
            }
        };
        let mut canvas = canvas.clone();
        (canvas[red], canvas[blue]) = (Cell::Hero, Cell::Hazard);
        Some(canvas)
    }
}
