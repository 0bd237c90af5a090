//! gym-tour's search, ended at any moment.

use crate::maps::connected;
use crate::product::gym_map;
use grid_core::internal::cli::Walls;
use gym_tour::{BestRoute, Cell, Finish, Position, Route, Solver, Terrain, Trip};
use itertools::{Itertools, iproduct};
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;
use workspace_tests::board::{Board, Puzzle};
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
