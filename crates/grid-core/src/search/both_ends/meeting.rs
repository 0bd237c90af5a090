//! What two searches know when they meet.

use crate::bits::{Path, Plane};
use crate::search::workspace::Workspace;
use itertools::Itertools;
use std::borrow::Cow;

/// What a search made of a pair.
pub enum Attempt<'a> {
    Met(Meeting),
    /// No way leaves this region, and it holds just one of the ends.
    Apart(Cow<'a, Plane>),
    OverBudget,
}

impl<'a> Attempt<'a> {
    /// The latest search in `workspace` has nowhere left to go.
    pub(super) fn shut_in(workspace: &'a Workspace) -> Self {
        Self::Apart(Cow::Borrowed(workspace.settled()))
    }

    pub(super) fn meeting(self) -> Option<Meeting> {
        if let Self::Met(meeting) = self { Some(meeting) } else { None }
    }
}

/// The search from the first end, or that from the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Forward,
    Backward,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }

    /// This side's item of a pair, and then the other's.
    pub fn first<T>(self, [forward, backward]: [T; 2]) -> [T; 2] {
        if self == Self::Forward { [forward, backward] } else { [backward, forward] }
    }
}

#[derive(Debug)]
pub struct Meeting {
    pub distance: u64,
    /// If a path was wanted, the walks from the meeting's cell back to each end, with a jump
    /// between one walk and the next.
    pub(super) halves: [Vec<Path>; 2],
}

impl Meeting {
    /// The walks from the first end to the second, with a jump between one and the next.
    /// There are none unless a path was wanted.
    pub fn into_walks(self) -> Vec<Path> {
        let [first, second] = self.halves;
        let mut walks = first.iter().rev().map(Path::reversed).collect_vec();
        let mut second = second.into_iter();
        if let Some((arriving, leaving)) = walks.pop().zip(second.next()) {
            walks.push(arriving.then(&leaving));
        }
        walks.extend(second);
        walks
    }
}
