//! More gyms than Held-Karp is used for.

use crate::integer_program;
use crate::maps::connected;
use crate::product::{gym_map, route, solve, text};
use crate::routes::replay;
use grid_core::internal::cli::Walls;
use gym_tour::{Finish, Solver, Terrain};
use itertools::Itertools;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;
use workspace_tests::board::{Board, Puzzle};
use workspace_tests::lines::{Lines, shelves};
use workspace_tests::reference;

fn gyms_on(walls: Walls, side: usize, gyms: usize, seed: u64) -> Board {
    connected(Puzzle::GymTour, walls, side, gyms, seed)
}

fn steps_of_route(board: &Board) -> u64 {
    replay(board, &route(board).expect("all gyms share a region").1)
}

#[test]
fn fifteen_and_sixteen_gyms_agree_with_the_textbook() {
    // The large side has its legs measured lazily.
    for (walls, side, gyms) in itertools::iproduct!(Walls::ALL, [9, 41, 401], [15, 16]) {
        let board = gyms_on(walls, side, gyms, gyms as u64);
        assert_eq!(Some(steps_of_route(&board)), reference::solve(&board), "{}", text(&board));
    }
}

#[test]
fn many_gyms_give_the_same_answer_on_the_mirrored_map() {
    for (walls, side) in itertools::iproduct!(Walls::ALL, [31, 351]) {
        let board = gyms_on(walls, side, 45, 3);
        let mirrored = Board::from_fn(board.puzzle, side, side, |row, col| board.at(col, row));
        assert_eq!(Some(steps_of_route(&board)), solve(&mirrored), "{}", text(&board));
    }
}

#[test]
fn twenty_to_sixty_gyms_agree_with_an_integer_program() {
    use Walls::*;
    for (walls, side, gyms) in [
        (Open, 60, 20),
        (Open, 90, 40),
        (Scattered, 50, 30),
        (Scattered, 150, 60),
        (Rubble, 30, 25),
        (Rubble, 120, 50),
        (Rooms, 60, 35),
        (Maze, 31, 20),
        (LoopedMaze, 41, 25),
        (LoopedMaze, 101, 30),
        (Serpentine, 30, 20),
        (Warehouse, 61, 25),
    ] {
        let board = gyms_on(walls, side, gyms, 1);
        let table = reference::table(&board, &reference::gym_stops(&board));
        assert_eq!(steps_of_route(&board), integer_program::shortest(&table), "{}", text(&board));
    }
}

#[test]
fn round_trips_and_open_tours_agree_with_an_integer_program() {
    for (walls, side) in [(Walls::Scattered, 300), (Walls::Rubble, 30), (Walls::LoopedMaze, 61)] {
        let board = gyms_on(walls, side, 22, 2);
        let map = gym_map(&board);
        let terrain = Terrain::from(map.clone());
        let mut stops = reference::gym_stops(&board);
        stops[23] = board.start();
        let round = reference::table(&board, &stops);
        let mut open = round.clone();
        open[23].fill(0);
        for row in &mut open {
            row[23] = 0;
        }
        for (finish, table) in [(Finish::Start, round), (Finish::Anywhere, open)] {
            let trip = terrain.trip(map.trip().start(), map.trip().stops(), finish).unwrap();
            let route = Solver::new().route_trip(&trip).unwrap().unwrap();
            assert_eq!(
                (route.time(), route.order().len()),
                (integer_program::shortest(&table), 22)
            );
        }
    }
}

#[test]
fn lines_of_stops_agree_with_an_integer_program() {
    for board in Lines::ALL.map(|kind| kind.draw(21, 1)).into_iter().chain([shelves(9, 21, 1)]) {
        let table = reference::table(&board, &reference::gym_stops(&board));
        assert_eq!(steps_of_route(&board), integer_program::shortest(&table), "{}", text(&board));
    }
}

