//! Maps, their ground, and the trips that are made on it.

use crate::cell::{Cell, NOTATION};
use crate::style::STYLE;
use grid_core::internal;
use grid_core::internal::map::{Grid, Reader};
use grid_core::{Error, Position};
use std::io::Read;

/// A valid map: a rectangle with one start and one goal, and no side over 32,768. It comes from
/// [`parse`](str::parse), [`read`] or [`from_fn`](Self::from_fn).
///
/// ```
/// use digit_jump::{Cell, Map};
///
/// let row = [Cell::Start, Cell::Digit(7), Cell::Wall, Cell::Digit(7), Cell::Goal];
/// let map = Map::from_fn(1, row.len(), |_, col| row[col])?;
/// assert_eq!(digit_jump::solve(&map), Some(2));
/// # Ok::<(), digit_jump::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Map(pub(crate) Grid);

/// A rectangle of floor, walls and digits, for any number of [`Trip`]s.
///
/// [`Cell::Start`] and [`Cell::Goal`] count as floor.
///
/// ```
/// use digit_jump::{Cell, Position, Solver, Terrain};
///
/// let mut terrain = Terrain::from_text("a..#.a", |symbol| match symbol {
///     '.' => Cell::Floor,
///     'a' => Cell::Digit(2),
///     _ => Cell::Wall,
/// })?;
/// let mut solver = Solver::new();
/// let from = Position::new(0, 2);
/// let to = Position::new(0, 4);
/// assert_eq!(solver.solve_trip(&terrain.trip(from, to)?), Some(3));
///
/// terrain.set(Position::new(0, 3), Cell::Floor)?;
/// assert_eq!(solver.solve_trip(&terrain.trip(from, to)?), Some(2));
/// # Ok::<(), digit_jump::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Terrain(pub(crate) internal::map::Terrain);

/// A start and a goal on open cells of a terrain, for a [`Solver`](crate::Solver).
///
/// It comes from [`Terrain::trip`] or [`Map::trip`].
///
/// ```
/// let map: digit_jump::Map = "3  S21 111 02E".parse()?;
/// let trip = map.trip();
/// assert_eq!(digit_jump::Solver::new().solve_trip(&trip), Some(2));
/// println!("From {}:\n{}", trip.start(), trip.draw().text()?);
/// # Ok::<(), digit_jump::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Trip<'a> {
    pub(crate) terrain: &'a internal::map::Terrain,
    pub(crate) ends: [Position; 2],
}

grid_core::map_and_terrain_methods!();
grid_core::trip_methods!();

/// Reads maps one at a time, as the program does. The iterator ends after an error, and text
/// with no map at all is one. The source needs no buffering.
///
/// ```
/// let input = "2\nS0\n0E\n2\nS1\n1E\n".as_bytes();
/// let mut answers = Vec::new();
/// for map in digit_jump::read(input) {
///     answers.push(digit_jump::solve(&map?));
/// }
/// assert_eq!(answers, [Some(2), None]);
/// # Ok::<(), digit_jump::Error>(())
/// ```
pub fn read(source: impl Read) -> impl Iterator<Item = Result<Map, Error>> {
    Reader::new(&NOTATION, source).map(|grid| grid.map(Map))
}
