//! Solving with options, a deadline and progress reports.

use crate::legs::Memory;
use crate::map::Map;
use crate::planner::{Findings, Planner};
use crate::progress::{Need, Progress, Watch};
use crate::route::{BestRoute, Route};
use crate::trace::Tracer;
use crate::trip::Trip;
use grid_core::Drawing;
use grid_core::internal::bits::Plane;
use grid_core::internal::search::{Targets, reach};
use itertools::Itertools;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use std::{error, fmt};

/// Asking for the time panics in WebAssembly with no operating system.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// [`solve`](crate::solve) and [`route`](crate::route()) with options, and for any [`Trip`].
/// It reuses its memory from one to the next. `F` is the type of the
/// [`progress`](Self::progress) callback.
///
/// ```
/// use std::time::Duration;
///
/// let map = "3  PIG 000 000".parse()?;
/// let mut solver = gym_tour::Solver::new().plateau_last(true).time_limit(Duration::from_secs(5));
/// match solver.solve(&map) {
///     Ok(answer) => assert_eq!(answer, Some(5)),
///     Err(stopped) => println!("at least {} steps", stopped.lower_bound()),
/// }
/// # Ok::<(), gym_tour::Error>(())
/// ```
pub struct Solver<F = fn(Progress) -> ControlFlow<()>> {
    plateau_last: bool,
    pub(crate) time_limit: Option<Duration>,
    progress: F,
    memory: Memory,
    targets: Targets,
}

/// The time limit or the progress callback ended the search before it had a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stopped {
    lower_bound: u64,
    pub(crate) best: Option<Route>,
}

impl Solver {
    /// The default reading of the rules, with no time limit and no callback.
    pub fn new() -> Self {
        Self {
            plateau_last: false,
            time_limit: None,
            progress: |_| ControlFlow::Continue(()),
            memory: Memory::default(),
            targets: Targets::default(),
        }
    }
}

impl<F: FnMut(Progress) -> ControlFlow<()>> Solver<F> {
    /// Whether the goal may be entered only by the last step. By default it may be crossed.
    /// It means nothing to a round trip or an open tour, and costs any other a copy of the walls.
    #[must_use]
    pub fn plateau_last(self, plateau_last: bool) -> Self {
        Self { plateau_last, ..self }
    }

    /// How long each call may search. The clock is usually read every millisecond or sooner, but with
    /// many hundreds of stops, or on a very large map, a call can end some tens of milliseconds late.
    /// [`route_within`](Self::route_within) ends at this limit too, once it has a route.
    ///
    /// `wasm32-unknown-unknown` has no clock, so there only a limit of zero is ever reached. Cancel
    /// from the [`progress`](Self::progress) callback instead.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Calls `callback` often during a long search, and stops if it breaks. A quick search may
    /// never call it.
    #[must_use]
    pub fn progress<G: FnMut(Progress) -> ControlFlow<()>>(self, callback: G) -> Solver<G> {
        let Self { plateau_last, time_limit, memory, targets, .. } = self;
        Solver { plateau_last, time_limit, progress: callback, memory, targets }
    }

    /// The fewest steps, proven; `None` if there is no route.
    ///
    /// # Errors
    ///
    /// If the time limit or the callback ends the search first.
    pub fn solve(&mut self, map: &Map) -> Result<Option<u64>, Stopped> {
        self.solve_trip(&map.trip())
    }

    /// A shortest walk, proven, and the same on every run; `None` if there is no route.
    ///
    /// # Errors
    ///
    /// If the time limit or the callback ends the search first.
    pub fn route(&mut self, map: &Map) -> Result<Option<Route>, Stopped> {
        self.route_trip(&map.trip())
    }

    /// [`solve`](Self::solve) for any trip.
    ///
    /// # Errors
    ///
    /// If the time limit or the callback ends the search first.
    pub fn solve_trip(&mut self, trip: &Trip) -> Result<Option<u64>, Stopped> {
        match self.plan(trip, Need::Length, None) {
            Findings::NoRoute => Ok(None),
            Findings::Proven { length, .. } => Ok(Some(length)),
            Findings::Stopped { lower_bound, best } => Err(Stopped { lower_bound, best }),
        }
    }

