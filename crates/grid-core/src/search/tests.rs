//! Each method on its own against a plain breadth-first search, whatever the map would be given.

use super::both_ends::Attempt;
use super::hadlock::{Level, Scope};
use super::*;
use crate::bits::{Path, Plane, Shape};
use crate::position::{Direction, Position, manhattan};
use itertools::{Itertools, iproduct};
use std::collections::{HashMap, VecDeque};

struct Case {
    open: Plane,
    /// Its open cells, shuffled.
    cells: Vec<Position>,
}

/// Scattered walls, from none to so many that the floor falls apart, on each of `sizes`.
fn cases(sizes: &[(usize, usize)], seeds: u64) -> impl Iterator<Item = Case> {
    iproduct!(0..seeds, sizes, [0, 10, 25, 35, 45]).map(|(seed, &(rows, cols), walls)| {
        let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut draw = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            state >> 33
        };
        let all = iproduct!(0..rows, 0..cols).map(|(row, col)| Position::new(row, col));
        let mut cells =
            all.filter(|cell| cell.row + cell.col < 2 || draw() % 100 >= walls).collect_vec();
        cells.sort_by_cached_key(|_| draw());
        let mut open = Plane::empty(Shape::new(rows, cols));
        for &cell in &cells {
            open.set(cell, true);
        }
        Case { open, cells }
    })
}

/// Both ways of erasing are used, in turn, by whatever memory serves them all.
const SIZES: [(usize, usize); 6] = [(1, 9), (8, 8), (200, 170), (17, 33), (70, 3), (64, 65)];

fn plain(open: &Plane, from: Position) -> HashMap<Position, u64> {
    let mut distances = HashMap::from([(from, 0)]);
    let mut queue = VecDeque::from([from]);
    while let Some(here) = queue.pop_front() {
        for there in Direction::ALL.map(|direction| direction.step(here)) {
            if open.contains(there) && !distances.contains_key(&there) {
                distances.insert(there, distances[&here] + 1);
                queue.push_back(there);
            }
        }
    }
    distances
}

fn assert_is_way(open: &Plane, path: &Path, ends: [Position; 2], steps: u64) {
    assert_eq!(([path.from(), path.to()], path.steps() as u64), (ends, steps));
    assert!(path.cells().all(|cell| open.contains(cell)));
    assert_eq!(path.cells().last().unwrap_or(ends[0]), ends[1]);
}

fn endless_budget() -> Budget {
    Budget::new(Shape::new(32_768, 32_768), 1000, u32::MAX)
}

#[test]
fn bfs_settles_each_cell_once_at_its_distance_from_early_and_late_seeds() {
    const DELAY: u64 = 5;
    let mut workspace = Workspace::default();
    for Case { open, cells } in cases(&SIZES, 3) {
        let mut expected = plain(&open, cells[0]);
        for (cell, steps) in plain(&open, cells[1]) {
            let time = expected.entry(cell).or_insert(u64::MAX);
            *time = (*time).min(DELAY + steps);
        }
        let mut search = workspace.bfs(&open, Want::Distance).from(cells[0]);
        let mut found = Vec::new();
        while search.breadth() > 0 || search.time() <= DELAY {
            let time = search.time();
            if time == DELAY {
                search.seed([open.shape().patch(cells[1])]);
            }
            found.extend(search.touched_cells(|_| u64::MAX).map(|cell| (cell, time)));
            if search.advance(time + 1, |_| 0) == Halt::Exhausted {
                search.wait_until(time + 1);
            }
        }
        assert!(found.into_iter().sorted().eq(expected.into_iter().sorted()));
    }
}

#[test]
fn hadlock_gives_each_cell_on_the_way_its_detour_as_its_level() {
    let mut workspace = Workspace::default();
    let mut detours = Vec::new();
    for Case { open, cells } in cases(&SIZES, 6) {
        let ends @ [from, to] = [cells[0], cells[1]];
        let target = open.shape().patch(to);
        let mut search = workspace.hadlock(&open, ends, Want::Path);
        while search.backlog() > 0
            && search.advance(Scope::Everywhere, |tile| target.in_tile(tile)) == Level::Whole
        {
        }
        let expected = plain(&open, from);
        let Some(&steps) = expected.get(&to) else {
            assert!(
                cells
                    .iter()
                    .all(|&cell| search.settled().contains(cell) == expected.contains_key(&cell))
            );
            continue;
        };
        let level = search.levels() - 1;
        assert_eq!(u64::from(manhattan(from, to)) + level, steps);
        assert_is_way(
            &open,
            &to_the_end(|never| search.path_back(to, level, never)).unwrap(),
            [to, from],
            steps,
        );
        detours.push(level);
    }
    assert!(detours.iter().unique().count() > 10);
}

