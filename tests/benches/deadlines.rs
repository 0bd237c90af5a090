//! Length against time: gym-tour's round trips on plans of 600,000 cells, in one process.

#![expect(clippy::print_stdout, reason = "it prints a table for the manual")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/library/maps.rs"]
mod maps;

use grid_core::internal::cli::Walls;
use gym_tour::{Finish, Map, Solver, Terrain};
use itertools::{Itertools, iproduct};
use std::time::{Duration, Instant};
use workspace_tests::board::Puzzle;
use workspace_tests::reference;

const PLANS: [(&str, Walls); 4] = [
    ("warehouse", Walls::Warehouse),
    ("rooms", Walls::Rooms),
    ("rubble", Walls::Rubble),
    ("looped-maze", Walls::LoopedMaze),
];
const SIDE: usize = 775;
const DEADLINES_MS: [u64; 4] = [30, 100, 300, 1000];
/// For the bound that all lengths are compared with.
const LONG_RUN: Duration = Duration::from_secs(30);
const RUNS: usize = 5;

fn main() {
    let deadlines = DEADLINES_MS.iter().map(|ms| format!("{ms} ms")).join(" | ");
    println!(
        "| Plan | Stops | A flood, ms | First route, ms | Its length | {deadlines} | Bound then | Latest, ms |"
    );
    println!("|---|{}", "--:|".repeat(6 + DEADLINES_MS.len()));
    for (stops, (name, walls)) in iproduct!([200, 1000], PLANS) {
        let board = maps::connected(Puzzle::GymTour, walls, SIDE, stops, 1);
        let map: Map = board.text().parse().expect("a map");
        let terrain = Terrain::from(map.clone());
        let given = map.trip();
        let trip = terrain.trip(given.start(), given.stops(), Finish::Start).expect("a trip");
        let mut solver = Solver::new();
        let mut within = |time| solver.route_within(&trip, time).expect("a route");

        let bound = within(LONG_RUN).lower_bound() as f64;
        let over = |length: u64| format!("+{:.1}%", (length as f64 / bound - 1.0) * 100.0);
        let gyms = board.find(b'G');
        let flood = quickest(|| reference::distances(&board, board.start(), &gyms));
        let first = quickest(|| within(Duration::ZERO));
        let first_length = over(within(Duration::ZERO).route().time());
        print!("| {name} | {stops} | {flood:.1} | {first:.0} | {first_length} |");
        let mut latest: f64 = 0.0;
        let mut last_bound = 0.0;
        for deadline in DEADLINES_MS {
            let began = Instant::now();
            let best = within(Duration::from_millis(deadline));
            latest = latest.max(milliseconds_since(began) - first.max(deadline as f64));
            last_bound = best.lower_bound() as f64;
            print!(" {} |", over(best.route().time()));
        }
        println!(" {:.0}% | {latest:.1} |", last_bound / bound * 100.0);
    }
}

/// In milliseconds.
fn quickest<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut least = f64::MAX;
    for _ in 0..RUNS {
        let began = Instant::now();
        std::hint::black_box(work());
        least = least.min(milliseconds_since(began));
    }
    least
}

fn milliseconds_since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1000.0
}
