//! The frontier sweep: dynamic programming across a narrow map, after Ratliff and Rosenthal (1983)
//! and Cambazard and Catusse (2018).
//!
//! Stops in a few long lines are branch-and-cut's worst case, but such a map is narrow. The sweep
//! chooses how often to walk each step rather than which stop comes next. By Euler's theorem the
//! chosen steps make one walk if they are connected, and every vertex but the two ends has an even
//! degree. Both can be checked at a frontier that moves across the map.
//!
//! 1. [`network`] picks steps that keep all distances between stops, and [`graph`] joins them into
//!    [`corridor`]s.
//! 2. [`schedule`] orders the corridors so that the frontier stays small.
//! 3. Each corridor in turn is used in every way that it can be. Of the partial walks that are in
//!    one [`state`], only the shortest is kept.
//!
//! The work is linear in the corridors, and grows about 5.5 times with each vertex of the frontier.
//! So it is known beforehand, and [`handover`] can tell when the sweep is worth running.

mod corridor;
mod graph;
mod handover;
mod lattice;
mod network;
mod pairs;
mod schedule;
mod state;
#[cfg(test)]
mod tests;

use crate::legs::Legs;
use crate::order::Tour;
use corridor::Usage;
use graph::Graph;
use grid_core::internal::search::Checkpoint;
use itertools::{Itertools, izip};
use network::Network;
use rustc_hash::FxHashMap;
use schedule::{Schedule, Turn};
use state::State;
use std::ops::ControlFlow::{self, Continue};

pub(crate) use handover::Handover;

/// The most states after one corridor, and after all together. Each of the first takes about 80
/// bytes, and each of the second 4, so a sweep stays under 140 MB.
const MOST_STATES_AT_ONCE: usize = 400_000;
const MOST_STATES: usize = 25_000_000;
/// Elementary operations to try every usage of a corridor on one state.
const WORK_PER_STATE: u64 = 30;

/// The sweep would take more memory than it may.
#[derive(Debug)]
struct TooLarge;

/// A sweep that is ready to run.
struct Sweep {
    graph: Graph,
    schedule: Schedule,
    /// The number of the tour's last stop.
    last_stop: usize,
}

/// The shortest partial walk in some state.
#[derive(Clone, Copy)]
struct Partial {
    state: State,
    length: u64,
}

/// How a partial walk was made: from which one before it, and by which usage of the corridor.
#[derive(Clone, Copy)]
struct Origin(u32);

impl Origin {
    /// More than any corridor has.
    const USAGES: usize = 16;

    fn new(before: usize, usage: usize) -> Self {
        Self((before * Self::USAGES + usage) as u32)
    }

    fn before(self) -> usize {
        self.0 as usize / Self::USAGES
    }

    fn usage(self) -> usize {
        self.0 as usize % Self::USAGES
    }
}

