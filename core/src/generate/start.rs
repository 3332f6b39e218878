//! The canvases that a climb starts from: loose terrain for a short answer, a corridor for a long one.

use super::canvas::{Canvas, Size, Turn};
use super::field::{FAR, Field};
use super::job::Job;
use super::plan::{Kind, Plan};
use super::records;
use super::snake::Corridor;
use super::terrain::{Terrain, erode, rocks};
use crate::board::Cell;

/// Up to this many cells, a climb does better from loose rocks than from a corridor.
const SMALL: usize = 150;

/// A canvas with the pieces that its sweep needs, from which an answer of `steps` may be reached.
pub(super) fn canvas(plan: &Plan, size @ (rows, cols): Size, steps: u32, job: &mut Job) -> Option<Canvas> {
    let steps = (steps as usize).min(rows * cols);
    match plan.kind {
        Kind::Wait(_) => waiting_ground(plan, size, steps, job),
        _ if rows * cols <= SMALL || plan.is_pair(size) || plan.is_pinned(Cell::Goal) => {
            loose_marbles(plan, size, job)
        }
        _ if steps <= job.dice.within(20..=(rows + cols).min(80)) => loose_marbles(plan, size, job),
        _ => marble_run(plan, size, steps, job),
    }
}

/// The walls and hole of a record that fits `size`, if it takes `steps` or more.
pub(super) fn record(plan: &Plan, size: Size, steps: u32) -> Option<Canvas> {
    let record = records::fitting(size).filter(|record| plan.is_pair(size) && record.tilts >= steps)?;
    let board = record.puzzle().board;
    let inside = Canvas::from_fn((board.rows() - 2, board.cols() - 2), |row, col| {
        Some(board.get(crate::Pos::new(row + 1, col + 1)))
            .filter(|cell| matches!(cell, Cell::Wall | Cell::Goal))
            .unwrap_or(Cell::Floor)
    });
    Some(inside.inset(size, 0, 0))
}

/// A flood whose source, if it has one, is walled off from the hero, who can wait for ever.
pub(super) fn beyond_reach(plan: &Plan, size: Size, job: &mut Job) -> Option<Canvas> {
    let mut canvas = waiting_ground(plan, size, 0, job)?;
    let reach = Field::new(&canvas, canvas.find(Cell::Hero).chain(canvas.find(Cell::Goal)), job);
    let is_apart = |&place: &usize| {
        canvas[place] != Cell::Goal && canvas.around(place).iter().all(|&next| reach[next] == FAR)
    };
    if let Some(source) = job.dice.pick_from(canvas.places().filter(is_apart)) {
        canvas[source] = Cell::Hazard;
    }
    Some(canvas)
}

fn marbles(plan: &Plan, job: &mut Job) -> Vec<Cell> {
    let (heroes, hazards) = (*plan.bounds.heroes.end(), *plan.bounds.hazards.end());
    // One marble alone is another problem, and the last few of many add little but positions.
    let reds = if heroes > 2 {
        job.dice.within(2..=heroes).min(job.dice.within(2..=heroes))
    } else {
        job.dice.within(1..=heroes)
    };
    let blues = job.dice.within(hazards.min(1)..=hazards);
    [vec![Cell::Hero; reds], vec![Cell::Hazard; blues]].concat()
}

fn loose_marbles(plan: &Plan, size @ (rows, cols): Size, job: &mut Job) -> Option<Canvas> {
    let mut canvas = rocks(size, job.dice.within(10..=34), &mut job.dice);
    job.spend(canvas.len(), 2);
    for _ in plan.most_walls()..canvas.find(Cell::Wall).count() {
        let wall = job.dice.pick_from(canvas.find(Cell::Wall))?;
        canvas[wall] = Cell::Floor;
    }
    let centre =
        if plan.bounds.centred { (rows / 2, cols / 2) } else { (job.dice.below(rows), job.dice.below(cols)) };
    if plan.kind == Kind::Drop {
        let hole = canvas.at(centre.0, centre.1);
        canvas[hole] = Cell::Goal;
    }
    // On a large board, marbles that start far from the hole would never find it.
    let near = |middle: usize, side: usize| middle.saturating_sub(8)..side.min(middle + 9);
    for marble in if plan.is_pair(size) { Vec::new() } else { marbles(plan, job) } {
        let nearby = near(centre.0, rows).flat_map(|row| near(centre.1, cols).map(move |col| (row, col)));
        let free = nearby.map(|(row, col)| canvas.at(row, col)).filter(|&place| canvas[place] == Cell::Floor);
        let place = job.dice.pick_from(free)?;
        canvas[place] = marble;
    }
    Some(canvas)
}

