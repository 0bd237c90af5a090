//! Measuring the legs that a good tour is likely to use, before the long run of kicks.
//!
//! Those are the legs to each stop's nearest, and the few that lead from one bunch of stops to
//! another. The first take about as long as one search of the map for each neighbour.

use super::Planner;
use super::first_tour::Estimates;
use crate::order::{LocalSearch, Table};
use crate::progress::{Flow, within_budget};
use grid_core::internal::search::Link;
use itertools::Itertools;
use std::cmp::Reverse;
use std::ops::ControlFlow::Continue;

/// A breadth-first search round a stop goes as far as this many of its nearest stops. On open ground
/// the legs to all its neighbours are measured instead, on the budget of this many searches.
const NEAR_LEGS: usize = 8;
/// With fewer stops, measuring every leg takes little longer, and the proof is quick.
const FEWEST_STOPS: usize = 10 * NEAR_LEGS;
/// A leg is long if it is at least this multiple of the tour's mean leg. Such legs lead from one
/// bunch to another, and scattered stops have hardly any.
const LONG_LEG_MEANS: u64 = 4;
/// Each long leg can cost two searches of the map, so only the longest `stops / STOPS_PER_LONG_LEG` count.
const STOPS_PER_LONG_LEG: usize = 20;
/// The search from an end of a long leg goes this many times as far as the leg.
const LONG_LEG_REACH: u64 = 2;
/// What light walls are taken to add to a leg. With less, too many legs look better than they are.
const LIGHT_WALLS_PERCENT: i64 = 10;

impl Planner<'_> {
    pub(super) fn has_many_stops(&self) -> bool {
        self.legs.stops() >= FEWEST_STOPS
    }

    /// Returns a search that knows them, and estimates the other legs along them.
    pub(super) fn measure_likely_legs(
        &mut self,
        search: LocalSearch,
        estimates: Estimates,
    ) -> Flow<LocalSearch> {
        let table = match estimates {
            Estimates::Exact => return Continue(search),
            Estimates::Straight => {
                within_budget(self.measure_neighbours(&search))?;
                let ways = self.ways_along(&self.exact_legs())?;
                self.at_most_nearly_straight(&ways)?
            }
            Estimates::AlongLinks(mut links) => {
                self.measure_surroundings(search.table())?;
                self.measure_around_long_legs()?;
                links.extend(self.exact_legs());
                self.ways_along(&links)?
            }
        };
        LocalSearch::new(table, &mut |work| self.watch.spend(work))
    }

    /// Lowers the ways that are far longer than their lower bounds. On open ground, such a way
    /// only goes round by other stops.
    fn at_most_nearly_straight(&mut self, ways: &Table) -> Flow<Table> {
        let bounds = self.table()?;
        Continue(Table::from_fn(ways.stops(), |a, b| {
            let least = bounds.get(a, b);
            ways.get(a, b).min(least + least * LIGHT_WALLS_PERCENT / 100) as u32
        }))
    }

    /// By Hadlock's search for each leg.
    fn measure_neighbours(&mut self, search: &LocalSearch) -> Flow {
        let mut budget = self.legs.budget(NEAR_LEGS);
        for stop in 0..self.legs.stops() {
            self.measure_legs(search.neighbours(stop).map(|other| [stop, other]), &mut budget)?;
        }
        Continue(())
    }

    /// By breadth-first search round each stop.
    fn measure_surroundings(&mut self, ways: &Table) -> Flow {
        for stop in 0..self.legs.stops() - 1 {
            let reach = ways.nearest(stop, NEAR_LEGS).last().map_or(0, |far| ways.get(stop, far));
            self.legs.measure_around(stop, reach as u64, &mut self.watch)?;
            self.watch.spend(5 * self.legs.stops() as u64)?;
        }
        Continue(())
    }

    /// A way by other stops is a poor estimate for a leg that passes a bunch by.
    fn measure_around_long_legs(&mut self) -> Flow {
        let last = self.legs.stops() - 1;
        let mean = self.legs.length_of(&self.best_tour) / last as u64;
        let mut legs = self.best_tour.legs().collect_vec();
        legs.sort_by_key(|&leg| Reverse(self.legs.length(leg)));
        for leg in legs.into_iter().take(last / STOPS_PER_LONG_LEG) {
            let length = u64::from(self.legs.length(leg));
            if length < LONG_LEG_MEANS * mean {
                break;
            }
            for stop in leg.into_iter().filter(|&stop| stop != last) {
                self.legs.measure_around(stop, LONG_LEG_REACH * length, &mut self.watch)?;
            }
        }
        Continue(())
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
}
