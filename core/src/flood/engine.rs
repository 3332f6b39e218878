//! The fast solver of floods.
//!
//! At equal speeds, whoever gets to a cell first keeps it: the hazard could never overtake the hero by
//! following in its steps. So the two waves share one set of open cells, the hazard moving first, and
//! no fill times are needed. They race in lockstep while their fronts are narrow. Once the hero is
//! out in the open, where most of a front is heading the wrong way, `beeline` takes over. A small
//! board needs none of that: see `narrow`.

use fearless_simd::{Level, dispatch};

use super::doors::Doors;
use super::tiles::{Patch, Tiles};
use super::trail::Trail;
use super::{Aim, Exit, FloodRules, beeline, narrow, rewind};
use crate::board::{Board, Cell, Dir, Pos};
use crate::limits::Budget;
use crate::outcome::{Answer, Solution, Unanswered};

/// The tiles in the hero's front from which a beeline pays.
const WIDE_FRONT: usize = 48;
/// The most tiles in both fronts that are handed over, since each of their cells is sorted.
const MOST_HANDED_OVER: usize = 1 << 14;

pub(crate) struct Engine {
    /// Tests turn this off and force `wide_front` down, so that tiny boards take the tiles and the beeline too.
    pub uses_narrow: bool,
    pub wide_front: usize,
    tiles: Tiles,
    doors: Doors,
    hazard: Vec<Patch>,
    hero: Vec<Patch>,
}

impl Default for Engine {
    fn default() -> Self {
        let (tiles, doors, hazard, hero) = Default::default();
        Self { uses_narrow: true, wide_front: WIDE_FRONT, tiles, doors, hazard, hero }
    }
}

impl Engine {
    pub fn answer(
        &mut self,
        level: Level,
        board: &Board,
        rules: FloodRules,
        mut budget: Budget,
    ) -> Result<Answer, Unanswered> {
        if self.uses_narrow
            && rules.aim == Aim::FewestSteps
            && let Some(answer) = dispatch!(level, simd => narrow::race(simd, board, rules.exit))
        {
            return Ok(answer);
        }
        let start = self.load(level, board, rules, &mut budget)?;
        let Aim::LongestWait { may_be_endless } = rules.aim else {
            let steps = dispatch!(level, _ => self.race(board, rules, start));
            return Ok(steps.map_or(Answer::NoEscape, Answer::Steps));
        };
        match rewind::longest_wait(&mut self.tiles, &self.doors, &mut self.hazard, start, rules, &mut budget)?
        {
            Answer::EndlessWait if !may_be_endless => Err(Unanswered::EndlessWait),
            answer => Ok(answer),
        }
    }

    pub fn solve(
        &mut self,
        level: Level,
        board: &Board,
        rules: FloodRules,
        mut budget: Budget,
    ) -> Result<Solution, Unanswered> {
        let waits =
            (rules.aim != Aim::FewestSteps).then(|| self.answer(level, board, rules, budget)).transpose()?;
        if waits == Some(Answer::NoEscape) {
            return Ok(Solution::shortest(None));
        }
        let start = self.load(level, board, rules, &mut budget)?;
        let route = self.route(board, rules, start, waits.map(Answer::wait), &mut budget)?;
        Ok(match waits {
            Some(answer) => Solution { answer, route },
            None => Solution::shortest(route),
        })
    }

    /// Sets the hazard on its sources, and returns the hero's start, which is still open.
    fn load(
        &mut self,
        level: Level,
        board: &Board,
        rules: FloodRules,
        budget: &mut Budget,
    ) -> Result<Patch, Unanswered> {
        // Shifting the tiles for a beeline costs a row and a column of them, which a small board would feel.
        let may_beeline = board.rows.min(board.cols) >= 2 * self.wide_front;
        let corner = board.find(Cell::Goal).next().filter(|_| may_beeline).unwrap_or(Pos::new(7, 7));
        self.tiles.load(level, board, corner, budget)?;
        self.doors.load(&mut self.tiles, board, rules.exit, budget)?;
        // A front may grow to several times its sources, and is held as a queue and as patches.
        budget.spend(
            board.hazards.len().saturating_mul(8).min(self.tiles.all.len()) * (size_of::<Patch>() + 4),
        )?;
        self.tiles.offer_set(board, &board.hazards);
        self.tiles.take(&mut self.hazard);
        Ok(self.tiles.cell(board.find(Cell::Hero).next().expect("the puzzle has a hero")))
    }

    #[inline(always)]
    fn race(&mut self, board: &Board, rules: FloodRules, start: Patch) -> Option<u32> {
        let Self { tiles, doors, hazard, hero, wide_front, .. } = self;
        let goal = board.find(Cell::Goal).next().filter(|&goal| tiles.cell(goal).bits == 1 << 63);
        tiles.offer(start);
        tiles.take(hero);
        let mut minute = 0;
        loop {
            if let ([], [only]) = (&hazard[..], &mut hero[..]) {
                minute += tiles.creep(only, doors.among(Patch { bits: u64::MAX, ..*only }));
            }
            if doors.reached_by(hero).is_some() {
                return Some(minute + u32::from(rules.exit != Exit::Edge));
            }
            if hero.is_empty() || rules.exit == Exit::Goal && doors.are_lost(tiles) {
                return None;
            }
            if let Some(goal) = goal
                && hero.len() >= *wide_front
                && hero.len() + hazard.len() <= MOST_HANDED_OVER
            {
                return beeline::finish(tiles, doors, goal, minute as usize, [hazard, hero]);
            }
            if !hazard.is_empty() {
                tiles.spread(hazard);
            }
            tiles.spread(hero);
            minute += 1;
        }
    }

    /// A shortest route, after a wait that is known to leave one. That is also the earliest arrival, so
    /// it is in time even if the goal floods.
    fn route(
        &mut self,
        board: &Board,
        rules: FloodRules,
        start: Patch,
        wait: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Dir>>, Unanswered> {
        let Self { tiles, doors, hazard, hero, .. } = self;
        let mut trail = Trail::new(tiles, budget)?;
        // A hero who waits or runs can be overtaken, so then the hazard needs tiles of its own.
        budget.spend(wait.map_or(0, |_| size_of_val(&tiles.all[..])))?;
        let mut own = wait.map(|_| tiles.clone());
        let mut flood = |tiles: &mut Tiles| match &mut own {
            Some(own) => {
                own.spread(hazard);
                hazard.iter().for_each(|&cells| tiles.close(cells));
            }
            None => tiles.spread(hazard),
        };
        (0..wait.unwrap_or(0)).for_each(|_| flood(tiles));
        tiles.offer(start);
        tiles.take(hero);
        let mut steps = 0;
        let door = loop {
            trail.mark(hero, steps);
            match doors.reached_by(hero) {
                Some(door) => break tiles.pos(door.tile, door.bits.trailing_zeros() as usize),
                None if hero.is_empty() => return Ok(None),
                None => steps += 1,
            }
            if steps % rules.speed as usize == 0 {
                flood(tiles);
            }
            tiles.spread(hero);
        };
        let mut route = Vec::new();
        budget.make_room(&mut route, steps + 1)?;
        trail.follow(tiles, board, door, steps, &mut route);
        let leads_out = |&dir: &Dir| match board.step(door, dir) {
            Some(next) => board.is_goal(next),
            None => rules.exit == Exit::OffBoard,
        };
        route.extend(Dir::ALL.into_iter().find(leads_out));
        Ok(Some(route))
    }
}
