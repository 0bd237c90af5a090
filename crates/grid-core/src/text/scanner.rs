//! Characters as the layouts see them, and the place of each.

use super::window::{CONTEXT, Window};
use crate::error::{Error, Excerpt, Place};
use std::io::Read;

/// Old Windows tools end a file with it.
const CTRL_Z: char = '\x1a';
/// A look at the next line goes through no more blank space than this, so that memory is bounded.
const MOST_SPACE: usize = 1 << 16;

/// The most characters in a line that gives a size, or in a code fence.
pub(super) const SHORT_LINE: usize = 80;
/// The most in any other line that is looked at whole, such as a paragraph between maps.
pub(super) const LONG_LINE: usize = 4096;

/// Spreadsheets and printed arrays put these round their cells.
#[inline(always)]
fn is_spacing(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b';' | b'"' | b'\'' | b'[' | b']' | b'(' | b')' | b'{' | b'}')
}

/// What a character stands for; `None` if it is invisible.
fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '！'..='～' => plain(char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)?),
        '∗' => Some('*'),
        'ˆ' => Some('^'),
        '\n' | '\r' => Some('\n'),
        '‘' | '’' | '“' | '”' => Some(' '),
        _ if u8::try_from(character).is_ok_and(is_spacing) => Some(' '),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Blank,
    LineEnd,
    End,
    /// Any other character as its plain ASCII twin, or else as 255.
    Symbol(u8),
}

#[derive(Clone, Copy)]
pub(super) enum Extent {
    Line,
    Word,
}

/// A line or a word that lies ahead, in plain characters and without the space around it.
#[derive(Default)]
pub(super) struct Lookahead {
    /// In capitals. It is empty at the end of the text.
    pub text: String,
    /// In the case in which it was typed.
    pub typed: String,
    /// The bytes from the cursor to its end.
    pub end: usize,
}

#[derive(Default)]
pub(super) struct Gap {
    pub commas: usize,
    pub tabs: usize,
    pub closes_list: bool,
}

