//! One launch, kept within its limits.
//!
//! Time is CPU time, so a busy machine makes no program late. A program that sleeps uses none, so the
//! time in which it neither runs nor waits for a core is limited too. Memory is resident memory,
//! because a limit on address space would stop Java and node from starting at all. Both are summed
//! over everything that the program starts.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::os::{self, Exit, Family, Usage};
use super::{crash, interrupt};

/// How often a launch is measured. Most end before the first time.
const TICK: Duration = Duration::from_millis(25);
/// How much is kept of the start of standard error, and at least how much of its end.
const KEPT_ERRORS: usize = 32 << 10;

/// What one launch may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// The most bytes of output. The longest right output has about a million.
    pub const OUTPUT: usize = 32 << 20;
}

/// How a launch ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// With status 0.
    Normally,
    /// With this exception, signal or status.
    Crashed(String),
    OutOfTime,
    /// It slept or waited for longer than it may run.
    Idle,
    OutOfMemory,
    TooMuchOutput,
}

impl End {
    /// Whether a busy or full machine could bring a right program to this end.
    pub fn is_doubtful(&self) -> bool {
        match self {
            Self::Normally => false,
            Self::Crashed(name) => {
                name == "SIGKILL" || name.starts_with("exit ") || name.starts_with("exception ")
            }
            Self::OutOfTime | Self::Idle | Self::OutOfMemory | Self::TooMuchOutput => true,
        }
    }
}

/// Why a launch has no result.
#[derive(Debug)]
pub enum Halt {
    /// The user pressed Ctrl-C.
    Interrupted,
    /// The caller no longer wants it.
    Cancelled,
    /// The system could not start or watch it, which is no fault of the program.
    System(io::Error),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// A launch that has ended, with all that it started.
pub struct Launch {
    pub end: End,
    pub cpu: Duration,
    pub output: Vec<u8>,
    /// The start and the end of standard error.
    pub errors: String,
}

/// What a program has written so far, in bounded memory.
#[derive(Default)]
pub struct Capture {
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Capture {
    pub fn output(&mut self, bytes: &[u8]) {
        let room = (Limits::OUTPUT + 1).saturating_sub(self.output.len());
        self.output.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }

    /// Java names its exception first and Python last, so the middle is what goes.
    pub fn errors(&mut self, bytes: &[u8]) {
        self.errors.extend_from_slice(bytes);
        if self.errors.len() > 4 * KEPT_ERRORS {
            let line_end = |from: usize| {
                let near = self.errors[from..].iter().take(1000).position(|&byte| byte == b'\n');
                from + near.unwrap_or(0)
            };
            self.errors.drain(line_end(KEPT_ERRORS)..line_end(self.errors.len() - KEPT_ERRORS));
        }
    }
}

/// Runs `command` until it ends, passes a limit or is `cancelled`. Its standard input is the caller's
/// to set. `output_file` counts as output too.
pub fn launch(
    command: &mut Command,
    limits: Limits,
    output_file: Option<&Path>,
    cancelled: &dyn Fn() -> bool,
) -> Result<Launch, Halt> {
    let halt =
        || interrupt::is_raised().then_some(Halt::Interrupted).or(cancelled().then_some(Halt::Cancelled));
    halt().map_or(Ok(()), Err)?;
    let mut family = Family::spawn(command, limits.time)?;
    let mut capture = Capture::default();
    let mut meter = Meter::new(limits);
    let file_overflows = || {
        output_file
            .and_then(|file| file.metadata().ok())
            .is_some_and(|file| file.len() > Limits::OUTPUT as u64)
    };
    let mut stopped = None;
    while stopped.is_none() && !family.pump(TICK, &mut capture)? {
        halt().map_or(Ok(()), Err)?;
        if capture.output.len() > Limits::OUTPUT {
            stopped = Some(End::TooMuchOutput);
        } else if meter.is_due() {
            stopped = meter.record(family.usage()).or_else(|| file_overflows().then_some(End::TooMuchOutput));
        }
    }
    let (exit, total) = family.finish(&mut capture)?;
    let errors = talchul_core::decode(&capture.errors);
    let overflows = capture.output.len() > Limits::OUTPUT || file_overflows();
    let end = stopped.or(overflows.then_some(End::TooMuchOutput)).or_else(|| meter.excess(total));
    let end = end.unwrap_or_else(|| match exit {
        Exit::Status(0) => End::Normally,
        exit => crash::classify(exit, &errors),
    });
    Ok(Launch { end, cpu: total.cpu.max(meter.cpu), output: capture.output, errors })
}

/// Holds the measurements of one launch against its limits.
struct Meter {
    limits: Limits,
    measured_at: Instant,
    cpu: Duration,
    idle: Duration,
}

impl Meter {
    fn new(limits: Limits) -> Self {
        Self { limits, measured_at: Instant::now(), cpu: Duration::ZERO, idle: Duration::ZERO }
    }

    fn is_due(&self) -> bool {
        self.measured_at.elapsed() >= TICK
    }

    fn record(&mut self, usage: Usage) -> Option<End> {
        // A far longer gap means that talchul itself was held up, as when a laptop sleeps.
        let gap = self.measured_at.elapsed().min(4 * TICK);
        if !usage.runnable {
            self.idle += gap.saturating_sub(usage.cpu.saturating_sub(self.cpu));
        }
        self.measured_at = Instant::now();
        self.cpu = self.cpu.max(usage.cpu);
        self.excess(usage).or((self.idle > self.limits.time + os::IDLE_GRACE).then_some(End::Idle))
    }

    fn excess(&self, usage: Usage) -> Option<End> {
        if usage.memory > self.limits.memory {
            Some(End::OutOfMemory)
        } else {
            (usage.cpu > self.limits.time).then_some(End::OutOfTime)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_errors_keep_their_first_and_last_lines_whole() {
        let mut capture = Capture::default();
        (0..100_000).for_each(|line| capture.errors(format!("줄 {line}\n").as_bytes()));
        let kept = String::from_utf8(capture.errors).unwrap();
        assert!(kept.len() <= 4 * KEPT_ERRORS);
        assert!(kept.starts_with("줄 0\n") && kept.ends_with("줄 99999\n"));
        assert!(kept.lines().all(|line| line.strip_prefix("줄 ").unwrap().parse::<u32>().is_ok()));
    }

    #[test]
    fn waiting_for_a_core_is_not_idling() {
        for (runnable, expected) in [(true, None), (false, Some(End::Idle))] {
            let mut meter = Meter::new(Limits { time: Duration::from_secs(1), memory: 1 });
            let end = (0..1000).find_map(|_| {
                meter.measured_at -= TICK;
                meter.record(Usage { runnable, ..Usage::default() })
            });
            assert_eq!(end, expected);
        }
    }
}
