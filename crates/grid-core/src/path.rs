//! An unbroken walk, at two bits a step.

use crate::geometry::{Direction, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    from: Position,
    to: Position,
    steps: usize,
    directions: Vec<u8>,
}

impl Path {
    /// The walk of no steps.
    pub fn at(cell: Position) -> Self {
        Self { from: cell, to: cell, steps: 0, directions: Vec::new() }
    }

    pub fn from(&self) -> Position {
        self.from
    }

    pub fn to(&self) -> Position {
        self.to
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    #[inline]
    pub fn push(&mut self, direction: Direction) {
        if self.steps.is_multiple_of(4) {
            self.directions.push(0);
        }
        self.directions[self.steps / 4] |= (direction as u8) << (self.steps % 4 * 2);
        self.steps += 1;
        self.to = direction.step(self.to);
    }

    pub fn directions(&self) -> impl DoubleEndedIterator<Item = Direction> + '_ {
        (0..self.steps).map(|step| {
            Direction::ALL[usize::from(self.directions[step / 4] >> (step % 4 * 2) & 3)]
        })
    }

    /// The cell after each step.
    pub fn cells(&self) -> impl Iterator<Item = Position> + '_ {
        self.directions().scan(self.from, |here, direction| {
            *here = direction.step(*here);
            Some(*here)
        })
    }

    pub fn reversed(&self) -> Self {
        Self::at(self.to).then(self.directions().rev().map(Direction::opposite))
    }

    pub fn then(mut self, directions: impl IntoIterator<Item = Direction>) -> Self {
        directions.into_iter().for_each(|direction| self.push(direction));
        self
    }
}
