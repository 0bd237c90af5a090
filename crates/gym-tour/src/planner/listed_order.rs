//! The order in which the caller listed the stops is a tour too.
//!
//! A caller who plans again lists the stops of the last plan, and then any new ones. So the head of
//! the list is kept as it is, and each stop of its tail goes where it seems to add least:
//!
//! ```text
//!     listed    P a b c d | x y
//!     tour      P a y b c x d
//! ```
//!
//! A list in no useful order has no such head, and is too long even on lower bounds. Neither
//! finding takes a search.

use super::Planner;
use crate::order::{LocalSearch, Table, Tour};
use crate::progress::Flow;
use itertools::Itertools;
use std::ops::ControlFlow::Continue;

/// The listed order is tried as a start if its length is at most this percentage of the best tour's.
const MOST_PERCENT_OF_BEST: i64 = 125;
/// With a shorter head than this percentage of the stops, the list is hardly an order at all.
const LEAST_PERCENT_KEPT: usize = 50;

impl Planner<'_> {
    /// Afterwards the best route is no longer than the listed order.
    pub(super) fn try_listed_order(&mut self, search: &mut LocalSearch) -> Flow {
        let listed = self.tracer.listed_order(&self.legs);
        if let Some(head) = self.useful_head(&listed, search) {
            let tour = self.insert_tail(&listed, head, search)?;
            self.offer(tour.clone())?;
            search.begin(tour.legs(), &mut |work| self.watch.spend(work))?;
            if search.length() < tour.length {
                self.offer_and_learn(search)?;
            }
        }
        self.offer_if_shorter(listed)
    }

    /// How many of the listed stops are best kept in their order; `None` if the list is of no use.
    fn useful_head(&self, listed: &[usize], search: &LocalSearch) -> Option<usize> {
        let (length, head) = best_split(listed, search);
        let is_promising = 100 * length <= MOST_PERCENT_OF_BEST * self.watch.best_length()? as i64;
        let is_mostly_kept = 100 * head >= LEAST_PERCENT_KEPT * (listed.len() - 1);
        (is_promising && is_mostly_kept).then_some(head)
    }

    /// Cheapest insertion. A place is taken only once both its new legs are measured.
    fn insert_tail(
        &mut self,
        listed: &[usize],
        head: usize,
        search: &mut LocalSearch,
    ) -> Flow<Tour> {
        let last = listed.len() - 1;
        let mut stops = [&listed[..head], &[last]].concat();
        for &leg in stops.array_windows() {
            self.measure_and_learn(leg, search)?;
        }
        for &stop in &listed[head..last] {
            loop {
                self.watch.spend(4 * stops.len() as u64)?;
                let detours = stops.array_windows().map(|&leg| detour(search.table(), leg, stop));
                let place = detours.position_min().expect("a tour has a leg");
                let leg @ [before, after] = [stops[place], stops[place + 1]];
                let expected = detour(search.table(), leg, stop);
                self.measure_and_learn([before, stop], search)?;
                self.measure_and_learn([stop, after], search)?;
                if detour(search.table(), leg, stop) <= expected {
                    stops.insert(place + 1, stop);
                    break;
                }
            }
        }
        Continue(search.table().tour(stops))
    }

    fn measure_and_learn(&mut self, leg: [usize; 2], search: &mut LocalSearch) -> Flow {
        let length = self.tracer.measure(leg, &mut self.legs, &mut self.watch)?;
        search.correct(leg, length);
        Continue(())
    }

    /// Measures a tour only until it is known to be no shorter than the best.
    fn offer_if_shorter(&mut self, stops: Vec<usize>) -> Flow {
        let mut tour = Tour { stops, length: 0 };
        tour.length = self.legs.length_of(&tour);
        for &leg in tour.stops.array_windows() {
            if !self.watch.is_record(tour.length) {
                return Continue(());
            }
            let lower_bound = self.legs.length(leg);
            let length = self.tracer.measure(leg, &mut self.legs, &mut self.watch)?;
            tour.length += u64::from(length - lower_bound);
        }
        self.offer(tour)
    }
}

/// The shortest estimated tour, and its head, as one stop after another moves from head to tail.
fn best_split(listed: &[usize], search: &LocalSearch) -> (i64, usize) {
    let table = search.table();
    let last = listed.len() - 1;
    let mut head_length = table.length_of(&listed[..last]) as i64;
    let mut is_in_head = vec![true; last];
    let mut tail_cost = 0;
    let mut best = (head_length + table.get(listed[last - 1], last), last);
    for head in (1..last).rev() {
        let stop = listed[head];
        let before = listed[head - 1];
        is_in_head[stop] = false;
        // Inserting a stop costs at most the way there and back from any stop of the head.
        let host = search.neighbours(stop).find(|&other| other != last && is_in_head[other]);
        tail_cost += 2 * table.get(host.unwrap_or(before), stop);
        head_length -= table.get(before, stop);
        let length = head_length + table.get(before, last) + tail_cost;
        if length < best.0 {
            best = (length, head);
        }
    }
    best
}

/// What a visit to `stop` adds to a leg.
fn detour(table: &Table, [a, b]: [usize; 2], stop: usize) -> i64 {
    table.get(stop, a) + table.get(stop, b) - table.get(a, b)
}
