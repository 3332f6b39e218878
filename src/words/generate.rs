//! The words of `generate`.
