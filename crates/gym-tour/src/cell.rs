//! The puzzle's cells, and their symbols.

use grid_core::internal::map::{Layout, Notation};

#[doc(hidden)]
pub const NOTATION: Notation = Notation {
    layout: Layout::RowPerLine,
    floor: b'0',
    wall: b'F',
    start: b'P',
    goal: b'I',
    needs_goal: true,
    marks: b'G'..=b'G',
    mark_name: "gym",
    mark_limit: 1000,
    marks_are_linked: false,
    no_route: "-1",
};

/// For round trips and open tours.
#[doc(hidden)]
pub const WITHOUT_GOAL: Notation = Notation { needs_goal: false, ..NOTATION };

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// `0`.
    Floor,
    /// `F`, forest.
    Wall,
    /// `P`.
    Start,
    /// `I`, the plateau.
    Goal,
    /// `G`. A map has at most 1,000.
    Gym,
}

impl Cell {
    #[inline]
    pub(crate) fn symbol(self) -> u8 {
        match self {
            Self::Floor => NOTATION.floor,
            Self::Wall => NOTATION.wall,
            Self::Start => NOTATION.start,
            Self::Goal => NOTATION.goal,
            Self::Gym => *NOTATION.marks.start(),
        }
    }

    /// The symbol in a terrain, where only walls count.
    #[inline]
    pub(crate) fn ground_symbol(self) -> u8 {
        match self {
            Self::Start | Self::Goal | Self::Gym => NOTATION.floor,
            _ => self.symbol(),
        }
    }

    pub(crate) fn of(symbol: u8) -> Self {
        match symbol {
            _ if symbol == NOTATION.floor => Self::Floor,
            _ if symbol == NOTATION.wall => Self::Wall,
            _ if symbol == NOTATION.start => Self::Start,
            _ if symbol == NOTATION.goal => Self::Goal,
            _ => Self::Gym,
        }
    }
}
