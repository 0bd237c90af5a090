//! The ground that trips are made on.

use crate::cell::{Cell, NOTATION, WITHOUT_GOAL};
use crate::map::Map;
use crate::trip::{Finish, Trip};
use grid_core::{Error, Position, internal};
use itertools::Itertools;
use std::fmt;
use std::io::Read;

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
pub struct Terrain(internal::Terrain);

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
        let symbol = |at: Position| cell(at.row, at.col).ground_symbol();
        internal::Terrain::from_fn(&NOTATION, rows, cols, symbol).map(Self)
    }

    /// Builds a terrain from a line for each row, by calling `cell` for each character. Lines may
    /// end in LF, CRLF or CR, and empty ones before and after the rows are ignored.
    ///
    /// # Errors
    ///
    /// If there is no line, the lines differ in length, or a side is over 32,768.
    pub fn from_text(text: &str, mut cell: impl FnMut(char) -> Cell) -> Result<Self, Error> {
        internal::Terrain::from_text(&NOTATION, text, |symbol| cell(symbol).ground_symbol())
            .map(Self)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.shape().rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.0.shape().cols
    }

    /// What stands at a position; `None` if it is off the map.
    pub fn cell(&self, at: Position) -> Option<Cell> {
        self.0.shape().holds(at).then(|| Cell::of(self.0.symbol(at)))
    }

    /// Changes one cell in place.
    ///
    /// # Errors
    ///
    /// If the position is off the map. Nothing is then changed.
    pub fn set(&mut self, at: Position, cell: Cell) -> Result<(), Error> {
        self.0.set(at, cell.ground_symbol()?)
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
    internal::Reader::new(&WITHOUT_GOAL, source).map_ok(|grid| {
        let start = grid.start;
        let gyms = grid.terrain.marked_cells().sorted().collect();
        (Map(grid).into(), start, gyms)
    })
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
        self.0.fmt(f)
    }
}
