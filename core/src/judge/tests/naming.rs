//! When a mistake is named, and when it must not be.

use super::*;

#[test]
fn each_problem_has_a_mistake_of_its_family_named() {
    for problem in Problem::all() {
        let (changes, id) = match problem.rules() {
            Rules::Flood(_) if !problem.has_hazard() => (&[RuleChange::CountsVisits][..], "counts-visits"),
            Rules::Flood(_) => (&[RuleChange::CrossesWalls][..], "hazard-crosses-walls"),
            Rules::Tilt(_) => (
                &[RuleChange::StartBlocks(Cell::Hero), RuleChange::StartBlocks(Cell::Hazard)][..],
                "start-cells-block",
            ),
        };
        assert_eq!(ids(&check(problem, wrong_program(changes))), [id], "{}", problem.id());
    }
}

#[test]
fn an_eleventh_tilt_on_one_board_in_three_is_named() {
    let eleven = WrongRules::new(&[RuleChange::Limit(Some(11))], WrongRules::USUAL_ORDER);
    let is_unlucky = |case: &Case| {
        case.input().bytes().zip(1..).map(|(byte, at)| at * at * u64::from(byte) % 101).sum::<u64>() % 3 == 0
    };
    let finding = check(problem("13460"), program(|case| eleven.answer(case).filter(|_| is_unlucky(case))));
    assert_eq!(ids(&finding), ["allows-eleven"]);
    assert!(finding.smallest.cells() <= 35);
}

#[test]
fn two_mistakes_are_both_named() {
    let finding =
        check(problem("3055"), wrong_program(&[RuleChange::TieWins, RuleChange::GoalFloodingFlips]));
    let mut named = ids(&finding);
    named.sort_unstable();
    assert_eq!((named, finding.clues), (vec!["goal-floods", "hero-moves-first"], vec![Clue::TwoBugs]));
}

#[test]
fn a_typo_gets_evidence_and_no_name() {
    let finding = check(problem("3055"), wrong_program(&[RuleChange::NeverMoves(Cell::Hazard, Dir::Up)]));
    let slip = Clue::ActsAsIf(Slip::NeverMoves(Some(Cell::Hazard), Dir::Up));
    assert_eq!((ids(&finding), finding.clues), (vec![], vec![slip]));

    let is_below = |case: &Case| case.board().find(Cell::Hero).any(|hero| hero.row > hero.col);
    let finding = check(problem("3055"), program(|case| is_below(case).then_some(Said::NoEscape)));
    assert!(finding.mistakes.is_empty());
    assert_eq!(finding.clues, [Clue::AlwaysTimid]);
}

/// Whether a board is among the one in `count` that some bug picks at random.
fn is_one_in(count: u64, case: &Case) -> bool {
    (case.grid().fingerprint() % 10_007).is_multiple_of(count)
}

#[test]
fn a_direction_is_blamed_only_if_the_failures_keep_to_it() {
    let turns = |changes: &[RuleChange], is_hit: fn(&Case) -> bool| {
        let wrong = WrongRules::new(changes, WrongRules::USUAL_ORDER);
        let finding = check(problem("3055"), program(|case| wrong.answer(case).filter(|_| is_hit(case))));
        finding.clues.into_iter().filter(|clue| matches!(clue, Clue::RightWhenTurned(_))).collect::<Vec<_>>()
    };
    let has_odd_walls = |case: &Case| case.board().count(Cell::Wall) % 3 == 1;
    let never_left = [RuleChange::NeverMoves(Cell::Hero, Dir::Left)];
    assert_eq!(turns(&never_left, has_odd_walls), [Clue::RightWhenTurned(Turn::Mirrored)]);
    assert_eq!(turns(&[RuleChange::Misplaced(Cell::Hazard)], has_odd_walls), []);
    assert_eq!(turns(&[RuleChange::Miscounts(2)], |case| is_one_in(3, case)), []);
}

