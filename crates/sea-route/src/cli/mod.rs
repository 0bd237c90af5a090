//! What the shared command line needs to know of this puzzle.

mod traps;

use crate::map::NOTATION;
use crate::plan::MARCH;
use crate::solver::Solver;
use grid_core::cli::{
    Blockade, Explaining, NoOptions, Outcome, Puzzle, Solving, Testing, Watch, Words,
};
use grid_core::internal::{Grid, Notation, reach};
use grid_core::testing::{Family, Judge};
use grid_core::{Move, Route};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    grid_core::cli::run::<Solver>()
}

impl Puzzle for Solver {
    const NAME: &str = "sea-route";
    const ABOUT: &str = "The fewest hours across a map, marching or sailing between ports";
    const NOTATION: &Notation = &NOTATION;
    const NO_ROUTE: &str = "-1";
}

impl Solving for Solver {
    type Options = NoOptions;

    fn new(_: &NoOptions) -> Self {
        Self::default()
    }

    fn answer(&mut self, grid: &Grid, _: Watch) -> Outcome<u64> {
        self.hours(grid).into()
    }

    fn route(&mut self, grid: &Grid, _: Watch) -> Outcome<Route> {
        self.route(grid).into()
    }
}

impl Explaining for Solver {
    const WORDS: Words =
        Words { time: "hour", walk: "march", wall: "mountain", visits_marks: false };

    fn blockade(&mut self, grid: &Grid) -> Blockade {
        Blockade { reachable: reach(grid.open(), grid.start()), cut_off: vec![grid.goal()] }
    }

    fn remark(&mut self, grid: &Grid, outcome: &Outcome<Route>) -> Option<String> {
        if outcome.best()?.legs().iter().all(|leg| leg.by == Move::Walk) {
            return Some(" by land; no voyage is quicker".into());
        }
        let steps = self.search.distance(grid.open(), grid.start(), grid.goal())?;
        Some(format!(", against {} by land", MARCH * steps))
    }
}

impl Testing for Solver {
    const JUDGE: Judge = Judge {
        notation: &NOTATION,
        sides: 4..=12,
        marks: 2..=2,
        most_maps: 40,
        promises_route: true,
        passes_file: true,
        sample: "**^F | P**P | **** | S***\n**^F | P*^P | **** | S***\n",
    };
    const TRAPS: &[Family] = traps::TRAPS;
}
