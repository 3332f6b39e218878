//! The strength benchmark.

fn main() {}
