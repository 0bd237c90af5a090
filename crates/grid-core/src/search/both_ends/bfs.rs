//! Breadth-first search from both ends.
//!
//! The side with the smaller front moves, and looks out for the other's cells at every step. Until
//! they touch, the distance is more than the sum of their times; a step adds one to that sum, so at
//! the first touch it is the distance. Neither side does many times the work of the other, so an end
//! that is shut in costs about its own region.

use super::meeting::{Attempt, Meeting, Side};
use crate::bits::{Path, Plane};
use crate::position::Position;
use crate::search::bfs::{Bfs, Halt};
use crate::search::checkpoint::Checkpoint;
use crate::search::tuning::MOST_WORK_RATIO;
use crate::search::visited::Want;
use crate::search::workspace::Workspace;
use std::ops::ControlFlow::{self, Continue};

/// Free moves between far cells, as one search meets them. Each must work both ways.
pub trait Jumps {
    /// A tile's cells that a jump can leave from.
    fn in_tile(&self, tile: usize) -> u64;
    /// Seeds every cell that a jump from the front leads to.
    fn take(&mut self, search: &mut Bfs);
    /// Where the search jumped from to settle `cell`, if it did.
    fn origin(&self, cell: Position) -> Option<Position>;
}

/// No jumps at all.
impl Jumps for () {
    fn in_tile(&self, _: usize) -> u64 {
        0
    }

    fn take(&mut self, _: &mut Bfs) {}

    fn origin(&self, _: Position) -> Option<Position> {
        None
    }
}

pub(super) fn meet<'a, B>(
    workspaces: &'a mut [Workspace; 2],
    open: &Plane,
    [from, to]: [Position; 2],
    mut jumps: [impl Jumps; 2],
    want: Want,
    mut checkpoint: impl FnMut(u64) -> ControlFlow<B>,
) -> ControlFlow<B, Attempt<'a>> {
    let [forward, backward] = workspaces;
    let mut sides = [forward.bfs(open, want).from(from), backward.bfs(open, want).from(to)];
    jumps[0].take(&mut sides[0]);
    // The backward side has just touched its own end, which may be a jump's or the other side's.
    let mut side = Side::Backward;
    let mut halt = Halt::Touched;
    let mut reported_work = 0;
    let cell = loop {
        let [near, far] = side.first(sides.each_mut());
        match halt {
            Halt::Exhausted => {
                return Continue(Attempt::shut_in(&workspaces[side as usize]));
            }
            Halt::OnTime => {}
            Halt::Touched => {
                let theirs = far.settled().tiles();
                if let Some(cell) = near.touched_cells(|tile| theirs[tile]).next() {
                    break cell;
                }
                // No landing can be the other side's, or it would have jumped here too.
                jumps[side as usize].take(near);
            }
        }
        let work = near.work() + far.work();
        checkpoint(work - reported_work)?;
        reported_work = work;
        if should_yield(near, far) {
            side = side.other();
        }
        let [near, far] = side.first(sides.each_mut());
        let theirs = far.settled().tiles();
        halt = near.advance(near.end_of_turn(), |tile| theirs[tile] | jumps[0].in_tile(tile));
    };
    let halves = [
        walks_back(&sides[0], &jumps[0], cell, &mut checkpoint)?,
        walks_back(&sides[1], &jumps[1], cell, &mut checkpoint)?,
    ];
    Continue(Attempt::Met(Meeting { distance: sides[0].time() + sides[1].time(), halves }))
}

fn should_yield(near: &Bfs, far: &Bfs) -> bool {
    if near.work().max(far.work()) > MOST_WORK_RATIO * near.work().min(far.work()) {
        return far.work() < near.work();
    }
    far.breadth() < near.breadth()
}

/// None unless a path was wanted.
fn walks_back<B>(
    search: &Bfs,
    jumps: &impl Jumps,
    mut from: Position,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Vec<Path>> {
    let mut time = search.time();
    let mut walks = Vec::new();
    while let Some(walk) = search.path_back(from, time, checkpoint)? {
        time -= walk.steps() as u64;
        let jumped_from = jumps.origin(walk.to());
        walks.push(walk);
        let Some(origin) = jumped_from else { break };
        from = origin;
    }
    Continue(walks)
}
