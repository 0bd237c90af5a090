//! gym-tour's search, ended at any moment.

use crate::maps::connected;
use crate::product::gym_map;
use grid_core::internal::cli::{Random, Walls};
use gym_tour::{BestRoute, Cell, Finish, Position, Progress, Route, Solver, Terrain, Trip};
use itertools::{Itertools, iproduct};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;
use workspace_tests::board::{Board, Puzzle};
use workspace_tests::layouts::Layout;
use workspace_tests::reference;

/// Every finish, with whether it is read as plateau-last.
fn options(given: &Trip) -> [(Finish, bool); 4] {
    [
        (given.finish(), false),
        (given.finish(), true),
        (Finish::Start, false),
        (Finish::Anywhere, false),
    ]
}

fn held_karp(board: &Board, (finish, plateau_last): (Finish, bool)) -> Option<u64> {
    if matches!(finish, Finish::At(_)) {
        return reference::gym_tour(board, plateau_last);
    }
    let mut table = reference::table(board, &reference::gym_stops(board));
    let [start, last] = [table.len() - 2, table.len() - 1];
    for row in &mut table {
        row[last] = if finish == Finish::Start { row[start] } else { 0 };
    }
    reference::finite(reference::held_karp(&table))
}

fn assert_is_legal(board: &Board, trip: &Trip, plateau_last: bool, route: &Route) {
    let walk = route.steps().map(|step| step.position).collect_vec();
    let cells = walk.iter().map(|at| board.cell(at.row, at.col)).collect_vec();
    assert_eq!((walk[0], walk.len() as u64), (trip.start(), route.time() + 1));
    for &[from, to] in cells.array_windows() {
        assert!(board.neighbours(from).contains(&to) && board.cells[to] != board.wall());
    }
    let entered =
        walk.iter().copied().filter(|at| trip.stops().contains(at)).unique().collect_vec();
    assert_eq!((entered.len(), &entered[..]), (trip.stops().len(), route.gyms()));
    let end = match trip.finish() {
        Finish::At(goal) => goal,
        Finish::Start => trip.start(),
        _ => entered[entered.len() - 1],
    };
    assert_eq!(walk[walk.len() - 1], end);
    if plateau_last || trip.finish() == Finish::Anywhere {
        assert!(!walk[..walk.len() - 1].contains(&end));
    }
}

/// Cancels at one report after another, `spacing` times as late each time, until there is a proof.
/// Returns what each search gave.
fn cancel_at_reports(trip: &Trip, plateau_last: bool, spacing: usize) -> Vec<BestRoute> {
    let mut results: Vec<BestRoute> = Vec::new();
    let mut allowed = 0;
    while !results.last().is_some_and(BestRoute::is_proven) {
        let mut reports = 0..allowed;
        let mut solver = Solver::new()
            .plateau_last(plateau_last)
            .progress(|_| reports.next().map_or(Break(()), |_| Continue(())));
        let Some(best) = solver.route_within(trip, Duration::MAX) else { break };
        results.push(best);
        allowed = spacing * allowed + 1;
    }
    results
}

/// Returns how many of the results were not proven.
fn assert_only_improves(
    board: &Board,
    spacing: usize,
    optimum: impl Fn(&Trip, bool) -> Option<u64>,
) -> usize {
    let map = gym_map(board);
    let terrain = Terrain::from(map.clone());
    let mut unproven = 0;
    for (finish, plateau_last) in options(&map.trip()) {
        let trip = terrain.trip(map.trip().start(), map.trip().stops(), finish).unwrap();
        let results = cancel_at_reports(&trip, plateau_last, spacing);
        assert_eq!(results.last().map(BestRoute::lower_bound), optimum(&trip, plateau_last));
        for best in &results {
            assert_is_legal(board, &trip, plateau_last, best.route());
        }
        for [earlier, later] in results.array_windows() {
            assert!(earlier.route().time() >= later.route().time());
            assert!(earlier.lower_bound() <= later.lower_bound());
            unproven += 1;
        }
    }
    unproven
}

#[test]
fn cancelled_at_every_report_the_route_is_legal_and_the_bound_is_true() {
    let mut unproven = 0;
    for (walls, side, gyms) in iproduct!(Walls::ALL, [12, 45, 150], [1, 4, 9, 15]) {
        let board = connected(Puzzle::GymTour, walls, side, gyms, (side + gyms) as u64);
        let optimum = |trip: &Trip, plateau_last| held_karp(&board, (trip.finish(), plateau_last));
        unproven += assert_only_improves(&board, 1, optimum);
    }
    assert!(unproven > 300, "{unproven}");
}

