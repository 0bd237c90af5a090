//! Contraction: taking out the stops that can always be visited next to another.
//!
//! Two gyms in one dead end are visited together whatever the tour. Call
//! `d(a, s) + d(s, b) - d(a, b)` the cost of inserting `s` between `a` and `b`. Suppose that it is
//! the same `c` for every insertion beside some *host*, and at least `c` anywhere else. Then every
//! tour pays at least `c` for `s`, and none need pay more. So `s` can be left out, and put back
//! beside its host afterwards. Mazes lose most of their stops this way, and most of their ties.
//!
//! It halves the time of a proof in large mazes, and takes about the cube of the number of stops.

use super::table::{Table, Tour};
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::ops::ControlFlow::{self, Continue};

/// Elementary operations to rule out a host, which a few neighbours usually do.
const WORK_PER_HOST: u64 = 20;

/// A table without the stops that were contracted.
pub struct Contraction<'a> {
    whole: &'a Table,
    pub table: Table,
    /// The whole table's number for each stop that is left.
    kept: Vec<usize>,
    /// In the order of their removal.
    removed: Vec<Removal>,
    /// What the removed stops add to any tour.
    pub offset: i64,
}

struct Removal {
    stop: usize,
    host: usize,
    cost: i64,
}

impl<'a> Contraction<'a> {
    pub fn new<B>(whole: &'a Table, checkpoint: Checkpoint<B>) -> ControlFlow<B, Self> {
        let mut kept = (0..whole.stops()).collect_vec();
        let mut removed = Vec::new();
        loop {
            let removed_before = removed.len();
            // The two ends stay.
            for place in (1..kept.len() - 1).rev() {
                let stop = kept.remove(place);
                match find_host(whole, &kept, stop, checkpoint)? {
                    Some(removal) => removed.push(removal),
                    None => kept.insert(place, stop),
                }
            }
            if removed.len() == removed_before {
                break;
            }
        }
        let table = Table::from_fn(kept.len(), |a, b| whole.get(kept[a], kept[b]) as u32);
        let offset = removed.iter().map(|removal| removal.cost).sum();
        Continue(Self { whole, table, kept, removed, offset })
    }

    /// A tour of the whole table, without the removed stops.
    pub fn shrink(&self, tour: &Tour) -> Tour {
        self.table
            .tour(tour.stops.iter().filter_map(|stop| self.kept.binary_search(stop).ok()).collect())
    }

    /// A tour of the contracted table, with each removed stop put back beside its host.
    pub fn expand(&self, tour: &Tour) -> Tour {
        let mut stops = tour.stops.iter().map(|&stop| self.kept[stop]).collect_vec();
        for removal in self.removed.iter().rev() {
            let after_host = stops.iter().take_while(|&&stop| stop != removal.host).count() + 1;
            stops.insert(after_host.min(stops.len() - 1), removal.stop);
        }
        self.whole.tour(stops)
    }
}

fn find_host<B>(
    table: &Table,
    others: &[usize],
    stop: usize,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Option<Removal>> {
    let insertion = |a, b| table.get(a, stop) + table.get(stop, b) - table.get(a, b);
    checkpoint(WORK_PER_HOST * others.len() as u64)?;
    for &host in others {
        let neighbours = others.iter().filter(|&&next| next != host);
        let Ok(cost) = neighbours.map(|&next| insertion(host, next)).all_equal_value() else {
            continue;
        };
        checkpoint(others.len().pow(2) as u64)?;
        if others.iter().array_combinations().all(|[&a, &b]| insertion(a, b) >= cost) {
            return Continue(Some(Removal { stop, host, cost }));
        }
    }
    Continue(None)
}

#[cfg(test)]
mod tests {
    use super::Contraction;
    use crate::order::fixtures::*;
    use crate::order::held_karp;
    use grid_core::internal::search::to_the_end;

    #[test]
    fn contraction_changes_no_optimum() {
        let mut removed = 0;
        for (seed, stops) in itertools::iproduct!(0..60, 3..=11) {
            for table in [
                tree_table(seed, stops),
                network_table(seed, stops, stops / 2),
                city_table(seed, stops, 3),
                random_table(seed, stops, 3),
            ] {
                let contraction = to_the_end(|never| Contraction::new(&table, never));
                let rest = held_karp::shortest(&contraction.table);
                let tour = contraction.expand(&rest);
                assert_is_tour(&table, &tour);
                assert_eq!(
                    [tour.length, rest.length.strict_add_signed(contraction.offset)],
                    [held_karp::shortest(&table).length; 2],
                    "{table:?}"
                );
                removed += stops - contraction.table.stops();
            }
        }
        assert!(removed > 1000);
    }
}
