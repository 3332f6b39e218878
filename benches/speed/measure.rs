//! Running contestants in turns, and printing how they compare.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    fs::create_dir_all(&folder).expect("the scratch folder can be made");
    folder.join(name)
}

/// A command line that answers its standard input.
pub struct Contestant {
    pub words: Vec<String>,
    pub threads: Option<usize>,
}

impl Contestant {
    pub fn new(words: &[&str]) -> Self {
        Self { words: words.iter().map(|&word| word.to_owned()).collect(), threads: None }
    }

    pub fn talchul(problem: &str) -> Self {
        Self::new(&[env!("CARGO_BIN_EXE_talchul"), "solve", "--problem", problem])
    }

    /// A source of this repository, built for this very processor.
    pub fn compiled(source: &str) -> Self {
        let binary = scratch(&source.replace(['/', '.'], "-"));
        let mut compiler = Command::new("g++");
        compiler.args(["-std=c++17", "-O3", "-march=native", "-o"]).arg(&binary);
        let status = compiler.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join(source)).status();
        assert!(status.expect("g++ is installed").success(), "{source} does not compile");
        Self::new(&[&binary.to_string_lossy()])
    }

    /// Returns the wall seconds.
    fn run(&self, wrapper: &[&str], input: &Path) -> f64 {
        let mut words = wrapper.iter().copied().chain(self.words.iter().map(String::as_str));
        let mut command = Command::new(words.next().expect("a command has a first word"));
        command.args(words).envs(self.threads.map(|threads| ("RAYON_NUM_THREADS", threads.to_string())));
        // Cargo sets this, and the loader would then search its folders for each library.
        command.env_remove("LD_LIBRARY_PATH");
        command.stdin(File::open(input).expect("the input is there")).stderr(Stdio::null());
        command.stdout(File::create(scratch("output")).expect("the output can be written"));
        let start = Instant::now();
        let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(status.success(), "{command:?} on {}: {status}", input.display());
        start.elapsed().as_secs_f64()
    }
}

pub struct Figures {
    /// The median of the wall times.
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub mebibytes: f64,
    pub output: String,
}

/// A first run under GNU time gives memory, CPU time and output: a child of this process would count
/// this process's own memory as its peak. The timed runs follow bare, each contestant in turn.
pub fn race<const N: usize>(contestants: [&Contestant; N], input: &Path, runs: usize) -> [Figures; N] {
    let report = scratch("report");
    let mut figures = contestants.map(|contestant| {
        let seconds = contestant.run(&["time", "-f", "%M %U %S", "-o", &report.to_string_lossy()], input);
        let report = fs::read_to_string(&report).expect("GNU time wrote its report");
        let numbers: Vec<f64> =
            report.split_whitespace().map(|word| word.parse().expect("a number")).collect();
        let output = fs::read_to_string(scratch("output")).expect("the output is text");
        Figures { seconds, cpu_seconds: numbers[1] + numbers[2], mebibytes: numbers[0] / 1024.0, output }
    });
    let rounds: Vec<[f64; N]> =
        (0..runs).map(|_| contestants.map(|contestant| contestant.run(&[], input))).collect();
    for (index, figures) in figures.iter_mut().enumerate().filter(|_| runs > 0) {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[index]).collect();
        times.sort_by(f64::total_cmp);
        figures.seconds = times[runs / 2];
    }
    figures
}

/// A table of talchul beside another program.
#[derive(Default)]
pub struct Comparison {
    /// The speed-up on all cores, and on one, in each row.
    ratios: Vec<[f64; 2]>,
}

impl Comparison {
    pub fn new(title: &str) -> Self {
        println!("\n{title}\n\n| Input | talchul | The other | Speed-up | On one thread | Memory, MiB |");
        println!("|---|--:|--:|--:|--:|--:|");
        Self::default()
    }

    pub fn row(&mut self, name: &str, problem: &str, other: &Contestant, input: &Path, runs: usize) {
        let ours = Contestant::talchul(problem);
        let alone = Contestant { threads: Some(1), ..Contestant::talchul(problem) };
        let [ours, alone, other] = race([&ours, &alone, other], input, runs);
        // Where many routes are right, only what comes before the route must agree.
        let is_route =
            |line: &&str| line.starts_with("Sequence") || line.chars().all(|letter| "UDLR".contains(letter));
        let answers = |output: &str| {
            output.lines().filter(|line| !is_route(line)).map(str::to_owned).collect::<Vec<_>>()
        };
        assert!(
            answers(&ours.output) == answers(&other.output) && ours.output == alone.output,
            "the answers differ on {name}"
        );
        let [all, one] = [other.seconds / ours.seconds, other.seconds / alone.seconds];
        println!(
            "| {name} | {:.1} ms | {:.1} ms | {all:.2}x | {one:.2}x | {:.0} against {:.0} |",
            ours.seconds * 1e3,
            other.seconds * 1e3,
            ours.mebibytes,
            other.mebibytes
        );
        self.ratios.push([all, one]);
    }

    pub fn mean(self) {
        let mean = |column: usize| {
            (self.ratios.iter().map(|row| row[column].ln()).sum::<f64>() / self.ratios.len() as f64).exp()
        };
        println!("| **Geometric mean** | | | **{:.1}x** | **{:.1}x** | |", mean(0), mean(1));
    }
}
