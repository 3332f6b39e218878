//! A solver as the commands use it: held to `--max-memory`, and showing progress on a terminal.

use std::sync::{Mutex, OnceLock, PoisonError};

use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressStyle};
use talchul_core::{Progress, Solver};

use crate::system;
use crate::words::solve as words;

/// What is assumed where the system does not say how much memory there is.
const MODEST_MACHINE: u64 = 4 << 30;

static SPINNER: Mutex<Option<ProgressBar>> = Mutex::new(None);

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub struct MemoryLimit {
    #[arg(long, value_name = "SIZE", value_parser = size, help = words::help_max_memory())]
    max_memory: Option<u64>,
}

impl MemoryLimit {
    pub fn bytes(self) -> usize {
        static MACHINE: OnceLock<u64> = OnceLock::new();
        let half = || MACHINE.get_or_init(|| system::memory().unwrap_or(MODEST_MACHINE)) / 2;
        self.max_memory.unwrap_or_else(half).try_into().unwrap_or(usize::MAX)
    }

    /// A limit that is surely no more than [`MemoryLimit::bytes`], without asking the system, which
    /// takes longer than solving a small board does.
    pub fn at_least(self) -> Self {
        Self { max_memory: self.max_memory.or(Some(1 << 20)) }
    }

    /// One of so many equal parts.
    pub fn share(self, parts: usize) -> Self {
        Self { max_memory: Some((self.bytes() / parts) as u64) }
    }

    /// The line of progress goes when the solver does, or at [`clear_progress`].
    pub fn solver(self) -> Solver {
        let spinner = Spinner;
        Solver::new().max_memory(self.bytes()).on_progress(move |progress| spinner.show(progress))
    }
}

struct Spinner;

impl Spinner {
    fn show(&self, Progress { depth, states, bytes, .. }: Progress) {
        let style = || ProgressStyle::with_template("{spinner} {wide_msg}").expect("the template is valid");
        let mut spinner = SPINNER.lock().unwrap_or_else(PoisonError::into_inner);
        let spinner = spinner.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style()));
        spinner.set_message(words::progress(depth, HumanCount(states as u64), HumanBytes(bytes as u64)));
        spinner.tick();
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        clear_progress();
    }
}

pub fn clear_progress() {
    if let Some(spinner) = SPINNER.lock().unwrap_or_else(PoisonError::into_inner).take() {
        spinner.finish_and_clear();
    }
}

/// Bytes from a size such as `512M`, `1.5GB` or `2GiB`. Every unit is a power of 1024, as judges mean it.
fn size(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_ascii_uppercase();
    let prefix = unit
        .strip_suffix("IB")
        .filter(|prefix| !prefix.is_empty())
        .or(unit.strip_suffix('B'))
        .unwrap_or(&unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == prefix);
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| number * (1u64 << (10 * power)) as f64);
    bytes.filter(|&bytes| bytes >= 1.0).map(|bytes| bytes as u64).ok_or_else(words::bad_size)
}

#[cfg(test)]
mod tests {
    use super::size;

    #[test]
    fn sizes_take_any_common_spelling() {
        for (text, bytes) in
            [("4096", 4096), ("64k", 64 << 10), ("512MB", 512 << 20), ("1.5G", 3 << 29), ("2 GiB", 2 << 30)]
        {
            assert_eq!(size(text), Ok(bytes), "{text}");
        }
        for text in ["", "G", "0", "-1M", "12X", "1iB", "1e3", "NaN"] {
            assert!(size(text).is_err(), "{text}");
        }
    }
}
