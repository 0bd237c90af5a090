//! Telling a heading by its characters from a map that has lost its shape. A refusal costs a
//! moment and a lost map is a wrong output, so in doubt a line is no heading.
//!
//! ```text
//!     Test 2 of 10        grid = ["IP0","G0G"]        2 00 SEOutput
//!     word cells          word     cells               cells  word
//! ```

use crate::map::Notation;

/// The smallest square has this many.
const FEWEST_CELLS: usize = 4;

/// It has a word, or is a rule or a number such as `---` and `#1`. `line` is as it was typed.
pub(super) fn is_heading(line: &str, notation: &Notation) -> bool {
    if has_bar_or_cells(line, notation) {
        return false;
    }
    let has_word = between_words(line, notation).len() > 1;
    let has_punctuation = line.contains(|mark| mark != ' ' && !is_cell(mark, notation));
    let is_ornament =
        line.chars().count() > 1 && has_punctuation && !line.contains(char::is_alphabetic);
    has_word || is_ornament
}

/// The cells must be enough for a map, and have an end among them.
pub(super) fn has_bar_or_cells(line: &str, notation: &Notation) -> bool {
    if line.contains('|') {
        return true;
    }
    let [start, goal] = [notation.start, notation.goal].map(char::from);
    let mut cells = 0;
    let mut has_end = false;
    for run in between_words(line, notation).iter().map(|run| run.trim()) {
        // Any sentence may have a letter, a number or a small word between its other words.
        let is_all = |kind: fn(char) -> bool| run.chars().all(kind);
        if run.len() == 1 || is_all(char::is_numeric) || is_all(char::is_lowercase) {
            continue;
        }
        let run = run.to_ascii_uppercase();
        // A digit that is no symbol counts only in front, as a side, so `P1001` is no row.
        let is_stray_digit = |c: char| c.is_ascii_digit() && !notation.knows(c as u8);
        cells += run.len() - run[1..].matches(|c| c == ' ' || is_stray_digit(c)).count();
        // A goal by itself may name a problem, as in `Problem E 1259`.
        let has_goal = run.split(' ').any(|row| row.len() > 1 && row.contains(goal));
        has_end |= run.contains(start) || has_goal;
    }
    has_end && cells >= FEWEST_CELLS
}

/// The cells before, between and after a line's words, with a space for each punctuation mark.
fn between_words(line: &str, notation: &Notation) -> Vec<String> {
    // These come between the rows of a string literal.
    let line = line.replace("\\n", " ").replace("\\r", " ");
    let is_foreign = |letter: char| letter.is_alphabetic() && !is_cell(letter, notation);
    let mut runs = Vec::new();
    let mut run = String::new();
    let mut rest = line.as_str();
    while let Some(length) = piece_length(rest) {
        let (piece, after) = rest.split_at(length);
        if is_capitalised(rest) || piece.contains(is_foreign) {
            runs.push(std::mem::take(&mut run));
        } else {
            run.extend(piece.chars().map(|c| if is_cell(c, notation) { c } else { ' ' }));
        }
        rest = after;
    }
    runs.push(run);
    runs
}

/// The bytes that a text begins with in one case. Cells are all in one case, so where it changes, a
/// word or a slip begins or ends. `None` if the text is empty.
fn piece_length(text: &str) -> Option<usize> {
    let case = |letter: char| (letter.is_alphabetic(), letter.is_ascii(), letter.is_uppercase());
    let first = text.chars().next()?;
    let wanted = if is_capitalised(text) { case('a') } else { case(first) };
    for (at, next) in text.char_indices().skip(1) {
        if case(next) != wanted || is_capitalised(&text[at..]) {
            return Some(at);
        }
    }
    Some(text.len())
}

/// Whether a text begins as `Test` does.
fn is_capitalised(text: &str) -> bool {
    let [first, second, third, ..] = text.as_bytes() else { return false };
    first.is_ascii_uppercase() && second.is_ascii_lowercase() && third.is_ascii_lowercase()
}

/// A symbol, a digit, or a letter that gets typed for a zero or a one.
fn is_cell(character: char, notation: &Notation) -> bool {
    let capital = character.to_ascii_uppercase();
    matches!(capital, '0'..='9' | 'O' | 'L')
        || u8::try_from(capital).is_ok_and(|symbol| notation.knows(symbol))
}
