//! The words of `export`.
