//! Breadth-first search that moves a tile's worth of its front at a time.
//!
//! Each cell is settled once, so a whole wave is linear in the map however many seeds it has.

use super::queue;
use super::scratch::Scratch;
use crate::geometry::{Direction, Position};
use crate::path::Path;
use crate::plane::Plane;
use crate::tile::{self, Patch};

#[derive(Debug)]
pub struct Wave<'a> {
    open: &'a Plane,
    /// The first list is the front: the cells settled at `time`.
    scratch: &'a mut Scratch,
    time: u64,
    /// For a traced wave, each jump's origin and the cells that it settled.
    jumps: Vec<(Position, Vec<Patch>)>,
}

/// Why [`Wave::advance`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The front holds a stop.
    Touched,
    /// The front is empty.
    Exhausted,
    /// It is the time asked for.
    OnTime,
}

impl<'a> Wave<'a> {
    pub(super) fn new(open: &'a Plane, scratch: &'a mut Scratch, tracing: bool) -> Self {
        scratch.reset(open.shape(), tracing);
        Self { open, scratch, time: 0, jumps: Vec::new() }
    }

    pub fn time(&self) -> u64 {
        self.time
    }

    pub fn settled(&self) -> &Plane {
        &self.scratch.settled
    }

    pub fn front(&self) -> &[Patch] {
        &self.scratch.lists[0]
    }

    /// The front's cells that are also in `plane`.
    pub fn front_in(&self, plane: &Plane) -> impl Iterator<Item = Position> {
        let (shape, tiles) = (plane.shape(), plane.tiles());
        let shared = self
            .front()
            .iter()
            .map(|&Patch { tile, cells }| Patch { tile, cells: cells & tiles[tile] });
        shared.filter(|patch| patch.cells != 0).flat_map(move |patch| shape.cells(patch))
    }

    /// Settles passable cells now, as if the wave had just reached them.
    pub(super) fn seed(&mut self, seeds: impl IntoIterator<Item = Patch>) {
        let Scratch { settled, trace, lists: [front, _], used, .. } = self.scratch;
        let (settled, old) = (settled.tiles_mut(), front.len());
        for Patch { tile, cells } in seeds {
            Patch { tile, cells: cells & !settled[tile] }.push_unless_empty(front);
            settled[tile] |= cells;
        }
        front[old..].iter().for_each(|patch| used.include(patch.tile));
        if let Some(trace) = trace {
            front[old..].iter().for_each(|&patch| trace.record(patch, self.time));
        }
    }

    /// Settles `landings` now, as reached at no cost from `origin`, a cell of the front.
    pub fn jump(&mut self, origin: Position, landings: impl IntoIterator<Item = Patch>) {
        let walked = self.front().len();
        self.seed(landings);
        if self.scratch.trace.is_some() {
            self.jumps.push((origin, self.front()[walked..].to_vec()));
        }
    }

    /// Lets the time pass while the front is empty.
    pub(super) fn wait_until(&mut self, time: u64) {
        self.time = time;
    }

    /// Spreads until the time is `until`, or the new front holds one of each tile's `stops`.
    #[inline]
    pub fn advance(&mut self, until: u64, stops: impl Fn(usize) -> u64) -> Halt {
        let began = self.time;
        let halt = loop {
            let touched = match self.front().len() {
                0 => break Halt::Exhausted,
                _ if self.time >= until => break Halt::OnTime,
                patches if queue::suits(patches, self.time) => {
                    queue::creep(self.open, self.scratch, &mut self.time, until, &stops)
                }
                _ => self.step(&stops),
            };
            if touched {
                break Halt::Touched;
            }
        };
        let bands = (self.time - began).div_ceil(tile::SIDE as u64) as usize;
        self.scratch.used.widen(bands.saturating_mul(self.open.shape().stride));
        halt
    }

    /// The walks from a cell of the front back to a seed, with a jump between one and the next.
    /// There are none unless the wave is traced.
    pub(super) fn retrace(&self, from: Position) -> Vec<Path> {
        let (mut walks, mut from, mut time) = (Vec::new(), Some(from), self.time);
        while let Some(walk) = from.and_then(|from| self.scratch.retrace(from, time, |_, _| 1)) {
            time -= walk.steps() as u64;
            let Patch { tile, cells } = self.open.shape().patch(walk.to());
            let holds_it = |patch: &Patch| patch.tile == tile && patch.cells & cells != 0;
            from = self
                .jumps
                .iter()
                .find(|(_, landings)| landings.iter().any(holds_it))
                .map(|jump| jump.0);
            walks.push(walk);
        }
        walks
    }

    /// One step, without a branch on the map. Returns whether it settled a stop.
    fn step(&mut self, stops: impl Fn(usize) -> u64) -> bool {
        const ROOM: usize = 5;
        let (shape, open) = (self.open.shape(), self.open.tiles());
        let Scratch { settled, trace, is_listed, lists: [front, next], .. } = self.scratch;
        let (settled, is_listed) =
            (&mut settled.tiles_mut()[..open.len()], &mut is_listed[..open.len()]);
        // A tile is listed once, with the cells that it had before this step.
        let mut listed = 0;
        for &Patch { tile, cells } in front.iter() {
            if next.len() < listed + ROOM {
                next.resize(listed + 16 * ROOM, Patch::default());
            }
            let mut enter = |tile: usize, cells: u64| {
                let before = settled[tile];
                settled[tile] = before | (cells & open[tile]);
                let grew = u8::from(settled[tile] != before);
                next[listed] = Patch { tile, cells: before };
                listed += usize::from(grew & !is_listed[tile]);
                is_listed[tile] |= grew;
            };
            enter(tile, tile::around(cells));
            for direction in Direction::ALL {
                enter(shape.neighbour(tile, direction), tile::spill(cells, direction));
            }
        }
        self.time += 1;
        let mut touched = 0;
        front.clear();
        front.extend(next[..listed].iter().map(|&Patch { tile, cells: before }| {
            is_listed[tile] = 0;
            touched |= (settled[tile] ^ before) & stops(tile);
            Patch { tile, cells: settled[tile] ^ before }
        }));
        if let Some(trace) = trace {
            front.iter().for_each(|&patch| trace.record(patch, self.time));
        }
        touched != 0
    }
}
