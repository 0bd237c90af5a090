//! The march from the landings to the goal.

use crate::plan::{HARBOUR, MARCH};
use grid_core::Position;
use grid_core::internal::bits::Patch;
use grid_core::internal::search::{Bfs, Halt, to_the_end};
use std::ops::RangeInclusive;

pub(super) struct LastMarch<'a> {
    /// For landings at even hours and at odd ones. Time `t` is hour `2t`, or `2t + 1`.
    searches: [Bfs<'a>; 2],
    goal: Patch,
    /// The fewest and the most steps from a landing to the goal.
    pub steps: RangeInclusive<u64>,
    /// The earliest hour at which either search has reached the goal.
    arrival: Option<u64>,
}

impl<'a> LastMarch<'a> {
    pub fn new(searches: [Bfs<'a>; 2], goal: Patch, steps: RangeInclusive<u64>) -> Self {
        Self { searches, goal, steps, arrival: None }
    }

    /// Landings must come in the order of their hours.
    pub fn land(&mut self, hour: u64, ports: impl Iterator<Item = Patch>) {
        let parity = hour % MARCH;
        self.march_until(parity, hour);
        if self.arrival.is_none_or(|arrival| hour < arrival) {
            let search = &mut self.searches[parity as usize];
            search.seed(ports);
            if search.settled().overlaps(self.goal) {
                self.arrival = Some(hour);
            }
        }
    }

    pub fn finish(&mut self) -> Option<u64> {
        for parity in 0..MARCH {
            self.march_until(parity, u64::MAX);
        }
        self.arrival
    }

    /// Brings one search up to `hour`, unless the goal is reached sooner.
    fn march_until(&mut self, parity: u64, hour: u64) {
        let goal = self.goal;
        let search = &mut self.searches[parity as usize];
        let last_useful = self.arrival.map_or(hour, |arrival| hour.min(arrival - 1));
        let until = (last_useful - parity) / MARCH;
        match search.advance(until, |tile| goal.in_tile(tile)) {
            Halt::Touched => self.arrival = Some(MARCH * search.time() + parity),
            Halt::Exhausted => search.wait_until(until),
            Halt::OnTime => {}
        }
    }

    /// The port from which the goal is reached at `arrival`, and the hour at which the ship is there.
    pub fn landing(&self, goal: Position, arrival: u64) -> Option<(Position, u64)> {
        let search = &self.searches[(arrival % MARCH) as usize];
        let way = to_the_end(|never| search.path_back(goal, arrival / MARCH, never))?;
        Some((way.to(), arrival - MARCH * way.steps() as u64 - HARBOUR))
    }
}
