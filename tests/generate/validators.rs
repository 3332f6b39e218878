//! A package's validators are written apart from talchul's reader and judge. Here they must agree.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use talchul_core::generate::{Order, Wish};
use talchul_core::judge::Case;
use talchul_core::{Answer, Dir, Problem};
use tempfile::TempDir;

use crate::{languages, talchul_in};

struct Validator {
    root: TempDir,
    program: PathBuf,
}

impl Validator {
    fn build(problem: &Problem, source: &str) -> Self {
        let root = tempfile::tempdir().unwrap();
        assert_eq!(
            talchul_in(root.path(), &format!("export {} set --format package", problem.id())).status,
            0
        );
        let program = root.path().join("validate.exe");
        let source = root.path().join("set").join(source);
        assert!(
            Command::new("g++")
                .args(["-std=c++11", "-o"])
                .args([&program, &source])
                .status()
                .unwrap()
                .success()
        );
        Self { root, program }
    }

    fn file(&self, name: &str, text: &[u8]) -> PathBuf {
        fs::write(self.root.path().join(name), text).unwrap();
        self.root.path().join(name)
    }

    fn accepts(&self, text: &[u8], arguments: &[&Path]) -> bool {
        let text = File::open(self.file("stdin", text)).unwrap();
        let status =
            Command::new(&self.program).args(arguments).stdin(text).stderr(Stdio::null()).status().unwrap();
        assert!(matches!(status.code(), Some(42 | 43)), "{status}");
        status.code() == Some(42)
    }
}

fn cases(problem: &'static Problem, wish: Wish) -> impl Iterator<Item = Case> {
    Order::new(problem, wish)
        .boards()
        .unwrap()
        .map(move |made| Case::new(problem, vec![made.puzzle]).unwrap())
}

/// `text` with one byte changed, added or dropped.
fn typo(text: &str, rng: &mut Pcg64Mcg) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let (at, byte) = (
        rng.random_range(0..bytes.len()),
        *[text.as_bytes(), text.as_bytes(), b"1 \n\r?"].choose(rng).unwrap().choose(rng).unwrap(),
    );
    match rng.random_range(0..6) {
        0 => bytes.insert(at, byte),
        1 => drop(bytes.remove(at)),
        _ => bytes[at] = byte,
    }
    bytes
}

#[test]
fn the_input_validator_of_each_layout_accepts_just_what_talchul_would_write() {
    if !languages::has("g++") {
        return;
    }
    let mut problems = Vec::from_iter(Problem::all().iter().rev());
    problems.sort_by_key(|problem| problem.layout() as u8);
    problems.dedup_by_key(|problem| problem.layout());
    for problem in problems {
        let validator = Validator::build(problem, "input_validators/board/validate.cpp");
        let (mut rng, mut accepted) = (Pcg64Mcg::seed_from_u64(1), 0);
        for case in cases(problem, Wish::Steps(3)).take(120) {
            let text = typo(&case.input(), &mut rng);
            let is_spotless = talchul_core::read(&text, Some(problem)).is_ok_and(|input| {
                problem.input_text(&input.puzzles).as_bytes() == text
                    && input.puzzles.iter().all(|puzzle| problem.suits_tests(puzzle))
            });
            assert_eq!(
                validator.accepts(&text, &[]),
                is_spotless,
                "{}\n{}",
                problem.id(),
                text.escape_ascii()
            );
            accepted += usize::from(is_spotless);
        }
        assert!((10..110).contains(&accepted), "{}: {accepted}", problem.id());
    }
}

#[test]
fn an_output_validator_accepts_just_the_routes_that_talchul_does() {
    if !languages::has("g++") {
        return;
    }
    for problem in Problem::all().iter().filter(|problem| problem.prints_route()) {
        let validator = Validator::build(problem, "output_validators/route/validate.cpp");
        let (mut rng, mut other_routes) = (Pcg64Mcg::seed_from_u64(2), 0);
        for case in cases(problem, Wish::Steps(3)).take(25).chain(cases(problem, Wish::Any).take(25)) {
            let files = [
                validator.file("in", case.input().as_bytes()),
                validator.file("ans", case.expected().as_bytes()),
            ];
            let is_right = |output: &[u8]| {
                problem
                    .judge_output(case.puzzles(), case.solutions(), &String::from_utf8_lossy(output))
                    .is_ok()
            };
            let mut guesses = (0..300).map(|index| {
                let route =
                    Vec::from_iter((0..3 + index % 2 * 2).map(|_| *Dir::ALL.choose(&mut rng).unwrap()));
                let mut output = String::new();
                problem.write_answer(&mut output, 0, Answer::Steps(route.len() as u32), &route);
                output.into_bytes()
            });
            let mut outputs = Vec::from_iter(guesses.by_ref().take(3));
            outputs.extend(
                guesses
                    .find(|guess| is_right(guess) && *guess != case.expected().as_bytes())
                    .inspect(|_| other_routes += 1),
            );
            outputs.extend([
                case.expected().into_bytes(),
                typo(&case.expected(), &mut rng),
                (case.expected() + "1").into_bytes(),
                Vec::new(),
            ]);
            for output in outputs {
                let accepted = validator.accepts(&output, &[&files[0], &files[1], validator.root.path()]);
                assert_eq!(accepted, is_right(&output), "{}\n{}", case.input(), output.escape_ascii());
            }
        }
        assert!(other_routes > 0, "{}", problem.id());
    }
}
