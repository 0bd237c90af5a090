#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod by_bfs;
mod by_pairs;
mod cell;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod distance_map;
mod distances;
mod map;
mod solver;
mod style;

pub use cell::Cell;
/// For the playground's editor. It may change in any release.
#[doc(hidden)]
pub use cell::NOTATION;
pub use distance_map::DistanceMap;
pub use distances::Distances;
/// A picture of a trip, from [`Trip::draw`], [`Trip::draw_route`] or [`Solver::draw_reach`].
///
/// ```
/// let map: digit_jump::Map = "3  S21 111 02E".parse()?;
/// let route = digit_jump::route(&map).expect("there is a route");
/// let drawing = map.trip().draw_route(&route).with_names("rock", "portal");
/// assert!(drawing.itinerary().contains("to the portal 2 (0, 1)"));
/// assert!(drawing.text()?.contains("█ rock"));
/// assert!(drawing.svg()?.starts_with("<svg"));
/// # Ok::<(), digit_jump::Error>(())
/// ```
///
#[doc(inline)]
pub use grid_core::Drawing;
/// Why a map or a trip was refused.
///
/// ```
/// use digit_jump::{ErrorKind, Map};
///
/// let error = "2\nS0\nEO".parse::<Map>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownSymbol);
/// assert_eq!(error.place().map(|place| (place.line, place.column)), Some((3, 2)));
/// ```
///
#[doc(inline)]
pub use grid_core::Error;
/// A quickest way, from [`route`](route()) or [`Solver::route_trip`].
///
/// ```
/// let map: digit_jump::Map = "3  S21 111 02E".parse()?;
/// let route = digit_jump::route(&map).expect("there is a route");
/// let last = route.steps().last().expect("there is at least the start");
/// assert_eq!((route.time(), last.time), (2, 2));
/// # Ok::<(), digit_jump::Error>(())
/// ```
///
#[doc(inline)]
pub use grid_core::Route;
pub use grid_core::{ErrorKind, Move, Place, Position, Step};
pub use map::{Map, Terrain, Trip, read};
pub use solver::Solver;

/// The least time from the start to the goal; `None` if there is no route.
///
/// ```
/// let map = "3  S21 111 02E".parse()?;
/// assert_eq!(digit_jump::solve(&map), Some(2));
/// # Ok::<(), digit_jump::Error>(())
/// ```
pub fn solve(map: &Map) -> Option<u64> {
    Solver::new().solve_trip(&map.trip())
}

/// A quickest route, the same on every run; `None` if there is no route.
///
/// ```
/// use digit_jump::Move::{Jump, Start, Walk};
///
/// let route = digit_jump::route(&"3  S21 111 02E".parse()?).expect("the 2s lead over the wall");
/// assert!(route.steps().map(|step| step.by).eq([Start, Walk, Jump, Walk]));
/// # Ok::<(), digit_jump::Error>(())
/// ```
pub fn route(map: &Map) -> Option<Route> {
    Solver::new().route_trip(&map.trip())
}