impl Sweep {
    /// `None` if it would take too much memory.
    fn new<B>(
        network: &Network,
        legs: &Legs,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Option<Self>> {
        let graph = Graph::new(network, legs);
        // The estimate is seldom over twice the truth.
        let fits = |schedule: &Schedule| schedule.states <= 2 * MOST_STATES as u64;
        let schedule = Schedule::new(&graph, checkpoint)?.filter(fits);
        Continue(schedule.map(|schedule| Self { graph, schedule, last_stop: legs.stops() - 1 }))
    }

    /// Roughly how many elementary operations [`Self::run`] takes.
    fn work(&self) -> u64 {
        // A free end doubles the states, and gives each corridor more usages.
        let for_free_end = if self.graph.is_open_tour { 3 } else { 1 };
        self.schedule.states * WORK_PER_STATE * for_free_end
    }

    /// The shortest tour, unless it takes too much memory after all.
    fn run<B>(&self, checkpoint: Checkpoint<B>) -> ControlFlow<B, Result<Tour, TooLarge>> {
        let mut partials =
            vec![Partial { state: State::empty(self.graph.is_open_tour), length: 0 }];
        let mut history = Vec::new();
        let mut states = 0;
        for turn in &self.schedule.turns {
            checkpoint(WORK_PER_STATE * partials.len() as u64)?;
            let Ok((longer, origins)) = self.extend(&partials, turn) else {
                return Continue(Err(TooLarge));
            };
            partials = longer;
            states += origins.len();
            history.push(origins.into_boxed_slice());
            if states > MOST_STATES {
                return Continue(Err(TooLarge));
            }
        }
        // With the frontier empty, the only state is that of a complete walk.
        let length = partials[0].length - self.graph.toll;
        Continue(Ok(Tour { stops: self.order_of_visits(self.lines(&history)), length }))
    }

    /// Tries every usage of one more corridor on every partial walk.
    fn extend(
        &self,
        partials: &[Partial],
        turn: &Turn,
    ) -> Result<(Vec<Partial>, Vec<Origin>), TooLarge> {
        let junctions = self.graph.corridors[turn.corridor].ends();
        let is_end = junctions.map(|junction| self.graph.ends.contains(&junction));
        let mut longer: Vec<Partial> = Vec::with_capacity(partials.len());
        let mut origins = Vec::with_capacity(partials.len());
        let mut places = FxHashMap::with_capacity_and_hasher(partials.len(), Default::default());
        for (choice, usage) in self.usages(turn).into_iter().enumerate() {
            for (before, partial) in partials.iter().enumerate() {
                let Some(state) = advance(partial.state, turn, usage, is_end) else { continue };
                let length = partial.length + usage.length;
                let place = *places.entry(state).or_insert(longer.len());
                if place == longer.len() {
                    if place == MOST_STATES_AT_ONCE {
                        return Err(TooLarge);
                    }
                    longer.push(Partial { state, length });
                    origins.push(Origin::new(before, choice));
                } else if length < longer[place].length {
                    longer[place].length = length;
                    origins[place] = Origin::new(before, choice);
                }
            }
        }
        Ok((longer, origins))
    }

    fn usages(&self, turn: &Turn) -> Vec<Usage> {
        self.graph.corridors[turn.corridor].usages(self.graph.stops, self.graph.is_open_tour)
    }

    /// Follows the complete walk's origins back, and returns the pairs of vertices that it joins.
    fn lines(&self, history: &[Box<[Origin]>]) -> Vec<[usize; 2]> {
        let mut lines = Vec::new();
        let mut place = 0;
        for (turn, origins) in self.schedule.turns.iter().zip(history).rev() {
            let usage = self.usages(turn)[origins[place].usage()];
            lines.extend(self.graph.corridors[turn.corridor].lines(usage));
            place = origins[place].before();
        }
        lines
    }

    /// The stops in the order in which an Euler walk of the lines first comes to them, by
    /// Hierholzer's algorithm.
    fn order_of_visits(&self, lines: Vec<[usize; 2]>) -> Vec<usize> {
        let mut unwalked = vec![Vec::new(); self.graph.cells.len()];
        for [a, b] in lines {
            unwalked[a].push(b);
            unwalked[b].push(a);
        }
        let mut trail = vec![0];
        let mut backward = Vec::new();
        while let Some(&here) = trail.last() {
            let Some(next) = unwalked[here].pop() else {
                backward.extend(trail.pop());
                continue;
            };
            let twin = unwalked[next].iter().position(|&back| back == here).expect("both ways");
            unwalked[next].swap_remove(twin);
            trail.push(next);
        }
        let visits = backward.into_iter().rev().filter(|&vertex| vertex < self.last_stop);
        visits.unique().chain([self.last_stop]).collect()
    }
}

/// The state after a corridor is used in one way; `None` if no walk can come of that.
#[inline]
fn advance(mut state: State, turn: &Turn, usage: Usage, is_end: [bool; 2]) -> Option<State> {
    if usage.holds_free_end() {
        state = state.spend_free_end()?;
    }
    state = state.touch(turn.slots[0], usage.times[0])?;
    state = state.touch(turn.slots[1], usage.times[1])?;
    if usage.gap.is_none() {
        state = state.join(turn.slots);
    }
    for (slot, is_last, is_end) in izip!(turn.slots, turn.is_last, is_end) {
        if is_last {
            state = state.leave(slot, is_end)?;
        }
    }
    Some(state)
}
