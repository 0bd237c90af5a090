//! The sweep alone, against Held-Karp and branch-and-cut.

use super::Sweep;
use super::network::Network;
use super::pairs::Pairs;
use crate::legs::{Legs, Memory};
use crate::order::{self, Tour};
use crate::progress::{Need, Watch};
use crate::{Cell, Finish, Position, Terrain, Trip};
use grid_core::internal::search::to_the_end;
use itertools::{Itertools, iproduct};
use std::ops::ControlFlow::Continue;
use workspace_tests::shapes::numbers;

/// `None` if a stop is cut off, or the map is too wide.
fn sweep(legs: &Legs) -> Option<Tour> {
    let mut pairs = to_the_end(|never| Pairs::new(legs, never));
    while !pairs.is_complete() {
        to_the_end(|never| pairs.grow(legs, never)).ok()?;
    }
    let sweep = to_the_end(|never| Sweep::new(&pairs.network, legs, never))?;
    to_the_end(|never| sweep.run(never)).ok()
}

/// `None` unless the floor is narrow enough for a quick test.
fn sweep_whole_floor(legs: &Legs) -> Option<Tour> {
    let floor = Network::whole_floor(legs, u64::MAX).ok()?;
    let sweep = to_the_end(|never| Sweep::new(&floor, legs, never))?;
    (sweep.work() < 2_000_000).then(|| to_the_end(|never| sweep.run(never)).unwrap())
}

/// Sweeps before any leg is measured and after all are. Returns whether there is a tour.
fn assert_agrees(trip: &Trip, plateau_last: bool) -> bool {
    let mut memory = Memory::default();
    memory.reset(trip, plateau_last);
    let mut legs = memory.legs(trip);
    let on_guesses = sweep(&legs);
    let monitor = &mut |_| Continue(());
    let mut watch = Watch::new(Need::Length, monitor);
    for stop in 1..legs.stops() {
        if !(0..stop).all(|earlier| legs.is_exact([earlier, stop])) {
            assert!(legs.measure_from(stop, &mut watch).is_continue());
        }
    }
    if !legs.may_be_connected() {
        assert_eq!(on_guesses, None, "{trip:?}");
        return false;
    }
    let table = legs.table();
    let best = order::fixtures::shortest(&table);
    for tour in [on_guesses, sweep(&legs)].into_iter().chain(sweep_whole_floor(&legs).map(Some)) {
        let tour = tour.unwrap_or_else(|| panic!("no sweep of {trip:?}"));
        order::fixtures::assert_is_tour(&table, &tour);
        assert_eq!(tour.length, best.length, "{plateau_last} {trip:?}");
    }
    true
}

/// Asks under every finish and both readings. Returns how many of those have a tour.
fn assert_all_agree(terrain: &Terrain, stops: usize, seed: u64) -> usize {
    let mut below = numbers(seed);
    let cells = iproduct!(0..terrain.rows(), 0..terrain.cols()).map(Position::from);
    let floor = cells.filter(|&cell| terrain.cell(cell) == Some(Cell::Floor)).collect_vec();
    if floor.is_empty() {
        return 0;
    }
    // Stops may repeat, and stand on the ends.
    let mut any = || floor[below(floor.len())];
    let start = any();
    let goal = Finish::At(any());
    let stops = (0..stops).map(|_| any()).collect_vec();
    let mut tours = 0;
    for (finish, plateau_last) in
        [(goal, false), (goal, true), (Finish::Start, false), (Finish::Anywhere, false)]
    {
        let trip = terrain.trip(start, &stops, finish).unwrap();
        if trip.gyms().next().is_some() {
            tours += usize::from(assert_agrees(&trip, plateau_last));
        }
    }
    tours
}

fn terrain(rows: usize, cols: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Terrain {
    let cell = |row, col| if is_wall(row, col) { Cell::Wall } else { Cell::Floor };
    Terrain::from_fn(rows, cols, cell).unwrap()
}

#[test]
fn agrees_with_held_karp_on_small_maps() {
    let mut tours = 0;
    let sizes = [(1, 12), (40, 1), (2, 7), (3, 3), (5, 6), (9, 9), (4, 45), (36, 36)];
    for (seed, (rows, cols), percent) in iproduct!(0..60, sizes, [0, 10, 25, 40]) {
        let mut below = numbers(seed + 1000);
        let scattered = terrain(rows, cols, |_, _| below(100) < percent);
        tours += assert_all_agree(&scattered, 1 + seed as usize % 10, seed);
    }
    assert!((4000..7000).contains(&tours), "{tours}");
}

#[test]
fn agrees_with_held_karp_where_the_lattice_skips_lines() {
    let mut tours = 0;
    for seed in 0..300 {
        let mut below = numbers(seed + 1000);
        let height = 2 + below(20);
        let width = 2 + below(20);
        let blocks = (0..25).map(|_| below(10) < 3).collect_vec();
        let blocky =
            terrain(5 * height, 5 * width, |row, col| blocks[row / height * 5 + col / width]);
        tours += assert_all_agree(&blocky, 2 + seed as usize % 8, seed);
    }
    assert!(tours > 600, "{tours}");
}

#[test]
fn agrees_with_branch_and_cut_on_aisles_and_streets() {
    for (seed, (height, width)) in iproduct!(0..12, [(6, 2), (4, 4), (8, 3)]) {
        let streets = terrain(3 * height + 1, 37, |row, col| row % height != 0 && col % width != 0);
        assert!(assert_all_agree(&streets, 20 + 3 * seed as usize, seed) >= 3);
    }
}
