//! Where each cell was reached from, at two bits a cell.
//!
//! A search settles cells level by level, and a step costs 0, 1 or 2 levels. So two neighbours'
//! levels are at most 2 apart, and a level modulo 4 is enough to tell whether a neighbour lies
//! just one step's cost back.

use super::checkpoint::Checkpoint;
use super::tuning::{STEPS_BACK_PER_CHECKPOINT, WORK_PER_STEP_BACK};
use crate::bits::{Patch, Path, Plane, tile};
use crate::position::{Direction, Position};
use std::ops::ControlFlow::{self, Continue};

/// For each tile, the low and the high bit of its cells' levels modulo 4.
#[derive(Debug, Default)]
pub(super) struct Trace(pub Vec<[u64; 2]>);

impl Trace {
    #[inline(always)]
    pub fn record(&mut self, Patch { tile, cells }: Patch, level: u64) {
        let [low, high] = &mut self.0[tile];
        let [is_low, is_high] = masks(level);
        *low |= cells & is_low;
        *high |= cells & is_high;
    }

    /// Walks from a cell settled at `level` back to a seed.
    /// `cost` is what the search paid for a step from the first cell to the second.
    pub fn path_back<B>(
        &self,
        settled: &Plane,
        from: Position,
        mut level: u64,
        cost: impl Fn(Position, Position) -> u64,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Path> {
        let shape = settled.shape();
        let mut path = Path::at(from);
        let mut here = shape.patch(from);
        // Goes as far as it can one way, which gives few turns and a loop that is easy to predict.
        let mut run = |path: &mut Path, direction: Direction| {
            let mut cell = path.to();
            let mut steps = 0;
            loop {
                let there = match tile::shift(here.cells, direction) {
                    0 => shape.spill(here, direction),
                    cells => Patch { cells, ..here },
                };
                let before = level.wrapping_sub(cost(direction.step(cell), cell));
                if !settled.overlaps(there.within(self.cells_at(there.tile, before))) {
                    path.push_run(direction, steps);
                    return steps > 0;
                }
                here = there;
                cell = direction.step(cell);
                level = before;
                steps += 1;
            }
        };
        let mut reported = 0;
        while run(&mut path, Direction::Up)
            | run(&mut path, Direction::Left)
            | run(&mut path, Direction::Down)
            | run(&mut path, Direction::Right)
        {
            if path.steps() - reported >= STEPS_BACK_PER_CHECKPOINT {
                checkpoint((path.steps() - reported) as u64 * WORK_PER_STEP_BACK)?;
                reported = path.steps();
            }
        }
        Continue(path)
    }

    /// A tile's cells at `level`, among cells that are not settled or are four levels off.
    #[inline(always)]
    fn cells_at(&self, tile: usize, level: u64) -> u64 {
        let [low, high] = self.0[tile];
        let [is_low, is_high] = masks(level);
        !(low ^ is_low) & !(high ^ is_high)
    }
}

/// A level's two low bits, each spread over a word.
#[inline(always)]
fn masks(level: u64) -> [u64; 2] {
    [(level & 1).wrapping_neg(), (level >> 1 & 1).wrapping_neg()]
}
