//! The puzzle's words in a drawing.

use grid_core::Move;
use grid_core::internal::draw::{Look, MoveStyle, Style};

pub(crate) const STYLE: Style = Style {
    time: "hour",
    wall: "mountain",
    name_mark: |noun, _, _| format!("the {noun}"),
    moves: &[
        MoveStyle { by: Move::Walk, verb: "march", look: Look::Solid },
        MoveStyle { by: Move::Sail, verb: "sail", look: Look::Dashed },
        MoveStyle {
            by: Move::Board,
            verb: "board",
            look: Look::Hop { from: Some("board"), to: None },
        },
        MoveStyle {
            by: Move::Land,
            verb: "land",
            look: Look::Hop { from: None, to: Some("land") },
        },
    ],
};
