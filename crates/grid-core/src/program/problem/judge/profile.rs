//! How a judge builds, runs, limits and compares a program.

use super::run::{Conditions, Stack};
use super::verdict::Comparison;
use crate::program::problem::limits::{Limits, MEMORY_LIMIT_MB};
use std::time::Duration;

const LENIENT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Judge {
    /// What it may give a program.
    pub limits: Limits,
    pub building: Building,
    pub conditions: Conditions,
    pub comparison: Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Building {
    /// The file as it is, under its own name, and alone in the folder where it runs.
    AsSubmitted,
    /// Where it lies, and with its language's [`Leniency`](super::language::Leniency).
    Lenient,
}

impl Judge {
    /// The judge of a problem package, as problemtools has it. That is Kattis's own judging code.
    pub fn of_package(puzzle: Limits) -> Self {
        let in_time = Conditions::within(Duration::from_secs(puzzle.seconds));
        let conditions = Conditions {
            address_space_mb: Some(MEMORY_LIMIT_MB),
            stack: Stack::Unlimited,
            ..in_time
        };
        let limits = puzzle.in_package();
        Self { limits, building: Building::AsSubmitted, conditions, comparison: Comparison::Words }
    }

    /// For a program that may have been written for any judge of the original problem.
    pub fn lenient(limits: Limits) -> Self {
        let conditions = Conditions {
            passes_file: limits.passes_file,
            // Programs turn off their own input files by this, as by the macro of that name.
            environment: &[("ONLINE_JUDGE", "1")],
            ..Conditions::within(LENIENT_TIMEOUT)
        };
        Self { limits, building: Building::Lenient, conditions, comparison: Comparison::Lines }
    }
}
