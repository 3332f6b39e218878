//! Parsers for the values that several commands take.

use talchul_core::Problem;

use crate::words::common as words;

/// A problem's id, alias or number.
pub fn problem(name: &str) -> Result<&'static Problem, String> {
    Problem::find(name).ok_or_else(words::unknown_problem)
}
