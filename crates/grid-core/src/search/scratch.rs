//! What one end of a search remembers, and how a way is read back from it.

use super::agenda::Agenda;
use super::queue::Crawler;
use crate::geometry::{Direction, Position};
use crate::path::Path;
use crate::plane::Plane;
use crate::shape::Shape;
use crate::tile::Patch;

#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub settled: Plane,
    pub trace: Option<Trace>,
    pub lists: [Vec<Patch>; 2],
    /// For the wave: whether each tile is in the next front.
    pub is_listed: Vec<u8>,
    /// For the queue: two levels of its front.
    pub crawlers: Vec<Crawler>,
    /// For the detour search: the tiles that wait in this level, and those that grew in it.
    pub agenda: Agenda,
    pub grown: Vec<u32>,
    pub used: Span,
}

/// The first and the last tile that a search may have written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span(usize, usize);

impl Default for Span {
    fn default() -> Self {
        Self(usize::MAX, 0)
    }
}

impl Span {
    #[inline(always)]
    pub fn include(&mut self, tile: usize) {
        *self = Self(self.0.min(tile), self.1.max(tile));
    }

    #[inline(always)]
    pub fn contains(self, tile: usize) -> bool {
        self.0 <= tile && tile <= self.1
    }

    pub fn widen(&mut self, tiles: usize) {
        *self = Self(self.0.saturating_sub(tiles), self.1.saturating_add(tiles));
    }
}

/// Each settled cell's level modulo 4. Neighbours' levels are never further apart than that can
/// tell, so it shows where every cell was reached from, at two bits a cell.
#[derive(Debug)]
pub(super) struct Trace([Plane; 2]);

impl Trace {
    #[inline]
    pub fn record(&mut self, Patch { tile, cells }: Patch, level: u64) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            plane.tiles_mut()[tile] |= cells * (level >> bit & 1);
        }
    }
}

impl Scratch {
    /// Forgets the last search, at the cost of the bands that it used.
    pub fn reset(&mut self, shape: Shape, tracing: bool) {
        let Span(first, last) = std::mem::take(&mut self.used);
        if self.settled.shape() != shape {
            self.settled = Plane::empty(shape);
            self.is_listed = vec![0; shape.tiles()];
            self.trace = None;
        } else if first <= last {
            let used = first.saturating_sub(shape.stride)
                ..shape.tiles().min(last.saturating_add(shape.stride + 1));
            let traced = self.trace.iter_mut().flat_map(|trace| &mut trace.0);
            for plane in traced.chain([&mut self.settled]) {
                plane.tiles_mut()[used.clone()].fill(0);
            }
        }
        if tracing != self.trace.is_some() {
            self.trace = tracing.then(|| Trace([Plane::empty(shape), Plane::empty(shape)]));
        }
        self.lists.iter_mut().for_each(Vec::clear);
        self.grown.clear();
    }

    /// Walks from a cell settled at `level` back to a seed, if the search was traced.
    /// `cost` is what the search paid for a step from the first cell to the second.
    pub fn retrace(
        &self,
        from: Position,
        mut level: u64,
        cost: impl Fn(Position, Position) -> u64,
    ) -> Option<Path> {
        let (shape, settled) = (self.settled.shape(), self.settled.tiles());
        let [low, high] = self.trace.as_ref()?.0.each_ref().map(Plane::tiles);
        let mut path = Path::at(from);
        // Going straight on where it can gives the way few turns.
        let mut heading = Direction::Up;
        loop {
            let here = path.to();
            let level_before = |direction: Direction| {
                let there = Some(direction.step(here)).filter(|&there| shape.holds(there))?;
                let before = level.checked_sub(cost(there, here))?;
                let Patch { tile, cells } = shape.patch(there);
                let differs = (low[tile] ^ (before & 1).wrapping_neg())
                    | (high[tile] ^ (before >> 1 & 1).wrapping_neg());
                (cells & settled[tile] & !differs != 0).then_some((direction, before))
            };
            match level_before(heading)
                .or_else(|| Direction::ALL.into_iter().find_map(level_before))
            {
                Some(found) => (heading, level) = found,
                None => return Some(path),
            }
            path.push(heading);
        }
    }
}
