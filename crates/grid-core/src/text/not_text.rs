//! Naming what is no text in a form that can be read. Nothing here reads it.

use super::Reader;
use super::scanner::LONG_LINE;
use crate::map::Notation;
use itertools::Itertools;
use std::io::Read;

/// The bytes that are looked at, from an error on.
const SAMPLE: usize = 128;
/// In UTF-16, at least this percentage of the zero bytes lie two apart.
const LEAST_PERCENT_ALTERNATE: usize = 75;
const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// A cause, and a hint.
type Naming = (&'static str, &'static str);

const SAVE_AGAIN: &str = "save all of the maps again as one file, in UTF-8";
const ZIP: Naming = (
    "this is not a text file, but a zip archive, as `.xlsx` and `.docx` files are",
    "save a spreadsheet as CSV, and a document as plain text",
);
const BINARY: Naming =
    ("this is not a text file: it has binary data", "save the maps as plain text");
const UNMARKED_UTF16: Naming = ("this is UTF-16 with no byte-order mark", SAVE_AGAIN);
const MIXED: Naming =
    ("UTF-16 is mixed with other text here, as when two shells write to one file", SAVE_AGAIN);

impl<R: Read> Reader<R> {
    /// What the bytes round the cursor show themselves to be.
    #[cold]
    pub(super) fn name_what_is_not_text(&mut self) -> Option<Naming> {
        let window = &mut self.scanner.window;
        let is_on_line = |byte: &u8| !matches!(byte, b'\n' | b'\r');
        let line = (0..LONG_LINE).map_while(|at| window.byte(at).filter(is_on_line)).collect_vec();
        if is_ascii_read_as_utf16(&String::from_utf8_lossy(&line), self.builder.notation()) {
            return Some(MIXED);
        }
        // Nobody types these bytes, so only then may more than the line be waited for.
        if !line.iter().any(|byte| matches!(byte, 0..=6 | 0x1a)) {
            return None;
        }
        let mut sample = window.behind().to_vec();
        sample.extend((0..SAMPLE).map_while(|offset| window.byte(offset)));
        if sample.starts_with(ZIP_MARK) {
            return Some(ZIP);
        }
        // In UTF-16, every other byte of plain letters and digits is 0.
        let zeros = sample.iter().positions(|&byte| byte == 0).collect_vec();
        let (first, _) = zeros.split_first().filter(|(_, others)| !others.is_empty())?;
        let alternate = zeros.array_windows().filter(|[a, b]| b - a == 2).count();
        if 100 * alternate < LEAST_PERCENT_ALTERNATE * (zeros.len() - 1) {
            return Some(BINARY);
        }
        Some(if *first <= 1 && self.maps_read == 0 { UNMARKED_UTF16 } else { MIXED })
    }
}

/// Whether a line is what a map in ASCII turns into after a UTF-16 mark.
pub(super) fn is_ascii_read_as_utf16(line: &str, notation: &Notation) -> bool {
    // An odd last byte is lost.
    let pairs = line.chars().filter(|&c| !c.is_ascii() && c != char::REPLACEMENT_CHARACTER);
    let bytes = String::from_iter(pairs).encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let is_ascii = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let has = |symbol: u8| bytes.iter().any(|byte| byte.eq_ignore_ascii_case(&symbol));
    let is_text = bytes.iter().all(is_ascii) && bytes.iter().any(u8::is_ascii_whitespace);
    let lacks_goal = notation.needs_goal && !has(notation.goal);
    is_text && has(notation.start) && !lacks_goal
}
