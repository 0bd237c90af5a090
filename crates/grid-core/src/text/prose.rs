//! What gets pasted along with maps: headings, expected output and a closing 0.
//!
//! ```text
//!     Example 1       Heading             Section::Maps
//!     2               Map
//!     ...
//!     Output          HeadingOfAnswers    Section::BeforeAnswers
//!     Copy            Heading
//!     1               Answers             Section::Answers
//!     Example 2       Heading             Section::Maps
//! ```

use super::Reader;
use super::heading::is_heading;
use super::not_text::is_ascii_read_as_utf16;
use super::scanner::{LONG_LINE, Lookahead, Token, number};
use super::shape::is_map_on_one_line;
use crate::error::{Error, ErrorKind};
use itertools::Itertools;
use std::io::Read;

/// Numbers under a heading with one of these are answers. sea-route's statement says "for example".
const ANSWER_WORDS: [&str; 5] = ["OUTPUT", "EXPECTED", "ANSWER", "FOR EXAMPLE", "输出"];
const MARKDOWN_AND_SPACE: [char; 4] = ['*', '_', '`', ' '];
const CLOSED: &str = "a 0 closes the input, but more follows it";

/// What a line between maps is.
enum Line {
    /// The first line of a map, or anything else that must be read or refused as one.
    Map,
    Heading,
    /// Such as `Output`.
    HeadingOfAnswers,
    /// Answers alone, or after their heading as in `Output: 2`.
    Answers,
    ClosingZero,
}

/// What the lines so far lead one to expect.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    /// A number is a map's size.
    Maps,
    /// A number is an answer, even after a further heading such as "Copy".
    BeforeAnswers,
    /// A number is an answer, until the next heading.
    Answers,
}

impl<R: Read> Reader<R> {
    /// Passes over all that is no map, and returns whether any text is left.
    #[cold]
    pub(super) fn skip_prose(&mut self) -> Result<bool, Error> {
        let mut section = Section::Maps;
        let mut error_if_more_follows = None;
        while self.skip_blank_lines() != Token::End {
            let line = self.line_from(0, LONG_LINE).unwrap_or_default();
            match self.classify(&line, section) {
                Line::Map => return error_if_more_follows.map_or(Ok(true), Err),
                Line::Heading if section == Section::BeforeAnswers => {}
                Line::Heading => section = Section::Maps,
                Line::HeadingOfAnswers => section = Section::BeforeAnswers,
                Line::Answers => section = Section::Answers,
                Line::ClosingZero => {
                    let error = self.scanner.locate(Error::new(ErrorKind::BadSide, CLOSED));
                    error_if_more_follows.get_or_insert(error);
                }
            }
            self.last_heading = self.scanner.place.line;
            self.last_prose = self.scanner.place.line;
            self.scanner.skip_rest_of_line();
        }
        Ok(false)
    }

    /// `line` is the one at the cursor.
    fn classify(&mut self, line: &Lookahead, section: Section) -> Line {
        if section != Section::Maps && self.is_answers(&line.text) && !self.is_at_size(line) {
            return Line::Answers;
        }
        if self.maps_read > 0 && is_zero(&line.text) {
            return Line::ClosingZero;
        }
        if !self.looks_like_heading(line) || self.is_at_size(line) {
            return Line::Map;
        }
        if ANSWER_WORDS.iter().any(|word| line.text.contains(word)) {
            let has_its_answer = self.ends_in_answer(&line.text);
            return if has_its_answer { Line::Answers } else { Line::HeadingOfAnswers };
        }
        if self.begins_grid(line) { Line::Map } else { Line::Heading }
    }

    /// Whether a line has nothing but numbers and the no-route line.
    pub(super) fn is_answers(&self, line: &str) -> bool {
        let no_route = self.builder.notation().no_route.to_ascii_uppercase();
        let numbers = line.to_ascii_uppercase().replace(&no_route, " 0 ");
        let is_number = |word: &str| number(word.strip_prefix('-').unwrap_or(word)).is_some();
        !line.is_empty() && numbers.split_whitespace().all(is_number)
    }

    /// As `Output: 2` does. Without the colon, as in `Output 2`, the number may be the test's.
    fn ends_in_answer(&self, heading: &str) -> bool {
        let Some((_, rest)) = heading.rsplit_once([':', '=']) else { return false };
        self.is_answers(rest.trim_matches(MARKDOWN_AND_SPACE))
    }

    /// By itself, whatever follows it.
    fn looks_like_heading(&self, line: &Lookahead) -> bool {
        let notation = self.builder.notation();
        let is_binary = line.text.contains('\0') || is_ascii_read_as_utf16(&line.typed, notation);
        if is_binary || self.shares_line() {
            return false;
        }
        is_heading(&line.typed, notation) && !is_map_on_one_line(&line.typed, notation)
    }
}

fn is_zero(line: &str) -> bool {
    matches!(line.split_whitespace().collect_vec()[..], ["0"] | ["0", "0"])
}
