//! Iterated local search, for a good tour with no proof.
//!
//! [`greedy`] joins some given legs into a tour, and [`chain`]s of reversals shorten it until none
//! is left. Then a random double bridge [`kick`]s it out of that local optimum, and it descends
//! again. Chains are tried only toward a stop's [`neighbours`], and only from legs that last changed.

mod chain;
mod greedy;
mod kick;
mod neighbours;
mod ring;
use neighbours::Neighbour;

use super::table::{Table, Tour};
use chain::{Chain, Reversal};
use grid_core::internal::search::Checkpoint;
use ring::Ring;
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};

/// Elementary operations for each neighbour that a chain looks at.
const WORK_PER_LOOK: u64 = 30;

pub(crate) struct LocalSearch {
    table: Table,
    /// For each stop, nearest first.
    neighbours: Vec<Vec<Neighbour>>,
    ring: Ring,
    length: i64,
    /// The ring before the present kick.
    saved: Ring,
    /// Stops from which a chain may have become possible.
    unsettled: VecDeque<usize>,
    is_unsettled: Vec<bool>,
    reversals: Vec<Reversal>,
    random: u64,
}

impl LocalSearch {
    /// A search that has yet to [`begin`](Self::begin).
    pub fn new<B>(table: Table, checkpoint: Checkpoint<B>) -> ControlFlow<B, Self> {
        let neighbours = neighbours::find(&table, checkpoint)?;
        Continue(Self {
            neighbours,
            ring: Ring::default(),
            length: 0,
            saved: Ring::default(),
            unsettled: VecDeque::new(),
            is_unsettled: vec![false; table.stops()],
            reversals: Vec::new(),
            random: 1,
            table,
        })
    }

    /// Joins the stops along `preferred` where it can, and descends from there.
    pub fn begin<B>(
        &mut self,
        preferred: impl IntoIterator<Item = [usize; 2]>,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B> {
        let tour = self.table.tour(greedy::join(&self.table, preferred.into_iter()));
        self.ring = Ring::new(&tour.stops);
        self.length = tour.length as i64;
        // A caller who plans again and again gets other kicks each time.
        self.random ^= tour.length;
        for stop in tour.stops {
            self.unsettle(stop);
        }
        self.descend(checkpoint)
    }

    /// Kicks repeatedly, and keeps each result that is no longer. Taking equal tours too lets
    /// the search drift across ties, which grids are full of.
    pub fn kick<B>(&mut self, times: usize, checkpoint: Checkpoint<B>) -> ControlFlow<B> {
        for _ in 0..times {
            let length_before = self.length;
            self.saved.copy_from(&self.ring);
            self.double_bridge();
            self.descend(checkpoint)?;
            if self.length > length_before {
                self.ring.copy_from(&self.saved);
                self.length = length_before;
            }
        }
        Continue(())
    }

    /// Gives a leg a better estimate or its true length, and makes its two stops neighbours.
    pub fn correct(&mut self, [a, b]: [usize; 2], length: u32) {
        let change = i64::from(length) - self.table.get(a, b);
        if change == 0 {
            return;
        }
        self.table.set(a, b, length);
        for [from, to] in [[a, b], [b, a]] {
            let list = &mut self.neighbours[from];
            list.retain(|neighbour| neighbour.stop != to);
            list.push(Neighbour { stop: to, distance: length.into() });
            list.sort_unstable();
        }
        if self.ring.has_leg(a, b) {
            self.length += change;
        }
        self.unsettle(a);
        self.unsettle(b);
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Nearest first.
    pub fn neighbours(&self, stop: usize) -> impl Iterator<Item = usize> {
        self.neighbours[stop].iter().map(|neighbour| neighbour.stop)
    }

    pub fn length(&self) -> u64 {
        self.length as u64
    }

    pub fn tour(&self) -> Tour {
        Tour { stops: self.ring.order(), length: self.length() }
    }

    /// Makes chains until none is left that shortens the tour.
    pub fn descend<B>(&mut self, checkpoint: Checkpoint<B>) -> ControlFlow<B> {
        while let Some(anchor) = self.unsettled.pop_front() {
            self.is_unsettled[anchor] = false;
            for is_forward in [true, false] {
                let mut chain = Chain {
                    table: &self.table,
                    neighbours: &self.neighbours,
                    ring: &self.ring,
                    anchor,
                    view: self.ring.view(anchor, is_forward),
                    reversals: &mut self.reversals,
                    looks: 1,
                };
                let gain = chain.search();
                checkpoint(chain.looks * WORK_PER_LOOK)?;
                if let Some(gain) = gain {
                    self.make_reversals(anchor);
                    self.length -= gain;
                    break;
                }
            }
        }
        Continue(())
    }

    fn make_reversals(&mut self, anchor: usize) {
        self.unsettle(anchor);
        for number in 0..self.reversals.len() {
            let Reversal { first, last, joined, .. } = self.reversals[number];
            self.ring.reverse(anchor, first, last);
            for stop in [first, last, joined] {
                self.unsettle(stop);
            }
        }
    }

    fn unsettle(&mut self, stop: usize) {
        if !std::mem::replace(&mut self.is_unsettled[stop], true) {
            self.unsettled.push_back(stop);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::LocalSearch;
    use crate::order::fixtures::*;
    use crate::order::held_karp;
    use grid_core::internal::search::to_the_end;

    #[test]
    fn every_kick_leaves_a_true_tour_and_enough_of_them_find_the_best() {
        let mut best_found = 0;
        for (seed, stops) in itertools::iproduct!(0..10, 3..=14) {
            let table = random_table(seed, stops, 1000);
            let mut search = to_the_end(|never| LocalSearch::new(table.clone(), never));
            to_the_end(|never| search.begin([], never));
            for _ in 0..200 {
                let before = search.length();
                to_the_end(|never| search.kick(1, never));
                assert_is_tour(&table, &search.tour());
                assert!(search.length() <= before);
            }
            best_found += usize::from(search.length() == held_karp::shortest(&table).length);
        }
        assert!(best_found >= 118, "{best_found} of 120");
    }
}
