//! The command line of all three programs. A puzzle plugs in through the traits in `puzzle`.

mod arguments;
mod failure;
mod generate;
mod puzzle;
mod solve;
mod status;
mod streams;
mod stress;
mod suite;
mod validate;

pub use crate::render::{Blockade, Outcome, Words};
pub use arguments::{NoOptions, parse_seconds};
pub use puzzle::{Explaining, Puzzle, Reading, Solving, Testing, Watch};

use arguments::Command;
use std::process::ExitCode;

/// The whole of a puzzle's `main`.
pub fn run<P: Explaining + Testing>() -> ExitCode {
    let outcome = arguments::parse::<P>().and_then(|arguments| match arguments.command {
        None => solve::run::<P>(&arguments.solve),
        Some(Command::Gen(arguments)) => generate::run::<P>(&arguments),
        Some(Command::Suite(arguments)) => suite::run::<P>(&arguments),
        Some(Command::Validate(arguments)) => validate::run::<P>(&arguments),
        Some(Command::Stress(arguments)) => stress::run::<P>(&arguments),
    });
    ExitCode::from(outcome.unwrap_or_else(failure::Failure::report) as u8)
}
