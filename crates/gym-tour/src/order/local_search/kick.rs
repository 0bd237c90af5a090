//! The double bridge: cut four legs, and put the three stretches between them in the opposite
//! order. No chain can undo that.

use super::LocalSearch;
use super::ring::View;

/// One kick in `KICKS_PER_LONG_KICK` cuts long legs, which moves whole bunches of stops. The others
/// cut legs that are near each other.
const KICKS_PER_LONG_KICK: usize = 3;
/// Near cuts are found by a random walk of up to this many steps, from neighbour to neighbour.
const REACH: usize = 40;

impl LocalSearch {
    pub(super) fn double_bridge(&mut self) {
        let origin = self.below(self.table.stops());
        let view = self.ring.view(origin, true);
        let mut offsets = match self.below(KICKS_PER_LONG_KICK) {
            0 => self.long_legs(view),
            _ => self.legs_near(origin, view),
        };
        offsets.sort_unstable();
        let cuts = offsets.map(|offset| self.ring.leg_at(view, offset));
        let is_closing = |&[from, to]: &[usize; 2]| self.ring.is_closing_leg(from, to);
        if offsets.array_windows().any(|[a, b]| a == b) || cuts.iter().any(is_closing) {
            return;
        }
        let [[a, b], [c, d], [e, f], [g, h]] = cuts;
        // a b..c d..e f..g h  becomes  a f..g d..e b..c h
        self.ring.reverse(a, b, g);
        self.ring.reverse(a, g, f);
        self.ring.reverse(g, e, d);
        self.ring.reverse(e, c, b);
        for ([from, to], [new_from, new_to]) in
            cuts.into_iter().zip([[a, f], [g, d], [e, b], [c, h]])
        {
            self.length += self.table.get(new_from, new_to) - self.table.get(from, to);
            self.unsettle(from);
            self.unsettle(to);
        }
    }

    /// The offsets of the leg from `origin`, and of three more along a random walk from there.
    fn legs_near(&mut self, origin: usize, view: View) -> [usize; 4] {
        let mut stop = origin;
        let mut offsets = [0; 4];
        for offset in &mut offsets[1..] {
            for _ in 0..=self.below(REACH) {
                let rank = self.below(self.neighbours[stop].len());
                stop = self.neighbours[stop][rank].stop;
            }
            *offset = self.ring.offset_of(view, stop);
        }
        offsets
    }

    /// The offsets of four legs, drawn in proportion to their lengths.
    fn long_legs(&mut self, view: View) -> [usize; 4] {
        let mut marks = [(); 4].map(|()| self.below(self.length as usize) as i64);
        marks.sort_unstable();
        let mut offsets = [0; 4];
        let mut passed = 0;
        let mut travelled = 0;
        for offset in 0..self.table.stops() {
            let [from, to] = self.ring.leg_at(view, offset);
            if !self.ring.is_closing_leg(from, to) {
                travelled += self.table.get(from, to);
            }
            // A second mark on one leg goes to the next.
            if marks.get(passed).is_some_and(|&mark| mark < travelled) {
                offsets[passed] = offset;
                passed += 1;
            }
        }
        offsets
    }

    /// A linear congruential generator is plenty, and the same everywhere.
    fn below(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.random >> 32) * bound as u64) >> 32) as usize
    }
}
