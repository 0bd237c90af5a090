#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod cell;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod legs;
mod map;
mod order;
mod planner;
mod progress;
mod route;
mod solver;
mod style;
mod sweep;
mod trace;
mod trip;

pub use cell::Cell;
/// For the playground's editor. It may change in any release.
#[doc(hidden)]
pub use cell::{NOTATION, WITHOUT_GOAL};
/// A picture of a trip, from [`Trip::draw`], [`Trip::draw_route`] or [`Solver::draw_reach`].
///
/// ```
/// let map: gym_tour::Map = "3  PG0 FF0 I00".parse()?;
/// let route = gym_tour::route(&map).expect("there is a route");
/// let drawing = map.trip().draw_route(&route).with_names("shelf", "pick");
/// assert!(drawing.itinerary().contains("to pick 1 (0, 1)"));
/// assert!(drawing.text()?.contains("█ shelf"));
/// assert!(drawing.svg()?.starts_with("<svg"));
/// # Ok::<(), gym_tour::Error>(())
/// ```
///
#[doc(inline)]
pub use grid_core::Drawing;
/// Why a map or a trip was refused.
///
/// ```
/// use gym_tour::{ErrorKind, Map};
///
/// let error = "2\nPG\nIO".parse::<Map>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownSymbol);
/// assert_eq!(error.place().map(|place| (place.line, place.column)), Some((3, 2)));
/// ```
///
#[doc(inline)]
pub use grid_core::Error;
/// An item of [`Route::steps`].
///
#[doc(inline)]
pub use grid_core::Step;
pub use grid_core::{ErrorKind, Move, Place, Position};
pub use map::{Map, Terrain, read, read_without_goal};
pub use progress::Progress;
pub use route::{BestRoute, Route};
pub use solver::{Solver, Stopped};
pub use trip::{Finish, Trip};

/// The fewest steps that visit every gym and end on the goal; `None` if there is no such walk.
///
/// There is no deadline, and a proof for well over 100 gyms can take long. [`Solver`] sets one.
///
/// ```
/// let map = "4  I0G0 FFG0 GFFG P000".parse()?;
/// assert_eq!(gym_tour::solve(&map), Some(11));
/// # Ok::<(), gym_tour::Error>(())
/// ```
pub fn solve(map: &Map) -> Option<u64> {
    Solver::new().solve(map).expect("nothing can stop this solver")
}

/// A shortest walk, the same on every run; `None` if there is none. There is no deadline.
///
/// ```
/// use gym_tour::Position;
///
/// let route = gym_tour::route(&"4  I0G0 FFG0 GFFG P000".parse()?).expect("a route");
/// assert_eq!((route.time(), route.gyms()[0]), (11, Position::new(2, 0)));
/// # Ok::<(), gym_tour::Error>(())
/// ```
pub fn route(map: &Map) -> Option<Route> {
    Solver::new().route(map).expect("nothing can stop this solver")
}
