//! Ways in which gym-tour's stops can lie on a floor plan.

use crate::board::Board;
use crate::reference;
use crate::shapes::numbers;
use itertools::iproduct;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Anywhere.
    Scattered,
    /// In tight bunches of about 30.
    Bunches,
    /// A quarter anywhere, and the others in four bunches.
    Zones,
    /// Along six long lines, across the plan or down it.
    Lines,
    /// In six square lattices, like the holes of a circuit board.
    Lattices,
}

impl Layout {
    pub const ALL: [Self; 5] =
        [Self::Scattered, Self::Bunches, Self::Zones, Self::Lines, Self::Lattices];

    pub fn name(self) -> &'static str {
        ["scattered", "bunches", "zones", "lines", "lattices"][self as usize]
    }

    /// Adds gyms to a square plan, all where its start can reach.
    pub fn place(self, plan: &Board, gyms: usize, seed: u64) -> Board {
        let mut is_free = vec![false; plan.cells.len()];
        for cell in reference::region(plan, plan.start()) {
            is_free[cell] = plan.cells[cell] == b'0';
        }
        let mut board = plan.clone();
        for (row, col) in self.spots(plan.rows, gyms, seed) {
            let cell = nearest_free(plan, &is_free, row % plan.rows, col % plan.cols);
            is_free[cell] = false;
            board.cells[cell] = b'G';
        }
        board
    }

    /// Where the gyms would be without walls. What leaves the plan comes in on its other side.
    fn spots(self, side: usize, gyms: usize, seed: u64) -> Vec<(usize, usize)> {
        let mut below = numbers(seed);
        let groups = match self {
            Self::Scattered => gyms,
            Self::Bunches => gyms.div_ceil(30),
            Self::Zones => 4,
            Self::Lines | Self::Lattices => 6,
        };
        let size = gyms.div_ceil(groups);
        let mut spots = Vec::new();
        for group in 0..groups {
            let row = below(side);
            let col = below(side);
            let width = side / 40 + below(side / 30);
            let pitch = 2 + below(side / 100 + 1);
            for number in 0..size {
                let along = number * (side / 2) / size;
                spots.push(match self {
                    Self::Scattered => (row, col),
                    Self::Zones if number % 4 == 0 => (below(side), below(side)),
                    Self::Bunches | Self::Zones => (row + below(width), col + below(width)),
                    Self::Lines if group % 2 == 0 => (row, col / 2 + along),
                    Self::Lines => (row / 2 + along, col),
                    Self::Lattices => {
                        (row + number / size.isqrt() * pitch, col + number % size.isqrt() * pitch)
                    }
                });
            }
        }
        spots.truncate(gyms);
        spots
    }
}

fn nearest_free(plan: &Board, is_free: &[bool], row: usize, col: usize) -> usize {
    for radius in 0..plan.rows {
        let span =
            |middle: usize| middle.saturating_sub(radius)..plan.rows.min(middle + radius + 1);
        let mut square = iproduct!(span(row), span(col)).map(|(row, col)| plan.cell(row, col));
        if let Some(cell) = square.find(|&cell| is_free[cell]) {
            return cell;
        }
    }
    panic!("the plan is full");
}
