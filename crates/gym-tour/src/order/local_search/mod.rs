//! Iterated local search, for a good tour with no proof.
//!
//! [`greedy`] joins some given legs into a tour, and [`chain`]s of reversals shorten it until none
//! is left. Then a random double bridge *kicks* it out of that local optimum, and it descends
//! again. Chains are tried only toward a stop's neighbours, and only from legs that last changed.

mod chain;
mod greedy;
mod ring;

use super::table::{Table, Tour};
use chain::{Chain, Reversal};
use grid_core::internal::search::Checkpoint;
use ring::Ring;
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};

/// How many of its nearest stops a stop may be joined to.
const NEIGHBOURS: usize = 16;
/// A kick's cuts are up to so many random steps apart, from neighbour to neighbour.
const KICK_REACH: usize = 40;
/// Elementary operations for each neighbour that a chain looks at.
const WORK_PER_LOOK: u64 = 30;

pub(crate) struct LocalSearch<'a> {
    table: &'a Table,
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

#[derive(Clone, Copy)]
struct Neighbour {
    stop: usize,
    distance: i64,
}

impl<'a> LocalSearch<'a> {
    /// A search that has yet to [`begin`](Self::begin).
    pub fn new<B>(table: &'a Table, checkpoint: Checkpoint<B>) -> ControlFlow<B, Self> {
        let mut neighbours = Vec::new();
        for from in 0..table.stops() {
            let neighbour = |stop| Neighbour { stop, distance: table.get(from, stop) };
            neighbours.push(table.nearest(from, NEIGHBOURS).map(neighbour).collect());
            checkpoint(4 * table.stops() as u64)?;
        }
        Continue(Self {
            table,
            neighbours,
            ring: Ring::default(),
            length: 0,
            saved: Ring::default(),
            unsettled: VecDeque::new(),
            is_unsettled: vec![false; table.stops()],
            reversals: Vec::new(),
            random: 1,
        })
    }

    /// Joins the stops along `preferred` where it can, and descends from there.
    pub fn begin<B>(
        &mut self,
        preferred: impl IntoIterator<Item = [usize; 2]>,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B> {
        let tour = self.table.tour(greedy::join(self.table, preferred.into_iter()));
        self.ring = Ring::new(&tour.stops);
        self.length = tour.length as i64;
        for stop in tour.stops {
            self.unsettle(stop);
        }
        self.descend(checkpoint)
    }

    /// Kicks so many times, and keeps each result that is no longer. Taking equal tours too lets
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

    pub fn length(&self) -> u64 {
        self.length as u64
    }

    pub fn tour(&self) -> Tour {
        Tour { stops: self.ring.order(), length: self.length() }
    }

    fn descend<B>(&mut self, checkpoint: Checkpoint<B>) -> ControlFlow<B> {
        while let Some(anchor) = self.unsettled.pop_front() {
            self.is_unsettled[anchor] = false;
            for is_forward in [true, false] {
                let mut chain = Chain {
                    table: self.table,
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

    /// Cuts four legs near each other, and puts the three stretches between them in the opposite
    /// order. No chain can undo that.
    fn double_bridge(&mut self) {
        let mut stop = self.below(self.table.stops());
        let view = self.ring.view(stop, true);
        let mut offsets = [0; 4];
        for offset in &mut offsets[1..] {
            for _ in 0..=self.below(KICK_REACH) {
                let rank = self.below(self.neighbours[stop].len());
                stop = self.neighbours[stop][rank].stop;
            }
            *offset = self.ring.offset_of(view, stop);
        }
        offsets.sort_unstable();
        let cuts = offsets.map(|offset| [offset, offset + 1].map(|at| self.ring.stop_at(view, at)));
        let is_closing = |&[from, to]: &[usize; 2]| self.ring.is_closing_leg(from, to);
        if offsets.array_windows().any(|[a, b]| a == b) || cuts.iter().any(is_closing) {
            return;
        }
        let [[a, b], [c, d], [e, f], [g, h]] = cuts;
        // a b..c d..e f..g h  becomes  a f..g d..e b..c h
        self.ring.reverse(a, b, g);
        self.ring.reverse(a, g, f);
        self.ring.reverse(g, e, d);
        self.ring.reverse(e, c, b);
        for ([from, to], [new_from, new_to]) in
            cuts.into_iter().zip([[a, f], [g, d], [e, b], [c, h]])
        {
            self.length += self.table.get(new_from, new_to) - self.table.get(from, to);
            self.unsettle(from);
            self.unsettle(to);
        }
    }

    fn unsettle(&mut self, stop: usize) {
        if !std::mem::replace(&mut self.is_unsettled[stop], true) {
            self.unsettled.push_back(stop);
        }
    }

    /// A linear congruential generator is plenty, and the same everywhere.
    fn below(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.random >> 32) * bound as u64) >> 32) as usize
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
            let mut search = to_the_end(|never| LocalSearch::new(&table, never));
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
