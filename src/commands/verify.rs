//! `talchul verify`: a person's moves by the plain rules, or a program's output as its judge reads it.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use talchul_core::explain::{Outlook, Replay, parse_moves};
use talchul_core::{Aim, Dir, Fault, Flaw, Input, Problem, Rules, Solution};

use super::explain::{MOST_LINES, afford, show};
use crate::exit::{Error, Result, Status};
use crate::search::{self, MemoryLimit};
use crate::terminal::{self, BAD, GOOD};
use crate::words::{common, explain, solve, verify as words};
use crate::{input, options};

/// The effort spent on whether any route wins, once the one given has failed.
const STATES_AFTER_FAILURE: usize = 200_000;

#[derive(clap::Args)]
#[command(about = words::about(), after_help = words::examples())]
#[command(group = clap::ArgGroup::new("judged").required(true).args(["moves", "output"]))]
pub struct Args {
    #[arg(value_name = "FILE", help = words::help_file())]
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "ID", value_parser = options::problem, help = solve::help_problem())]
    problem: Option<&'static Problem>,
    #[arg(long, value_name = "LRUD", allow_hyphen_values = true, help = words::help_moves())]
    moves: Option<String>,
    #[arg(long, value_name = "MINUTES", conflicts_with = "output", help = words::help_wait())]
    wait: Option<u32>,
    #[arg(long, value_name = "N", conflicts_with = "output", help = explain::help_board())]
    board: Option<NonZeroUsize>,
    #[arg(long, value_name = "ANSWER_FILE", help = words::help_output())]
    output: Option<PathBuf>,
    #[arg(long, help = common::help_json())]
    json: bool,
    #[command(flatten)]
    memory: MemoryLimit,
}

struct Verdict {
    is_right: bool,
    fields: Value,
    sentences: Vec<String>,
    /// Boards or outputs, already laid out.
    evidence: String,
}

pub fn run(args: Args) -> Result<Status> {
    let verdict = match &args.output {
        Some(output) => judge_output(&args, output),
        None => judge_moves(&args, args.moves.as_deref().unwrap_or_default()),
    };
    search::clear_progress();
    let Verdict { is_right, fields, sentences, evidence } = verdict?;
    let written = if args.json {
        writeln!(anstream::stdout(), "{fields}")
    } else {
        let (style, word) = if is_right { (GOOD, words::right()) } else { (BAD, words::wrong()) };
        let sentences = terminal::wrap(&sentences.join("\n"), terminal::width());
        write!(anstream::stdout(), "{style}{word}{style:#}\n{sentences}\n{evidence}")
    };
    // A reader who leaves early must not turn a wrong route into a success.
    match written.map_err(Error::from) {
        Ok(()) | Err(Error::ClosedPipe) => Ok(if is_right { Status::Done } else { Status::Wrong }),
        Err(error) => Err(error),
    }
}

fn judge_moves(args: &Args, typed: &str) -> Result<Verdict> {
    let moves = parse_moves(typed)
        .map_err(|unknown| Error::unusable(words::unknown_move(&unknown)).with_help(words::move_choices()))?;
    let Input { problem, puzzles, .. } = input::read_all(args.file.as_deref(), args.problem)?;
    let puzzle = match (args.board.map(NonZeroUsize::get), puzzles.len()) {
        (None, 1) => &puzzles[0],
        (None, count) => {
            return Err(Error::unusable(words::several_boards(count)).with_help(words::choose_board()));
        }
        (Some(wanted), count) => {
            puzzles.get(wanted - 1).ok_or_else(|| Error::unusable(explain::no_such_board(wanted, count)))?
        }
    };
    let has_wait = matches!(problem.rules(), Rules::Flood(rules) if rules.aim != Aim::FewestSteps);
    if args.wait.is_some() && !has_wait {
        return Err(Error::unusable(words::no_waiting(problem.id())));
    }
    afford(puzzle, args.memory)?;
    let wait = args.wait.unwrap_or(0);
    let failure = puzzle.replay(wait, &moves).err();
    let mut solver = args.memory.solver().max_states(failure.map_or(usize::MAX, |_| STATES_AFTER_FAILURE));
    let at_start = solver.outlook(&Replay::new(puzzle, wait, &[])).ok();
    let shortest = match at_start {
        Some(Outlook::Won) => Some(0),
        Some(Outlook::Open { moves, .. }) => Some(moves),
        _ => None,
    };
    let best_wait = (has_wait && failure.is_none()).then(|| solver.answer(puzzle).ok()).flatten();
    let best_wait =
        best_wait.and_then(|best| words::longest_wait(best, puzzle.replay(best.wait(), &moves).is_ok()));
    let replay = Replay::new(puzzle, wait, &moves);
    let sentences = match failure {
        None => {
            let length = match shortest {
                Some(fewest) if fewest < moves.len() => words::shorter(problem, fewest),
                Some(_) => words::is_shortest(),
                None => words::shortest_unknown(),
            };
            [Some(words::wins(problem, moves.len())), Some(length), best_wait]
        }
        Some(failure) => {
            let hopeless = if wait == 0 { words::nothing_wins() } else { words::nothing_wins_after_wait() };
            let hopeless = (at_start == Some(Outlook::Hopeless)).then_some(hopeless);
            [Some(words::failure(problem, failure)), words::failure_detail(&replay), hopeless]
        }
    };
    Ok(Verdict {
        is_right: failure.is_none(),
        fields: json!({
            "ok": failure.is_none(),
            "failed_at": failure.and_then(|failure| failure.at),
            "reason": failure.map(|failure| fault_id(failure.fault)),
            "problem": problem.id(),
            "moves": Dir::spell(&moves),
            "shortest": shortest,
        }),
        sentences: sentences.into_iter().flatten().collect(),
        evidence: format!("\n{}", show::replay(problem, &replay, terminal::width(), MOST_LINES, false)),
    })
}

