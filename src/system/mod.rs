//! What only the operating system knows: how much memory there is, whether input is waiting, and its signals.

#![allow(unsafe_code, reason = "these are calls to the operating system")]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;
