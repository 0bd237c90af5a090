//! Maps, and the ground that trips are made on.

use crate::cell::{Cell, NOTATION, WITHOUT_GOAL};
use crate::trip::{Finish, Trip};
use grid_core::internal;
use grid_core::internal::map::{Grid, Reader};
use grid_core::{Error, Position};
use itertools::Itertools;
use std::io::Read;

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

grid_core::map_and_terrain_methods!();

impl Map {
    /// The question that the map asks. Its stops are the gyms, in reading order.
    pub fn trip(&self) -> Trip<'_> {
        Trip::of(&self.0, Finish::At(self.0.goal))
    }
}

impl Terrain {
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
    Reader::new(&WITHOUT_GOAL, source).map_ok(|grid| {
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
