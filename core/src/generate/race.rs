//! Floods that ask for the fewest steps.
//!
//! The hero and the hazard are equally fast, so a hazard that cuts a route anywhere also gets to its
//! end first. All comes down to the *doors*, the last cells before the way out: the hero takes the
//! nearest door that is nearer to the hero than to any source.
//!
//! So choose the door, put the hero the right number of steps from it, and keep every source further
//! from it than that. Then offer nearer doors as decoys, and give each a source that gets there first.
//!
//! ```text
//! . . . . . X        S is 3 steps from D, but the water takes that way.
//! . X X X . X        The way round takes 9.
//! S . * D . X
//! ```

use super::canvas::{Canvas, Size};
use super::field::{FAR, Field};
use super::job::Job;
use super::snake::Corridor;
use super::terrain::{Terrain, erode};
use crate::board::Cell;
use crate::flood::Exit;

/// Each costs two searches of the board. Any further decoy is walled up.
const MOST_DECOYS: usize = 5;

/// What a board is made from.
#[derive(Clone, Copy)]
pub(super) struct Race {
    exit: Exit,
    size: Size,
    /// The steps from the hero to the door.
    run: u32,
    /// `None` is a worn corridor.
    terrain: Option<Terrain>,
    /// Whether a wall runs round the board, with a few gaps.
    framed: bool,
}

impl Race {
    pub fn new(exit: Exit, size @ (rows, cols): Size, steps: u32, job: &mut Job) -> Self {
        let run = steps.saturating_sub(u32::from(exit != Exit::Edge));
        let mut terrains =
            Vec::from_iter(Terrain::with_walks_of(run as usize * 5 / 4, size).iter().copied().map(Some));
        if terrains.is_empty() || run as usize >= rows * cols / 16 {
            terrains.extend([None, None]);
        }
        let terrain = job.dice.pick(&terrains).flatten();
        let framed =
            exit != Exit::Goal && rows.min(cols) > 2 && run > 0 && (terrain.is_none() || job.dice.chance(60));
        Self { exit, size, run, terrain, framed }
    }

    /// A board that is likely to take the steps, or with `escapes` unset, to be lost by one minute.
    pub fn draft(self, escapes: bool, job: &mut Job) -> Option<Canvas> {
        let (mut canvas, door) =
            if self.exit == Exit::Goal { self.with_goal(job) } else { self.with_edge(job) }?;
        let from_door = Field::new(&canvas, [door], job);
        let run = self.run.min(from_door.depth());
        let from_decoys =
            Field::new(&canvas, self.doors(&canvas).into_iter().filter(|&other| other != door), job);
        let tempted = from_door.band(run..=run).filter(|&place| (1..run).contains(&from_decoys[place]));
        let hero = job.dice.pick_from(tempted).or_else(|| job.dice.pick_from(from_door.band(run..=run)))?;
        canvas[hero] = Cell::Hero;
        if self.framed {
            open_decoys(&mut canvas, hero, run, job);
        }

        let from_door = Field::new(&canvas, [door], job);
        if !escapes {
            let latest = from_door[from_door.band(0..=run).rfind(|&place| place != hero)?];
            let source =
                job.dice.pick_from(from_door.band(latest..=latest).filter(|&place| place != hero))?;
            canvas[source] = Cell::Hazard;
        }
        let (too_near, lures) = if escapes { (run, run) } else { (0, FAR) };
        self.shut_doors(&mut canvas, hero, lures, |place| from_door[place] > too_near, job);

        // A source on the hero's heels makes it a close call, and others fill the far side of the board.
        let on_heels = (escapes && job.dice.chance(80)).then_some(run + 1);
        let others = (0..job.dice.below(3 + canvas.area().isqrt() / 16).min(8)).map(|_| FAR);
        for furthest in on_heels.into_iter().chain(others) {
            let free = from_door.band(run + 1..=furthest).filter(|&place| canvas[place] == Cell::Floor);
            if let Some(source) = job.dice.pick_from(free) {
                canvas[source] = Cell::Hazard;
            }
        }
        Some(canvas)
    }

    /// Terrain with a goal, and the door to it.
    fn with_goal(self, job: &mut Job) -> Option<(Canvas, usize)> {
        let Some(terrain) = self.terrain else {
            let Corridor { mut canvas, path, is_ring } =
                Corridor::dig(self.size, self.corridor_length(self.size, job), job);
            let index = if is_ring { job.dice.below(path.len()) } else { 0 };
            let door = *path.get((index + 1) % path.len().max(2))?;
            canvas[path[index]] = Cell::Goal;
            erode(&mut canvas, door, job);
            return Some((canvas, door));
        };
        // A good goal has doors that are a long walk apart.
        let mut canvas = terrain.draw(self.size, job);
        let field = Field::new(&canvas, job.dice.pick_from(canvas.find(Cell::Floor)), job);
        let spread = |place: usize| {
            let steps =
                canvas.around(place).into_iter().map(|next| field[next]).filter(|&steps| steps != FAR);
            steps
                .clone()
                .max()
                .zip(steps.min())
                .map(|(far, near)| (far - near).min(self.run.saturating_add(2)))
        };
        let places = (0..canvas.area().min(60))
            .map(|_| canvas.at(job.dice.below(canvas.rows), job.dice.below(canvas.cols)));
        let goal = places.max_by_key(|&place| spread(place))?;
        canvas[goal] = Cell::Goal;
        let door = job.dice.pick(&self.doors(&canvas))?;
        Some((canvas, door))
    }

