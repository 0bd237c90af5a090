//! Maps whose answers are near the longest possible. They catch a small "infinity", a narrow type
//! and deep recursion.
//!
//! ```text
//!     . . # . . #      A serpentine's corridor takes half of the cells. One that runs in
//!     . # . . # .      staircases between diagonal walls takes two thirds.
//!     # . . # . .
//! ```

use super::random::Random;
use crate::map::Notation;
use crate::position::{Direction, Position};
use crate::program::problem::sketch::Sketch;
use crate::search::{Halt, Searcher, Want, Workspace};
use itertools::Itertools;

const WALL_EVERY: usize = 3;

/// A map for each of two ways to use the corridor: from end to end, and there and back.
pub(super) fn candidates(
    notation: &'static Notation,
    side: usize,
    marks: usize,
    random: &mut Random,
) -> Vec<Sketch> {
    let bare = staircases(notation, side, random);
    let middle = Position::new(side / 2, side / 2);
    let inside = [middle, Direction::Left.step(middle)]
        .into_iter()
        .find(|&cell| bare[cell] == notation.floor);
    let one_end = furthest(&bare, inside.expect("walls do not touch along a row"));
    let path = Searcher::default().path(&bare.open(), one_end, furthest(&bare, one_end));
    let way = [one_end].into_iter().chain(path.iter().flat_map(|path| path.cells())).collect_vec();
    if way.len() < marks + 2 {
        return Vec::new();
    }
    let mark = *notation.marks.start();
    let last = way.len() - 1;
    let populate = |start: usize, goal: usize, marked: &[Position]| {
        bare.with(notation.start, [way[start]])
            .with(notation.goal, [way[goal]])
            .with(mark, marked.to_vec())
    };
    vec![populate(0, last, &way[1..=marks]), populate(1, 0, &way[way.len() - marks..])]
}

/// Each wall has a gap at one end, and the next wall at the other.
fn staircases(notation: &'static Notation, side: usize, random: &mut Random) -> Sketch {
    let phase = random.below(2 * WALL_EVERY);
    let is_mirrored = random.chance(50);
    Sketch::from_fn(notation, side, side, |Position { row, col }| {
        let col = if is_mirrored { side - 1 - col } else { col };
        let diagonal = row + col + phase;
        let wall_ends = [row == 0 || col + 1 == side, col == 0 || row + 1 == side];
        let is_gap = wall_ends[diagonal / WALL_EVERY % 2];
        if diagonal.is_multiple_of(WALL_EVERY) && !is_gap { notation.wall } else { notation.floor }
    })
}

/// The cell that a breadth-first search reaches last.
fn furthest(map: &Sketch, from: Position) -> Position {
    let open = map.open();
    let mut workspace = Workspace::default();
    let mut search = workspace.bfs(&open, Want::Distance).from(from);
    let mut last = from;
    while search.advance(search.time() + 1, |_| 0) != Halt::Exhausted {
        last = search.touched_cells(|_| u64::MAX).next().unwrap_or(last);
    }
    last
}
