//! The three programs, run as a user runs them.

mod agreement;
mod causes;
mod formats;
mod generating;
mod java;
mod memory;
mod packages;
mod saving;
mod solving;
mod sources;
mod stressing;
mod timing;
mod validating;

use std::fs;
use workspace_tests::board::Puzzle;
use workspace_tests::programs::samples;

fn statement(puzzle: Puzzle) -> String {
    fs::read_to_string(samples(puzzle).join("statement.in")).unwrap()
}
