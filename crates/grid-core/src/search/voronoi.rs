//! One flood from many sources at once, which gives each cell to its nearest source.
//!
//! ```text
//!     A a a b B b     Where two regions touch, there is a real way between their sources: a
//!     a # # # # b     *link*. The links connect the sources exactly if the map does, and their
//!     a a c C c b     minimum spanning tree is that of the true distances (Mehlhorn 1988).
//! ```
//!
//! It moves as a breadth-first [front](super::bfs) does, and takes about twice as long.

use super::checkpoint::Checkpoint;
use super::tuning::{FLOOD_OVERTIME, WORK_PER_PATCH};
use crate::bits::{Patch, Plane, tile};
use crate::position::{Direction, Position, manhattan};
use std::mem;
use std::ops::ControlFlow::{self, Continue};

/// A way between two sources. A shorter one may lead through other regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub ends: [usize; 2],
    pub length: u32,
}

/// Links that connect the `sources`, which are different open cells; `None` if the map does not.
pub fn links<B>(
    open: &Plane,
    sources: &[Position],
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Option<Vec<Link>>> {
    let mut flood = Flood::new(open, sources);
    while flood.groups > 1 {
        if flood.has_shut_in_group() {
            return Continue(None);
        }
        checkpoint(flood.step())?;
    }
    let end = flood.time.saturating_mul(FLOOD_OVERTIME);
    while flood.time < end && !flood.runners.is_empty() {
        checkpoint(flood.step())?;
    }
    Continue(Some(flood.links))
}

struct Flood<'a> {
    open: &'a Plane,
    sources: &'a [Position],
    time: u32,
    settled: Vec<u64>,
    /// Each tile's latest claim, from which the others follow.
    latest_claims: Vec<u32>,
    claims: Vec<Claim>,
    runners: Vec<Runner>,
    /// Those that stood on an exit when this step began.
    leavers: Vec<Runner>,
    links: Vec<Link>,
    /// For each pair of sources.
    is_linked: Vec<bool>,
    /// The same number for all sources that the links connect.
    group_of: Vec<usize>,
    groups: usize,
}

/// The cells of one tile that belong to one source.
#[derive(Clone, Copy, Default)]
struct Claim {
    cells: u64,
    source: u32,
    earlier: u32,
}

/// Ends a tile's list. It is 0 so that the system supplies the lists' pages only as they are used.
const NO_CLAIM: u32 = 0;

/// Cells of one claim that were settled in the latest step.
#[derive(Clone, Copy)]
struct Runner {
    cells: u64,
    /// At least the cells from which a step leads to an open cell that is not the source's.
    exits: u64,
    tile: u32,
    claim: u32,
}

impl<'a> Flood<'a> {
    fn new(open: &'a Plane, sources: &'a [Position]) -> Self {
        let mut flood = Self {
            open,
            sources,
            time: 0,
            settled: vec![0; open.tiles().len()],
            latest_claims: vec![NO_CLAIM; open.tiles().len()],
            claims: vec![Claim::default()],
            runners: Vec::new(),
            leavers: Vec::new(),
            links: Vec::new(),
            is_linked: vec![false; sources.len().pow(2)],
            group_of: (0..sources.len()).collect(),
            groups: sources.len(),
        };
        for (source, &cell) in (0..).zip(sources) {
            flood.enter(open.shape().patch(cell), source);
        }
        flood
    }

    /// Whether some group has nowhere left to go. That is looked into ever more seldom.
    fn has_shut_in_group(&self) -> bool {
        if !self.time.is_power_of_two() {
            return self.runners.is_empty();
        }
        let mut is_moving = vec![false; self.sources.len()];
        for runner in &self.runners {
            is_moving[self.group_of[self.claims[runner.claim as usize].source as usize]] = true;
        }
        self.group_of.iter().any(|&group| !is_moving[group])
    }

