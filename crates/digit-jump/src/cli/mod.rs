//! What the shared command line needs to know of this puzzle.

mod traps;

use crate::many_digits::Digits;
use crate::map::NOTATION;
use crate::solver::Solver;
use grid_core::Route;
use grid_core::cli::{
    Blockade, Explaining, NoOptions, Outcome, Puzzle, Solving, Testing, Watch, Words,
};
use grid_core::internal::{Grid, Halt, Jumps, Notation};
use grid_core::testing::{Family, Judge};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    grid_core::cli::run::<Solver>()
}

impl Puzzle for Solver {
    const NAME: &str = "digit-jump";
    const ABOUT: &str = "The least time through a maze with free jumps between equal digits";
    const NOTATION: &Notation = &NOTATION;
    const NO_ROUTE: &str = "Oh no!";
}

impl Solving for Solver {
    type Options = NoOptions;

    fn new(_: &NoOptions) -> Self {
        Self::default()
    }

    fn answer(&mut self, grid: &Grid, _: Watch) -> Outcome<u64> {
        self.time(grid).into()
    }

    fn route(&mut self, grid: &Grid, _: Watch) -> Outcome<Route> {
        self.route(grid).into()
    }
}

impl Explaining for Solver {
    const WORDS: Words = Words { time: "step", walk: "walk", wall: "wall", visits_marks: false };

    fn blockade(&mut self, grid: &Grid) -> Blockade {
        let mut digits = Digits::new(grid);
        let (mut wave, stops) = self.search.wave(grid.open(), grid.start(), digits.cells());
        let stops = stops.tiles();
        while wave.advance(u64::MAX, |tile| stops[tile]) == Halt::Touched {
            digits.take(&mut wave);
        }
        Blockade { reachable: wave.settled().clone(), cut_off: vec![grid.goal()] }
    }
}

impl Testing for Solver {
    const JUDGE: Judge = Judge {
        notation: &NOTATION,
        sides: 2..=100,
        marks: 0..=usize::MAX,
        most_maps: usize::MAX,
        promises_route: false,
        passes_file: false,
        sample: "5\n0S100\n00131\n00300\n00000\n003E0\n3\nS12\n010\n10E\n",
    };
    const TRAPS: &[Family] = traps::TRAPS;
}
