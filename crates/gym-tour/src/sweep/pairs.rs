//! A few of the map's steps that keep every distance between stops.
//!
//! Pairs of stops are taken shortest first. If a third stop lies on a shortest way between two, the
//! network holds that way already. Otherwise it gains the shortest way that has the fewest new
//! steps, so that ways share their streets and the network stays narrow.
//!
//! The legs need not be measured. A pair waits under its lower bound, and if its search finds a
//! longer way, it waits again under that length.

use super::TooLarge;
use super::lattice::{Lattice, Point};
use crate::legs::Legs;
use grid_core::internal::{Direction, manhattan};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The most points in the network, and in one search. Both together then take under 60 MB.
const MOST_POINTS: usize = 400_000;
/// Elementary operations for a point that a search reaches, and for a pair that needs no search.
const WORK_PER_POINT: u64 = 60;
const WORK_PER_PAIR: u64 = 30;
/// Longer than any leg, yet two can be added.
const NOT_HELD: u32 = u32::MAX / 2;

pub struct Network {
    pub(super) lattice: Lattice,
    /// Each stop that has a cell of its own.
    pub(super) stops: Vec<Point>,
    /// For each point, a bit for each direction in which the network leaves it.
    exits: FxHashMap<Point, u8>,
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

impl Network {
    /// The stops alone.
    pub fn new(legs: &Legs) -> Self {
        let cells = &legs.cells()[..legs.stops() - usize::from(!legs.has_own_goal())];
        let lattice = Lattice::new(legs.open(), cells);
        let mut waiting: BTreeMap<u32, Vec<[usize; 2]>> = BTreeMap::new();
        for pair in (0..cells.len()).array_combinations() {
            waiting.entry(legs.length(pair)).or_default().push(pair);
        }
        Self {
            stops: cells.iter().map(|&cell| lattice.point(cell)).collect(),
            lattice,
            exits: FxHashMap::default(),
            waiting,
            held: vec![vec![NOT_HELD; cells.len()]; cells.len()],
            reached: FxHashMap::default(),
            work: 0,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Does one more pair, if any is left.
    pub fn grow(&mut self, legs: &Legs) -> Result<(), TooLarge> {
        let Some((expected, leg @ [a, b])) = self.take_shortest_pair() else { return Ok(()) };
        self.work += WORK_PER_PAIR;
        let mut length = expected.max(legs.length(leg));
        if length == expected && !self.holds_by_way_of_a_stop(legs, leg, length) {
            length = self.search(legs, leg)?;
            if length == expected {
                self.add_found_way(leg)?;
            }
        }
        if length == expected {
            self.held[a][b] = length;
            self.held[b][a] = length;
        } else {
            self.waiting.entry(length).or_default().push(leg);
        }
        Ok(())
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

    /// The directions in which the network leaves a point.
    pub(super) fn exits(&self, point: Point) -> impl Iterator<Item = Direction> + use<> {
        let exits = self.exit_bits(point);
        Direction::ALL.into_iter().filter(move |&direction| exits & bit(direction) != 0)
    }

    fn exit_bits(&self, point: Point) -> u8 {
        self.exits.get(&point).copied().unwrap_or(0)
    }

    fn holds_by_way_of_a_stop(&self, legs: &Legs, [a, b]: [usize; 2], length: u32) -> bool {
        // The goal is left out, since it may be that no way can cross it.
        let halves = self.held[a].iter().zip(&self.held[b]).take(legs.stops() - 1);
        // With no early exit, this runs in vector lanes.
        halves.fold(false, |holds, (first, second)| holds | (first + second == length))
    }

    /// A* search for the way of least [`Cost`]. Returns its length.
    fn search(&mut self, legs: &Legs, leg: [usize; 2]) -> Result<u32, TooLarge> {
        let open = legs.open_for(leg);
        let [from, to] = leg.map(|stop| self.stops[stop]);
        let target = self.lattice.cell(to);
        let longest = if legs.is_exact(leg) { legs.length(leg) } else { u32::MAX };
        let first = Cost { length: manhattan(self.lattice.cell(from), target), new_steps: 0 };
        let mut queue = BinaryHeap::from([Reverse((first, from))]);
        self.reached.clear();
        self.reached.insert(from, Arrival { cost: first, by: Direction::Up });
        while let Some(Reverse((cost, here))) = queue.pop() {
            if here == to {
                self.work += WORK_PER_POINT * self.reached.len() as u64;
                return Ok(cost.length);
            }
            if self.reached.len() > MOST_POINTS {
                break;
            }
            if self.reached[&here].cost < cost {
                continue;
            }
            let cell = self.lattice.cell(here);
            let taken = cost.length - manhattan(cell, target);
            let exits = self.exit_bits(here);
            for by in Direction::ALL {
                let Some(next) = self.lattice.next(here, by) else { continue };
                let next_cell = self.lattice.cell(next);
                let steps = manhattan(cell, next_cell);
                let cost = Cost {
                    length: taken + steps + manhattan(next_cell, target),
                    new_steps: cost.new_steps + if exits & bit(by) == 0 { steps } else { 0 },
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
        // Or else a stop is cut off, which the planner finds out for itself.
        Err(TooLarge)
    }

    /// Adds the way that the latest search found.
    fn add_found_way(&mut self, [from, to]: [usize; 2]) -> Result<(), TooLarge> {
        let mut here = self.stops[to];
        while here != self.stops[from] {
            let by = self.reached[&here].by;
            *self.exits.entry(here).or_default() |= bit(by.opposite());
            here = self.lattice.next(here, by.opposite()).expect("the search came from there");
            *self.exits.entry(here).or_default() |= bit(by);
        }
        if self.exits.len() > MOST_POINTS { Err(TooLarge) } else { Ok(()) }
    }
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}
