//! A narrow network, grown from the ways between pairs of stops.
//!
//! Pairs of stops are taken shortest first. If a third stop lies on a shortest way between two, the
//! network holds that way already. Otherwise it gains the shortest way that has the fewest new
//! steps, so that ways share their streets and the network stays narrow.
//!
//! The legs need not be measured. A pair waits under its lower bound, and if its search finds a
//! longer way, it waits again under that length.

use super::TooLarge;
use super::lattice::Point;
use super::network::{MOST_POINTS, Network, WORK_PER_POINT};
use crate::legs::Legs;
use grid_core::internal::bits::{Direction, manhattan};
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::ControlFlow::{self, Continue};

/// Elementary operations for a pair that needs no search, besides one for every few stops.
const WORK_PER_PAIR: u64 = 30;
/// Longer than any leg, yet two can be added.
const NOT_HELD: u32 = u32::MAX / 2;

pub struct Pairs {
    pub network: Network,
    /// The pairs that are still to do, each under a lower bound on its length.
    waiting: BTreeMap<u32, Vec<[usize; 2]>>,
    /// The lengths of the pairs that are done.
    held: Vec<Vec<u32>>,
    /// The latest search's points, kept for their memory.
    reached: FxHashMap<Point, Arrival>,
    /// Elementary operations so far.
    pub work: u64,
}

/// The best way that a search has found to a point.
#[derive(Clone, Copy)]
struct Arrival {
    cost: Cost,
    by: Direction,
}

/// The shorter way is better, and of two that tie, the one with fewer new steps.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The steps taken, and the Manhattan distance that is left.
    length: u32,
    new_steps: u32,
}

impl Pairs {
    /// What it takes to list them all.
    pub fn least_work(legs: &Legs) -> u64 {
        WORK_PER_PAIR * legs.stops().pow(2) as u64 / 2
    }

    /// With none done.
    pub fn new<B>(legs: &Legs, checkpoint: Checkpoint<B>) -> ControlFlow<B, Self> {
        let network = Network::new(legs);
        let stops = network.stops.len();
        let mut waiting: BTreeMap<u32, Vec<[usize; 2]>> = BTreeMap::new();
        for pair in (0..stops).array_combinations() {
            waiting.entry(legs.length(pair)).or_default().push(pair);
            checkpoint(WORK_PER_PAIR)?;
        }
        let held = vec![vec![NOT_HELD; stops]; stops];
        Continue(Self { network, waiting, held, reached: FxHashMap::default(), work: 0 })
    }

    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Does one more pair, if any is left.
    pub fn grow<B>(
        &mut self,
        legs: &Legs,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Result<(), TooLarge>> {
        let Some((expected, leg @ [a, b])) = self.take_shortest_pair() else {
            return Continue(Ok(()));
        };
        let work = WORK_PER_PAIR + self.held.len() as u64 / 4;
        self.work += work;
        checkpoint(work)?;
        let mut length = expected.max(legs.length(leg));
        if length == expected && !self.holds_by_way_of_a_stop(legs, leg, length) {
            let Ok(found) = self.search(legs, leg, checkpoint)? else {
                return Continue(Err(TooLarge));
            };
            length = found;
            if length == expected {
                self.add_found_way(leg);
            }
        }
        if length == expected {
            self.held[a][b] = length;
            self.held[b][a] = length;
        } else {
            self.waiting.entry(length).or_default().push(leg);
        }
        Continue(if self.network.points() > MOST_POINTS { Err(TooLarge) } else { Ok(()) })
    }

    fn take_shortest_pair(&mut self) -> Option<(u32, [usize; 2])> {
        let mut shortest = self.waiting.first_entry()?;
        let length = *shortest.key();
        let pair = shortest.get_mut().pop()?;
        if shortest.get().is_empty() {
            shortest.remove();
        }
        Some((length, pair))
    }

    fn holds_by_way_of_a_stop(&self, legs: &Legs, [a, b]: [usize; 2], length: u32) -> bool {
        // The goal is left out, since it may be that no way can cross it.
        let halves = self.held[a].iter().zip(&self.held[b]).take(legs.stops() - 1);
        // With no early exit, this runs in vector lanes.
        halves.fold(false, |holds, (first, second)| holds | (first + second == length))
    }

    /// A* search for the way of least [`Cost`]. Returns its length.
    fn search<B>(
        &mut self,
        legs: &Legs,
        leg: [usize; 2],
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Result<u32, TooLarge>> {
        let lattice = &self.network.lattice;
        let open = legs.open_for(leg);
        let [from, to] = leg.map(|stop| self.network.stops[stop]);
        let target = lattice.cell(to);
        let longest = if legs.is_exact(leg) { legs.length(leg) } else { u32::MAX };
        let first = Cost { length: manhattan(lattice.cell(from), target), new_steps: 0 };
        let mut queue = BinaryHeap::from([Reverse((first, from))]);
        self.reached.clear();
        self.reached.insert(from, Arrival { cost: first, by: Direction::Up });
        while let Some(Reverse((cost, here))) = queue.pop() {
            if here == to {
                self.work += WORK_PER_POINT * self.reached.len() as u64;
                return Continue(Ok(cost.length));
            }
            if self.reached.len() > MOST_POINTS {
                break;
            }
            if self.reached[&here].cost < cost {
                continue;
            }
            checkpoint(WORK_PER_POINT)?;
            let cell = lattice.cell(here);
            let taken = cost.length - manhattan(cell, target);
            let exits = self.network.exits(here);
            for by in Direction::ALL {
                let Some(next) = lattice.next(here, by) else { continue };
                let next_cell = lattice.cell(next);
                let steps = manhattan(cell, next_cell);
                let cost = Cost {
                    length: taken + steps + manhattan(next_cell, target),
                    new_steps: cost.new_steps + if exits.clone().contains(&by) { 0 } else { steps },
                };
                if cost.length <= longest
                    && open.contains(next_cell)
                    && self.reached.get(&next).is_none_or(|known| cost < known.cost)
                {
                    self.reached.insert(next, Arrival { cost, by });
                    queue.push(Reverse((cost, next)));
                }
            }
        }
        // Or else a stop is cut off, which the planner rules out beforehand.
        Continue(Err(TooLarge))
    }

    /// Adds the way that the latest search found.
    fn add_found_way(&mut self, leg: [usize; 2]) {
        let [from, mut here] = leg.map(|stop| self.network.stops[stop]);
        while here != from {
            here = self.network.add_step(here, self.reached[&here].by.opposite());
        }
    }
}
