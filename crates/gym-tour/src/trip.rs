//! One question about a terrain.

use crate::cell::NOTATION;
use crate::route::Route;
use crate::style::STYLE;
use grid_core::internal;
use grid_core::internal::draw::Scene;
use grid_core::internal::map::{Grid, Terrain};
use grid_core::{Drawing, Error, ErrorKind, Position};
use itertools::Itertools;

/// The longest list of stops, repeats included.
const MOST_LISTED_STOPS: usize = 1_000_000;

/// A start, some stops and a finish on open cells of a terrain, for a [`Solver`](crate::Solver).
///
/// It comes from [`Terrain::trip`](crate::Terrain::trip) or [`Map::trip`](crate::Map::trip).
///
/// ```
/// let map: gym_tour::Map = "3  PG0 FF0 I00".parse()?;
/// let trip = map.trip();
/// assert_eq!(gym_tour::Solver::new().solve_trip(&trip), Ok(Some(6)));
/// println!("From {}:\n{}", trip.start(), trip.draw().text()?);
/// # Ok::<(), gym_tour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trip<'a> {
    pub(crate) terrain: &'a Terrain,
    start: Position,
    stops: Vec<Position>,
    finish: Finish,
}

/// Where a walk ends, once it has visited every stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// On this goal.
    At(Position),
    /// Back on the start: a round trip.
    Start,
    /// On whichever stop comes last: an open tour.
    Anywhere,
}

impl<'a> Trip<'a> {
    /// Where it begins.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The cells to visit, as they were given. [`Route::order`] has indices into this.
    pub fn stops(&self) -> &[Position] {
        &self.stops
    }

    /// Where it ends.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// Draws the bare map with the trip's ends and stops.
    pub fn draw(&self) -> Drawing<'a> {
        self.scene().into_drawing()
    }

    /// Draws a route that was found for this trip. If that is not proven best, the drawing says so.
    pub fn draw_route(&self, route: &Route) -> Drawing<'a> {
        let scene = self.scene().with_route(route.walk.legs.clone());
        if route.lower_bound < route.time() {
            return scene.into_unproven_drawing(route.lower_bound);
        }
        scene.into_drawing()
    }

    pub(crate) fn new(
        terrain: &'a Terrain,
        start: Position,
        stops: &[Position],
        finish: Finish,
    ) -> Result<Self, Error> {
        check_count(stops)?;
        let trip = Self { terrain, start, stops: stops.to_vec(), finish };
        terrain.check_open("the start", start)?;
        for &stop in stops {
            terrain.check_open("the stop", stop)?;
        }
        trip.goal().map_or(Ok(()), |goal| terrain.check_open("the goal", goal))?;
        Ok(trip)
    }

    pub(crate) fn of(grid: &'a Grid, finish: Finish) -> Self {
        let mut stops = grid.terrain.marked_cells().collect_vec();
        stops.sort_unstable();
        Self { terrain: &grid.terrain, start: grid.start, stops, finish }
    }

    /// The cell to end on, if there is one.
    pub(crate) fn goal(&self) -> Option<Position> {
        match self.finish {
            Finish::At(goal) => Some(goal),
            Finish::Start => Some(self.start),
            Finish::Anywhere => None,
        }
    }

    /// The stops that need a visit of their own: each once, and none that stands on an end.
    pub(crate) fn gyms(&self) -> impl Iterator<Item = Position> {
        let is_end = |stop| stop == self.start || Some(stop) == self.goal();
        self.stops.iter().copied().filter(|&stop| !is_end(stop)).sorted_unstable().dedup()
    }

    pub(crate) fn scene(&self) -> Scene<'a> {
        Scene::new(self.terrain, &STYLE, self.start, self.goal(), &self.stops)
    }
}

/// Stops on one cell count once towards the limit on gyms.
fn check_count(stops: &[Position]) -> Result<(), Error> {
    let refuse = |cause| Err(internal::map::error(ErrorKind::TooManyMarks, cause));
    let listed = stops.len();
    let most_cells = NOTATION.mark_limit;
    if listed <= most_cells {
        return Ok(());
    }
    if listed > MOST_LISTED_STOPS {
        return refuse(format!("{listed} stops are too many: the limit is {MOST_LISTED_STOPS}"));
    }
    let cells = stops.iter().unique().count();
    if cells > most_cells {
        return refuse(format!("stops on {cells} cells are too many: the limit is {most_cells}"));
    }
    Ok(())
}
