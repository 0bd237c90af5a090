//! What is known of a trip while the search goes on, and who hears of it.

use crate::route::Route;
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
    /// The same, but some walk even if the search is stopped at once.
    AnyRoute,
}

/// Why the search is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The lower bound is the shortest walk's length.
    Proven,
    /// Some stop is cut off.
    NoRoute,
    /// The monitor said so.
    Stopped,
}

/// The search goes on, unless it is over.
pub(crate) type Flow<T = ()> = ControlFlow<Ending, T>;

pub(crate) type Monitor<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Keeps the best route and the bound, and tells the monitor as the work goes on.
pub(crate) struct Watch<'a> {
    pub need: Need,
    pub lower_bound: u64,
    pub best: Option<Route>,
    /// Elementary operations so far.
    pub work: u64,
    next_report: u64,
    monitor: Monitor<'a>,
    is_told_to_stop: bool,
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
        }
    }

    /// The best route's length; longer than any if there is none yet.
    pub fn best_length(&self) -> u64 {
        self.best.as_ref().map_or(u64::MAX, Route::time)
    }

    #[inline]
    pub fn spend(&mut self, work: u64) -> Flow {
        self.work += work;
        if self.work < self.next_report { Continue(()) } else { self.report() }
    }

    pub fn raise(&mut self, lower_bound: u64) -> Flow {
        self.lower_bound = self.lower_bound.max(lower_bound);
        if self.lower_bound == self.best_length() { Break(Ending::Proven) } else { Continue(()) }
    }

    /// `route` must be shorter than the best.
    pub fn take(&mut self, route: Route) -> Flow {
        self.best = Some(route);
        self.raise(0)?;
        self.report()
    }

    fn report(&mut self) -> Flow {
        self.next_report = self.work + WORK_PER_REPORT;
        if !self.is_told_to_stop {
            let best = self.best.as_ref().map(Route::time);
            let progress = Progress { lower_bound: self.lower_bound, best };
            self.is_told_to_stop = (self.monitor)(progress).is_break();
        }
        let owes_a_route = self.need == Need::AnyRoute && self.best.is_none();
        if self.is_told_to_stop && !owes_a_route { Break(Ending::Stopped) } else { Continue(()) }
    }
}
