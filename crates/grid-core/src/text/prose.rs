//! What gets pasted along with maps: headings, code fences, expected output and a closing 0.

use super::Reader;
use super::heading::{has_cells, is_heading};
use super::not_text::is_ascii_read_as_utf16;
use super::scanner::{Lookahead, SHORT_LINE, Scanner, Token, number};
use crate::bits::SIDE_LIMIT;
use crate::error::{Error, ErrorKind};
use itertools::Itertools;
use std::io::Read;

/// The most characters in a heading, which may be a whole paragraph.
const LONGEST_HEADING: usize = 4096;
/// Numbers under a heading with one of these are answers.
const ANSWER_WORDS: [&str; 5] = ["OUTPUT", "EXPECTED", "ANSWER", "EXAMPLE", "输出"];
/// So many lines of one length, one after another, are a grid in other symbols.
const ROWS_OF_A_GRID: usize = 3;

/// What the lines so far have been.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Input,
    /// A heading of answers, perhaps with more headings under it, such as "Copy".
    OutputHeading,
    Answers,
}

impl<R: Read> Reader<R> {
    /// Passes over all that is no map, and returns whether any text is left.
    #[cold]
    pub(super) fn skip_prose(&mut self) -> Result<bool, Error> {
        let mut section = Section::Input;
        let mut closing = None;
        while self.skip_blank_lines() != Token::End {
            let line = self.scanner.line_from(0, LONGEST_HEADING).unwrap_or_default();
            if section != Section::Input && self.is_answers(&line.text) && !self.begins_map(0) {
                section = Section::Answers;
            } else if self.maps_read > 0
                && ["0", "0 0"].contains(&line.text.split_whitespace().join(" ").as_str())
            {
                let error =
                    Error::new(ErrorKind::BadSide, "a 0 closes the input, but more follows it");
                closing = closing.or(Some(self.scanner.locate(error)));
            } else if !self.is_at_heading(&line) {
                return closing.map_or(Ok(true), Err);
            } else if ANSWER_WORDS.iter().any(|word| line.text.contains(word)) {
                section = Section::OutputHeading;
            } else if section == Section::Answers {
                section = Section::Input;
            }
            self.has_skipped_text = true;
            self.scanner.skip_rest_of_line();
        }
        Ok(false)
    }

    fn is_answers(&self, line: &str) -> bool {
        let numbers = line.replace(&self.builder.notation().no_route.to_ascii_uppercase(), " 0 ");
        let is_number = |word: &str| number(word.strip_prefix('-').unwrap_or(word)).is_some();
        !line.is_empty() && numbers.split_whitespace().all(is_number)
    }

    fn is_at_heading(&mut self, line: &Lookahead) -> bool {
        let notation = self.builder.notation();
        let is_text = !line.text.contains('\0') && !is_ascii_read_as_utf16(&line.typed, notation);
        is_text
            && !self.shares_line()
            && is_heading(&line.typed, notation)
            && !self.begins_grid(line)
    }

    /// A row is one word or words of one length, so `Test 1` over `Test 2` is no grid.
    fn begins_grid(&mut self, first: &Lookahead) -> bool {
        let is_row =
            |text: &str| text.split_whitespace().map(|word| word.chars().count()).all_equal();
        let length = first.text.chars().count();
        let mut end = 0;
        for _ in 0..ROWS_OF_A_GRID {
            match self.scanner.line_from(end, length) {
                Some(row) if row.text.chars().count() == length && is_row(&row.text) => {
                    end = row.end
                }
                _ => return false,
            }
        }
        true
    }

    /// Passes over blank space and code fences, and returns what follows them.
    #[inline]
    pub(super) fn skip_blank_lines(&mut self) -> Token {
        loop {
            let token = self.scanner.skip_whitespace();
            if !matches!(token, Token::Symbol(b'`' | b'~')) || !self.is_at_fence() {
                return token;
            }
            self.scanner.skip_rest_of_line();
        }
    }

    fn is_at_fence(&mut self) -> bool {
        self.scanner.line_from(0, SHORT_LINE).is_some_and(|line| {
            let language = line.typed.trim_start_matches(['`', '~', ' ']);
            let is_name = language.is_empty() || language.starts_with(char::is_alphabetic);
            ["```", "~~~"].iter().any(|fence| line.text.starts_with(fence))
                && is_name
                && !has_cells(language, self.builder.notation())
        })
    }

    /// Whether the line from `offset` is a size with rows of that width under it.
    pub(super) fn begins_map(&mut self, offset: usize) -> bool {
        let Some(line) = self.scanner.line_from(offset, LONGEST_HEADING) else { return false };
        let words = line.text.split_whitespace().collect_vec();
        let Some(rows @ 1..=SIDE_LIMIT) = words.first().and_then(|word| number(word)) else {
            return false;
        };
        let cols =
            number(words[words.len() - 1]).filter(|&cols| words.len() <= 2 && cols <= SIDE_LIMIT);
        if cols.is_some_and(|cols| {
            rows * cols > 1 && self.has_rows(line.end, [rows, cols], Scanner::line_from)
        }) {
            return true;
        }
        // Rows may share a line, with the side too, if each is one word.
        let has_only_rows = words[1..].iter().all(|row| row.len() == rows);
        rows > 1 && has_only_rows && self.has_rows(line.end, [rows, rows], Scanner::word_from)
    }

    /// A row of digits could be a number too, so only one with another symbol settles it.
    fn has_rows(
        &mut self,
        mut offset: usize,
        [rows, cols]: [usize; 2],
        row_from: fn(&mut Scanner<R>, usize, usize) -> Option<Lookahead>,
    ) -> bool {
        /// Room for quotes, a comma and a space round each cell.
        const MOST_CHARACTERS_PER_CELL: usize = 6;
        let notation = self.builder.notation();
        for number in 0..rows {
            let longest = LONGEST_HEADING.max(MOST_CHARACTERS_PER_CELL * cols);
            let Some(row) = row_from(&mut self.scanner, offset, longest) else { break };
            let cells = row.text.replace(' ', "");
            let is_row = match number {
                0 => cells.len() == cols && notation.knows_all(&cells),
                // Under a row of digits, even one with a slip or a heading in it shows a map.
                _ => {
                    cells.len() == cols
                        || row.typed.get(..cols).is_some_and(|head| {
                            notation.knows_all(head) && head.contains(char::is_alphabetic)
                        })
                }
            };
            if !is_row {
                break;
            }
            if !cells.bytes().all(|symbol| symbol.is_ascii_digit()) {
                return true;
            }
            offset = row.end;
        }
        false
    }
}
