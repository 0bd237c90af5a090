//! Breadth-first search that moves a tile's worth of its front at a time.
//!
//! The front is the cells settled at the present time, as patches. A step settles their free
//! neighbours, so each cell is settled once, at its distance from the nearest seed. Every patch
//! holds a new cell, so a whole search moves at most one patch for each cell, however many seeds
//! it has; on open ground it moves a quarter of that.
//!
//! [`front`] makes the steps. [`small_map`] is a search of its own.

mod front;
pub(super) mod small_map;

use super::checkpoint::Checkpoint;
use super::tuning::*;
use super::visited::Visited;
use crate::bits::{Patch, Path, Plane};
use crate::position::Position;
use std::ops::ControlFlow;

pub(super) use front::Front;

#[derive(Debug)]
pub struct Bfs<'a> {
    open: &'a Plane,
    visited: &'a mut Visited,
    front: &'a mut Front,
    time: u64,
    /// The work of the searches before it in the same workspace.
    earlier_work: u64,
}

/// Why [`Bfs::advance`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The front holds a target.
    Touched,
    /// The front is empty.
    Exhausted,
    /// It is the time asked for.
    OnTime,
}

impl<'a> Bfs<'a> {
    pub(super) fn new(open: &'a Plane, visited: &'a mut Visited, front: &'a mut Front) -> Self {
        front.clear();
        Self { open, visited, time: 0, earlier_work: front.work, front }
    }

    /// Seeds one open cell.
    pub fn from(mut self, cell: Position) -> Self {
        self.seed([self.open.shape().patch(cell)]);
        self
    }

    /// Settles the free cells among `seeds` now, as if the search had just reached them.
    pub fn seed(&mut self, seeds: impl IntoIterator<Item = Patch>) {
        let older = self.breadth();
        let mut ground = self.visited.ground(self.open);
        for seed in seeds {
            self.front.seed(ground.settle(seed, self.time));
        }
        for fresh in self.front.patches().skip(older) {
            self.visited.note_seed(fresh.tile);
        }
    }

    /// Spreads until the time is `until`, or the new front holds one of each tile's `targets`.
    #[inline]
    pub fn advance(&mut self, until: u64, targets: impl Fn(usize) -> u64) -> Halt {
        let ground = self.visited.ground(self.open);
        let (time, has_touched) = self.front.run(ground, self.time..until, targets);
        self.time = time;
        match self.breadth() {
            0 => Halt::Exhausted,
            _ if has_touched => Halt::Touched,
            _ => Halt::OnTime,
        }
    }

    /// Goes no further from those cells of the front that are among each tile's `cells`.
    pub fn stop_at(&mut self, cells: impl Fn(usize) -> u64) {
        self.front.remove(cells);
    }

    /// Lets the time pass while the front is empty, so that later seeds come in on time.
    pub fn wait_until(&mut self, time: u64) {
        debug_assert_eq!(self.breadth(), 0);
        self.time = time;
    }

    pub fn time(&self) -> u64 {
        self.time
    }

    /// A time at which to pause, for a caller that has other things to see to.
    pub fn end_of_turn(&self) -> u64 {
        let by_age = self.time / TURN_GROWTH_DIVISOR;
        let by_work = MOST_WORK_PER_TURN / WORK_PER_PATCH / self.breadth().max(1) as u64;
        self.time + SHORTEST_TURN + by_age.min(by_work).min(LONGEST_TURN)
    }

    /// Its work so far.
    pub fn work(&self) -> u64 {
        self.front.work - self.earlier_work
    }

    pub fn settled(&self) -> &Plane {
        self.visited.settled()
    }

    /// The cells that were settled last.
    pub fn front(&self) -> impl ExactSizeIterator<Item = Patch> {
        self.front.patches()
    }

    /// How many patches the front has.
    pub fn breadth(&self) -> usize {
        self.front.patches().len()
    }

    /// The parts of the front that are among each tile's `targets`.
    pub fn touched(&self, targets: impl Fn(usize) -> u64) -> impl Iterator<Item = Patch> {
        let touched = self.front.patches().map(move |patch| patch.within(targets(patch.tile)));
        touched.filter(|patch| patch.cells != 0)
    }

    /// [`Self::touched`], cell by cell.
    pub fn touched_cells(&self, targets: impl Fn(usize) -> u64) -> impl Iterator<Item = Position> {
        let shape = self.open.shape();
        self.touched(targets).flat_map(move |patch| shape.cells(patch))
    }

    /// The way from a cell settled at `time` back to a seed; `None` unless a path was wanted.
    pub fn path_back<B>(
        &self,
        from: Position,
        time: u64,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Option<Path>> {
        self.visited.path_back(from, time, |_, _| 1, checkpoint)
    }
}
