//! Causes of an error that lie before it: a count of the maps, an answer that was taken for a size,
//! and rows with no size.

use super::heading::is_heading;
use super::scanner::{LONG_LINE, Lookahead, SHORT_LINE, number};
use super::{Reader, parse};
use crate::map::Layout;
use std::io::Read;

const CASE_COUNT: &str =
    "a map begins right under the first number, so that seems to count the maps; delete it";
const MAY_BE_ANSWER: &str = "may be an expected answer; if so, put a line `Output` above it";
/// Rows with no size are counted only within this many bytes.
const MOST_COUNTED: usize = 1 << 20;
/// A bar is sought only in a line of up to this many characters.
const MOST_SEARCHED_FOR_A_BAR: usize = SHORT_LINE * SHORT_LINE;

/// The lines at the cursor whose words are all cells, and all of one length.
struct BareRows {
    word_length: usize,
    cells: usize,
    /// The bytes from the cursor to their end.
    end: usize,
    next_line: Lookahead,
}

impl<R: Read> Reader<R> {
    /// Whether the line at the cursor is one number, and a map begins on the next.
    #[cold]
    pub(super) fn is_at_count(&mut self) -> bool {
        let Some(line) = self.line_from(0, SHORT_LINE) else { return false };
        if number(&line.text).is_none() {
            return false;
        }
        let next = self.line_from(line.end, MOST_SEARCHED_FOR_A_BAR).unwrap_or_default();
        let has_bars = self.builder.notation().layout == Layout::OneLine && next.text.contains('|');
        has_bars || self.end_of_map(line.end).is_some()
    }

    /// For a map that began at the window's mark, on `first_line`, and has just failed.
    #[cold]
    pub(super) fn hint_for_map(&mut self, first_line: u64, is_rectangle: bool) -> Option<String> {
        // `2` and `2 2` can be read as a side and a row, so the error may come one map late.
        if self.has_count && self.maps_read <= 1 {
            return Some(CASE_COUNT.into());
        }
        let bytes_read = self.scanner.window.return_to_mark()?;
        let hint = if self.may_be_at_answer() {
            Some(format!("line {first_line} {MAY_BE_ANSWER}"))
        } else if is_rectangle {
            None
        } else {
            self.missing_size()
        };
        self.scanner.window.advance(bytes_read);
        hint
    }

    fn may_be_at_answer(&mut self) -> bool {
        let is_under_heading = self.maps_read > 0 && self.last_heading > self.last_line;
        let line = self.line_from(0, SHORT_LINE).unwrap_or_default();
        if !is_under_heading || !self.is_answers(&line.text) {
            return false;
        }
        !self.is_at_size(&line) && !self.is_above_its_width(&line)
    }

    /// If the lines at the cursor are just the rows of one map, a hint with the size that reads them.
    #[cold]
    pub(super) fn missing_size(&mut self) -> Option<String> {
        // What was passed over may have been the first row.
        if self.last_prose > self.last_line {
            return None;
        }
        let bare = self.bare_rows()?;
        let [rows, cols] = self.narrowest_size(&bare)?;
        // What follows may be one more row, with a slip in it.
        let width = bare.next_line.text.replace(' ', "").len();
        let is_heading =
            width != cols && is_heading(&bare.next_line.typed, self.builder.notation());
        if width > 0 && !is_heading {
            return None;
        }
        Some(format!("these rows have no size above them; add the line `{rows} {cols}`"))
    }

    /// It looks no further than the first line that is no row, so as not to wait for one in vain.
    fn bare_rows(&mut self) -> Option<BareRows> {
        let notation = self.builder.notation();
        let mut line = self.line_from(0, LONG_LINE)?;
        let word_length = line.text.split(' ').next()?.len();
        let is_cells = |word: &str| word.len() == word_length && notation.knows_all(word);
        let mut cells = 0;
        let mut end = 0;
        while line.text.len() > 1 && line.text.split_whitespace().all(is_cells) {
            cells += line.text.replace(' ', "").len();
            end = line.end;
            line = self.line_from(end, LONG_LINE)?;
            if line.end > MOST_COUNTED {
                return None;
            }
        }
        Some(BareRows { word_length, cells, end, next_line: line })
    }

    /// One row or one column is in doubt, since it may be a map that has lost its shape.
    fn narrowest_size(&self, bare: &BareRows) -> Option<[usize; 2]> {
        let text = String::from_utf8_lossy(&self.scanner.window.ahead()[..bare.end]);
        for cols in 2..bare.cells {
            // A word is one cell, or a whole row.
            let fits_words = bare.word_length == 1 || bare.word_length == cols;
            if !fits_words || !bare.cells.is_multiple_of(cols) {
                continue;
            }
            let rows = bare.cells / cols;
            if parse(self.builder.notation(), &format!("{rows} {cols}\n{text}")).is_ok() {
                return Some([rows, cols]);
            }
        }
        None
    }
}
