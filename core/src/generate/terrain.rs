//! Kinds of landscape: walls and floor, with no pieces yet.

use super::canvas::{Canvas, Size};
use super::dice::Dice;
use super::field::{FAR, Field};
use super::job::Job;
use crate::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Terrain {
    Rocks,
    Caves,
    Fences,
    Rooms,
    Maze,
}

impl Terrain {
    /// The kinds in which a walk of `steps` is likely to be found.
    pub fn with_walks_of(steps: usize, (rows, cols): Size) -> &'static [Self] {
        const BY_LENGTH: [Terrain; 5] =
            [Terrain::Maze, Terrain::Rooms, Terrain::Fences, Terrain::Rocks, Terrain::Caves];
        let (across, area) = (rows + cols, rows * cols);
        let reach = [across.max(area / 4), across * 2, across * 3 / 2, across * 5 / 4, across];
        &BY_LENGTH[..reach.iter().take_while(|&&reach| steps <= reach).count()]
    }

    pub fn draw(self, size: Size, job: &mut Job) -> Canvas {
        job.spend(size.0 * size.1, 4);
        let dice = &mut job.dice;
        match self {
            Self::Rocks => rocks(size, dice.within(18..=38), dice),
            Self::Caves => caves(size, dice),
            Self::Fences => fences(size, dice),
            Self::Rooms => rooms(size, dice),
            Self::Maze => maze(size, dice),
        }
    }
}

fn wall_if(is_wall: bool) -> Cell {
    if is_wall { Cell::Wall } else { Cell::Floor }
}

pub(super) fn rocks(size: Size, percent: usize, dice: &mut Dice) -> Canvas {
    Canvas::from_fn(size, |_, _| wall_if(dice.chance(percent)))
}

/// Rocks that clump, because each cell takes after most of its neighbours.
fn caves(size: Size, dice: &mut Dice) -> Canvas {
    let mut canvas = rocks(size, dice.within(32..=42), dice);
    for place in canvas.places() {
        match canvas.around(place).into_iter().filter(|&next| canvas[next] == Cell::Wall).count() {
            0 => canvas[place] = Cell::Floor,
            3.. => canvas[place] = Cell::Wall,
            _ => {}
        }
    }
    canvas
}

/// Straight walls, each of which ends before it would touch another.
fn fences(size @ (rows, cols): Size, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::from_fn(size, |_, _| Cell::Floor);
    let longest = dice.within(3..=rows.max(cols).min(24));
    for _ in 0..=rows * cols / dice.within(4..=8) {
        let (mut place, way) = (canvas.at(dice.below(rows), dice.below(cols)), dice.below(4));
        for _ in 0..dice.within(2..=longest) {
            let around = canvas.around(place);
            let is_fence = |next: usize| canvas[next] == Cell::Wall && canvas.is_inside(next);
            if (0..4).any(|side| side != way ^ 1 && is_fence(around[side])) {
                break;
            }
            canvas[place] = Cell::Wall;
            place = around[way];
            if canvas[place] == Cell::Wall {
                break;
            }
        }
    }
    canvas
}

/// A hall parted again and again by walls with a door. Walls are on odd lines and doors on even ones.
fn rooms(size: Size, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::from_fn(size, |_, _| Cell::Floor);
    let smallest = dice.within(3..=(size.0.max(size.1) / 3).min(12));
    let mut halls = vec![[0..size.0, 0..size.1]];
    while let Some(hall) = halls.pop() {
        let axis = usize::from(dice.below(hall[0].len() + hall[1].len()) >= hall[0].len());
        let axis = if hall[axis].len() < smallest { 1 - axis } else { axis };
        let (across, along) = (&hall[axis], &hall[1 - axis]);
        if across.len() < smallest {
            continue;
        }
        let line = across.start + 1 + 2 * dice.below((across.len() - 1) / 2);
        let door = along.start + 2 * dice.below(along.len().div_ceil(2));
        for step in along.clone().filter(|&step| step != door) {
            let place = if axis == 0 { canvas.at(line, step) } else { canvas.at(step, line) };
            canvas[place] = Cell::Wall;
        }
        for part in [across.start..line, line + 1..across.end] {
            let mut room = hall.clone();
            room[axis] = part;
            halls.push(room);
        }
    }
    canvas
}

