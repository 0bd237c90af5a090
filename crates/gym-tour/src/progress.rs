//! What is known of a trip while the search goes on, and who hears of it.

use crate::route::Walk;
use grid_core::internal::search::{Budget, OverBudget};
use std::ops::ControlFlow::{self, Break, Continue};

/// Elementary operations between two reports: about a quarter of a millisecond's worth.
const WORK_PER_REPORT: u64 = 250_000;

/// What is known while the search goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// It is proven that no walk is shorter.
    pub lower_bound: u64,
    /// The length of the best walk so far, if there is one yet.
    pub best: Option<u64>,
}

/// What the caller must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// The shortest walk's length.
    Length,
    /// The shortest walk.
    Route,
    /// The same, but even if the search is stopped at once, a walk no longer than the listed order.
    AnyRoute,
}

/// Why work stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The lower bound is the shortest walk's length.
    Proven,
    /// Some stop is cut off.
    NoRoute,
    /// The monitor said so.
    Stopped,
    /// A guess has spent its budget. This alone does not end the search: see [`within_budget`].
    OverBudget,
}

/// The work goes on, unless it has to stop.
pub(crate) type Flow<T = ()> = ControlFlow<Halt, T>;

/// Stops the work if a budget is spent.
pub(crate) fn halt_if_spent(charged: Result<(), OverBudget>) -> Flow {
    match charged {
        Ok(()) => Continue(()),
        Err(OverBudget) => Break(Halt::OverBudget),
    }
}

/// What a guess found; `None` if its budget ran out, and the search must go on without it.
pub(crate) fn within_budget<T>(guess: Flow<T>) -> Flow<Option<T>> {
    match guess {
        Break(Halt::OverBudget) => Continue(None),
        other => other.map_continue(Some),
    }
}

pub(crate) type Monitor<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Keeps the best route and the bound, and tells the monitor as the work goes on.
pub(crate) struct Watch<'a> {
    pub need: Need,
    pub lower_bound: u64,
    pub best: Option<Walk>,
    /// Elementary operations so far.
    pub work: u64,
    next_report: u64,
    monitor: Monitor<'a>,
    is_told_to_stop: bool,
    /// Until a route is ready that the caller may be given, the search goes on whatever it is told.
    owes_a_route: bool,
}

impl<'a> Watch<'a> {
    pub fn new(need: Need, monitor: Monitor<'a>) -> Self {
        Self {
            need,
            lower_bound: 0,
            best: None,
            work: 0,
            next_report: WORK_PER_REPORT,
            monitor,
            is_told_to_stop: false,
            owes_a_route: need == Need::AnyRoute,
        }
    }

    pub fn best_length(&self) -> Option<u64> {
        self.best.as_ref().map(Walk::time)
    }

    /// Whether a walk of this length would be the best so far.
    pub fn is_record(&self, length: u64) -> bool {
        self.best_length().is_none_or(|best| length < best)
    }

    #[inline]
    pub fn spend(&mut self, work: u64) -> Flow {
        self.work += work;
        if self.work < self.next_report { Continue(()) } else { self.report() }
    }

    /// [`spend`](Self::spend), for the work of a guess.
    pub fn charge(&mut self, work: u64, budget: &mut Budget) -> Flow {
        self.spend(work)?;
        halt_if_spent(budget.charge(work))
    }

    pub fn raise(&mut self, lower_bound: u64) -> Flow {
        self.lower_bound = self.lower_bound.max(lower_bound);
        self.halt_if_proven()
    }

    /// `walk` must be shorter than the best.
    pub fn take(&mut self, walk: Walk) -> Flow {
        self.best = Some(walk);
        self.halt_if_proven()?;
        self.report()
    }

    /// From now on the search stops when it is told to.
    pub fn allow_stopping(&mut self) -> Flow {
        self.owes_a_route = false;
        self.report()
    }

    fn halt_if_proven(&self) -> Flow {
        if self.best_length() == Some(self.lower_bound) {
            Break(Halt::Proven)
        } else {
            Continue(())
        }
    }

    fn report(&mut self) -> Flow {
        self.next_report = self.work + WORK_PER_REPORT;
        if !self.is_told_to_stop {
            let progress = Progress { lower_bound: self.lower_bound, best: self.best_length() };
            self.is_told_to_stop = (self.monitor)(progress).is_break();
        }
        if self.is_told_to_stop && !self.owes_a_route { Break(Halt::Stopped) } else { Continue(()) }
    }
}
