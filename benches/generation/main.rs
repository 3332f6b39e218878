//! `cargo bench --bench generation`: `talchul generate` beside drawing boards at random and solving them.
//!
//! Both sides get one thread, and the random side gets whichever share of walls suits it best. This needs g++.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use rand::seq::index;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use talchul_core::{Cell, Problem, Solver};

const BOARDS: usize = 1_000;
/// The most that `generate` may take, as a share of the time that chance takes.
const TARGET: f64 = 0.5;
const DRAWS_AT_ONCE: usize = 20_000;
const RUNS: usize = 3;

fn main() -> ExitCode {
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let baseline = folder.path().join("tilt_bfs.exe");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/baselines/tilt_bfs.cpp");
    let built = Command::new("g++").args(["-O2", "-std=c++17", "-o"]).args([&baseline, &source]).status();
    assert!(built.is_ok_and(|status| status.success()), "g++ must be installed to build the baseline");

    println!(
        "| Random 10 x 10 boards | Drawn | Seconds for {BOARDS} of 10 tilts | Of which solving |\n|---|---|---|---|"
    );
    let by_walls = [15, 20, 25, 30, 35].map(|percent| {
        let (time, solving, drawn) = by_chance(percent, &baseline, &folder.path().join("boards"));
        println!("| {percent}% walls | {drawn} | {:.3} | {:.3} |", time.as_secs_f64(), solving.as_secs_f64());
        time
    });
    let chance = by_walls.into_iter().min().unwrap_or_default();

    println!(
        "\n| To order | Seconds for {BOARDS} | Boards a second | The hazard changes the answer |\n|---|---|---|---|"
    );
    let orders = [("boj-13460", 10), ("boj-15653", 31), ("boj-3055", 600), ("boj-3055", 10)];
    let times = orders.map(|(id, steps)| {
        let (time, changed) = to_order(id, steps);
        let (seconds, percent) = (time.as_secs_f64(), 100.0 * changed as f64 / BOARDS as f64);
        println!(
            "| `{id} --steps {steps}` | {seconds:.3} | {:.0} | {percent:.1}% |",
            BOARDS as f64 / seconds
        );
        time
    });
    let ratio = times[0].div_duration_f64(chance);
    println!(
        "\n10 tilts to order take {ratio:.3} of the time of the best random draw. The target is {TARGET}."
    );
    if ratio <= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The time until there are enough distinct boards of 10 tilts, the solver's part of it, and the boards drawn.
fn by_chance(percent: u32, baseline: &Path, file: &Path) -> (Duration, Duration, usize) {
    let mut rng = Pcg64Mcg::seed_from_u64(percent.into());
    let (mut found, mut drawn, mut solving) = (HashSet::new(), 0, Duration::ZERO);
    let start = Instant::now();
    while found.len() < BOARDS {
        let boards = Vec::from_iter((0..DRAWS_AT_ONCE).map(|_| draw(percent, &mut rng)));
        fs::write(file, boards.concat()).expect("the boards can be written");
        let launch = Instant::now();
        let answers = Command::new(baseline).stdin(File::open(file).expect("they were written")).output();
        solving += launch.elapsed();
        let answers = answers.expect("the baseline runs").stdout;
        found.extend(
            boards
                .into_iter()
                .zip(answers.split(|&byte| byte == b'\n'))
                .filter(|(_, answer)| answer.trim_ascii() == b"10")
                .map(|(board, _)| board),
        );
        drawn += DRAWS_AT_ONCE;
    }
    // The last batch finds more than were asked for, which is not held against it.
    let share = BOARDS as f64 / found.len() as f64;
    (start.elapsed().mul_f64(share), solving.mul_f64(share), (drawn as f64 * share) as usize)
}

fn draw(percent: u32, rng: &mut Pcg64Mcg) -> Vec<u8> {
    const HEADER: &[u8] = b"10 10\n";
    let mut text = [HEADER, &b"##########\n".repeat(10)].concat();
    let at = |cell: usize| HEADER.len() + (cell / 8 + 1) * 11 + cell % 8 + 1;
    for cell in 0..64 {
        text[at(cell)] = if rng.random_range(0..100) < percent { b'#' } else { b'.' };
    }
    for (cell, piece) in index::sample(rng, 64, 3).into_iter().zip(*b"RBO") {
        text[at(cell)] = piece;
    }
    text
}

/// The median time of the whole process, and on how many boards the answer is another without the hazard.
fn to_order(id: &str, steps: u32) -> (Duration, usize) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_talchul"));
    command.args(format!("generate {id} --steps {steps} --count {BOARDS} --seed 1").split(' '));
    let mut runs = [(); RUNS].map(|()| {
        let start = Instant::now();
        let output = command.env("RAYON_NUM_THREADS", "1").output().expect("talchul runs");
        (start.elapsed(), output.stdout)
    });
    runs.sort();
    let (time, text) = &runs[RUNS / 2];

    let problem = Problem::find(id).expect("the problem exists");
    let puzzles = talchul_core::read(text, Some(problem)).expect("the boards can be read").puzzles;
    assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), BOARDS, "the boards are distinct");
    let mut solver = Solver::new();
    let mut takes_steps =
        |puzzle: &_| solver.answer(puzzle).is_ok_and(|answer| answer.number() == Some(steps));
    assert!(puzzles.iter().all(&mut takes_steps), "every board takes {steps}");
    let changed = puzzles.iter().filter(|puzzle| {
        let mut calm = puzzle.board().clone();
        puzzle.board().find(Cell::Hazard).for_each(|hazard| calm.set(hazard, Cell::Floor));
        !takes_steps(&problem.puzzle(calm).expect("a board needs no hazard"))
    });
    (*time, changed.count())
}
