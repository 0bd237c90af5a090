#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod by_bfs;
mod by_pairs;
mod cell;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod map;
mod plan;
mod solver;
mod style;

pub use cell::Cell;
/// For the playground's editor. It may change in any release.
#[doc(hidden)]
pub use cell::NOTATION;
/// A picture of a trip, from [`Trip::draw`], [`Trip::draw_route`] or [`Solver::draw_reach`].
///
/// ```
/// let map: sea_route::Map = "**^F | P**P | **** | S***".parse()?;
/// let route = sea_route::route(&map).expect("there is a route");
/// let drawing = map.trip().draw_route(&route).with_names("reef", "harbour");
/// assert!(drawing.itinerary().contains("at the harbour (1, 0)"));
/// assert!(drawing.text()?.contains("█ reef"));
/// assert!(drawing.svg()?.starts_with("<svg"));
/// # Ok::<(), sea_route::Error>(())
/// ```
///
#[doc(inline)]
pub use grid_core::Drawing;
/// Why a map or a trip was refused.
///
/// ```
/// use sea_route::{ErrorKind, Map};
///
/// let error = "S* | FO".parse::<Map>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownSymbol);
/// assert_eq!(error.place().map(|place| (place.line, place.column)), Some((1, 7)));
/// ```
///
#[doc(inline)]
pub use grid_core::Error;
/// A quickest way, from [`route`](route()) or [`Solver::route_trip`].
///
/// ```
/// let map: sea_route::Map = "**^F | P**P | **** | S***".parse()?;
/// let route = sea_route::route(&map).expect("there is a route");
/// let last = route.steps().last().expect("there is at least the start");
/// assert_eq!((route.time(), last.time), (11, 11));
/// # Ok::<(), sea_route::Error>(())
/// ```
///
#[doc(inline)]
pub use grid_core::Route;
pub use grid_core::{ErrorKind, Move, Place, Position, Step};
pub use map::{Map, Terrain, Trip, read};
pub use solver::Solver;

/// The fewest hours from the start to the goal; `None` if there is no route.
///
/// ```
/// let map = "**^F | P**P | **** | S***".parse()?;
/// assert_eq!(sea_route::solve(&map), Some(11));
/// # Ok::<(), sea_route::Error>(())
/// ```
pub fn solve(map: &Map) -> Option<u64> {
    Solver::new().solve_trip(&map.trip())
}

/// A quickest route, the same on every run; `None` if there is no route.
///
/// ```
/// use sea_route::{Move, Position};
///
/// let route = sea_route::route(&"**^F | P**P | **** | S***".parse()?).expect("a route");
/// let boarding = route.steps().find(|step| step.by == Move::Board).expect("a voyage");
/// assert_eq!((boarding.position, boarding.time), (Position::new(1, 0), 5));
/// # Ok::<(), sea_route::Error>(())
/// ```
pub fn route(map: &Map) -> Option<Route> {
    Solver::new().route_trip(&map.trip())
}
