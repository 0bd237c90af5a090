//! Maps, their ground, and the trips that are made on it.

use crate::cell::{Cell, NOTATION};
use crate::style::STYLE;
use grid_core::internal;
use grid_core::internal::draw::Scene;
use grid_core::internal::map::{Grid, Reader};
use grid_core::{Drawing, Error, Position, Route};
use std::fmt;
use std::io::Read;
use std::str::FromStr;

/// A valid map: a rectangle with one start and one goal, and no side over 32,768. It comes from
/// [`parse`](str::parse), [`read`] or [`from_fn`](Self::from_fn).
///
/// ```
/// use sea_route::{Cell, Map};
///
/// let row = [Cell::Start, Cell::Port, Cell::Floor, Cell::Goal];
/// let map = Map::from_fn(1, row.len(), |_, col| row[col])?;
/// assert_eq!(sea_route::solve(&map), Some(6));
/// # Ok::<(), sea_route::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Map(pub(crate) Grid);

impl Map {
    /// Builds a map by calling `cell(row, col)` for each cell, row by row.
    ///
    /// # Errors
    ///
    /// If there is not exactly one start and one goal, or a side is over 32,768.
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

    /// The question that the map asks.
    pub fn trip(&self) -> Trip<'_> {
        Trip::of(&self.0)
    }
}

/// Takes text with exactly one map.
impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        internal::map::parse(&NOTATION, text).map(Self)
    }
}

/// Writes text that parses again, padded with mountains to a square; `{:#}` writes the exact rectangle.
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

/// A rectangle of floor, mountains and ports, for any number of [`Trip`]s.
///
/// [`Cell::Start`] and [`Cell::Goal`] count as floor.
///
/// ```
/// use sea_route::{Cell, Position, Solver, Terrain};
///
/// let mut terrain = Terrain::from_fn(1, 9, |_, _| Cell::Floor)?;
/// let mut solver = Solver::new();
/// let from = Position::new(0, 0);
/// let to = Position::new(0, 8);
/// assert_eq!(solver.solve_trip(&terrain.trip(from, to)?), Some(16));
///
/// terrain.set(from, Cell::Port)?;
/// terrain.set(to, Cell::Port)?;
/// assert_eq!(solver.solve_trip(&terrain.trip(from, to)?), Some(10));
/// # Ok::<(), sea_route::Error>(())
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

    /// What stands at a position: floor, a mountain or a port. `None` if it is off the map.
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

    /// Asks for the way between two cells, in constant time. They may be ports, or the same cell.
    ///
    /// # Errors
    ///
    /// If either is off the map or on a mountain.
    pub fn trip(&self, from: Position, to: Position) -> Result<Trip<'_>, Error> {
        self.0.check_open("the start", from)?;
        self.0.check_open("the goal", to)?;
        Ok(Trip { terrain: &self.0, ends: [from, to] })
    }
}

/// A map's ground, without its question.
impl From<Map> for Terrain {
    fn from(map: Map) -> Self {
        Self(map.0.terrain)
    }
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

/// A start and a goal on open cells of a terrain, for a [`Solver`](crate::Solver).
///
/// It comes from [`Terrain::trip`] or [`Map::trip`].
///
/// ```
/// let map: sea_route::Map = "**^F | P**P | **** | S***".parse()?;
/// let trip = map.trip();
/// assert_eq!(sea_route::Solver::new().solve_trip(&trip), Some(11));
/// println!("From {}:\n{}", trip.start(), trip.draw().text()?);
/// # Ok::<(), sea_route::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Trip<'a> {
    pub(crate) terrain: &'a internal::map::Terrain,
    pub(crate) ends: [Position; 2],
}

impl<'a> Trip<'a> {
    /// Where it begins.
    pub fn start(&self) -> Position {
        self.ends[0]
    }

    /// Where it ends.
    pub fn goal(&self) -> Position {
        self.ends[1]
    }

    /// Draws the bare map with the trip's ends.
    pub fn draw(&self) -> Drawing<'a> {
        self.scene().into_drawing()
    }

    /// Draws a route that was found for this trip.
    pub fn draw_route(&self, route: &Route) -> Drawing<'a> {
        self.scene().with_route(route.clone()).into_drawing()
    }

    pub(crate) fn of(grid: &'a Grid) -> Self {
        Self { terrain: &grid.terrain, ends: [grid.start, grid.goal] }
    }

    pub(crate) fn scene(&self) -> Scene<'a> {
        let [start, goal] = self.ends;
        Scene::new(self.terrain, &STYLE, start, Some(goal), &[])
    }
}

/// Reads maps one at a time, as the program does. The iterator ends after an error, and text
/// with no map at all is one. The source needs no buffering.
///
/// ```
/// let input = "S* | *F\nS^ | ^F\n".as_bytes();
/// let mut answers = Vec::new();
/// for map in sea_route::read(input) {
///     answers.push(sea_route::solve(&map?));
/// }
/// assert_eq!(answers, [Some(4), None]);
/// # Ok::<(), sea_route::Error>(())
/// ```
pub fn read(source: impl Read) -> impl Iterator<Item = Result<Map, Error>> {
    Reader::new(&NOTATION, source).map(|grid| grid.map(Map))
}
