//! What each step costs in Hadlock's search.
//!
//! Take the rectangle with the two ends at its corners. A step that crosses the rectangle's span
//! toward the target is free, the same step back costs 2, and one outside the span costs 1:
//!
//! ```text
//!     columns      . . S . . . . T . .
//!     rightward     1 1 0 0 0 0 0 1 1
//!     leftward      1 1 2 2 2 2 2 1 1
//! ```
//!
//! This is A* with the mean of the two ends' Manhattan potentials, so a search from either end
//! sees the same costs.

use crate::bits::tile::{LEFT_COL, SIDE, TOP_ROW};
use crate::position::{Direction, Position, manhattan};
use crate::search::tuning::STRIP_REACH;

#[derive(Clone, Copy, Debug)]
pub struct Potential {
    target: Position,
    top_left: Position,
    bottom_right: Position,
    ahead: [Direction; 2],
}

impl Potential {
    pub fn new(source: Position, target: Position) -> Self {
        Self {
            target,
            top_left: Position::new(source.row.min(target.row), source.col.min(target.col)),
            bottom_right: Position::new(source.row.max(target.row), source.col.max(target.col)),
            ahead: [
                if target.col < source.col { Direction::Left } else { Direction::Right },
                if target.row < source.row { Direction::Up } else { Direction::Down },
            ],
        }
    }

    /// The way to the target along a row, and along a column.
    pub fn ahead(&self) -> [Direction; 2] {
        self.ahead
    }

    /// The steps to the target from the nearest cell of the rectangle. A cell's level is its
    /// distance from the source, plus its potential, less the source's.
    #[inline]
    fn at(&self, cell: Position) -> u64 {
        let row = cell.row.max(self.top_left.row).min(self.bottom_right.row);
        let col = cell.col.max(self.top_left.col).min(self.bottom_right.col);
        manhattan(Position::new(row, col), self.target).into()
    }

    pub fn cost(&self, from: Position, to: Position) -> u64 {
        // Wrapping, since a trace may ask about a cell off the map, and then ignores the answer.
        (1 + self.at(to)).wrapping_sub(self.at(from))
    }

    /// Whether a cell is near the straight line between the ends.
    pub fn is_near_line(&self, cell: Position) -> bool {
        let rows = self.bottom_right.row - self.top_left.row;
        let cols = self.bottom_right.col - self.top_left.col;
        (cell.row.abs_diff(self.target.row) * cols)
            .abs_diff(cell.col.abs_diff(self.target.col) * rows)
            <= STRIP_REACH * (rows + cols)
    }

    /// Whether every step from the tile at `corner` is within the span, as is true of most.
    #[inline(always)]
    pub fn surrounds(&self, corner: Position) -> bool {
        let low = self.top_left;
        let high = self.bottom_right;
        low.row < corner.row
            && corner.row + SIDE <= high.row
            && low.col < corner.col
            && corner.col + SIDE <= high.col
    }

    /// For each of two directions, the tile's cells from which that step is within the span.
    #[inline(always)]
    pub fn within_span(&self, corner: Position, [first, second]: [Direction; 2]) -> [u64; 2] {
        if self.surrounds(corner) {
            [u64::MAX; 2]
        } else {
            [self.clip(corner, first), self.clip(corner, second)]
        }
    }

    #[inline(always)]
    fn clip(&self, corner: Position, direction: Direction) -> u64 {
        let low = self.top_left;
        let high = self.bottom_right;
        // A step up or left is within the span if it ends where a step down or right may begin.
        match direction {
            Direction::Down => rows_before(high.row, corner) & !rows_before(low.row, corner),
            Direction::Up => rows_before(high.row + 1, corner) & !rows_before(low.row + 1, corner),
            Direction::Right => cols_before(high.col, corner) & !cols_before(low.col, corner),
            Direction::Left => {
                cols_before(high.col + 1, corner) & !cols_before(low.col + 1, corner)
            }
        }
    }
}

/// Entry `n` holds the cells in a tile's first `n` rows.
const FIRST_ROWS: [u64; SIDE + 1] = first_lines(TOP_ROW, 1);
const FIRST_COLS: [u64; SIDE + 1] = first_lines(LEFT_COL, SIDE);

/// Each line is the one before it, shifted by `shift`.
const fn first_lines(first: u64, shift: usize) -> [u64; SIDE + 1] {
    let mut masks = [0; SIDE + 1];
    let mut line = 0;
    while line < SIDE {
        masks[line + 1] = masks[line] | first << (line * shift);
        line += 1;
    }
    masks
}

#[inline(always)]
fn rows_before(row: usize, corner: Position) -> u64 {
    FIRST_ROWS[row.saturating_sub(corner.row).min(SIDE)]
}

#[inline(always)]
fn cols_before(col: usize, corner: Position) -> u64 {
    FIRST_COLS[col.saturating_sub(corner.col).min(SIDE)]
}
