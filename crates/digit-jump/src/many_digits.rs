//! With many digit cells, or in corridors, one wave from each end takes every jump as it comes.
//!
//! A wave that touches a digit settles all cells of that digit at once, so each digit is handled
//! once a side and the search stays linear in the map.

use crate::map::NOTATION;
use grid_core::internal::{Grid, Meeting, Patch, Search, Wave};

pub(crate) fn meet(grid: &Grid, search: &mut Search, tracing: bool) -> Option<Meeting> {
    let (ends, mut taken) = ([grid.start(), grid.goal()], [Taken::default(); 2]);
    search.meet_by_waves(grid.open(), ends, grid.mark_patches(), tracing, |side, wave| {
        taken[side].take_jumps(grid, wave)
    })
}

/// Every cell that walks and jumps lead to from the start.
#[cfg(feature = "cli")]
pub(crate) fn reach(grid: &Grid, search: &mut Search) -> grid_core::internal::Plane {
    let (mut wave, digits) = search.wave(grid.open(), grid.start(), grid.mark_patches());
    let (digits, mut taken) = (digits.tiles(), Taken::default());
    while wave.advance(u64::MAX, |tile| digits[tile]) == grid_core::internal::Halt::Touched {
        taken.take_jumps(grid, &mut wave);
    }
    wave.settled().clone()
}

/// For each digit, whether a wave has jumped by it.
#[derive(Clone, Copy, Default)]
struct Taken([bool; 8]);

impl Taken {
    fn take_jumps(&mut self, grid: &Grid, wave: &mut Wave) {
        let settled = wave.settled().tiles();
        // Found first, since a jump settles a cell in nearly every tile of a crowded map.
        let mut origins = [None; 8];
        for marked in grid
            .marked_tiles()
            .iter()
            .filter(|marked| marked.patch.cells & settled[marked.patch.tile] != 0)
        {
            for (digit, (is_taken, origin)) in
                NOTATION.marks.zip(self.0.iter_mut().zip(&mut origins))
            {
                let Patch { tile, cells } = marked.with_symbol(digit);
                if !*is_taken && cells & settled[tile] != 0 {
                    *is_taken = true;
                    *origin =
                        grid.shape().cells(Patch { tile, cells: cells & settled[tile] }).next();
                }
            }
        }
        for (digit, origin) in NOTATION.marks.zip(origins) {
            if let Some(origin) = origin {
                wave.jump(
                    origin,
                    grid.marked_tiles().iter().map(|marked| marked.with_symbol(digit)),
                );
            }
        }
    }
}
