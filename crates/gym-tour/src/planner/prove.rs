//! The shortest tour, with as few legs measured as can be.
//!
//! The linear method measures every leg, by a breadth-first search from each stop, and orders the
//! stops once. The guess orders them on a table of lower bounds, measures only that tour's legs,
//! and repeats. No tour is shorter than the best one on lower bounds, so if that one is as long as
//! it looked, it is the answer:
//!
//! ```text
//!     order on the table     20     lower bound 20
//!     measure its legs       26
//!     order again            24     lower bound 24
//!     measure its legs       24     proven
//! ```
//!
//! Each round makes another leg exact, so it ends. But that may take many rounds, and a table of
//! guesses can be harder to order than a true one. So the ordering is charged to the budget along
//! with the measuring, and is broken off when that is spent.

use super::Planner;
use crate::order::{self, Contraction, Table, Tour, branch_and_cut, held_karp};
use crate::progress::{Flow, Halt};
use grid_core::internal::search::Budget;
use std::convert::Infallible;
use std::ops::ControlFlow::{Break, Continue};

/// The guess is not begun unless the budget covers ordering the stops this many times.
const LIKELY_ROUNDS: u64 = 2;
/// Before branch-and-cut runs on lower bounds, each stop's legs to this many nearest neighbours are
/// measured. Good tours seldom use others.
const LIKELY_LEGS: usize = 5;
/// The best tour was found on an earlier table, so local search gets a short run on the new one.
const KICKS_PER_STOP: usize = 1;

impl Planner<'_> {
    /// The guess. It ends the search, or spends its budget.
    pub(super) fn prove_on_guesses(&mut self) -> Flow<Infallible> {
        let stops = self.legs.stops();
        let mut budget = self.legs.budget(stops - 1);
        if !budget.covers(LIKELY_ROUNDS * order::typical_work(stops)) {
            return Break(Halt::OverBudget);
        }
        if order::is_expensive(stops) {
            self.measure_likely_tours(&mut budget)?;
        }
        let mut shortest: Option<Tour> = None;
        loop {
            let table = self.table()?;
            let tour = self.shortest_tour(&table, &mut budget)?;
            self.watch.raise(tour.length)?;
            self.measure_legs(tour.legs(), &mut budget)?;
            let measured = Tour { length: self.legs.length_of(&tour), ..tour };
            let best = shortest.filter(|known| known.length <= measured.length).unwrap_or(measured);
            if best.length == self.watch.lower_bound {
                return self.conclude(best);
            }
            shortest = Some(best);
        }
    }

    /// The linear method.
    pub(super) fn prove_on_all_legs(&mut self) -> Flow<Infallible> {
        if !self.legs.is_small_map() {
            self.measure_everything()?;
        }
        let table = self.table()?;
        let tour = self.shortest_tour(&table, &mut Budget::unlimited())?;
        self.conclude(tour)
    }

    /// Measures good tours until one is as short as it looked. By then most legs that matter are
    /// exact.
    fn measure_likely_tours(&mut self, budget: &mut Budget) -> Flow {
        loop {
            let table = self.table()?;
            let kicks = KICKS_PER_STOP * table.stops();
            let checkpoint = &mut |work| self.watch.charge(work, budget);
            let tour = order::good_tour(&table, &self.best_tour, kicks, checkpoint)?;
            let mut likely = Vec::from_iter(tour.legs());
            for stop in 0..table.stops() {
                likely.extend(table.nearest(stop, LIKELY_LEGS).map(|other| [stop, other]));
            }
            self.measure_legs(likely, budget)?;
            let is_as_it_looked = self.legs.length_of(&tour) == tour.length;
            self.offer_if_exact(tour)?;
            if is_as_it_looked {
                return Continue(());
            }
        }
    }

    fn measure_everything(&mut self) -> Flow {
        let stops = self.legs.stops();
        // A first route shows that no stop is shut in.
        if self.watch.best.is_none() {
            for stop in 1..stops {
                self.legs.probe(stop, &mut self.watch)?;
                self.check_connected()?;
            }
        }
        for stop in (1..stops).rev() {
            if !(0..stop).all(|earlier| self.legs.is_exact([earlier, stop])) {
                self.legs.measure_from(stop, &mut self.watch)?;
                self.check_connected()?;
            }
        }
        Continue(())
    }

    /// The shortest tour on the table, whose length is a lower bound.
    fn shortest_tour(&mut self, table: &Table, budget: &mut Budget) -> Flow<Tour> {
        if order::is_expensive(table.stops()) {
            return self.branch_and_cut(table, budget);
        }
        // A small map is over too soon for the clock to matter.
        if !self.legs.is_small_map() {
            self.watch.charge(order::typical_work(table.stops()), budget)?;
        }
        Continue(held_karp::shortest(table))
    }

    /// Passes on its bounds and tours as they come, and lets the sweep take turns with it.
    fn branch_and_cut(&mut self, table: &Table, budget: &mut Budget) -> Flow<Tour> {
        let checkpoint = &mut |work| self.watch.charge(work, budget);
        let contraction = Contraction::new(table, checkpoint)?;
        let rest = &contraction.table;
        let kicks = KICKS_PER_STOP * rest.stops();
        let known = contraction.shrink(&self.best_tour);
        let good = order::good_tour(rest, &known, kicks, checkpoint)?;
        if !order::is_expensive(rest.stops()) {
            return Continue(contraction.expand(&good));
        }
        self.offer_if_exact(contraction.expand(&good))?;
        self.handover.meet_rival(rest.stops());
        let mut offered = good.length;
        let tour = branch_and_cut::shortest(rest, self.legs.granularity(), good, &mut |news| {
            self.watch.raise(news.bound.saturating_add_signed(contraction.offset))?;
            if news.best.length < offered {
                offered = news.best.length;
                self.offer_if_exact(contraction.expand(news.best))?;
            }
            self.sweep_if_affordable()?;
            self.watch.charge(news.work, budget)
        })?;
        Continue(contraction.expand(&tour))
    }

    fn offer_if_exact(&mut self, tour: Tour) -> Flow {
        let is_exact = tour.legs().all(|leg| self.legs.is_exact(leg));
        if is_exact && self.watch.is_record(self.legs.length_of(&tour)) {
            self.offer(tour)?;
        }
        Continue(())
    }
}
