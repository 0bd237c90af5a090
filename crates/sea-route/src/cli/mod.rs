//! What the shared command line needs to know of this puzzle.

mod traps;

use crate::cell::NOTATION;
use crate::map::Trip;
use crate::plan::MARCH;
use crate::solver::Solver;
use grid_core::internal::bits::Plane;
use grid_core::internal::cli::{
    Family, Limits, OnProgress, Outcome, Problem, Puzzle, Reading, WrongConstant,
};
use grid_core::internal::draw::Scene;
use grid_core::internal::map::{Grid, Notation};
use grid_core::internal::route::has_move;
use grid_core::{Move, Route};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    grid_core::internal::cli::run::<SeaRoute>()
}

#[derive(Clone, Copy, Debug, clap::Args)]
struct Options {
    /// Keep the ship off the start and the goal; by default it may sail over them
    #[arg(long)]
    sail_around_ends: bool,
}

struct SeaRoute(Solver);

impl Puzzle for SeaRoute {
    type Options = Options;

    const NAME: &str = "sea-route";
    const ABOUT: &str = "The fewest hours across a map, marching or sailing between ports";
    const NOTATION: &Notation = &NOTATION;
    const LIMITS: Limits = Limits {
        notation: &NOTATION,
        sides: 4..=12,
        marks: 2..=2,
        most_maps: 40,
        most_maps_in_package: 40,
        seconds: 2,
        promises_count: true,
        promises_route: true,
        passes_file: true,
        sample: "**^F | P**P | **** | S***\n**^F | P*^P | **** | S***\n",
    };
    const TRAPS: &[Family] = traps::TRAPS;

    fn new(options: &Options, _: OnProgress) -> Self {
        Self(Solver::new().sail_around_ends(options.sail_around_ends))
    }

    fn answer(&mut self, grid: &Grid) -> Outcome<u64> {
        self.0.solve_trip(&Trip::of(grid)).into()
    }

    fn route(&mut self, grid: &Grid) -> Outcome<Route> {
        self.0.route_trip(&Trip::of(grid)).into()
    }

    fn scene<'a>(&self, grid: &'a Grid) -> Scene<'a> {
        Trip::of(grid).scene()
    }

    fn reach(&mut self, grid: &Grid) -> Plane {
        self.0.reachable(&Trip::of(grid))
    }

    fn remark(&mut self, grid: &Grid, route: Option<&Route>) -> Option<String> {
        if !has_move(route?, Move::Board) {
            return Some(" by land; no voyage is quicker".into());
        }
        let steps = self.0.searcher.distance(grid.terrain.open(), grid.start, grid.goal)?;
        Some(format!(", against {} by land", MARCH * steps))
    }

    fn problem(options: &Options) -> Result<Problem, &'static str> {
        let usual = "A ship may sail over the start and the fort.";
        let other =
            "There are two exceptions for a ship: it may never enter the start or the fort.";
        let statement = include_str!("../../problem/statement.md");
        Ok(Problem {
            statement: statement
                .replace(usual, if options.sail_around_ends { other } else { usual }),
            solution: include_str!("../../problem/solution.cpp"),
            python_solution: include_str!("../../problem/solution.py"),
            time_multiplier: 30,
            slow_solution: include_str!("../../problem/slow.cpp"),
            wrong_constant: WrongConstant { name: "HARBOUR", value: "0" },
            switches: vec![("SAIL_AROUND_ENDS", options.sail_around_ends)],
        })
    }

    fn other_reading(options: &Options) -> Option<Reading<Options>> {
        let advice = if options.sail_around_ends {
            "Its ship sails over `S` and `F`. If your judge allows that, leave out --sail-around-ends."
        } else {
            "Its ship never sails over `S` or `F`. If your judge forbids that too, add --sail-around-ends."
        };
        Some(Reading { options: Options { sail_around_ends: !options.sail_around_ends }, advice })
    }
}
