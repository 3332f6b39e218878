//! Finding the faulty line.
//!
//! No one method is enough, so there are four, and each tells the next where to look.
//!
//! | Method | Files | It gives |
//! |---|---|---|
//! | Ask the runtime | `runtime` | the line of a crash or an overrun |
//! | Follow the search | `survey`, `follow` | the first state that is false or missing |
//! | Count the work | `waste` | the loop that never ends, or a design that is too slow |
//! | Search for a repair | `ranking`, `screen`, `repair` | a line at which one change mends everything |
//!
//! A wrong line is worse than none. A crash or a false state is often far from its cause, so such a line is
//! told for what it is, and is blamed only in the few cases that [`blame_without_repair`] lists.

mod follow;
mod locator;
mod ranking;
mod repair;
mod runtime;
mod screen;
mod survey;
mod waste;

use std::sync::atomic::AtomicUsize;
use std::time::Duration;

pub use locator::Locator;
use ranking::{Leads, PER_COST};
use repair::{Proof, Repair, Repairer};
use survey::{Fate, Survey};
use talchul_core::judge::{Case, Finding, Verdict};

use super::location::{Blame, DepartureKind, Design, DesignKind, Ground, Location, Symptom, SymptomKind};
use super::run::Run;
use super::runner::{Stage, on_workers};
use super::trials::Trials;
use crate::source::edits::EditKind;
use crate::source::variables::Variables;
use crate::source::{Code, Draft, Profile, descendants, outline, patch};

/// For how long the checked build of a program that passed is run.
const BOUNDS_TIME: Duration = Duration::from_millis(800);
/// An edit that mends only some failures is believed if it is a common slip, spoils nothing, and mends at
/// least so many boards and this share of those that failed.
const MOST_RANK_OF_IMPROVEMENT: u32 = 6 * PER_COST;
const LEAST_FIXED: usize = 4;
const LEAST_SHARE_FIXED: f64 = 0.85;

/// An overrun in a program of C or C++ whose answers are right, on the smallest and the largest inputs.
pub fn overrun(locator: &Locator, draft: &Draft) -> Option<Symptom> {
    let inputs = || locator.plan.fixed.iter().map(|(case, _)| case);
    // Several small ones run for each large one, which takes longer.
    let (small, large) = (inputs().step_by(3).collect::<Vec<_>>(), inputs().rev());
    let cases: Vec<&Case> =
        small.chunks(4).zip(large).flat_map(|(small, large)| [small, &[large]].concat()).collect();
    runtime::checked(locator, draft, &cases, BOUNDS_TIME)
        .filter(|symptom| matches!(symptom.kind, SymptomKind::Overrun(_)))
}

/// The account of the search of a program that passed.
pub fn follow(locator: &Locator, draft: &Draft) -> Location {
    locator.runner.show(Stage::Following);
    let account = Survey::take(locator, draft, &[])
        .map(|survey| follow::follow(&draft.code, &survey))
        .unwrap_or_default();
    Location {
        text: text_of(locator),
        departure: account.departure,
        followed: account.boards,
        ..Location::default()
    }
}

/// Where the program fails that `finding` is about. `run` is its run on the smallest input.
pub fn locate(locator: &Locator, draft: &Draft, finding: &Finding, run: &Run) -> Location {
    let started = locator.runner.now();
    locator.runner.show(Stage::Following);
    let (smallest, is_limit) = (&finding.smallest, run.end.is_limit());
    let mut first = vec![smallest.clone()];
    first.extend(waste::telling_boards(locator.plan).into_iter().filter(|_| is_limit));
    let mut both = on_workers(locator.runner, &[true, false], |&is_survey| match is_survey {
        true => (draft.code.root().and_then(|_| Survey::take(locator, draft, &first)), None),
        false => (None, runtime::checked(locator, draft, &[smallest], locator.limits.time * 2)),
    });
    let symptom = both[1].1.or_else(|| runtime::crash(locator, run));
    let mut location = Location { text: text_of(locator), symptom, ..Location::default() };
    let lines = location.text.lines().count();
    location.symptom = location.symptom.filter(|symptom| symptom.line <= lines);
    let Some(survey) = both[0].0.take() else {
        return Location { blame: blame_without_repair(&location), ..location };
    };
    explain(&mut location, draft, &survey, finding);

    // An overrun may do harm in one build and none in another. With checks, it always fails.
    let is_overrun = symptom.is_some_and(|symptom| matches!(symptom.kind, SymptomKind::Overrun(_)));
    let is_elusive = is_overrun && survey.observations.iter().all(|seen| seen.fate != Fate::Failed);
    let checked = Draft { profile: Profile::Checked, ..draft.clone() };
    let resurvey = is_elusive.then(|| Survey::take(locator, &checked, &first)).flatten();
    let (subject, survey) = resurvey.as_ref().map_or((draft, &survey), |survey| (&checked, survey));

    let repairer =
        Repairer { locator, lines, last_moment: 2 * locator.deadline - started, tried: AtomicUsize::new(0) };
    let repair =
        repairer.search(subject, survey, smallest, &leads(&location, draft, finding, is_limit), None);
    location.blame = repair.and_then(|repair| blame_for(locator, draft, repair, location.design.is_some()));
    match &location.blame {
        // What one small edit mends was no fault of design.
        Some(Blame { ground: Ground::Repair { .. }, .. }) => location.design = None,
        Some(_) => {}
        None => location.blame = blame_without_repair(&location),
    }
    location
}

fn text_of(locator: &Locator) -> String {
    talchul_core::decode(locator.source.bytes).replace("\r\n", "\n").replace('\r', "\n")
}

