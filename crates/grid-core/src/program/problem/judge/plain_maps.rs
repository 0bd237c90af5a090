//! Plain maps to experiment with.

use crate::position::Position;
use crate::program::problem::limits::Limits;
use crate::program::problem::sketch::Sketch;
use itertools::Itertools;

/// The least side that every judge allows and that has room for a wall across it.
pub const TINY: usize = 4;

/// Inputs of up to `maps` maps, in order of difficulty, that the judge could give.
pub fn ladder(limits: &Limits, maps: usize) -> Vec<Vec<Sketch>> {
    let tiny = open_map(limits, TINY);
    let middle_row = (0..TINY).map(|col| Position::new(TINY / 2, col));
    let no_route = tiny.with(limits.notation.wall, middle_row);
    let largest = open_map(limits, *limits.sides.end());
    let rungs = [(&tiny, 1), (&no_route, 1), (&tiny, maps.min(2)), (&largest, 1), (&largest, maps)];
    let inputs = rungs.into_iter().map(|(map, count)| vec![map.clone(); count]);
    inputs.filter(|input| limits.admits(input)).dedup().collect()
}

/// The start in one corner, and the goal in the opposite one with the fewest marks beside it.
pub fn open_map(limits: &Limits, side: usize) -> Sketch {
    let notation = limits.notation;
    let mut map = Sketch::from_fn(notation, side, side, |_| notation.floor);
    map[Position::new(0, 0)] = notation.start;
    map[Position::new(side - 1, side - 1)] = notation.goal;
    let marks = (0..*limits.marks.start()).map(|mark| Position::new(side - 1, side - 2 - mark));
    map.with(*notation.marks.start(), marks)
}
