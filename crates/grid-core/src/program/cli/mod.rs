//! The command line of all three programs. A puzzle plugs in through the trait `Puzzle`.

mod arguments;
mod commands;
mod explanation;
mod json;
mod overwrite;
mod streams;

pub use arguments::parse_seconds;

use crate::program::console::failure::Failure;
use crate::program::problem::puzzle::Puzzle;
use arguments::Command;
use std::process::ExitCode;

/// The whole of a puzzle's `main`.
pub fn run<P: Puzzle>() -> ExitCode {
    let ending = arguments::parse::<P>().and_then(|arguments| match arguments.command {
        None => commands::solve::run::<P>(&arguments.solve),
        Some(Command::Gen(arguments)) => commands::generate::run::<P>(&arguments),
        Some(Command::Suite(arguments)) => commands::suite::run::<P>(&arguments),
        Some(Command::Validate(arguments)) => commands::validate::run::<P>(&arguments),
        Some(Command::Stress(arguments)) => commands::stress::run::<P>(&arguments),
    });
    ExitCode::from(ending.unwrap_or_else(Failure::report) as u8)
}
