//! The best order in which to visit a table's stops: the travelling salesman's problem, with a
//! fixed first and last stop. Nothing here knows of grids or text.
//!
//! Few stops go to [`held_karp`]. For more, [`local_search`] finds a good tour and [`tree_bound`]
//! a lower bound, [`contraction`] shrinks the problem, and [`branch_and_cut`] closes the gap.

pub(crate) mod branch_and_cut;
mod contraction;
#[cfg(test)]
pub(crate) mod fixtures;
pub(crate) mod held_karp;
mod local_search;
mod shortest_ways;
mod stretches;
mod table;
mod tree_bound;

use grid_core::internal::search::Checkpoint;
use std::ops::ControlFlow::{self, Continue};

pub(crate) use contraction::Contraction;
pub(crate) use local_search::LocalSearch;
pub(crate) use shortest_ways::shortest_ways;
pub(crate) use stretches::reorder_stretches;
pub(crate) use table::{Table, Tour};
pub(crate) use tree_bound::Tree;

/// Whether there are too many stops for Held-Karp, so the best tour costs far more than a good one.
pub(crate) fn is_expensive(stops: usize) -> bool {
    stops > held_karp::MOST_STOPS
}

/// A short tour with no proof. It begins from another.
pub(crate) fn good_tour<B>(
    table: &Table,
    from: &Tour,
    kicks: usize,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Tour> {
    if !is_expensive(table.stops()) {
        return Continue(held_karp::shortest(table));
    }
    let mut search = LocalSearch::new(table.clone(), checkpoint)?;
    search.begin(from.legs(), checkpoint)?;
    search.kick(kicks, checkpoint)?;
    Continue(search.tour())
}

/// Roughly how many elementary operations the shortest tour typically takes.
pub(crate) fn typical_work(stops: usize) -> u64 {
    /// Branch-and-cut's, for each entry of the table.
    const PER_ENTRY: u64 = 2000;
    if is_expensive(stops) { PER_ENTRY * stops.pow(2) as u64 } else { (stops as u64) << stops }
}