#[test]
fn both_methods_meet_on_a_shortest_way_or_show_that_there_is_none() {
    let mut searcher = Searcher::default();
    let mut apart = 0;
    let mut far = 0;
    for Case { open, cells } in cases(&SIZES, 4) {
        // The corner most likely to be far enough from others for the strip.
        let from = cells.iter().copied().take(40).min_by_key(|cell| cell.row + cell.col).unwrap();
        let expected = plain(&open, from);
        for &to in cells.iter().take(60) {
            let steps = expected.get(&to).copied();
            let by_bfs = searcher.meet_by_bfs(&open, [from, to], [(); 2], Want::Path);
            let budget = &mut endless_budget();
            let attempt = to_the_end(|never| {
                searcher.try_hadlock(&open, [from, to], Want::Path, budget, never)
            });
            let by_hadlock = match attempt {
                Attempt::Met(meeting) => Some(meeting),
                Attempt::Apart(region) => {
                    assert_ne!(region.contains(from), region.contains(to));
                    apart += 1;
                    None
                }
                Attempt::OverBudget => panic!("the budget is endless"),
            };
            for meeting in [by_bfs, by_hadlock] {
                assert_eq!(meeting.as_ref().map(|meeting| meeting.distance), steps);
                let Some((meeting, steps)) = meeting.zip(steps) else { continue };
                assert_is_way(&open, &meeting.into_walks()[0], [from, to], steps);
            }
            let span = from.row.abs_diff(to.row).min(from.col.abs_diff(to.col));
            far += usize::from(steps.is_some() && span >= tuning::STRIP_LEAST_SPAN);
        }
    }
    assert!(apart > 100 && far > 20, "{apart}, {far}");
}

#[test]
fn flood_fill_gives_the_region_or_stops_at_the_target() {
    for Case { open, cells } in cases(&SIZES, 3) {
        let expected = plain(&open, cells[0]);
        let region = reach(&open, cells[0]);
        assert!(cells.iter().all(|&cell| region.contains(cell) == expected.contains_key(&cell)));
        let aimed =
            to_the_end(|never| flood_fill::flood(&open, cells[0], Some(cells[1]), never)).region;
        assert!(if region.contains(cells[1]) { aimed.contains(cells[1]) } else { aimed == region });
    }
}

#[test]
fn a_table_is_exact_at_once_on_a_small_map_and_by_rows_or_pairs_on_a_large_one() {
    let mut searcher = Searcher::default();
    let mut table = DistanceTable::default();
    let sizes = [(2, 2), (32, 32), (33, 32), (5, 29), (31, 4), (90, 100)];
    for (number, Case { open, cells }) in cases(&sizes, 4).enumerate() {
        // One cell comes twice.
        let cells = cells.iter().take(2 + number % 9).chain(&cells[..1]).copied().collect_vec();
        table.reset(&open, cells.iter().copied());
        for (a, &from) in cells.iter().enumerate() {
            let expected = plain(&open, from);
            if number % 2 == 0 {
                to_the_end(|never| table.measure_row(&mut searcher, &open, a, |_| u64::MAX, never));
            }
            for (b, to) in cells.iter().enumerate() {
                let steps = expected.get(to).map_or(DistanceTable::NO_WAY, |&steps| steps as u32);
                assert!(table.get(a, b) <= steps);
                if number % 2 == 1 {
                    let budget = &mut endless_budget();
                    to_the_end(|never| {
                        table.measure_pair(&mut searcher, &open, [a, b], budget, never)
                    })
                    .unwrap();
                }
                assert_eq!((table.is_exact(a, b), table.get(a, b)), (true, steps));
            }
        }
    }
}

/// Kruskal's algorithm. `None` if the links do not connect all.
fn spanning_tree_length(sources: usize, links: &[Link]) -> Option<u32> {
    let mut groups = (0..sources).collect_vec();
    let mut length = 0;
    for link in links.iter().sorted_by_key(|link| link.length) {
        let [kept, merged] = link.ends.map(|end| groups[end]);
        length += if kept == merged { 0 } else { link.length };
        groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
    }
    groups.iter().all_equal().then_some(length)
}

#[test]
fn links_are_real_ways_with_the_spanning_tree_of_the_true_distances() {
    let mut apart = 0;
    for (number, Case { open, cells }) in cases(&SIZES, 3).enumerate() {
        let sources = &cells[..cells.len().min(1 + number % 13)];
        let distances = sources.iter().map(|&from| plain(&open, from)).collect_vec();
        let true_link = |ends @ [a, b]: [usize; 2]| {
            Some(Link { ends, length: *distances[a].get(&sources[b])? as u32 })
        };
        let all = (0..sources.len()).array_combinations().filter_map(true_link).collect_vec();
        let found = to_the_end(|never| links(&open, sources, never));
        let tree = found.as_ref().map(|links| spanning_tree_length(sources.len(), links).unwrap());
        assert_eq!(tree, spanning_tree_length(sources.len(), &all));
        apart += usize::from(found.is_none());
        for link in found.into_iter().flatten() {
            assert!(link.length >= true_link(link.ends).unwrap().length);
        }
    }
    assert!((10..80).contains(&apart), "{apart}");
}
