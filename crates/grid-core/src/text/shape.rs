//! Knowing a map by its shape alone, since it may be typed in the wrong letters. Each rule is
//! named as in the table in `docs/rules.md`, which has examples.

use super::Reader;
use super::heading::is_heading;
use super::scanner::{LONG_LINE, Lookahead, number};
use crate::map::{Layout, Notation};
use itertools::Itertools;
use std::io::Read;

/// A slip of the hand adds or loses up to this many cells.
const MOST_SLIP: usize = 2;
/// Words with no size are a map from this side on. Fewer words of one length are common in prose.
const LEAST_BARE_SIDE: usize = 4;
/// This many lines of one length, one after another, are a grid in other symbols.
const ROWS_OF_A_GRID: usize = 3;
/// Right after a digit, these make it part of a heading's number or a date, as in `2.` and `3/4`.
const NOT_AFTER_A_SIDE: &str = "!#$%&*+-./|~";

impl<R: Read> Reader<R> {
    /// Whether the line at the cursor begins a map, or was meant to.
    pub(super) fn is_at_size(&mut self, line: &Lookahead) -> bool {
        self.is_size_with_its_rows(line) || self.is_number_above_a_row(line)
    }

    fn is_size_with_its_rows(&mut self, line: &Lookahead) -> bool {
        let Some(end) = self.end_of_map(0) else { return false };
        if !self.is_answers(&line.text) {
            return true;
        }
        // An answer of 2 may stand above the size of a map that goes on further.
        self.end_of_map(line.end).is_none_or(|other_end| other_end <= end)
    }

    fn is_number_above_a_row(&mut self, line: &Lookahead) -> bool {
        if line.text.contains(char::is_alphabetic) {
            return false;
        }
        let next = self.line_from(line.end, LONG_LINE).unwrap_or_default().typed;
        let begins_with_size = next.split(' ').next().and_then(number).is_some();
        let is_own_map = begins_with_size || next.contains('|');
        if is_own_map || is_heading(&next, self.builder.notation()) {
            return false;
        }
        is_about(&line.text, next.replace(' ', "").chars().count())
    }

    /// Whether the next line is about as wide as this one says, or its cells before a remark are.
    pub(super) fn is_above_its_width(&mut self, line: &Lookahead) -> bool {
        let next = self.line_from(line.end, LONG_LINE).unwrap_or_default().text;
        let notation = self.builder.notation();
        let cells = next.bytes().take_while(|&symbol| notation.knows(symbol)).count();
        is_about(&line.text, next.replace(' ', "").chars().count()) || is_about(&line.text, cells)
    }

    /// A row is one word or words of one length, so `Test 1` over `Test 2` is no grid.
    pub(super) fn begins_grid(&mut self, first: &Lookahead) -> bool {
        let length = first.text.chars().count();
        let mut end = 0;
        for _ in 0..ROWS_OF_A_GRID {
            let row = self.line_from(end, LONG_LINE).unwrap_or_default();
            let is_row = row.text.split_whitespace().map(|word| word.chars().count()).all_equal();
            if !is_row || row.text.chars().count() != length || self.end_of_map(end).is_some() {
                return false;
            }
            end = row.end;
        }
        true
    }
}

/// Whether one of a line's numbers could be the size of a row of this width, but for a slip.
fn is_about(line: &str, width: usize) -> bool {
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(number);
    width > 0 && numbers.any(|size| size > 1 && size.abs_diff(width) <= MOST_SLIP)
}

pub(super) fn is_map_on_one_line(line: &str, notation: &Notation) -> bool {
    let words = line.split_whitespace().collect_vec();
    is_square_of_words(&words, notation)
        || ends_in_square(&words, notation)
        || is_side_with_its_cells(line, notation)
}

fn is_square_of_words(words: &[&str], notation: &Notation) -> bool {
    let is_square = words.iter().all(|row| row.chars().count() == words.len());
    is_square && words.len() >= LEAST_BARE_SIDE && notation.layout == Layout::OneLine
}

/// Only capitals count here, since a sentence too can end in words of one length.
fn ends_in_square(words: &[&str], notation: &Notation) -> bool {
    let side = words.last().map_or(0, |word| word.chars().count());
    let (label, rows) = words.split_at(words.len().saturating_sub(side));
    let is_row = |row: &&str| row.chars().count() == side && !row.contains(char::is_lowercase);
    if !rows.iter().all(is_row) {
        return false;
    }
    let has_side = side > 1 && label.last().copied().and_then(number) == Some(side);
    has_side || is_square_of_words(rows, notation)
}

fn is_side_with_its_cells(line: &str, notation: &Notation) -> bool {
    let Some(side) = leading_side(line) else { return false };
    let cells = line[1..].replace(' ', "").len();
    let slip = cells.abs_diff(side * side);
    if slip <= MOST_SLIP && notation.has_ends(line) {
        return true;
    }
    // One word of just the right length needs only one of the ends.
    let has_an_end = line.contains([notation.start, notation.goal].map(char::from));
    slip == 0 && !line.contains(' ') && has_an_end
}

/// A side of one digit, with a space or what may be a cell after it.
fn leading_side(line: &str) -> Option<usize> {
    let mut characters = line.chars();
    let side = characters.next()?.to_digit(10)?;
    let next = characters.next()?;
    let may_be_cell = next.is_ascii_graphic() && !NOT_AFTER_A_SIDE.contains(next);
    let may_begin_rows = next == ' ' || may_be_cell;
    (side >= 2 && may_begin_rows).then_some(side as usize)
}
