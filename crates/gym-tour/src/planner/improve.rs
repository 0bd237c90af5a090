//! Better routes, by iterated local search on a table of estimates.
//!
//! A *kick* perturbs the tour at random, and local search then repairs it. After each round of kicks
//! the tour is walked on the map, and its legs' true lengths go back into the table.

use super::Planner;
use crate::order::{LocalSearch, reorder_stretches};
use crate::progress::Flow;
use crate::trace;
use std::ops::ControlFlow::Continue;

/// Local search ends after `stops² / PATIENCE_DIVISOR` kicks in a row with no gain. It goes by the
/// square because the proof that follows also takes far longer with more stops.
const PATIENCE_DIVISOR: usize = 50;
/// A round of kicks does this many times the work of walking the tour, so that walks cost little.
const WALKS_PER_ROUND: u64 = 10;

/// A local search, and its kicks since the last gain.
pub(super) struct Kicks {
    search: LocalSearch,
    idle_kicks: usize,
    /// The length of its tour when that was last walked.
    walked_length: Option<u64>,
}

impl Kicks {
    fn are_idle(&self) -> bool {
        self.idle_kicks >= self.search.table().stops().pow(2) / PATIENCE_DIVISOR
    }
}

impl Planner<'_> {
    /// The first kicks gain most, so they get as much work as the first tour took.
    pub(super) fn kick_briefly(&mut self, search: LocalSearch) -> Flow<LocalSearch> {
        let work = self.watch.work;
        let mut kicks = self.begin_kicks(search)?;
        self.kick_for(&mut kicks, work)?;
        Continue(kicks.search)
    }

    /// Puts a local search on the best tour, with its bunches in a good order.
    pub(super) fn begin_kicks(&mut self, mut search: LocalSearch) -> Flow<Kicks> {
        let checkpoint = &mut |work| self.watch.spend(work);
        search.begin(self.best_tour.legs(), checkpoint)?;
        while let Some(tour) = reorder_stretches(search.table(), &search.tour(), checkpoint)? {
            search.begin(tour.legs(), checkpoint)?;
        }
        Continue(Kicks { search, idle_kicks: 0, walked_length: None })
    }

    /// Whole rounds, until the kicks are idle or the search has done `total_work`. The sweep gets a
    /// turn after each.
    pub(super) fn kick_until(&mut self, kicks: &mut Kicks, total_work: u64) -> Flow {
        while self.watch.work < total_work && !kicks.are_idle() {
            let walk = trace::work(self.legs.stops(), kicks.search.length());
            self.kick_for(kicks, WALKS_PER_ROUND * walk)?;
            self.sweep_if_affordable()?;
        }
        Continue(())
    }

    fn kick_for(&mut self, kicks: &mut Kicks, work: u64) -> Flow {
        let end = self.watch.work + work;
        while self.watch.work < end && !kicks.are_idle() {
            let before = kicks.search.length();
            kicks.search.kick(1, &mut |work| self.watch.spend(work))?;
            kicks.idle_kicks =
                if kicks.search.length() < before { 0 } else { kicks.idle_kicks + 1 };
        }
        if kicks.walked_length != Some(kicks.search.length()) {
            self.offer_and_learn(&mut kicks.search)?;
            kicks.walked_length = Some(kicks.search.length());
        }
        // A leg that was longer than it looked can leave the search behind the best tour.
        if kicks.search.length() > kicks.search.table().length_of(&self.best_tour.stops) {
            kicks.search.begin(self.best_tour.legs(), &mut |work| self.watch.spend(work))?;
        }
        Continue(())
    }
}
