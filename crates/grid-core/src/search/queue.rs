//! The scalar queue for corridors, over the same bits as the wave.
//!
//! In a corridor a patch is a cell or two and seldom leaves its tile. Keeping no books on tiles
//! and testing before each move then beats the wave's branch-free step several times over.

use super::scratch::Scratch;
use super::wave::THIN;
use crate::geometry::Direction;
use crate::plane::Plane;
use crate::tile::{self, Patch};
use std::mem;

/// Moves a thin front on until it is empty or wide, touches a stop, or `time` is `until`.
/// Returns whether it touched a stop.
pub(super) fn creep(
    open: &Plane,
    scratch: &mut Scratch,
    time: &mut u64,
    until: u64,
    stops: impl Fn(usize) -> u64,
) -> bool {
    /// Each patch leads to at most five; a power of two spares the bounds checks.
    const ROOM: usize = (5 * THIN).next_power_of_two();
    let (shape, open) = (open.shape(), open.tiles());
    let Scratch { settled, trace, lists: [stored, spare, _], .. } = scratch;
    let settled = &mut settled.tiles_mut()[..open.len()];
    if spare.len() < 2 * ROOM {
        spare.resize(2 * ROOM, Patch::default());
    }
    let [front, next, ..] = spare.as_chunks_mut::<ROOM>().0 else { unreachable!("just resized") };
    let (mut front, mut next) = (front, next);
    let (mut length, mut now, mut touched) = (stored.len(), *time, 0);
    front[..length].copy_from_slice(stored);

    while (1..THIN).contains(&length) && now < until && touched == 0 {
        let mut queued = 0;
        for &Patch { tile, cells } in &front[..length] {
            let inside = tile::around(cells) & open[tile] & !settled[tile];
            settled[tile] |= inside;
            touched |= inside & stops(tile);
            next[queued % ROOM] = Patch { tile, cells: inside };
            queued += usize::from(inside != 0);
            let beyond = Direction::ALL.map(|direction| {
                let tile = shape.neighbour(tile, direction);
                Patch { tile, cells: tile::spill(cells, direction) & open[tile] & !settled[tile] }
            });
            for patch in beyond {
                if patch.cells != 0 {
                    settled[patch.tile] |= patch.cells;
                    touched |= patch.cells & stops(patch.tile);
                    next[queued % ROOM] = patch;
                    queued += 1;
                }
            }
        }
        mem::swap(&mut front, &mut next);
        (length, now) = (queued, now + 1);
        if let Some(trace) = trace {
            front[..length].iter().for_each(|&patch| trace.record(patch, now));
        }
    }
    stored.clear();
    stored.extend(&front[..length]);
    *time = now;
    touched != 0
}
