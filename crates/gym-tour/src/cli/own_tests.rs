//! Maps on which local search seldom finds the best order, however often it starts again.
//!
//! They are found by hill climbing. One stop at a time is moved on open ground, and the move is kept
//! unless it lets a model of that search find the best order sooner.

use crate::cell::NOTATION;
use crate::order::{Table, held_karp};
use grid_core::Position;
use grid_core::internal::bits::manhattan;
use grid_core::internal::cli::{OwnTest, Puzzle, Random, Sketch};
use std::array;

const SIDE: usize = *super::GymTour::LIMITS.sides.end();
const STOPS: usize = *super::GymTour::LIMITS.marks.end() + 2;
/// A layout's hardness is the number of runs needed to find its best order this many times. With
/// fewer successes, luck would decide.
const SUCCESSES: usize = 8;
/// The climb ends at this hardness, or after this many moves.
const MOST_RUNS: usize = 1000;
const MOST_MOVES: usize = 1000;
/// Each move lowers the hardness to beat by `hardness / FADING`, or one lucky count would end the
/// climb early.
const FADING: usize = 64;
/// A move shifts a stop by up to this many rows and columns.
const LONGEST_SHIFT: usize = 4;

pub(super) const OWN_TESTS: &[OwnTest] = &[
    OwnTest { name: "reversing-stretches", maps: 3, draw: |_, random| hunt(first_two_opt, random) },
    OwnTest {
        name: "reversing-the-best-stretch",
        maps: 4,
        draw: |_, random| hunt(steepest_two_opt, random),
    },
    OwnTest { name: "moving-gyms", maps: 2, draw: |_, random| hunt(two_opt_or_shift, random) },
];

/// The start, the gyms and the goal.
type Layout = [Position; STOPS];
type Order = [usize; STOPS];
/// Shortens an order a little, or returns false if it cannot.
type Improve = fn(&Table, &mut Order) -> bool;

fn hunt(improve: Improve, random: &mut Random) -> Sketch {
    let mut shuffled = || {
        let mut order: Order = array::from_fn(|stop| stop);
        random.shuffle(&mut order[1..STOPS - 1]);
        order
    };
    let first_orders: Vec<Order> = (0..MOST_RUNS).map(|_| shuffled()).collect();
    // Each in a row of its own, so that no two share a cell.
    let mut layout: Layout =
        array::from_fn(|stop| Position::new(stop * SIDE / STOPS, random.below(SIDE)));
    random.shuffle(&mut layout);
    let mut hardness = 0;
    let mut hardest = (0, layout);
    for _ in 0..MOST_MOVES {
        let moved = with_one_moved(layout, random);
        let runs = runs_needed(&moved, &first_orders, improve);
        if runs >= hardness {
            layout = moved;
            hardness = runs;
        }
        if runs > hardest.0 {
            hardest = (runs, moved);
        }
        if runs == MOST_RUNS {
            break;
        }
        hardness -= hardness / FADING;
    }
    let (_, layout) = hardest;
    let map = Sketch::from_fn(&NOTATION, SIDE, SIDE, |_| NOTATION.floor);
    let map = map.with(*NOTATION.marks.start(), layout);
    map.with(NOTATION.start, [layout[0]]).with(NOTATION.goal, [layout[STOPS - 1]])
}

fn with_one_moved(mut layout: Layout, random: &mut Random) -> Layout {
    let stop = random.below(STOPS);
    loop {
        let [row, col] = [layout[stop].row, layout[stop].col].map(|line| {
            random.within(line.saturating_sub(LONGEST_SHIFT)..=(line + LONGEST_SHIFT).min(SIDE - 1))
        });
        if !layout.contains(&Position::new(row, col)) {
            layout[stop] = Position::new(row, col);
            return layout;
        }
    }
}

fn runs_needed(layout: &Layout, first_orders: &[Order], improve: Improve) -> usize {
    let table = Table::from_fn(STOPS, |a, b| manhattan(layout[a], layout[b]));
    let best = held_karp::shortest(&table).length as i64;
    let mut successes = 0;
    for (run, &(mut order)) in first_orders.iter().enumerate() {
        while improve(&table, &mut order) {}
        let length: i64 = order.array_windows().map(|&[a, b]| table.get(a, b)).sum();
        successes += usize::from(length == best);
        if successes == SUCCESSES {
            return run;
        }
    }
    first_orders.len()
}

/// The steps that reversing a stretch saves.
fn gain(table: &Table, order: &Order, first: usize, last: usize) -> i64 {
    let [before, after] = [order[first - 1], order[last + 1]];
    let old = table.get(before, order[first]) + table.get(order[last], after);
    old - table.get(before, order[last]) - table.get(order[first], after)
}

/// Reverses the one stretch that helps most. A map that is hard for [`first_two_opt`] is often easy
/// for this.
fn steepest_two_opt(table: &Table, order: &mut Order) -> bool {
    let mut best = (0, 0, 0);
    for first in 1..STOPS - 1 {
        for last in first + 1..STOPS - 1 {
            let saved = gain(table, order, first, last);
            if saved > best.0 {
                best = (saved, first, last);
            }
        }
    }
    let (saved, first, last) = best;
    order[first..=last].reverse();
    saved > 0
}

/// One pass of reversing each stretch that helps, as it is found.
fn first_two_opt(table: &Table, order: &mut Order) -> bool {
    let mut has_helped = false;
    for first in 1..STOPS - 1 {
        for last in first + 1..STOPS - 1 {
            if gain(table, order, first, last) > 0 {
                order[first..=last].reverse();
                has_helped = true;
            }
        }
    }
    has_helped
}

/// The same, or else shifts one gym to a better place.
fn two_opt_or_shift(table: &Table, order: &mut Order) -> bool {
    if first_two_opt(table, order) {
        return true;
    }
    let detour = |a, gym, b| table.get(a, gym) + table.get(gym, b) - table.get(a, b);
    for from in 1..STOPS - 1 {
        let saving = detour(order[from - 1], order[from], order[from + 1]);
        for to in (1..from).chain(from + 2..STOPS) {
            if detour(order[to - 1], order[from], order[to]) < saving {
                if to < from {
                    order[to..=from].rotate_right(1);
                } else {
                    order[from..to].rotate_left(1);
                }
                return true;
            }
        }
    }
    false
}
