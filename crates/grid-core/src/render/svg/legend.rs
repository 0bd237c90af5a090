//! The key below the map, with only what the picture uses.

use super::travel::{Badge, pen, write_arrow, write_badge};
use super::{MARGIN, MARK, SHADE, WALL};
use crate::render::scene::Scene;
use crate::route::Move;
use std::io::{self, Write};

const ENTRY_WIDTH: f64 = 130.0;
const ENTRY_HEIGHT: f64 = 28.0;

enum Sign {
    Badge(Badge, char),
    Fill(&'static str),
    Line(Move),
}

pub(super) struct Legend {
    entries: Vec<(Sign, String)>,
    per_line: usize,
}

impl Legend {
    pub fn new(scene: &Scene, width: f64) -> Self {
        let notation = scene.grid.notation();
        let mut entries = vec![
            (Sign::Badge(Badge::Start, notation.start.into()), "start".to_owned()),
            (Sign::Badge(Badge::Goal, notation.goal.into()), "goal".into()),
            (Sign::Fill(WALL), scene.words.wall.into()),
        ];
        if scene.visits().next().is_some() {
            entries
                .push((Sign::Badge(Badge::Mark, '1'), format!("{}s in order", notation.mark_name)));
        } else if scene.grid.mark_count() > 0 {
            entries.push((Sign::Fill(MARK), notation.mark_name.into()));
        }
        let ways = [Move::Walk, Move::Sail, Move::Jump].into_iter().filter(|&by| scene.has_leg(by));
        entries.extend(ways.map(|by| (Sign::Line(by), scene.verb(by).into())));
        if scene.blockade.is_some() {
            entries.extend([
                (Sign::Fill(SHADE), "reachable".into()),
                (Sign::Badge(Badge::CutOff, ' '), "cut off".into()),
            ]);
        }
        Self { entries, per_line: (width / ENTRY_WIDTH) as usize }
    }

    pub fn height(&self) -> f64 {
        self.entries.len().div_ceil(self.per_line) as f64 * ENTRY_HEIGHT
    }

    pub fn write(&self, out: &mut dyn Write, top: f64) -> io::Result<()> {
        for (number, (sign, meaning)) in self.entries.iter().enumerate() {
            let x = MARGIN + (number % self.per_line) as f64 * ENTRY_WIDTH;
            let y = top + (number / self.per_line) as f64 * ENTRY_HEIGHT;
            writeln!(out, r#"<g transform="translate({x} {y})" text-anchor="middle">"#)?;
            match *sign {
                Sign::Badge(kind, symbol) => {
                    write_badge(out, (15.0, 0.0), 9.0, kind, &symbol.to_string())?
                }
                Sign::Fill(colour) => {
                    writeln!(out, r#"<rect x="6" y="-9" width="18" height="18" fill="{colour}"/>"#)?
                }
                Sign::Line(by) => {
                    writeln!(out, r#"<path {} d="M0 0h24"/>"#, pen(by, 2.5))?;
                    write_arrow(out, (26.0, 0.0), (1.0, 0.0), 5.0, by)?;
                }
            }
            writeln!(
                out,
                r#"<text x="36" y="5" font-size="13" text-anchor="start">{meaning}</text></g>"#
            )?;
        }
        Ok(())
    }
}
