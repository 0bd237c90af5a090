//! `validate`: the strict reading. Each file is checked, and its first fault is named.

use super::arguments::Validate;
use super::failure::{Exit, Failure, located};
use super::puzzle::Testing;
use super::{status, streams};
use crate::testing::{Breach, check_strictly};
use std::io::BufReader;

pub(super) fn run<P: Testing>(arguments: &Validate) -> Result<Exit, Failure> {
    let mut is_valid = true;
    for path in streams::or_stdin(&arguments.files) {
        match check_strictly(&P::JUDGE, BufReader::new(streams::open(path)?)) {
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
