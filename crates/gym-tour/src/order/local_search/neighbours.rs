//! The stops that each stop may be joined to: its nearest, and those across the gaps around it.
//!
//! In a bunch, all of a stop's nearest lie in the same bunch, so no move toward them could change
//! the order of the bunches. The half-space proximal graph (Chávez and others, 2006) crosses the
//! gaps as a Delaunay graph does, but needs only distances, so it holds among walls too:
//!
//! ```text
//!     c b A . . . . . d e     A takes its nearest, b, which hides every stop that is nearer to b
//!                             than to A. Of those that are left it takes d, which hides e.
//! ```

use crate::order::table::Table;
use grid_core::internal::search::Checkpoint;
use itertools::{Itertools, izip};
use std::ops::ControlFlow::{self, Continue};

/// How many of its nearest stops a stop may be joined to.
const NEAREST: usize = 10;
/// On open ground a stop has up to four gaps around it. A junction of many corridors could have more.
const MOST_ACROSS_GAPS: usize = 6;
/// Elementary operations for each entry of the table.
const WORK_PER_ENTRY: u64 = 5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Neighbour {
    pub distance: i64,
    pub stop: usize,
}

/// For each stop, nearest first.
pub(super) fn find<B>(
    table: &Table,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Vec<Vec<Neighbour>>> {
    let mut lists = vec![Vec::new(); table.stops()];
    for from in 0..table.stops() {
        let neighbour = |stop| Neighbour { stop, distance: table.get(from, stop) };
        let nearest = table.nearest(from, NEAREST).collect_vec();
        lists[from].extend(nearest.iter().copied().map(neighbour));
        for stop in across_gaps(table, from, &nearest) {
            lists[from].push(neighbour(stop));
            lists[stop].push(Neighbour { stop: from, ..neighbour(stop) });
        }
        checkpoint(WORK_PER_ENTRY * table.stops() as u64)?;
    }
    for list in &mut lists {
        list.sort_unstable();
        list.dedup();
    }
    Continue(lists)
}

/// The stops that `nearest` do not hide, less those that hide each other.
///
/// The last stop takes no part, since an open tour's is no steps from any and would hide them all.
fn across_gaps(table: &Table, from: usize, nearest: &[usize]) -> Vec<usize> {
    let last = table.stops() - 1;
    let mut found: Vec<usize> = Vec::new();
    if from == last {
        return found;
    }
    let distances = &table.row(from)[..last];
    // Masks and signed numbers, because those run in vector lanes on every processor.
    let mut hidden = vec![0; last];
    hidden[from] = -1;
    for &near in nearest.iter().filter(|&&near| near != last) {
        for (hidden, &own, &theirs) in izip!(&mut hidden, distances, table.row(near)) {
            *hidden |= -i32::from((theirs as i32) < own as i32);
        }
    }
    let left = hidden.iter().positions(|&hidden| hidden == 0);
    for stop in left.sorted_unstable_by_key(|&stop| (distances[stop], stop)) {
        if found.iter().all(|&near| table.row(near)[stop] >= distances[stop]) {
            found.push(stop);
        }
    }
    found.truncate(MOST_ACROSS_GAPS);
    found
}
