//! Chooses the next board to run the program on.
//!
//! The models are far cheaper to run than the program. So they are run over a pool of boards, and the
//! program gets only a board on which its answer would settle something.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::Subject;
use crate::draft::{Rng, Turn};
use crate::judge::boards;
use crate::judge::case::{CHEAP_CELLS, Case};
use crate::judge::mistakes::{Prediction, Variant};
use crate::judge::run_log::RunLog;
use crate::judge::run_result::Said;
use crate::judge::suite::{self, Purpose, Test};
use crate::outcome::Answer;

/// The boards of the survey that are drawn without regard to the failure.
const SURVEYED: usize = 20;
/// How many edits of known failures are looked at for one that a model passes.
const EDITS: usize = 40;

/// A variant with a number that stands for it in the cache.
type KeyedVariant<'a> = (usize, &'a Variant);

/// The first witness of each mistake among `tests`.
pub fn witnesses<'a>(tests: impl Iterator<Item = &'a Test>) -> Vec<Case> {
    let (mut purposes, mut cases) = (Vec::new(), Vec::new());
    for test in tests.filter(|test| matches!(test.purpose, Purpose::Witness(_))) {
        if !purposes.contains(&test.purpose) {
            purposes.push(test.purpose);
            cases.push(test.case.clone());
        }
    }
    cases
}

pub struct Probes {
    /// Boards of every kind, shuffled.
    pool: Vec<Case>,
    predictions: HashMap<(usize, usize), Prediction>,
    rng: Rng,
    /// The boards that are already lined up to run, and so are not chosen again.
    pub planned: HashSet<Case>,
}

impl Probes {
    pub fn new(subject: &Subject) -> Self {
        // Larger boards are slow to run, so they are used only if the failure needs one.
        let most = CHEAP_CELLS.max(subject.smallest.cells());
        let designed = subject.suite.iter().filter(|test| test.case.cells() <= most);
        let mut pool: Vec<Case> = designed.flat_map(|test| test.case.split()).collect();
        pool.extend(suite::pool(subject.smallest.problem()));
        let mut rng = Rng::new(4, 0);
        pool.sort_by_cached_key(|case| (case.cells() > CHEAP_CELLS, rng.below(1 << 30)));
        Self { pool, predictions: HashMap::default(), rng, planned: HashSet::default() }
    }

    /// The failing board turned over and made square, a witness of each mistake, and boards by chance.
    pub fn survey(&self, subject: &Subject) -> Vec<Case> {
        let (problem, grid) = (subject.smallest.problem(), subject.smallest.grid());
        let side = grid.rows.max(grid.cols);
        let square = grid.inset((side, side), 0, 0);
        let similar = Turn::ALL.map(|turn| grid.turned(turn.orientation())).into_iter().chain([square]);
        let mut survey: Vec<Case> = similar.filter_map(|grid| Case::of(problem, &grid)).collect();
        survey.extend(witnesses(subject.suite.iter()));
        survey.extend(self.pool.iter().take(SURVEYED).cloned());
        survey
    }

    pub fn unseen<'a>(&'a self, log: &'a RunLog) -> impl Iterator<Item = &'a Case> {
        self.pool.iter().filter(|case| log.get(case).is_none())
    }

    fn find(
        &mut self,
        log: &RunLog,
        models: [KeyedVariant; 2],
        wanted: fn(Prediction, Prediction) -> bool,
    ) -> Option<Case> {
        let found = self.pool.iter().enumerate().find(|&(index, case)| {
            let [one, other] = models.map(|(id, variant)| {
                *self.predictions.entry((id, index)).or_insert_with(|| variant.predict(case))
            });
            wanted(one, other) && log.get(case).is_none() && !self.planned.contains(case)
        });
        found.map(|(_, case)| case.clone())
    }

    pub fn telling_apart(&mut self, log: &RunLog, leader: KeyedVariant, rival: KeyedVariant) -> Option<Case> {
        let differ = |one: Prediction, other: Prediction| match (one, other) {
            (Prediction::Says(one), Prediction::Says(other)) => one != other,
            (Prediction::Open, _) | (_, Prediction::Open) => false,
            _ => one.is_wrong() != other.is_wrong(),
        };
        self.find(log, [leader, rival], differ)
            .or_else(|| self.near_failure(log, |case| differ(leader.1.predict(case), rival.1.predict(case))))
    }

    /// A board that the model fails. If the pool has no more, it is one edit away from a known failure.
    pub fn failing(&mut self, log: &RunLog, model: KeyedVariant) -> Option<Case> {
        self.find(log, [model; 2], |prediction, _| prediction.is_wrong())
            .or_else(|| self.near_failure(log, |case| model.1.fails_on(case)))
    }

    /// A board that the model passes. Two turns in three it is one edit away from a known failure,
    /// where a bug that only overlaps with the model is likeliest to show.
    pub fn passing(&mut self, log: &RunLog, model: KeyedVariant, turn: usize) -> Option<Case> {
        let passes = |case: &Case| model.1.predict(case) == Prediction::Right;
        let near = if turn % 3 == 2 { None } else { self.near_failure(log, passes) };
        near.or_else(|| self.find(log, [model; 2], |prediction, _| prediction == Prediction::Right))
    }

    /// The board with the longest route that the model passes.
    pub fn longest_passing(&self, model: &Variant) -> Option<Case> {
        let mut cheap = Vec::from_iter(self.pool.iter().filter(|case| case.cells() <= CHEAP_CELLS));
        cheap.sort_by_key(|case| Reverse(case.solutions()[0].route.as_ref().map_or(0, Vec::len)));
        cheap.into_iter().find(|case| model.predict(case) == Prediction::Right).cloned()
    }

    /// A board one edit from `hit`, on which the model is right and the `wrong` answer still is not.
    pub fn twin(&mut self, log: &RunLog, model: &Variant, hit: &Case, wrong: Option<Said>) -> Option<Case> {
        let (problem, grid) = (hit.problem(), hit.grid());
        (0..EDITS).find_map(|_| {
            Case::of(problem, &boards::edited(problem, &mut self.rng, &grid)).filter(|twin| {
                (twin.answer() == Answer::NoEscape) == (hit.answer() == Answer::NoEscape)
                    && Some(Said::of(problem, twin.answer())) != wrong
                    && log.get(twin).is_none()
                    && model.predict(twin) == Prediction::Right
            })
        })
    }

    /// A new board that is one edit away from a known failure.
    pub fn near_failure(&mut self, log: &RunLog, is_wanted: impl Fn(&Case) -> bool) -> Option<Case> {
        let failures =
            log.entries.iter().filter(|(case, result)| result.failed() && case.puzzles().len() == 1);
        let failures: Vec<&Case> =
            failures.map(|(case, _)| case).filter(|case| case.cells() <= CHEAP_CELLS).collect();
        (0..EDITS).find_map(|_| {
            let failure = self.rng.pick(&failures)?;
            let edit = boards::edited(failure.problem(), &mut self.rng, &failure.grid());
            let is_new = |case: &Case| log.get(case).is_none() && !self.planned.contains(case);
            Case::of(failure.problem(), &edit).filter(|case| is_new(case) && is_wanted(case))
        })
    }
}
