//! What the shared command line needs to know of this puzzle.

mod own_tests;
mod traps;

use crate::cell::NOTATION;
use crate::map::Trip;
use crate::solver::Solver;
use grid_core::Route;
use grid_core::internal::bits::Plane;
use grid_core::internal::cli::{
    Family, Limits, NoOptions, OnProgress, Outcome, OwnTest, Problem, Puzzle, WrongConstant,
};
use grid_core::internal::draw::Scene;
use grid_core::internal::map::{Grid, Notation};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    grid_core::internal::cli::run::<DigitJump>()
}

struct DigitJump(Solver);

impl Puzzle for DigitJump {
    type Options = NoOptions;

    const NAME: &str = "digit-jump";
    const ABOUT: &str = "The least time through a maze with free jumps between equal digits";
    const NOTATION: &Notation = &NOTATION;
    const LIMITS: Limits = Limits {
        notation: &NOTATION,
        sides: 2..=100,
        marks: 0..=usize::MAX,
        most_maps: usize::MAX,
        most_maps_in_package: 30,
        seconds: 5,
        promises_count: false,
        promises_route: false,
        passes_file: false,
        sample: "5\n0S100\n00131\n00300\n00000\n003E0\n3\nS12\n010\n10E\n",
    };
    const TRAPS: &[Family] = traps::TRAPS;
    const OWN_TESTS: &[OwnTest] = own_tests::OWN_TESTS;

    fn new(_: &NoOptions, _: OnProgress) -> Self {
        Self(Solver::new())
    }

    fn answer(&mut self, grid: &Grid) -> Outcome<u64> {
        self.0.solve_trip(&Trip::of(grid)).into()
    }

    fn route(&mut self, grid: &Grid) -> Outcome<Route> {
        self.0.route_trip(&Trip::of(grid)).into()
    }

    fn problem(_: &NoOptions) -> Result<Problem, &'static str> {
        Ok(Problem {
            statement: include_str!("../../problem/statement.md").to_owned(),
            solution: include_str!("../../problem/solution.cpp"),
            python_solution: include_str!("../../problem/solution.py"),
            time_multiplier: 70,
            slow_solution: include_str!("../../problem/slow.cpp"),
            wrong_constant: WrongConstant { name: "LAST_DIGIT", value: "'8'" },
            switches: Vec::new(),
        })
    }

    fn scene<'a>(&self, grid: &'a Grid) -> Scene<'a> {
        Trip::of(grid).scene()
    }

    fn reach(&mut self, grid: &Grid) -> Plane {
        self.0.reachable(&Trip::of(grid))
    }
}
