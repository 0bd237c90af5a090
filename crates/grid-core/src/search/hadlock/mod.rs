//! Hadlock's minimum-detour search, on tiles.
//!
//! It is A* in buckets. With the [`potential`]'s costs a step toward the target is free, so one
//! level is a flood that only ever heads for the target. That [`fill`]s a tile in a few word
//! operations, however many steps it is. Each cell here shows its level, and the distance to `T`
//! is its Manhattan distance, 9, plus its level, 4:
//!
//! ```text
//!     S 0 0 0 0 0
//!     0 # # # # 0
//!     0 0 # 4 2 0
//!     0 0 # 4 # #
//!     # 0 # 4 4 T
//! ```
//!
//! No cost is negative, so as in Dijkstra's algorithm each cell is settled at its least level.
//! Paid steps wait in buckets, of which two suffice since no step costs more than 2. A tile is
//! visited once for each level that settles cells in it: once on open ground, up to 64 times in a
//! maze.

mod fill;
mod potential;
mod tile_queue;

use super::checkpoint::Checkpoint;
use super::tuning::HADLOCK_WORK_PER_TILE;
use super::visited::Visited;
use crate::bits::{Patch, Path, Plane, tile};
use crate::position::{Direction, Position};
use fill::fill;
use potential::Potential;
use std::ops::ControlFlow;
use tile_queue::{Key, TileOrder, TileQueue};

#[derive(Debug)]
pub(super) struct Hadlock<'a> {
    open: &'a Plane,
    visited: &'a mut Visited,
    buffers: &'a mut Buffers,
    potential: Potential,
    order: TileOrder,
    /// How many levels have been begun.
    levels: u64,
}

#[derive(Debug, Default)]
pub(super) struct Buffers {
    /// The paid steps that arrive at the next level, and at the one after it.
    buckets: [Vec<Arrival>; 2],
    queue: TileQueue,
    /// The tiles that grew in the latest level.
    grown: Vec<Key>,
    pub work: u64,
}

/// Some cells of one tile, waiting in a bucket.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    key: Key,
    cells: u64,
}

/// Where a level may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Everywhere,
    /// Only through the tiles near the straight line between the ends.
    Strip,
}

/// How a level ended. The search can go on only after a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Level {
    Whole,
    /// It left out tiles beyond the strip.
    Clipped,
    /// It stopped at these targets.
    Touched(Patch),
}

impl<'a> Hadlock<'a> {
    pub fn new(
        open: &'a Plane,
        visited: &'a mut Visited,
        buffers: &'a mut Buffers,
        source: Position,
        target: Position,
    ) -> Self {
        let potential = Potential::new(source, target);
        let order = TileOrder::new(open.shape(), potential.ahead());
        let seed = open.shape().patch(source);
        visited.note_seed(seed.tile);
        buffers.queue.reset(order);
        buffers.grown.clear();
        for list in &mut buffers.buckets {
            list.clear();
        }
        buffers.buckets[0].push(Arrival { key: order.key(source), cells: seed.cells });
        Self { open, visited, buffers, potential, order, levels: 0 }
    }

    pub fn levels(&self) -> u64 {
        self.levels
    }

    pub fn tiles_in_latest_level(&self) -> usize {
        self.buffers.grown.len()
    }

    /// Roughly the work of the next level; none once the search is exhausted.
    pub fn backlog(&self) -> usize {
        self.buffers.grown.len() + self.buffers.buckets.iter().map(Vec::len).sum::<usize>()
    }

    pub fn settled(&self) -> &Plane {
        self.visited.settled()
    }

