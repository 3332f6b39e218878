//! The speed benchmark.

fn main() {}
