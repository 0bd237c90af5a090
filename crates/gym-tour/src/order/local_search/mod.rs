//! Iterated local search, for a good tour with no proof.
//!
//! The greedy edge heuristic gives a first tour. Then 2-opt and Or-opt moves shorten it until none
//! is left, a random double bridge kicks it out of that local optimum, and it descends again.
//! Moves are tried only toward a stop's nearest, and only around the legs that last changed.

use super::table::{Table, Tour};
use itertools::Itertools;
use std::iter;

/// How many of its nearest stops a stop tries to become the neighbour of.
const NEIGHBOURS: usize = 10;

/// On grids, more kicks than this seldom find a better tour.
pub(super) const KICKS_PER_STOP: usize = 4;
/// The most stops that one Or-opt move carries.
const LONGEST_STRETCH: usize = 3;
/// A stretch is not worth moving if taking it out saves at most its new leg over this.
const LEAST_SAVING: i64 = 4;

/// A short tour with no proof.
pub(crate) fn good_tour(table: &Table) -> Tour {
    LocalSearch::new(table).tour_from([], KICKS_PER_STOP * table.stops())
}

pub(super) struct LocalSearch<'a> {
    table: &'a Table,
    nearest: Vec<Vec<usize>>,
    /// Every pair of stops, shortest first.
    pairs: Vec<(usize, usize)>,
    stops: Vec<usize>,
    /// Where each stop is in `stops`.
    place: Vec<usize>,
    /// Stops around which a move may have become possible.
    unsettled: Vec<usize>,
    random: u64,
}

impl<'a> LocalSearch<'a> {
    pub fn new(table: &'a Table) -> Self {
        let all = 0..table.stops();
        Self {
            table,
            nearest: all
                .clone()
                .map(|stop| table.nearest(stop).take(NEIGHBOURS).collect())
                .collect(),
            pairs: all
                .clone()
                .array_combinations()
                .map(|[a, b]| (a, b))
                .sorted_by_key(|&(a, b)| table.get(a, b))
                .collect(),
            stops: Vec::new(),
            place: all.collect(),
            unsettled: Vec::new(),
            random: 1,
        }
    }

    /// Joins stops along `preferred` where it can, and improves the result for so many kicks.
    pub fn tour_from(
        &mut self,
        preferred: impl IntoIterator<Item = (usize, usize)>,
        kicks: usize,
    ) -> Tour {
        self.stops = join_greedily(
            self.table.stops(),
            preferred.into_iter().chain(self.pairs.iter().copied()),
        );
        self.renumber(0, self.stops.len() - 1);
        self.unsettled.extend(&self.stops);
        let mut best = self.descend();
        for _ in 0..kicks {
            self.kick();
            let tour = self.descend();
            // Taking equal tours too lets the search drift across ties, which grids are full of.
            if tour.length <= best.length {
                best = tour;
            } else {
                self.stops.copy_from_slice(&best.stops);
                self.renumber(0, self.stops.len() - 1);
            }
        }
        best
    }

    fn descend(&mut self) -> Tour {
        while let Some(stop) = self.unsettled.pop() {
            for rank in 0..self.nearest[stop].len() {
                let here = self.place[stop];
                let there = self.place[self.nearest[stop][rank]];
                if self.try_reversal(here, there) || self.try_relocation(here, there) {
                    break;
                }
            }
        }
        self.table.tour(self.stops.clone())
    }

    /// The distance between the stops at two places.
    fn gap(&self, a: usize, b: usize) -> i64 {
        self.table.get(self.stops[a], self.stops[b])
    }

    /// 2-opt: reverses a stretch so that the two places' stops become neighbours.
    fn try_reversal(&mut self, here: usize, there: usize) -> bool {
        let low = here.min(there);
        let high = here.max(there);
        let gains = |&(first, last): &(usize, usize)| {
            (0 < first && first < last && last + 1 < self.stops.len())
                && self.gap(first - 1, last) + self.gap(first, last + 1)
                    < self.gap(first - 1, first) + self.gap(last, last + 1)
        };
        let Some((first, last)) = [(low + 1, high), (low, high - 1)].into_iter().find(gains) else {
            return false;
        };
        self.unsettle([first, last + 1]);
        self.stops[first..=last].reverse();
        self.renumber(first, last);
        true
    }

