//! How many inputs a second `check` judges, beside bare launches of the same program on the same cores.
//!
//! ```text
//! cargo bench --bench launches [-- SECONDS_A_ROUND]
//! ```
//!
//! `check` is timed as a whole process, with making its boards, solving them, watching each launch and
//! comparing outputs. A bare launch gets the same inputs from files that were written beforehand, and
//! its output is thrown away. The two take turns, and the median ratio counts.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use talchul_core::Problem;
use talchul_core::judge::{random_case, suite};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: f64 = 0.8;
const ROUNDS: usize = 5;
const SEED: u64 = 1;

fn main() -> Result<ExitCode> {
    let seconds: f64 = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(5.0);
    let folder = tempfile::tempdir()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut programs = Vec::new();
    for id in ["boj-3055", "boj-13460"] {
        let built = folder.path().join(id).with_extension(std::env::consts::EXE_EXTENSION);
        output(
            Command::new("g++")
                .arg("-O2")
                .arg(root.join(format!("solutions/{id}.cpp")))
                .arg("-o")
                .arg(&built),
        )?;
        programs.push((id, "C++", vec![built]));
    }
    let python = output(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]))?;
    programs.push((
        "boj-3055",
        "Python",
        vec![python.trim().into(), root.join("tests/check/programs/flood.py")],
    ));

    println!("{} cores, {ROUNDS} rounds of {seconds} s\n", cores());
    println!("| Problem | Program | Inputs/s | Bare launches/s | Ratio (range) | Ratio by CPU time |");
    println!("|---|---|---|---|---|---|");
    let mut meets_target = true;
    for (id, language, words) in &programs {
        let problem = Problem::find(id).ok_or("no such problem")?;
        let mut rounds = (0..ROUNDS).map(|_| round(problem, words, seconds)).collect::<Result<Vec<_>>>()?;
        let mut by_cpu: Vec<f64> =
            rounds.iter().filter_map(|round| Some(round.bare.cpu? / round.checked.cpu?)).collect();
        by_cpu.sort_by(f64::total_cmp);
        let by_cpu = by_cpu.get(ROUNDS / 2).map_or("-".to_owned(), |ratio| format!("{:.0}%", 100.0 * ratio));
        rounds.sort_by(|one, other| one.ratio().total_cmp(&other.ratio()));
        let middle = &rounds[ROUNDS / 2];
        let [checked, bare] = [middle.checked, middle.bare].map(|cost| middle.inputs as f64 / cost.wall);
        let [low, median, high] = [0, ROUNDS / 2, ROUNDS - 1].map(|rank| 100.0 * rounds[rank].ratio());
        println!(
            "| {id} | {language} | {checked:.0} | {bare:.0} | {median:.0}% ({low:.0} to {high:.0}) | {by_cpu} |"
        );
        meets_target &= middle.ratio() >= TARGET;
    }
    println!("\nThe target of {:.0}% is {}.", 100.0 * TARGET, if meets_target { "met" } else { "MISSED" });
    Ok(if meets_target { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// One run of `check`, and bare launches on the inputs that it ran.
struct Round {
    inputs: usize,
    checked: Cost,
    bare: Cost,
}

impl Round {
    fn ratio(&self) -> f64 {
        self.bare.wall / self.checked.wall
    }
}

/// In seconds. CPU time, which a busy machine disturbs less, is only known on Linux.
#[derive(Clone, Copy)]
struct Cost {
    wall: f64,
    cpu: Option<f64>,
}

fn cost<T>(work: impl FnOnce() -> T) -> (T, Cost) {
    // The hundredths of a second of this process and of all that it has awaited: see proc_pid_stat(5).
    let cpu = || {
        let stat = fs::read_to_string("/proc/self/stat").ok()?;
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
        Some(times.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<f64>>()? / 100.0)
    };
    let (started, before) = (Instant::now(), cpu());
    let result = work();
    (
        result,
        Cost {
            wall: started.elapsed().as_secs_f64(),
            cpu: cpu().zip(before).map(|(after, before)| after - before),
        },
    )
}

fn round(problem: &'static Problem, words: &[PathBuf], seconds: f64) -> Result<Round> {
    let mut check = Command::new(env!("CARGO_BIN_EXE_talchul"));
    check.args([
        "check",
        problem.id(),
        "--json",
        &format!("--seed={SEED}"),
        &format!("--budget={seconds}"),
        "--",
    ]);
    let (report, checked) = cost(|| output(check.args(words)));
    let report: serde_json::Value = serde_json::from_str(&report?)?;
    let count = report["cases_run"].as_u64().ok_or("the report has no count")? as usize;

    let folder = tempfile::tempdir()?;
    let file = |index: usize| folder.path().join(index.to_string());
    let designed = suite(problem).into_iter().map(|test| test.case);
    for (index, case) in
        designed.chain((0..).map(|index| random_case(problem, SEED, index))).take(count).enumerate()
    {
        fs::write(file(index), case.input())?;
    }
    let next = AtomicUsize::new(0);
    let launch_all = || {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdout(Stdio::null());
        for index in
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&index| index < count)
        {
            let status = File::open(file(index)).and_then(|input| command.stdin(input).status());
            assert!(status.is_ok_and(|status| status.success()), "a bare launch failed");
        }
    };
    let ((), bare) = cost(|| thread::scope(|scope| (0..cores()).for_each(|_| _ = scope.spawn(launch_all))));
    Ok(Round { inputs: count, checked, bare })
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn output(command: &mut Command) -> Result<String> {
    let output =
        command.stderr(Stdio::inherit()).output().map_err(|error| format!("{command:?}: {error}"))?;
    let text = String::from_utf8(output.stdout)?;
    if output.status.success() { Ok(text) } else { Err(format!("{command:?} failed: {text}").into()) }
}