    /// [`route`](Self::route) for any trip.
    ///
    /// # Errors
    ///
    /// If the time limit or the callback ends the search first.
    pub fn route_trip(&mut self, trip: &Trip) -> Result<Option<Route>, Stopped> {
        match self.plan(trip, Need::Route, None) {
            Findings::NoRoute => Ok(None),
            Findings::Proven { best, .. } => Ok(best),
            Findings::Stopped { lower_bound, best } => Err(Stopped { lower_bound, best }),
        }
    }

    /// The best route that can be found in `time`; `None` only if there is no route.
    ///
    /// It always finishes a first route, which takes about as long as a few floods of the map, and
    /// it returns early with a proof. A [`progress`](Self::progress) callback that breaks ends it
    /// as the time does.
    ///
    /// The route is never longer than visiting the stops in the order of [`Trip::stops`], and the
    /// search starts from that order if it is a good one. So to plan again, list the stops that are
    /// left in the last route's [`order`](Route::order), and put new ones last.
    ///
    /// ```
    /// use gym_tour::{Cell, Finish, Position, Solver, Terrain};
    /// use std::time::Duration;
    ///
    /// let field = Terrain::from_fn(300, 300, |_, _| Cell::Floor)?;
    /// let stops: Vec<_> = (0..500).map(|n| Position::new(n * 7 % 293, n * n % 283)).collect();
    /// let trip = field.trip(Position::new(0, 0), &stops, Finish::Start)?;
    /// let best = Solver::new().route_within(&trip, Duration::from_millis(50)).expect("a route");
    /// assert!(best.lower_bound() <= best.route().time());
    /// # Ok::<(), gym_tour::Error>(())
    /// ```
    pub fn route_within(&mut self, trip: &Trip, time: Duration) -> Option<BestRoute> {
        match self.plan(trip, Need::AnyRoute, Some(time)) {
            Findings::NoRoute => None,
            Findings::Proven { best, .. } | Findings::Stopped { best, .. } => best.map(BestRoute),
        }
    }

    /// The stops that cannot be reached from the start, as ascending indices into [`Trip::stops`].
    /// If there are none and the trip has no route, it is the goal that is cut off.
    ///
    /// ```
    /// use gym_tour::{Cell, Finish, Position, Solver, Terrain};
    ///
    /// let floor = Terrain::from_text("..#.", |c| if c == '#' { Cell::Wall } else { Cell::Floor })?;
    /// let picks = [(0, 3), (0, 1), (0, 3)].map(Position::from);
    /// let trip = floor.trip(Position::new(0, 0), &picks, Finish::Start)?;
    /// assert_eq!(Solver::new().cut_off(&trip), [0, 2]);
    /// # Ok::<(), gym_tour::Error>(())
    /// ```
    pub fn cut_off(&mut self, trip: &Trip) -> Vec<usize> {
        let reachable = self.reachable(trip);
        trip.stops().iter().positions(|&stop| !reachable.contains(stop)).collect()
    }

