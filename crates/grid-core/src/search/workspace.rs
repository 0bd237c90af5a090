//! The memory for one search at a time, by either method.

use super::bfs::{Bfs, Front};
use super::hadlock::{self, Hadlock};
use super::visited::{Visited, Want};
use crate::bits::Plane;
use crate::position::Position;

/// Only `visited` is as large as a map, so the methods share it. Each has its own buffers.
#[derive(Debug, Default)]
pub struct Workspace {
    visited: Visited,
    bfs: Front,
    hadlock: hadlock::Buffers,
    /// All the work that was done before the latest search.
    earlier_work: u64,
}

impl Workspace {
    /// A breadth-first search with no seed yet.
    pub fn bfs<'a>(&'a mut self, open: &'a Plane, want: Want) -> Bfs<'a> {
        self.reset(open, want);
        Bfs::new(open, &mut self.visited, &mut self.bfs)
    }

    pub(super) fn hadlock<'a>(
        &'a mut self,
        open: &'a Plane,
        [source, target]: [Position; 2],
        want: Want,
    ) -> Hadlock<'a> {
        self.reset(open, want);
        Hadlock::new(open, &mut self.visited, &mut self.hadlock, source, target)
    }

    fn reset(&mut self, open: &Plane, want: Want) {
        let work = self.bfs.work + self.hadlock.work;
        self.visited.reset(open.shape(), want, work - self.earlier_work);
        self.earlier_work = work;
    }

    /// What the latest search settled.
    pub fn settled(&self) -> &Plane {
        self.visited.settled()
    }

    /// The work of all its searches so far: Hadlock's, and the breadth-first ones.
    pub fn work(&self) -> [u64; 2] {
        [self.hadlock.work, self.bfs.work]
    }
}
