//! gym-tour maps whose stops stand in a few long lines, as shelves, streets and crops do.

use crate::board::{Board, Puzzle};
use crate::shapes::numbers;
use itertools::{Itertools, iproduct};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    /// Three or four evenly planted rows on open ground.
    Crops,
    /// The same, fifteen times as far apart.
    Orchard,
    /// A warehouse with a stop at every mouth of an aisle.
    CrossAisles,
    /// A warehouse of two to four blocks, with stops anywhere.
    Picks,
    /// Five streets by five or six, with stops anywhere.
    Streets,
}

impl Lines {
    pub const ALL: [Self; 5] =
        [Self::Crops, Self::Orchard, Self::CrossAisles, Self::Picks, Self::Streets];

    pub fn name(self) -> &'static str {
        ["crops", "orchard", "cross-aisles", "picks", "streets"][self as usize]
    }

    /// A map with `gyms` gyms, or as many as fill its lines evenly. The ends are anywhere.
    pub fn draw(self, gyms: usize, seed: u64) -> Board {
        let mut below = numbers(seed);
        let scale = if self == Self::Orchard { 15 } else { 1 };
        // The number of lines and the distance between them, down the map and across it.
        let (lines, height) = match self {
            Self::Crops | Self::Orchard | Self::CrossAisles => (3 + below(2), 3 + below(7)),
            Self::Picks => (3 + below(3), 8 + below(10)),
            Self::Streets => (5 + below(2), 6 + below(3)),
        };
        let (aisles, width) = match self {
            Self::Crops | Self::Orchard => (gyms / lines, 1 + below(3)),
            Self::CrossAisles => (gyms / lines, 2 + below(2)),
            Self::Picks => (10 + below(15), 3),
            Self::Streets => (5, 6 + below(3)),
        };
        let [height, width] = [height * scale, width * scale];
        let rows = (lines - 1) * height + 1;
        let cols = (aisles - 1) * width + 1;
        let has_walls = !matches!(self, Self::Crops | Self::Orchard);
        let mut board = Board::from_fn(Puzzle::GymTour, rows, cols, |row, col| {
            if has_walls && row % height != 0 && col % width != 0 { b'F' } else { b'0' }
        });
        let mut symbols = b"PI".to_vec();
        if matches!(self, Self::Picks | Self::Streets) {
            symbols.resize(2 + gyms, b'G');
        } else {
            for (line, aisle) in iproduct!(0..lines, 0..aisles) {
                board.put(line * height, aisle * width, b'G');
            }
        }
        let cells = iproduct!(0..rows, 0..cols);
        let mut floor = cells.filter(|&(row, col)| board.at(row, col) == b'0').collect_vec();
        for symbol in symbols {
            let (row, col) = floor.swap_remove(below(floor.len()));
            board.put(row, col, symbol);
        }
        board
    }
}

/// A warehouse of one to three blocks, with picks on the shelves' faces. The ends are in front.
pub fn shelves(aisles: usize, picks: usize, seed: u64) -> Board {
    let mut below = numbers(seed);
    let blocks = 1 + below(3);
    // At most half of the faces have a pick.
    let height = (10 + below(10)).max(2 + 2 * picks / (aisles * blocks));
    let rows = blocks * height + 1;
    let cols = 3 * aisles - 2;
    let mut board = Board::from_fn(Puzzle::GymTour, rows, cols, |row, col| {
        if row % height != 0 && col % 3 != 0 { b'F' } else { b'0' }
    });
    board.put(0, below(cols / 2), b'P');
    board.put(0, cols - 1 - below(cols / 2), b'I');
    let shelf_rows = (0..rows).filter(|row| row % height != 0);
    let mut faces = iproduct!(shelf_rows, (0..cols).step_by(3)).collect_vec();
    for _ in 0..picks {
        let (row, col) = faces.swap_remove(below(faces.len()));
        board.put(row, col, b'G');
    }
    board
}
