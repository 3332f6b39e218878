//! The questioning of one program: which candidate leads, and what to ask next.

use rayon::prelude::*;

use super::fit::{Candidate, Cause, Mark};
use super::probes::Probes;
use super::{Clue, Subject};
use crate::judge::case::{Case, Verdict};
use crate::judge::inquiry::{Record, Run};
use crate::judge::mistakes::{Bend, Form, Mistake, Slip, regions_without_a_name};

/// The most runs that questioning takes.
const MOST_RUNS: usize = 140;
/// The most of them that may end at a limit, since each takes seconds.
const MOST_SLOW_RUNS: usize = 3;
/// How many boards the leader is tried on that it fails, and that it passes.
const CONFIRMATIONS: usize = 14;
const CHALLENGES: usize = 30;
/// A rival that is no more surprising than the leader by this much has not been told from it.
const TIE: f64 = 1.0;
/// How many of the best partial explanations are tried in pairs.
const MOST_PAIRED: usize = 14;

fn candidates(subject: &Subject) -> Vec<Candidate> {
    let problem = subject.smallest.problem();
    let may_seek_zero =
        subject.source.is_none_or(|text| ["'0'", "\"0\"", "48"].iter().any(|zero| text.contains(zero)));
    let is_possible =
        |form: &Form| may_seek_zero || !matches!(form, Form::Bent(bent) if bent.bends == [Bend::NoGoal]);
    let mut all = Vec::new();
    for mistake in Mistake::of(problem) {
        let forms = mistake.forms().into_iter().filter(is_possible);
        all.extend(forms.map(|form| Candidate::new(Cause::Mistake(mistake), form)));
    }
    all.extend(
        Slip::of(problem).into_iter().map(|(slip, bent)| Candidate::new(Cause::Slip(slip), Form::Bent(bent))),
    );
    all.extend(regions_without_a_name().map(|region| Candidate::new(Cause::Nameless, Form::Region(region))));
    all
}

pub struct Trial<'a, 'b> {
    pub record: &'a mut Record,
    run: &'a mut Run<'b>,
    probes: Probes,
    candidates: Vec<Candidate>,
    verdict: Verdict,
    last_run: usize,
    slow_runs: usize,
}

impl<'a, 'b> Trial<'a, 'b> {
    pub fn new(subject: &Subject, verdict: Verdict, record: &'a mut Record, run: &'a mut Run<'b>) -> Self {
        let (probes, candidates) = (Probes::new(subject), candidates(subject));
        let last_run = record.runs + MOST_RUNS;
        Self { record, run, probes, candidates, verdict, last_run, slow_runs: 0 }
    }

    /// Runs `case` unless its outcome is known. `None` once no more runs may be made.
    fn ask(&mut self, case: &Case) -> Option<()> {
        if self.record.get(case).is_none() {
            if self.record.runs >= self.last_run || self.slow_runs > MOST_SLOW_RUNS {
                return None;
            }
            let Some((_, reply)) = self.record.run(case, self.run) else {
                self.last_run = 0;
                return None;
            };
            self.slow_runs += usize::from(reply.verdict.is_limit());
        }
        Some(())
    }

    /// Boards that no candidate chose, for the clues and so that a second bug has a chance to show.
    pub fn survey(&mut self, subject: &Subject) {
        if !self.verdict.is_limit() {
            self.probes.survey(subject).iter().try_for_each(|case| self.ask(case));
        }
    }

