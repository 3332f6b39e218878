//! `talchul problems`: the list of problems, or one of them in our own words.

use std::io::Write;

use serde_json::{Value, json};
use talchul_core::{Cell, Problem, Rules, Solver};

use crate::exit::{Result, Status};
use crate::options;
use crate::terminal::{self, BOLD, DIM};
use crate::words::{common, problems as words};

/// Prose is hard to read in lines that are any longer.
const WIDEST: usize = 100;

#[derive(clap::Args)]
#[command(about = words::about(), after_help = words::examples())]
pub struct Args {
    #[arg(value_name = "ID", value_parser = options::problem, help = words::help_id())]
    problem: Option<&'static Problem>,
    #[arg(long, help = common::help_json())]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let text = match args.problem {
        _ if args.json => {
            let problems = args.problem.map_or(Problem::all(), std::slice::from_ref);
            problems.iter().map(|problem| as_json(problem).to_string() + "\n").collect()
        }
        Some(problem) => statement(problem),
        None => list(),
    };
    anstream::stdout().write_all(text.as_bytes())?;
    Ok(Status::Done)
}

fn list() -> String {
    let row = |problem: &Problem| {
        vec![format!("{BOLD}{}{BOLD:#}", problem.id()), words::family(problem), words::title(problem)]
    };
    let table = terminal::table(&Problem::all().iter().map(row).collect::<Vec<_>>());
    format!("{table}\n{DIM}{}{DIM:#}\n", words::list_footer())
}

fn statement(problem: &'static Problem) -> String {
    let prose = |text: String| terminal::wrap(&text, terminal::width().min(WIDEST).saturating_sub(2));
    let sections = [
        (words::heading_rules(), prose(words::rules(problem))),
        (words::heading_input(), prose(words::input(problem))),
        (words::heading_output(), prose(words::output(problem))),
        (words::heading_limits(), prose(words::limits(problem))),
        (words::heading_example_input(), problem.example().to_owned()),
        (words::heading_example_output(), example_output(problem)),
    ];
    let mut text = format!("{BOLD}{}: {}{BOLD:#}\n", problem.id(), words::title(problem));
    if !problem.aliases().is_empty() {
        text += &format!("{DIM}{}{DIM:#}\n", words::also_known_as(&problem.aliases().join(", ")));
    }
    for (heading, body) in sections {
        text += &format!("\n{BOLD}{heading}{BOLD:#}\n");
        text.extend(body.lines().map(|line| format!("  {line}\n")));
    }
    text
}

fn example_output(problem: &'static Problem) -> String {
    let input =
        talchul_core::read(problem.example().as_bytes(), Some(problem)).expect("the example is valid");
    let solutions: Result<Vec<_>, _> =
        input.puzzles.iter().map(|puzzle| Solver::new().solve(puzzle)).collect();
    problem.output_text(&solutions.expect("the example has an answer"))
}

fn as_json(problem: &'static Problem) -> Value {
    let bounds = problem.bounds();
    let end = |end: &usize| Some(*end).filter(|&end| end != usize::MAX);
    let [floor, wall, hazard, goal, hero] = Cell::ALL.map(|cell| problem.symbol(cell));
    let (family, most_tilts) = match problem.rules() {
        Rules::Flood(_) => ("flood", None),
        Rules::Tilt(rules) => ("tilt", rules.most_tilts),
    };
    json!({
        "id": problem.id(),
        "aliases": problem.aliases(),
        "family": family,
        "title": words::title(problem),
        "rules": words::rules(problem),
        "input": words::input(problem),
        "output": words::output(problem),
        "symbols": { "floor": floor, "wall": wall, "hazard": hazard, "goal": goal, "hero": hero },
        "min_side": bounds.side.start(),
        "max_side": end(bounds.side.end()),
        "max_boards": end(bounds.boards.end()),
        "max_tilts": most_tilts,
        "time_limit_seconds": problem.time_limit().as_secs(),
        "memory_limit_mb": problem.memory_limit() >> 20,
        "example": { "input": problem.example(), "output": example_output(problem) },
    })
}
