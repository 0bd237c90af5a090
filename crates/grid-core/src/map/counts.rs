//! The count of a map's starts, goals and marks, as its cells arrive.

use super::notation::Notation;
use crate::error::{Error, ErrorKind};
use crate::position::Position;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    start: Option<Position>,
    goal: Option<Position>,
    pub marks: usize,
}

impl Counts {
    /// Notes one cell, whose symbol the notation knows.
    #[inline]
    pub fn count(&mut self, notation: &Notation, symbol: u8, cell: Position) -> Result<(), Error> {
        if symbol == notation.start && self.start.replace(cell).is_some() {
            return Err(second(ErrorKind::SecondStart, "start", symbol));
        }
        if symbol == notation.goal && self.goal.replace(cell).is_some() && notation.needs_goal {
            return Err(second(ErrorKind::SecondGoal, "goal", symbol));
        }
        self.marks += usize::from(notation.marks.contains(&symbol));
        if self.marks > notation.mark_limit {
            let name = notation.mark_name;
            let limit = notation.mark_limit;
            let cause = format!("too many {name}s: the limit is {limit} on one map");
            return Err(Error::new(ErrorKind::TooManyMarks, cause));
        }
        Ok(())
    }

    /// The start and the goal of a finished map.
    pub fn ends(&self, notation: &Notation) -> Result<(Position, Position), Error> {
        let start =
            self.start.ok_or_else(|| absent(ErrorKind::NoStart, "start", notation.start))?;
        let goal = self.goal.or((!notation.needs_goal).then_some(start));
        let goal = goal.ok_or_else(|| absent(ErrorKind::NoGoal, "goal", notation.goal))?;
        Ok((start, goal))
    }
}

fn second(kind: ErrorKind, name: &str, symbol: u8) -> Error {
    Error::new(kind, format!("a second {name} `{}`; a map has exactly one", char::from(symbol)))
}

fn absent(kind: ErrorKind, name: &str, symbol: u8) -> Error {
    Error::new(kind, format!("the map has no {name} `{}`", char::from(symbol)))
}
