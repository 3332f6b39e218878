//! How often the first line that `check` gives is a faulty one, whether its fix works, and how long it takes.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::checked::{Checked, TALCHUL, check, spread};
use crate::labelled::Program;

/// What came of one wrong program.
struct Row {
    /// Whether the first line is a faulty one, if a line was given.
    is_line_right: Option<bool>,
    has_fix: bool,
    has_account: bool,
    has_name: bool,
    seconds: f64,
    /// The time that the release takes to accept the mended program.
    release_seconds: Option<f64>,
}

pub fn table(programs: &[Program], release: Option<&Path>) {
    let (right, wrong): (Vec<&Program>, Vec<&Program>) = programs.iter().partition(|own| own.is_right);
    println!("| Program | Faulty lines | First line | Ground | Departure | Name | Fix | Seconds |");
    println!("|---|---|---|---|---|---|---|--:|");
    let mut accepted_in = HashMap::new();
    let rows: Vec<Row> = wrong.iter().map(|program| row(program, release, &mut accepted_in)).collect();
    let count = |holds: fn(&Row) -> bool| rows.iter().filter(|row| holds(row)).count();
    println!("\nOf {} wrong programs:", rows.len());
    println!("- {} get a faulty line first", count(|row| row.is_line_right == Some(true)));
    println!("- {} get a wrong line first", count(|row| row.is_line_right == Some(false)));
    println!("- {} get a fix that applies, and is accepted with another seed", count(|row| row.has_fix));
    println!(
        "- {} get a faulty line or a departure, and {} that or a name",
        count(|row| row.is_line_right == Some(true) || row.has_account),
        count(|row| row.is_line_right == Some(true) || row.has_account || row.has_name),
    );
    let located = rows.iter().filter(|row| row.is_line_right.is_some());
    let ratios: Vec<f64> = located.filter_map(|row| Some(row.seconds / row.release_seconds?)).collect();
    if !ratios.is_empty() {
        let [_, median, worst] = spread(ratios);
        println!("- time to the line over the release's to accept: median {median:.2}, worst {worst:.2}");
    }

    let followed = right.iter().filter(|program| is_followed(program)).count();
    println!(
        "\nOf {} right programs, all are accepted, {followed} are followed, and none has a departure.",
        right.len()
    );
}

fn row(program: &Program, release: Option<&Path>, accepted_in: &mut HashMap<PathBuf, f64>) -> Row {
    let Checked { report, seconds } = check(TALCHUL, &program.problem, &program.source, "--seed 1 --fix");
    let first = report["lines"][0].as_u64().map(|line| line as usize);
    let is_line_right = first.map(|line| program.faulty_lines.contains(&line));
    let folder = tempfile::tempdir().expect("a temporary folder");
    let patched = report["patch"].as_str().map(|patch| patched(program, patch, folder.path()));
    let mended = program.mended.as_ref().or(patched.as_ref());
    let release_seconds = release.zip(mended).map(|(release, mended)| {
        let time = || check(release, &program.problem, mended, "--seed 1").seconds;
        *accepted_in.entry(mended.clone()).or_insert_with(time)
    });

    let word = |value: &Value| value.as_str().unwrap_or("").to_owned();
    let mark = if is_line_right == Some(false) { " WRONG" } else { "" };
    let runs = program.faulty_lines.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let cells = [
        program.name(),
        runs.collect::<Vec<_>>().join(", "),
        first.map(|line| format!("{line}{mark}")).unwrap_or_default(),
        word(&report["ground"]),
        word(&report["departure"]["kind"]),
        word(&report["mistakes"][0]),
        if patched.is_some() { "yes" } else { "" }.to_owned(),
        format!("{seconds:.1}"),
    ];
    println!("| {} |", cells.join(" | "));
    Row {
        is_line_right,
        has_fix: patched.is_some(),
        has_account: !report["departure"].is_null(),
        has_name: !report["mistakes"][0].is_null(),
        seconds,
        release_seconds,
    }
}

/// A copy of `program` in `folder` to which `patch` has been applied, and which is then accepted.
fn patched(program: &Program, patch: &str, folder: &Path) -> PathBuf {
    let (source, diff) = (folder.join(program.name()), folder.join("fix.diff"));
    fs::copy(&program.source, &source).and_then(|_| fs::write(&diff, patch)).expect("files can be written");
    let output = Command::new("patch").args(["--binary", "-i", "fix.diff"]).current_dir(folder).output();
    assert!(output.as_ref().is_ok_and(|output| output.status.success()), "{output:?}\n{patch}");
    let again = check(TALCHUL, &program.problem, &source, "--seed 2");
    assert_eq!(again.verdict(), "accepted", "{patch}");
    source
}

fn is_followed(program: &Program) -> bool {
    let report = check(TALCHUL, &program.problem, &program.source, "--seed 1 --budget 0 --follow").report;
    assert!(report["verdict"] == "accepted" && report["departure"].is_null(), "{report}");
    report["followed"].as_u64() > Some(0)
}
