//! Searching for an edit, or two, with which the program passes everything.
//!
//! Edits are screened in rounds, the likeliest first. One that passes the screen is then built as the
//! learner's own source was, and must pass the whole suite and fresh random inputs. For the eleventh tilt,
//! `>=` for `>` looks right on most boards, and loses only the wins in exactly ten.
//!
//! An edit that mended some boards is taken as made, and the search begins again for a second one. A source
//! has a few hundred likely edits and thousands of common ones, so the order is:
//!
//! 1. the likely edits, and a second likely one on top of the one that helped most;
//! 2. the other common edits, and a second on top of those that helped;
//! 3. the likely edits on another failing board;
//! 4. the rare edits.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use talchul_core::judge::Case;

use super::locator::{Locator, Replica};
use super::ranking::{Leads, PER_COST, rank};
use super::screen::{Score, Screen, Test, replicas};
use super::survey::{Fate, Observation, Survey};
use crate::check::report::Sighting;
use crate::check::runner::{Stage, on_workers};
use crate::check::search::Search;
use crate::check::trials::Trials;
use crate::source::edits::{self, Edit, EditKind};
use crate::source::{Draft, Profile, Syntax, instrument, patch};

/// Up to this rank an edit is a common slip, and likelier than two slips together.
const COMMON: u32 = 7 * PER_COST;
/// Up to this rank it is among the few hundred likeliest.
const LIKELY: u32 = 48;
/// The highest cost of an edit that is likely on a suspicious line.
const LIKELY_COST: u32 = 3;
/// How many edits that helped are tried with a second one.
const MOST_SEQUELS: usize = 2;
/// An edit that ran out of fuel is tried again at the end, with this many times as much.
const GENEROSITY: u64 = 40;
/// After the suite, a repair is tried on so many random inputs, or on as many as a slow program gets through.
const RANDOM_INPUTS: usize = 500;
const RANDOM_TIME: Duration = Duration::from_secs(3);
/// How many designed inputs run between two looks at the clock.
const STRIDE: usize = 32;

/// What one or two edits come to.
pub struct Repair {
    pub draft: Draft,
    pub kinds: Vec<EditKind>,
    pub lines: Vec<usize>,
    pub proof: Proof,
}

#[derive(Clone, Copy)]
pub enum Proof {
    /// It passes so many inputs, though perhaps among debug prints.
    Whole { inputs: usize, has_prints: bool },
    /// It mends `fixed` of `failed` boards, spoils `spoiled`, and is of this rank.
    Partial { fixed: usize, failed: usize, spoiled: usize, rank: u32 },
}

pub struct Repairer<'a> {
    pub locator: &'a Locator<'a>,
    /// The lines of the learner's own file.
    pub lines: usize,
    /// When even a repair that is being verified must be given up.
    pub last_moment: Duration,
    pub tried: AtomicUsize,
}

/// One search over the edits of one draft.
struct Attempt<'a> {
    draft: &'a Draft,
    screen: Screen,
    helpers: Vec<(u32, &'a Edit<'a>, Score)>,
    starved: Vec<(u32, &'a Edit<'a>)>,
}

impl<'a> Attempt<'a> {
    fn new(draft: &'a Draft, survey: &Survey, target: Test, leads: &Leads) -> Self {
        let decided =
            survey.observations.iter().filter(|seen| seen.fate != Fate::Unfinished || leads.is_stuck);
        Self {
            draft,
            screen: Screen::new(target, decided.map(Test::of)),
            helpers: Vec::new(),
            starved: Vec::new(),
        }
    }
}

