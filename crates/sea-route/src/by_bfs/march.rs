//! The march out from one end.

use crate::plan::{HARBOUR, MARCH, Waters};
use grid_core::Position;
use grid_core::internal::bits::{Patch, manhattan};
use grid_core::internal::map::Terrain;
use grid_core::internal::search::{Bfs, Halt, Want, Workspace};
use std::mem;

/// It pauses at the ports that are worth it.
pub(super) struct March<'a> {
    terrain: &'a Terrain,
    pub search: Bfs<'a>,
    waters: Waters,
    other_end: Patch,
    fewest_steps_to_other_end: u64,
    has_begun: bool,
    pub nearest_port: Option<u64>,
    ports_seen: usize,
    pub steps_to_other_end: Option<u64>,
}

impl<'a> March<'a> {
    pub fn new(
        terrain: &'a Terrain,
        waters: Waters,
        workspace: &'a mut Workspace,
        [from, to]: [Position; 2],
    ) -> Self {
        Self {
            terrain,
            search: workspace.bfs(terrain.open(), Want::Distance).from(from),
            waters,
            other_end: terrain.shape().patch(to),
            fewest_steps_to_other_end: manhattan(from, to).into(),
            has_begun: false,
            nearest_port: None,
            ports_seen: 0,
            steps_to_other_end: None,
        }
    }

    /// Goes on until the front holds ports, and returns false if no more are of use.
    pub fn next_ports(&mut self) -> bool {
        let marks = self.terrain.marks();
        let other_end = self.other_end;
        loop {
            if mem::replace(&mut self.has_begun, true) {
                let radius = self
                    .nearest_port
                    .map_or(u64::MAX, |steps| self.waters.furthest_useful_port(steps));
                // Nor is a port of use that lies further off than the other end.
                let radius = radius.min(self.steps_to_other_end.unwrap_or(u64::MAX));
                let targets = |tile| marks.in_tile(tile) | other_end.in_tile(tile);
                let has_seen_all = self.nearest_port.is_some() && self.ports_seen == marks.count();
                if has_seen_all || self.search.advance(radius, targets) != Halt::Touched {
                    return false;
                }
            }
            if self.search.settled().overlaps(other_end) {
                self.steps_to_other_end.get_or_insert(self.search.time());
            }
            let ports = self.search.touched(|tile| marks.in_tile(tile));
            let count: u32 = ports.map(|ports| ports.cells.count_ones()).sum();
            if count > 0 {
                self.ports_seen += count as usize;
                self.nearest_port.get_or_insert(self.search.time());
                return true;
            }
        }
    }

    /// Goes on to the next ports, and returns the hour at which a ship is boarded there.
    pub fn next_boarding(&mut self) -> Option<u64> {
        self.next_ports().then(|| MARCH * self.search.time() + HARBOUR)
    }

    /// Goes on to all the ports that are worth it, but through none.
    ///
    /// Whoever marches over one port to or from another does better to sail between the two. So the
    /// cells that this settles hold every useful march, though its time for the other end may be
    /// too long. A ship that must keep off the ends gets no such promise.
    pub fn cover_approach(&mut self) {
        let marks = self.terrain.marks();
        while self.next_ports() {
            if self.waters == Waters::All {
                self.search.stop_at(|tile| marks.in_tile(tile));
            }
        }
    }

    pub fn steps_to_other_end_within(&mut self, steps: u64) -> Option<u64> {
        if self.steps_to_other_end.is_some() || steps < self.fewest_steps_to_other_end {
            return self.steps_to_other_end;
        }
        let other_end = self.other_end;
        let halt = self.search.advance(steps, |tile| other_end.in_tile(tile));
        (halt == Halt::Touched).then(|| self.search.time())
    }
}
