//! The layout that gives a side, or `ROWS COLS`, and then the rows.

use super::Reader;
use super::rows::Spacing;
use super::scanner::{SHORT_LINE, Token, number};
use crate::bits::SIDE_LIMIT;
use crate::error::{Error, ErrorKind};
use crate::map::{Layout, check_size, too_large};
use itertools::Itertools;
use std::io::Read;

const SIZE_FIRST: &str = "a map is its side, or `ROWS COLS`, on one line, and then its rows";

impl<R: Read> Reader<R> {
    pub(super) fn read_square(&mut self) -> Result<(), Error> {
        let shares_line = self.shares_line();
        let side = self.read_side()?;
        let is_alone = !matches!(self.scanner.skip_blanks(), Token::Symbol(_)) && !shares_line;
        self.read_rows([side, side], if is_alone { Spacing::Free } else { Spacing::OneWord })
    }

    /// The rows and columns, if the line at the cursor gives them.
    #[cold]
    pub(super) fn rectangle_ahead(&mut self) -> Option<[usize; 2]> {
        let line = self.line_from(0, SHORT_LINE).filter(|_| !self.shares_line())?;
        let words @ [_, second] = line.text.split_whitespace().collect_array()?;
        let [rows, cols] = [number(words[0])?, number(words[1])?];
        // `2 10` may also be a side and a first row. It is, if the next word is a row like it.
        let notation = self.builder.notation();
        let could_be_row = |word: &str| rows >= 2 && word.len() == rows && notation.knows_all(word);
        if could_be_row(second)
            && self.word_from(line.end, rows).is_some_and(|next| could_be_row(&next.text))
        {
            return None;
        }
        Some([rows, cols])
    }

    pub(super) fn read_rectangle(&mut self, size @ [rows, cols]: [usize; 2]) -> Result<(), Error> {
        check_size(rows, cols, 2, "a start and a goal")
            .map_err(|error| self.scanner.locate(error))?;
        self.scanner.skip_rest_of_line();
        self.read_rows(size, Spacing::Free)
    }

    fn read_rows(&mut self, [rows, cols]: [usize; 2], spacing: Spacing) -> Result<(), Error> {
        self.builder.set_size(rows, cols);
        while self.builder.next().row < rows {
            if self.skip_blank_lines() == Token::End {
                return Err(self.missing_row("input"));
            }
            if self.read_clean_band(Layout::RowPerLine) {
                continue;
            }
            let is_one_word = self.read_row(spacing)?;
            if spacing == Spacing::Free {
                // A printed list has its rows on one line, as `['P0', 'GI']` or `[['P', '0'], ..`.
                let gap = self.scanner.skip_gap();
                let is_listed_word = is_one_word && gap.commas > 0;
                let is_in_list = gap.closes_list || is_listed_word;
                if !is_in_list || self.builder.next().row == rows {
                    self.refuse_surplus()?;
                }
            }
        }
        Ok(())
    }

    fn read_side(&mut self) -> Result<usize, Error> {
        if let Some((side, digits)) = self.clean_number() {
            self.scanner.advance(digits);
            return Ok(side);
        }
        let word = self.word_from(0, SIDE_LIMIT).map(|word| word.text).unwrap_or_default();
        let error = match (number(&word), self.scanner.peek()) {
            (Some(side @ 2..=SIDE_LIMIT), _) => {
                while let Token::Symbol(_) = self.scanner.peek() {
                    self.scanner.bump();
                }
                return Ok(side);
            }
            (Some(side @ 0..2), _) => Error::new(
                ErrorKind::BadSide,
                format!("a side of {side} leaves no room for a start and a goal"),
            ),
            (Some(_), _) => too_large(),
            (None, next) => {
                let expected = match next {
                    Token::Symbol(b'0'..=b'9') => "a plain whole number".into(),
                    _ => format!("a number, but found {}", self.describe_character()),
                };
                let cause = format!("expected a map's side, {expected}");
                Error::new(ErrorKind::BadSide, cause).with_hint(SIZE_FIRST)
            }
        };
        let is_surplus =
            self.last_cols == Some(word.len()) && self.builder.notation().knows_all(&word);
        let surplus = "the map before this already has all its rows, and this is as long as one";
        Err(self.scanner.locate(if is_surplus { error.with_hint(surplus) } else { error }))
    }
}
