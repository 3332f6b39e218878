//! Trying thousands of edits on small boards, so that only a handful need the whole suite.
//!
//! Nearly every edit dies on the *target*, the board that it has to mend. One that passes it is run on
//! the others, those that have killed the most edits first.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use talchul_core::judge::Case;

use super::locator::{Locator, Replica};
use super::survey::{Fate, Observation};
use crate::check::crash::lines_in;
use crate::check::runner::lock;
use crate::source::Draft;
use crate::source::edits::Edit;
use crate::source::instrument::{self, Schemata};

/// An edit has this many times the steps that the original took, beside a unit of fuel and some for each cell.
const STEPS_FACTOR: u64 = 3;
const FUEL_PER_CELL: u64 = 40;
/// An edit that has mended the target gets this many times as much on the other boards.
const TRUSTED_FACTOR: u64 = 4;
/// A wrong program passes some boards by luck, so an edit that mends one of its bugs may spoil this many.
const MOST_SPOILED: usize = 2;
/// An edit that mends only some boards is measured on so many that failed, and so many that passed.
const SAMPLE: usize = 20;
/// After so many boards on which its fuel ran out, an edit is left to the whole suite to judge.
const MOST_UNDECIDED: usize = 3;
/// How often one batch is built again without the edits that its compiler refused. A compiler does not tell
/// all errors at once: C names an unknown variable only once, and Java checks its flow only at the end.
const MOST_BUILDS: usize = 12;
/// Halving a batch doubles the builds, so it counts for this many.
const COST_OF_HALVING: usize = 4;

pub struct Test {
    pub case: Case,
    /// How the source fared before the edit.
    before: Fate,
    steps: u64,
    /// Whether it was added because the suite found what the screen had missed.
    is_added: bool,
    kills: AtomicUsize,
}

impl Test {
    pub fn of(seen: &Observation) -> Self {
        let steps = if seen.fate == Fate::Unfinished { 0 } else { seen.steps() };
        Self {
            case: seen.case.clone(),
            before: seen.fate,
            steps,
            is_added: false,
            kills: AtomicUsize::new(0),
        }
    }

    /// An input that the source is known to fail.
    pub fn failing(case: &Case) -> Self {
        Self {
            case: case.clone(),
            before: Fate::Failed,
            steps: 0,
            is_added: true,
            kills: AtomicUsize::new(0),
        }
    }

    fn is_slow(&self, locator: &Locator) -> bool {
        self.fuel(locator) > TRUSTED_FACTOR * locator.fuel_unit()
    }

    fn fuel(&self, locator: &Locator) -> u64 {
        locator.fuel_unit() + STEPS_FACTOR * self.steps + FUEL_PER_CELL * self.case.cells() as u64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Useless,
    /// Its fuel ran out on the target, which a right but wasteful search could do too.
    Starved,
    /// Of the boards that were tried, it mends `fixed` of the `failed` and spoils `spoiled` of the rest.
    Helps {
        fixed: usize,
        failed: usize,
        spoiled: usize,
    },
    Passes,
}

pub struct Screen {
    pub target: Test,
    others: Mutex<Vec<Arc<Test>>>,
}

impl Screen {
    pub fn new(target: Test, others: impl Iterator<Item = Test>) -> Self {
        let others = Mutex::new(others.filter(|test| test.case != target.case).map(Arc::new).collect());
        Self { target, others }
    }

    pub fn add(&self, test: Test) {
        lock(&self.others).push(Arc::new(test));
    }

    /// The inputs that were added.
    pub fn added(&self) -> Vec<Case> {
        lock(&self.others).iter().filter(|test| test.is_added).map(|test| test.case.clone()).collect()
    }

    /// How many of its boards the source failed.
    pub fn failed(&self) -> usize {
        1 + lock(&self.others).iter().filter(|test| test.before != Fate::Passed && !test.is_added).count()
    }

    pub fn is_slow(&self, locator: &Locator) -> bool {
        self.target.is_slow(locator)
    }

