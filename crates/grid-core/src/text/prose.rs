//! What gets pasted along with maps: headings, code fences, expected output and a closing 0.

use super::Reader;
use super::heading::{has_cells, is_heading};
use super::not_text::is_ascii_read_as_utf16;
use super::scanner::{LONG_LINE, Lookahead, SHORT_LINE, Token, number};
use super::shape::{MOST_SLIP, is_square};
use crate::error::{Error, ErrorKind};
use itertools::Itertools;
use std::io::Read;

/// Numbers under a heading with one of these are answers.
const ANSWER_WORDS: [&str; 5] = ["OUTPUT", "EXPECTED", "ANSWER", "EXAMPLE", "输出"];
/// This many lines of one length, one after another, are a grid in other symbols.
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
            let line = self.scanner.line_from(0, LONG_LINE).unwrap_or_default();
            if section != Section::Input && self.is_answers(&line.text) && !self.is_at_size(&line) {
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
            self.last_heading = self.scanner.place.line;
            self.scanner.skip_rest_of_line();
        }
        Ok(false)
    }

    pub(super) fn is_answers(&self, line: &str) -> bool {
        let no_route = self.builder.notation().no_route.to_ascii_uppercase();
        let numbers = line.to_ascii_uppercase().replace(&no_route, " 0 ");
        let is_number = |word: &str| number(word.strip_prefix('-').unwrap_or(word)).is_some();
        !line.is_empty() && numbers.split_whitespace().all(is_number)
    }

    fn is_at_heading(&mut self, line: &Lookahead) -> bool {
        let notation = self.builder.notation();
        let is_text = !line.text.contains('\0') && !is_ascii_read_as_utf16(&line.typed, notation);
        is_text
            && !self.shares_line()
            && is_heading(&line.typed, notation)
            && !is_square(&line.typed, notation)
            && !self.begins_grid(line)
            && !self.is_at_size(line)
    }

    /// Whether a line that could be passed over begins a map, or was meant to.
    pub(super) fn is_at_size(&mut self, line: &Lookahead) -> bool {
        if let Some(end) = self.end_of_map(0) {
            // An answer of 2 may stand above the size of a map that goes on further.
            return !self.is_answers(&line.text) || self.end_of_map(line.end) <= Some(end);
        }
        if line.text.contains(char::is_alphabetic) {
            return false;
        }
        let notation = self.builder.notation();
        let next = self.scanner.line_from(line.end, LONG_LINE).unwrap_or_default();
        let width = next.text.replace(' ', "").chars().count();
        let has_own_size = next.text.split(' ').next().and_then(number).is_some()
            || is_square(&next.text, notation);
        let mut numbers = line.text.split(|c: char| !c.is_ascii_digit()).filter_map(number);
        numbers.any(|size| size > 1 && width > 0 && size.abs_diff(width) <= MOST_SLIP)
            && !(has_own_size || next.text.contains('|') || is_heading(&next.typed, notation))
    }

    /// A row is one word or words of one length, so `Test 1` over `Test 2` is no grid.
    fn begins_grid(&mut self, first: &Lookahead) -> bool {
        let length = first.text.chars().count();
        let mut end = 0;
        for _ in 0..ROWS_OF_A_GRID {
            let row = self.scanner.line_from(end, length).unwrap_or_default();
            let is_row = row.text.split_whitespace().map(|word| word.chars().count()).all_equal();
            if !is_row || row.text.chars().count() != length || self.end_of_map(end).is_some() {
                return false;
            }
            end = row.end;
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
            self.last_heading = self.scanner.place.line;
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
}
