//! Chooses the next board to put to the program.

use foldhash::HashMap;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Subject;
use crate::board::Cell;
use crate::judge::boards::{self, Grid, Rng, Turn};
use crate::judge::case::Case;
use crate::judge::inquiry::Record;
use crate::judge::mistakes::{Forecast, Form};
use crate::judge::suite::{self, Purpose};

/// Larger boards are slow to run, so they are used only if the failure needs one.
const MOST_CELLS: usize = 2_500;
/// The boards of the survey that are drawn without regard to the failure.
const SURVEYED: usize = 20;
/// How many edits of known failures are looked at for one that a model passes.
const EDITS: usize = 40;

/// A form with a number that stands for it in the cache.
type Model<'a> = (usize, &'a Form);

pub struct Probes {
    /// Boards of every kind, shuffled.
    pool: Vec<Case>,
    forecasts: HashMap<(usize, usize), Forecast>,
    rng: Rng,
}

impl Probes {
    pub fn new(subject: &Subject) -> Self {
        let most = MOST_CELLS.max(subject.smallest.cells());
        let designed = subject.suite.iter().filter(|test| test.case.cells() <= most);
        let mut pool: Vec<Case> = designed.flat_map(|test| test.case.split()).collect();
        pool.extend(suite::pool(subject.smallest.problem()));
        let mut rng = boards::rng(4, 0);
        pool.shuffle(&mut rng);
        pool.sort_by_key(|case| case.cells() > MOST_CELLS);
        Self { pool, forecasts: HashMap::default(), rng }
    }

    /// The failing board turned over and made square, a witness of each mistake, and boards by chance.
    pub fn survey(&self, subject: &Subject) -> Vec<Case> {
        let (problem, grid) = (subject.smallest.problem(), Grid::of(subject.smallest.puzzle()));
        let side = grid.rows.max(grid.cols);
        let square = grid.laid_on(Grid::filled(side, side, Cell::Wall), 0, 0);
        let kin = Turn::ALL.map(|turn| grid.turned(turn)).into_iter().chain([square]);
        let mut survey: Vec<Case> = kin.filter_map(|grid| grid.case(problem)).collect();
        let mut purposes = Vec::new();
        for test in subject.suite.iter().filter(|test| matches!(test.purpose, Purpose::Witness(_))) {
            if !purposes.contains(&test.purpose) {
                purposes.push(test.purpose);
                survey.push(test.case.clone());
            }
        }
        survey.extend(self.pool.iter().take(SURVEYED).cloned());
        survey
    }

    fn find(
        &mut self,
        record: &Record,
        models: [Model; 2],
        wanted: fn(Forecast, Forecast) -> bool,
    ) -> Option<Case> {
        let mut new = self.pool.iter().enumerate().filter(|(_, case)| record.get(case).is_none());
        let found = new.find(|&(index, case)| {
            let [one, other] = models
                .map(|(id, form)| *self.forecasts.entry((id, index)).or_insert_with(|| form.forecast(case)));
            wanted(one, other)
        });
        found.map(|(_, case)| case.clone())
    }

    pub fn telling_apart(&mut self, record: &Record, leader: Model, rival: Model) -> Option<Case> {
        let differ = |one: Forecast, other: Forecast| match (one, other) {
            (Forecast::Says(one), Forecast::Says(other)) => one != other,
            (Forecast::Open, _) | (_, Forecast::Open) => false,
            _ => one.is_wrong() != other.is_wrong(),
        };
        self.find(record, [leader, rival], differ).or_else(|| {
            self.near_failure(record, |case| differ(leader.1.forecast(case), rival.1.forecast(case)))
        })
    }

    /// A board that the model fails. If the pool has no more, it is one edit away from a known failure.
    pub fn failing(&mut self, record: &Record, model: Model) -> Option<Case> {
        self.find(record, [model; 2], |forecast, _| forecast.is_wrong())
            .or_else(|| self.near_failure(record, |case| model.1.fails_on(case)))
    }

    /// A board that the model passes. Two turns in three it is one edit away from a known failure,
    /// where a bug that only overlaps with the model is likeliest to show.
    pub fn passing(&mut self, record: &Record, model: Model, turn: usize) -> Option<Case> {
        let passes = |case: &Case| model.1.forecast(case) == Forecast::Right;
        let near = if turn % 3 == 2 { None } else { self.near_failure(record, passes) };
        near.or_else(|| self.find(record, [model; 2], |forecast, _| forecast == Forecast::Right))
    }

    fn near_failure(&mut self, record: &Record, is_wanted: impl Fn(&Case) -> bool) -> Option<Case> {
        let failures =
            record.entries.iter().filter(|(case, reply)| reply.failed() && case.puzzles().len() == 1);
        let failures: Vec<&Case> =
            failures.map(|(case, _)| case).filter(|case| case.cells() <= MOST_CELLS).collect();
        (0..EDITS).find_map(|_| {
            let failure = failures.choose(&mut self.rng)?;
            let edit = boards::nudged(failure.problem(), &mut self.rng, &Grid::of(failure.puzzle()));
            edit.case(failure.problem()).filter(|case| record.get(case).is_none() && is_wanted(case))
        })
    }
}
