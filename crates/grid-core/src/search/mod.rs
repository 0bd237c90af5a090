//! Shortest paths over a plane of open cells. Nothing here knows of text or of any puzzle.
//!
//! [`bfs`] is the linear method: it settles each cell once, whatever the map. [`hadlock`] is a
//! guess that the way is fairly straight. It is far quicker when that is so and slower when it is
//! not, so it runs on a [`budget`]. [`both_ends`] runs either from the two ends of a pair, and a
//! [`distance_table`] measures only the pairs that matter. [`voronoi`] links many cells in one
//! flood. Their thresholds are in [`tuning`].

mod bfs;
mod both_ends;
mod budget;
mod checkpoint;
mod distance_table;
mod flood_fill;
mod hadlock;
mod targets;
#[cfg(test)]
mod tests;
mod trace;
mod tuning;
mod visited;
mod voronoi;
mod workspace;

pub use bfs::{Bfs, Halt};
pub use both_ends::{Attempt, Jumps, Meeting, Searcher};
pub use budget::{Budget, OverBudget};
pub use checkpoint::{Checkpoint, to_the_end};
pub use distance_table::DistanceTable;
pub use flood_fill::reach;
pub use targets::Targets;
pub use visited::Want;
pub use voronoi::{Link, links};
pub use workspace::Workspace;
