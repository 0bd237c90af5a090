//! What only the puzzle crates need, by subject. It may change in any release, so they pin this crate.

/// Cells, and sets and walks of them.
pub mod bits {
    pub use crate::bits::{Patch, Path, Plane, Shape};
    pub use crate::position::{Direction, manhattan};
}

/// A puzzle's maps, and reading them.
pub mod map {
    pub use crate::map::{Grid, Layout, Notation, Terrain};
    pub use crate::text::{Reader, parse};
    use crate::{Error, ErrorKind};

    /// An error for a rule of one puzzle.
    pub fn error(kind: ErrorKind, cause: String) -> Error {
        Error::new(kind, cause)
    }
}

pub mod search {
    pub use crate::search::{
        Attempt, Bfs, Budget, Checkpoint, DistanceTable, Halt, Jumps, Link, Meeting, OverBudget,
        Searcher, Targets, Want, Workspace, links, reach, to_the_end,
    };
}

pub mod route {
    pub use crate::route::RouteBuilder;
    use crate::{Move, Route};

    /// Whether a route has a move of some kind, without unpacking its steps.
    pub fn has_move(route: &Route, by: Move) -> bool {
        route.legs().iter().any(|leg| leg.by == by)
    }
}

pub mod draw {
    pub use crate::draw::{Look, MoveStyle, Scene, Style};
}

/// What a puzzle needs to plug into the command line.
#[cfg(feature = "cli")]
pub mod cli {
    pub use crate::program::cli::{parse_seconds, run};
    pub use crate::program::problem::generate::{Family, OwnTest, Random, Request, Walls, hunt};
    pub use crate::program::problem::limits::Limits;
    pub use crate::program::problem::puzzle::{
        NoOptions, OnProgress, Outcome, Problem, Puzzle, Reading, WrongConstant,
    };
    pub use crate::program::problem::sketch::Sketch;
}
