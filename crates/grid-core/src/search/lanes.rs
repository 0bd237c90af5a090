//! All distances on a map of side 32 or less.
//!
//! A column is one word, and four searches run side by side in the lanes of a vector. A step is
//! one pass over the columns, with no queue and no branch that depends on the map.

use super::distances::Distances;
use crate::geometry::Position;
use crate::plane::Plane;
use crate::shape::Shape;
use crate::tile::SIDE;
use std::array;

const WIDEST: usize = 32;
const LANES: usize = 4;
/// Steps between two tests for a search that has nowhere left to go.
const PATIENCE: u32 = 24;

/// A column for each search. Aligned, so that vector operations can read it from memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Lanes([u32; LANES]);

pub(super) fn fits(shape: Shape) -> bool {
    shape.rows <= WIDEST && shape.cols <= WIDEST
}

/// Writes every distance between `marks` into the square `table`. `steps` is scratch.
pub(super) fn measure_all(
    open: &Plane,
    marks: &[Position],
    table: &mut [u32],
    steps: &mut Vec<Lanes>,
) {
    let columns = columns(open);
    let columns = &columns[..open.shape().cols];
    for first in (0..marks.len() - 1).step_by(LANES) {
        // The last mark needs no search, so a spare lane repeats the one before it.
        let sources: [usize; LANES] = array::from_fn(|lane| (first + lane).min(marks.len() - 2));
        let targets = &marks[first + 1..];
        let taken = spread(columns, sources.map(|source| marks[source]), targets, steps);
        for (target, Lanes(counts)) in (first + 1..).zip(steps.iter()) {
            for (&source, &count) in sources.iter().zip(counts) {
                let distance = if count == taken { Distances::NO_WAY } else { count };
                table[source * marks.len() + target] = distance;
                table[target * marks.len() + source] = distance;
            }
        }
    }
}

fn columns(open: &Plane) -> [Lanes; WIDEST] {
    let (shape, tiles) = (open.shape(), open.tiles());
    let mut columns = [0; WIDEST];
    for band in 0..shape.bands() {
        let tiles = &tiles[shape.first_tile(band)..][..shape.stride - 1];
        for (eight, tile) in columns.as_chunks_mut::<SIDE>().0.iter_mut().zip(tiles) {
            for (column, byte) in eight.iter_mut().zip(tile.to_le_bytes()) {
                *column |= u32::from(byte) << (band * SIDE);
            }
        }
    }
    columns.map(|column| Lanes([column; LANES]))
}

/// Counts in `missed`, for each target and lane, the rounds in which it was not yet reached.
/// Returns the number of rounds.
fn spread(
    open: &[Lanes],
    sources: [Position; LANES],
    targets: &[Position],
    missed: &mut Vec<Lanes>,
) -> u32 {
    let mut reached = [Lanes::default(); WIDEST + 1];
    for (lane, source) in sources.iter().enumerate() {
        reached[source.col].0[lane] = 1 << source.row;
    }
    missed.clear();
    missed.resize(targets.len(), Lanes::default());
    let mut rounds = 0;
    loop {
        rounds += 1;
        let mut any_missed = [0; LANES];
        for (target, Lanes(count)) in targets.iter().zip(missed.iter_mut()) {
            let Lanes(column) = reached[target.col % WIDEST];
            let miss: [u32; LANES] =
                array::from_fn(|lane| !column[lane] >> (target.row % WIDEST) & 1);
            *count = array::from_fn(|lane| count[lane] + miss[lane]);
            any_missed = array::from_fn(|lane| any_missed[lane] | miss[lane]);
        }
        if any_missed == [0; LANES] {
            return rounds;
        }
        if rounds % PATIENCE != 0 {
            step(&mut reached, open);
        } else {
            let before = reached;
            step(&mut reached, open);
            if before == reached {
                return rounds;
            }
        }
    }
}

#[inline(always)]
fn step(reached: &mut [Lanes; WIDEST + 1], open: &[Lanes]) {
    let (mut left, Lanes(mut here)) = ([0; LANES], reached[0]);
    for (col, Lanes(open)) in open.iter().enumerate().take(WIDEST) {
        let Lanes(right) = reached[col + 1];
        let near =
            |lane: usize| left[lane] | right[lane] | here[lane] | here[lane] << 1 | here[lane] >> 1;
        reached[col] = Lanes(array::from_fn(|lane| near(lane) & open[lane]));
        (left, here) = (here, right);
    }
}
