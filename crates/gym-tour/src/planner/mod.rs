//! One anytime search: a [`first_tour`], better ones ([`improve`]), an [`early_bound`], and a proof, by
//! the methods in [`prove`] or by the [sweep](crate::sweep).
//!
//! Each stage only shortens the best route or raises the lower bound, and the search is over when
//! they meet. A tour is walked on the map as soon as it is the best, so whenever the search is
//! stopped, its route is ready.

mod early_bound;
mod first_tour;
mod improve;
mod likely_legs;
mod listed_order;
mod prove;
mod shortcuts;

use crate::legs::Legs;
use crate::order::{LocalSearch, Table, Tour};
use crate::progress::{Flow, Halt, Need, Watch, within_budget};
use crate::route::Route;
use crate::sweep::Handover;
use crate::trace::Tracer;
use first_tour::Estimates;
use grid_core::internal::search::Budget;
use std::convert::Infallible;
use std::ops::ControlFlow::{Break, Continue};

pub(crate) struct Planner<'a> {
    legs: Legs<'a>,
    watch: Watch<'a>,
    tracer: Tracer<'a>,
    handover: Handover,
    /// The tour that gave the best route.
    best_tour: Tour,
}

/// All that the search found out.
pub(crate) enum Findings {
    NoRoute,
    /// `best` is a shortest route, unless only the length was needed.
    Proven {
        length: u64,
        best: Option<Route>,
    },
    Stopped {
        lower_bound: u64,
        best: Option<Route>,
    },
}

impl<'a> Planner<'a> {
    pub fn new(legs: Legs<'a>, tracer: Tracer<'a>, watch: Watch<'a>) -> Self {
        Self { legs, watch, tracer, handover: Handover::default(), best_tour: Tour::default() }
    }

    pub fn plan(mut self) -> Findings {
        let Break(halt) = self.search();
        let lower_bound = self.watch.lower_bound;
        let best = self.watch.best.map(|walk| Route { walk, lower_bound });
        match halt {
            Halt::NoRoute => Findings::NoRoute,
            Halt::Proven => Findings::Proven { length: lower_bound, best },
            Halt::Stopped => Findings::Stopped { lower_bound, best },
            Halt::OverBudget => unreachable!("the search goes on after each guess"),
        }
    }

    /// The stages. Any of them may end the search, and the last one must.
    fn search(&mut self) -> Flow<Infallible> {
        if self.needs_first_tour() {
            let (mut search, estimates) = self.find_first_tour()?;
            if self.watch.need == Need::AnyRoute {
                self.try_listed_order(&mut search)?;
                self.watch.allow_stopping()?;
                if let Estimates::AlongLinks(_) = estimates {
                    self.take_shortcuts(&mut search)?;
                }
            }
            let search = self.kick_briefly(search)?;
            self.sweep_if_affordable()?;
            if self.has_many_stops() {
                let search = self.measure_likely_legs(search, estimates)?;
                let mut kicks = self.begin_kicks(search)?;
                // It would only delay a search that must end in a proof.
                if self.watch.need == Need::AnyRoute {
                    self.kick_and_then_raise_bound(&mut kicks)?;
                }
                self.kick_until(&mut kicks, u64::MAX)?;
            }
        }
        // The sweep also takes turns with branch-and-cut, in either of these.
        if !self.legs.is_small_map() {
            within_budget(self.prove_on_guesses())?;
        }
        self.prove_on_all_legs()
    }

    /// Walks a tour, and keeps its route if that is the best.
    fn offer(&mut self, tour: Tour) -> Flow {
        let walk = self.tracer.trace(&tour, &mut self.legs, &mut self.watch)?;
        if !self.watch.is_record(walk.time()) {
            return Continue(());
        }
        self.best_tour = tour;
        self.watch.take(walk)
    }

    /// Offers a local search's tour, and tells it the true lengths of the legs that were walked.
    fn offer_and_learn(&mut self, search: &mut LocalSearch) -> Flow {
        let tour = search.tour();
        self.offer(tour.clone())?;
        for leg in tour.legs().filter(|&leg| self.legs.is_exact(leg)) {
            search.correct(leg, self.legs.length(leg));
        }
        Continue(())
    }

    /// Ends the search with a tour that is known to be the shortest.
    fn conclude<T>(&mut self, tour: Tour) -> Flow<T> {
        self.watch.raise(tour.length)?;
        if self.watch.need != Need::Length {
            self.offer(tour)?;
        }
        Break(Halt::Proven)
    }

    /// Gives the sweep its turn. If its allowance is enough for it to run, that ends the search.
    fn sweep_if_affordable(&mut self) -> Flow {
        let work = self.watch.work;
        match self.handover.advance(work, &self.legs, &mut |work| self.watch.spend(work))? {
            Some(tour) => self.conclude(tour),
            None => Continue(()),
        }
    }

    /// Makes some legs exact by Hadlock's search, unless the budget runs out first.
    fn measure_legs(
        &mut self,
        legs: impl IntoIterator<Item = [usize; 2]>,
        budget: &mut Budget,
    ) -> Flow {
        for leg in legs {
            self.legs.measure(leg, budget, &mut self.watch)?;
        }
        self.check_connected()
    }

    /// The legs' lengths as they stand: exact, or lower bounds.
    fn table(&mut self) -> Flow<Table> {
        self.check_connected()?;
        self.watch.spend(2 * self.legs.stops().pow(2) as u64)?;
        Continue(self.legs.table())
    }

    fn check_connected(&self) -> Flow {
        if self.legs.may_be_connected() { Continue(()) } else { Break(Halt::NoRoute) }
    }
}
