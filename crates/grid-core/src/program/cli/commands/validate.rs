//! `validate`: the strict reading. Each file is checked, and its first fault is named.

use crate::program::cli::arguments::Validate;
use crate::program::cli::streams;
use crate::program::console::failure::{Exit, Failure, located};
use crate::program::console::status;
use crate::program::problem::judge::strict::{Breach, check_strictly};
use crate::program::problem::puzzle::Puzzle;
use std::io::BufReader;

pub fn run<P: Puzzle>(arguments: &Validate) -> Result<Exit, Failure> {
    let mut is_valid = true;
    for path in streams::or_stdin(&arguments.files) {
        match check_strictly(&P::LIMITS, BufReader::new(streams::open(path)?)) {
            Ok(()) => {}
            Err(Breach::Unreadable(error)) => return Err(Failure::file("read", path, error)),
            Err(Breach::Rule { place, excerpt, rule }) => {
                is_valid = false;
                status::say(located(
                    path,
                    place,
                    &format!("rule broken: {rule}"),
                    Some(&excerpt),
                    None,
                ));
            }
        }
    }
    Ok(match (arguments.kattis, is_valid) {
        (false, true) => Exit::Done,
        (false, false) => Exit::Rejected,
        (true, true) => Exit::KattisValid,
        (true, false) => Exit::KattisInvalid,
    })
}
