//! How well one explanation fits the runs seen.
//!
//! A real bug rarely equals its model, so the test is lopsided. One failure that the model cannot have
//! caused counts heavily against it. A board that the program passes and the model fails counts little,
//! since the bug may be in only one of four pasted loops.

use crate::judge::case::{Case, Verdict};
use crate::judge::mistakes::{Forecast, Form, Mistake, Slip};
use crate::judge::reply::{Reply, Said};

/// The least share of the boards that a bent model fails which the program must fail alike.
const LEAST_SHARE: f64 = 0.6;
/// The most that it may be chance that every failure seen falls where the model fails.
const MOST_CHANCE: f64 = 0.01;

/// What a model stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Mistake(&'static Mistake),
    Slip(Slip),
    Nameless,
}

/// One model, and how it has fared.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// One cause, or the two whose bends it combines.
    pub causes: Vec<Cause>,
    pub form: Form,
    /// How each run bears on it, in the order of the record.
    pub marks: Vec<Mark>,
}

/// How one run bears on a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Both are right.
    Agrees,
    /// Both fail, and alike.
    Hit,
    /// Both give a wrong answer, but not the same.
    Near,
    /// Only the model fails.
    Spared,
    /// The program fails in a way that the model does not.
    Unexplained,
    /// The program fails where the model may do anything.
    Excused,
    /// The program passes there.
    Silent,
}

impl Candidate {
    pub fn new(cause: Cause, form: Form) -> Self {
        Self { causes: vec![cause], form, marks: Vec::new() }
    }

    /// Takes in the runs that are new to it.
    pub fn catch_up(&mut self, runs: &[(Case, Reply)]) {
        for (case, reply) in &runs[self.marks.len()..] {
            self.marks.push(self.mark(case, reply));
        }
    }

    fn mark(&self, case: &Case, reply: &Reply) -> Mark {
        if case.puzzles().len() > 1 {
            return Mark::Silent;
        }
        let forecast = self.form.forecast(case);
        if !reply.failed() {
            return match forecast {
                Forecast::Right => Mark::Agrees,
                Forecast::Open => Mark::Silent,
                _ => Mark::Spared,
            };
        }
        let bent = match (&self.form, forecast) {
            (Form::Bent(bent), _) => bent,
            (Form::Region(region), Forecast::Fails) if (region.symptom)(case, reply) => return Mark::Hit,
            (Form::Region(region), Forecast::Open) if (region.symptom)(case, reply) => return Mark::Excused,
            (Form::Region(_), _) => return Mark::Unexplained,
        };
        // The number may be right and the route only right by the bent rules.
        let has_route = matches!(reply.said, Some(Said::Number(_))) && case.problem().prints_route();
        let takes_route = has_route && reply.route.as_ref().is_some_and(|route| bent.accepts(case, route));
        match forecast {
            Forecast::Says(said) if reply.said == Some(said) => Mark::Hit,
            Forecast::Says(_) if reply.said.is_some() => Mark::Near,
            Forecast::Right if takes_route && reply.said == bent.answer(case) => {
                let is_truly_right =
                    case.puzzle().replay(0, reply.route.as_deref().unwrap_or_default()).is_ok();
                if is_truly_right { Mark::Unexplained } else { Mark::Hit }
            }
            Forecast::Open if !reply.verdict.is_limit() => Mark::Excused,
            _ => Mark::Unexplained,
        }
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.marks.iter().filter(|&&own| own == mark).count()
    }

    /// The boards seen on which the model fails.
    pub fn exposures(&self) -> usize {
        self.count(Mark::Hit) + self.count(Mark::Near) + self.count(Mark::Spared)
    }

    /// The share of them on which the program fails alike.
    pub fn share(&self) -> f64 {
        self.count(Mark::Hit) as f64 / self.exposures().max(1) as f64
    }

    fn least_share(&self) -> f64 {
        match &self.form {
            Form::Region(region) => region.share,
            Form::Bent(_) if self.causes.len() > 1 => 0.85,
            Form::Bent(_) => LEAST_SHARE,
        }
    }

    /// How surprising the runs are if this is the cause, in nats. Less is better.
    pub fn surprise(&self) -> f64 {
        let count = |mark| self.count(mark) as f64;
        let (hits, misses) = (count(Mark::Hit), count(Mark::Near) + count(Mark::Spared));
        let share = (hits + 0.5) / (hits + misses + 1.0);
        // A region does not say which wrong answer, and two causes are rarer than one.
        let vagueness = if matches!(self.form, Form::Region(_)) { 2.0 + 0.3 * hits } else { 0.0 };
        let rarity = 4.0 * (self.causes.len() - 1) as f64;
        let strays = 8.0 * count(Mark::Unexplained) + 1.5 * count(Mark::Excused) + count(Mark::Near);
        strays + vagueness + rarity - hits * share.ln() - misses * (1.0 - share).ln()
    }

    /// Whether further runs could still bear it out.
    pub fn is_alive(&self, strays_allowed: usize) -> bool {
        let is_hopeless = self.exposures() >= 8
            && (self.count(Mark::Hit) + 2) as f64 <= self.least_share() * self.exposures() as f64;
        self.count(Mark::Unexplained) <= strays_allowed
            && self.count(Mark::Hit) + self.count(Mark::Near) + self.count(Mark::Excused) > 0
            && !is_hopeless
    }

    /// Whether the runs so far bear it out.
    pub fn is_borne_out(&self, verdict: Verdict) -> bool {
        let least_hits = if verdict.is_limit() { 1 } else { 3 };
        let by_chance = (1.0 - self.share().min(0.5)).powi(self.count(Mark::Agrees) as i32);
        // A model that is wrong on every board has none to agree on, but then it must be exact.
        let is_exact =
            matches!(self.form, Form::Bent(_)) && self.share() == 1.0 && self.count(Mark::Hit) >= 12;
        self.count(Mark::Hit) >= least_hits
            && self.share() >= self.least_share()
            && (by_chance <= MOST_CHANCE || is_exact)
    }
}
