//! A cheap first try for far ends: the detour search, kept near the straight line between them.
//!
//! On open ground a level fills most of the ends' rectangle, though a narrow strip of it holds a
//! shortest way. So each side in turn settles whole levels while they stay in the strip, which
//! gets it out of any pocket round its end, and then one level more that is cut short. Only whole
//! levels bound the distance from below, and that is all the proof that a meeting needs.

use super::Search;
use super::meet::{Meeting, advance_toward, detours, join};
use crate::geometry::Position;
use crate::plane::Plane;

/// In a narrower rectangle, the strip is a large share of it.
const LEAST_SPAN: usize = 128;
/// A side that needs more is in corridors.
const MOST_LEVELS: u64 = 32;

impl Search {
    /// `None` says nothing about whether there is a way.
    pub(super) fn scout(
        &mut self,
        open: &Plane,
        ends: [Position; 2],
        tracing: bool,
    ) -> Option<Meeting> {
        let [from, to] = ends;
        if from.row.abs_diff(to.row).min(from.col.abs_diff(to.col)) < LEAST_SPAN {
            return None;
        }
        let mut sides = detours(open, &mut self.sides, ends, tracing);
        for turn in [0, 1] {
            sides[turn].keeps_near_line = true;
            while !sides[turn].is_cut_short {
                if sides[turn].level == MOST_LEVELS {
                    return None;
                }
                if let Some(cell) = advance_toward(&mut sides, turn, ends) {
                    return Some(join(&sides, turn, cell, ends));
                }
            }
        }
        None
    }
}
