//! The words of `check`.