#[derive(Debug)]
pub(super) struct Scanner<R> {
    pub window: Window<R>,
    pub place: Place,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R) -> Self {
        Self { window: Window::new(source), place: Place { line: 1, column: 1 } }
    }

    /// The token at the cursor, which first passes over anything invisible.
    #[inline(always)]
    pub fn peek(&mut self) -> Token {
        match self.window.byte(0) {
            Some(byte) if is_spacing(byte) => Token::Blank,
            Some(b'\n' | b'\r') => Token::LineEnd,
            Some(byte @ b'!'..=b'~') => Token::Symbol(byte.to_ascii_uppercase()),
            _ => self.peek_unusual(),
        }
    }

    fn peek_unusual(&mut self) -> Token {
        while let Some((character, _)) = self.character_at(0) {
            match plain(character) {
                None => self.bump(),
                Some(' ') => return Token::Blank,
                Some('\n') => return Token::LineEnd,
                Some(CTRL_Z) if self.is_blank_to_the_end() => break,
                Some(symbol) => {
                    let byte = if symbol.is_ascii() { symbol as u8 } else { u8::MAX };
                    return Token::Symbol(byte.to_ascii_uppercase());
                }
            }
        }
        Token::End
    }

    fn is_blank_to_the_end(&mut self) -> bool {
        self.spell_out(0, Extent::Line, 0).is_some()
    }

    /// The character `offset` bytes after the cursor, and its length. A byte that is not UTF-8
    /// gives the replacement character, with length 1.
    #[inline]
    pub fn character_at(&mut self, offset: usize) -> Option<(char, usize)> {
        let first = self.window.byte(offset)?;
        if first.is_ascii() {
            return Some((first.into(), 1));
        }
        let length = first.leading_ones() as usize;
        let bytes =
            self.window.byte(offset + length - 1).map(|_| &self.window.ahead()[offset..][..length]);
        let character = bytes.and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next());
        Some(character.map_or((char::REPLACEMENT_CHARACTER, 1), |character| (character, length)))
    }

    /// The first character from `offset` on that is not blank.
    pub fn first_symbol_from(&mut self, offset: usize) -> Option<char> {
        let mut at = offset;
        while at - offset <= MOST_SPACE {
            let (character, length) = self.character_at(at)?;
            match plain(character) {
                None | Some(' ' | '\n') => at += length,
                symbol => return symbol,
            }
        }
        None
    }

    /// The line or word that begins there; `None` if it has over `most` characters. It knows nothing
    /// of fences, so the rules look ahead through [`lookahead`](super::lookahead).
    pub fn spell_out(&mut self, offset: usize, extent: Extent, most: usize) -> Option<Lookahead> {
        let enders: &[char] = match extent {
            Extent::Line => &['\n', CTRL_Z],
            Extent::Word => &['\n', CTRL_Z, ' '],
        };
        let mut text = String::new();
        let mut end = offset;
        let mut characters = 0;
        while let Some((character, length)) = self.character_at(end) {
            match plain(character) {
                Some(character) if characters > 0 && enders.contains(&character) => break,
                Some(' ' | '\n' | CTRL_Z) if characters == 0 => {}
                None => {}
                Some(character) => {
                    text.push(character);
                    characters += 1;
                    if characters > most && character != ' ' {
                        return None;
                    }
                }
            }
            end += length;
            if end - offset > MOST_SPACE + most * char::MAX_LEN_UTF8 {
                return None;
            }
        }
        text.truncate(text.trim_end().len());
        Some(Lookahead { text: text.to_ascii_uppercase(), typed: text, end })
    }

    /// Passes over one character that is not a line end.
    #[inline]
    pub fn bump(&mut self) {
        let length = self.character_at(0).map_or(0, |(_, length)| length);
        self.window.advance(length);
        self.place.column += 1;
    }

    /// Passes over ASCII symbols that have been looked at.
    #[inline]
    pub fn advance(&mut self, symbols: usize) {
        self.window.advance(symbols);
        self.place.column += symbols as u64;
    }

    /// Passes over `bytes` that hold `lines` line ends and then `symbols` ASCII symbols.
    #[inline]
    pub fn advance_lines(&mut self, bytes: usize, lines: usize, symbols: usize) {
        self.window.advance(bytes);
        self.place = Place { line: self.place.line + lines as u64, column: symbols as u64 + 1 };
    }

    pub fn skip_rest_of_line(&mut self) {
        while !matches!(self.peek(), Token::LineEnd | Token::End) {
            self.bump();
        }
    }

    /// Passes over blanks and returns what follows them.
    #[inline]
    pub fn skip_blanks(&mut self) -> Token {
        self.skip_gap();
        self.peek()
    }

    /// Passes over the blanks after a cell.
    #[inline]
    pub fn skip_gap(&mut self) -> Gap {
        let mut gap = Gap::default();
        while self.peek() == Token::Blank {
            match self.character_at(0) {
                Some((',' | ';' | '，' | '；', _)) => gap.commas += 1,
                Some(('\t', _)) => gap.tabs += 1,
                Some((']' | ')' | '}', _)) => gap.closes_list = true,
                _ => {}
            }
            self.bump();
        }
        gap
    }

    /// Passes over blanks and line ends and returns what follows them.
    #[inline]
    pub fn skip_whitespace(&mut self) -> Token {
        loop {
            let token = self.skip_blanks();
            if token != Token::LineEnd {
                return token;
            }
            let is_crlf = self.window.byte(0) == Some(b'\r') && self.window.byte(1) == Some(b'\n');
            self.advance_lines(1 + usize::from(is_crlf), 1, 0);
        }
    }

    /// Gives an error the cursor's place and an excerpt.
    #[cold]
    pub fn locate(&mut self, error: Error) -> Error {
        let ends_line =
            |&offset: &usize| matches!(self.window.byte(offset), None | Some(b'\n' | b'\r'));
        let length = (0..CONTEXT).find(ends_line).unwrap_or(CONTEXT);
        let mut lines_behind = self.window.behind().rsplit(|byte| matches!(byte, b'\n' | b'\r'));
        let before = lines_behind.next().unwrap_or_default();
        error.at(self.place, Excerpt::new(before, &self.window.ahead()[..length]))
    }
}

/// A whole number with no sign and no leading zero. One that is too large for a `usize` saturates.
pub(super) fn number(word: &str) -> Option<usize> {
    let is_plain = word == "0" || word.starts_with(|c| ('1'..='9').contains(&c));
    (is_plain && word.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(usize::MAX))
}
