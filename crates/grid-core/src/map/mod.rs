//! Maps in memory, and how they are built from a puzzle's symbols.

mod builder;
mod counts;
mod from_cells;
mod grid;
mod marks;
mod notation;
mod pack;
mod terrain;

pub(crate) use builder::{Builder, check_size, too_large};
#[cfg(feature = "cli")]
pub(crate) use counts::Counts;
pub use grid::Grid;
pub use notation::{Layout, Notation};
pub(crate) use pack::WIDTH;
pub use terrain::Terrain;
