//! Asking a puzzle for the right answers, as several commands do.

use super::generate::{self, Case, Oracle, Random};
use super::puzzle::{Outcome, Puzzle};
use super::sketch::Sketch;
use crate::program::console::failure::Failure;
use itertools::Itertools;

/// A solver that keeps its progress to itself.
pub(crate) fn quiet<P: Puzzle>(options: &P::Options) -> P {
    P::new(options, Box::new(|_| {}))
}

/// The judge's output for valid maps, a line each.
pub(crate) fn answer_lines<P: Puzzle>(
    solver: &mut P,
    maps: &[Sketch],
    no_route_line: &str,
) -> Result<Vec<String>, Failure> {
    let line = |(map, case)| match answer(solver, map) {
        Outcome::Optimal(answer) => Ok(answer.to_string()),
        Outcome::Unreachable => Ok(no_route_line.to_owned()),
        Outcome::Unproven { message, .. } => Err(Failure::unproven(case, &message)),
    };
    maps.iter().zip(1..).map(line).try_collect()
}

fn answer<P: Puzzle>(solver: &mut P, map: &Sketch) -> Outcome<u64> {
    solver.answer(&map.grid().expect("test maps are valid"))
}

pub(crate) fn test_suite<P: Puzzle>(
    options: &P::Options,
    random: &mut Random,
) -> Result<Vec<Case>, Failure> {
    let mut solver = quiet::<P>(options);
    let mut other = P::other_reading(options).map(|other| quiet::<P>(&other.options));
    let oracle: Oracle = &mut |map| {
        let outcome = answer(&mut solver, map);
        let is_fair = other.as_mut().is_none_or(|other| answer(other, map) == outcome);
        (outcome.best().copied(), is_fair)
    };
    generate::suite(&P::LIMITS, P::TRAPS, P::OWN_TESTS, oracle, random).map_err(Failure::usage)
}
