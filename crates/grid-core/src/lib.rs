#![doc = include_str!("../README.md")]

mod census;
mod draft;
mod error;
mod geometry;
mod grid;
mod marks;
mod notation;
mod pack;
mod path;
mod phrase;
mod plane;
mod route;
mod search;
mod shape;
mod text;
mod tile;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod testing;

pub use error::{Error, ErrorKind, Place};
pub use geometry::Position;
pub use route::{Move, Route, Step};

/// What only the puzzle crates need. It may change in any release, so they pin this crate.
#[doc(hidden)]
pub mod internal {
    pub use crate::draft::build;
    pub use crate::geometry::{Direction, manhattan};
    pub use crate::grid::Grid;
    pub use crate::notation::{Layout, Notation};
    pub use crate::path::Path;
    pub use crate::plane::Plane;
    pub use crate::search::{
        Distances, GaveUp, Halt, Jumps, Meeting, Search, Terminal, Wave, reach,
    };
    pub use crate::text::{Reader, parse};
    pub use crate::tile::Patch;
}
