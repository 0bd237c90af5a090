//! Searches from both ends that stop where they meet.

use super::compass::Compass;
use super::detour::{Detour, Effort};
use super::wave::{Halt, Wave};
use super::{GaveUp, Search};
use crate::geometry::{Position, manhattan};
use crate::path::Path;
use crate::plane::Plane;
use crate::tile::Patch;
use itertools::Itertools;

/// A cell on a shortest way, and that way's length.
#[derive(Debug)]
pub struct Meeting {
    pub distance: u64,
    /// If the search was traced, the walks from that cell back to each end, with a jump between
    /// one walk and the next.
    halves: [Vec<Path>; 2],
}

impl Meeting {
    /// The walks from the first end to the second, with a jump between one and the next.
    /// There are none unless the search was traced.
    pub fn into_walks(self) -> Vec<Path> {
        let [first, second] = self.halves;
        let (mut walks, mut second) =
            (first.iter().rev().map(Path::reversed).collect_vec(), second.into_iter());
        if let Some((arriving, leaving)) = walks.pop().zip(second.next()) {
            walks.push(arriving.then(leaving.directions()));
        }
        walks.extend(second);
        walks
    }
}

/// What the detour search made of a pair.
pub(super) struct Attempt {
    pub outcome: Result<Option<Meeting>, GaveUp>,
    pub tiles_flooded: usize,
    /// If there is no way, the side that has settled all it can reach.
    pub exhausted_side: usize,
}

impl Search {
    pub(super) fn meet_by_detours(
        &mut self,
        open: &Plane,
        ends: [Position; 2],
        tracing: bool,
    ) -> Attempt {
        let ([from, to], [forward, backward]) = (ends, &mut self.sides);
        let mut sides = [
            Detour::new(open, forward, Compass::new(from, to), tracing),
            Detour::new(open, backward, Compass::new(to, from), tracing),
        ];
        sides.iter_mut().zip(ends).for_each(|(side, end)| side.seed(end));
        let mut turn = 0;
        let outcome = loop {
            let [near, far] = sides.get_disjoint_mut([turn, 1 - turn]).expect("two sides");
            let theirs = far.settled().tiles();
            if let Some(Patch { tile, cells }) =
                near.advance(|mine| mine.cells & theirs[mine.tile] != 0)
            {
                let mut shared = open.shape().cells(Patch { tile, cells: cells & theirs[tile] });
                break Ok(shared
                    .next()
                    .map(|cell| join(&sides, turn, cell, manhattan(from, to).into())));
            }
            // The second end is settled only by its own first level, so that always gets its turn.
            if far.level > 0 && (near.backlog() == 0 || far.backlog() == 0) {
                turn = if near.backlog() == 0 { turn } else { 1 - turn };
                break Ok(None);
            }
            let (mine, theirs) = (near.effort, far.effort);
            if (Effort { levels: mine.levels + theirs.levels, tiles: mine.tiles + theirs.tiles })
                .is_wasted(open)
            {
                break Err(GaveUp);
            }
            if far.level == 0 || far.backlog() < near.backlog() {
                turn = 1 - turn;
            }
        };
        Attempt {
            outcome,
            tiles_flooded: sides[0].effort.tiles + sides[1].effort.tiles,
            exhausted_side: turn,
        }
    }

    /// Two waves from two different cells. When one settles any of `stops`, `on_stop` gets that
    /// side's number and its wave, and may [`jump`](Wave::jump). Every jump must work both ways.
    pub fn meet_by_waves(
        &mut self,
        open: &Plane,
        ends: [Position; 2],
        stops: impl IntoIterator<Item = Patch>,
        tracing: bool,
        mut on_stop: impl FnMut(usize, &mut Wave),
    ) -> Option<Meeting> {
        let stops = self.stops.reset(open, stops).tiles();
        let mut sides = self.sides.each_mut().map(|scratch| Wave::new(open, scratch, tracing));
        sides.iter_mut().zip(ends).for_each(|(side, end)| side.seed(open.shape().patch(end)));
        loop {
            let turn = usize::from(sides[1].front().len() < sides[0].front().len());
            let [near, far] = sides.get_disjoint_mut([turn, 1 - turn]).expect("two sides");
            let theirs = far.settled().tiles();
            // Longer turns as time goes on, so that taking turns costs nothing in corridors.
            match near
                .advance(near.time() + 1 + near.time() / 64, |tile| theirs[tile] | stops[tile])
            {
                Halt::Exhausted => return None,
                Halt::OnTime => continue,
                Halt::Touched => {}
            }
            let shared = near.front_in(far.settled()).next();
            let Some(cell) = shared else {
                on_stop(turn, near);
                continue;
            };
            let halves = sides.each_ref().map(|side| side.retrace(cell));
            return Some(Meeting { distance: sides[0].time() + sides[1].time(), halves });
        }
    }
}

/// Both sides had settled whole levels without meeting until `sides[turn]` met the other in its
/// next, so the detour is the sum of their levels or one less. On a grid it is always even.
fn join(sides: &[Detour; 2], turn: usize, cell: Position, straight: u64) -> Meeting {
    let mut levels = sides.each_ref().map(|side| side.level - 1);
    levels[1 - turn] -= (levels[0] + levels[1]) % 2;
    let halves = [0, 1].map(|side| Vec::from_iter(sides[side].retrace(cell, levels[side])));
    Meeting { distance: straight + levels[0] + levels[1], halves }
}
