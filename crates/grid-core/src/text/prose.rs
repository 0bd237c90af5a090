//! What gets pasted along with maps: headings, code fences, expected output and a closing 0.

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

impl<R: Read> Reader<R> {
    /// Passes over all that is no map, and returns whether any text is left.
    #[cold]
    pub(super) fn skip_prose(&mut self) -> Result<bool, Error> {
        // Until the answers begin, more headings may stand under theirs, such as "Copy".
        let mut expects_answers = false;
        let mut has_answers = false;
        let mut closing = None;
        while self.skip_blank_lines() != Token::End {
            let line = self.line_from(0, LONG_LINE).unwrap_or_default();
            let is_zero = ["0", "0 0"].contains(&line.text.split_whitespace().join(" ").as_str());
            let heads_answers = ANSWER_WORDS.iter().any(|word| line.text.contains(word));
            if expects_answers && self.is_answers(&line.text) && !self.is_at_size(&line) {
                has_answers = true;
            } else if is_zero && self.maps_read > 0 {
                closing.get_or_insert(self.scanner.locate(Error::new(ErrorKind::BadSide, CLOSED)));
            } else if !self.is_at_heading(&line) || !heads_answers && self.begins_grid(&line) {
                return closing.map_or(Ok(true), Err);
            } else if heads_answers || has_answers {
                expects_answers = heads_answers;
                has_answers = heads_answers && self.ends_in_answer(&line.text);
            }
            self.last_heading = self.scanner.place.line;
            self.last_prose = self.scanner.place.line;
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

    /// As `Output: 2` does. Without the colon, as in `Output 2`, the number may be the test's.
    fn ends_in_answer(&self, heading: &str) -> bool {
        let Some((_, rest)) = heading.rsplit_once([':', '=']) else { return false };
        self.is_answers(rest.trim_matches(MARKDOWN_AND_SPACE))
    }

    fn is_at_heading(&mut self, line: &Lookahead) -> bool {
        let notation = self.builder.notation();
        let is_text = !line.text.contains('\0') && !is_ascii_read_as_utf16(&line.typed, notation);
        let looks_so = is_text && !self.shares_line() && is_heading(&line.typed, notation);
        looks_so && !is_map_on_one_line(&line.typed, notation) && !self.is_at_size(line)
    }
}
