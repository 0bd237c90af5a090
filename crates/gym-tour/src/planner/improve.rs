//! Better routes, by local search.
//!
//! A good tour seldom has a leg but to one of a stop's nearest. Those legs are measured, which takes
//! about as long as one search of the map for each neighbour, and the others are estimated along
//! them. Then the tour is kicked until that has long been in vain.

use super::Planner;
use super::first_tour::{Kind, Survey};
use crate::order::{LocalSearch, Table};
use crate::progress::{Flow, within_budget};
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

/// A local search, and how long it has been in vain.
pub(super) struct Kicks<'a> {
    search: LocalSearch<'a>,
    patience: usize,
    idle: usize,
    offered: Option<u64>,
}

impl Kicks<'_> {
    pub fn are_idle(&self) -> bool {
        self.idle == self.patience
    }
}

impl Planner<'_> {
    pub(super) fn has_many_stops(&self) -> bool {
        self.legs.stops() >= FEWEST_STOPS
    }

    /// The first kicks gain most, so they get as long as the first tour took, and wait for nothing.
    pub(super) fn kick_briefly(&mut self, table: &Table) -> Flow {
        let end = 2 * self.watch.work;
        let mut kicks = self.begin_kicks(table)?;
        self.kick_until(&mut kicks, end)
    }

    pub(super) fn measure_likely_legs(&mut self, survey: Survey) -> Flow<Table> {
        match survey.kind {
            Kind::Exact => Continue(survey.table),
            Kind::Open => self.measure_near_pairs(&survey.table),
            Kind::Flooded(links) => self.measure_surroundings(links, &survey.table),
        }
    }

    /// By Hadlock's search for each leg.
    fn measure_near_pairs(&mut self, lower_bounds: &Table) -> Flow<Table> {
        let mut budget = self.legs.budget(NEAR_LEGS);
        for stop in 0..self.legs.stops() {
            let near = lower_bounds.nearest(stop, NEAR_LEGS).map(|other| [stop, other]);
            // The legs that are left keep their estimates.
            within_budget(self.measure_legs(near, &mut budget))?;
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

    pub(super) fn begin_kicks<'t>(&mut self, table: &'t Table) -> Flow<Kicks<'t>> {
        let mut search = LocalSearch::new(table, &mut |work| self.watch.spend(work))?;
        search.begin(self.best_tour.legs(), &mut |work| self.watch.spend(work))?;
        let patience = table.stops().pow(2) / PATIENCE_DIVISOR;
        Continue(Kicks { search, patience, idle: 0, offered: None })
    }

    pub(super) fn kick_one_round(&mut self, kicks: &mut Kicks) -> Flow {
        self.kick_until(kicks, self.watch.work + KICK_WORK_PER_STEP * kicks.search.length())
    }

    /// Kicks until the whole search has done `work`, and offers the tour if it is shorter.
    fn kick_until(&mut self, kicks: &mut Kicks, work: u64) -> Flow {
        while self.watch.work < work && !kicks.are_idle() {
            let before = kicks.search.length();
            kicks.search.kick(1, &mut |work| self.watch.spend(work))?;
            kicks.idle = if kicks.search.length() < before { 0 } else { kicks.idle + 1 };
        }
        if kicks.offered.is_none_or(|offered| kicks.search.length() < offered) {
            kicks.offered = Some(kicks.search.length());
            self.offer(kicks.search.tour())?;
        }
        Continue(())
    }
}
