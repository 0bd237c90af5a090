//! What only the puzzle crates need. It may change in any release, so they pin this crate.

pub use crate::bits::{Patch, Path, Plane, Shape};
pub use crate::draw::{Look, MoveStyle, Scene, Style};
pub use crate::map::{Grid, Layout, Notation, Terrain};
pub use crate::position::{Direction, manhattan};
pub use crate::route::RouteBuilder;
pub use crate::search::{
    Attempt, Bfs, Budget, Checkpoint, DistanceTable, Halt, Jumps, Link, Meeting, OverBudget,
    Searcher, Targets, Want, Workspace, links, reach, to_the_end,
};
pub use crate::text::{Reader, parse};

use crate::{Error, ErrorKind, Move, Route};

/// What a puzzle needs to plug into the command line.
#[cfg(feature = "cli")]
pub mod cli {
    pub use crate::cli::{parse_seconds, run};
    pub use crate::problem::generate::{Family, OwnTest, Random, Request, Walls, hunt};
    pub use crate::problem::limits::Limits;
    pub use crate::problem::puzzle::{
        NoOptions, OnProgress, Outcome, Problem, Puzzle, Reading, WrongConstant,
    };
    pub use crate::problem::sketch::Sketch;
}

/// An error for a rule of one puzzle.
pub fn error(kind: ErrorKind, cause: String) -> Error {
    Error::new(kind, cause)
}

/// Whether a route has a move of some kind, without unpacking its steps.
pub fn has_move(route: &Route, by: Move) -> bool {
    route.legs().iter().any(|leg| leg.by == by)
}
