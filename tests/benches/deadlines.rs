//! Length against time: gym-tour's round trips on plans of 600,000 cells, in one process.

#![expect(clippy::print_stdout, reason = "it prints tables for the manual")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/library/maps.rs"]
mod maps;

use grid_core::internal::cli::Walls;
use gym_tour::{BestRoute, Finish, Map, Position, Solver, Terrain};
use itertools::{Itertools, iproduct};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use workspace_tests::board::Puzzle;
use workspace_tests::layouts::Layout;

const PLANS: [Walls; 5] =
    [Walls::Open, Walls::Warehouse, Walls::Rooms, Walls::Rubble, Walls::LoopedMaze];
const SIDE: usize = 775;
const DEADLINES_MS: [u64; 5] = [0, 30, 100, 300, 1000];
/// The deadlines at which the bound is given too.
const BOUND_DEADLINES_MS: [u64; 2] = [100, 1000];
/// For the length and the bound that all others are compared with.
const LONG_RUN: Duration = Duration::from_secs(10);
/// How long a robot plans before each step.
const ROBOTS_DEADLINE: Duration = Duration::from_millis(50);
/// The plans after which its trip is measured.
const ROBOTS_PLANS: [usize; 3] = [1, 10, 40];
const RUNS: usize = 5;

/// The figures for one layout on one plan.
struct Trial {
    first_route_ms: f64,
    /// The same, with the stops listed in a good order and a new one last.
    first_route_again_ms: f64,
    longest_wait_ms: f64,
    by_deadline: Vec<u64>,
    by_robot: Vec<u64>,
    shortest: u64,
    /// At each of [`BOUND_DEADLINES_MS`], and after the long run.
    bounds: Vec<u64>,
}

fn main() {
    let deadlines = DEADLINES_MS.iter().map(|ms| format!("{ms} ms")).join(" | ");
    let bounds = BOUND_DEADLINES_MS.iter().map(|ms| format!("Bound, {ms} ms")).join(" | ");
    let bounds = format!("{bounds} | Bound, {} s", LONG_RUN.as_secs());
    println!("| Layout | Stops | First route, ms | {deadlines} | Longest wait, ms | {bounds} |");
    println!("|---|{}", "--:|".repeat(4 + DEADLINES_MS.len() + BOUND_DEADLINES_MS.len()));
    let plans = ROBOTS_PLANS.iter().map(|plans| format!("Plan {plans}")).join(" | ");
    let mut again = format!("| Layout | Stops | First route, ms | {plans} |\n");
    again += &format!("|---|{}", "--:|".repeat(2 + ROBOTS_PLANS.len()));
    for (stops, layout) in iproduct!([200, 1000], Layout::ALL) {
        let trials =
            PLANS.iter().zip(1..).map(|(&walls, seed)| Trial::run(walls, layout, stops, seed));
        let trials = trials.collect_vec();
        let row = format!("| {} | {stops}", layout.name());
        println!(
            "{row} | {:.0} | {} | {:.1} | {} |",
            worst(&trials, |trial| trial.first_route_ms),
            worst_excesses(&trials, |trial| &trial.by_deadline),
            worst(&trials, |trial| trial.longest_wait_ms),
            shortfalls(&trials),
        );
        again += &format!(
            "\n{row} | {:.0} | {} |",
            worst(&trials, |trial| trial.first_route_again_ms),
            worst_excesses(&trials, |trial| &trial.by_robot),
        );
    }
    println!("\n{again}");
}

impl Trial {
    fn run(walls: Walls, layout: Layout, stops: usize, seed: u64) -> Self {
        let plan = maps::connected(Puzzle::GymTour, walls, SIDE, 0, seed);
        let map: Map = layout.place(&plan, stops, seed).text().parse().expect("a map");
        let given = map.trip();
        let mut site =
            Site { terrain: map.clone().into(), depot: given.start(), solver: Solver::new() };
        let (long_run, longest_wait_ms) = site.long_run(given.stops());
        let first_route_ms = site.first_route_ms(given.stops());
        let mut listed = long_run.route().gyms().to_vec();
        listed[stops / 2..].rotate_left(1);
        let first_route_again_ms = site.first_route_ms(&listed);

        let mut by_deadline = Vec::new();
        let mut bounds = Vec::new();
        for deadline in DEADLINES_MS {
            let best = site.plan(site.depot, given.stops(), Duration::from_millis(deadline));
            by_deadline.push(best.route().time());
            if BOUND_DEADLINES_MS.contains(&deadline) {
                bounds.push(best.lower_bound());
            }
        }
        bounds.push(long_run.lower_bound());
        let by_robot = site.walk_and_plan(given.stops());
        let lengths = by_deadline.iter().chain(&by_robot).copied();
        let shortest = lengths.fold(long_run.route().time(), u64::min);
        Self {
            first_route_ms,
            first_route_again_ms,
            longest_wait_ms,
            by_deadline,
            by_robot,
            shortest,
            bounds,
        }
    }

