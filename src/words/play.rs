//! The words of `play`.