    /// Every form of the same cause.
    fn siblings(&self, candidate: &Candidate) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|other| other.causes == candidate.causes)
    }

    /// Failures that a candidate leaves unexplained but another form of its mistake explains are
    /// forgiven, since a program's own form may lie between the two.
    fn strays(&self, candidate: &Candidate) -> usize {
        let siblings: Vec<&Candidate> = self.siblings(candidate).collect();
        let is_stray = |&run: &usize| {
            candidate.marks[run] == Mark::Unexplained
                && !siblings.iter().any(|other| other.marks[run] == Mark::Hit)
        };
        (0..candidate.marks.len()).filter(is_stray).count()
    }

    /// The best form of each cause that may still be borne out, the best first.
    fn ranking(&mut self) -> Vec<usize> {
        let runs = &self.record.entries;
        self.candidates.par_iter_mut().for_each(|candidate| candidate.catch_up(runs));
        let is_alive = |candidate: &Candidate| candidate.is_alive(candidate.count(Mark::Hit) / 4 + 1);
        let mut alive: Vec<(f64, usize)> = (self.candidates.iter().zip(0..))
            .filter(|(candidate, _)| is_alive(candidate))
            .map(|(candidate, index)| (candidate.surprise(), index))
            .collect();
        alive.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut ranking: Vec<usize> = Vec::new();
        for (_, index) in alive {
            let candidate = &self.candidates[index];
            if !ranking.iter().any(|&better| self.candidates[better].causes == candidate.causes)
                && self.strays(candidate) == 0
            {
                ranking.push(index);
            }
        }
        ranking
    }

    /// Tests whichever candidate leads, until one has had all its tests or none is left.
    pub fn question(&mut self) {
        // For each cause that has led: the confirmations and the challenges that it has had.
        let mut tested: Vec<(Vec<Cause>, [usize; 2])> = Vec::new();
        loop {
            let ranking = self.ranking();
            let Some(leader) = ranking.first().map(|&index| &self.candidates[index]) else { return };
            let at = tested.iter().position(|(causes, _)| *causes == leader.causes).unwrap_or_else(|| {
                tested.push((leader.causes.clone(), [0; 2]));
                tested.len() - 1
            });
            let [confirmations, challenges] = &mut tested[at].1;
            let (probes, record) = (&mut self.probes, &*self.record);
            // Runs that end at a limit may use up the budget, so the quick ones come first.
            let is_early = self.verdict.is_limit() && *challenges < CHALLENGES;
            let may_fail = !is_early && self.slow_runs < MOST_SLOW_RUNS;
            let rivals = ranking[1..].iter().map(|&index| (index, &self.candidates[index]));
            let mut close =
                rivals.take_while(|(_, rival)| rival.surprise() < leader.surprise() + 12.0).take(4);
            let mut probe = close.find_map(|(index, rival)| {
                probes
                    .telling_apart(record, (ranking[0], &leader.form), (index, &rival.form))
                    .filter(|_| may_fail)
            });
            // A mistake that shows on few of its boards needs more of them.
            let wanted = if leader.count(Mark::Hit) < 4 { 4 * CONFIRMATIONS } else { CONFIRMATIONS };
            let wants_confirming = may_fail && *confirmations < wanted;
            if probe.is_none()
                && wants_confirming
                && (2 * *confirmations <= *challenges || *challenges >= CHALLENGES)
            {
                probe = probes.failing(record, (ranking[0], &leader.form));
                *confirmations = if probe.is_some() { *confirmations + 1 } else { usize::MAX / 4 };
            }
            if probe.is_none() && *challenges < CHALLENGES {
                probe = probes.passing(record, (ranking[0], &leader.form), *challenges);
                *challenges += 1;
                if probe.is_none() {
                    continue;
                }
            }
            if probe.and_then(|probe| self.ask(&probe)).is_none() {
                return;
            }
        }
    }

    /// The causes of the leader and of those not told from it, if the runs bear the leader out.
    pub fn borne_out(&mut self) -> Vec<Vec<Cause>> {
        let ranking = self.ranking();
        let ranked = ranking.iter().map(|&index| &self.candidates[index]);
        let best = ranked.clone().next().map_or(0.0, Candidate::surprise);
        let tied = ranked.take_while(|candidate| candidate.surprise() <= best + TIE);
        // The form that fits best may promise more failures than there are, where a looser one does not.
        let holds = |form: &&Candidate| form.count(Mark::Unexplained) == 0 && form.is_borne_out(self.verdict);
        let stands = |best: &&Candidate| {
            best.is_borne_out(self.verdict) || self.siblings(best).any(|form| holds(&form))
        };
        tied.take_while(stands).map(|found| found.causes.clone()).collect()
    }

    /// The best bent form of each cause, by how much it explains for how little it gets wrong.
    fn partial(&self) -> Vec<&Candidate> {
        let merit = |candidate: &Candidate| {
            2 * candidate.count(Mark::Hit) as i64 - candidate.count(Mark::Spared) as i64
        };
        let is_part = |candidate: &&Candidate| {
            matches!(candidate.form, Form::Bent(_))
                && candidate.causes.len() == 1
                && candidate.count(Mark::Hit) > 0
        };
        let mut all: Vec<&Candidate> = self.candidates.iter().filter(is_part).collect();
        all.sort_by_cached_key(|candidate| -merit(candidate));
        let mut best: Vec<&Candidate> = Vec::new();
        for candidate in all {
            if best.iter().filter(|better| better.causes == candidate.causes).count() < 2 {
                best.push(candidate);
            }
        }
        best
    }

    pub fn add_pairs(&mut self) {
        let mut parts = self.partial();
        parts.truncate(MOST_PAIRED);
        let mut pairs = Vec::new();
        for (index, one) in parts.iter().enumerate() {
            for other in parts[index + 1..].iter().filter(|other| other.causes != one.causes) {
                if let (Form::Bent(bent), Form::Bent(more)) = (&one.form, &other.form) {
                    let causes = [&one.causes[..], &other.causes].concat();
                    pairs.push(Candidate { causes, form: Form::Bent(bent.and(more)), marks: Vec::new() });
                }
            }
        }
        self.candidates.append(&mut pairs);
    }

    /// A mistake that gives the same wrong answers on most boards, though it does not explain them all.
    pub fn resemblance(&self) -> Option<Clue> {
        let failures = self.record.entries.iter().filter(|(_, reply)| reply.failed()).count();
        let best = *self.partial().first()?;
        let alike = best.count(Mark::Hit);
        // The bug may be a part of the mistake, or the mistake one of several bugs.
        let (explained, share) = (alike as f64 / failures as f64, best.share());
        let is_close = alike >= 6 && (explained >= 0.75 && share >= 0.25 || explained >= 0.4 && share >= 0.6);
        let (true, Cause::Mistake(mistake)) = (is_close, best.causes[0]) else { return None };
        Some(Clue::Resembles { mistake, alike, failures })
    }
}
