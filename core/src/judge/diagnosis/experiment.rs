//! The runs that decide between the candidates for one program's bug.
//!
//! After each run the candidates are ranked anew, and the next board is one that tests the leader. A
//! *confirmation* is a board that the leader fails, and a *challenge* is one that it passes.

use rayon::prelude::*;

use super::Subject;
use super::fit::{Bug, Candidate, Evidence};
use super::probes::Probes;
use crate::judge::case::{Case, Verdict};
use crate::judge::mistakes::{Mistake, RuleChange, Slip, Variant, nameless_patterns};
use crate::judge::run_log::{Batches, RunLog};
use crate::judge::run_result::Symptom;

/// The most runs that one stage of the questioning takes.
const MOST_RUNS: usize = 140;
/// The most of them that may end at a limit, since each takes seconds.
const MOST_SLOW_RUNS: usize = 3;
/// The boards that are chosen together, so that they can run at the same time.
pub const ROUND: usize = 8;
/// The boards that the leader is tried on, which are enough to measure its share to about an eighth.
const CONFIRMATIONS: usize = 14;
/// A leader with fewer hits than this has a mistake that seldom shows, and gets more confirmations.
const FEW_HITS: usize = 4;
const CONFIRMATIONS_OF_RARE: usize = 4 * CONFIRMATIONS;
/// Challenges guard against a wrong name, which is the worse error, so there are two for a confirmation.
const CHALLENGES_PER_CONFIRMATION: usize = 2;
const CHALLENGES: usize = 30;
/// Runs go to telling the leader from at most so many rivals, and only from those that trail by less
/// surprise than this, which is one and a half unexplained failures.
const MOST_RIVALS: usize = 4;
const RIVAL_RANGE: f64 = 12.0;
/// A rival that is no more surprising than the leader by this much has not been told from it.
const TIE: f64 = 1.0;
/// How many of the best partial explanations are tried in pairs.
const MOST_PAIRED: usize = 14;
/// Pairs are built from at most this many variants of a bug, so that one bug does not take every place.
const VARIANTS_PAIRED: usize = 2;
/// A hit counts for this many passed boards, since a bug that is only a part of a model spares many.
const WORTH_OF_HIT: i64 = 2;

/// Whether `source` has the character zero: in quotes, or as a number of its own that is its code, 48.
fn has_zero_character(source: &str) -> bool {
    let mut tokens = source.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '.'));
    source.contains("'0'") || source.contains("\"0\"") || tokens.any(|token| token == "48")
}

/// The tests that one leader has had.
#[derive(Default)]
struct TestsTaken {
    confirmations: usize,
    challenges: usize,
    is_out_of_confirmations: bool,
    /// The boards of its present round that have yet to run.
    planned: Vec<Case>,
}

fn candidates(subject: &Subject) -> Vec<Candidate> {
    let problem = subject.smallest.problem();
    let may_seek_zero = subject.source.is_none_or(has_zero_character);
    let is_possible = |variant: &Variant| {
        may_seek_zero || !matches!(variant, Variant::Rules(wrong) if wrong.changes == [RuleChange::NoGoal])
    };
    let mut all = Vec::new();
    for mistake in Mistake::of(problem) {
        let variants = mistake.variants().into_iter().filter(is_possible);
        all.extend(variants.map(|variant| Candidate::new(vec![Bug::Mistake(mistake)], variant)));
    }
    all.extend(
        Slip::of(problem)
            .into_iter()
            .map(|(slip, wrong)| Candidate::new(vec![Bug::Slip(slip)], Variant::Rules(wrong))),
    );
    all.extend(
        nameless_patterns().map(|pattern| Candidate::new(vec![Bug::Nameless], Variant::Pattern(pattern))),
    );
    all
}

pub struct Experiment<'a, 'b> {
    pub log: &'a mut RunLog,
    run: &'a mut Batches<'b>,
    pub probes: Probes,
    pub candidates: Vec<Candidate>,
    /// The one kind of failure that the candidates must explain, if not all.
    focus: Option<Symptom>,
    verdict: Verdict,
    /// The count of runs at which to stop, or `None` once the caller has refused one.
    last_run: Option<usize>,
    slow_runs: usize,
}

impl<'a, 'b> Experiment<'a, 'b> {
    pub fn new(subject: &Subject, verdict: Verdict, log: &'a mut RunLog, run: &'a mut Batches<'b>) -> Self {
        let (probes, candidates) = (Probes::new(subject), candidates(subject));
        let last_run = Some(log.runs + MOST_RUNS);
        Self { log, run, probes, candidates, focus: None, verdict, last_run, slow_runs: 0 }
    }

