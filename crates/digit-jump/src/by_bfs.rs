//! The linear method: breadth-first search from both ends, taking every jump as it comes.
//!
//! A search that touches a digit settles all cells of that digit at once, so each digit is handled
//! once a side.

use crate::cell::NOTATION;
use grid_core::Position;
use grid_core::internal::map::Terrain;
use grid_core::internal::search::{Bfs, Jumps};

const FIRST_DIGIT: u8 = *NOTATION.marks.start();
const DIGITS: usize = (*NOTATION.marks.end() - FIRST_DIGIT + 1) as usize;

/// For each digit, the first of its cells that a search came to.
pub(crate) type Origins = [Option<Position>; DIGITS];

/// The digits as one search has met them.
#[derive(Clone, Copy)]
pub(crate) struct Digits<'a> {
    pub terrain: &'a Terrain,
    pub origins: Origins,
}

impl<'a> Digits<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        Self { terrain, origins: [None; DIGITS] }
    }
}

impl Jumps for Digits<'_> {
    #[inline]
    fn in_tile(&self, tile: usize) -> u64 {
        self.terrain.marks().in_tile(tile)
    }

    fn take(&mut self, search: &mut Bfs) {
        let terrain = self.terrain;
        let before = self.origins;
        for cell in search.touched_cells(|tile| terrain.marks().in_tile(tile)) {
            self.origins[usize::from(terrain.symbol(cell) - FIRST_DIGIT)].get_or_insert(cell);
        }
        for (digit, (old, new)) in NOTATION.marks.zip(before.iter().zip(&self.origins)) {
            if old != new {
                search.seed(terrain.marks().with_symbol(digit));
            }
        }
    }

    fn origin(&self, cell: Position) -> Option<Position> {
        let digit = self.terrain.symbol(cell).checked_sub(FIRST_DIGIT)?;
        self.origins[usize::from(digit)].filter(|&origin| origin != cell)
    }
}
