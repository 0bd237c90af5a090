//! Looking at what lies ahead of the cursor, with a code fence taken for a blank line.

use super::Reader;
use super::heading::has_bar_or_cells;
use super::scanner::{Extent, LONG_LINE, Lookahead, SHORT_LINE, Token};
use std::io::Read;

impl<R: Read> Reader<R> {
    /// The next line that is not blank, from `offset` on; `None` if it has over `most` characters.
    pub(super) fn line_from(&mut self, offset: usize, most: usize) -> Option<Lookahead> {
        let start = self.past_fences(offset);
        self.scanner.spell_out(start, Extent::Line, most)
    }

    /// Likewise the next word.
    pub(super) fn word_from(&mut self, offset: usize, most: usize) -> Option<Lookahead> {
        let start = self.past_fences(offset);
        self.scanner.spell_out(start, Extent::Word, most)
    }

    /// Moves the cursor over blank space and fences, and returns what follows them.
    #[inline]
    pub(super) fn skip_blank_lines(&mut self) -> Token {
        loop {
            let token = self.scanner.skip_whitespace();
            let Token::Symbol(b'`' | b'~') = token else { return token };
            if self.end_of_fence(0).is_none() {
                return token;
            }
            self.last_heading = self.scanner.place.line;
            self.scanner.skip_rest_of_line();
        }
    }

    /// It gives up after a long line's worth of them, so that memory is bounded.
    fn past_fences(&mut self, offset: usize) -> usize {
        let mut start = offset;
        while let Some(end) = self.end_of_fence(start)
            && end - offset <= LONG_LINE
        {
            start = end;
        }
        start
    }

    /// Where the next line from `offset` ends, if it is a fence.
    fn end_of_fence(&mut self, offset: usize) -> Option<usize> {
        let ('`' | '~') = self.scanner.first_symbol_from(offset)? else { return None };
        let Lookahead { typed, end, .. } =
            self.scanner.spell_out(offset, Extent::Line, SHORT_LINE)?;
        let has_marks = typed.starts_with("```") || typed.starts_with("~~~");
        let language = typed.trim_start_matches(['`', '~', ' ']);
        let is_name = language.is_empty() || language.starts_with(char::is_alphabetic);
        let is_fence = has_marks && is_name && !has_bar_or_cells(language, self.builder.notation());
        is_fence.then_some(end)
    }
}
