//! One run of a program: what it is allowed, and what came of it.

use crate::program::problem::limits::MEMORY_LIMIT_MB;
use std::process::ExitStatus;
use std::time::Duration;

const PATIENCE: u32 = 5;
/// As much as the generous judges give.
pub const LARGE_STACK_MB: u64 = 512;

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// Of processor time.
    pub timeout: Duration,
    /// A program may wait for this many times the `timeout` at a stretch.
    pub patience: u32,
    /// A limit on the memory that it holds.
    pub resident_mb: u64,
    /// A limit on the memory that it reserves. Only Linux has one that works.
    pub address_space_mb: Option<u64>,
    pub stack: Stack,
    /// Whether the input is also named by a last argument.
    pub passes_file: bool,
    pub environment: &'static [(&'static str, &'static str)],
}

impl Conditions {
    /// As any other program runs, but for the time, and the memory that the machine must be spared.
    pub fn within(timeout: Duration) -> Self {
        Self {
            timeout,
            patience: PATIENCE,
            resident_mb: MEMORY_LIMIT_MB,
            address_space_mb: None,
            stack: Stack::Usual,
            passes_file: false,
            environment: &[],
        }
    }

    pub fn longest_wait(self) -> Duration {
        self.timeout.saturating_mul(self.patience)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    Usual,
    /// For an experiment.
    Large,
    /// A finite limit would also become the size of every thread's stack.
    Unlimited,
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

impl Run {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    pub fn is_time_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut(_))
    }
}

/// Of a program and its descendants together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// On processors.
    pub time: Duration,
    /// The most memory that was held. Linux gives this program's own if that is more.
    pub peak_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut(TimeOut),
    /// It held more than it may.
    OutOfMemory,
    /// It printed far more than any answer needs.
    Runaway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOut {
    /// It used up its processor time.
    Working,
    /// It used next to none throughout the longest wait.
    Waiting,
}
