//! The generation benchmark.

fn main() {}