    /// Or-opt: moves a few stops, with `here` at one end, next to `there`.
    fn try_relocation(&mut self, here: usize, there: usize) -> bool {
        let end = self.stops.len() - 1;
        for other in (here + 1).saturating_sub(LONGEST_STRETCH)..here + LONGEST_STRETCH {
            let first = here.min(other);
            let last = here.max(other);
            if first == 0 || last >= end {
                continue;
            }
            let saved = self.gap(first - 1, first) + self.gap(last, last + 1)
                - self.gap(first - 1, last + 1);
            if saved <= self.gap(here, there) / LEAST_SAVING {
                continue;
            }
            // The stretch goes in just before `slot`, with `head` leading.
            for (slot, head, tail) in [(there + 1, here, other), (there, other, here)] {
                let is_elsewhere = (1..first).contains(&slot) || (last + 2..=end).contains(&slot);
                if is_elsewhere
                    && self.gap(slot - 1, head) + self.gap(tail, slot) - self.gap(slot - 1, slot)
                        < saved
                {
                    self.unsettle([first, last + 1, slot]);
                    if head != first {
                        self.stops[first..=last].reverse();
                    }
                    let [a, b, c] = if slot < first {
                        [slot, first, last + 1]
                    } else {
                        [first, last + 1, slot]
                    };
                    self.swap_stretches(a, b, c);
                    return true;
                }
            }
        }
        false
    }

    /// A double bridge, which no run of improving moves is likely to undo.
    fn kick(&mut self) {
        let slots = self.stops.len() - 1;
        let mut cuts = [(); 3].map(|()| {
            // A linear congruential generator is plenty, and the same everywhere.
            self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            1 + (self.random >> 33) as usize % slots
        });
        cuts.sort_unstable();
        self.unsettle(cuts);
        self.swap_stretches(cuts[0], cuts[1], cuts[2]);
    }

    fn swap_stretches(&mut self, first: usize, second: usize, end: usize) {
        self.stops[first..end].rotate_left(second - first);
        self.renumber(first, end - 1);
    }

    /// Notes the stops on both sides of the legs that lead to these places.
    fn unsettle<const N: usize>(&mut self, places: [usize; N]) {
        self.unsettled
            .extend(places.iter().flat_map(|&place| [self.stops[place - 1], self.stops[place]]));
    }

    fn renumber(&mut self, first: usize, last: usize) {
        for place in first..=last {
            self.place[self.stops[place]] = place;
        }
    }
}

/// Takes each pair in turn as a leg, unless that would fork the tour or close it too soon.
fn join_greedily(stops: usize, pairs: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut linked = vec![Vec::with_capacity(2); stops];
    // For a stop at one end of a fragment, the stop at its other end.
    let mut far_end = (0..stops).collect_vec();
    let mut legs = 0;
    // A leg from the last stop to the first makes the tour a ring.
    for (a, b) in iter::once((0, stops - 1)).chain(pairs) {
        if linked[a].len() < 2 && linked[b].len() < 2 && far_end[a] != b {
            linked[a].push(b);
            linked[b].push(a);
            let end_a = far_end[a];
            let end_b = far_end[b];
            far_end[end_a] = end_b;
            far_end[end_b] = end_a;
            legs += 1;
        }
        if legs == stops - 1 {
            break;
        }
    }
    if let Some((a, b)) = (0..stops).filter(|&stop| linked[stop].len() < 2).collect_tuple() {
        linked[a].push(b);
        linked[b].push(a);
    }
    let onward =
        |&(before, here): &(usize, usize)| Some((here, linked[here][0] + linked[here][1] - before));
    iter::successors(Some((stops - 1, 0)), onward).map(|(_, stop)| stop).take(stops).collect()
}
