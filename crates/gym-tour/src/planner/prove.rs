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
use crate::progress::{Ending, Flow};
use grid_core::internal::search::{Budget, OverBudget};
use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

/// The guess is not begun unless the budget covers ordering the stops this many times.
const LIKELY_ROUNDS: u64 = 2;
/// Before an expensive ordering, the legs to so many of each stop's nearest are measured. Good tours
/// seldom use others.
const LIKELY_LEGS: usize = 5;
/// The best tour was found on another table, so it is kicked again.
const KICKS_PER_STOP: usize = 1;

/// Why an ordering on guesses was broken off.
enum Halt {
    SearchIsOver(Ending),
    OverBudget,
}

impl Planner<'_> {
    pub(super) fn prove(&mut self) -> Flow<Infallible> {
        if !self.legs.are_all_exact() {
            let OverBudget = self.guess()?;
            self.measure_everything()?;
        }
        let table = self.table()?;
        let tour = self.order(&table, |ending| ending, |_| Continue(()))?;
        self.conclude(tour)
    }

    /// Ends the search, or spends the budget.
    fn guess(&mut self) -> Flow<OverBudget> {
        let stops = self.legs.stops();
        let mut budget = self.legs.budget(stops - 1);
        if !budget.covers(LIKELY_ROUNDS * order::typical_work(stops)) {
            return Continue(OverBudget);
        }
        if order::is_expensive(stops) && self.measure_likely_tours(&mut budget)?.is_err() {
            return Continue(OverBudget);
        }
        let mut shortest = Tour { stops: Vec::new(), length: u64::MAX };
        loop {
            let table = self.table()?;
            let charge = |work| match budget.charge(work) {
                Ok(()) => Continue(()),
                Err(OverBudget) => Break(Halt::OverBudget),
            };
            let tour = match self.order(&table, Halt::SearchIsOver, charge) {
                Continue(tour) => tour,
                Break(Halt::SearchIsOver(ending)) => return Break(ending),
                Break(Halt::OverBudget) => return Continue(OverBudget),
            };
            self.watch.raise(tour.length)?;
            if self.measure_legs(tour.legs(), &mut budget)?.is_err() {
                return Continue(OverBudget);
            }
            let length = self.legs.length_of(&tour);
            if length < shortest.length {
                shortest = Tour { length, ..tour };
            }
            if shortest.length == self.watch.lower_bound {
                return self.conclude(shortest);
            }
        }
    }

    /// Measures good tours until one is as short as it looked. By then most legs that matter are
    /// exact.
    fn measure_likely_tours(&mut self, budget: &mut Budget) -> Flow<Result<(), OverBudget>> {
        loop {
            let table = self.table()?;
            let work_before = self.watch.work;
            let kicks = KICKS_PER_STOP * table.stops();
            let checkpoint = &mut |work| self.watch.spend(work);
            let tour = order::good_tour(&table, &self.best_tour, kicks, checkpoint)?;
            let mut likely = Vec::from_iter(tour.legs());
            for stop in 0..table.stops() {
                likely.extend(table.nearest(stop, LIKELY_LEGS).map(|other| [stop, other]));
            }
            if budget.charge(self.watch.work - work_before).is_err()
                || self.measure_legs(likely, budget)?.is_err()
            {
                return Continue(Err(OverBudget));
            }
            let is_as_it_looked = self.legs.length_of(&tour) == tour.length;
            self.offer_if_exact(tour)?;
            if is_as_it_looked {
                return Continue(Ok(()));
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
                self.legs.measure_around(stop, u64::MAX, &mut self.watch)?;
                self.check_connected()?;
            }
        }
        Continue(())
    }

    /// The shortest tour on the table, which is a lower bound. `charge` hears of the work.
    fn order<B>(
        &mut self,
        table: &Table,
        over: impl Fn(Ending) -> B,
        mut charge: impl FnMut(u64) -> ControlFlow<B>,
    ) -> ControlFlow<B, Tour> {
        if !order::is_expensive(table.stops()) {
            let work = order::typical_work(table.stops());
            charge(work)?;
            if !self.legs.are_all_exact() {
                self.watch.spend(work).map_break(over)?;
            }
            return Continue(held_karp::shortest(table));
        }
        let checkpoint = &mut |work| {
            self.watch.spend(work).map_break(&over)?;
            charge(work)
        };
        let contraction = Contraction::new(table, checkpoint)?;
        let rest = &contraction.table;
        let kicks = KICKS_PER_STOP * rest.stops();
        let known = contraction.shrink(&self.best_tour);
        let good = order::good_tour(rest, &known, kicks, checkpoint)?;
        if !order::is_expensive(rest.stops()) {
            return Continue(contraction.expand(&good));
        }
        self.offer_if_exact(contraction.expand(&good)).map_break(&over)?;
        self.handover.meet_rival(rest.stops());
        let mut offered = good.length;
        let tour = branch_and_cut::shortest(rest, self.legs.granularity(), good, &mut |news| {
            let bound = news.bound.saturating_add_signed(contraction.offset);
            self.watch.raise(bound).map_break(&over)?;
            if news.best.length < offered {
                offered = news.best.length;
                self.offer_if_exact(contraction.expand(news.best)).map_break(&over)?;
            }
            self.try_sweep().map_break(&over)?;
            self.watch.spend(news.work).map_break(&over)?;
            charge(news.work)
        })?;
        Continue(contraction.expand(&tour))
    }

    fn offer_if_exact(&mut self, tour: Tour) -> Flow {
        let is_exact = tour.legs().all(|leg| self.legs.is_exact(leg));
        if is_exact && self.legs.length_of(&tour) < self.watch.best_length() {
            self.offer(tour)?;
        }
        Continue(())
    }
}
