//! Turns eight rows of symbols into tiles, sixteen columns at a time.
//!
//! Everything here works on fixed arrays without branches, so that the compiler emits vector code.

use crate::census::Census;
use crate::geometry::Position;
use crate::grid::Grid;
use crate::marks::MarkedTile;
use crate::tile::{self, Patch, SIDE, TOP_ROW};
use std::array;

/// Columns packed at once. A band's text must go on for this many bytes after its last cell.
pub(crate) const WIDTH: usize = 2 * SIDE;

type Block<'a> = [&'a [u8; WIDTH]; SIDE];

/// Stores one band, whose rows begin `pitch` bytes apart in `text`, and counts it in `census`.
///
/// Returns `None` if the band breaks a rule, leaving marks and counts for the caller to undo.
pub(crate) fn pack_band(
    grid: &mut Grid,
    census: &mut Census,
    band: usize,
    text: &[u8],
    pitch: usize,
) -> Option<()> {
    let (notation, shape) = (grid.notation, grid.shape());
    let (wall, floor) = (notation.wall, notation.floor);
    let first_mark = *notation.marks.start();
    let mark_span = notation.marks.end() - first_mark;
    let height = (shape.rows - band * SIDE).min(SIDE);
    let real_rows = TOP_ROW * ((1 << height) - 1);
    let blocks = shape.cols.div_ceil(WIDTH);
    // A short last band repeats its last row, which `real_rows` then masks.
    let rows: [&[[u8; WIDTH]]; SIDE] =
        array::from_fn(|row| &text[row.min(height - 1) * pitch..].as_chunks().0[..blocks]);
    let last_cols = u128::MAX >> (8 * (blocks * WIDTH - shape.cols));

    for (index, open) in grid.open.band_mut(band).as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let block: Block = array::from_fn(|row| &rows[row][index]);
        let real_cols = if index + 1 == blocks { last_cols } else { u128::MAX };
        let real = [real_cols as u64 & real_rows, (real_cols >> 64) as u64 & real_rows];
        let (walls, floors) = (select(block, |s| s == wall), select(block, |s| s == floor));
        *open = array::from_fn(|half| real[half] & !walls[half]);
        let special: [u64; 2] = array::from_fn(|half| open[half] & !floors[half]);
        if special == [0, 0] {
            continue;
        }

        let marks = select(block, |symbol| symbol.wrapping_sub(first_mark) <= mark_span);
        let code = if mark_span == 0 {
            [1, 2, 4].map(|bit| [if first_mark & bit == 0 { 0 } else { u64::MAX }; 2])
        } else {
            [
                select(block, |s| s & 1 != 0),
                select(block, |s| s & 2 != 0),
                select(block, |s| s & 4 != 0),
            ]
        };
        for half in 0..2 {
            let cells = marks[half] & special[half];
            if cells != 0 {
                let patch = Patch { tile: shape.first_tile(band) + 2 * index + half, cells };
                grid.marked.push(MarkedTile { patch, code: code.map(|word| word[half] & cells) });
                census.marks += cells.count_ones() as usize;
            }
            for bit in tile::bits(special[half] & !cells) {
                let (row, col) = (bit % SIDE, half * SIDE + bit / SIDE);
                let symbol = Some(block[row][col]).filter(|&symbol| notation.knows(symbol))?;
                let cell = Position::new(band * SIDE + row, index * WIDTH + col);
                census.count(notation, symbol, cell).ok()?;
            }
        }
    }
    (census.marks <= notation.mark_limit).then_some(())
}

/// The block's two tiles, with a bit set for each symbol that passes `test`.
#[inline(always)]
fn select(block: Block, test: impl Fn(u8) -> bool) -> [u64; 2] {
    let mut columns = [0u8; WIDTH];
    for (col, column) in columns.iter_mut().enumerate() {
        for (row, symbols) in block.iter().enumerate() {
            *column |= if test(symbols[col]) { 1 << row } else { 0 };
        }
    }
    let (halves, _) = columns.as_chunks();
    [u64::from_le_bytes(halves[0]), u64::from_le_bytes(halves[1])]
}
