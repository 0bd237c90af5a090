//! A valid map of any of the puzzles.

use super::terrain::Terrain;
use crate::position::Position;
use std::fmt;

/// A terrain, with the start and the goal that its text gave. Only a `Builder` makes one.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    pub terrain: Terrain,
    pub start: Position,
    /// The start again, if the notation needs no goal and the map has none.
    pub goal: Position,
}

impl Grid {
    /// The symbol of a cell; a wall's for any position off the map.
    pub fn symbol(&self, cell: Position) -> u8 {
        match cell {
            _ if cell == self.start => self.terrain.notation.start,
            _ if cell == self.goal => self.terrain.notation.goal,
            _ => self.terrain.symbol(cell),
        }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Map");
        fields.field("start", &self.start).field("goal", &self.goal);
        self.terrain.finish_debug(&mut fields, |cell| self.symbol(cell))
    }
}
