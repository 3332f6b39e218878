//! What follows a first failure: shrinking and diagnosis, which share one record of runs.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::case::{Case, Outcome, Verdict};
use super::diagnosis::{self, Clue};
use super::mistakes::Mistake;
use super::reply::{Reply, Said};
use super::shrink::{Grain, shrink};
use super::suite::{Purpose, Test, suite};

/// The most runs that shrinking takes, whatever time there is. Only a huge board needs as many.
const MOST_SHRINKS: usize = 600;
/// A run that meets a limit on a board of no more cells is not slow but stuck.
const STUCK_CELLS: usize = 49;

/// The study of one failure.
#[derive(Clone, Debug)]
pub struct Inquiry {
    first: (Case, Outcome),
    smallest: (Case, Outcome),
    /// Built when it is first needed.
    suite: OnceLock<Vec<Test>>,
    record: Record,
    source: Option<String>,
}

/// What an [`Inquiry`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The input that failed first.
    pub first: Case,
    /// How it failed.
    pub first_outcome: Outcome,
    /// The simplest input found that fails in the same way.
    pub smallest: Case,
    /// How that one fails.
    pub outcome: Outcome,
    /// The verdict on both.
    pub verdict: Verdict,
    /// The mistakes that explain every failure seen, the likeliest first. Empty if none does.
    pub mistakes: Vec<&'static Mistake>,
    /// What else was seen, the most telling first.
    pub clues: Vec<Clue>,
    /// The runs that shrinking and diagnosis took.
    pub runs: usize,
}

/// Every input whose outcome is known, in the order seen.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub entries: Vec<(Case, Reply)>,
    index: HashMap<Case, usize>,
    pub runs: usize,
}

impl Record {
    pub fn get(&self, case: &Case) -> Option<&Reply> {
        self.index.get(case).map(|&index| &self.entries[index].1)
    }

    fn note(&mut self, case: &Case, reply: Reply) {
        if self.get(case).is_none() {
            self.index.insert(case.clone(), self.entries.len());
            self.entries.push((case.clone(), reply));
        }
    }

    /// Runs the program on `case`, even if that has been done before.
    pub fn run(&mut self, case: &Case, run: &mut Run) -> Option<(Outcome, Reply)> {
        let outcome = run(case)?;
        let reply = Reply::of(case, &outcome);
        self.runs += 1;
        self.note(case, reply.clone());
        Some((outcome, reply))
    }
}

/// Runs the program, unless the budget is spent.
pub(super) type Run<'a> = dyn FnMut(&Case) -> Option<Outcome> + 'a;

impl Inquiry {
    /// Begins with the first input on which the program failed.
    pub fn new(first: Case, outcome: Outcome) -> Self {
        let mut record = Record::default();
        record.note(&first, Reply::of(&first, &outcome));
        Self {
            smallest: (first.clone(), outcome.clone()),
            first: (first, outcome),
            suite: OnceLock::new(),
            record,
            source: None,
        }
    }

    /// Notes an input that the program is known to pass, which is evidence that costs no run.
    pub fn note_pass(&mut self, case: &Case) {
        if case.puzzles().len() == 1 {
            self.record.note(case, Reply::right(case));
        }
    }

    /// Notes the program's text. A program that never finds the hole may have many faults, and only
    /// its text can show that it looks for a zero.
    pub fn note_source(&mut self, source: &str) {
        self.source = Some(source.to_owned());
    }

    /// Looks for a simpler input that fails in the same way. `run` gives `None` once its budget is spent.
    pub fn shrink(&mut self, mut run: impl FnMut(&Case) -> Option<Outcome>) {
        let Self { smallest, record, .. } = self;
        let start = smallest.clone();
        let wanted = Way::of(&start.0, &Reply::of(&start.0, &start.1));
        let is_slow = wanted.verdict.is_limit() && start.0.cells() > STUCK_CELLS * start.0.puzzles().len();
        let tests = self.suite.get_or_init(|| suite(start.0.problem()));
        let witnesses = tests.iter().filter(|test| matches!(test.purpose, Purpose::Witness(_)));
        let known: Vec<Case> = witnesses.filter(|_| !is_slow).map(|test| test.case.clone()).collect();
        let last_run = record.runs + MOST_SHRINKS;
        shrink(&start.0, &known, if is_slow { Grain::Coarse } else { Grain::Fine }, |case| {
            if record.get(case).is_some_and(|reply| !reply.failed()) {
                return Some(false);
            }
            let (outcome, reply) = (record.runs < last_run).then(|| record.run(case, &mut run))??;
            let fails = Way::of(case, &reply) == wanted;
            if fails {
                *smallest = (case.clone(), outcome);
            }
            Some(fails)
        });
        if is_slow
            && smallest.0 != start.0
            && record.run(&smallest.0, &mut run).is_some_and(|(_, reply)| reply.verdict != wanted.verdict)
        {
            *smallest = start;
        }
    }

    /// Runs further boards to tell the known mistakes apart. `run` gives `None` once its budget is
    /// spent, and then only what the runs so far bear out is claimed.
    pub fn diagnose(&mut self, mut run: impl FnMut(&Case) -> Option<Outcome>) -> Finding {
        let ((first, first_outcome), (smallest, outcome)) = (self.first.clone(), self.smallest.clone());
        let suite = self.suite.get_or_init(|| suite(smallest.problem()));
        let subject = diagnosis::Subject { smallest: &smallest, suite, source: self.source.as_deref() };
        let (mistakes, clues) = diagnosis::diagnose(&subject, &mut self.record, &mut run);
        let (verdict, runs) = (smallest.verdict(&outcome), self.record.runs);
        Finding { first, first_outcome, smallest, outcome, verdict, mistakes, clues, runs }
    }
}

/// What shrinking keeps the same, so that it does not slip from one bug to another.
#[derive(PartialEq, Eq)]
struct Way {
    verdict: Verdict,
    crash: String,
    lean: Option<Lean>,
}

impl Way {
    fn of(case: &Case, reply: &Reply) -> Self {
        Self { verdict: reply.verdict, crash: reply.crash.clone(), lean: Lean::of(case, reply) }
    }
}

/// Which way a wrong answer errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lean {
    /// It claims more than can be done.
    Bold,
    /// It misses what can be done.
    Timid,
}

impl Lean {
    pub fn of(case: &Case, reply: &Reply) -> Option<Self> {
        let right = Said::of(case.problem(), case.solutions()[reply.board].answer);
        let waits = case.problem().rules().asks_for_wait();
        match (reply.said?, right) {
            _ if !reply.failed() => None,
            (Said::NoEscape, _) => Some(Self::Timid),
            (Said::Number(said), Said::Number(right)) if said != right && (said > right) != waits => {
                Some(Self::Timid)
            }
            _ => Some(Self::Bold),
        }
    }
}
