//! Whole maps made much smaller in one step. A slow program has time for only a few runs.

use crate::position::{Position, manhattan};
use crate::program::problem::sketch::Sketch;
use itertools::Itertools;
use std::iter;

/// Each side that is tried exceeds the last by `side / GROWTH_DIVISOR + 1`, so that there are few.
const GROWTH_DIVISOR: usize = 3;

/// Smaller likenesses of a map, the smallest first.
pub fn candidates(map: &Sketch) -> impl Iterator<Item = Sketch> {
    let least = (landmarks(map).len() - 1).isqrt() + 1;
    let sides = iter::successors(Some(least), |side| Some(side + 1 + side / GROWTH_DIVISOR));
    let scaled = sides.take_while(|&side| side + 1 < map.rows).flat_map(|side| {
        let bare = Sketch::from_fn(map.notation, side, side, |_| map.notation.floor);
        let sampled = Sketch::from_fn(map.notation, side, side, |cell| {
            let is_wall = map[scale(cell, side, map.rows)] == map.notation.wall;
            if is_wall { map.notation.wall } else { map.notation.floor }
        });
        [bare, sampled].into_iter().dedup().map(|ground| with_landmarks(ground, map))
    });
    let squeezed = Some(squeeze(map)).filter(|squeezed| squeezed.rows < map.rows);
    scaled.merge_by(squeezed, |a, b| a.rows < b.rows)
}

/// The ends and the marks.
pub fn landmarks(map: &Sketch) -> Vec<Position> {
    map.cells()
        .filter(|&cell| ![map.notation.floor, map.notation.wall].contains(&map[cell]))
        .collect()
}

fn scale(cell: Position, from_side: usize, to_side: usize) -> Position {
    Position::new(cell.row * to_side / from_side, cell.col * to_side / from_side)
}

/// Moves them all together: each to its place at the new scale, or to the nearest that is free.
fn with_landmarks(mut ground: Sketch, map: &Sketch) -> Sketch {
    let is_free = |symbol| [map.notation.floor, map.notation.wall].contains(&symbol);
    for landmark in landmarks(map) {
        let wanted = scale(landmark, map.rows, ground.rows);
        let nearest = || {
            ground
                .cells()
                .filter(|&cell| is_free(ground[cell]))
                .min_by_key(|&cell| manhattan(cell, wanted))
        };
        if let Some(cell) = Some(wanted).filter(|&cell| is_free(ground[cell])).or_else(nearest) {
            ground[cell] = map[landmark];
        }
    }
    ground
}

/// Without the rows and columns that only repeat the one before. That keeps what is connected.
fn squeeze(map: &Sketch) -> Sketch {
    let lines = |at: fn(usize, usize) -> Position| {
        let repeats = |line: usize| {
            (0..map.rows).all(|along| {
                let symbol = map[at(line, along)];
                symbol == map[at(line - 1, along)] && !map.notation.marks.contains(&symbol)
            })
        };
        (0..map.rows).filter(|&line| line == 0 || !repeats(line)).collect_vec()
    };
    let rows = lines(Position::new);
    let cols = lines(|col, row| Position::new(row, col));
    let side = rows.len().max(cols.len());
    Sketch::from_fn(map.notation, side, side, |cell| {
        match rows.get(cell.row).zip(cols.get(cell.col)) {
            Some((&row, &col)) => map[Position::new(row, col)],
            None => map.notation.wall,
        }
    })
}
