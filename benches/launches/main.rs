//! The launches benchmark.

fn main() {}
