//! Better routes, by local search.
//!
//! A good tour seldom has a leg but to one of a stop's nearest. Those legs are measured, which takes
//! about as long as one search of the map for each neighbour, and the others are estimated along
//! them. Then the tour is kicked until that has long been in vain.

use super::Planner;
use super::first_tour::{Kind, Survey};
use crate::order::{LocalSearch, Table};
use crate::progress::Flow;
use grid_core::internal::search::Link;
use std::ops::ControlFlow::Continue;

/// The legs to so many of each stop's nearest are measured.
const NEAR_LEGS: usize = 8;
/// With fewer stops, measuring every leg takes little longer, and the proof is quick.
const FEWEST_STOPS: usize = 10 * NEAR_LEGS;
/// A proof takes far longer with more stops, so kicks are worth more patience: they end after the
/// square of the stops over this have gained nothing.
const PATIENCE_DIVISOR: usize = 50;
/// Walking a tour takes about this many elementary operations a step. Kicks get several times that
/// between one walk and the next.
const KICK_WORK_PER_STEP: u64 = 50;

impl Planner<'_> {
    pub(super) fn improve(&mut self, survey: Survey) -> Flow {
        // The first kicks gain most, so they get as long as the first tour took, and wait for nothing.
        self.kick(&survey.table, 2 * self.watch.work)?;
        self.try_sweep()?;
        if self.legs.stops() < FEWEST_STOPS {
            return Continue(());
        }
        let table = match survey.kind {
            Kind::Exact => survey.table,
            Kind::Open => self.measure_near_pairs(&survey.table)?,
            Kind::Flooded(links) => self.measure_surroundings(links, &survey.table)?,
        };
        self.kick(&table, u64::MAX)
    }

    /// By Hadlock's search for each leg.
    fn measure_near_pairs(&mut self, lower_bounds: &Table) -> Flow<Table> {
        let mut budget = self.legs.budget(NEAR_LEGS);
        for stop in 0..self.legs.stops() {
            let near = lower_bounds.nearest(stop, NEAR_LEGS).map(|other| [stop, other]);
            // The legs that are left keep their estimates.
            _ = self.measure_legs(near, &mut budget)?;
        }
        self.ways_along(&self.exact_legs())
    }

    /// By breadth-first search round each stop.
    fn measure_surroundings(&mut self, mut links: Vec<Link>, ways: &Table) -> Flow<Table> {
        for stop in 0..self.legs.stops() - 1 {
            let reach = ways.nearest(stop, NEAR_LEGS).last().map_or(0, |far| ways.get(stop, far));
            self.legs.measure_around(stop, reach as u64, &mut self.watch)?;
            self.watch.spend(5 * self.legs.stops() as u64)?;
        }
        links.extend(self.exact_legs());
        self.ways_along(&links)
    }

    /// Those between the stops before the last.
    fn exact_legs(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for b in 0..self.legs.stops() - 1 {
            let exact = (0..b).map(|a| [b, a]).filter(|&leg| self.legs.is_exact(leg));
            links.extend(exact.map(|ends| Link { ends, length: self.legs.length(ends) }));
        }
        links
    }

    /// Kicks until that has long been in vain, or the whole search has done `most_work`.
    fn kick(&mut self, table: &Table, most_work: u64) -> Flow {
        let mut search = LocalSearch::new(table, &mut |work| self.watch.spend(work))?;
        search.begin(self.best_tour.legs(), &mut |work| self.watch.spend(work))?;
        let patience = table.stops().pow(2) / PATIENCE_DIVISOR;
        let mut idle_kicks = 0;
        let mut offered = u64::MAX;
        loop {
            let next_walk = most_work.min(self.watch.work + KICK_WORK_PER_STEP * search.length());
            while self.watch.work < next_walk && idle_kicks < patience {
                let before = search.length();
                search.kick(1, &mut |work| self.watch.spend(work))?;
                idle_kicks = if search.length() < before { 0 } else { idle_kicks + 1 };
            }
            if search.length() < offered {
                offered = search.length();
                self.offer(search.tour())?;
            }
            if self.watch.work >= most_work || idle_kicks == patience {
                return Continue(());
            }
            if most_work == u64::MAX {
                self.try_sweep()?;
            }
        }
    }
}
