//! Seeded tables, and the slow ways that the quick ones are tested against.

use super::table::{Table, Tour};
use super::{branch_and_cut, good_tour, is_expensive};
use grid_core::internal::search::to_the_end;
use itertools::Itertools;

pub fn numbers(seed: u64) -> impl FnMut(u32) -> u32 {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    move |bound| {
        state = state.wrapping_mul(2_862_933_555_777_941_757).wrapping_add(3_037_000_493);
        (state >> 32) as u32 % bound
    }
}

/// Arbitrary distances from 1 to `longest`: a small `longest` gives many ties.
pub fn random_table(seed: u64, stops: usize, longest: u32) -> Table {
    let mut below = numbers(seed);
    let entries = (0..stops * stops).map(|_| 1 + below(longest)).collect_vec();
    Table::from_fn(stops, |a, b| if a == b { 0 } else { entries[a.min(b) * stops + a.max(b)] })
}

/// Manhattan distances, under which all tours have one parity.
pub fn city_table(seed: u64, stops: usize, side: u32) -> Table {
    let mut below = numbers(seed);
    let points = (0..stops).map(|_| (below(side), below(side))).collect_vec();
    Table::from_fn(stops, |a, b| {
        points[a].0.abs_diff(points[b].0) + points[a].1.abs_diff(points[b].1)
    })
}

/// Distances in a ring with some chords, whose relaxations are as weak as a looped maze's.
pub fn network_table(seed: u64, stops: usize, chords: usize) -> Table {
    let mut below = numbers(seed);
    let mut lengths = vec![vec![1_000_000; stops]; stops];
    let chords = (0..chords)
        .map(|_| (below(stops as u32) as usize, below(stops as u32) as usize))
        .collect_vec();
    for (a, b) in (0..stops).map(|stop| (stop, (stop + 1) % stops)).chain(chords) {
        lengths[a][b] = 5 + below(20);
        lengths[b][a] = lengths[a][b];
    }
    for (via, a, b) in itertools::iproduct!(0..stops, 0..stops, 0..stops) {
        lengths[a][b] = lengths[a][b].min(lengths[a][via] + lengths[via][b]);
    }
    Table::from_fn(stops, |a, b| lengths[a * 7 % stops][b * 7 % stops] * u32::from(a != b))
}

/// Distances in a random tree, where many stops share a dead end.
pub fn tree_table(seed: u64, stops: usize) -> Table {
    let mut below = numbers(seed);
    let mut lengths = vec![0; stops * stops];
    for stop in 1..stops {
        let parent = below(stop as u32) as usize;
        let length = 1 + below(9);
        for other in 0..stop {
            lengths[stop * stops + other] = lengths[parent * stops + other] + length;
            lengths[other * stops + stop] = lengths[stop * stops + other];
        }
    }
    Table::from_fn(stops, |a, b| lengths[a * stops + b])
}

pub fn assert_is_tour(table: &Table, tour: &Tour) {
    assert_eq!((tour.stops[0], tour.stops[table.stops() - 1]), (0, table.stops() - 1));
    assert!(tour.stops.iter().copied().sorted().eq(0..table.stops()));
    assert_eq!(*tour, table.tour(tour.stops.clone()));
}

pub fn all_tours(table: &Table) -> impl Iterator<Item = Tour> {
    let last = table.stops() - 1;
    (1..last)
        .permutations(last - 1)
        .map(move |inner| table.tour([vec![0], inner, vec![last]].concat()))
}

pub fn brute_force(table: &Table) -> u64 {
    all_tours(table).map(|tour| tour.length).min().unwrap()
}

/// By Held-Karp or by branch-and-cut.
pub fn shortest(table: &Table) -> Tour {
    let good = to_the_end(|never| good_tour(table, &Tour::default(), 0, never));
    if !is_expensive(table.stops()) {
        return good;
    }
    to_the_end(|never| branch_and_cut::shortest(table, 1, good, &mut |news| never(news.work)))
}
