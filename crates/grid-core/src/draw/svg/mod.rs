//! One self-contained picture.
//!
//! It brings its own background, so it reads the same on light and dark pages. The colours are
//! from Okabe and Ito's colour-blind-safe set, and each also has a shape or a dash of its own.
//! The map is drawn in tenths of a cell, which keeps every coordinate a short whole number.

mod ground;
mod legend;
mod travel;

use super::scene::Scene;
use crate::message::without_controls;
use crate::position::Position;
use std::fmt::{self, Write};
use std::ops::RangeInclusive;

const PAPER: &str = "#ffffff";
const INK: &str = "#1f2328";
const WALL: &str = "#9aa3ad";
const SHADE: &str = "#cfe9f8";
const SOLID: &str = "#d55e00";
const DASHED: &str = "#0072b2";
const DOTTED: &str = "#a23b82";
const MARK: &str = "#f0e442";
const END: &str = "#007a59";

/// Drawing units along a cell.
const CELL: usize = 10;
/// In pixels.
const MARGIN: f64 = 44.0;
const LINE: f64 = 20.0;
const LETTER: f64 = 7.6;
const LEAST_WIDTH: f64 = 480.0;
const HEADING_BASE: f64 = 34.0;
const HEADING_GAP: f64 = 22.0;
const RULER: f64 = 14.0;
const LEGEND_GAP: f64 = 32.0;
/// A map is about this wide while its cells can be of a readable size, and then grows to the most.
const USUAL_MAP: f64 = 720.0;
const WIDEST_MAP: f64 = 1400.0;
const READABLE_CELL: RangeInclusive<f64> = 12.0..=72.0;
/// A symbol does not fit inside a smaller cell.
const LEAST_CELL_WITH_TEXT: f64 = 10.0;

/// How large things are drawn.
#[derive(Clone, Copy)]
struct Scale {
    /// Pixels to a cell.
    cell: f64,
}

impl Scale {
    fn for_side(side: f64) -> Self {
        let usual = (USUAL_MAP / side).floor().clamp(*READABLE_CELL.start(), *READABLE_CELL.end());
        Self { cell: usual.min((WIDEST_MAP / side).floor().max(1.0)) }
    }

    /// Drawing units for something `units` large that must not shrink below `pixels`.
    fn at_least(self, units: f64, pixels: f64) -> f64 {
        (units.max(pixels * CELL as f64 / self.cell) * 100.0).round() / 100.0
    }

    fn has_room_for_text(self) -> bool {
        self.cell >= LEAST_CELL_WITH_TEXT
    }
}

/// The `heading` and the `caption` stand above the map, unless they are empty.
pub fn write(out: &mut dyn Write, scene: &Scene, heading: &str, caption: &str) -> fmt::Result {
    let shape = scene.terrain.shape();
    let scale = Scale::for_side(scene.side() as f64);
    let width = (2.0 * MARGIN + scale.cell * shape.cols as f64).max(LEAST_WIDTH);
    let lines = wrap(caption, ((width - 2.0 * MARGIN) / LETTER) as usize);
    let caption_top = if heading.is_empty() { LINE } else { HEADING_BASE + HEADING_GAP };
    let map_top = caption_top + LINE * lines.len() as f64 + RULER;
    let legend_top = map_top + scale.cell * shape.rows as f64 + LEGEND_GAP;
    let legend = legend::Legend::new(scene, width - 2.0 * MARGIN);
    let height = legend_top + legend.height();
    let title = [caption, heading].into_iter().find(|text| !text.is_empty());

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" fill="{INK}">"#
    )?;
    writeln!(out, "<title>{}</title>", escape(title.unwrap_or("A map")))?;
    writeln!(out, r#"<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"#)?;
    if !heading.is_empty() {
        let text = escape(heading);
        writeln!(
            out,
            r#"<text x="{MARGIN}" y="{HEADING_BASE}" font-size="20" font-weight="bold">{text}</text>"#
        )?;
    }
    for (number, line) in (0..).zip(&lines) {
        let y = caption_top + LINE * f64::from(number);
        writeln!(out, r#"<text x="{MARGIN}" y="{y}" font-size="14">{}</text>"#, escape(line))?;
    }
    writeln!(
        out,
        r#"<g class="map" transform="translate({MARGIN} {map_top}) scale({})" text-anchor="middle">"#,
        scale.cell / CELL as f64
    )?;
    ground::write(out, scene, scale)?;
    travel::write_lines(out, scene, scale)?;
    ground::write_symbols(out, scene, scale)?;
    travel::write_badges(out, scene, scale)?;
    writeln!(out, "</g>")?;
    legend.write(out, legend_top)?;
    writeln!(out, "</svg>")
}

fn centre(cell: Position) -> (f64, f64) {
    ((cell.col * CELL + CELL / 2) as f64, (cell.row * CELL + CELL / 2) as f64)
}

/// Text centred on a point, without `dominant-baseline`, which some viewers lack.
fn write_label(
    out: &mut dyn Write,
    (x, y): (f64, f64),
    size: f64,
    colour: &str,
    text: &str,
) -> fmt::Result {
    writeln!(
        out,
        r#"<text x="{x:.1}" y="{:.1}" font-size="{size:.1}" fill="{colour}">{text}</text>"#,
        y + 0.36 * size
    )
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

fn escape(text: &str) -> String {
    without_controls(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
