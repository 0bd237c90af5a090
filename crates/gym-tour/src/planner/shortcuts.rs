//! Shorter ways between stops, read off the legs that were just walked.
//!
//! In a maze, an estimate by way of other stops leads in and out of their dead ends. So a tour can
//! pass through one corridor four times while the table shows nothing better. But where two legs
//! share a cell, there is a way through it from each end of one to each end of the other:
//!
//! ```text
//!     a . . x . . . . . . b     The legs from a to b and from c to d meet at x,
//!     c . . .         . . d     so a is at most 7 steps from c.
//! ```

use super::Planner;
use crate::order::LocalSearch;
use crate::progress::Flow;
use grid_core::Position;
use itertools::Itertools;
use std::ops::ControlFlow::Continue;

/// The cells sampled from each leg: enough to find where two legs run together.
const SAMPLES_PER_LEG: usize = 32;
const WORK_PER_STEP: u64 = 3;
/// The golden ratio's share of 2^64, by which multiplying spreads numbers evenly.
const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A leg's way from one of its stops to a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Passage {
    cell: Position,
    stop: usize,
    steps: u32,
}

impl Planner<'_> {
    /// Shortens the tour for as long as its legs show shortcuts that help.
    pub(super) fn take_shortcuts(&mut self, search: &mut LocalSearch) -> Flow {
        loop {
            let before = search.length();
            self.learn_shortcuts(search)?;
            search.descend(&mut |work| self.watch.spend(work))?;
            if search.length() == before {
                return Continue(());
            }
            self.offer_and_learn(search)?;
        }
    }

    fn learn_shortcuts(&mut self, search: &mut LocalSearch) -> Flow {
        for here in self.sample_passages()?.chunk_by(|a, b| a.cell == b.cell) {
            for [a, b] in here.iter().array_combinations() {
                if i64::from(a.steps + b.steps) < search.table().get(a.stop, b.stop) {
                    search.correct([a.stop, b.stop], a.steps + b.steps);
                }
            }
        }
        Continue(())
    }

    /// Sorted by cell. A hash picks the cells, so that all legs pick the same ones.
    fn sample_passages(&mut self) -> Flow<Vec<Passage>> {
        let paths = self.tracer.paths();
        let all_steps: usize = paths.clone().map(|(_, path)| path.steps()).sum();
        let spacing = 1 + all_steps / (SAMPLES_PER_LEG * paths.len()).max(1);
        let most_hash = u64::MAX / spacing as u64;
        let mut passages = Vec::new();
        for (&[first, last], path) in paths {
            for (cell, steps) in path.cells().zip(1..) {
                self.watch.spend(WORK_PER_STEP)?;
                let number = (cell.row as u64) << 16 | cell.col as u64;
                if number.wrapping_mul(SCRAMBLER) <= most_hash {
                    passages.push(Passage { cell, stop: first, steps });
                    passages.push(Passage { cell, stop: last, steps: path.steps() as u32 - steps });
                }
            }
        }
        passages.sort_unstable();
        Continue(passages)
    }
}