/// Passages along a spanning tree, with a few walls knocked through.
fn maze(size @ (rows, cols): Size, dice: &mut Dice) -> Canvas {
    let (ys, xs) = (lines(rows, rows.div_ceil(2), dice), lines(cols, cols.div_ceil(2), dice));
    let mut canvas = Canvas::solid(size);
    for (from, to) in tree((ys.len(), xs.len()), dice.within(85..=100), dice) {
        let [from, to] =
            [from.min(to), from.max(to)].map(|node| canvas.at(ys[node / xs.len()], xs[node % xs.len()]));
        let step = if to - from < cols { 1 } else { canvas.stride() };
        (from..=to).step_by(step).for_each(|place| canvas[place] = Cell::Floor);
    }
    for _ in 0..dice.below(rows + cols) / 3 {
        let place = canvas.at(dice.below(rows), dice.below(cols));
        canvas[place] = Cell::Floor;
    }
    canvas
}

/// `count` lines under `end`, from 0 on, with room for a wall between any two.
pub(super) fn lines(end: usize, count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut gaps = vec![2; count - 1];
    for _ in 2 * count - 1..end {
        if let Some(gap) = gaps.get_mut(dice.below(count - 1)) {
            *gap += 1;
        }
    }
    let mut line = 0;
    [0].into_iter().chain(gaps).map(|gap| (line += gap, line).1).collect()
}

/// The edges of a spanning tree of a lattice, in the order in which it grows from the top row.
/// `winding` is the chance, in percent, that it grows on from its newest node.
pub(super) fn tree((rows, cols): Size, winding: usize, dice: &mut Dice) -> Vec<(usize, usize)> {
    let mut growing = vec![dice.below(cols)];
    let mut taken = vec![false; rows * cols];
    taken[growing[0]] = true;
    let mut edges = Vec::new();
    while !growing.is_empty() {
        let index = if dice.chance(winding) { growing.len() - 1 } else { dice.below(growing.len()) };
        let node = growing[index];
        let (row, col) = (node / cols, node % cols);
        let around = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        let on_lattice = around.into_iter().filter(|&(row, col)| row < rows && col < cols);
        match dice.pick_from(on_lattice.map(|(row, col)| row * cols + col).filter(|&next| !taken[next])) {
            Some(next) => {
                taken[next] = true;
                growing.push(next);
                edges.push((node, next));
            }
            None => drop(growing.swap_remove(index)),
        }
    }
    edges
}

/// Wears walls away into bays, side passages and open ground, while no floor gets nearer to `from`.
/// A wall may go if the distances around it differ by at most 2, since a way through it takes 2 steps.
pub(super) fn erode(canvas: &mut Canvas, from: usize, job: &mut Job) {
    let field = Field::new(canvas, [from], job);
    let mut shore = Vec::from_iter(field.band(0..=FAR));
    let mut steps = field.steps;
    let percent = job.dice.within(40..=85);
    while !shore.is_empty() {
        job.spend(1, 12);
        for place in canvas.around(shore.swap_remove(job.dice.below(shore.len()))) {
            if canvas[place] != Cell::Wall || !canvas.is_inside(place) || !job.dice.chance(percent) {
                continue;
            }
            let around = canvas.around(place);
            let nearest = around.iter().map(|&next| steps[next]).fold(FAR, u32::min);
            let is_level = |next: usize| canvas[next] == Cell::Wall || steps[next] <= nearest + 2;
            if around.into_iter().all(is_level) {
                (canvas[place], steps[place]) = (Cell::Floor, nearest + 1);
                shore.push(place);
            }
        }
    }
}