#[test]
fn with_many_stops_each_stage_only_improves() {
    use Walls::*;
    for (walls, side) in [(Rubble, 30), (Rooms, 120), (LoopedMaze, 81), (Scattered, 900)] {
        let board = connected(Puzzle::GymTour, walls, side, 105, 1);
        let optimum = |trip: &Trip, plateau_last| {
            Solver::new().plateau_last(plateau_last).solve_trip(trip).unwrap()
        };
        assert!(assert_only_improves(&board, 2, optimum) >= 4, "{walls:?}");
    }
}

/// `solve_trip` leaves out the early bound, so its optimum does not rest on it.
#[test]
fn the_early_bound_is_true_and_comes_long_before_the_proofs() {
    use Walls::*;
    for (walls, side, seed) in
        [(Rubble, 200, 1), (Rubble, 300, 2), (Rooms, 300, 3), (Rooms, 400, 4)]
    {
        let map = gym_map(&connected(Puzzle::GymTour, walls, side, 130, seed));
        let terrain = Terrain::from(map.clone());
        for (finish, plateau_last) in options(&map.trip()) {
            let trip = terrain.trip(map.trip().start(), map.trip().stops(), finish).unwrap();
            let [mut late, mut early] = [Vec::new(), Vec::new()];
            let optimum =
                noting_bounds(plateau_last, &mut late).solve_trip(&trip).unwrap().unwrap();
            let best = noting_bounds(plateau_last, &mut early).route_within(&trip, Duration::MAX);
            let case = format!("{walls:?} {side}, {finish:?}, {plateau_last}");
            assert_eq!(best.unwrap().lower_bound(), optimum, "{case}");
            assert!(early.iter().all(|&bound| bound <= optimum), "{case}");

            let loose_reports =
                |bounds: &[u64]| bounds.iter().filter(|&&bound| bound * 100 < optimum * 92).count();
            let [early, late] = [loose_reports(&early), loose_reports(&late)];
            assert!(early * 3 < late * 2, "{case}: {early} against {late}");
        }
    }
}

fn noting_bounds(
    plateau_last: bool,
    bounds: &mut Vec<u64>,
) -> Solver<impl FnMut(Progress) -> ControlFlow<()>> {
    Solver::new().plateau_last(plateau_last).progress(|progress| {
        bounds.push(progress.lower_bound);
        Continue(())
    })
}

#[test]
fn a_thousand_stops_get_a_route_with_no_time_at_all() {
    for walls in [Walls::Open, Walls::Rooms, Walls::Maze] {
        let board = connected(Puzzle::GymTour, walls, 201, 1000, 1);
        let map = gym_map(&board);
        let best = Solver::new().route_within(&map.trip(), Duration::ZERO).unwrap();
        assert_is_legal(&board, &map.trip(), false, best.route());
        assert!(best.route().time() <= 2 * best.lower_bound());
    }
}

/// Cancels at the first report, or else after a number of them with no better route.
fn route_with_patience(trip: &Trip, plateau_last: bool, patience: usize) -> Route {
    let mut best = None;
    let mut idle = 0;
    let mut solver = Solver::new().plateau_last(plateau_last).progress(|progress| {
        idle = if progress.best == best { idle + 1 } else { 1 };
        best = progress.best;
        if idle > patience { Break(()) } else { Continue(()) }
    });
    solver.route_within(trip, Duration::MAX).unwrap().route().clone()
}

/// By the reference solver's searches.
fn length_as_listed(board: &Board, trip: &Trip, plateau_last: bool) -> u64 {
    let cell = |at: Position| board.cell(at.row, at.col);
    let steps = |board, from, to| reference::distances(board, cell(from), &[cell(to)])[0];
    let off_plateau = board.replacing(b"I", if plateau_last { b'F' } else { b'0' });
    let mut length = 0;
    let mut here = trip.start();
    for &stop in trip.stops() {
        length += steps(&off_plateau, here, stop);
        here = stop;
    }
    match trip.finish() {
        Finish::At(goal) => length + steps(board, here, goal),
        Finish::Start => length + steps(board, here, trip.start()),
        _ => length,
    }
}

