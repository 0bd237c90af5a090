//! Hadlock's detour search on tiles.
//!
//! With the [`Compass`]'s prices, one level is a flood that only ever heads for the target, so it
//! fills a tile in a few word operations however many steps that is. Each cell here shows its
//! level, and the distance to `T` is its Manhattan distance, 9, plus its level, 4:
//!
//! ```text
//!     S 0 0 0 0 0
//!     0 # # # # 0
//!     0 0 # 4 2 0
//!     0 0 # 4 # #
//!     # 0 # 4 4 T
//! ```
//!
//! Paid steps wait in three buckets, since none costs more than 2.

use super::compass::Compass;
use super::scratch::Scratch;
use crate::geometry::{Direction, Position};
use crate::path::Path;
use crate::plane::Plane;
use crate::tile::{self, Patch};

/// Notes on a tile: it waits to be flooded; it has grown in this level.
const WAITING: u8 = 1;
const GROWN: u8 = 2;

#[derive(Debug)]
pub(super) struct Detour<'a> {
    open: &'a Plane,
    /// Its lists are the buckets for this level and the next two.
    scratch: &'a mut Scratch,
    pub compass: Compass,
    /// The level that `advance` settles next.
    pub level: u64,
    pub effort: Effort,
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    pub levels: usize,
    pub tiles: usize,
}

impl Effort {
    /// Level after level of just a few tiles means corridors, where the queue is far quicker.
    /// Open ground earns credit, so a short passage does not throw its work away.
    pub fn is_wasted(self, open: &Plane) -> bool {
        let shape = open.shape();
        self.levels > 32 + (shape.rows + shape.cols) / 8 + self.tiles / 64
    }
}

impl<'a> Detour<'a> {
    pub fn new(open: &'a Plane, scratch: &'a mut Scratch, compass: Compass, tracing: bool) -> Self {
        scratch.reset(open.shape(), tracing);
        Self { open, scratch, compass, level: 0, effort: Effort::default() }
    }

    /// Adds a passable cell to the level that is settled next.
    pub fn seed(&mut self, cell: Position) {
        self.scratch.lists[0].push(self.open.shape().patch(cell));
    }

    pub fn settled(&self) -> &Plane {
        &self.scratch.settled
    }

    /// How many patches wait in the buckets; none once the search is exhausted.
    pub fn backlog(&self) -> usize {
        self.scratch.lists.iter().map(Vec::len).sum()
    }

    pub fn retrace(&self, from: Position, level: u64) -> Option<Path> {
        self.scratch.retrace(from, level, |from, to| self.compass.cost(from, to))
    }

    /// Settles one level, showing `is_enough` all the settled cells of each tile that grows.
    /// If it says yes, that patch is returned and the search cannot go on.
    pub fn advance(&mut self, is_enough: impl FnMut(Patch) -> bool) -> Option<Patch> {
        use Direction::{Down, Left, Right, Up};
        // Four copies, in each of which the shifts are constants.
        let enough = match (self.compass.across, self.compass.along) {
            (Right, Down) => self.settle_level(Right, Down, is_enough),
            (Right, _) => self.settle_level(Right, Up, is_enough),
            (_, Down) => self.settle_level(Left, Down, is_enough),
            _ => self.settle_level(Left, Up, is_enough),
        };
        self.level += 1;
        self.effort.levels += 1;
        self.effort.tiles += self.scratch.tile_queue.len();
        enough
    }

    #[inline(always)]
    fn settle_level(
        &mut self,
        across: Direction,
        along: Direction,
        is_enough: impl FnMut(Patch) -> bool,
    ) -> Option<Patch> {
        let enough = self.flood(across, along, is_enough);
        if enough.is_none() {
            self.queue_paid_steps(across, along);
        }
        enough
    }

