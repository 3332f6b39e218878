//! Suites, shrinking and diagnosis for judging a program.