fn judge_output(args: &Args, path: &Path) -> Result<Verdict> {
    if path == "-" && args.file.as_deref().is_none_or(|file| file == "-") {
        return Err(Error::unusable(words::both_from_input()));
    }
    let output = talchul_core::decode(&input::bytes(Some(path))?);
    let Input { problem, puzzles, .. } = input::read_all(args.file.as_deref(), args.problem)?;
    let mut solver = args.memory.solver();
    let solutions: Vec<Solution> =
        puzzles.iter().map(|puzzle| solver.solve(puzzle)).collect::<Result<_, _>>()?;
    let rejection = problem.judge_output(&puzzles, &solutions, &output).err();
    let (failed_at, reason) = match rejection.map(|rejection| rejection.flaw) {
        None => (None, None),
        Some(Flaw::RouteFails(failure)) => (failure.at, Some(fault_id(failure.fault))),
        Some(Flaw::Missing) => (None, Some("missing-answer")),
        Some(Flaw::BadRoute) => (None, Some("bad-route")),
        Some(Flaw::Trailing) => (None, Some("extra-output")),
        Some(_) => (None, Some("wrong-answer")),
    };
    let board = rejection.map(|rejection| rejection.board + 1);
    let fields = json!({ "ok": board.is_none(), "failed_at": failed_at, "reason": reason, "problem": problem.id(), "board": board });
    let Some(rejection) = rejection else {
        return Ok(Verdict {
            is_right: true,
            fields,
            sentences: vec![words::accepted()],
            evidence: String::new(),
        });
    };
    let mut sentence = words::flaw(problem, rejection.flaw);
    if puzzles.len() > 1 && rejection.flaw != Flaw::Trailing {
        sentence += &format!(" ({})", explain::board_number(rejection.board + 1));
    }
    // Both outputs are shown from the line on which the answer at fault should start.
    let before = problem.output_text(&solutions[..rejection.board]).lines().count();
    let expected = excerpt(&problem.output_text(&solutions[..=rejection.board]), before);
    let evidence =
        format!("\n{}\n{expected}{}\n{}", words::expected(), words::actual(), excerpt(&output, before));
    Ok(Verdict { is_right: false, fields, sentences: vec![sentence], evidence })
}

/// The starts of a few lines that are not blank, after `skipped` of them.
fn excerpt(text: &str, skipped: usize) -> String {
    const LINES: usize = 4;
    const COLUMNS: usize = 72;
    let shown = |(index, line): (usize, &str)| {
        let start: String = line.chars().take(if index < LINES { COLUMNS } else { 0 }).collect();
        format!("  {}{}\n", terminal::printable(&start), if start.len() < line.len() { "..." } else { "" })
    };
    let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.skip(skipped).take(LINES + 1).enumerate().map(shown).collect()
}

fn fault_id(fault: Fault) -> &'static str {
    match fault {
        Fault::HitsWall => "hits-wall",
        Fault::LeavesBoard => "leaves-board",
        Fault::Caught => "caught",
        Fault::CaughtWaiting => "caught-waiting",
        Fault::DropsBlue => "drops-blue",
        Fault::OverLimit => "over-limit",
        Fault::AfterWin => "after-win",
        _ => "stops-short",
    }
}
