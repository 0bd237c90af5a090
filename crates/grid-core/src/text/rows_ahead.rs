//! Whether a size has its rows under it, in whatever characters.

use super::Reader;
use super::scanner::{LONG_LINE, Lookahead, number};
use crate::bits::SIDE_LIMIT;
use itertools::Itertools;
use std::io::Read;

/// This many rows that fit are enough to show a map, which bounds the look-ahead.
const ENOUGH_ROWS: usize = 16;
/// An answer fits a `u64`.
const MOST_ANSWER_DIGITS: usize = 20;
/// Room for quotes, a comma and a space round each cell.
const MOST_CHARACTERS_PER_CELL: usize = 6;

impl<R: Read> Reader<R> {
    /// Where the rows end, if the line from `offset` is a size with that many rows of that width.
    pub(super) fn end_of_map(&mut self, offset: usize) -> Option<usize> {
        let line = self.line_from(offset, LONG_LINE)?;
        let words = line.typed.split_whitespace().collect_vec();
        let rows = side_length(words.first()?)?;
        if let Some(end) = self.end_of_rows([rows, rows], words[1..].join(" "), line.end) {
            return Some(end);
        }
        let cols = side_length(words.get(1)?)?;
        self.end_of_rows([rows, cols], words[2..].join(" "), line.end)
    }

    /// `line` is the rest of the size's own, which stops at `end`.
    fn end_of_rows(&mut self, size: [usize; 2], mut line: String, mut end: usize) -> Option<usize> {
        let [rows, cols] = size;
        let mut found = 0;
        let mut could_be_answers = cols <= MOST_ANSWER_DIGITS;
        let mut possible_ends = Vec::new();
        loop {
            let (count, has_only_rows) = rows_in(&line, cols);
            found += count;
            if count > 0 && !self.is_answers(&line) {
                could_be_answers = false;
                let cells = line.chars().filter(|&cell| cell != ' ').take(count * cols);
                possible_ends.extend(cells.filter(|&cell| could_be_an_end(cell)));
            }
            // A start and a goal differ from each other.
            if found == rows && !possible_ends.iter().all_equal() {
                return Some(end);
            }
            if found >= ENOUGH_ROWS && !could_be_answers {
                return Some(end);
            }
            if found >= rows || !has_only_rows {
                return None;
            }
            let next = self.line_from(end, LONG_LINE + MOST_CHARACTERS_PER_CELL * cols)?;
            if next.text.is_empty() || next.text.contains('|') {
                return None;
            }
            Lookahead { typed: line, end, .. } = next;
        }
    }
}

fn side_length(word: &str) -> Option<usize> {
    number(word).filter(|length| (1..=SIDE_LIMIT).contains(length))
}

/// Answers, rules and headings in other scripts are made of the rest.
fn could_be_an_end(cell: char) -> bool {
    if cell.is_ascii() { !cell.is_ascii_digit() && cell != '-' } else { !cell.is_alphabetic() }
}

/// How many rows of `cols` cells a line begins with, and whether it has nothing else.
fn rows_in(line: &str, cols: usize) -> (usize, bool) {
    let lengths = line.split_whitespace().map(|word| word.chars().count()).collect_vec();
    let cells: usize = lengths.iter().sum();
    // If `9999 5` were a row too, each such line would look ahead through all the others.
    let is_one_row = cells == cols && lengths.iter().all_equal();
    let is_rows_of_spaced_cells = cells == lengths.len() && cells.is_multiple_of(cols);
    if is_one_row || is_rows_of_spaced_cells {
        return (cells / cols, true);
    }
    let rows = lengths.iter().take_while(|&&length| length == cols).count();
    (rows, rows == lengths.len())
}