/// A corridor in which each bend takes a tilt. A lone marble stops only in the bends, so only the walls
/// beside those must stay.
fn marble_run(plan: &Plan, size: Size, steps: usize, job: &mut Job) -> Option<Canvas> {
    let length = steps * job.dice.within(16..=26) / 10;
    let Corridor { path, .. } = Corridor::dig(size, length, job).cut(usize::MAX);
    let mut canvas = rocks(size, job.dice.within(15..=35), &mut job.dice);
    let marbles = marbles(plan, job);
    for (index, &place) in path.iter().enumerate() {
        let is_straight =
            index > 0 && path.get(index + 1).is_some_and(|after| after + path[index - 1] == 2 * place);
        if !is_straight || marbles.len() > 1 {
            canvas.around(place).into_iter().for_each(|next| canvas[next] = Cell::Wall);
        }
    }
    path.iter().for_each(|&place| canvas[place] = Cell::Floor);
    path.iter().zip(marbles.into_iter().rev()).for_each(|(&place, marble)| canvas[place] = marble);
    if plan.kind == Kind::Drop {
        canvas[*path.last()?] = Cell::Goal;
    }
    Some(canvas)
}

/// A hero, a goal with a way to it, and somewhere that is `steps` from that way.
fn waiting_ground(plan: &Plan, size @ (rows, cols): Size, steps: usize, job: &mut Job) -> Option<Canvas> {
    let terrains = Terrain::with_walks_of(steps * 2, size);
    let may_wind = steps * 16 >= rows * cols && (rows.min(cols) > 2 || !plan.is_cornered());
    let terrain = job.dice.pick(terrains).filter(|_| !may_wind || job.dice.chance(70));
    let terrain = terrain.or((!may_wind).then_some(Terrain::Maze));
    if plan.is_cornered() {
        return Some(corner_to_corner(size, terrain, steps, job));
    }
    let route = job
        .dice
        .within(side_of(size) / 2..=2 * side_of(size))
        .min((rows * cols * 3 / 5).saturating_sub(steps))
        .max(1);
    let (mut canvas, goal) = match terrain {
        Some(terrain) => {
            let canvas = terrain.draw(size, job);
            let field = Field::new(&canvas, job.dice.pick_from(canvas.find(Cell::Floor)), job);
            (canvas, job.dice.pick_from(field.band(field.depth() * 2 / 3..=field.depth()))?)
        }
        None => {
            let Corridor { mut canvas, path, .. } =
                Corridor::dig(size, steps + route + 4, job).cut(usize::MAX);
            erode(&mut canvas, *path.last()?, job);
            (canvas, path[0])
        }
    };
    canvas[goal] = Cell::Goal;
    let from_goal = Field::new(&canvas, [goal], job);
    let route = (route as u32).min(from_goal.depth().saturating_sub(1)).max(1);
    let hero = job.dice.pick_from(from_goal.band(route..=route))?;
    canvas[hero] = Cell::Hero;
    Some(canvas)
}

fn side_of((rows, cols): Size) -> usize {
    (rows * cols).isqrt()
}

/// Without a terrain, the way runs along the top and down the right, and a corridor fills the rest.
fn corner_to_corner(
    size @ (rows, cols): Size,
    terrain: Option<Terrain>,
    steps: usize,
    job: &mut Job,
) -> Canvas {
    let mut canvas;
    if let Some(terrain) = terrain {
        canvas = terrain.draw(size, job).turned(Turn(job.dice.below(4)));
        // Dig from the goal until the hero's ground is met.
        let hero = canvas.at(0, 0);
        canvas[hero] = Cell::Floor;
        let from_hero = Field::new(&canvas, [hero], job);
        let (mut row, mut col) = (rows - 1, cols - 1);
        while from_hero[canvas.at(row, col)] == FAR {
            let place = canvas.at(row, col);
            canvas[place] = Cell::Floor;
            *(if job.dice.below(row + col) < row { &mut row } else { &mut col }) -= 1;
        }
    } else {
        let Corridor { canvas: inside, path, .. } =
            Corridor::dig((rows - 2, cols - 2), steps + cols, job).cut(usize::MAX);
        canvas = inside.inset(size, 2, 0);
        let way = (0..cols).map(|col| (0, col)).chain((0..rows).map(|row| (row, cols - 1)));
        for (row, col) in way.chain([(1, inside.row_and_col(path[0]).1)]) {
            let place = canvas.at(row, col);
            canvas[place] = Cell::Floor;
        }
        let (row, col) = inside.row_and_col(path[path.len() - 1]);
        let end = canvas.at(row + 2, col);
        erode(&mut canvas, end, job);
    }
    let (hero, goal) = (canvas.at(0, 0), canvas.at(rows - 1, cols - 1));
    (canvas[hero], canvas[goal]) = (Cell::Hero, Cell::Goal);
    canvas
}
