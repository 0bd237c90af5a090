//! Maps that catch the usual mistakes. What they draw is frozen, as `gen` promises.

use crate::cell::NOTATION;
use crate::map::Trip;
use crate::solver::Solver;
use grid_core::Position;
use grid_core::internal::bits::Direction;
use grid_core::internal::cli::{Family, Random, Request, Sketch, hunt};
use itertools::{Itertools, iproduct};
use std::collections::{HashSet, VecDeque};

pub(super) const TRAPS: &[Family] = &[
    Family {
        name: "only-by-jump",
        about: "there is no route without a jump",
        marks: 2..=100,
        draw: |request, random| {
            hunt(request, random, |map| {
                time(map).is_some() && time(&keeping(map, |_| false)).is_none()
            })
        },
    },
    Family {
        name: "chained-jumps",
        about: "the best route jumps by two digits or more",
        marks: 4..=100,
        draw: |request, random| {
            hunt(request, random, |map| {
                NOTATION
                    .marks
                    .map(|digit| time(&keeping(map, |cell| map[cell] == digit)))
                    .all(|by_one| by_one != time(map))
            })
        },
    },
    Family {
        name: "needless-jump",
        about: "the best route walks over a digit and jumps nowhere",
        marks: 1..=30,
        draw: |request, random| {
            hunt(request, random, |map| {
                time(&keeping(map, |_| false)) == time(map)
                    && time(&map.with(NOTATION.wall, map.marks())) != time(map)
            })
        },
    },
    Family {
        name: "third-twin",
        about: "two cells of each digit, the first two or the last two, are not enough",
        marks: 4..=100,
        draw: |request, random| {
            hunt(request, random, |map| {
                let first_two = keeping(map, |cell| map.find(map[cell]).take(2).contains(&cell));
                let last_two = keeping(map, |cell| map.find(map[cell]).tail(2).contains(&cell));
                time(&first_two) != time(map) && time(&last_two) != time(map)
            })
        },
    },
    Family {
        name: "queue-order",
        about: "a free jump must not wait at the back of the queue",
        marks: 2..=100,
        draw: |request, random| hunt(request, random, |map| time_with_one_queue(map) != time(map)),
    },
    Family {
        name: "every-digit",
        about: "the only route jumps by each of the eight digits",
        marks: 16..=16,
        draw: every_digit,
    },
];

pub(super) fn time(map: &Sketch) -> Option<u64> {
    Solver::new().solve_trip(&Trip::of(&map.grid().ok()?))
}

/// The map with floor in place of its other digits.
fn keeping(map: &Sketch, stays: impl Fn(Position) -> bool) -> Sketch {
    map.with(NOTATION.floor, map.marks().filter(|&cell| !stays(cell)))
}

/// The mistake itself: a plain breadth-first search that queues jumps like steps.
fn time_with_one_queue(map: &Sketch) -> Option<u64> {
    let mut queue: VecDeque<_> = map.find(NOTATION.start).map(|start| (start, 0)).collect();
    let mut seen: HashSet<_> = map.find(NOTATION.start).chain(map.find(NOTATION.wall)).collect();
    while let Some((here, time)) = queue.pop_front() {
        if map[here] == NOTATION.goal {
            return Some(time);
        }
        let jumps =
            NOTATION.marks.contains(&map[here]).then(|| map.find(map[here])).into_iter().flatten();
        let steps = Direction::ALL.map(|direction| (direction.step(here), time + 1));
        let moves = jumps.map(|twin| (twin, time)).chain(steps);
        queue.extend(moves.filter(|&(cell, _)| map.holds(cell) && seen.insert(cell)));
    }
    None
}

/// Nine rooms of two cells in solid wall: the way in, and the way on.
fn every_digit(request: Request, random: &mut Random) -> Option<Sketch> {
    let side = request.side;
    let corner = side.min(30);
    let mut rooms = iproduct!((0..corner).step_by(2), (0..corner - 1).step_by(3)).collect_vec();
    let mut digits = NOTATION.marks.collect_vec();
    random.shuffle(&mut rooms);
    random.shuffle(&mut digits);
    let chain = [vec![NOTATION.start], digits, vec![NOTATION.goal]].concat();
    let mut map = Sketch::from_fn(&NOTATION, side, side, |_| NOTATION.wall);
    for (&(row, col), (&way_in, &way_on)) in
        rooms.get(..9)?.iter().zip(chain.iter().tuple_windows())
    {
        let first = random.below(2);
        map[Position::new(row, col + first)] = way_in;
        map[Position::new(row, col + 1 - first)] = way_on;
    }
    Some(map)
}
