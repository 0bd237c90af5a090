//! The puzzle's words in a drawing.

use grid_core::Move;
use grid_core::internal::draw::{Look, MoveStyle, Style};

pub(crate) const STYLE: Style = Style {
    time: "step",
    wall: "forest",
    name_mark: |noun, _, visit| format!("{noun} {visit}"),
    moves: &[MoveStyle { by: Move::Walk, verb: "walk", look: Look::Solid }],
};
