//! Reordering whole bunches of stops.
//!
//! A move between bunches has to find its way through each bunch to the long leg on its other side,
//! which local search seldom does. So the tour is cut at its longest legs, and the stretches between
//! them are ordered as a small problem of their own, in which each stretch is just its two ends.

use super::good_tour;
use super::table::{Table, Tour};
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

/// The longest `legs / LEGS_PER_CUT` legs are cut.
const LEGS_PER_CUT: usize = 12;
/// The stops are in bunches if the cut legs are at least this percentage of the tour. Among
/// scattered stops they are a fifth.
const LEAST_PERCENT_CUT: i64 = 33;
const KICKS_PER_END: usize = 3;

/// A shorter tour, if the stops are in bunches and it finds one.
pub(crate) fn reorder_stretches<B>(
    table: &Table,
    tour: &Tour,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Option<Tour>> {
    let leg_before = |place: usize| table.get(tour.stops[place - 1], tour.stops[place]);
    let last = table.stops() - 1;
    let mut cuts = (1..last).sorted_by_key(|&place| Reverse(leg_before(place))).collect_vec();
    cuts.truncate(last / LEGS_PER_CUT);
    let cut_length: i64 = cuts.iter().map(|&place| leg_before(place)).sum();
    if 100 * cut_length < LEAST_PERCENT_CUT * tour.length as i64 || cuts.is_empty() {
        return Continue(None);
    }
    // Every leg but that through a stretch costs this much more, so good tours keep stretches whole.
    let toll = leg_before(cuts[0]);
    // The tour's two ends stay where they are, so each is a stretch by itself.
    cuts.extend([1, last]);
    cuts.sort_unstable();
    cuts.dedup();
    let places = cuts.iter().flat_map(|&cut| [cut - 1, cut]).collect_vec();
    let stretch_of = |end: usize| end.div_ceil(2);
    let ends = Table::from_fn(places.len(), |a, b| match stretch_of(a) == stretch_of(b) {
        true => 0,
        false => (toll + table.get(tour.stops[places[a]], tour.stops[places[b]])) as u32,
    });
    let as_it_is = ends.tour((0..places.len()).collect());
    let reordered = good_tour(&ends, &as_it_is, KICKS_PER_END * places.len(), checkpoint)?;

    let mut stops = vec![0];
    for &end in reordered.stops[1..places.len() - 1].iter().unique_by(|&&end| stretch_of(end)) {
        let stretch = &tour.stops[cuts[stretch_of(end) - 1]..cuts[stretch_of(end)]];
        match end % 2 {
            1 => stops.extend(stretch),
            _ => stops.extend(stretch.iter().rev()),
        }
    }
    stops.push(last);
    Continue(Some(table.tour(stops)).filter(|new| new.length < tour.length))
}

#[cfg(test)]
mod tests {
    use super::reorder_stretches;
    use crate::order::Table;
    use crate::order::fixtures::assert_is_tour;
    use grid_core::internal::search::to_the_end;

    #[test]
    fn bunches_along_a_line_are_put_in_order() {
        const BUNCH: usize = 20;
        let table = Table::from_fn(8 * BUNCH, |a, b| {
            let [a, b] = [a, b].map(|stop| stop + stop / BUNCH * 1000);
            a.abs_diff(b) as u32
        });
        let stops = [0, 5, 2, 6, 1, 4, 3, 7].map(|bunch| bunch * BUNCH..(bunch + 1) * BUNCH);
        let muddled = table.tour(stops.into_iter().flatten().collect());
        let tour = to_the_end(|never| reorder_stretches(&table, &muddled, never)).unwrap();
        assert_is_tour(&table, &tour);
        assert!(tour.stops.is_sorted());
        assert_eq!(to_the_end(|never| reorder_stretches(&table, &tour, never)), None);
    }
}
