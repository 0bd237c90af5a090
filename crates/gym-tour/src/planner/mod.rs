//! Finds the shortest tour while measuring as few legs as it can.
//!
//! The linear method measures every leg, by a breadth-first search from each stop, and orders the
//! stops once. The guess orders them on a table of lower bounds, measures only that tour's legs,
//! and repeats. No tour is shorter than the best one on lower bounds, so a measured tour of that
//! length is the answer:
//!
//! ```text
//!     order on the table     20     lower bound 20
//!     measure its legs       26     best 26
//!     order again            24     lower bound 24
//!     measure its legs       24     best 24, proven
//! ```
//!
//! Each round makes another leg exact, so it ends. But that may take many rounds, and a table of
//! guesses can be harder to order than a true one. So the ordering is charged to the budget along
//! with the measuring, and is broken off when that is spent.
//!
//! While either method orders many stops, the [`sweep`](crate::sweep) may take over. It measures
//! for itself, so its tour is the answer at once.

use crate::legs::Legs;
use crate::order::{self, Contraction, Table, Tour};
use crate::progress::{Bounds, Progress};
use crate::sweep::Handover;
use grid_core::internal::{Budget, OverBudget};
use itertools::Itertools;
use std::ops::ControlFlow::{self, Break, Continue};

/// The guess is not begun unless the budget covers ordering the stops this many times.
const LIKELY_ROUNDS: u64 = 2;
/// Before an expensive ordering, the legs to so many of each stop's nearest are measured. Good tours
/// seldom use others.
const LIKELY_LEGS: usize = 5;

pub(crate) struct Planner<'a> {
    legs: Legs<'a>,
    bounds: Bounds,
    monitor: Monitor<'a>,
    handover: Handover,
}

type Monitor<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Why a method did not run to its end.
#[derive(Debug)]
enum Interruption {
    /// Some stop is cut off.
    Unreachable,
    /// The monitor said so.
    Stopped,
    OverBudget,
    /// The sweep found the shortest tour.
    Swept(Tour),
}

impl From<OverBudget> for Interruption {
    fn from(_: OverBudget) -> Self {
        Self::OverBudget
    }
}

impl<'a> Planner<'a> {
    pub fn new(legs: Legs<'a>, monitor: Monitor<'a>) -> Self {
        Self { legs, bounds: Bounds::default(), monitor, handover: Handover::default() }
    }

    /// The shortest tour, or `None` if there is none. If the monitor stops the search, what is
    /// known by then.
    pub fn plan(mut self) -> Result<Option<Tour>, Bounds> {
        let planned = if self.legs.are_all_exact() { self.order(None) } else { self.guess() };
        let planned = match planned {
            Err(Interruption::OverBudget) => {
                self.measure_everything().and_then(|()| self.order(None))
            }
            planned => planned,
        };
        match planned {
            Ok(tour) | Err(Interruption::Swept(tour)) => Ok(Some(tour)),
            Err(Interruption::Unreachable) => Ok(None),
            Err(Interruption::Stopped | Interruption::OverBudget) => Err(self.bounds),
        }
    }

    fn guess(&mut self) -> Result<Tour, Interruption> {
        let mut budget = self.legs.budget();
        let work = order::work(self.legs.stops());
        // On open ground the sweep needs no leg measured, so it has a try first if that would be slow.
        if order::is_expensive(self.legs.stops()) && budget.covers_operations(work.at_least) {
            self.credit_sweep(work.at_least)?;
        }
        if !budget.covers_operations(LIKELY_ROUNDS * work.typical) {
            return Err(Interruption::OverBudget);
        }
        if order::is_expensive(self.legs.stops()) {
            self.measure_likely_tours(&mut budget)?;
        }
        loop {
            budget.charge_operations(work.to_begin)?;
            let tour = self.order(Some(&mut budget))?;
            self.measure_tour(tour, &mut budget)?;
            if let Some(best) = self.bounds.best.take_if(|best| best.length == self.bounds.lower) {
                return Ok(best);
            }
        }
    }

    /// Measures good tours until one is as short as it looked. By then most legs that matter are
    /// exact, and there is a tour to show.
    fn measure_likely_tours(&mut self, budget: &mut Budget) -> Result<(), Interruption> {
        loop {
            let table = self.table()?;
            self.bounds.raise(table.easy_bound());
            budget.charge_operations(order::work(table.stops()).to_begin)?;
            let tour = order::good_tour(&table);
            let looked = tour.length;
            let is_as_it_looked = self.measure_tour(tour, budget)? == looked;
            for a in 0..table.stops() {
                for b in table.nearest(a).take(LIKELY_LEGS) {
                    self.measure([a, b], budget)?;
                }
            }
            if is_as_it_looked {
                return Ok(());
            }
        }
    }

