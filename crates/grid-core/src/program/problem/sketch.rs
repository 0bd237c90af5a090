//! A map that can be edited, at a byte a cell.

use crate::bits::{Plane, Shape};
use crate::error::Error;
use crate::map::{Grid, Notation};
use crate::position::Position;
use crate::search::Searcher;
use crate::text::write_rows;
use itertools::iproduct;
use std::fmt;
use std::ops::{Index, IndexMut};

/// A rectangle of a notation's symbols. Unlike a [`Grid`], it need not be a valid map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub notation: &'static Notation,
    pub rows: usize,
    pub cols: usize,
    symbols: Vec<u8>,
}

impl Sketch {
    pub fn from_fn(
        notation: &'static Notation,
        rows: usize,
        cols: usize,
        mut symbol: impl FnMut(Position) -> u8,
    ) -> Self {
        let mut symbols = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            symbols.extend((0..cols).map(|col| symbol(Position::new(row, col))));
        }
        Self { notation, rows, cols, symbols }
    }

    /// A map padded with walls to a square, as the judges need it.
    pub fn of(grid: &Grid) -> Self {
        let side = grid.terrain.shape().side();
        Self::from_fn(grid.terrain.notation(), side, side, |cell| grid.symbol(cell))
    }

    pub fn grid(&self) -> Result<Grid, Error> {
        Grid::from_fn(self.notation, self.rows, self.cols, |cell| Ok(self[cell]))
    }

    pub fn holds(&self, cell: Position) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        iproduct!(0..self.rows, 0..self.cols).map(|(row, col)| Position::new(row, col))
    }

    pub fn find(&self, symbol: u8) -> impl Iterator<Item = Position> {
        self.cells().filter(move |&cell| self[cell] == symbol)
    }

    pub fn marks(&self) -> impl Iterator<Item = Position> {
        self.cells().filter(|&cell| self.notation.marks.contains(&self[cell]))
    }

    /// A copy with `symbol` on each of `cells`.
    pub fn with(&self, symbol: u8, cells: impl IntoIterator<Item = Position>) -> Self {
        let mut copy = self.clone();
        for cell in cells {
            copy[cell] = symbol;
        }
        copy
    }

    /// Every cell but the walls.
    pub fn open(&self) -> Plane {
        let mut open = Plane::empty(Shape::new(self.rows, self.cols));
        for cell in self.cells().filter(|&cell| self[cell] != self.notation.wall) {
            open.set(cell, true);
        }
        open
    }

    /// The steps between two cells that are not walls.
    pub fn distance(&self, from: Position, to: Position) -> Option<u64> {
        Searcher::default().distance(&self.open(), from, to)
    }
}

impl Index<Position> for Sketch {
    type Output = u8;

    fn index(&self, cell: Position) -> &u8 {
        &self.symbols[cell.row * self.cols + cell.col]
    }
}

impl IndexMut<Position> for Sketch {
    fn index_mut(&mut self, cell: Position) -> &mut u8 {
        &mut self.symbols[cell.row * self.cols + cell.col]
    }
}

/// A square sketch in the judge's exact form.
impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.notation.layout, self.rows, |row| {
            String::from_utf8_lossy(&self.symbols[row * self.cols..][..self.cols])
        })
    }
}

pub fn to_text(maps: &[Sketch]) -> String {
    maps.iter().map(Sketch::to_string).collect()
}
