//! Maps, and the ground that trips are made on.

use crate::cell::{Cell, NOTATION, WITHOUT_GOAL};
use crate::trip::{Finish, Trip};
use grid_core::internal;
use grid_core::internal::map::{Grid, Reader};
use grid_core::{Error, Position};
use itertools::Itertools;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

/// A valid map: a rectangle with one start and one goal, and no side over 32,768. It comes from
/// [`parse`](str::parse), [`read`] or [`from_fn`](Self::from_fn).
///
/// ```
/// use gym_tour::{Cell, Map};
///
/// let row = [Cell::Gym, Cell::Start, Cell::Floor, Cell::Goal];
/// let map = Map::from_fn(1, row.len(), |_, col| row[col])?;
/// assert_eq!(gym_tour::solve(&map), Some(4));
/// # Ok::<(), gym_tour::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Map(pub(crate) Grid);

impl Map {
    /// Builds a map by calling `cell(row, col)` for each cell, row by row.
    ///
    /// # Errors
    ///
    /// If there is not exactly one start and one goal, a side is over 32,768, or there are over
    /// 1,000 gyms.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(usize, usize) -> Cell,
    ) -> Result<Self, Error> {
        Grid::from_fn(&NOTATION, rows, cols, |at| Ok(cell(at.row, at.col).symbol())).map(Self)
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

    /// The question that the map asks. Its stops are the gyms, in reading order.
    pub fn trip(&self) -> Trip<'_> {
        Trip::of(&self.0, Finish::At(self.0.goal))
    }
}

/// Takes text with exactly one map.
impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        internal::map::parse(&NOTATION, text).map(Self)
    }
}

/// Writes text that parses again, padded with forest to a square; `{:#}` writes the exact rectangle.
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

/// A rectangle of floor and walls, for any number of [`Trip`]s.
///
/// [`Cell::Start`], [`Cell::Goal`] and [`Cell::Gym`] count as floor.
///
/// ```
/// use gym_tour::{Cell, Finish, Position, Solver, Terrain};
///
/// let plan = "....\n.##.\n....";
/// let floor = Terrain::from_text(plan, |c| if c == '#' { Cell::Wall } else { Cell::Floor })?;
/// let picks = [Position::new(2, 3), Position::new(0, 2)];
/// let trip = floor.trip(Position::new(0, 0), &picks, Finish::Start)?;
/// assert_eq!(Solver::new().solve_trip(&trip), Ok(Some(10)));
/// # Ok::<(), gym_tour::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Terrain(internal::map::Terrain);

impl Terrain {
    /// Builds a terrain by calling `cell(row, col)` for each cell, row by row.
    ///
    /// # Errors
    ///
    /// If a side is 0 or over 32,768.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(usize, usize) -> Cell,
    ) -> Result<Self, Error> {
        let symbol = |at: Position| Ok(cell(at.row, at.col).ground_symbol());
        internal::map::Terrain::from_fn(&NOTATION, rows, cols, symbol).map(Self)
    }

    /// Builds a terrain from a line for each row, by calling `cell` for each character. Lines may
    /// end in LF, CRLF or CR, and empty ones before and after the rows are ignored.
    ///
    /// # Errors
    ///
    /// If there is no line, the lines differ in length, or [`from_fn`](Self::from_fn) would fail.
    pub fn from_text(text: &str, mut cell: impl FnMut(char) -> Cell) -> Result<Self, Error> {
        let symbol = |character| Ok(cell(character).ground_symbol());
        internal::map::Terrain::from_text(&NOTATION, text, symbol).map(Self)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.shape().rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.0.shape().cols
    }

    /// What stands at a position: floor or a wall. `None` if it is off the map.
    pub fn cell(&self, at: Position) -> Option<Cell> {
        self.0.shape().holds(at).then(|| Cell::of(self.0.symbol(at)))
    }

    /// Changes one cell in place.
    ///
    /// # Errors
    ///
    /// If the position is off the map.
    pub fn set(&mut self, at: Position, cell: Cell) -> Result<(), Error> {
        self.0.set(at, cell.ground_symbol())
    }

    /// Asks for a walk from `start` through all of `stops`, in any order. Stops may repeat, and may
    /// stand on the ends.
    ///
    /// # Errors
    ///
    /// If an end or a stop is off the map or on a wall, the stops are on over 1,000 different
    /// cells, or over 1,000,000 are listed.
    pub fn trip(
        &self,
        start: Position,
        stops: &[Position],
        finish: Finish,
    ) -> Result<Trip<'_>, Error> {
        Trip::new(&self.0, start, stops, finish)
    }
}

/// A map's ground, without its question.
impl From<Map> for Terrain {
    fn from(map: Map) -> Self {
        let mut terrain = map.0.terrain;
        terrain.clear_marks();
        Self(terrain)
    }
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

/// Like [`read`](crate::read), for round trips and open tours: `I` is optional, and is floor. Each
/// map comes as the parts of a trip: its ground, its start, and its gyms in reading order.
///
/// ```
/// use gym_tour::{Finish, Solver};
///
/// let (floor, start, gyms) = gym_tour::read_without_goal(&b"2 P0 0G"[..]).next().unwrap()?;
/// let trip = floor.trip(start, &gyms, Finish::Start)?;
/// assert_eq!(Solver::new().solve_trip(&trip), Ok(Some(4)));
/// # Ok::<(), gym_tour::Error>(())
/// ```
pub fn read_without_goal(
    source: impl Read,
) -> impl Iterator<Item = Result<(Terrain, Position, Vec<Position>), Error>> {
    Reader::new(&WITHOUT_GOAL, source).map_ok(|grid| {
        let start = grid.start;
        let gyms = grid.terrain.marked_cells().sorted().collect();
        (Map(grid).into(), start, gyms)
    })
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
