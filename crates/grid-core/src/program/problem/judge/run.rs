//! One run of a program: what it is allowed, and what came of it.

use std::process::ExitStatus;
use std::time::Duration;

/// A program that waits, or shares its processor, gets this many times the limit on the clock.
const PATIENCE: u32 = 5;
/// As much as the generous judges give.
pub const LARGE_STACK_MB: u64 = 512;

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// Of processor time, except on Windows.
    pub timeout: Duration,
    /// A limit on address space. Only Linux has one that works.
    pub memory_mb: Option<u64>,
    pub stack: Stack,
    /// Whether the input is also named by a last argument.
    pub passes_file: bool,
    pub environment: &'static [(&'static str, &'static str)],
}

impl Conditions {
    /// As any other program runs, but for the time.
    pub fn within(timeout: Duration) -> Self {
        Self { timeout, memory_mb: None, stack: Stack::Usual, passes_file: false, environment: &[] }
    }

    /// By the clock.
    pub fn longest_wait(self) -> Duration {
        self.timeout.saturating_mul(PATIENCE)
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub usage: Usage,
    /// A read by name shows only in the time of access, which others may move or nobody keep.
    pub may_have_read_input: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// That of all its threads, and of the children that it waited for. On Windows, the clock's.
    pub time: Duration,
    /// Its peak memory, where the system tells it. Linux gives this program's own if that is more.
    pub peak_bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Runaway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    Usual,
    /// For an experiment.
    Large,
    /// A finite limit would also become the size of every thread's stack.
    Unlimited,
}

impl Run {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}
