//! The cells that a search has settled, in memory that serves one search after another.

use super::checkpoint::Checkpoint;
use super::trace::Trace;
use crate::bits::{Patch, Path, Plane, Shape};
use crate::position::{Direction, Position};
use std::mem;
use std::ops::ControlFlow::{self, Continue};

/// What a search is for. A path takes two more bits a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Want {
    #[default]
    Distance,
    Path,
}

#[derive(Debug, Default)]
pub(super) struct Visited {
    settled: Plane,
    trace: Trace,
    want: Want,
    /// The tiles in which the search began.
    seeds: Vec<u32>,
}

/// A search's view of the map while it steps.
pub(super) struct Ground<'a> {
    pub shape: Shape,
    pub open: &'a [u64],
    pub settled: &'a mut [u64],
    pub trace: Option<&'a mut Trace>,
}

impl Visited {
    /// Forgets the last search, which took `work`.
    pub fn reset(&mut self, shape: Shape, want: Want, work: u64) {
        self.erase(work);
        self.settled.reuse(shape);
        self.want = want;
        if want == Want::Path && self.trace.0.len() < shape.tiles() {
            self.trace = Trace(vec![[0; 2]; shape.tiles()]);
        }
    }

    /// A search spreads from tile to tile, so a flood from its seeds finds all that it wrote, at a
    /// cost that does not depend on the size of the map.
    fn erase(&mut self, work: u64) {
        let shape = self.settled.shape();
        let settled = self.settled.tiles_mut();
        let traced = if self.want == Want::Path { shape.tiles() } else { 0 };
        let levels = &mut self.trace.0[..traced];
        // After a search that did more work than there are tiles, zeroing them all is quicker.
        if shape.tiles() as u64 <= work {
            settled.fill(0);
            levels.fill([0; 2]);
            self.seeds.clear();
        }
        while let Some(tile) = self.seeds.pop() {
            let tile = tile as usize;
            if mem::take(&mut settled[tile]) == 0 {
                continue;
            }
            if let Some(level) = levels.get_mut(tile) {
                *level = [0; 2];
            }
            let neighbours = Direction::ALL.map(|direction| shape.neighbour(tile, direction));
            let written = neighbours.into_iter().filter(|&next| settled[next] != 0);
            self.seeds.extend(written.map(|next| next as u32));
        }
    }

    /// Must be called for each tile in which a search settles cells that it did not step to.
    #[inline]
    pub fn note_seed(&mut self, tile: usize) {
        self.seeds.push(tile as u32);
    }

    pub fn settled(&self) -> &Plane {
        &self.settled
    }

    #[inline(always)]
    pub fn ground<'a>(&'a mut self, open: &'a Plane) -> Ground<'a> {
        let shape = open.shape();
        let open = open.tiles();
        // One length for both lets the compiler check an index once.
        let settled = &mut self.settled.tiles_mut()[..open.len()];
        Ground { shape, open, settled, trace: (self.want == Want::Path).then_some(&mut self.trace) }
    }

    /// See [`Trace::path_back`]; `None` unless a path was wanted.
    pub fn path_back<B>(
        &self,
        from: Position,
        level: u64,
        cost: impl Fn(Position, Position) -> u64,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Option<Path>> {
        if self.want != Want::Path {
            return Continue(None);
        }
        self.trace.path_back(&self.settled, from, level, cost, checkpoint).map_continue(Some)
    }
}

impl Ground<'_> {
    /// A tile's cells that are open and not yet settled.
    #[inline(always)]
    pub fn free(&self, tile: usize) -> u64 {
        self.open[tile] & !self.settled[tile]
    }

    /// Settles the free cells of a patch at `level`, and returns them.
    #[inline(always)]
    pub fn settle(&mut self, patch: Patch, level: u64) -> Patch {
        let fresh = patch.within(self.free(patch.tile));
        self.settled[patch.tile] |= fresh.cells;
        self.record(fresh, level);
        fresh
    }

    #[inline(always)]
    pub fn record(&mut self, fresh: Patch, level: u64) {
        if let Some(trace) = &mut self.trace {
            trace.record(fresh, level);
        }
    }
}
