//! A first route and a first bound, for the work of a few searches however many stops there are.
//!
//! One flood from all the stops links each to those around it. The ways along those links are
//! real, and their least spanning tree is both a true bound and the outline of a tour. On a large
//! open map even one flood is slow, and a tour on Manhattan distances is tried before it.

use super::Planner;
use crate::order::{self, LocalSearch, Table, Tree, shortest_ways};
use crate::progress::{Flow, Halt, Need, halt_if_spent, within_budget};
use grid_core::internal::search::Link;
use std::ops::ControlFlow::{Break, Continue};

/// Elementary operations for each entry of a table, to make it and find a first tour on it.
const WORK_PER_ENTRY: u64 = 30;
/// The flood and the walk along its tour cost about this many breadth-first searches.
const SEARCHES_PER_FLOOD: usize = 4;
/// Light walls make a leg at most this percentage of its Manhattan distance. Any more is a detour.
const MOST_LIGHT_PERCENT: i64 = 150;
/// A tour on Manhattan distances is rejected if its detours add more than this percentage to it.
const MOST_DETOUR_PERCENT: i64 = 2;

/// What the first tour's table holds.
pub(super) enum Estimates {
    /// The map is small, and the table is true.
    Exact,
    /// Manhattan distances, which are lower bounds. The legs are about that long.
    Straight,
    /// The ways along these links, which are upper bounds.
    AlongLinks(Vec<Link>),
}

impl Planner<'_> {
    /// The proof for a few stops takes little longer than a first route would.
    pub(super) fn needs_first_tour(&self) -> bool {
        order::is_expensive(self.legs.stops())
            || (self.watch.need == Need::AnyRoute && !self.legs.is_small_map())
    }

    /// Returns the search that found it.
    pub(super) fn find_first_tour(&mut self) -> Flow<(LocalSearch, Estimates)> {
        if self.legs.is_small_map() {
            let table = self.table()?;
            let mut search = self.search_from_tree(table)?;
            self.offer_and_learn(&mut search)?;
            return Continue((search, Estimates::Exact));
        }
        if let Some(search) = within_budget(self.try_open_ground())?.flatten() {
            return Continue((search, Estimates::Straight));
        }
        let Some(links) = self.legs.links(&mut self.watch)? else { return Break(Halt::NoRoute) };
        if self.legs.has_own_goal() {
            self.legs.measure_from(self.legs.stops() - 1, &mut self.watch)?;
            self.check_connected()?;
        }
        let table = self.ways_along(&links)?;
        let mut search = self.search_from_tree(table)?;
        self.offer_and_learn(&mut search)?;
        Continue((search, Estimates::AlongLinks(links)))
    }

    /// Raises the bound to the table's least spanning tree, which must be no longer than that of the
    /// true distances, and shortens a walk round that tree.
    fn search_from_tree(&mut self, table: Table) -> Flow<LocalSearch> {
        let tree = Tree::plain(&table);
        self.watch.raise(tree.bound())?;
        self.watch.spend(2 * table.stops().pow(2) as u64)?;
        let outline = tree.walk_round(&table);
        let checkpoint = &mut |work| self.watch.spend(work);
        let mut search = LocalSearch::new(table, checkpoint)?;
        search.begin(outline.legs(), checkpoint)?;
        Continue(search)
    }

    /// Returns a search on the lower bounds, if its tour turns out about as long as it looked.
    fn try_open_ground(&mut self) -> Flow<Option<LocalSearch>> {
        let mut budget = self.legs.budget(SEARCHES_PER_FLOOD);
        halt_if_spent(budget.charge(WORK_PER_ENTRY * self.legs.stops().pow(2) as u64))?;
        let table = self.table()?;
        let mut search = self.search_from_tree(table)?;
        let tour = search.tour();
        self.measure_legs(tour.legs(), &mut budget)?;
        let detour = |leg @ [a, b]: [usize; 2]| {
            i64::from(self.legs.length(leg)) - search.table().get(a, b) * MOST_LIGHT_PERCENT / 100
        };
        let detours: i64 = tour.legs().map(|leg| detour(leg).max(0)).sum();
        if 100 * detours > MOST_DETOUR_PERCENT * tour.length as i64 {
            return Continue(None);
        }
        self.offer_and_learn(&mut search)?;
        Continue(Some(search))
    }

    /// Upper bounds on all legs, from links between the stops before the last. No way leads through
    /// that one, since it may be a stand-in, or a goal that may not be crossed.
    pub(super) fn ways_along(&mut self, links: &[Link]) -> Flow<Table> {
        let last = self.legs.stops() - 1;
        let mut table = shortest_ways(last + 1, links, &mut |work| self.watch.spend(work))?;
        let is_round_trip = !self.legs.has_own_goal() && !self.legs.is_open_tour();
        for stop in 0..last {
            let home = table.get(stop, 0) as u32;
            table.set(
                stop,
                last,
                if is_round_trip { home } else { self.legs.length([stop, last]) },
            );
        }
        Continue(table)
    }
}
