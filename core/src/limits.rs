//! How far a search may go, and how it says where it is.

use std::sync::Arc;

/// How far a long search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No route of this many moves or fewer wins.
    pub depth: u32,
    /// The states stored.
    pub states: usize,
    /// The bytes that they take.
    pub bytes: usize,
}

#[derive(Clone)]
pub(crate) struct Limits {
    pub bytes: usize,
    pub states: usize,
    pub on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { bytes: usize::MAX, states: usize::MAX, on_progress: None }
    }
}
