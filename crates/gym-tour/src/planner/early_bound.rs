//! A lower bound that is worth showing beside a route, long before the proof has one.
//!
//! The first tour's plain spanning tree is some 15% short. The ascent in [`Tree`] closes most of that
//! gap where the legs to each stop's neighbours are measured, or nearly straight. It runs on the
//! table of lower bounds, so what it finds is true of the real legs too.

use super::Planner;
use super::improve::Kicks;
use crate::order::Tree;
use crate::progress::Flow;
use std::ops::ControlFlow::Continue;

/// The route matters most, so the kicks first get this much work for each entry of the table. By then
/// they gain slowly, and the ascent takes about as long again.
const KICKS_WORK_PER_ENTRY: u64 = 200;

impl Planner<'_> {
    pub(super) fn kick_and_then_raise_bound(&mut self, kicks: &mut Kicks) -> Flow {
        let entries = self.legs.stops().pow(2) as u64;
        self.kick_until(kicks, self.watch.work + KICKS_WORK_PER_ENTRY * entries)?;
        let table = self.table()?;
        let target = self.watch.best_length().expect("there is a first route");
        Tree::ascend(&table, target, |work, bound| {
            self.watch.raise(bound)?;
            self.watch.spend(work)
        })?;
        Continue(())
    }
}
