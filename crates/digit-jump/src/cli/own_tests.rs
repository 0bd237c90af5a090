//! Tests that catch a mistake by construction, where random maps would need luck.

use super::traps::time;
use crate::cell::NOTATION;
use grid_core::Position;
use grid_core::internal::bits::Direction;
use grid_core::internal::cli::{OwnTest, Puzzle, Random, Sketch, Walls};
use itertools::{Itertools, iproduct};
use std::collections::{HashMap, HashSet, VecDeque};

const MOST_MAPS: usize = super::DigitJump::LIMITS.most_maps_in_package;
const LARGEST_SIDE: usize = *super::DigitJump::LIMITS.sides.end();

pub(super) const OWN_TESTS: &[OwnTest] = &[
    OwnTest { name: "jumps-queued-last", maps: MOST_MAPS, draw: jumps_queued_last },
    OwnTest { name: "one-digit-everywhere", maps: MOST_MAPS, draw: one_digit_everywhere },
    OwnTest { name: "digits-left-over", maps: MOST_MAPS, draw: digits_left_over },
];

/// A small map on which [`time_with_jumps_last`] is wrong, for an order of steps drawn anew.
fn jumps_queued_last(_: usize, random: &mut Random) -> Sketch {
    let mut directions = Direction::ALL;
    random.shuffle(&mut directions);
    loop {
        let side = random.within(6..=10);
        let walls = random.pick(&[Walls::Rubble, Walls::Maze, Walls::Serpentine]);
        let ground = walls.draw(&NOTATION, side, side, random);
        if let Some(map) = ground.populate_anywhere(2 * side, random)
            && time_with_jumps_last(&map, directions) != time(&map)
        {
            return map;
        }
    }
}

/// The mistake itself: a 0-1 search that puts jumps at the back of its queue. It corrects a cell's
/// time when it finds a better one, but jumps by each digit only once, perhaps too soon.
fn time_with_jumps_last(map: &Sketch, directions: [Direction; 4]) -> Option<u64> {
    let start = map.find(NOTATION.start).next()?;
    let mut times = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    let mut used_digits = HashSet::new();
    while let Some(here) = queue.pop_front() {
        let time = times[&here];
        let mut moves = Vec::new();
        if NOTATION.marks.contains(&map[here]) && used_digits.insert(map[here]) {
            moves.extend(map.find(map[here]).map(|twin| (twin, time)));
        }
        moves.extend(directions.map(|direction| (direction.step(here), time + 1)));
        for (cell, arrival) in moves {
            let is_open = map.holds(cell) && map[cell] != NOTATION.wall;
            if is_open && times.get(&cell).is_none_or(|&known| arrival < known) {
                times.insert(cell, arrival);
                queue.push_back(cell);
            }
        }
    }
    times.get(&map.find(NOTATION.goal).next()?).copied()
}

/// To look through a digit's cells from each of them takes the square of their number. The goal lies
/// in a patch of floor, so that a search that ends there has been through them all.
fn one_digit_everywhere(_: usize, random: &mut Random) -> Sketch {
    let digit = random.pick(&NOTATION.marks.collect_vec());
    let mut map = Sketch::from_fn(&NOTATION, LARGEST_SIDE, LARGEST_SIDE, |_| digit);
    let reach = random.within(1..=3);
    let [row, col] = [(); 2].map(|()| random.within(reach + 1..=LARGEST_SIDE - 1 - reach));
    for cell in iproduct!(row - reach..=row + reach, col - reach..=col + reach) {
        map[cell.into()] = NOTATION.floor;
    }
    map[Position::new(row, col)] = NOTATION.goal;
    map[Position::new(0, random.below(LARGEST_SIDE))] = NOTATION.start;
    map
}

/// Pairs of maps. The first is nearly all one digit. The second is smaller and has that digit only
/// beside its start, so a jump to a cell that is left from the first lands right beside its goal.
fn digits_left_over(number: usize, random: &mut Random) -> Sketch {
    /// The floor round the first map's start, so that its digits are left with times worth beating.
    const CLEARING: usize = 3;
    let digit = NOTATION.marks.cycle().nth(number / 2).expect("there are digits");
    let is_first = number.is_multiple_of(2);
    let side = random.within(if is_first { 12..=20 } else { 5..=9 });
    let mut map = Sketch::from_fn(&NOTATION, side, side, |cell| {
        let has_digit =
            if is_first { cell.row.max(cell.col) >= CLEARING } else { cell == Position::new(0, 1) };
        if has_digit { digit } else { NOTATION.floor }
    });
    map[Position::new(0, 0)] = NOTATION.start;
    map[Position::new(side - 1, side - 1)] = NOTATION.goal;
    map
}
