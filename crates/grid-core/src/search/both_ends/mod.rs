//! Bidirectional search: one from each end of a pair, until they meet.
//!
//! Two searches that go half the way settle fewer cells than one that goes all of it, and an end
//! that is shut in is found out quickly, whichever it is.

mod bfs;
mod hadlock;
mod meeting;

use super::budget::Budget;
use super::checkpoint::{Checkpoint, to_the_end};
use super::tuning::PROBE_WORK_PER_TILE;
use super::visited::Want;
use super::workspace::Workspace;
use crate::bits::{Path, Plane};
use crate::position::{Position, manhattan};
use meeting::Side;
use std::ops::ControlFlow::{self, Break, Continue};

pub use bfs::Jumps;
pub use meeting::{Attempt, Meeting};

/// Finds shortest paths between pairs of cells, in memory that it keeps from one to the next.
#[derive(Debug, Default)]
pub struct Searcher {
    /// For the search from the first end, and for that from the second.
    workspaces: [Workspace; 2],
}

impl Searcher {
    /// Lends its memory to a search of the caller's own.
    pub fn workspace(&mut self) -> &mut Workspace {
        &mut self.workspaces[Side::Forward as usize]
    }

    /// Likewise to two at once.
    pub fn workspaces(&mut self) -> &mut [Workspace; 2] {
        &mut self.workspaces
    }

    /// The steps between two open cells, if there is a way.
    pub fn distance(&mut self, open: &Plane, from: Position, to: Position) -> Option<u64> {
        let meeting = to_the_end(|never| self.meet(open, [from, to], Want::Distance, never))?;
        Some(meeting.distance)
    }

    /// A shortest way between two open cells, if there is any.
    pub fn path(&mut self, open: &Plane, from: Position, to: Position) -> Option<Path> {
        to_the_end(|never| self.meet(open, [from, to], Want::Path, never))?.into_walks().pop()
    }

    /// By Hadlock's search, and when that has spent its budget, by breadth-first search.
    pub fn meet<B>(
        &mut self,
        open: &Plane,
        ends: [Position; 2],
        want: Want,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Option<Meeting>> {
        let mut budget = Budget::new(open.shape(), 1, manhattan(ends[0], ends[1]));
        match self.try_hadlock(open, ends, want, &mut budget, checkpoint)? {
            Attempt::OverBudget => {}
            attempt => return Continue(attempt.meeting()),
        }
        Continue(bfs::meet(&mut self.workspaces, open, ends, [(); 2], want, checkpoint)?.meeting())
    }

    pub(super) fn try_hadlock<B>(
        &mut self,
        open: &Plane,
        ends: [Position; 2],
        want: Want,
        budget: &mut Budget,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Attempt<'_>> {
        hadlock::meet(&mut self.workspaces, open, ends, want, budget, checkpoint)
    }

    /// By breadth-first search, with each side taking its `jumps` as it comes to them.
    pub fn meet_by_bfs(
        &mut self,
        open: &Plane,
        ends: [Position; 2],
        jumps: [impl Jumps; 2],
        want: Want,
    ) -> Option<Meeting> {
        to_the_end(|never| bfs::meet(&mut self.workspaces, open, ends, jumps, want, never))
            .meeting()
    }

    /// A breadth-first search from both ends, for a small share of what it takes to cover the map.
    ///
    /// It goes before any search from one end alone, which would cover the map if the other end
    /// were shut in. If it gives up, both ends have so much room that this is no great loss.
    pub fn probe(&mut self, open: &Plane, ends: [Position; 2]) -> Attempt<'_> {
        let allowed = PROBE_WORK_PER_TILE * open.shape().tiles() as u64;
        let mut spent = 0;
        let within_share = |work| {
            spent += work;
            if spent > allowed { Break(()) } else { Continue(()) }
        };
        let workspaces = &mut self.workspaces;
        let attempt = bfs::meet(workspaces, open, ends, [(); 2], Want::Distance, within_share);
        attempt.continue_value().unwrap_or(Attempt::OverBudget)
    }
}