    /// Begins a new stage, in which only failures of one kind count, or again all.
    pub fn focus_on(&mut self, focus: Option<Symptom>) {
        self.candidates.iter_mut().for_each(|candidate| candidate.evidence.clear());
        self.last_run = self.last_run.map(|_| self.log.runs + MOST_RUNS);
        self.focus = focus;
    }

    /// Weighs the new runs for every candidate.
    pub fn catch_up(&mut self) {
        let (runs, focus) = (&self.log.entries, self.focus.as_ref());
        self.candidates.par_iter_mut().for_each(|candidate| candidate.catch_up(runs, focus));
    }

    /// Runs `case` unless its outcome is known. `None` once no more runs may be made.
    fn ask(&mut self, case: &Case, upcoming: &[Case]) -> Option<()> {
        if self.log.get(case).is_none() {
            if self.log.runs >= self.last_run? || self.slow_runs > MOST_SLOW_RUNS {
                return None;
            }
            let Some((_, result)) = self.log.run(case, upcoming, self.run) else {
                self.last_run = None;
                return None;
            };
            self.slow_runs += usize::from(result.verdict.is_limit());
        }
        Some(())
    }

    pub fn ask_all(&mut self, cases: &[Case]) -> Option<()> {
        (0..cases.len()).try_for_each(|index| self.ask(&cases[index], &cases[index + 1..]))
    }

    /// Boards that no candidate chose, for the clues and so that a second bug has a chance to show.
    pub fn survey(&mut self, subject: &Subject) {
        if !self.verdict.is_limit() {
            self.ask_all(&self.probes.survey(subject));
        }
    }

