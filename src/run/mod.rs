//! Building and running other people's programs.
//!
//! ```text
//! source --adapt--> a copy that builds --build--> Program --seat--> Seat --run(input)--> Run
//! ```
//!
//! `language` is the table that drives all of it. `process` keeps one launch within its limits, with
//! the help of one file an operating system. These are limits, not a sandbox: a program can do
//! whatever its user can. Like core, this module returns facts and words nothing.

mod adapt;
mod build;
mod caller;
mod crash;
pub mod interrupt;
mod language;
mod os;
mod process;
mod program;
mod tools;

pub use adapt::Notice;
pub use build::{BuildError, Built, build};
pub use crash::last_words;
pub use language::{Allowance, Language};
pub use process::{End, Halt, Limits};
pub use program::{Program, Run, Seat};
