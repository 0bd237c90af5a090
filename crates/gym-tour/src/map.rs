//! The puzzle's maps, from text or from cells.

use crate::cell::{Cell, NOTATION};
use crate::trip::{Finish, Trip};
use grid_core::internal::{self, Grid, Reader};
use grid_core::{Error, Position};
use std::fmt;
use std::io::Read;
use std::str::FromStr;

/// A valid map: a rectangle with one start and one goal, and no side over 32,768.
///
/// [`parse`](str::parse) takes text with exactly one map. [`Display`](fmt::Display) writes text
/// that parses again, padded with walls to a square; `{:#}` writes the exact rectangle.
#[derive(Clone, PartialEq, Eq)]
pub struct Map(pub(crate) Grid);

impl Map {
    /// Builds a map by calling `cell(row, col)` for each cell, row by row.
    ///
    /// # Errors
    ///
    /// If there is not exactly one start and one goal, there are over 1,000 gyms, or a side is too long.
    ///
    /// # Examples
    ///
    /// ```
    /// use gym_tour::{Cell, Map};
    ///
    /// let row = [Cell::Gym, Cell::Start, Cell::Floor, Cell::Goal];
    /// let map = Map::from_fn(1, row.len(), |_, col| row[col])?;
    /// assert_eq!(gym_tour::solve(&map), Some(4));
    /// # Ok::<(), gym_tour::Error>(())
    /// ```
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(usize, usize) -> Cell,
    ) -> Result<Self, Error> {
        Grid::from_fn(&NOTATION, rows, cols, |at| cell(at.row, at.col).symbol()).map(Self)
    }

    /// The question that the map asks. Its stops are the gyms, in reading order.
    pub fn trip(&self) -> Trip<'_> {
        Trip::of(&self.0, Finish::At(self.0.goal))
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.terrain.shape().rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.0.terrain.shape().cols
    }

    /// What stands at a position; `None` if it is off the map.
    pub fn cell(&self, at: Position) -> Option<Cell> {
        self.0.terrain.shape().holds(at).then(|| Cell::of(self.0.symbol(at)))
    }
}

/// Reads maps one at a time, as the program does. The iterator ends after an error, and text
/// with no map at all is one. The source needs no buffering.
///
/// ```
/// let input = "2\nPG\n0I\n2\nPF\nFI\n".as_bytes();
/// let mut answers = Vec::new();
/// for map in gym_tour::read(input) {
///     answers.push(gym_tour::solve(&map?));
/// }
/// assert_eq!(answers, [Some(2), None]);
/// # Ok::<(), gym_tour::Error>(())
/// ```
pub fn read(source: impl Read) -> impl Iterator<Item = Result<Map, Error>> {
    Reader::new(&NOTATION, source).map(|grid| grid.map(Map))
}

impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        internal::parse(&NOTATION, text).map(Self)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