    /// Returns the tour's true length.
    fn measure_tour(&mut self, tour: Tour, budget: &mut Budget) -> Result<u64, Interruption> {
        for leg in tour.stops.iter().copied().array_windows() {
            self.measure(leg, budget)?;
        }
        let measured = self.table()?.tour(tour.stops);
        self.bounds.offer(&measured);
        Ok(measured.length)
    }

    fn measure(&mut self, leg: [usize; 2], budget: &mut Budget) -> Result<(), Interruption> {
        if !self.legs.is_exact(leg) {
            self.report()?;
            self.legs.measure(leg, budget)?;
        }
        Ok(())
    }

    fn measure_everything(&mut self) -> Result<(), Interruption> {
        let stops = self.legs.stops();
        for stop in 1..stops {
            self.legs.probe(stop);
            if self.legs.is_cut_off(stop) {
                return Err(Interruption::Unreachable);
            }
        }
        if order::is_expensive(stops) && self.bounds.best.is_none() {
            self.offer_nearest_neighbour_tour()?;
        }
        for stop in (1..stops).rev() {
            if !(0..stop).all(|earlier| self.legs.is_exact([earlier, stop])) {
                self.report()?;
                self.legs.measure_all_to(stop);
            }
            if !self.legs.may_be_connected() {
                return Err(Interruption::Unreachable);
            }
        }
        Ok(())
    }

    /// A tour to show in the meantime. Each of its searches ends at the nearest stop that is left,
    /// so together they cost about as much as a few of the full ones.
    fn offer_nearest_neighbour_tour(&mut self) -> Result<(), Interruption> {
        self.bounds.raise(self.table()?.easy_bound());
        let last = self.legs.stops() - 1;
        let mut left = (1..last).collect_vec();
        let mut stops = vec![0];
        while let Some(&here) = stops.last().filter(|&&here| here != last) {
            self.report()?;
            let next = self
                .legs
                .nearest(here, if left.is_empty() { std::slice::from_ref(&last) } else { &left });
            left.retain(|&stop| stop != next);
            stops.push(next);
        }
        self.bounds.offer(&self.table()?.tour(stops));
        Ok(())
    }

    /// The shortest tour on the table as it stands, which is a lower bound.
    fn order(&mut self, budget: Option<&mut Budget>) -> Result<Tour, Interruption> {
        let table = self.table()?;
        let tour = if order::is_expensive(table.stops()) {
            self.order_many(&table, budget)?
        } else {
            order::held_karp::shortest(&table)
        };
        self.bounds.raise(tour.length);
        Ok(tour)
    }

    fn order_many(
        &mut self,
        table: &Table,
        mut budget: Option<&mut Budget>,
    ) -> Result<Tour, Interruption> {
        self.bounds.raise(table.easy_bound());
        let contraction = Contraction::new(table);
        let work = order::work(contraction.table.stops());
        self.credit_sweep(work.at_least)?;
        let mut ending = Ok(());
        let ordered =
            order::shortest(&contraction.table, self.legs.granularity(), &mut |lower, tour| {
                self.bounds.raise(lower.saturating_add_signed(contraction.offset));
                let tour = contraction.expand(tour);
                if tour.stops.array_windows().all(|&leg| self.legs.is_exact(leg)) {
                    self.bounds.offer(&tour);
                }
                ending = self.after_round(work.per_report, budget.as_deref_mut());
                if ending.is_ok() { Continue(()) } else { Break(()) }
            });
        ending?;
        let tour = ordered.continue_value().ok_or(Interruption::Stopped)?;
        Ok(contraction.expand(&tour))
    }

    /// Accounts for one round of branch-and-cut.
    fn after_round(&mut self, work: u64, budget: Option<&mut Budget>) -> Result<(), Interruption> {
        self.report()?;
        self.credit_sweep(work)?;
        if let Some(budget) = budget {
            budget.charge_operations(work)?;
        }
        Ok(())
    }

    fn credit_sweep(&mut self, work: u64) -> Result<(), Interruption> {
        let report = &mut || (self.monitor)(self.bounds.progress());
        match self.handover.earn(work, &self.legs, report) {
            Continue(None) => Ok(()),
            Continue(Some(tour)) => Err(Interruption::Swept(tour)),
            Break(()) => Err(Interruption::Stopped),
        }
    }

    fn table(&self) -> Result<Table, Interruption> {
        self.legs.may_be_connected().then(|| self.legs.table()).ok_or(Interruption::Unreachable)
    }

    fn report(&mut self) -> Result<(), Interruption> {
        (self.monitor)(self.bounds.progress()).continue_value().ok_or(Interruption::Stopped)
    }
}
