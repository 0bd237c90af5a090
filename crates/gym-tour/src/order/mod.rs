//! The best order in which to visit a table's stops. Nothing here knows of grids or text.
//!
//! Few stops go to `held_karp`. For more, `passengers` drops those that need no ordering,
//! `corridors` links those whose order is plain, `local_search` finds a good tour, and `branch`
//! proves it best or finds better. Floating point only steers that search: `proof` derives, in
//! integers, every bound that discards anything.

mod branch;
mod corridors;
mod cut;
mod held_karp;
mod local_search;
mod parity_cuts;
mod passengers;
mod proof;
mod relaxation;
mod simplex;
mod split;
mod subtours;
mod table;
#[cfg(test)]
mod tests;

use passengers::Reduced;
use std::ops::ControlFlow;

pub(crate) use table::{Table, Tour};

/// Hears the proven lower bound and the best tour so far, and may stop the search.
pub(crate) type Monitor<'a> = &'a mut dyn FnMut(u64, &Tour) -> ControlFlow<()>;

/// The shortest tour, unless `monitor` stops the search. Any two tours' lengths must differ by
/// a multiple of `step`.
pub(crate) fn shortest(table: &Table, step: u64, monitor: Monitor) -> ControlFlow<(), Tour> {
    if table.stops() <= held_karp::MOST_STOPS {
        return ControlFlow::Continue(held_karp::shortest(table));
    }
    without_passengers(table, step, monitor)
}

fn without_passengers(table: &Table, step: u64, monitor: Monitor) -> ControlFlow<(), Tour> {
    let reduced = Reduced::new(table);
    let (rest, monitor) = (&reduced.table, &mut |bound: u64, tour: &Tour| {
        monitor(bound.saturating_add_signed(reduced.fares), &reduced.restore(tour))
    });
    let tour = match rest.stops() <= held_karp::MOST_STOPS {
        true => held_karp::shortest(rest),
        false => branch::shortest(rest, step, local_search::good_tour(rest), monitor)?,
    };
    ControlFlow::Continue(reduced.restore(&tour))
}

/// A short tour with no proof, for tables that [`shortest`] would take long over.
pub(crate) fn rough(table: &Table) -> Option<Tour> {
    (table.stops() > held_karp::MOST_STOPS).then(|| local_search::good_tour(table))
}

/// Roughly how many elementary operations [`shortest`] takes.
pub(crate) fn effort(stops: usize) -> usize {
    if stops <= held_karp::MOST_STOPS { stops << stops } else { 2000 * stops * stops }
}
