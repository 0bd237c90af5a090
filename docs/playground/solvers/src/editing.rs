//! Maps as rows of symbols, which the page can edit cell by cell, and back.

use crate::puzzles::{FinishOption, Puzzle, Question};
use grid_core::internal::map::{Grid, Notation, Reader};
use grid_core::{Error, Position};
use serde::Serialize;
use std::fmt::Write;

pub type Rows = Vec<String>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Parsed {
    maps: Vec<Rows>,
    has_prose: bool,
}

/// A goal is kept even where the finish has no use for it.
pub fn parse(question: &Question) -> Result<Parsed, Error> {
    let rows_of = |grid: Grid| format!("{grid:#}").lines().skip(1).map(str::to_owned).collect();
    let mut reader = Reader::new(notation(question), question.text.as_bytes());
    let maps = reader.by_ref().map(|grid| grid.map(rows_of)).collect::<Result<_, _>>()?;
    Ok(Parsed { maps, has_prose: reader.last_heading > 0 })
}

/// A square map is written as the judge would write it.
pub fn write(question: &Question, maps: &[Rows]) -> Result<String, Error> {
    let mut text = String::new();
    for rows in maps {
        let cols = rows.first().map_or(0, String::len);
        let symbol = |at: Position| Ok(rows[at.row].as_bytes()[at.col]);
        let grid = Grid::from_fn(notation(question), rows.len(), cols, symbol)?;
        _ = if rows.len() == cols { write!(text, "{grid}") } else { write!(text, "{grid:#}") };
    }
    Ok(text)
}

fn notation(question: &Question) -> &'static Notation {
    match question.puzzle {
        Puzzle::GymTour if question.finish != FinishOption::Goal => &gym_tour::WITHOUT_GOAL,
        Puzzle::GymTour => &gym_tour::NOTATION,
        Puzzle::DigitJump => &digit_jump::NOTATION,
        Puzzle::SeaRoute => &sea_route::NOTATION,
    }
}