/// Adds all that the survey shows.
fn explain(location: &mut Location, draft: &Draft, survey: &Survey, finding: &Finding) {
    let account = follow::follow(&draft.code, survey);
    (location.departure, location.followed, location.queue) =
        (account.departure, account.boards, account.queue);
    let of_kind = |kind| account.design.filter(|design| design.kind == kind);
    if !matches!(finding.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
        let stops_short = location
            .departure
            .as_ref()
            .is_some_and(|departure| matches!(departure.kind, DepartureKind::FalseTilt { .. }));
        location.design = of_kind(DesignKind::SearchPerMarble)
            .or_else(|| waste::shared_grid(&draft.code, survey).filter(|_| stops_short));
        return;
    }
    let is_large = !Trials::is_small(&finding.smallest);
    let repeats = account
        .repeats
        .filter(|_| location.departure.as_ref().is_none_or(|other| !other.kind.is_false_state()));
    location.symptom = waste::symptom(survey, finding.verdict == Verdict::MemoryLimit, repeats.is_some())
        .or(location.symptom);
    let marks = ["visit", "seen", "check", "used", "dist", "vis"]
        .iter()
        .any(|word| draft.code.text().to_lowercase().contains(word));
    let unmarked = repeats
        .as_ref()
        .and_then(|repeats| repeats.line)
        .filter(|_| !marks)
        .map(|line| Design { line, kind: DesignKind::NoVisitedSet });
    let wasteful = || {
        let route = finding
            .smallest
            .problem()
            .prints_route()
            .then(|| waste::route_per_cell(&draft.code, survey))
            .flatten();
        let slow = (finding.verdict == Verdict::TimeLimit && repeats.is_none())
            .then(|| waste::grid_rescanned(survey))
            .flatten();
        of_kind(DesignKind::SearchPerSource).or(slow).or(route)
    };
    location.design = is_large.then(wasteful).flatten().or(unmarked);
    location.departure = repeats.or(location.departure.take());
}

fn leads(location: &Location, draft: &Draft, finding: &Finding, is_stuck: bool) -> Leads {
    let mut leads = Leads { is_stuck, ..Leads::default() };
    finding
        .mistakes
        .iter()
        .take(1)
        .chain(&finding.partial)
        .for_each(|mistake| leads.add_mistake(mistake.id()));
    if !Trials::is_small(&finding.smallest) && !is_stuck {
        leads.kinds.insert(EditKind::TooSmall);
    }
    if let Some(departure) = &location.departure {
        leads.lines.extend(departure.line.iter().chain(&departure.origins));
        leads.lines.extend(departure.line.into_iter().flat_map(|line| guards_of(&draft.code, line)));
        if matches!(departure.kind, DepartureKind::Repeats { .. }) {
            leads.add_mistake("no-marks");
        }
    }
    let Some(Symptom { line, kind }) = location.symptom else { return leads };
    let here = draft.code.nodes().filter(|&node| outline::line(node) == line);
    let variables = Variables::of(&draft.code);
    for node in here {
        let (first, last) = (line, node.end_position().row + 1);
        match kind {
            SymptomKind::EndlessLoop if outline::is_loop(node) => leads.lines.extend(first..=last),
            // A value that is out of range, or an array that is too small, is declared elsewhere.
            SymptomKind::Overrun(_) | SymptomKind::Crash => {
                leads.lines.extend(
                    variables.find(draft.code.text_of(node), node).map(|own| outline::line(own.declared)),
                );
            }
            _ => {}
        }
    }
    leads.lines.insert(line);
    leads
}

/// The lines of the tests that decide whether `line` runs, within the loop that it is in.
fn guards_of(code: &Code, line: usize) -> Vec<usize> {
    let statement = code.nodes().find(|&node| outline::is_statement(node) && outline::line(node) == line);
    let turn = statement.and_then(|own| outline::loops_around(own).next());
    let tests = turn.into_iter().flat_map(descendants).filter(|&node| !outline::is_loop(node));
    tests.filter_map(outline::condition).map(outline::line).filter(|&own| own <= line).collect()
}

fn blame_for(locator: &Locator, draft: &Draft, repair: Repair, has_design: bool) -> Option<Blame> {
    let ground =
        match repair.proof {
            Proof::Whole { inputs, has_prints } => {
                let patch = patch::unified(
                    locator.source.name,
                    locator.source.bytes,
                    draft.code.text(),
                    repair.draft.code.text(),
                );
                Ground::Repair { kinds: repair.kinds, inputs, patch: patch.filter(|_| !has_prints) }
            }
            Proof::Partial { fixed, failed, spoiled, rank } => {
                let is_strong =
                    spoiled == 0 && fixed >= LEAST_FIXED && fixed as f64 >= LEAST_SHARE_FIXED * failed as f64;
                (is_strong && rank <= MOST_RANK_OF_IMPROVEMENT && !has_design)
                    .then_some(Ground::Improvement { kind: repair.kinds[0], fixed, failed })?
            }
        };
    Some(Blame { lines: repair.lines, ground })
}

/// A line is blamed with no edit to show for it where it is itself the wrong design, reads a variable
/// that has no value, or goes outside an array although every state up to there was true.
fn blame_without_repair(location: &Location) -> Option<Blame> {
    if let Some(design) = location.design {
        return Some(Blame { lines: vec![design.line], ground: Ground::Design });
    }
    let is_consequence = location.departure.as_ref().is_some_and(|departure| departure.kind.is_false_state());
    let symptom = location.symptom.filter(|symptom| match symptom.kind {
        SymptomKind::Unset => true,
        SymptomKind::Overrun(_) => !is_consequence && location.followed > 0,
        _ => false,
    });
    symptom.map(|symptom| Blame { lines: vec![symptom.line], ground: Ground::Symptom })
}
