//! A walk that visits every stop.

use grid_core::{Position, Step};

/// A walk that visits every stop of a trip, such as a map's gyms. It takes two bits a step.
///
/// ```
/// let map: gym_tour::Map = "3  PG0 FF0 I00".parse()?;
/// let route = gym_tour::route(&map).expect("there is a route");
/// let last = route.steps().last().expect("there is at least the start");
/// assert_eq!((route.time(), last.time), (6, 6));
/// assert_eq!(route.order(), [0]);
/// # Ok::<(), gym_tour::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Route {
    pub(crate) walk: Walk,
    /// What the search had proven when it ended, so that a drawing can say so.
    pub(crate) lower_bound: u64,
}

/// A route, apart from what is proven about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    /// A leg ends wherever a stop is first entered.
    pub legs: grid_core::Route,
    pub order: Vec<usize>,
    pub gyms: Vec<Position>,
}

impl Walk {
    pub fn time(&self) -> u64 {
        self.legs.time()
    }
}

/// Two routes are equal if they have the same steps and order, however much was proven of each.
impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.walk == other.walk
    }
}

impl Route {
    /// The number of steps that the walk takes.
    pub fn time(&self) -> u64 {
        self.walk.time()
    }

    /// Every step in order, beginning with [`Move::Start`](crate::Move::Start).
    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        self.walk.legs.steps()
    }

    /// The gyms, or a trip's stops, in the order in which the walk first enters them.
    pub fn gyms(&self) -> &[Position] {
        &self.walk.gyms
    }

    /// The same as indices into [`Trip::stops`](crate::Trip::stops). Each comes once, and stops
    /// on one cell come in the order in which they were given.
    pub fn order(&self) -> &[usize] {
        &self.walk.order
    }
}

/// The best route that [`Solver::route_within`](crate::Solver::route_within) found in its time.
#[derive(Clone, Debug, Eq)]
pub struct BestRoute(pub(crate) Route);

impl PartialEq for BestRoute {
    fn eq(&self, other: &Self) -> bool {
        self.route() == other.route() && self.lower_bound() == other.lower_bound()
    }
}

impl BestRoute {
    /// It is legal, but there may be a shorter one unless it [`is_proven`](Self::is_proven).
    pub fn route(&self) -> &Route {
        &self.0
    }

    /// It is proven that no walk is shorter.
    pub fn lower_bound(&self) -> u64 {
        self.0.lower_bound
    }

    /// Whether the route is as short as the bound, and so a shortest one.
    pub fn is_proven(&self) -> bool {
        self.0.lower_bound == self.0.time()
    }
}