    /// Returns its work.
    fn step(&mut self) -> u64 {
        let shape = self.open.shape();
        let open = self.open.tiles();
        let work = 2 * WORK_PER_PATCH * self.runners.len() as u64;
        let mut alive = 0;
        for index in 0..self.runners.len() {
            let runner = self.runners[index];
            let tile = runner.tile as usize;
            let near = Patch { tile, cells: tile::around(runner.cells) & open[tile] };
            let fresh = self.take(near, runner.claim);
            self.runners[alive] = Runner { cells: fresh, ..runner };
            alive += usize::from(fresh != 0);
            tile::push_if(&mut self.leavers, runner.cells & runner.exits != 0, runner);
        }
        self.runners.truncate(alive);
        while let Some(leaver) = self.leavers.pop() {
            let patch = Patch { tile: leaver.tile as usize, cells: leaver.cells };
            let source = self.claims[leaver.claim as usize].source;
            Direction::each(
                #[inline(always)]
                |direction| {
                    let beyond = shape.spill(patch, direction);
                    if beyond.cells & open[beyond.tile] != 0 {
                        self.enter(beyond.within(open[beyond.tile]), source);
                    }
                },
            );
        }
        self.time += 1;
        work
    }

    /// Steps onto open cells from outside their tile.
    #[inline(always)]
    fn enter(&mut self, patch: Patch, source: u32) {
        let claim = self.claim(patch.tile, source);
        let cells = self.take(patch, claim);
        if cells == 0 {
            return;
        }
        let mut exits = 0;
        for direction in Direction::ALL {
            let beyond = self.open.shape().neighbour(patch.tile, direction);
            let latest = self.claims[self.latest_claims[beyond] as usize];
            let own = if latest.source == source { latest.cells } else { 0 };
            exits |= tile::spill(self.open.tiles()[beyond] & !own, direction.opposite());
        }
        self.runners.push(Runner { cells, exits, tile: patch.tile as u32, claim });
    }

    /// The number of a source's claim on a tile, which may be new.
    #[inline(always)]
    fn claim(&mut self, tile: usize, source: u32) -> u32 {
        let mut claim = self.latest_claims[tile];
        while claim != NO_CLAIM {
            if self.claims[claim as usize].source == source {
                return claim;
            }
            claim = self.claims[claim as usize].earlier;
        }
        let new = self.claims.len() as u32;
        let earlier = mem::replace(&mut self.latest_claims[tile], new);
        self.claims.push(Claim { cells: 0, source, earlier });
        new
    }

    /// Takes and returns the free ones of some open cells, and links to the owners of the others.
    #[inline(always)]
    fn take(&mut self, Patch { tile, cells }: Patch, claim: u32) -> u64 {
        let fresh = cells & !self.settled[tile];
        self.settled[tile] |= fresh;
        let own = &mut self.claims[claim as usize];
        own.cells |= fresh;
        let Claim { cells: owned, source, .. } = *own;
        if cells & !owned != 0 {
            self.touch(Patch { tile, cells: cells & !owned }, source as usize);
        }
        fresh
    }

    #[inline(never)]
    fn touch(&mut self, foreign: Patch, source: usize) {
        let mut claim = self.latest_claims[foreign.tile];
        while claim != NO_CLAIM {
            let other = self.claims[claim as usize];
            if other.cells & foreign.cells != 0 {
                self.link(source, other.source as usize);
            }
            claim = other.earlier;
        }
    }

    /// Two regions' first touch is on their shortest link.
    fn link(&mut self, a: usize, b: usize) {
        if mem::replace(&mut self.is_linked[a.min(b) * self.sources.len() + a.max(b)], true) {
            return;
        }
        // The touched cell was settled in this step or the last, and a grid's parity tells which.
        let length = 2 * (self.time + 1) - manhattan(self.sources[a], self.sources[b]) % 2;
        self.links.push(Link { ends: [a, b], length });
        let kept = self.group_of[a];
        let merged = self.group_of[b];
        if kept == merged {
            return;
        }
        self.groups -= 1;
        for group in &mut self.group_of {
            *group = if *group == merged { kept } else { *group };
        }
    }
}