    /// `generosity` multiplies the fuel.
    pub fn score(&self, locator: &Locator, replica: &Replica, generosity: u64) -> Score {
        let fate = |test: &Test, factor: u64| {
            let run = locator.run(replica, &test.case, test.fuel(locator) * factor);
            run.map_or(Fate::Failed, |run| Fate::of(&test.case, &run))
        };
        let mut others = lock(&self.others).clone();
        others.sort_by_key(|test| {
            std::cmp::Reverse((test.is_added && !test.is_slow(locator), test.kills.load(Ordering::Relaxed)))
        });
        // A large target is slow, so the edits that spoil small boards are weeded out first.
        let is_slow = self.is_slow(locator);
        let quick = others.iter().filter(|test| {
            is_slow && test.before == Fate::Passed && test.fuel(locator) < self.target.fuel(locator) / 2
        });
        if let Some(killer) = quick.take(3).find(|test| fate(test, 1) == Fate::Failed) {
            killer.kills.fetch_add(1, Ordering::Relaxed);
            return Score::Useless;
        }
        match fate(&self.target, generosity) {
            Fate::Failed => return Score::Useless,
            Fate::Unfinished => return Score::Starved,
            Fate::Passed => {}
        }
        let (mut fixed, mut failed, mut spoiled, mut kept, mut undecided) = (1, 1, 0, 0, 0);
        for test in &others {
            let (is_perfect, was_right) = (fixed == failed && spoiled == 0, test.before == Fate::Passed);
            if !is_perfect && (if was_right { kept } else { failed }) >= SAMPLE
                || !was_right && undecided >= MOST_UNDECIDED
            {
                continue;
            }
            match (fate(test, TRUSTED_FACTOR.max(generosity)), was_right) {
                (Fate::Passed, true) => kept += 1,
                (Fate::Passed, false) => (fixed, failed) = (fixed + 1, failed + 1),
                (Fate::Unfinished, false) => undecided += 1,
                (Fate::Failed, false) => failed += 1,
                (_, true) => {
                    test.kills.fetch_add(1, Ordering::Relaxed);
                    spoiled += 1;
                }
            }
            if spoiled > MOST_SPOILED || locator.is_over() {
                return Score::Useless;
            }
        }
        if fixed == failed && spoiled == 0 { Score::Passes } else { Score::Helps { fixed, failed, spoiled } }
    }
}

/// A replica for each of `edits` that builds. In a compiled language, all that can be share one build.
pub fn replicas(locator: &Locator, draft: &Draft, edits: &[&Edit]) -> Vec<Option<Replica>> {
    let is_switched =
        |edit: &&Edit| !instrument::is_loaded(locator.syntax()) && instrument::can_switch(&draft.code, edit);
    let switched: Vec<&Edit> = edits.iter().copied().filter(is_switched).collect();
    let mut built = together(locator, draft, &switched, MOST_BUILDS).into_iter();
    let alone = |edit: &Edit| {
        let code = Some(edit.apply(&draft.code))
            .filter(|code| code.errors() <= draft.code.errors() && !locator.is_over())?;
        locator.copy(draft, instrument::fuelled(&code), 0).ok()
    };
    edits.iter().map(|edit| if is_switched(edit) { built.next().flatten() } else { alone(edit) }).collect()
}

fn together(locator: &Locator, draft: &Draft, edits: &[&Edit], builds: usize) -> Vec<Option<Replica>> {
    if edits.is_empty() || builds == 0 || locator.is_over() {
        return vec![None; edits.len()];
    }
    let schemata = Schemata::new(&draft.code, edits);
    let message = match locator.copy(draft, schemata.text.clone(), schemata.switches) {
        Ok(all) => {
            return schemata
                .settings
                .into_iter()
                .map(|setting| Some(Replica { setting, ..all.clone() }))
                .collect();
        }
        Err(message) => message.unwrap_or_default(),
    };
    // After an error of syntax the compiler has lost its place, and blames edits that are sound.
    let trusted = message.find("error: expected ").map_or(&message[..], |at| &message[..at]);
    let refused: HashSet<usize> = schemata.edits_on(&lines_in(trusted, locator.source.name).collect());
    if refused.is_empty() {
        // The error shows on a line of the source's own, so the edit that causes it is found by halving.
        return edits
            .chunks(edits.len().div_ceil(2))
            .flat_map(|half| together(locator, draft, half, builds.saturating_sub(COST_OF_HALVING)))
            .collect();
    }
    let rest: Vec<&Edit> =
        (0..edits.len()).filter(|number| !refused.contains(number)).map(|number| edits[number]).collect();
    let mut built = together(locator, draft, &rest, builds - 1).into_iter();
    (0..edits.len())
        .map(|number| if refused.contains(&number) { None } else { built.next().flatten() })
        .collect()
}
