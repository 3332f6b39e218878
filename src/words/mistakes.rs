//! The words of `mistakes`.