#[test]
fn one_typo_is_not_called_two_bugs() {
    let changes = [Dir::Up, Dir::Left].map(|dir| RuleChange::NeverMoves(Cell::Hazard, dir));
    let finding = check(problem("3055"), wrong_program(&changes));
    assert!(finding.mistakes.is_empty() && !finding.clues.contains(&Clue::TwoBugs), "{finding:?}");
}

#[test]
fn the_right_number_in_another_spelling_is_said_to_be_that() {
    for (before, after) in [("0", ""), ("", ".0"), ("\u{FEFF}", "")] {
        let finding = check(problem("3055"), |case| match case.answer().number() {
            Some(number) => Outcome::Output(format!("{before}{number}{after}\n")),
            None => Outcome::Output(case.expected()),
        });
        assert_eq!(
            (ids(&finding), finding.partial, finding.clues),
            (vec![], None, vec![Clue::OnlyTheSpelling])
        );
    }
}

#[test]
fn a_second_answer_is_named() {
    for (name, word) in [("3055", "KAKTUS"), ("13460", "-1"), ("5427", "IMPOSSIBLE")] {
        let finding = check(problem(name), |case| Outcome::Output(case.expected() + word));
        assert_eq!((finding.verdict, ids(&finding)), (Verdict::WrongAnswer, vec!["answers-twice"]), "{name}");
    }
}

/// A program with these changes, and with another bug that spoils one answer in `count`.
fn with_noise(wrong: WrongRules, count: u64) -> impl Fn(&Case) -> Outcome {
    program(move |case| if is_one_in(count, case) { Some(Said::Number(77)) } else { wrong.answer(case) })
}

#[test]
fn a_mistake_is_named_beside_another_bug() {
    let one_source = wrong_program(&[RuleChange::OneSource]);
    let finding = check(problem("3055"), |case| match case.board().count(Cell::Hazard) {
        0 => Outcome::Crash("NameError".into()),
        _ => one_source(case),
    });
    let named = if finding.verdict == Verdict::RuntimeError { "needs-a-source" } else { "one-source" };
    assert_eq!((finding.partial.map(Mistake::id), ids(&finding)), (Some(named), vec![]));

    let programs = [
        ("3055", RuleChange::TieWins, "hero-moves-first"),
        ("13460", RuleChange::RedDropWins, "both-drop-wins"),
        ("13460", RuleChange::Limit(Some(11)), "allows-eleven"),
    ];
    for (name, change, id) in programs {
        let finding =
            check(problem(name), with_noise(WrongRules::new(&[change], WrongRules::USUAL_ORDER), 12));
        assert_eq!((finding.partial.map(Mistake::id), ids(&finding)), (Some(id), vec![]));
    }
}

/// Gives each mistake's and each slip's model a second bug, and counts the names that are true and false.
#[test]
#[ignore = "slow"]
fn a_mistake_beside_another_bug_is_mostly_named_and_no_other_is() {
    let (mut programs, mut named, mut false_names) = (0, 0, Vec::new());
    for name in ["3055", "4179", "13460"] {
        let mistakes = Mistake::of(problem(name)).filter_map(|mistake| match mistake.usual_variant() {
            Variant::Rules(wrong) => Some((Some(mistake), wrong)),
            Variant::Pattern(_) => None,
        });
        let slips = Slip::of(problem(name)).into_iter().step_by(3).map(|(_, wrong)| (None, wrong));
        for (mistake, wrong) in mistakes.chain(slips) {
            for count in [12, 4] {
                let finding = check(problem(name), with_noise(wrong.clone(), count));
                let name_given = finding.mistakes.first().copied().or(finding.partial);
                programs += usize::from(mistake.is_some() && count == 12);
                named += usize::from(mistake.is_some() && count == 12 && name_given == mistake);
                // Few boards tell these two apart.
                let is_alike = mistake.is_some_and(|mistake| mistake.id() == "tie-at-exit")
                    && name_given.is_some_and(|given| given.id() == "hero-moves-first");
                false_names.extend(
                    name_given
                        .filter(|&given| Some(given) != mistake && !is_alike)
                        .map(|given| (given, wrong.clone())),
                );
            }
        }
    }
    println!("{named} of {programs} are named");
    assert!(false_names.is_empty(), "{false_names:?}");
    assert!(3 * named >= 2 * programs);
}

