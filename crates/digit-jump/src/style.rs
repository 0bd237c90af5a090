//! The puzzle's words in a drawing.

use grid_core::Move;
use grid_core::internal::draw::{Look, MoveStyle, Style};

pub(crate) const STYLE: Style = Style {
    time: "second",
    wall: "wall",
    name_mark: |noun, digit, _| format!("the {noun} {digit}"),
    moves: &[
        MoveStyle { by: Move::Walk, verb: "walk", look: Look::Solid },
        MoveStyle {
            by: Move::Jump,
            verb: "jump",
            look: Look::Hop { from: Some("a jump leaves"), to: Some("it lands") },
        },
    ],
};