#[test]
fn no_route_is_longer_than_the_stops_as_listed() {
    let mut list_was_better = 0;
    for (walls, (side, gyms)) in iproduct!(Walls::ALL, [(25, 30), (45, 3), (60, 12), (150, 60)]) {
        let random = &mut Random::new(side as u64);
        let board = connected(Puzzle::GymTour, walls, side, gyms, 7);
        let map = gym_map(&board);
        let terrain = Terrain::from(map.clone());
        for (finish, plateau_last) in options(&map.trip()) {
            let trip =
                |stops: &[Position]| terrain.trip(map.trip().start(), stops, finish).unwrap();
            let unordered = trip(map.trip().stops());
            let mut solver = Solver::new().plateau_last(plateau_last);
            let Some(shortest) = solver.route_trip(&unordered).unwrap() else { continue };
            let first = route_with_patience(&unordered, plateau_last, 0);
            list_was_better += usize::from(first.time() > shortest.time());

            // The best order, then with ever more neighbours swapped and stops repeated.
            let mut stops = shortest.gyms().to_vec();
            for _ in 0..4 {
                let listed = trip(&stops);
                let route = route_with_patience(&listed, plateau_last, 0);
                let most = length_as_listed(&board, &listed, plateau_last);
                assert!(route.time() <= most, "{walls:?}, side {side}, {finish:?}");
                let place = random.below(stops.len() - 1);
                stops.swap(place, place + 1);
                stops.insert(place + 1, stops[place]);
            }
        }
    }
    assert!(list_was_better > 20, "{list_was_better}");
}

#[test]
fn a_new_stop_at_the_end_of_the_list_finds_its_place_at_once() {
    const NEW: usize = 3;
    for (walls, layout) in iproduct!([Walls::Open, Walls::Rooms, Walls::LoopedMaze], Layout::ALL) {
        let board = layout.place(&connected(Puzzle::GymTour, walls, 200, 0, 1), 150, 1);
        let map = gym_map(&board);
        let terrain = Terrain::from(map.clone());
        let trip = |stops: &[_]| terrain.trip(map.trip().start(), stops, Finish::Start).unwrap();
        let mut stops = map.trip().stops().to_vec();
        Random::new(1).shuffle(&mut stops);
        let (new, old) = stops.split_at(NEW);
        let before = route_with_patience(&trip(old), false, 50);
        let after = route_with_patience(&trip(&[before.gyms(), new].concat()), false, 0);

        let cells =
            |stops: &[Position]| stops.iter().map(|at| board.cell(at.row, at.col)).collect_vec();
        let mut most = before.time();
        for stop in cells(new) {
            most += 2 * reference::distances(&board, stop, &cells(old)).into_iter().min().unwrap();
        }
        assert!(after.time() <= most, "{walls:?}, {layout:?}: {} over {most}", after.time());
    }
}

#[test]
fn on_every_layout_the_route_is_near_the_best_before_the_proof_begins() {
    use Walls::*;
    let mut compared = 0;
    // Lines on open ground take too long to prove.
    let cases = iproduct!([Open, Rooms, Maze], Layout::ALL);
    for (walls, layout) in cases.filter(|&case| case != (Open, Layout::Lines)) {
        let board = layout.place(&connected(Puzzle::GymTour, walls, 400, 0, 2), 100, 2);
        let map = gym_map(&board);
        // The bound stands still from the first route until the proof.
        let mut reports = Vec::new();
        let mut solver = Solver::new().progress(|progress| {
            reports.extend(progress.best.map(|best| (progress.lower_bound, best)));
            Continue(())
        });
        let shortest = solver.solve(&map).unwrap().unwrap();
        let stages = reports.chunk_by(|a, b| a.0 == b.0).collect_vec();
        // Otherwise the sweep ended the search early.
        if let [[.., (_, before_proof)], _, ..] = stages[..] {
            assert!(before_proof * 100 <= shortest * 101, "{walls:?}, {layout:?}");
            compared += 1;
        }
    }
    assert!(compared >= 8, "{compared}");
}

/// Only the shortcuts that the walked legs show gain this much so soon.
#[test]
fn in_a_maze_the_first_route_is_soon_within_a_fifth_of_a_percent() {
    for layout in Layout::ALL {
        let board = layout.place(&connected(Puzzle::GymTour, Walls::Maze, 401, 0, 1), 200, 1);
        let map = gym_map(&board);
        let terrain = Terrain::from(map.clone());
        let trip = terrain.trip(map.trip().start(), map.trip().stops(), Finish::Start).unwrap();
        let shortest = Solver::new().solve_trip(&trip).unwrap().unwrap();
        let early = route_with_patience(&trip, false, 40).time();
        assert!(early * 1000 <= shortest * 1002, "{layout:?}: {early} for {shortest}");
    }
}

