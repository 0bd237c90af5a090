//! The costs, and the outline of a route.
//!
//! Between the ends a ship goes wherever an army does, and faster, so a best route never lands and
//! boards again: it marches all the way, or makes one voyage.

use crate::map::Trip;
use grid_core::Position;
use grid_core::internal::bits::{Path, Plane};
use grid_core::internal::search::Searcher;
use std::borrow::Cow;

/// Hours for a step on foot. A step by ship takes one.
pub(crate) const MARCH: u64 = 2;
/// Hours to board, and again to land.
pub(crate) const HARBOUR: u64 = 1;

pub(crate) struct Plan {
    pub hours: u64,
    /// `None` for a march, and for a voyage that nobody asked to see.
    pub voyage: Option<Voyage>,
}

pub(crate) enum Voyage {
    Between(Position, Position),
    Along(Path),
}

impl Plan {
    pub fn march(steps: u64) -> Self {
        Self { hours: MARCH * steps, voyage: None }
    }
}

impl Voyage {
    pub fn into_path(self, searcher: &mut Searcher, open: &Plane) -> Option<Path> {
        match self {
            Self::Between(from, to) => searcher.path(open, from, to),
            Self::Along(path) => Some(path),
        }
    }
}

/// Where a ship may go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Waters {
    /// Wherever an army may.
    #[default]
    All,
    AroundEnds,
}

impl Waters {
    pub fn cells<'a>(self, trip: &Trip<'a>) -> Cow<'a, Plane> {
        let mut cells = Cow::Borrowed(trip.terrain.open());
        if self == Self::AroundEnds {
            for end in trip.ends {
                cells.to_mut().set(end, false);
            }
        }
        cells
    }

    /// The most steps from an end that a port is worth, given those to its nearest port.
    ///
    /// Boarding at the nearest and sailing back over the end takes `3 * nearest` hours, and every
    /// step after that is an hour cheaper than marching. So no port that many steps away is better.
    pub fn furthest_useful_port(self, nearest: u64) -> u64 {
        match self {
            Self::All => ((MARCH + 1) * nearest).saturating_sub(1),
            Self::AroundEnds => u64::MAX,
        }
    }
}
