//! The inputs that every program of one call is given: the designed suite and then random ones, or
//! only those of `--cases`.

use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::Duration;

use talchul_core::Problem;
use talchul_core::judge::{self, Case};

use super::{Args, entrant, progress};
use crate::exit::{Error, Result};
use crate::search::MemoryLimit;
use crate::words::{check as words, reading};
use crate::{input, terminal};

const DEFAULT_BUDGET: Duration = Duration::from_secs(20);
/// A fresh seed is below this, so that it is easy to type again.
const SEEDS: u64 = 100_000;
const PROBES: usize = 3;

/// Where an input comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    Designed,
    Random,
    File(String),
}

pub struct Plan {
    pub problem: &'static Problem,
    /// These always run, whatever the budget.
    pub fixed: Vec<(Case, Origin)>,
    /// Whether they are the user's own, in which case nothing else runs.
    pub is_given: bool,
    /// A few inputs with different answers, which no program gets right without reading them.
    pub probes: Vec<Case>,
    pub seed: u64,
    pub budget: Duration,
    pub jobs: usize,
}

impl Plan {
    pub fn new(args: &Args) -> Result<Self> {
        let problem = args.problem;
        let fixed = match &args.cases {
            Some(path) => given(path, problem)?,
            None => {
                let _progress = progress::Progress::spinner(words::designing());
                judge::suite(problem).into_iter().map(|test| (test.case, Origin::Designed)).collect()
            }
        };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            problem,
            fixed,
            probes: probes(problem),
            is_given: args.cases.is_some(),
            seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % SEEDS),
            budget: if args.cases.is_some() { Duration::ZERO } else { args.budget.unwrap_or(DEFAULT_BUDGET) },
            jobs: args.jobs.map_or_else(cores, |jobs| jobs.get().into()),
        })
    }

    /// The input that has `index` before it.
    pub fn case(&self, index: usize) -> Cow<'_, Case> {
        match self.fixed.get(index) {
            Some((case, _)) => Cow::Borrowed(case),
            None => {
                Cow::Owned(judge::random_case(self.problem, self.seed, (index - self.fixed.len()) as u64))
            }
        }
    }

    pub fn origin(&self, index: usize) -> Origin {
        self.fixed.get(index).map_or(Origin::Random, |(_, origin)| origin.clone())
    }

    /// The file that holds the one input of `--cases`.
    pub fn single_file(&self) -> Option<&Path> {
        let [(_, Origin::File(name))] = self.fixed.as_slice() else { return None };
        Some(Path::new(name)).filter(|file| file.is_file())
    }
}

/// They do not come from `--cases`: a program that could not open its file often prints "no escape",
/// which may well be the answer there.
fn probes(problem: &'static Problem) -> Vec<Case> {
    let mut probes: Vec<Case> = Vec::new();
    let mut drawn = (0..200).map(|index| judge::random_case(problem, 0, index));
    while probes.len() < PROBES
        && let Some(case) = drawn.find(|case| probes.iter().all(|probe| probe.expected() != case.expected()))
    {
        probes.push(case);
    }
    probes
}

/// The inputs of a file, of standard input, or of a folder of tests.
fn given(path: &Path, problem: &'static Problem) -> Result<Vec<(Case, Origin)>> {
    if !path.is_dir() {
        return cases_in(path, problem)?
            .map_err(|cause| Error::unusable(cause).with_help(words::only_valid_boards()));
    }
    let files = entrant::files_in(path)?;
    let nothing = || Error::unusable(words::no_cases_in(&path.display().to_string()));
    let is_input: [fn(&str) -> bool; 2] = [
        |name| name.ends_with(".in") || name.contains(".in."),
        |name| {
            name.ends_with(".txt")
                && !["out", "ans", "readme", "license"].iter().any(|word| name.contains(word))
        },
    ];
    let name = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let Some(is_input) = is_input.into_iter().find(|is_input| files.iter().any(|file| is_input(&name(file))))
    else {
        return Err(nothing().with_help(words::name_cases()));
    };
    let mut cases = Vec::new();
    for file in files.iter().filter(|file| is_input(&name(file))) {
        match cases_in(file, problem)? {
            Ok(more) => cases.extend(more),
            Err(cause) => terminal::warn(&words::left_out(&cause)),
        }
    }
    if cases.is_empty() { Err(nothing().with_help(words::only_valid_boards())) } else { Ok(cases) }
}

/// However a board was pasted, programs get it as the judge would write it. One that the statement
/// does not allow gives the reason in place of any input, because a right program may fail on it.
fn cases_in(file: &Path, problem: &'static Problem) -> Result<Result<Vec<(Case, Origin)>, String>> {
    let name = input::name(Some(file));
    let puzzles = input::read_all(Some(file), Some(problem))?.puzzles;
    if let Some(breach) = puzzles.iter().find_map(|puzzle| problem.admits(puzzle).err()) {
        return Ok(Err(format!("{name}: {}", reading::breach(problem, &breach))));
    }
    let mut solver = MemoryLimit::default().solver();
    let inputs = puzzles.chunks(if problem.is_counted() { *problem.bounds().boards.end() } else { 1 });
    let cases = inputs
        .map(|boards| Case::solved_by(&mut solver, problem, boards.to_vec()))
        .collect::<Result<Vec<_>, _>>()?;
    if let [case] = cases.as_slice() {
        warn_of_other_answer(file, case);
    }
    Ok(Ok(cases.into_iter().map(|case| (case, Origin::File(name.clone()))).collect()))
}

/// The answers are talchul's own, so an answer file that says otherwise deserves a word.
fn warn_of_other_answer(file: &Path, case: &Case) {
    for answers in ["out", "ans"].map(|ending| file.with_extension(ending)) {
        let Ok(bytes) = input::bytes(Some(&answers)) else { continue };
        if answers != file && case.rejection(&talchul_core::decode(&bytes)).is_some() {
            terminal::warn(&words::other_answer(&answers.display().to_string()));
        }
    }
}
