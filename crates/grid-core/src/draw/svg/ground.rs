//! The map itself: walls, shading, marks and rulers.

use super::{CELL, INK, MARK, SHADE, Scale, WALL, centre, write_label};
use crate::bits::Shape;
use crate::draw::scene::Scene;
use crate::position::Position;
use itertools::Itertools;
use std::fmt::{self, Write};

/// A ruler's numbers lie this many pixels apart, and more on a wide map, where they are longer.
const LEAST_RULER_GAP: f64 = 24.0;
const COLUMNS_PER_MORE_GAP: f64 = 50.0;

pub(super) fn write(out: &mut dyn Write, scene: &Scene, scale: Scale) -> fmt::Result {
    let shape = scene.terrain.shape();
    if let Some(reach) = scene.reach() {
        write_runs(out, shape, SHADE, |cell| reach.contains(cell))?;
    }
    write_runs(out, shape, WALL, |cell| !scene.terrain.open().contains(cell))?;
    write_runs(out, shape, MARK, |cell| scene.is_marked(cell))?;

    let width = shape.cols * CELL;
    let height = shape.rows * CELL;
    let hair = scale.at_least(0.0, 1.0);
    if scale.has_room_for_text() {
        let across = (1..shape.rows).map(|row| format!("M0 {}h{width}", row * CELL));
        let lines: String = across
            .chain((1..shape.cols).map(|col| format!("M{} 0v{height}", col * CELL)))
            .collect();
        writeln!(
            out,
            r#"<path d="{lines}" stroke="{INK}" stroke-opacity=".12" stroke-width="{hair}"/>"#
        )?;
    }
    writeln!(
        out,
        r#"<rect width="{width}" height="{height}" fill="none" stroke="{INK}" stroke-width="{hair}"/>"#
    )?;
    write_rulers(out, shape, scale)
}

/// The marks' symbols, which go on top of the route.
pub(super) fn write_symbols(out: &mut dyn Write, scene: &Scene, scale: Scale) -> fmt::Result {
    let size = scale.at_least(4.5, 9.0);
    for mark in scene.marks().take_while(|_| scale.has_room_for_text()) {
        write_label(out, centre(mark), size, INK, &char::from(scene.symbol(mark)).to_string())?;
    }
    Ok(())
}

/// Each run of chosen cells in a row is one stroke, a cell wide.
fn write_runs(
    out: &mut dyn Write,
    shape: Shape,
    colour: &str,
    is_chosen: impl Fn(Position) -> bool,
) -> fmt::Result {
    writeln!(
        out,
        r#"<g transform="scale({CELL}) translate(0 .5)" stroke="{colour}" shape-rendering="crispEdges">"#
    )?;
    for row in 0..shape.rows {
        let mut strokes = String::new();
        let mut skipped = 0;
        for (length, chosen) in
            (0..shape.cols).map(|col| is_chosen(Position::new(row, col))).dedup_with_count()
        {
            match chosen {
                true if strokes.is_empty() => strokes = format!("M{skipped} {row}h{length}"),
                true => strokes += &format!("m{skipped} 0h{length}"),
                false => skipped = length,
            }
        }
        // A path for each row, since XML parsers limit the length of an attribute.
        if !strokes.is_empty() {
            writeln!(out, r#"<path d="{strokes}"/>"#)?;
        }
    }
    writeln!(out, "</g>")
}

fn write_rulers(out: &mut dyn Write, shape: Shape, scale: Scale) -> fmt::Result {
    let gap = LEAST_RULER_GAP + shape.cols as f64 / COLUMNS_PER_MORE_GAP;
    let is_apart = |&cells: &usize| cells as f64 * scale.cell >= gap;
    let every = [1, 2, 5, 10, 20, 50].into_iter().find(is_apart).unwrap_or(100);
    let size = scale.at_least(0.0, 11.0);
    let away = scale.at_least(0.0, 12.0);
    for col in (0..shape.cols).step_by(every) {
        write_label(out, (centre(Position::new(0, col)).0, -away), size, INK, &col.to_string())?;
    }
    for row in (0..shape.rows).step_by(every) {
        write_label(
            out,
            (-1.6 * away, centre(Position::new(row, 0)).1),
            size,
            INK,
            &row.to_string(),
        )?;
    }
    Ok(())
}
