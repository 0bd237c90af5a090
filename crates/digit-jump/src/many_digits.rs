//! With many digit cells, or in corridors, one wave from each end takes every jump as it comes.
//!
//! A wave that touches a digit settles all cells of that digit at once, so each digit is handled
//! once a side and the search stays linear in the map.

use crate::map::NOTATION;
use grid_core::Position;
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
        for (digit, is_taken) in NOTATION.marks.zip(&mut self.0).filter(|(_, is_taken)| !**is_taken)
        {
            if let Some(origin) = touched_cell(grid, wave, digit) {
                *is_taken = true;
                wave.jump(origin, cells_of(grid, digit));
            }
        }
    }
}

fn cells_of(grid: &Grid, digit: u8) -> impl Iterator<Item = Patch> {
    grid.marked_tiles().iter().map(move |marked| marked.with_symbol(digit))
}

fn touched_cell(grid: &Grid, wave: &Wave, digit: u8) -> Option<Position> {
    let settled = wave.settled().tiles();
    let mut touched = cells_of(grid, digit)
        .map(|patch| Patch { cells: patch.cells & settled[patch.tile], ..patch });
    grid.shape().cells(touched.find(|patch| patch.cells != 0)?).next()
}
