//! The Hanan grid: the rows and columns that a shortest way between two stops has any need of.
//!
//! Where several rows in a run are alike and hold no stop, a step along one of them could as well
//! be taken along the first or the last. The same goes for columns. So open ground and long shelves
//! cost a search nothing, however large the map is.

use grid_core::Position;
use grid_core::internal::bits::{Direction, Plane};
use itertools::Itertools;

pub struct Lattice {
    rows: Vec<usize>,
    cols: Vec<usize>,
}

/// Where two lines of the lattice cross, by their numbers in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: u16,
    col: u16,
}

impl Lattice {
    /// The goal is the last of the `stops`.
    pub fn new(open: &Plane, stops: &[Position]) -> Self {
        let [row_changes, col_changes] = open.changes();
        Self {
            rows: lines(row_changes, stops.iter().map(|stop| stop.row).collect()),
            cols: lines(col_changes, stops.iter().map(|stop| stop.col).collect()),
        }
    }

    pub fn point(&self, stop: Position) -> Point {
        let row = self.rows.partition_point(|&row| row < stop.row);
        let col = self.cols.partition_point(|&col| col < stop.col);
        Point { row: row as u16, col: col as u16 }
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Position {
        Position::new(self.rows[usize::from(point.row)], self.cols[usize::from(point.col)])
    }

    /// If both points are open, so is every cell between them.
    #[inline]
    pub fn next(&self, from: Point, direction: Direction) -> Option<Point> {
        let Position { row, col } = direction.step(Position::new(from.row.into(), from.col.into()));
        let is_inside = row < self.rows.len() && col < self.cols.len();
        is_inside.then_some(Point { row: row as u16, col: col as u16 })
    }
}

/// The stops' lines, and those on both sides of each change in the walls.
fn lines(mut is_needed: Vec<bool>, stops: Vec<usize>) -> Vec<usize> {
    // A goal that may not be crossed is one more wall.
    let goal = stops[stops.len() - 1];
    for change in is_needed.iter_mut().skip(goal).take(2) {
        *change = true;
    }
    for line in 1..is_needed.len() {
        is_needed[line - 1] |= is_needed[line];
    }
    for line in stops {
        is_needed[line] = true;
    }
    is_needed.into_iter().positions(|is_needed| is_needed).collect()
}
