//! Hadlock's search from both ends.
//!
//! Both sides see the same costs, so a way's *detour*, its steps beyond the Manhattan distance, is
//! the sum of the two levels of any cell on it. Say that one side, in level `f`, touches a cell of
//! the other, whose latest level is `b`. The detour is then at most `f + b`.
//!
//! It is also at least `f + b - 1`. Take a way whose detour is `f + b - 2` or less, and on it the
//! first cell beyond level `f - 1`. That is at most level `b - 2` from the other end, and the cell
//! before it, one step of cost 2 or less away, at most level `b`. So both sides had that earlier
//! cell before this level began, and would have met already.
//!
//! Every step changes the colour of a chessboard's square, so a detour is always even. That leaves
//! one of `f + b` and `f + b - 1`.

use super::meeting::{Attempt, Meeting, Side};
use crate::bits::{Patch, Plane};
use crate::position::{Position, manhattan};
use crate::search::budget::{Budget, OverBudget};
use crate::search::checkpoint::Checkpoint;
use crate::search::flood_fill::{Flood, flood};
use crate::search::hadlock::{Hadlock, Level, Scope};
use crate::search::tuning::*;
use crate::search::visited::Want;
use crate::search::workspace::Workspace;
use std::borrow::Cow;
use std::ops::ControlFlow::{self, Continue};

pub(super) fn meet<'a, B>(
    workspaces: &'a mut [Workspace; 2],
    open: &Plane,
    ends: [Position; 2],
    want: Want,
    budget: &mut Budget,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Attempt<'a>> {
    if budget.check().is_err() {
        return Continue(Attempt::OverBudget);
    }
    let [from, to] = ends;
    if from.row.abs_diff(to.row).min(from.col.abs_diff(to.col)) >= STRIP_LEAST_SPAN {
        let mut pair = Pair::new(workspaces, open, ends, want);
        match pair.meet_in_strip(budget) {
            InStrip::Touched(side, patch) => {
                return pair.join(side, patch, checkpoint).map_continue(Attempt::Met);
            }
            InStrip::ShutIn(side) => {
                return Continue(Attempt::shut_in(&workspaces[side as usize]));
            }
            InStrip::Unknown => {}
        }
    }
    let mut pair = Pair::new(workspaces, open, ends, want);
    let mut side = Side::Forward;
    let mut is_known_connected = false;
    loop {
        let Ok(level) = pair.advance(side, Scope::Everywhere, budget) else {
            return Continue(Attempt::OverBudget);
        };
        let tiles = pair.sides[side as usize].tiles_in_latest_level() as u64;
        checkpoint(tiles * HADLOCK_WORK_PER_TILE)?;
        if let Level::Touched(patch) = level {
            return pair.join(side, patch, checkpoint).map_continue(Attempt::Met);
        }
        let [near, far] = side.first(pair.sides.each_ref());
        if near.backlog() == 0 {
            return Continue(Attempt::shut_in(&workspaces[side as usize]));
        }
        if !is_known_connected && pair.has_swept_most_of_the_map() {
            let [near_end, far_end] = side.first(ends);
            let Flood { region, tiles_filled } = flood(open, near_end, Some(far_end), checkpoint)?;
            _ = budget.charge(tiles_filled * HADLOCK_WORK_PER_TILE);
            if !region.contains(far_end) {
                return Continue(Attempt::Apart(Cow::Owned(region)));
            }
            is_known_connected = true;
        }
        if far.levels() == 0 || far.backlog() < near.backlog() {
            side = side.other();
        }
    }
}

/// What the first try made of a pair.
enum InStrip {
    Touched(Side, Patch),
    ShutIn(Side),
    Unknown,
}

/// A search from each end toward the other.
struct Pair<'a> {
    sides: [Hadlock<'a>; 2],
    ends: [Position; 2],
    tiles_visited: usize,
}

impl<'a> Pair<'a> {
    fn new(
        [forward, backward]: &'a mut [Workspace; 2],
        open: &'a Plane,
        ends @ [from, to]: [Position; 2],
        want: Want,
    ) -> Self {
        let sides = [forward.hadlock(open, ends, want), backward.hadlock(open, [to, from], want)];
        Self { sides, ends, tiles_visited: 0 }
    }

    /// A cheap first try for far ends.
    ///
    /// On open ground a level fills most of the ends' rectangle, though a narrow strip of it holds
    /// a shortest way. So each side in turn settles whole levels while they stay in the strip,
    /// which gets it out of any pocket round its end, and then one level more that is clipped.
    /// A clipped level still holds every cell that a paid step enters it by, and with the whole
    /// levels before it that is all that the argument above needs.
    fn meet_in_strip(&mut self, budget: &mut Budget) -> InStrip {
        for side in [Side::Forward, Side::Backward] {
            loop {
                match self.advance(side, Scope::Strip, budget) {
                    Err(OverBudget) => return InStrip::Unknown,
                    Ok(Level::Touched(patch)) => return InStrip::Touched(side, patch),
                    Ok(Level::Clipped) => break,
                    Ok(Level::Whole) => {}
                }
                let search = &self.sides[side as usize];
                if search.backlog() == 0 {
                    return InStrip::ShutIn(side);
                }
                if search.levels() == STRIP_MOST_LEVELS {
                    return InStrip::Unknown;
                }
            }
        }
        InStrip::Unknown
    }

    /// Settles one side's next level, unless it touches the other's cells or end.
    fn advance(
        &mut self,
        side: Side,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Level, OverBudget> {
        budget.check()?;
        let [near, far] = side.first(self.sides.each_mut());
        let far_end = far.settled().shape().patch(self.ends[side.other() as usize]);
        let theirs = far.settled().tiles();
        let has_begun = far.levels() > 0;
        // Reading the pages of a side that has not begun would cost a page fault each.
        let level = near.advance(scope, |tile| match has_begun {
            true => theirs[tile],
            false => far_end.in_tile(tile),
        });
        self.tiles_visited += near.tiles_in_latest_level();
        // Work that is done counts even if it overdraws the budget. The next level is then refused.
        _ = budget.charge_level(near.levels() + far.levels(), near.tiles_in_latest_level());
        Ok(level)
    }

    fn has_swept_most_of_the_map(&self) -> bool {
        let tiles = self.sides[0].settled().shape().tiles();
        self.sides[0].levels() + self.sides[1].levels() > LEVELS_BEFORE_FLOOD_FILL
            && self.tiles_visited > tiles / SWEPT_SHARE_DIVISOR
    }

    /// `side` has just touched the other in `patch`.
    fn join<B>(
        &self,
        side: Side,
        patch: Patch,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Meeting> {
        let shape = self.sides[0].settled().shape();
        let cell = shape.cells(patch).next().expect("a touch has a cell");
        let mut levels = self.sides.each_ref().map(|search| search.levels().saturating_sub(1));
        levels[side.other() as usize] -= (levels[0] + levels[1]) % 2;
        let halves = [
            self.sides[0].path_back(cell, levels[0], checkpoint)?,
            self.sides[1].path_back(cell, levels[1], checkpoint)?,
        ];
        let distance = u64::from(manhattan(self.ends[0], self.ends[1])) + levels[0] + levels[1];
        Continue(Meeting { distance, halves: halves.map(Vec::from_iter) })
    }
}