#[test]
fn lines_of_two_hundred_stops_are_proven_in_few_rounds_under_every_option() {
    for (kind, seed) in itertools::iproduct!(Lines::ALL, 1..=2) {
        let board = kind.draw(200, seed);
        let map = gym_map(&board);
        let terrain = Terrain::from(map.clone());
        let given = map.trip();
        let options = [
            (Finish::Anywhere, false),
            (given.finish(), false),
            (given.finish(), true),
            (Finish::Start, false),
        ];
        let [open, to_goal, plateau_last, round] = options.map(|(finish, plateau_last)| {
            let mut rounds = 0..500;
            let mut solver = Solver::new()
                .plateau_last(plateau_last)
                .progress(|_| rounds.next().map_or(Break(()), |_| Continue(())));
            let trip = terrain.trip(given.start(), given.stops(), finish).unwrap();
            solver.route_trip(&trip).unwrap_or_else(|_| panic!("{kind:?} {seed}")).unwrap()
        });
        assert_eq!(replay(&board, &to_goal.steps().collect_vec()), to_goal.time());
        assert!(open.time() <= to_goal.time() && to_goal.time() <= plateau_last.time());
        assert!(open.time() < round.time());
    }
}

#[test]
fn shelves_are_proven_in_few_rounds_at_any_number_of_aisles() {
    for (aisles, picks, seed) in itertools::iproduct!([10, 41, 60], [200, 1000], 1..=3) {
        let board = shelves(aisles, picks, seed);
        let mut rounds = 0..500;
        let mut solver =
            Solver::new().progress(|_| rounds.next().map_or(Break(()), |_| Continue(())));
        let route = solver.route(&gym_map(&board)).unwrap().unwrap();
        assert_eq!(replay(&board, &route.steps().collect_vec()), route.time());
    }
}

#[test]
fn a_sweep_can_be_cancelled() {
    let map = gym_map(&Lines::Streets.draw(200, 1));
    let mut reports = 0;
    let mut counter = Solver::new().progress(|_| {
        reports += 1;
        Continue(())
    });
    let answer = counter.solve(&map).unwrap().unwrap();
    // The sweep makes the last report.
    let mut calls = 1..reports;
    let mut solver = Solver::new().progress(|_| calls.next().map_or(Break(()), |_| Continue(())));
    assert!((1..=answer).contains(&solver.solve(&map).unwrap_err().lower_bound()));
}

#[test]
fn two_hundred_gyms_that_fill_the_map_take_a_step_each() {
    let board = Board::from_fn(
        Puzzle::GymTour,
        2,
        101,
        |row, col| if col == 0 { b"PI"[row] } else { b'G' },
    );
    assert_eq!(solve(&board), Some(201));
}

#[test]
fn a_search_cancelled_at_any_point_reports_true_bounds_and_a_legal_route() {
    for side in [61, 601] {
        let board = gyms_on(Walls::LoopedMaze, side, 40, 5);
        let map = gym_map(&board);
        let mut reports = Vec::new();
        let mut recorder = Solver::new().progress(|progress| {
            reports.push(progress);
            Continue(())
        });
        let answer = recorder.solve(&map).unwrap().unwrap();
        assert!(
            reports
                .iter()
                .all(|seen| seen.lower_bound <= answer
                    && seen.best.is_none_or(|best| best >= answer))
        );

        for allowed in [0, reports.len() / 2, reports.len() - 1] {
            let mut calls = 0..allowed;
            let stopped = Solver::new()
                .progress(|_| calls.next().map_or(Break(()), |_| Continue(())))
                .route(&map)
                .unwrap_err();
            assert_eq!(stopped.lower_bound(), reports[allowed].lower_bound);
            assert_eq!(stopped.best().is_some(), reports[allowed].best.is_some());
            assert!(
                stopped
                    .best()
                    .is_none_or(|best| replay(&board, &best.steps().collect_vec()) >= answer)
            );
        }
        assert!(reports.last().unwrap().best.is_some());
    }
}

#[test]
fn a_time_limit_of_nothing_stops_the_search_and_an_endless_one_does_not() {
    let map = gym_map(&gyms_on(Walls::Open, 30, 40, 1));
    assert!(Solver::new().time_limit(Duration::ZERO).solve(&map).is_err());
    assert_eq!(Solver::new().time_limit(Duration::MAX).solve(&map), Ok(gym_tour::solve(&map)));
}
