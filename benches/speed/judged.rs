//! The workloads that come from a folder of other people's cases.

use std::fs;
use std::path::{Path, PathBuf};

use talchul_core::Problem;

use crate::measure::{Comparison, Contestant, race};

/// The cases of tilt-occupancy on which a solver has real work to do.
const HARD: [&str; 6] = ["small_1", "small_2", "small_3", "medium_1", "medium_3", "large_2"];
/// What the cases of tilt-occupancy that are no samples are held to, since they have no judge.
const UNJUDGED_MEBIBYTES: f64 = 1024.0;

pub fn inputs(cases: &Path, problem: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(cases.join(problem)).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> =
        files.filter(|file| file.extension().is_some_and(|ending| ending == "in")).collect();
    files.sort();
    files
}

pub fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The most that any case of each problem takes. Fails if one is over its judge's limits.
pub fn limits(cases: &Path) {
    println!(
        "\nThe judges' limits\n\n| Problem | Cases | Longest | Limit | Most memory | Limit |\n|---|--:|--:|--:|--:|--:|"
    );
    for problem in Problem::all() {
        let (judged, unjudged): (Vec<_>, Vec<_>) = inputs(cases, problem.id())
            .into_iter()
            .partition(|file| problem.id() != "tilt-occupancy" || stem(file).starts_with("sample"));
        let limits = (Some(problem.time_limit().as_secs_f64()), (problem.memory_limit() >> 20) as f64);
        for (files, (most_seconds, most_mebibytes)) in
            [(judged, limits), (unjudged, (None, UNJUDGED_MEBIBYTES))]
        {
            let (mut seconds, mut mebibytes) = (0f64, 0f64);
            for file in &files {
                let [ours] = race([&Contestant::talchul(problem.id())], file, 1);
                (seconds, mebibytes) =
                    (seconds.max(ours.seconds).max(ours.cpu_seconds), mebibytes.max(ours.mebibytes));
            }
            if !files.is_empty() {
                let (id, count, limit) = (
                    problem.id(),
                    files.len(),
                    most_seconds.map_or("none".into(), |most| format!("{most} s")),
                );
                println!(
                    "| {id} | {count} | {:.0} ms | {limit} | {mebibytes:.0} MiB | {most_mebibytes} MiB |",
                    seconds * 1e3
                );
                assert!(
                    most_seconds.is_none_or(|most| seconds <= most) && mebibytes <= most_mebibytes,
                    "{id} is over a limit"
                );
            }
        }
    }
}

pub fn peer(cases: &Path, command: &str) {
    let peer =
        Contestant { words: shlex::split(command).expect("the peer's quotes are closed"), threads: None };
    let mut table = Comparison::new("Many marbles, beside the peer");
    for name in HARD {
        table.row(
            name,
            "tilt-occupancy",
            &peer,
            &cases.join("tilt-occupancy").join(name).with_extension("in"),
            1,
        );
    }
    table.mean();
}