#[test]
fn bunches_are_visited_in_their_best_order() {
    const BUNCHES: usize = 14;
    /// Enough to cover a block of 4 x 5 stops from its corner, and to come back.
    const STEPS_PER_BUNCH: u64 = 20;
    let field = Terrain::from_fn(2005, 2005, |_, _| Cell::Floor).unwrap();
    for seed in 0..10 {
        let random = &mut Random::new(seed);
        let corners = [(); BUNCHES].map(|()| Position::new(random.below(2000), random.below(2000)));
        let blocks = iproduct!(corners, 0..4, 0..5);
        let stops = blocks.map(|(at, row, col)| Position::new(at.row + row, at.col + col));
        let trip = |stops: &[_]| field.trip(corners[0], stops, Finish::Start).unwrap();
        let by_corners = Solver::new().solve_trip(&trip(&corners)).unwrap().unwrap();
        let route = route_with_patience(&trip(&stops.collect_vec()), false, 100);
        assert!(route.time() <= by_corners + STEPS_PER_BUNCH * BUNCHES as u64, "seed {seed}");
    }
}

#[test]
fn a_long_corridor_is_walked_with_many_reports() {
    const SIDE: usize = 2001;
    let is_wall = |row, col| row % 4 == 1 && col != SIDE - 1 || row % 4 == 3 && col != 0;
    let cell = |row, col| if is_wall(row, col) { Cell::Wall } else { Cell::Floor };
    let serpentine = Terrain::from_fn(SIDE, SIDE, cell).unwrap();
    let goal = Finish::At(Position::new(SIDE - 1, 0));
    let trip = serpentine.trip(Position::new(0, 0), &[], goal).unwrap();
    let mut reports_since_proof = 0;
    let mut solver = Solver::new().progress(|progress| {
        reports_since_proof += usize::from(progress.lower_bound > 0);
        Continue(())
    });
    assert!(solver.route_trip(&trip).unwrap().unwrap().time() > 2_000_000);
    assert!(reports_since_proof > 100, "{reports_since_proof}");
}

#[test]
fn routes_are_equal_when_their_steps_are() {
    let floor = Terrain::from_fn(40, 40, |_, _| Cell::Floor).unwrap();
    let stops = [(20, 20), (39, 39)].map(Position::from);
    let trip = floor.trip(Position::new(0, 0), &stops, Finish::Start).unwrap();
    let [hasty, proven] = [Duration::ZERO, Duration::MAX]
        .map(|time| Solver::new().route_within(&trip, time).unwrap());
    assert_eq!(hasty.route(), proven.route());
    assert_ne!(hasty, proven);
}

#[test]
fn no_route_is_told_with_no_time_at_all() {
    let halves =
        Terrain::from_fn(50, 50, |_, col| if col == 25 { Cell::Wall } else { Cell::Floor });
    let halves = halves.unwrap();
    let near = (1..40).map(|row| Position::new(row, row % 20)).collect_vec();
    let far = Position::new(3, 40);
    for count in [1, near.len()] {
        let with_far = [&near[..count], &[far]].concat();
        for (stops, finish) in [(&near[..count], Finish::At(far)), (&with_far, Finish::Anywhere)] {
            let trip = halves.trip(Position::new(0, 0), stops, finish).unwrap();
            assert_eq!(Solver::new().route_within(&trip, Duration::ZERO), None);
        }
    }
}

#[test]
fn the_drawings_of_an_unproven_route_say_so() {
    let map = gym_map(&connected(Puzzle::GymTour, Walls::Rooms, 50, 40, 1));
    for (time, is_proven) in [(Duration::ZERO, false), (Duration::MAX, true)] {
        let best = Solver::new().route_within(&map.trip(), time).unwrap();
        let drawing = map.trip().draw_route(best.route());
        let caveat = format!("Not proven best; no route takes under {}.", best.lower_bound());
        for shown in [drawing.text().unwrap(), drawing.svg().unwrap(), drawing.itinerary()] {
            assert_eq!((best.is_proven(), !shown.contains(&caveat)), (is_proven, is_proven));
        }
    }
}
