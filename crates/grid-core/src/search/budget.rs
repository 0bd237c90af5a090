//! The work that a guess may take.
//!
//! A guess may finish long before breadth-first search would, or long after. So it gets a share of
//! the work that the linear method would take, and is charged for searching and planning alike.
//! When that is spent, the linear method takes over. Work is counted and never timed, so the same
//! map takes the same course on every machine.

use super::tuning::*;
use crate::bits::Shape;
use crate::bits::tile::SIDE;

#[derive(Debug)]
pub struct Budget {
    tiles: u64,
    searches: u64,
    allowed: u64,
    spent: u64,
}

/// The budget is spent, and the linear method should take over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

impl Budget {
    /// For a guess that would save a number of breadth-first `searches`, each at least `depth` deep.
    pub fn new(shape: Shape, searches: usize, depth: u32) -> Self {
        let tiles = shape.tiles() as u64;
        let mut budget = Self { tiles, searches: searches as u64, allowed: 0, spent: 0 };
        budget.deepen(depth.into());
        budget
    }

    /// For work that is no guess.
    pub fn unlimited() -> Self {
        Self { tiles: 0, searches: 0, allowed: u64::MAX, spent: 0 }
    }

    /// The searches are now known to be at least `depth` deep, so they would take more work.
    pub fn deepen(&mut self, depth: u64) {
        // Within a tile there is nothing to gain by guessing.
        let tiles_deep = depth / SIDE as u64;
        let area = (AREA_PER_SQUARED_DEPTH * tiles_deep.pow(2)).min(self.tiles);
        let linear = self.searches * area * BFS_WORK_PER_TILE;
        self.allowed = self.allowed.max(linear / GUESS_SHARE_DIVISOR);
    }

    /// Whether `work` could still be charged.
    pub fn covers(&self, work: u64) -> bool {
        self.spent + work < self.allowed
    }

    /// For the `number`th level of Hadlock's search.
    pub(super) fn charge_level(&mut self, number: u64, tiles: usize) -> Result<(), OverBudget> {
        self.charge((tiles as u64 * HADLOCK_WORK_PER_TILE).max(number * LEAST_WORK_PER_DETOUR))
    }

    pub fn charge(&mut self, work: u64) -> Result<(), OverBudget> {
        self.spent += work;
        self.check()
    }

    pub fn check(&self) -> Result<(), OverBudget> {
        if self.spent < self.allowed { Ok(()) } else { Err(OverBudget) }
    }
}