impl Repairer<'_> {
    /// A whole repair, or else the edit that helps most. `smallest` is the counterexample. The search for a
    /// second edit has a `last_rank`.
    pub fn search(
        &self,
        draft: &Draft,
        survey: &Survey,
        smallest: &Case,
        leads: &Leads,
        last_rank: Option<u32>,
    ) -> Option<Repair> {
        let quickest = self.targets(survey, smallest, leads)[0];
        let ranked = self.ranked(draft, survey, quickest, leads, last_rank.is_none());
        let ranked = Vec::from_iter(ranked.iter().map(|(rank, edit)| (*rank, edit)));
        let up_to = |last: u32| ranked.partition_point(|&(rank, _)| rank <= last);
        let target = quickest.map_or_else(|| Test::failing(smallest), Test::of);
        let mut attempt = Attempt::new(draft, survey, target, leads);
        if quickest.is_none() && !self.fails_unedited(&attempt) {
            return None;
        } else if let Some(last) = last_rank {
            return self.rounds(&mut attempt, &ranked[..up_to(last)], 1);
        }
        let (common, rare) = ranked.split_at(up_to(COMMON));
        let (likely, unlikely) = common.split_at(up_to(LIKELY));
        let whole = (self.rounds(&mut attempt, likely, 1))
            .or_else(|| {
                let is_harmless = |own: &&&(_, _, Score)| matches!(own.2, Score::Helps { spoiled: 0, .. });
                let best = **best_helpers(&attempt).iter().find(is_harmless)?;
                let pair = self.sequels(&attempt, &[best], smallest, leads, LIKELY)?;
                // Two edits can make up for one slip elsewhere, such as a count that starts at 0.
                let rivals = Vec::from_iter(unlikely.iter().copied().filter(|own| own.1.cost <= LIKELY_COST));
                self.rounds(&mut attempt, &rivals, 1).or(Some(pair))
            })
            .or_else(|| self.rounds(&mut attempt, unlikely, 1));
        if whole.is_some() {
            return whole;
        }
        let (promising, others): (Vec<_>, Vec<_>) =
            best_helpers(&attempt).into_iter().take(MOST_SEQUELS).copied().partition(|own| own.0 <= LIKELY);
        let whole = (self.sequels(&attempt, &promising, smallest, leads, COMMON))
            .or_else(|| self.on_another_target(draft, survey, smallest, leads))
            .or_else(|| self.sequels(&attempt, &others, smallest, leads, COMMON))
            .or_else(|| self.rounds(&mut attempt, rare, 1))
            .or_else(|| {
                let starved = std::mem::take(&mut attempt.starved);
                self.rounds(&mut attempt, &starved, GENEROSITY)
            });
        whole.or_else(|| {
            let &(rank, edit, Score::Helps { fixed, failed, spoiled }) = *best_helpers(&attempt).first()?
            else {
                return None;
            };
            Some(mended(draft, edit, Proof::Partial { fixed, failed, spoiled, rank }))
        })
    }

    /// The failing board that is quickest to run, and the one whose run is least like its run.
    fn targets<'a>(
        &self,
        survey: &'a Survey,
        smallest: &Case,
        leads: &Leads,
    ) -> [Option<&'a Observation>; 2] {
        let has_failed = |seen: &&Observation| {
            seen.fate == Fate::Failed || seen.fate == Fate::Unfinished && leads.is_stuck
        };
        let failing = || survey.observations.iter().filter(has_failed);
        let slowness = |seen: &Observation| seen.steps() / self.locator.fuel_unit();
        let quickest = failing().min_by_key(|seen| (slowness(seen), seen.case != *smallest));
        let unlike = quickest.and_then(|first| {
            let differences = |seen: &Observation| {
                let statements = 0..survey.probes.statements.len();
                statements.filter(|&own| (seen.count(own) > 0) != (first.count(own) > 0)).count()
            };
            let others = failing().filter(|seen| seen.case != first.case);
            others.min_by_key(|seen| (slowness(seen), Reverse(differences(seen))))
        });
        [quickest, unlike]
    }

    fn ranked<'a>(
        &self,
        draft: &'a Draft,
        survey: &Survey,
        target: Option<&Observation>,
        leads: &Leads,
        is_first: bool,
    ) -> Vec<(u32, Edit<'a>)> {
        let lines = self.lines + usize::from(!is_first);
        rank(edits::propose(&draft.code, lines, self.locator.plan.problem), survey, target, leads)
    }

    /// The first target may need two edits at once, and then neither seems to help. Another may need only one.
    fn on_another_target(
        &self,
        draft: &Draft,
        survey: &Survey,
        smallest: &Case,
        leads: &Leads,
    ) -> Option<Repair> {
        let target = self.targets(survey, smallest, leads)[1].filter(|_| !self.locator.is_over())?;
        let ranked = self.ranked(draft, survey, Some(target), leads, true);
        let likely =
            Vec::from_iter(ranked.iter().map(|(rank, edit)| (*rank, edit)).filter(|own| own.0 <= LIKELY));
        let mut attempt = Attempt::new(draft, survey, Test::of(target), leads);
        self.rounds(&mut attempt, &likely, 1).or_else(|| {
            let helpers = Vec::from_iter(best_helpers(&attempt).into_iter().take(MOST_SEQUELS).copied());
            self.sequels(&attempt, &helpers, smallest, leads, COMMON)
        })
    }

    /// A failure that comes from undefined behaviour may vanish in another build, and then every edit would pass.
    fn fails_unedited(&self, attempt: &Attempt) -> bool {
        let replica = self.locator.copy(attempt.draft, instrument::fuelled(&attempt.draft.code), 0);
        replica.is_ok_and(|replica| {
            matches!(attempt.screen.score(self.locator, &replica, 1), Score::Useless | Score::Starved)
        })
    }

    fn rounds<'a>(
        &self,
        attempt: &mut Attempt<'a>,
        mut edits: &[(u32, &'a Edit<'a>)],
        generosity: u64,
    ) -> Option<Repair> {
        let locator = self.locator;
        while !edits.is_empty() && !locator.is_over() {
            let round;
            (round, edits) = edits.split_at(self.round_length(attempt, edits));
            let mut finalists: Vec<(u32, &Edit, Replica)> = Vec::new();
            for (rank, edit, replica, score) in self.screen(attempt, round, generosity) {
                match score {
                    Score::Passes => finalists.push((rank, edit, replica)),
                    Score::Helps { .. } => attempt.helpers.push((rank, edit, score)),
                    Score::Starved => attempt.starved.push((rank, edit)),
                    Score::Useless => {}
                }
            }
            // Of two lines that rank alike, the likelier is the one that can be mended in several ways.
            let lines = Vec::from_iter(finalists.iter().map(|(_, edit, _)| edit.lines()[0]));
            let is_alone = |edit: &Edit| lines.iter().filter(|&&line| line == edit.lines()[0]).count() == 1;
            finalists.sort_by_key(|&(rank, edit, _)| (rank, is_alone(edit)));
            let mut has_new_test = false;
            for (rank, edit, replica) in finalists {
                let rescored = || attempt.screen.score(locator, &replica, generosity);
                let score = if has_new_test { rescored() } else { Score::Passes };
                let repair = mended(attempt.draft, edit, Proof::Whole { inputs: 0, has_prints: false });
                match (score == Score::Passes).then(|| self.verify(&repair.draft)) {
                    Some(Ok(proof)) => return Some(Repair { proof, ..repair }),
                    Some(Err(failure)) => {
                        let all = attempt.screen.failed();
                        attempt.helpers.push((
                            rank,
                            edit,
                            Score::Helps {
                                fixed: all,
                                failed: all + usize::from(failure.is_some()),
                                spoiled: 0,
                            },
                        ));
                        has_new_test |=
                            failure.map(|failure| attempt.screen.add(Test::failing(&failure))).is_some();
                    }
                    None if matches!(score, Score::Helps { .. }) => attempt.helpers.push((rank, edit, score)),
                    None => {}
                }
            }
        }
        None
    }

    /// A round is long enough to pay for its builds, and short enough for a likely repair to be found soon.
    fn round_length(&self, attempt: &Attempt, edits: &[(u32, &Edit)]) -> usize {
        let (switched, own_build) = match self.locator.syntax() {
            _ if attempt.screen.is_slow(self.locator) && instrument::is_loaded(self.locator.syntax()) => {
                (10, 1)
            }
            Syntax::Python | Syntax::JavaScript => (100, 1),
            _ if attempt.screen.is_slow(self.locator) => (100, 25),
            Syntax::C => (400, 20),
            _ => (400, 100),
        };
        let mut left: i64 = switched * self.locator.runner.workers() as i64;
        let fits = |(_, edit): &&(u32, &Edit)| {
            let has_room = left > 0;
            left -= if instrument::can_switch(&attempt.draft.code, edit) { 1 } else { own_build };
            has_room
        };
        edits.iter().take_while(fits).count()
    }

    /// The scores of those of `round` that build, in its order. Each worker builds and runs a share.
    fn screen<'a>(
        &self,
        attempt: &Attempt<'a>,
        round: &[(u32, &'a Edit<'a>)],
        generosity: u64,
    ) -> Vec<(u32, &'a Edit<'a>, Replica, Score)> {
        let (locator, workers) = (self.locator, self.locator.runner.workers());
        let shares: Vec<Vec<usize>> = (0..workers.min(round.len()))
            .map(|worker| (worker..round.len()).step_by(workers).collect())
            .collect();
        let work = |share: &Vec<usize>| {
            let edits: Vec<&Edit> = share.iter().map(|&index| round[index].1).collect();
            let scored =
                share.iter().zip(replicas(locator, attempt.draft, &edits)).filter_map(|(&index, replica)| {
                    let left = locator.deadline.saturating_sub(locator.runner.now());
                    locator
                        .runner
                        .show(Stage::Repairing { tried: self.tried.fetch_add(1, Ordering::Relaxed), left });
                    let replica = replica.filter(|_| !locator.is_over())?;
                    let score = attempt.screen.score(locator, &replica, generosity);
                    Some((index, replica, score))
                });
            scored.collect::<Vec<_>>()
        };
        let mut all: Vec<_> = on_workers(locator.runner, &shares, work).into_iter().flatten().collect();
        all.sort_by_key(|&(index, ..)| index);
        all.into_iter()
            .map(|(index, replica, score)| (round[index].0, round[index].1, replica, score))
            .collect()
    }

    /// A check of `draft`. If it does not pass, the input that it fails, unless it could not be run to the end.
    fn verify(&self, draft: &Draft) -> Result<Proof, Option<Box<Case>>> {
        let locator = self.locator;
        let is_late = || locator.runner.now() >= self.last_moment || locator.was_interrupted();
        let program = (!is_late())
            .then(|| locator.build(&Draft { profile: Profile::Judged, ..draft.clone() }).ok())
            .flatten()
            .ok_or(None)?;
        let plan = locator.plan.for_a_repair(RANDOM_TIME);
        let trials = Trials::new(locator.runner, &plan, &*program, locator.limits);
        let mut search = Search::new(&trials, |_, _| Stage::Verifying);
        let designed = plan.fixed.len();
        for end in (STRIDE..designed).step_by(STRIDE).chain([designed, designed + RANDOM_INPUTS]) {
            search.restart_budget();
            while let Some(suspect) = locator.unless_halted(search.next_suspect(end)).ok_or(None)? {
                let run = locator.unless_halted(trials.cold(&suspect.case, &is_late)).ok_or(None)?;
                if search.settle(Sighting { run, ..suspect }) {
                    return Err(search.tally.failure.map(|seen| Box::new(seen.case)));
                }
            }
            if is_late() {
                return Err(None);
            }
        }
        Ok(Proof::Whole { inputs: search.tally.judged(), has_prints: search.tally.extra_output.is_some() })
    }

    /// A second edit, of up to `last_rank`, on top of each of `helpers`.
    fn sequels(
        &self,
        attempt: &Attempt,
        helpers: &[(u32, &Edit, Score)],
        smallest: &Case,
        leads: &Leads,
        last_rank: u32,
    ) -> Option<Repair> {
        helpers.iter().find_map(|&(_, edit, _)| {
            let first = mended(attempt.draft, edit, Proof::Whole { inputs: 0, has_prints: false });
            let known = attempt.screen.added();
            let survey =
                (!self.locator.is_over()).then(|| Survey::take(self.locator, &first.draft, &known))??;
            let leads = Leads { is_stuck: leads.is_stuck, ..Leads::default() };
            let second = self.search(
                &first.draft,
                &survey,
                known.last().unwrap_or(smallest),
                &leads,
                Some(last_rank),
            )?;
            let original =
                |&line: &usize| patch::line_before(attempt.draft.code.text(), first.draft.code.text(), line);
            let later: Vec<usize> =
                second.lines.iter().map(original).filter(|line| !first.lines.contains(line)).collect();
            // Each edit has its first line among the first two.
            let lines = [
                &first.lines[..1],
                &later[..later.len().min(1)],
                &first.lines[1..],
                &later[later.len().min(1)..],
            ]
            .concat();
            Some(Repair { kinds: [first.kinds, second.kinds].concat(), lines, ..second })
        })
    }
}

fn mended(draft: &Draft, edit: &Edit, proof: Proof) -> Repair {
    Repair {
        draft: Draft { code: edit.apply(&draft.code), ..draft.clone() },
        kinds: vec![edit.kind],
        lines: edit.lines(),
        proof,
    }
}

/// The edits that mend more than they spoil, the best first, and one for each line.
fn best_helpers<'a, 'b>(attempt: &'b Attempt<'a>) -> Vec<&'b (u32, &'a Edit<'a>, Score)> {
    let gain = |score: Score| match score {
        Score::Helps { fixed, failed, spoiled } => 100 * fixed.saturating_sub(2 * spoiled) / failed,
        _ => 0,
    };
    let mut helpers: Vec<_> = attempt.helpers.iter().filter(|&&(.., score)| gain(score) > 0).collect();
    // A slip that is rarer by one unit of cost must mend a tenth more of the boards to come first.
    helpers.sort_by_key(|&&(rank, _, score)| i64::from(rank) - gain(score) as i64);
    let mut lines = std::collections::HashSet::new();
    helpers.retain(|(_, edit, _)| lines.insert(edit.lines()[0]));
    helpers
}