    /// Terrain with a door in its edge.
    fn with_edge(self, job: &mut Job) -> Option<(Canvas, usize)> {
        if !self.framed {
            let canvas = self.terrain.unwrap_or(Terrain::Rocks).draw(self.size, job);
            let door = job.dice.pick(&self.doors(&canvas))?;
            return Some((canvas, door));
        }
        let inner = (self.size.0 - 2, self.size.1 - 2);
        let (inside, behind_door) = match self.terrain {
            Some(terrain) => {
                let inside = terrain.draw(inner, job);
                let place = job
                    .dice
                    .pick_from(inside.find(Cell::Floor).take_while(|&place| place < inside.at(1, 0)))?;
                (inside, place)
            }
            None => {
                let Corridor { mut canvas, path, .. } =
                    Corridor::dig(inner, self.corridor_length(inner, job), job).cut(usize::MAX);
                erode(&mut canvas, path[0], job);
                (canvas, path[0])
            }
        };
        let mut canvas = inside.inset(self.size, 1, 1);
        let door = canvas.at(0, inside.row_and_col(behind_door).1 + 1);
        canvas[door] = Cell::Floor;
        Some((canvas, door))
    }

    /// The run, and as much behind the hero as there is room for, where the decoy and its source will be.
    fn corridor_length(self, (rows, cols): Size, job: &mut Job) -> usize {
        let run = (self.run as usize).min(rows * cols);
        let room = (rows * cols * 9 / 20).saturating_sub(run);
        run + 3 + job.dice.below(room.min(run * 2 / 3))
    }

    fn doors(self, canvas: &Canvas) -> Vec<usize> {
        let is_open = |place: &usize| canvas[*place] != Cell::Wall;
        match self.exit {
            Exit::Goal => {
                canvas.find(Cell::Goal).flat_map(|goal| canvas.around(goal)).filter(is_open).collect()
            }
            Exit::Edge | Exit::OffBoard => canvas.edge().filter(is_open).collect(),
        }
    }

    /// Sees to it that the hero gets out by no door that is under `lures` steps away.
    fn shut_doors(
        self,
        canvas: &mut Canvas,
        hero: usize,
        lures: u32,
        may_spring: impl Fn(usize) -> bool,
        job: &mut Job,
    ) {
        let from_hero = Field::new(canvas, [hero], job);
        let mut doors = self.doors(canvas);
        doors.retain(|&door| door != hero && from_hero[door] < lures);
        doors.sort_by_key(|&door| from_hero[door]);
        let mut from_sources = Field::new(canvas, canvas.find(Cell::Hazard), job);
        let mut decoys = 0;
        for door in doors {
            let steps = from_hero[door];
            if from_sources[door] <= steps {
                continue;
            }
            decoys += 1;
            let source = (decoys <= MOST_DECOYS).then(|| {
                let field = Field::new(canvas, [door], job);
                let springs = Vec::from_iter(
                    field.band(0..=steps).filter(|&place| canvas[place] == Cell::Floor && may_spring(place)),
                );
                // The later half: a source that only just gets there first is harder to see through.
                job.dice.pick(&springs[springs.len() / 2..])
            });
            match source.flatten() {
                Some(source) => {
                    canvas[source] = Cell::Hazard;
                    from_sources = Field::new(canvas, canvas.find(Cell::Hazard), job);
                }
                None => canvas[door] = Cell::Wall,
            }
        }
    }
}

/// Opens more gaps in the frame: some that are nearer to the hero than `run`, and perhaps some others.
fn open_decoys(canvas: &mut Canvas, hero: usize, run: u32, job: &mut Job) {
    let from_hero = Field::new(canvas, [hero], job);
    for within in [run - run.min(1), run - run.min(1), run - run.min(1), FAR] {
        let gaps = canvas.edge().filter(|&place| {
            let mut open = canvas.around(place).into_iter().filter(|&next| canvas[next] != Cell::Wall);
            canvas[place] == Cell::Wall
                && open.next().is_some_and(|next| from_hero[next] < within)
                && open.next().is_none()
        });
        if let Some(gap) = job.dice.pick_from(gaps) {
            canvas[gap] = Cell::Floor;
        }
    }
}