    /// Settles the first bucket and all that free steps lead to from it.
    #[inline(always)]
    fn flood(
        &mut self,
        across: Direction,
        along: Direction,
        mut is_enough: impl FnMut(Patch) -> bool,
    ) -> Option<Patch> {
        let (shape, open, compass, level) =
            (self.open.shape(), self.open.tiles(), self.compass, self.level);
        let Scratch { settled, trace, notes, lists, tile_queue: queue, used } = self.scratch;
        let (settled, notes) = (&mut settled.tiles_mut()[..open.len()], &mut notes[..open.len()]);
        let mut settle = |settled: &mut [u64], tile: usize, cells: u64| {
            let fresh = cells & open[tile] & !settled[tile];
            settled[tile] |= fresh;
            if let Some(trace) = trace {
                trace.record(Patch { tile, cells: fresh }, level);
            }
            fresh != 0
        };
        let mut enqueue = |queue: &mut Vec<u32>, notes: &mut [u8], tile: usize| {
            if notes[tile] & WAITING == 0 {
                notes[tile] = WAITING | GROWN;
                used.include(tile);
                queue.push(tile as u32);
            }
        };

        queue.clear();
        for Patch { tile, cells } in lists[0].drain(..) {
            if settle(settled, tile, cells) {
                enqueue(queue, notes, tile);
            }
        }
        let mut done = 0;
        while let Some(tile) = queue.get(done).map(|&tile| tile as usize) {
            done += 1;
            notes[tile] = GROWN;
            let corner = shape.corner(tile);
            let free = [across, along]
                .map(|direction| (direction, compass.within_span(corner, direction)));
            let cells = fill(settled[tile], open[tile], free);
            settle(settled, tile, cells);
            if is_enough(Patch { tile, cells }) {
                return Some(Patch { tile, cells });
            }
            for (direction, free) in free {
                let next = shape.neighbour(tile, direction);
                if settle(settled, next, tile::spill(cells & free, direction)) {
                    enqueue(queue, notes, next);
                }
            }
        }
        None
    }

    /// Waits until the flood is over, when few of these steps still lead anywhere new.
    #[inline(always)]
    fn queue_paid_steps(&mut self, across: Direction, along: Direction) {
        let (shape, open) = (self.open.shape(), self.open.tiles());
        let Scratch { settled, notes, lists, tile_queue, .. } = self.scratch;
        let (settled, notes) = (&settled.tiles()[..open.len()], &mut notes[..open.len()]);
        lists.rotate_left(1);
        let mut offer = |cost: usize, tile: usize, cells: u64| {
            let cells = cells & open[tile] & !settled[tile];
            if cells != 0 {
                lists[cost - 1].push(Patch { tile, cells });
            }
        };
        for tile in tile_queue.iter().map(|&tile| tile as usize) {
            if std::mem::take(&mut notes[tile]) == 0 {
                continue;
            }
            let (cells, corner) = (settled[tile], shape.corner(tile));
            let mut backward = 0;
            for direction in [across.opposite(), along.opposite()] {
                let dear = cells & self.compass.within_span(corner, direction);
                backward |= tile::shift(dear, direction);
                // A tile's whole edge has one price.
                let cost = if tile::spill(dear, direction) == 0 { 1 } else { 2 };
                offer(cost, shape.neighbour(tile, direction), tile::spill(cells, direction));
            }
            // The flood took every free step, so any that is still open ahead costs 1.
            for direction in [across, along] {
                offer(1, shape.neighbour(tile, direction), tile::spill(cells, direction));
            }
            let mut sideways = tile::shift(cells, across) | tile::shift(cells, along);
            for direction in [across.opposite(), along.opposite()] {
                sideways |=
                    tile::shift(cells & !self.compass.within_span(corner, direction), direction);
            }
            offer(1, tile, sideways);
            offer(2, tile, backward & !sideways);
        }
    }
}

/// `cells` and all that they lead to within a tile, stepping in each direction from its mask.
#[inline(always)]
fn fill(mut cells: u64, open: u64, free: [(Direction, u64); 2]) -> u64 {
    let entries = free.map(|(direction, from)| (direction, tile::shift(from, direction) & open));
    let step = |cells: u64| {
        entries.iter().fold(cells, |all, &(way, into)| all | tile::shift(cells, way) & into)
    };
    loop {
        // Several steps for each test, since it is the loop's exit that is hard to predict.
        let before = step(step(step(cells)));
        cells = step(before);
        if cells == before {
            return cells;
        }
    }
}
