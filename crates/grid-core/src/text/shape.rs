//! Knowing a map by its shape alone, since it may be typed in the wrong letters.
//!
//! ```text
//!     3 PGX FFF WGI       2 4 SX00 00XE       SXXP XXXX XXXX PXXF
//! ```

use super::Reader;
use super::scanner::{LONG_LINE, Lookahead, number};
use crate::bits::SIDE_LIMIT;
use crate::map::{Layout, Notation};
use itertools::Itertools;
use std::io::Read;

/// This many rows that fit are enough to show a map, which bounds the look-ahead.
const ENOUGH_ROWS: usize = 16;
/// Room for quotes, a comma and a space round each cell.
const MOST_CHARACTERS_PER_CELL: usize = 6;
/// A slip of the hand adds or loses up to this many cells.
pub(super) const MOST_SLIP: usize = 2;
/// Words with no size are a map from this side on. Fewer words of one length are common in prose.
const LEAST_BARE_SIDE: usize = 4;

impl<R: Read> Reader<R> {
    /// Where the rows end, if the line from `offset` is a size with that many rows of that width
    /// after it. Rows that could all be answers do not count.
    pub(super) fn end_of_map(&mut self, offset: usize) -> Option<usize> {
        let line = self.scanner.line_from(offset, LONG_LINE)?;
        let words = line.typed.split_whitespace().collect_vec();
        let length = |at| number(words.get(at).copied()?).filter(|n| (1..=SIDE_LIMIT).contains(n));
        let rows = length(0)?;
        self.end_of_rows([rows, rows], words[1..].join(" "), line.end)
            .or_else(|| self.end_of_rows([rows, length(1)?], words[2..].join(" "), line.end))
    }

    /// `line` is the rest of the size's own, which stops at `end`.
    fn end_of_rows(&mut self, size: [usize; 2], mut line: String, mut end: usize) -> Option<usize> {
        let [rows, cols] = size;
        let notation = self.builder.notation();
        let longest = LONG_LINE + MOST_CHARACTERS_PER_CELL * cols;
        let mut found = 0;
        let mut has_cells = false;
        loop {
            let (count, is_all_rows) = rows_in(&line, cols);
            // The last row may have run into the next heading.
            let cells = line.bytes().take_while(|&symbol| notation.knows(symbol)).count();
            let is_joined = found + 1 == rows && (cols..line.len()).contains(&cells);
            let count =
                if is_joined && line[..cols].contains(char::is_uppercase) { 1 } else { count };
            found += count;
            has_cells |= count > 0 && !self.is_answers(&line);
            let is_whole = found == rows || has_cells && found >= ENOUGH_ROWS;
            if is_whole || found > rows || !is_all_rows {
                return (is_whole && has_cells && rows * cols > 1).then_some(end);
            }
            Lookahead { typed: line, end, .. } = self.scanner.line_from(end, longest)?;
            if line.is_empty() || line.contains('|') {
                return None;
            }
        }
    }
}

/// How many rows of `cols` cells a line begins with, and whether it has nothing else.
fn rows_in(line: &str, cols: usize) -> (usize, bool) {
    let lengths = line.split_whitespace().map(|word| word.chars().count()).collect_vec();
    let cells: usize = lengths.iter().sum();
    if cells == cols || cells == lengths.len() && cells.is_multiple_of(cols) {
        return (cells / cols, true);
    }
    let rows = lengths.iter().take_while(|&&length| length == cols).count();
    (rows, rows == lengths.len())
}

/// Whether a line is a square of words, ends in one in capitals, or is a side with about its cells.
pub(super) fn is_square(line: &str, notation: &Notation) -> bool {
    let words = line.split_whitespace().rev().collect_vec();
    let side = words.first().map_or(0, |word| word.chars().count());
    let rows = words.iter().take(side).take_while(|word| word.chars().count() == side).join("");
    let needs_no_size = notation.layout == Layout::OneLine && side >= LEAST_BARE_SIDE;
    let has_size = needs_no_size || words.get(side).and_then(|word| number(word)) == Some(side);
    let is_prose = words.len() > side && (rows.contains(char::is_lowercase) || side < 2);
    if has_size && !is_prose && rows.chars().count() == side * side {
        return true;
    }
    let [digit @ b'2'..=b'9', b' ' | b'0'..=b'z', ..] = line.as_bytes() else { return false };
    let slip = line.replace(' ', "").len().abs_diff(1 + usize::from(digit - b'0').pow(2));
    let has_an_end = line.contains([notation.start, notation.goal].map(char::from));
    slip <= MOST_SLIP && notation.has_ends(line) || slip == 0 && words.len() == 1 && has_an_end
}