#[test]
fn arbitrary_bugs_get_no_name() {
    let bugs: [fn(&Case) -> Option<Said>; 6] = [
        |_| Some(Said::Number(2)),
        |case| (case.answer() == Answer::Steps(3)).then_some(Said::NoEscape),
        |case| (case.board().count(Cell::Wall) % 5 == 4).then_some(Said::NoEscape),
        |case| (case.board().cols() > 7).then_some(Said::NoEscape),
        |case| (case.answer() == Answer::NoEscape && case.cells() % 4 == 0).then_some(Said::Number(4)),
        |case| (case.board().rows() == *case.problem().bounds().side.start()).then_some(Said::Number(5)),
    ];
    for name in ["3055", "13460"] {
        for (index, bug) in bugs.into_iter().enumerate() {
            let finding = check(problem(name), program(bug));
            assert_eq!((finding.mistakes, finding.partial), (vec![], None), "{name}, bug {index}");
        }
    }
}

#[test]
fn a_slow_program_is_not_said_to_mark_late() {
    let run = |case: &Case| {
        if case.cells() > 90_000 { Outcome::TimeLimit } else { Outcome::Output(case.expected()) }
    };
    let finding = check(problem("4179"), run);
    assert_eq!((ids(&finding), finding.clues), (vec![], vec![Clue::OnlyLarge]));
    assert!(finding.runs <= 50, "{}", finding.runs);
}

#[test]
fn a_queue_that_is_too_small_is_not_said_to_mark_late() {
    for room in [100, 250, 600] {
        let run = |case: &Case| {
            let grid = case.grid();
            let steps = crate::draft::Distances::through_goals(&grid, grid.find(Cell::Hero));
            let queued = steps.band(0..=crate::draft::NEVER).count();
            if queued > room { Outcome::Crash("SIGSEGV".into()) } else { Outcome::Output(case.expected()) }
        };
        assert_eq!(ids(&check(problem("3055"), run)), [""; 0], "{room}");
    }
}

#[test]
fn a_search_that_queues_nothing_is_not_taken_for_a_wrong_design() {
    for name in ["13459", "13460", "15653"] {
        let finding = check(problem(name), wrong_program(&[RuleChange::Limit(Some(1))]));
        let clues = vec![Clue::ActsAsIf(Slip::OneTiltOnly)];
        assert_eq!((ids(&finding), finding.partial, finding.clues), (vec![], None, clues), "{name}");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_said_not_to() {
    let mut inquiry = Inquiry::new(sketch("3055", "SD"), Outcome::Output("7".into()));
    let finding = inquiry.diagnose(|case| Some(Outcome::Output(case.expected())));
    assert_eq!((finding.mistakes, finding.clues), (vec![], vec![Clue::Unrepeatable]));
}

#[test]
fn a_zero_is_blamed_only_if_the_source_has_one() {
    let (start, run) = (sketch("13460", "ROB"), wrong_program(&[RuleChange::NoGoal]));
    let zeros = ["cell == '0'", "cell == \"0\"", "if(cell==48)", "HOLE = 48;"];
    let others = ["print(-1)", "INF = 2147483647", "int queue[2048];", "x48 = 0.48 + 48.5", "480"];
    let sources = zeros
        .map(|source| (source, &["zero-for-hole"][..]))
        .into_iter()
        .chain(others.map(|source| (source, &[][..])));
    for (source, named) in sources {
        let mut inquiry = Inquiry::new(start.clone(), run(&start));
        inquiry.note_source(source);
        assert_eq!(ids(&inquiry.diagnose(|case| Some(run(case)))), named, "{source}");
    }
}
