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
/// use sea_route::{Cell, Map};
///
/// let row = [Cell::Start, Cell::Port, Cell::Floor, Cell::Goal];
/// let map = Map::from_fn(1, row.len(), |_, col| row[col])?;
/// assert_eq!(sea_route::solve(&map), Some(6));
/// # Ok::<(), sea_route::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Map(pub(crate) Grid);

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

grid_core::map_and_terrain_methods!();
grid_core::trip_methods!();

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
