//! The shortest ways between all pairs along a few links, by the Snowball algorithm (Planken,
//! de Weerdt and van der Krogt 2012).
//!
//! Stops are taken out one at a time, the least linked first, and each one's neighbours are linked
//! to each other through it. Put back in the opposite order, a stop can leave only by those
//! neighbours, whose rows of the table are done. Links on a map keep them few, so this is many
//! times quicker than a search from each stop.

use super::table::Table;
use grid_core::internal::search::{Checkpoint, Link};
use itertools::Itertools;
use std::mem;
use std::ops::ControlFlow::{self, Continue};

/// As many as a map has cells, yet two can be added. Longer ways count as this.
const FAR: i32 = i32::MAX / 2;

/// A stop that was taken out, with its neighbours at that time and how far away each was.
struct Removal {
    stop: usize,
    exits: Vec<(usize, i32)>,
}

pub(crate) fn shortest_ways<B>(
    stops: usize,
    links: &[Link],
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Table> {
    let mut graph =
        Graph { lengths: vec![vec![FAR; stops]; stops], neighbours: vec![Vec::new(); stops] };
    for link in links {
        graph.link(link.ends, link.length as i32);
    }
    let mut left = (0..stops).collect_vec();
    let mut removals = Vec::new();
    while let Some(place) = left.iter().position_min_by_key(|&stop| graph.neighbours[stop].len()) {
        let removal = graph.remove(left.swap_remove(place));
        checkpoint((left.len() + 2 * removal.exits.len().pow(2)) as u64)?;
        removals.push(removal);
    }

    // From here on, rows and columns are numbered in the order of putting back.
    let mut ranks = vec![0; stops];
    let mut rows = graph.lengths;
    for (rank, Removal { stop, exits }) in removals.into_iter().rev().enumerate() {
        ranks[stop] = rank;
        let (earlier, later) = rows.split_at_mut(rank);
        let row = &mut later[0][..=rank];
        row.fill(FAR);
        for &(exit, length) in &exits {
            for (least, onward) in row.iter_mut().zip(&earlier[ranks[exit]][..rank]) {
                *least = (*least).min(length + onward);
            }
        }
        row[rank] = 0;
        for (other, &length) in earlier.iter_mut().zip(&*row) {
            other[rank] = length;
        }
        checkpoint((rank * (4 + exits.len() / 2)) as u64)?;
    }
    Continue(Table::from_fn(stops, |a, b| rows[ranks[a]][ranks[b]] as u32))
}

struct Graph {
    lengths: Vec<Vec<i32>>,
    neighbours: Vec<Vec<usize>>,
}

impl Graph {
    fn link(&mut self, [a, b]: [usize; 2], length: i32) {
        let known = self.lengths[a][b];
        if length >= known {
            return;
        }
        if known == FAR {
            self.neighbours[a].push(b);
            self.neighbours[b].push(a);
        }
        self.lengths[a][b] = length;
        self.lengths[b][a] = length;
    }

    fn remove(&mut self, stop: usize) -> Removal {
        let neighbours = mem::take(&mut self.neighbours[stop]);
        let exits = neighbours.iter().map(|&exit| (exit, self.lengths[stop][exit])).collect_vec();
        for (number, &(a, to_a)) in exits.iter().enumerate() {
            self.neighbours[a].retain(|&other| other != stop);
            for &(b, to_b) in &exits[..number] {
                self.link([a, b], to_a + to_b);
            }
        }
        Removal { stop, exits }
    }
}

#[cfg(test)]
mod tests {
    use super::{FAR, Link, shortest_ways};
    use crate::order::fixtures::numbers;
    use grid_core::internal::search::to_the_end;
    use itertools::iproduct;

    #[test]
    fn agrees_with_floyd_and_warshall() {
        for (seed, stops) in iproduct!(0..20, 1..25) {
            let mut below = numbers(seed);
            let mut expected = vec![vec![i64::from(FAR); stops]; stops];
            let mut links = Vec::new();
            for (a, b) in iproduct!(0..stops, 0..stops) {
                if a == b {
                    expected[a][a] = 0;
                } else if below(stops as u32) < 2 {
                    let length = 1 + below(50);
                    links.push(Link { ends: [a, b], length });
                    expected[a][b] = expected[a][b].min(length.into());
                    expected[b][a] = expected[a][b];
                }
            }
            for (via, a, b) in iproduct!(0..stops, 0..stops, 0..stops) {
                expected[a][b] = expected[a][b].min(expected[a][via] + expected[via][b]);
            }
            let table = to_the_end(|never| shortest_ways(stops, &links, never));
            assert!(iproduct!(0..stops, 0..stops).all(|(a, b)| table.get(a, b) == expected[a][b]));
        }
    }
}