    /// The way from a cell settled at `level` back to the source; `None` unless it was wanted.
    pub fn path_back<B>(
        &self,
        from: Position,
        level: u64,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Option<Path>> {
        self.visited.path_back(from, level, |from, to| self.potential.cost(from, to), checkpoint)
    }

    /// Settles the next level, unless it comes to one of each tile's `targets`.
    pub fn advance(&mut self, scope: Scope, targets: impl Fn(usize) -> u64) -> Level {
        // Four copies, in each of which the shifts are constants.
        let level = match self.potential.ahead() {
            [Direction::Left, Direction::Up] => self.settle_level::<true, true>(scope, targets),
            [Direction::Left, _] => self.settle_level::<true, false>(scope, targets),
            [_, Direction::Up] => self.settle_level::<false, true>(scope, targets),
            _ => self.settle_level::<false, false>(scope, targets),
        };
        self.buffers.buckets.swap(0, 1);
        self.buffers.work += self.buffers.grown.len() as u64 * HADLOCK_WORK_PER_TILE;
        self.levels += 1;
        level
    }

    #[inline(never)]
    fn settle_level<const LEFT: bool, const UP: bool>(
        &mut self,
        scope: Scope,
        targets: impl Fn(usize) -> u64,
    ) -> Level {
        let ahead = [
            if LEFT { Direction::Left } else { Direction::Right },
            if UP { Direction::Up } else { Direction::Down },
        ];
        self.queue_paid_steps(ahead);
        self.flood(ahead, scope, targets)
    }

    /// Takes the paid steps out of the level before. That waits until now because the largest
    /// level of a search is often its last.
    #[inline(always)]
    fn queue_paid_steps(&mut self, [across, along]: [Direction; 2]) {
        let Self { potential, order, .. } = *self;
        let Buffers { buckets, grown, .. } = self.buffers;
        let ground = self.visited.ground(self.open);
        let back = [across.opposite(), along.opposite()];
        for key in grown.drain(..) {
            let (tile, corner) = order.locate(key);
            let cells = ground.settled[tile];
            let inside = |moved: u64| moved & ground.free(tile);
            let beyond = |direction| {
                tile::spill(cells, direction) & ground.free(ground.shape.neighbour(tile, direction))
            };
            let step_back = |from: [u64; 2]| {
                tile::shift(cells & from[0], back[0]) | tile::shift(cells & from[1], back[1])
            };
            let mut offer = |costs_two: bool, key: Key, cells: u64| {
                let bucket = &mut buckets[usize::from(costs_two)];
                tile::push_if(bucket, cells != 0, Arrival { key, cells });
            };
            let in_span = potential.within_span(corner, back);
            offer(true, key, inside(step_back(in_span)));
            for axis in [0, 1] {
                // A tile's whole edge has one cost.
                let costs_two = tile::spill(in_span[axis], back[axis]) != 0;
                offer(costs_two, order.behind(key, axis), beyond(back[axis]));
            }
            if !potential.surrounds(corner) {
                // The flood took every free step, so any that is still open ahead costs 1.
                let step_on = tile::shift(cells, across) | tile::shift(cells, along);
                offer(false, key, inside(step_back([!in_span[0], !in_span[1]]) | step_on));
                offer(false, order.ahead(key, 0), beyond(across));
                offer(false, order.ahead(key, 1), beyond(along));
            }
        }
    }

    /// Settles the first bucket and all that free steps lead to from it.
    #[inline(always)]
    fn flood(
        &mut self,
        ahead: [Direction; 2],
        scope: Scope,
        targets: impl Fn(usize) -> u64,
    ) -> Level {
        let Self { potential, order, levels: level, .. } = *self;
        let Buffers { buckets, queue, grown, .. } = self.buffers;
        let mut ground = self.visited.ground(self.open);
        for Arrival { key, cells } in buckets[0].drain(..) {
            let (tile, _) = order.locate(key);
            queue.seed_if(ground.settle(Patch { tile, cells }, level).cells != 0, key);
        }
        let mut ending = Level::Whole;
        while let Some(key) = queue.pop() {
            let (tile, corner) = order.locate(key);
            if scope == Scope::Strip && !potential.is_near_line(corner) {
                ending = Level::Clipped;
                continue;
            }
            grown.push(key);
            let free = potential.within_span(corner, ahead);
            let cells = fill(ground.settled[tile], ground.open[tile], ahead, free);
            let filled = Patch { tile, cells };
            ground.settle(filled, level);
            if cells & targets(tile) != 0 {
                return Level::Touched(filled.within(targets(tile)));
            }
            let across = ground.shape.spill(filled.within(free[0]), ahead[0]);
            // The next tile across is popped next, so a predicted branch lets that begin sooner.
            if ground.settle(across, level).cells != 0 {
                queue.push_if(true, order.ahead(key, 0));
            }
            let along = ground.shape.spill(filled.within(free[1]), ahead[1]);
            queue.push_if(ground.settle(along, level).cells != 0, order.ahead(key, 1));
        }
        ending
    }
}
