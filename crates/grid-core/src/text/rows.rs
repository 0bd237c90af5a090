//! One row, a character at a time, for both layouts.

use super::Reader;
use super::scanner::{Gap, Token};
use crate::error::{Error, ErrorKind};
use crate::map::Layout;
use crate::message::{counted, printable};
use std::io::Read;
use std::mem;

pub(super) const ONE_LINE: &str = "a map is a square on one line, with ` | ` between its rows; or a line `ROWS COLS` and then its rows";
const LETTER_O: &str = "this is the letter O; floor is the digit zero, `0`";

/// Whether blanks may stand between a row's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    Free,
    /// The row shares its line with a side or another map, so a blank ends it.
    OneWord,
}

impl<R: Read> Reader<R> {
    /// Reads a row of exactly the right length and stops right after the last.
    /// Returns whether it was one word.
    pub(super) fn read_row(&mut self, spacing: Spacing) -> Result<bool, Error> {
        let cols = self.builder.shape().cols;
        let is_one_word = self.read_cells(cols, spacing)?;
        let found = self.builder.next().col;
        if found < cols {
            let [cells, columns] = [counted(found, "cell"), counted(cols, "column")];
            let cause = format!("this row has {cells}, but the map has {columns}");
            return Err(self.scanner.locate(Error::new(ErrorKind::ShortRow, cause)));
        }
        self.refuse_surplus()?;
        self.builder.end_row();
        Ok(is_one_word)
    }

    /// Reads cells until the row ends or has `most`. Returns whether they were one word.
    pub(super) fn read_cells(&mut self, most: usize, spacing: Spacing) -> Result<bool, Error> {
        let mut is_one_word = true;
        let mut after_blank = false;
        let mut empty_cells = 0;
        while self.builder.next().col < most {
            match self.scanner.peek() {
                Token::Symbol(symbol) if !self.is_bar(symbol) => {
                    self.check_symbol(symbol)?;
                    self.check_empty_cells(mem::take(&mut empty_cells))?;
                    self.builder.push(symbol).map_err(|error| self.scanner.locate(error))?;
                    self.scanner.bump();
                    is_one_word &= !after_blank;
                }
                Token::Blank if spacing == Spacing::Free => {
                    // Beside commas, a tab only lines the cells up.
                    let Gap { commas, tabs, .. } = self.scanner.skip_gap();
                    empty_cells = if commas > 0 { commas - 1 } else { tabs.saturating_sub(1) };
                    after_blank = true;
                }
                _ => break,
            }
        }
        Ok(is_one_word)
    }

    /// Takes `count` empty cells before the one at the cursor, if their columns are empty throughout.
    #[inline]
    fn check_empty_cells(&mut self, count: usize) -> Result<(), Error> {
        let next = self.builder.next();
        let in_first_row = self.empty_columns.get(next.col).copied().unwrap_or(0);
        if count == in_first_row || next.col == 0 {
            return Ok(());
        }
        if next.row == 0 {
            self.empty_columns.resize(next.col, 0);
            self.empty_columns.push(count);
            return Ok(());
        }
        let cause = match count > in_first_row {
            true => "there is an empty cell before this one",
            false => "the map's first row has an empty cell in this column",
        };
        let hint = format!(
            "floor is `{}`; only a whole column may be empty",
            char::from(self.builder.notation().floor)
        );
        Err(self.scanner.locate(Error::new(ErrorKind::ShortRow, cause).with_hint(hint)))
    }

    /// Refuses the token at the cursor if it would be one more cell of a full row.
    pub(super) fn refuse_surplus(&mut self) -> Result<(), Error> {
        let Token::Symbol(symbol) = self.scanner.peek() else { return Ok(()) };
        if self.is_bar(symbol) {
            return Ok(());
        }
        self.check_symbol(symbol)?;
        let columns = counted(self.builder.shape().cols, "column");
        let cause = format!("this row is too long: the map has {columns}");
        Err(self.scanner.locate(Error::new(ErrorKind::LongRow, cause)))
    }

    pub(super) fn missing_row(&mut self, what_ends: &str) -> Error {
        let found = self.builder.next().row;
        let rows = counted(self.builder.shape().rows, "row");
        let cause = format!("the {what_ends} ends after {found} of the map's {rows}");
        self.scanner.locate(Error::new(ErrorKind::MissingRow, cause))
    }

    fn is_bar(&self, symbol: u8) -> bool {
        symbol == b'|' && self.builder.notation().layout == Layout::OneLine
    }

    #[inline]
    fn check_symbol(&mut self, symbol: u8) -> Result<(), Error> {
        if self.builder.notation().knows(symbol) {
            return Ok(());
        }
        Err(self.unknown_symbol(symbol))
    }

    #[cold]
    fn unknown_symbol(&mut self, symbol: u8) -> Error {
        let notation = self.builder.notation();
        let hint = match symbol {
            b'O' if notation.floor == b'0' => LETTER_O.into(),
            b'0'..=b'9' if notation.layout == Layout::OneLine && self.scanner.place.column == 1 => {
                ONE_LINE.into()
            }
            _ => format!("the symbols are {}", notation.legend()),
        };
        let cause = format!("unknown symbol {}", self.describe_character());
        self.scanner.locate(Error::new(ErrorKind::UnknownSymbol, cause).with_hint(hint))
    }

    /// The character at the cursor, for a message.
    pub(super) fn describe_character(&mut self) -> String {
        match self.scanner.character_at(0) {
            Some((char::REPLACEMENT_CHARACTER, 1)) | None => {
                let byte = self.scanner.window.byte(0).unwrap_or_default();
                format!("(the byte 0x{byte:02X}, which is not UTF-8)")
            }
            Some((character, _)) => {
                format!("`{}` (U+{:04X})", printable([character]), u32::from(character))
            }
        }
    }
}
