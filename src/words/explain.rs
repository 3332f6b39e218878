//! The words of `explain`.
