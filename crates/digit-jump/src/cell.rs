//! The puzzle's cells, and their symbols.

use grid_core::internal;
use grid_core::internal::map::{Layout, Notation};
use grid_core::{Error, ErrorKind};

#[doc(hidden)]
pub const NOTATION: Notation = Notation {
    layout: Layout::RowPerLine,
    floor: b'0',
    wall: b'1',
    start: b'S',
    goal: b'E',
    needs_goal: true,
    marks: b'2'..=b'9',
    mark_name: "digit",
    mark_limit: usize::MAX,
    marks_are_linked: true,
    no_route: "Oh no!",
};

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// `0`.
    Floor,
    /// `1`.
    Wall,
    /// `S`.
    Start,
    /// `E`.
    Goal,
    /// A number from 2 to 9.
    Digit(u8),
}

impl Cell {
    #[inline]
    pub(crate) fn symbol(self) -> Result<u8, Error> {
        match self {
            Self::Floor => Ok(NOTATION.floor),
            Self::Wall => Ok(NOTATION.wall),
            Self::Start => Ok(NOTATION.start),
            Self::Goal => Ok(NOTATION.goal),
            Self::Digit(digit @ 2..=9) => Ok(b'0' + digit),
            Self::Digit(other) => Err(internal::map::error(
                ErrorKind::UnknownSymbol,
                format!("digits go from 2 to 9, not {other}"),
            )),
        }
    }

    /// The symbol in a terrain, where the ends are floor.
    #[inline]
    pub(crate) fn ground_symbol(self) -> Result<u8, Error> {
        match self {
            Self::Start | Self::Goal => Ok(NOTATION.floor),
            _ => self.symbol(),
        }
    }

    pub(crate) fn of(symbol: u8) -> Self {
        match symbol {
            _ if symbol == NOTATION.floor => Self::Floor,
            _ if symbol == NOTATION.wall => Self::Wall,
            _ if symbol == NOTATION.start => Self::Start,
            _ if symbol == NOTATION.goal => Self::Goal,
            digit => Self::Digit(digit - b'0'),
        }
    }
}
