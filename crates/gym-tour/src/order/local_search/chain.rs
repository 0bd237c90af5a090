//! Lin and Kernighan's move: a chain of reversals, of which only the whole need shorten the tour.
//!
//! ```text
//!     a   b - c - d - e - f     Take out the leg from a to b, which leaves b loose.
//!     a   d - c - b - e - f     Join b to a near stop e, by reversing b to d. Now d is loose.
//! ```
//!
//! The chain goes on from each loose end, as long as it has taken out more than it has put in, and
//! succeeds when joining the loose end to `a` keeps some of that gain. Every reversal begins right
//! after `a`, so they are only noted, and cost nothing unless the chain succeeds.

use super::Neighbour;
use super::ring::{Ring, View};
use crate::order::table::Table;

/// How many ways to go on are tried at each depth.
const BREADTHS: [usize; 6] = [5, 3, 1, 1, 1, 1];
const MOST_BREADTH: usize = BREADTHS[0];

/// One reversal of a chain.
#[derive(Clone, Copy, Default)]
pub(super) struct Reversal {
    /// The loose end before it.
    pub first: usize,
    /// The loose end after it.
    pub last: usize,
    /// The stop that `first` is joined to.
    pub joined: usize,
    /// How many stops it turns round.
    span: usize,
    /// What the chain has gained by then, with the loose end not joined.
    gain: i64,
}

pub(super) struct Chain<'a> {
    pub table: &'a Table,
    pub neighbours: &'a [Vec<Neighbour>],
    pub ring: &'a Ring,
    pub anchor: usize,
    pub view: View,
    pub reversals: &'a mut Vec<Reversal>,
    /// How many neighbours it has looked at.
    pub looks: u64,
}

impl Chain<'_> {
    /// What a chain from the anchor gains, if any does. It is then left in `reversals`.
    pub fn search(&mut self) -> Option<i64> {
        self.reversals.clear();
        let loose = self.ring.stop_at(self.view, 1);
        if self.ring.is_closing_leg(self.anchor, loose) {
            return None;
        }
        self.extend(loose, self.table.get(self.anchor, loose))
    }

    fn extend(&mut self, loose: usize, gain: i64) -> Option<i64> {
        let breadth = *BREADTHS.get(self.reversals.len())?;
        let mut best = [Reversal::default(); MOST_BREADTH];
        for neighbour in &self.neighbours[loose] {
            if neighbour.distance >= gain {
                break;
            }
            self.looks += 1;
            let Some(mut reversal) = self.joining(loose, *neighbour, gain) else { continue };
            let kept = reversal.gain - self.table.get(self.anchor, reversal.last);
            if kept > 0 {
                self.reversals.push(reversal);
                return Some(kept);
            }
            for other in &mut best[..breadth] {
                if reversal.gain > other.gain {
                    std::mem::swap(&mut reversal, other);
                }
            }
        }
        for reversal in best.into_iter().take_while(|reversal| reversal.gain > 0) {
            self.reversals.push(reversal);
            if let Some(kept) = self.extend(reversal.last, reversal.gain) {
                return Some(kept);
            }
            self.reversals.pop();
        }
        None
    }

    /// The reversal that joins the loose end to a neighbour, if it is allowed.
    #[inline]
    fn joining(&self, loose: usize, neighbour: Neighbour, gain: i64) -> Option<Reversal> {
        let joined = neighbour.stop;
        let offset = self.reversals.iter().fold(self.ring.offset_of(self.view, joined), mirror);
        // The anchor, the loose end and the stop after it.
        if offset <= 2 {
            return None;
        }
        let span = offset - 1;
        let last = self.ring.stop_at(self.view, self.reversals.iter().rfold(span, mirror));
        let was_put_in = |earlier: &Reversal| {
            let leg = [earlier.first, earlier.joined];
            leg == [joined, last] || leg == [last, joined]
        };
        if self.ring.is_closing_leg(joined, last) || self.reversals.iter().any(was_put_in) {
            return None;
        }
        let gain = gain - neighbour.distance + self.table.get(joined, last);
        Some(Reversal { first: loose, last, joined, span, gain })
    }
}

/// Where a reversal moves the stop that is `offset` from the anchor.
#[inline]
fn mirror(offset: usize, reversal: &Reversal) -> usize {
    if (1..=reversal.span).contains(&offset) { reversal.span + 1 - offset } else { offset }
}