    fn percent_over(&self, length: u64) -> f64 {
        (length as f64 / self.shortest as f64 - 1.0) * 100.0
    }
}

struct Site {
    terrain: Terrain,
    depot: Position,
    solver: Solver,
}

impl Site {
    fn plan(&mut self, from: Position, stops: &[Position], time: Duration) -> BestRoute {
        let trip = self.terrain.trip(from, stops, Finish::At(self.depot)).expect("a trip");
        self.solver.route_within(&trip, time).expect("a route")
    }

    /// Also the longest wait for a look at the clock or for the result, in milliseconds.
    fn long_run(&self, stops: &[Position]) -> (BestRoute, f64) {
        let trip = self.terrain.trip(self.depot, stops, Finish::At(self.depot)).expect("a trip");
        let mut longest_wait: f64 = 0.0;
        let mut last_look = Instant::now();
        let mut solver = Solver::new().progress(|_| {
            longest_wait = longest_wait.max(milliseconds_since(last_look));
            last_look = Instant::now();
            ControlFlow::Continue(())
        });
        let best = solver.route_within(&trip, LONG_RUN).expect("a route");
        (best, longest_wait.max(milliseconds_since(last_look)))
    }

    fn first_route_ms(&mut self, stops: &[Position]) -> f64 {
        let mut least = f64::MAX;
        for _ in 0..RUNS {
            let began = Instant::now();
            self.plan(self.depot, stops, Duration::ZERO);
            least = least.min(milliseconds_since(began));
        }
        least
    }

    /// The steps taken and those still planned, after each of [`ROBOTS_PLANS`].
    fn walk_and_plan(&mut self, stops: &[Position]) -> Vec<u64> {
        let mut stops = stops.to_vec();
        let mut here = self.depot;
        let mut lengths = Vec::new();
        for steps_taken in 0..ROBOTS_PLANS[ROBOTS_PLANS.len() - 1] {
            let best = self.plan(here, &stops, ROBOTS_DEADLINE);
            let route = best.route();
            lengths.push(steps_taken as u64 + route.time());
            here = route.steps().nth(1).expect("a step").position;
            stops = route.gyms().iter().copied().filter(|&stop| stop != here).collect();
        }
        ROBOTS_PLANS.map(|plans| lengths[plans - 1]).to_vec()
    }
}

fn worst(trials: &[Trial], figure: impl Fn(&Trial) -> f64) -> f64 {
    trials.iter().map(figure).fold(0.0, f64::max).abs()
}

/// A column for each of a trial's `lengths`.
fn worst_excesses(trials: &[Trial], lengths: impl Fn(&Trial) -> &Vec<u64>) -> String {
    let excess = |column: usize| worst(trials, |trial| trial.percent_over(lengths(trial)[column]));
    (0..lengths(&trials[0]).len()).map(|column| format!("+{:.1}%", excess(column))).join(" | ")
}

/// A column for each bound, with the median too, since the maze would hide all the other plans.
fn shortfalls(trials: &[Trial]) -> String {
    let mut columns = Vec::new();
    for column in 0..trials[0].bounds.len() {
        let shortfall = |trial: &Trial| trial.percent_over(trial.bounds[column]).abs();
        let sorted = trials.iter().map(shortfall).sorted_by(f64::total_cmp).collect_vec();
        let median = sorted[sorted.len() / 2];
        columns.push(format!("{median:.1}% / {:.1}%", worst(trials, shortfall)));
    }
    columns.join(" | ")
}

fn milliseconds_since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1000.0
}
