//! The words of `verify`.
