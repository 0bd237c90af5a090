//! Distances between some cells of a map, measured only where they matter.
//!
//! This is the lazy shortest-path method. Each entry starts as the Manhattan distance, a lower
//! bound. A solver finds the best route on the table, measures that route's legs, and repeats.
//! Once a best route has only measured legs, no other can beat it.

use super::bfs::Halt;
use super::bfs::small_map::{self, Lanes};
use super::both_ends::{Attempt, Searcher};
use super::budget::{Budget, OverBudget};
use super::checkpoint::Checkpoint;
use super::targets::Targets;
use super::visited::Want;
use crate::bits::{Plane, Shape};
use crate::position::{Position, manhattan};
use bitvec::vec::BitVec;
use itertools::{Itertools, iproduct};
use std::mem;
use std::ops::ControlFlow::{self, Continue};

#[derive(Debug, Default)]
pub struct DistanceTable {
    cells: Vec<Position>,
    distances: Vec<u32>,
    /// For each entry, whether it has been measured. Empty if all have.
    is_measured: BitVec,
    targets: Targets,
    lanes: Vec<Lanes>,
}

impl DistanceTable {
    /// The entry for two cells with no way between them.
    pub const NO_WAY: u32 = small_map::NO_WAY;

    /// Whether [`Self::reset`] measures everything at once, because the map is small.
    pub fn is_instant(shape: Shape) -> bool {
        small_map::fits(shape)
    }

    /// Starts on two or more open cells, which need not differ.
    pub fn reset(&mut self, open: &Plane, cells: impl IntoIterator<Item = Position>) {
        self.cells.clear();
        // This runs for each small map, and `for_each` compiles nested iterators to nested loops.
        cells.into_iter().for_each(|cell| self.cells.push(cell));
        self.distances.clear();
        self.is_measured.clear();
        let entries = self.cells.len().pow(2);
        if Self::is_instant(open.shape()) {
            self.distances.resize(entries, 0);
            small_map::measure_all(open, &self.cells, &mut self.distances, &mut self.lanes);
            return;
        }
        for &from in &self.cells {
            self.distances.extend(self.cells.iter().map(|&to| manhattan(from, to)));
        }
        self.is_measured.resize(entries, false);
    }

    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    /// The distance between two cells, or a lower bound on it.
    #[inline]
    pub fn get(&self, a: usize, b: usize) -> u32 {
        self.distances[a * self.cells.len() + b]
    }

    #[inline]
    pub fn row(&self, from: usize) -> &[u32] {
        &self.distances[from * self.cells.len()..][..self.cells.len()]
    }

    #[inline]
    pub fn is_exact(&self, a: usize, b: usize) -> bool {
        // No wall fits between neighbours.
        self.is_measured.is_empty()
            || self.get(a, b) <= 1
            || self.is_measured[a * self.cells.len() + b]
    }

    /// Makes one entry exact by Hadlock's search.
    pub fn measure_pair<B>(
        &mut self,
        searcher: &mut Searcher,
        open: &Plane,
        [a, b]: [usize; 2],
        budget: &mut Budget,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Result<(), OverBudget>> {
        if self.is_exact(a, b) {
            return Continue(Ok(()));
        }
        let ends = [self.cells[a], self.cells[b]];
        let attempt = searcher.try_hadlock(open, ends, Want::Distance, budget, checkpoint)?;
        Continue(self.note([a, b], attempt))
    }

    /// Makes one entry exact if its cells are near each other, or one of them is shut in.
    pub fn probe_pair(&mut self, searcher: &mut Searcher, open: &Plane, [a, b]: [usize; 2]) {
        if !self.is_exact(a, b) {
            _ = self.note([a, b], searcher.probe(open, [self.cells[a], self.cells[b]]));
        }
    }

    fn note(&mut self, [a, b]: [usize; 2], attempt: Attempt) -> Result<(), OverBudget> {
        match attempt {
            Attempt::Met(meeting) => self.set(a, b, meeting.distance as u32),
            Attempt::Apart(region) => self.separate(&region),
            Attempt::OverBudget => return Err(OverBudget),
        }
        Ok(())
    }

    /// Measures one cell's entries by breadth-first search, as far as they are of use.
    ///
    /// `longest_useful` is asked again whenever an entry is found. The entries beyond it only rise
    /// past it, and the others become exact.
    pub fn measure_row<B>(
        &mut self,
        searcher: &mut Searcher,
        open: &Plane,
        from: usize,
        longest_useful: impl Fn(&Self) -> u64,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B> {
        let reach = longest_useful(self);
        let near = self.row(from).iter().positions(|&least| u64::from(least) <= reach);
        let mut missing = near.filter(|&to| !self.is_exact(from, to)).collect_vec();
        missing.sort_unstable_by_key(|&to| self.cells[to]);
        let mut left = missing.len();
        let mut targets = mem::take(&mut self.targets);
        let plane = targets.reset(open.shape(), missing.iter().map(|&to| self.cells[to]));
        let tiles = plane.tiles();
        let mut search = searcher.workspace().bfs(open, Want::Distance).from(self.cells[from]);
        while left > 0 {
            let reach = longest_useful(self);
            if search.time() >= reach {
                self.raise(from, &missing, search.time() as u32 + 1);
                break;
            }
            let work_before = search.work();
            let halt = search.advance(reach.min(search.end_of_turn()), |tile| tiles[tile]);
            checkpoint(search.work() - work_before)?;
            match halt {
                Halt::Touched => {}
                Halt::OnTime => continue,
                Halt::Exhausted => {
                    self.separate(search.settled());
                    break;
                }
            }
            for cell in search.touched_cells(|tile| tiles[tile]) {
                let first = missing.partition_point(|&to| self.cells[to] < cell);
                for &to in &missing[first..] {
                    if self.cells[to] != cell {
                        break;
                    }
                    self.set(from, to, search.time() as u32);
                    left -= 1;
                }
            }
        }
        self.targets = targets;
        Continue(())
    }

    /// Notes that those of `others` that are not measured are at least so far away.
    fn raise(&mut self, from: usize, others: &[usize], least: u32) {
        for &to in others {
            if !self.is_exact(from, to) && self.get(from, to) < least {
                self.distances[from * self.cells.len() + to] = least;
                self.distances[to * self.cells.len() + from] = least;
            }
        }
    }

    /// Notes a distance that was found in some other way.
    pub fn set(&mut self, a: usize, b: usize, distance: u32) {
        for entry in [a * self.cells.len() + b, b * self.cells.len() + a] {
            self.distances[entry] = distance;
            self.is_measured.set(entry, true);
        }
    }

    /// Notes that no way leads out of `region`.
    fn separate(&mut self, region: &Plane) {
        let (inside, outside): (Vec<_>, Vec<_>) =
            (0..self.cells.len()).partition(|&cell| region.contains(self.cells[cell]));
        for (a, b) in iproduct!(inside, outside) {
            self.set(a, b, Self::NO_WAY);
        }
    }
}
