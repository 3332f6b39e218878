//! Times `talchul solve` beside C++ baselines: whole processes, in turns, on seeded inputs.
//!
//! ```text
//! cargo bench --bench speed -- [TABLE...] [--cases DIR] [--peer COMMAND] [--release PATH]
//! ```
//!
//! It needs g++ and GNU time. It prints the tables of docs/performance.md, and fails if answers differ.

mod boards;
mod judged;
mod measure;
mod tables;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Options {
    /// The tables to print. The default is all that the other options allow.
    tables: Vec<Table>,
    /// A folder with a folder of `.in` files for each problem, for the tables `limits` and `peer`.
    #[arg(long)]
    cases: Option<PathBuf>,
    /// Another solver of tilt-occupancy that reads standard input, for the table `peer`.
    #[arg(long)]
    peer: Option<String>,
    /// Another build of talchul, which takes the place of the C++ in `large`, `shapes` and `batches`.
    #[arg(long)]
    release: Option<PathBuf>,
    /// What `cargo bench` passes. Without it this is `cargo test --all-targets`, and nothing is timed.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Large,
    Shapes,
    Batches,
    Floor,
    Routes,
    Relatives,
    Growth,
    Limits,
    Peer,
}

fn main() {
    let options = Options::parse();
    let release = options.release.as_deref();
    let is_wanted =
        |table: &&Table| options.bench && (options.tables.is_empty() || options.tables.contains(table));
    for table in Table::value_variants().iter().filter(is_wanted) {
        match (table, options.cases.as_deref(), options.peer.as_deref()) {
            (Table::Large, ..) => tables::large(release),
            (Table::Shapes, ..) => tables::shapes(release),
            (Table::Batches, ..) => tables::batches(release),
            (Table::Floor, ..) => tables::floor(),
            (Table::Routes, ..) => tables::routes(),
            (Table::Relatives, cases, _) => tables::relatives(cases),
            (Table::Growth, ..) => tables::growth(),
            (Table::Limits, Some(cases), _) => judged::limits(cases),
            (Table::Peer, Some(cases), Some(peer)) => judged::peer(cases, peer),
            (Table::Limits | Table::Peer, ..) => {
                eprintln!("skipped a table that needs --cases, or --peer too")
            }
        }
    }
}
