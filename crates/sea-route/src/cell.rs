//! The puzzle's cells, and their symbols.

use grid_core::internal::map::{Layout, Notation};

#[doc(hidden)]
pub const NOTATION: Notation = Notation {
    layout: Layout::OneLine,
    floor: b'*',
    wall: b'^',
    start: b'S',
    goal: b'F',
    needs_goal: true,
    marks: b'P'..=b'P',
    mark_name: "port",
    mark_limit: usize::MAX,
    marks_are_linked: false,
    no_route: "-1",
};

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// `*`.
    Floor,
    /// `^`, a mountain.
    Wall,
    /// `S`.
    Start,
    /// `F`.
    Goal,
    /// `P`.
    Port,
}

impl Cell {
    #[inline]
    pub(crate) fn symbol(self) -> u8 {
        match self {
            Self::Floor => NOTATION.floor,
            Self::Wall => NOTATION.wall,
            Self::Start => NOTATION.start,
            Self::Goal => NOTATION.goal,
            Self::Port => *NOTATION.marks.start(),
        }
    }

    /// The symbol in a terrain, where the ends are floor.
    #[inline]
    pub(crate) fn ground_symbol(self) -> u8 {
        match self {
            Self::Start | Self::Goal => NOTATION.floor,
            _ => self.symbol(),
        }
    }

    pub(crate) fn of(symbol: u8) -> Self {
        match symbol {
            _ if symbol == NOTATION.floor => Self::Floor,
            _ if symbol == NOTATION.wall => Self::Wall,
            _ if symbol == NOTATION.start => Self::Start,
            _ if symbol == NOTATION.goal => Self::Goal,
            _ => Self::Port,
        }
    }
}
