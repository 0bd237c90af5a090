//! Pastes that lost every line break, such as `2SE002S10E`.

use super::Reader;
use super::rows::Spacing;
use super::scanner::{LONG_LINE, number};
use crate::error::{Error, ErrorKind};
use crate::map::{Layout, Notation};
use std::collections::VecDeque;
use std::io::Read;

/// One map of a word: a side of `digits` digits, and then its rows with `bars` bars between each two.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    digits: usize,
    side: usize,
    bars: usize,
}

impl Piece {
    fn length(self) -> usize {
        self.digits + self.side * self.side + self.bars * self.side.saturating_sub(1)
    }
}

impl<R: Read> Reader<R> {
    /// The maps of the line at the cursor, if it is one word that splits in just one way. There are
    /// none if it does not look run together, and the layout should read or refuse it.
    #[cold]
    pub(super) fn split_line(&mut self) -> Result<VecDeque<Piece>, Error> {
        let notation = self.builder.notation();
        let word = self.line_from(0, LONG_LINE).unwrap_or_default().text;
        let has_end = word.contains([notation.start, notation.goal].map(char::from));
        let word = if word.contains(' ') || !has_end { &[] } else { word.as_bytes() };
        let cause = match (split(word, notation), notation.layout, word) {
            (Ok(pieces), ..) => return Ok(pieces),
            (Err(0), Layout::RowPerLine, [b'1'..=b'9', ..]) => "does not split into valid maps",
            // Bars fix the split, so the layout can say exactly where it goes wrong.
            (Err(0), ..) => return Ok(VecDeque::new()),
            (Err(_), ..) => "splits into maps in more than one way",
        };
        let error =
            Error::new(ErrorKind::LostLineBreaks, format!("this line is one word, and it {cause}"));
        Err(self.scanner.locate(error.with_hint("put the side and each row on a line of its own")))
    }

    pub(super) fn read_piece(&mut self, Piece { digits, side, bars }: Piece) -> Result<(), Error> {
        self.builder.set_size(side, side);
        for row in 0..side {
            for _ in 0..if row == 0 { digits } else { bars } {
                // Looking passes over what is invisible.
                self.scanner.peek();
                self.scanner.bump();
            }
            self.read_cells(side, Spacing::OneWord)?;
            self.builder.end_row();
        }
        Ok(())
    }
}

/// The only split of `word`, or how many there are: 0, or 2 for several.
fn split(word: &[u8], notation: &Notation) -> Result<VecDeque<Piece>, u8> {
    let mut splits_from = vec![0; word.len() + 1];
    splits_from[word.len()] = 1;
    for at in (0..word.len()).rev() {
        let ways = pieces(&word[at..], notation).map(|piece| splits_from[at + piece.length()]);
        splits_from[at] = ways.sum::<u8>().min(2);
    }
    let mut at = 0;
    let mut found = VecDeque::new();
    while let Some(piece) = pieces(&word[at..], notation).find(|p| splits_from[at + p.length()] > 0)
    {
        at += piece.length();
        found.push_back(piece);
    }
    if splits_from[0] == 1 { Ok(found) } else { Err(splits_from[0]) }
}

/// The valid maps that `text` could begin with.
fn pieces(text: &[u8], notation: &Notation) -> impl Iterator<Item = Piece> {
    let after_side = |digits: usize| {
        let side = number(str::from_utf8(text.get(..digits)?).ok()?)?;
        Some(Piece { digits, side, bars: 0 })
    };
    let with_bars = |side| Piece { digits: 0, side, bars: 1 };
    // Within 4,096 characters a side has one or two digits.
    let candidates = match notation.layout {
        Layout::RowPerLine => [after_side(1), after_side(2)],
        Layout::OneLine => [text.iter().position(|&symbol| symbol == b'|').map(with_bars), None],
    };
    candidates.into_iter().flatten().filter(|piece| {
        let Some(rows) = text.get(piece.digits..piece.length()).filter(|_| piece.side > 1) else {
            return false;
        };
        let fits =
            |(place, &symbol): (usize, &u8)| match place % (piece.side + piece.bars) < piece.side {
                true => notation.knows(symbol),
                false => symbol == b'|',
            };
        notation.has_ends(rows) && rows.iter().enumerate().all(fits)
    })
}