    /// Every variant of the same bug.
    fn siblings(&self, candidate: &Candidate) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|other| other.bugs == candidate.bugs)
    }

    /// Failures that a candidate leaves unexplained but another variant of its mistake explains are
    /// forgiven, since a program's own variant may lie between the two.
    fn unexplained(&self, candidate: &Candidate) -> usize {
        let siblings: Vec<&Candidate> = self.siblings(candidate).collect();
        let is_unexplained = |&run: &usize| {
            candidate.evidence[run] == Evidence::Unexplained
                && !siblings.iter().any(|other| other.evidence[run] == Evidence::Hit)
        };
        (0..candidate.evidence.len()).filter(is_unexplained).count()
    }

    /// The best variant of each bug that may still be borne out, the best first.
    fn ranking(&mut self) -> Vec<usize> {
        self.catch_up();
        let mut viable: Vec<(f64, usize)> = (self.candidates.iter().zip(0..))
            .filter(|(candidate, _)| candidate.is_viable())
            .map(|(candidate, index)| (candidate.surprise(), index))
            .collect();
        viable.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut ranking: Vec<usize> = Vec::new();
        for (_, index) in viable {
            let candidate = &self.candidates[index];
            if !ranking.iter().any(|&better| self.candidates[better].bugs == candidate.bugs)
                && self.unexplained(candidate) == 0
            {
                ranking.push(index);
            }
        }
        ranking
    }

    /// Tests whichever candidate leads, until one has had all its tests or none is left.
    pub fn question(&mut self) {
        let mut tested: Vec<(Vec<Bug>, TestsTaken)> = Vec::new();
        loop {
            let ranking = self.ranking();
            let Some(leader) = ranking.first().map(|&index| &self.candidates[index]) else { return };
            let at = tested.iter().position(|(bugs, _)| *bugs == leader.bugs).unwrap_or_else(|| {
                tested.push((leader.bugs.clone(), TestsTaken::default()));
                tested.len() - 1
            });
            let tests = &mut tested[at].1;
            if tests.planned.is_empty() {
                self.plan_round(&ranking, tests);
            }
            if tests.planned.is_empty() || self.ask(&tests.planned.remove(0), &tests.planned).is_none() {
                return;
            }
        }
    }

    /// Chooses the leader's next boards: one against each close rival, then confirmations and challenges.
    fn plan_round(&mut self, ranking: &[usize], tests: &mut TestsTaken) {
        let TestsTaken { confirmations, challenges, is_out_of_confirmations, planned } = tests;
        let (probes, log, leader) = (&mut self.probes, &*self.log, &self.candidates[ranking[0]]);
        let (model, is_slow) = ((ranking[0], &leader.variant), self.verdict.is_limit());
        let rivals = ranking[1..].iter().map(|&index| (index, &self.candidates[index]));
        let in_range = leader.surprise() + RIVAL_RANGE;
        let mut close = rivals.take_while(|(_, rival)| rival.surprise() < in_range).take(MOST_RIVALS);
        let wanted =
            if leader.count(Evidence::Hit) < FEW_HITS { CONFIRMATIONS_OF_RARE } else { CONFIRMATIONS };
        let mut slow_runs = self.slow_runs;
        probes.planned.clear();
        while planned.len() < ROUND {
            let mut probe = None;
            // Runs that end at a limit may use up the budget, so the quick ones come first.
            if slow_runs < MOST_SLOW_RUNS && !(is_slow && *challenges < CHALLENGES) {
                probe = close
                    .find_map(|(index, rival)| probes.telling_apart(log, model, (index, &rival.variant)));
                let is_due = CHALLENGES.min(CHALLENGES_PER_CONFIRMATION * *confirmations) <= *challenges;
                if probe.is_none() && is_due && !*is_out_of_confirmations && *confirmations < wanted {
                    probe = probes.failing(log, model);
                    (*confirmations, *is_out_of_confirmations) = (*confirmations + 1, probe.is_none());
                }
                slow_runs += usize::from(is_slow && probe.is_some());
            }
            if probe.is_none() {
                if *challenges >= CHALLENGES {
                    return;
                }
                // An array that is simply too small also crashes on the roomy boards that a pattern blames.
                probe = match (*challenges, self.verdict, model.1) {
                    (0, Verdict::RuntimeError, Variant::Pattern(_)) => probes.longest_passing(model.1),
                    _ => probes.passing(log, model, *challenges),
                };
                *challenges += 1;
            }
            probes.planned.extend(probe.clone());
            planned.extend(probe);
        }
    }

    /// The bugs of the leader and of those not told from it, if the runs bear the leader out.
    pub fn borne_out(&mut self) -> Vec<Vec<Bug>> {
        let ranking = self.ranking();
        let ranked = ranking.iter().map(|&index| &self.candidates[index]);
        let best = ranked.clone().next().map_or(0.0, Candidate::surprise);
        let tied = ranked.take_while(|candidate| candidate.surprise() <= best + TIE);
        // The variant that fits best may promise more failures than there are, where a looser one does not.
        let holds = |variant: &&Candidate| {
            variant.count(Evidence::Unexplained) == 0 && variant.is_borne_out(self.verdict)
        };
        let stands = |best: &&Candidate| {
            best.is_borne_out(self.verdict) || self.siblings(best).any(|variant| holds(&variant))
        };
        tied.take_while(stands).map(|found| found.bugs.clone()).collect()
    }

    /// The best variants with changed rules of each bug, by how much it explains for how little it gets wrong.
    fn best_parts(&self) -> Vec<&Candidate> {
        let merit = |candidate: &Candidate| {
            WORTH_OF_HIT * candidate.count(Evidence::Hit) as i64 - candidate.count(Evidence::Spared) as i64
        };
        let is_part = |candidate: &&Candidate| {
            matches!(candidate.variant, Variant::Rules(_))
                && candidate.bugs.len() == 1
                && candidate.count(Evidence::Hit) > 0
        };
        let mut all: Vec<&Candidate> = self.candidates.iter().filter(is_part).collect();
        all.sort_by_cached_key(|candidate| -merit(candidate));
        let mut best: Vec<&Candidate> = Vec::new();
        for candidate in all {
            if best.iter().filter(|better| better.bugs == candidate.bugs).count() < VARIANTS_PAIRED {
                best.push(candidate);
            }
        }
        best
    }

    pub fn add_pairs(&mut self) {
        let mut parts = self.best_parts();
        parts.truncate(MOST_PAIRED);
        let mut pairs = Vec::new();
        for (index, one) in parts.iter().enumerate() {
            for other in parts[index + 1..].iter().filter(|other| other.bugs != one.bugs) {
                if let (Variant::Rules(wrong), Variant::Rules(more)) = (&one.variant, &other.variant) {
                    let bugs = [&one.bugs[..], &other.bugs].concat();
                    pairs.push(Candidate::new(bugs, Variant::Rules(wrong.and(more))));
                }
            }
        }
        self.candidates.append(&mut pairs);
    }
}
