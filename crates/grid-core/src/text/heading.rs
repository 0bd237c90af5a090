//! Telling a heading from a map that cannot be read. A refusal costs a moment and a lost map is a
//! wrong output, so in doubt a line is no heading.
//!
//! ```text
//!     Test 2 of 10        grid = ["IP0","G0G"]        2 00 SEOutput
//!     word cells          word     cells               cells  word
//! ```

use crate::map::Notation;
use itertools::Itertools;

/// The smallest square has this many.
const FEWEST_CELLS: usize = 4;
const WORD: &str = "…";

/// `line` is in the case in which it was typed.
pub(super) fn is_heading(line: &str, notation: &Notation) -> bool {
    // A side and its cells may have one wrong letter, as in `3 PWW WW0 W0I`.
    let side = line.chars().next().and_then(|first| first.to_digit(10)).unwrap_or(0) as usize;
    let mut others = line.chars().filter(|&other| other != ' ' && !is_cell(other, notation));
    let is_slip = side > 1 && line.len() > side * side && others.all_equal();
    without_words(line, notation).contains(WORD) && !is_slip && !has_cells(line, notation)
}

/// Whether it has a bar, or enough cells for a map with an end among them.
pub(super) fn has_cells(line: &str, notation: &Notation) -> bool {
    let [start, goal] = [notation.start, notation.goal].map(char::from);
    let mut cells = 0;
    let mut has_end = false;
    for run in
        without_words(line, notation).split(WORD).map(str::trim).filter(|run| !is_ordinary(run))
    {
        let run = run.to_ascii_uppercase();
        // A digit that is no symbol counts only in front, as a side, so `P1001` is no row.
        let is_stray =
            |cell: char| cell == ' ' || cell.is_ascii_digit() && !notation.knows(cell as u8);
        cells += run.len() - run[1..].matches(is_stray).count();
        // A goal by itself may name a problem, as in `Problem E 1259`.
        has_end |=
            run.contains(start) || run.split(' ').any(|row| row.len() > 1 && row.contains(goal));
    }
    line.contains('|') || has_end && cells >= FEWEST_CELLS
}

/// The line with [`WORD`] for each word, and a space for each punctuation mark.
fn without_words(line: &str, notation: &Notation) -> String {
    // These come between the rows of a string literal.
    let line = line.replace("\\n", " ").replace("\\r", " ");
    let mut spaced = String::new();
    for (at, character) in line.char_indices() {
        match line.as_bytes()[at..] {
            // A capitalised word is a word whatever its letters, so it gets one that is no cell.
            [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..] => spaced += " w",
            _ if character.is_alphabetic() || is_cell(character, notation) => {
                spaced.push(character)
            }
            _ => spaced.push(' '),
        }
    }
    // Cells are all in one case, so where it changes, a word or a slip begins or ends.
    let kind = |letter: &char| (letter.is_alphabetic(), letter.is_ascii(), letter.is_uppercase());
    let mut rest = String::new();
    for (_, run) in &spaced.chars().chunk_by(kind) {
        let run = String::from_iter(run);
        let is_word = run.contains(|letter| letter != ' ' && !is_cell(letter, notation));
        rest += if is_word { WORD } else { &run };
    }
    rest
}

/// A number, a letter or a small word, such as any sentence may have between its other words.
fn is_ordinary(run: &str) -> bool {
    run.len() == 1 || run.chars().all(char::is_numeric) || run.chars().all(char::is_lowercase)
}

/// A symbol, a digit, or a letter that gets typed for a zero or a one.
fn is_cell(character: char, notation: &Notation) -> bool {
    let capital = character.to_ascii_uppercase();
    matches!(capital, '0'..='9' | 'O' | 'L')
        || u8::try_from(capital).is_ok_and(|symbol| notation.knows(symbol))
}