    /// Draws all that can be reached from the start, which shows why a trip has no route.
    pub fn draw_reach<'a>(&mut self, trip: &Trip<'a>) -> Drawing<'a> {
        trip.scene().with_reach(self.reachable(trip)).into_drawing()
    }

    pub(crate) fn reachable(&self, trip: &Trip) -> Plane {
        let open = trip.terrain.open();
        let anywhere = reach(open, trip.start());
        let Some(goal) = trip.goal().filter(|&goal| self.plateau_last && goal != trip.start())
        else {
            return anywhere;
        };
        let mut off_plateau = open.clone();
        off_plateau.set(goal, false);
        let mut reachable = reach(&off_plateau, trip.start());
        reachable.set(goal, anywhere.contains(goal));
        reachable
    }

    fn plan(&mut self, trip: &Trip, need: Need, within: Option<Duration>) -> Findings {
        let limit = self.time_limit.into_iter().chain(within).min();
        let began = limit.filter(|_| HAS_CLOCK).map(|_| Instant::now());
        let monitor = &mut |progress| {
            (self.progress)(progress)?;
            let elapsed = began.map_or(Duration::ZERO, |began| began.elapsed());
            let is_late = limit.is_some_and(|limit| elapsed >= limit);
            if is_late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.memory.reset(trip, self.plateau_last);
        let tracer = Tracer::new(trip, &mut self.targets);
        Planner::new(self.memory.legs(trip), tracer, Watch::new(need, monitor)).plan()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl<F> fmt::Debug for Solver<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("plateau_last", &self.plateau_last)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}

impl Stopped {
    /// It is proven that no walk is shorter.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// The best walk found, if there is one yet. It is legal, but there may be a shorter one.
    pub fn best(&self) -> Option<&Route> {
        self.best.as_ref()
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "stopped without a proof: no walk is under {} steps", self.lower_bound)?;
        self.best().map_or(Ok(()), |best| write!(f, ", and the best found takes {}", best.time()))
    }
}

impl error::Error for Stopped {}

#[cfg(test)]
mod tests {
    use super::Solver;
    use crate::Map;
    use std::ops::ControlFlow;
    use workspace_tests::board::{Board, Puzzle};
    use workspace_tests::shapes::{
        Effort, Shape, assert_near_trips_ignore_the_rest, assert_work_is_bounded,
    };

    fn effort(board: &Board) -> Effort {
        let map: Map = board.text().parse().unwrap();
        let mut solver = Solver::default();
        let answer = solver.solve(&map).unwrap();
        Effort::new(
            answer,
            solver.memory.searcher.workspaces().iter().map(|workspace| workspace.work()),
        )
    }

    #[test]
    fn work_is_bounded_on_misleading_maps() {
        let searches = |gyms| 1 + gyms as u64;
        assert_work_is_bounded(Puzzle::GymTour, &[2, 10], searches, effort);
    }

    #[test]
    fn a_near_trip_costs_the_same_on_any_terrain() {
        for marks in [&[][..], &[(72, 60), (50, 66)], &[(72, 60), (61, 61), (50, 66)]] {
            assert_near_trips_ignore_the_rest(Puzzle::GymTour, marks, effort);
        }
    }

    /// The work of the searches until the first tour to show, or to the end.
    fn work(map: &Map, stops_early: bool) -> u64 {
        let mut solver = Solver::new().progress(|progress| match progress.best {
            Some(_) if stops_early => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        });
        assert_eq!(solver.solve(map).is_err(), stops_early);
        solver.memory.searcher.workspaces().iter().flat_map(|workspace| workspace.work()).sum()
    }

    #[test]
    fn a_first_tour_comes_within_a_quarter_of_the_work() {
        for shape in [Shape::Bricks, Shape::LongWall] {
            let map = shape.draw(Puzzle::GymTour, 256, 60, 1).text().parse().unwrap();
            let [first, all] = [true, false].map(|stops_early| work(&map, stops_early));
            assert!(4 * first <= all, "{shape:?}: {first} of {all}");
        }
    }

    #[test]
    fn ordering_on_guesses_is_broken_off() {
        let reports = |side| {
            let mut reports = 0;
            let board = Shape::LongWall.draw(Puzzle::GymTour, 500, 40, 1);
            let padded = Board::from_fn(Puzzle::GymTour, side, side, |row, col| {
                if row.max(col) < board.rows { board.at(row, col) } else { board.wall() }
            });
            let mut solver = Solver::new().progress(|_| {
                reports += 1;
                ControlFlow::Continue(())
            });
            solver.solve(&padded.text().parse().unwrap()).unwrap().unwrap();
            reports
        };
        // Only on the larger map is guessing worth a try.
        let [plain, padded] = [500, 1500].map(reports);
        assert!(padded < 10 * plain, "{padded} reports against {plain}");
    }
}
