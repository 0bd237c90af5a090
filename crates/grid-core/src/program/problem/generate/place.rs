//! Putting the start, the goal and the marks on bare walls. Each gives `None` if they do not fit.

use super::random::Random;
use crate::bits::Plane;
use crate::position::Position;
use crate::program::problem::sketch::Sketch;
use crate::search::reach;
use itertools::Itertools;

/// On a larger map the ends lie near opposite corners, so that its size is felt.
const LARGEST_WITH_ENDS_ANYWHERE: usize = 100;

/// How a straight wall lies.
#[derive(Clone, Copy)]
enum Slant {
    Across,
    Down,
    Rising,
    Falling,
}

impl Slant {
    /// Which of the lines of this slant a cell is on, from 0 to twice the `last` row or column.
    /// Rows and columns count double, so that the middle line is `last` for every slant.
    fn level(self, cell: Position, last: usize) -> usize {
        match self {
            Self::Across => 2 * cell.row,
            Self::Down => 2 * cell.col,
            Self::Rising => cell.row + cell.col,
            Self::Falling => cell.row + last - cell.col,
        }
    }
}

impl Sketch {
    /// Everything within the main region of floor, so that there is a route.
    pub fn populate_connected(mut self, marks: usize, random: &mut Random) -> Option<Self> {
        let open = self.open();
        let seeds = (0..8).map(|_| self.random_cell(random)).filter(|&cell| open.contains(cell));
        let mut regions = seeds.map(|cell| reach(&open, cell));
        let region = regions
            .find(|region| 2 * size(region) > size(&open))
            .filter(|region| size(region) >= marks + 2)?;
        let rows = self.rows;
        let cols = self.cols;
        for (symbol, corner) in [
            (self.notation.start, Position::new(0, 0)),
            (self.notation.goal, Position::new(rows - 1, cols - 1)),
        ] {
            let is_near = |cell: Position| {
                cell.row.abs_diff(corner.row) <= rows / 8
                    && cell.col.abs_diff(corner.col) <= cols / 8
            };
            let mut tries = 0..if rows.max(cols) > LARGEST_WITH_ENDS_ANYWHERE { 10_000 } else { 0 };
            self.put(symbol, random, |cell| {
                region.contains(cell) && (tries.next().is_none() || is_near(cell))
            });
        }
        self.put_marks(marks, random, |cell, _| region.contains(cell));
        Some(self)
    }

    /// Everything on any floor, route or no route.
    pub fn populate_anywhere(mut self, marks: usize, random: &mut Random) -> Option<Self> {
        let notation = self.notation;
        self.find(notation.floor).nth(marks + 1)?;
        self.put(notation.start, random, |_| true);
        self.put(notation.goal, random, |_| true);
        self.put_marks(marks, random, |_, _| true);
        Some(self)
    }

    /// The ends on the first and the last floor in reading order, either way round.
    pub(super) fn populate_from_corners(
        mut self,
        marks: usize,
        random: &mut Random,
    ) -> Option<Self> {
        let notation = self.notation;
        self.find(notation.floor).nth(marks + 1)?;
        let mut ends = [self.find(notation.floor).next()?, self.find(notation.floor).last()?];
        random.shuffle(&mut ends);
        self[ends[0]] = notation.start;
        self[ends[1]] = notation.goal;
        self.put_marks(marks, random, |_, _| true);
        Some(self)
    }

    /// The ends on two sides of a new wall, straight or diagonal, that no mark leads over.
    pub(super) fn populate_apart(mut self, marks: usize, random: &mut Random) -> Option<Self> {
        let notation = self.notation;
        let last = self.cols - 1;
        let slant = random.pick(&[Slant::Across, Slant::Down, Slant::Rising, Slant::Falling]);
        let level = |cell| slant.level(cell, last);
        // Half way from a random cell to the middle, so that both sides have some room.
        let mut wall = level(self.random_cell(random)).midpoint(last);
        if matches!(slant, Slant::Across | Slant::Down) {
            wall -= wall % 2;
        }
        for cell in self.cells().filter(|&cell| level(cell) == wall) {
            self[cell] = notation.wall;
        }

        let flipped = random.chance(50);
        let side = |cell| usize::from((level(cell) > wall) != flipped);
        let room = [0, 1]
            .map(|wanted| self.find(notation.floor).filter(|&cell| side(cell) == wanted).count());
        let marks_may_mix = !notation.marks_are_linked;
        let room_for_marks =
            if marks_may_mix { room[0] + room[1] } else { room[0].min(room[1]) + 1 };
        if room.contains(&0) || room_for_marks < marks + 2 {
            return None;
        }
        self.put(notation.start, random, |cell| side(cell) == 0);
        self.put(notation.goal, random, |cell| side(cell) == 1);
        self.put_marks(marks, random, |cell, symbol| {
            marks_may_mix || side(cell) == usize::from(symbol % 2)
        });
        Some(self)
    }

    fn random_cell(&self, random: &mut Random) -> Position {
        Position::new(random.below(self.rows), random.below(self.cols))
    }

    /// Some floor must be allowed.
    fn put(
        &mut self,
        symbol: u8,
        random: &mut Random,
        mut is_allowed: impl FnMut(Position) -> bool,
    ) {
        loop {
            let cell = self.random_cell(random);
            if self[cell] == self.notation.floor && is_allowed(cell) {
                return self[cell] = symbol;
            }
        }
    }

    /// Symbols come in pairs, so that linked marks lead somewhere.
    fn put_marks(
        &mut self,
        marks: usize,
        random: &mut Random,
        is_allowed: impl Fn(Position, u8) -> bool,
    ) {
        let symbols = self.notation.marks.clone().collect_vec();
        let mut symbol = symbols[0];
        for mark in 0..marks {
            if mark % 2 == 0 {
                symbol = random.pick(&symbols);
            }
            self.put(symbol, random, |cell| is_allowed(cell, symbol));
        }
    }
}

fn size(plane: &Plane) -> usize {
    plane.tiles().iter().map(|tile| tile.count_ones() as usize).sum()
}
