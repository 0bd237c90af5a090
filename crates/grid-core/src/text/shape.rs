//! Knowing a map by its shape alone, since it may be typed in the wrong letters. Each rule is
//! named as in the table in `docs/rules.md`, which has examples.

use super::Reader;
use super::heading::is_heading;
use super::scanner::{LONG_LINE, Lookahead, number};
use crate::bits::SIDE_LIMIT;
use crate::map::{Layout, Notation};
use itertools::Itertools;
use std::io::Read;

/// This many rows that fit are enough to show a map, which bounds the look-ahead.
const ENOUGH_ROWS: usize = 16;
/// An answer fits a `u64`.
const MOST_ANSWER_DIGITS: usize = 20;
/// Room for quotes, a comma and a space round each cell.
const MOST_CHARACTERS_PER_CELL: usize = 6;
/// A slip of the hand adds or loses up to this many cells.
const MOST_SLIP: usize = 2;
/// Words with no size are a map from this side on. Fewer words of one length are common in prose.
const LEAST_BARE_SIDE: usize = 4;
/// This many lines of one length, one after another, are a grid in other symbols.
const ROWS_OF_A_GRID: usize = 3;

impl<R: Read> Reader<R> {
    /// Whether the line at the cursor begins a map, or was meant to.
    pub(super) fn is_at_size(&mut self, line: &Lookahead) -> bool {
        self.is_size_with_its_rows(line) || self.is_number_above_a_row(line)
    }

    fn is_size_with_its_rows(&mut self, line: &Lookahead) -> bool {
        let Some(end) = self.end_of_map(0) else { return false };
        // An answer of 2 may stand above the size of a map that goes on further.
        !(self.is_answers(&line.text) && self.end_of_map(line.end).is_some_and(|other| other > end))
    }

    fn is_number_above_a_row(&mut self, line: &Lookahead) -> bool {
        let next = self.line_from(line.end, LONG_LINE).unwrap_or_default().typed;
        let width = next.replace(' ', "").chars().count();
        let is_own_map = next.split(' ').next().and_then(number).is_some() || next.contains('|');
        let fits = is_about(&line.text, width);
        let is_number = !line.text.contains(char::is_alphabetic);
        is_number && fits && !is_own_map && !is_heading(&next, self.builder.notation())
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

    /// Where the rows end, if the line from `offset` is a size with that many rows of that width.
    pub(super) fn end_of_map(&mut self, offset: usize) -> Option<usize> {
        let line = self.line_from(offset, LONG_LINE)?;
        let words = line.typed.split_whitespace().collect_vec();
        let length = |at| number(words.get(at).copied()?).filter(|n| (1..=SIDE_LIMIT).contains(n));
        let rows = length(0)?;
        self.end_of_rows([rows, rows], words[1..].join(" "), line.end)
            .or_else(|| self.end_of_rows([rows, length(1)?], words[2..].join(" "), line.end))
    }

    /// `line` is the rest of the size's own, which stops at `end`.
    fn end_of_rows(&mut self, size: [usize; 2], mut line: String, mut end: usize) -> Option<usize> {
        let [rows, cols] = size;
        let longest = LONG_LINE + MOST_CHARACTERS_PER_CELL * cols;
        let may_be_row = |line: &Lookahead| !line.text.is_empty() && !line.text.contains('|');
        let mut found = 0;
        let mut could_be_answers = cols <= MOST_ANSWER_DIGITS;
        let mut ends = Vec::new();
        loop {
            let (count, is_all_rows) = rows_in(&line, cols);
            found += count;
            let cells = if self.is_answers(&line) { 0 } else { count * cols };
            ends.extend(line.replace(' ', "").chars().take(cells).filter(could_be_an_end));
            could_be_answers &= cells == 0;
            if found == rows && !ends.iter().all_equal()
                || found >= ENOUGH_ROWS && !could_be_answers
            {
                return Some(end);
            }
            if found >= rows || !is_all_rows {
                return None;
            }
            Lookahead { typed: line, end, .. } = self.line_from(end, longest).filter(may_be_row)?;
        }
    }
}

/// Whether one of a line's numbers could be the size of a row of this width, but for a slip.
fn is_about(line: &str, width: usize) -> bool {
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(number);
    width > 0 && numbers.any(|size| size > 1 && size.abs_diff(width) <= MOST_SLIP)
}

/// Answers, rules and headings in other scripts are made of the rest.
fn could_be_an_end(&cell: &char) -> bool {
    !(cell.is_ascii_digit() || cell == '-' || cell.is_alphabetic() && !cell.is_ascii())
}

/// How many rows of `cols` cells a line begins with, and whether it has nothing else.
fn rows_in(line: &str, cols: usize) -> (usize, bool) {
    let lengths = line.split_whitespace().map(|word| word.chars().count()).collect_vec();
    let cells: usize = lengths.iter().sum();
    // If `9999 5` were a row too, each such line would look ahead through all the others.
    let is_one_row = cells == cols && lengths.iter().all_equal();
    if is_one_row || cells == lengths.len() && cells.is_multiple_of(cols) {
        return (cells / cols, true);
    }
    let rows = lengths.iter().take_while(|&&length| length == cols).count();
    (rows, rows == lengths.len())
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
    let has_side = side > 1 && label.last().copied().and_then(number) == Some(side);
    let is_row = |row: &&str| row.chars().count() == side && !row.contains(char::is_lowercase);
    rows.iter().all(is_row) && (has_side || is_square_of_words(rows, notation))
}

fn is_side_with_its_cells(line: &str, notation: &Notation) -> bool {
    let [digit @ b'2'..=b'9', b' ' | b'0'..=b'z', ..] = line.as_bytes() else { return false };
    let slip = line.replace(' ', "").len().abs_diff(1 + usize::from(digit - b'0').pow(2));
    let has_an_end = line.contains([notation.start, notation.goal].map(char::from));
    slip <= MOST_SLIP && notation.has_ends(line) || slip == 0 && !line.contains(' ') && has_an_end
}
