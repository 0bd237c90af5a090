//! Pastes that lost every line break, such as `2SE002S10E`.

use super::scanner::Scanner;
use crate::error::{Error, ErrorKind};
use crate::map::{Counts, Layout, Notation};
use crate::position::Position;
use itertools::Itertools;
use std::io::Read;

/// Splitting tries every place, so it is only for what a person would paste.
const LONGEST: usize = 4096;

/// One map of a word: the bytes before its first row, and its rows.
struct Piece<'a> {
    head: &'a [u8],
    rows: Vec<&'a [u8]>,
    length: usize,
}

/// If the line at the cursor is one word that splits into maps in just one way, puts blanks between
/// its rows. A line that does not look run together is left for the layout to read or refuse.
#[cold]
pub(super) fn separate_rows<R: Read>(
    scanner: &mut Scanner<R>,
    notation: &Notation,
) -> Result<(), Error> {
    let line = scanner.line_from(0, LONGEST);
    let Some(line) = line.filter(|line| looks_run_together(line.text.as_bytes(), notation)) else {
        return Ok(());
    };
    let word = line.text.into_bytes();
    let cause = match (split(&word, notation), notation.layout) {
        (Ok(pieces), _) => return rewrite(scanner, notation, &pieces, line.end),
        // Bars fix the split, so the layout can say exactly where it goes wrong.
        (Err(_), Layout::OneLine) => return Ok(()),
        (Err(0), _) => "this line is one word, and it does not split into valid maps",
        (Err(_), _) => "this line is one word, and it splits into maps in more than one way",
    };
    let hint = "put the side and each row on a line of its own";
    Err(scanner.locate(Error::new(ErrorKind::LostLineBreaks, cause).with_hint(hint)))
}

fn looks_run_together(word: &[u8], notation: &Notation) -> bool {
    !word.contains(&b' ')
        && match notation.layout {
            Layout::RowPerLine => {
                matches!(word, [b'1'..=b'9', ..])
                    && word.iter().any(|&s| s == notation.start || s == notation.goal)
            }
            Layout::OneLine => {
                let side = word.iter().position(|&symbol| symbol == b'|');
                side.is_some_and(|side| word.len() >= side * (side + 1))
            }
        }
}

/// The only split of `word`, or how many there are: 0, or 2 for several.
fn split<'a>(word: &'a [u8], notation: &Notation) -> Result<Vec<Piece<'a>>, u8> {
    let mut splits_from = vec![0; word.len() + 1];
    splits_from[word.len()] = 1;
    for at in (0..word.len()).rev() {
        let ways = pieces(&word[at..], notation).map(|piece| splits_from[at + piece.length]);
        splits_from[at] = ways.sum::<u8>().min(2);
    }
    if splits_from[0] != 1 {
        return Err(splits_from[0]);
    }
    let mut at = 0;
    let mut found = Vec::new();
    while let Some(piece) = pieces(&word[at..], notation).find(|p| splits_from[at + p.length] == 1)
    {
        at += piece.length;
        found.push(piece);
    }
    Ok(found)
}

/// The valid maps that `text` could begin with.
fn pieces<'a>(text: &'a [u8], notation: &Notation) -> impl Iterator<Item = Piece<'a>> {
    // Within 4,096 characters a side has one or two digits.
    let candidates = match notation.layout {
        Layout::RowPerLine => [piece_after_side(text, 1), piece_after_side(text, 2)],
        Layout::OneLine => [piece_with_bars(text), None],
    };
    candidates.into_iter().flatten().filter(|piece| {
        let cells = || piece.rows.iter().copied().flatten();
        let once = |end| cells().filter(|&&symbol| symbol == end).count() == 1;
        once(notation.start)
            && (once(notation.goal) || !notation.needs_goal)
            && cells().all(|&symbol| notation.knows(symbol))
    })
}

fn piece_after_side(text: &[u8], digits: usize) -> Option<Piece<'_>> {
    let (head @ [b'1'..=b'9', ..], rest) = text.split_at_checked(digits)? else { return None };
    let side: usize = str::from_utf8(head).ok()?.parse().ok()?;
    let rows = rest.get(..side * side)?.chunks(side).collect();
    Some(Piece { head, rows, length: digits + side * side })
}

fn piece_with_bars(text: &[u8]) -> Option<Piece<'_>> {
    let side = text.iter().position(|&symbol| symbol == b'|').filter(|&side| side > 0)?;
    let length = side * (side + 1) - 1;
    let rows = text.get(..length)?.split(|&symbol| symbol == b'|').collect_vec();
    rows.iter().all(|row| row.len() == side).then_some(Piece { head: &[], rows, length })
}

fn rewrite<R: Read>(
    scanner: &mut Scanner<R>,
    notation: &Notation,
    pieces: &[Piece],
    bytes: usize,
) -> Result<(), Error> {
    let mut text = Vec::new();
    let mut at = 0;
    let (gap, bar_width) =
        if notation.layout == Layout::RowPerLine { (b' ', 0) } else { (b'|', 1) };
    for piece in pieces {
        // The limit on marks is checked now, while columns still mean something to the user.
        let mut counts = Counts::default();
        for (row, symbols) in piece.rows.iter().enumerate() {
            for (col, &symbol) in symbols.iter().enumerate() {
                if let Err(error) = counts.count(notation, symbol, Position::new(row, col)) {
                    let before = at + piece.head.len() + row * (symbols.len() + bar_width) + col;
                    for _ in 0..before {
                        scanner.bump();
                    }
                    return Err(scanner.locate(error));
                }
            }
        }
        text.extend([piece.head, b" ", &piece.rows.join(&gap), b" "].concat());
        at += piece.length;
    }
    scanner.window.replace(bytes, &text);
    Ok(())
}
