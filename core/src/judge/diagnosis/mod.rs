//! Names the mistake behind a failure, or says that it cannot.
//!
//! One board is often failed for three different reasons, so every form of every mistake is a
//! candidate, and the program is questioned further. The leading candidate is put to three kinds of test:
//!
//! | Board                                             | It loses if the program |
//! |---------------------------------------------------|-------------------------|
//! | it and a rival disagree                           | sides with the rival    |
//! | it fails                                          | mostly passes           |
//! | it passes, though one edit away is a known failure | fails                   |
//!
//! If no single mistake is left, pairs are tried. If no pair is, only [`Clue`]s are given.

mod clues;
mod fit;
mod probes;
mod trial;

pub use clues::Clue;
use fit::Cause;
use trial::Trial;

use super::case::Case;
use super::inquiry::{Record, Run};
use super::mistakes::{Form, Mistake};
use super::suite::Test;

pub(super) struct Subject<'a> {
    pub smallest: &'a Case,
    pub suite: &'a [Test],
    pub source: Option<&'a str>,
}

pub(super) fn diagnose(
    subject: &Subject,
    record: &mut Record,
    run: &mut Run,
) -> (Vec<&'static Mistake>, Vec<Clue>) {
    let Some(reply) = record.get(subject.smallest).cloned() else { return Default::default() };
    let verdict = reply.verdict;
    if !verdict.is_limit() && record.run(subject.smallest, run).is_some_and(|(_, again)| !again.failed()) {
        return (Vec::new(), vec![Clue::Unrepeatable]);
    }
    if subject.smallest.puzzles().len() > 1 {
        return between_boards(subject.smallest, record, run);
    }
    let mut trial = Trial::new(subject, verdict, record, run);
    trial.survey(subject);
    trial.question();
    if trial.borne_out().is_empty() && !verdict.is_limit() {
        trial.add_pairs();
        trial.question();
    }
    let causes = trial.borne_out();
    let mut mistakes: Vec<&'static Mistake> = Vec::new();
    let mut clues = Vec::new();
    for (rank, cause) in
        causes.iter().enumerate().flat_map(|(rank, all)| all.iter().map(move |one| (rank, one)))
    {
        match *cause {
            Cause::Mistake(mistake)
                if !mistakes.contains(&mistake) && (rank == 0 || !mistakes.is_empty()) =>
            {
                mistakes.push(mistake);
            }
            Cause::Slip(slip) if rank == 0 => clues.push(Clue::ActsAsIf(slip)),
            _ => {}
        }
    }
    if causes.first().is_some_and(|leader| leader.len() > 1) {
        clues.insert(0, Clue::TwoBugs);
    }
    if mistakes.is_empty() && clues.is_empty() {
        clues.extend(trial.resemblance());
        clues.extend(clues::gather(subject.smallest, trial.record));
    }
    (mistakes, clues)
}

/// The diagnosis of an input that shrinking could not get down to one board.
fn between_boards(case: &Case, record: &mut Record, run: &mut Run) -> (Vec<&'static Mistake>, Vec<Clue>) {
    let passes_alone = |board: Case| match record.get(&board) {
        Some(reply) => !reply.failed(),
        None => record.run(&board, run).is_some_and(|(_, reply)| !reply.failed()),
    };
    let (true, Some(reply)) = (case.split().all(passes_alone), record.get(case)) else {
        return Default::default();
    };
    let explains = |mistake: &&Mistake| match mistake.usual_form() {
        form @ Form::Region(region) => {
            form.fails_on(case)
                && !case.split().any(|board| form.fails_on(&board))
                && (region.symptom)(case, reply)
        }
        Form::Bent(_) => false,
    };
    (Mistake::of(case.problem()).filter(explains).collect(), vec![Clue::RightBoardByBoard])
}
