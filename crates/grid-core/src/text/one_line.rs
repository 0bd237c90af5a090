//! The layout that puts a map on one line, with bars between its rows.

use super::Reader;
use super::rows::{ONE_LINE, Spacing};
use super::scanner::Token;
use crate::bits::SIDE_LIMIT;
use crate::error::{Error, ErrorKind};
use crate::map::{Layout, too_large};
use std::io::Read;

const BAR: Token = Token::Symbol(b'|');

impl<R: Read> Reader<R> {
    pub(super) fn read_one_line(&mut self) -> Result<(), Error> {
        let spacing = if self.shares_line() { Spacing::OneWord } else { Spacing::Free };
        let clean_side = self.clean_first_row().filter(|&side| {
            self.builder.set_size(side, side);
            self.read_clean_band(Layout::OneLine)
        });
        let (side, mut all_words) = match clean_side {
            Some(side) => (side, true),
            None => self.read_first_row(spacing)?,
        };
        while self.builder.next().row < side {
            self.read_bar()?;
            if !self.read_clean_band(Layout::OneLine) {
                all_words &= self.read_row(spacing)?;
            }
        }
        match self.scanner.skip_blanks() {
            BAR => {
                let cause =
                    format!("a bar after the last row: a map with side {side} has {side} rows");
                Err(self.scanner.locate(Error::new(ErrorKind::ExtraRow, cause).with_hint(ONE_LINE)))
            }
            // Another map may follow on the line only where blanks cannot be between cells.
            _ if all_words => Ok(()),
            _ => self.refuse_surplus(),
        }
    }

    /// Returns the side, and whether the row was one word.
    fn read_first_row(&mut self, spacing: Spacing) -> Result<(usize, bool), Error> {
        let is_one_word = self.read_cells(SIDE_LIMIT + 1, spacing)?;
        let side = self.builder.next().col;
        let error = match self.scanner.skip_blanks() {
            _ if side > SIDE_LIMIT => too_large(),
            BAR if side >= 2 => {
                self.builder.set_size(side, side);
                self.builder.end_row();
                return Ok((side, is_one_word));
            }
            BAR => Error::new(ErrorKind::BadSide, "a map's first row needs at least 2 cells"),
            _ => Error::new(ErrorKind::MissingRow, "expected ` | ` and the map's second row")
                .with_hint(ONE_LINE),
        };
        Err(self.scanner.locate(error))
    }

    fn read_bar(&mut self) -> Result<(), Error> {
        let next = self.scanner.skip_blanks();
        self.refuse_surplus()?;
        if next == BAR {
            self.scanner.bump();
            if let Token::Symbol(_) = self.scanner.skip_blanks() {
                return Ok(());
            }
        }
        Err(self.missing_row("line").with_hint(ONE_LINE))
    }
}
