//! Flood fill: what can be reached at all, with no thought of distance.
//!
//! With no levels to keep apart, a tile is filled only once for each way into it. So this shows that
//! there is no way several times sooner than a search does.

use super::checkpoint::{Checkpoint, to_the_end};
use super::tuning::{HADLOCK_WORK_PER_TILE, TILES_PER_CHECKPOINT};
use crate::bits::{Plane, tile};
use crate::position::{Direction, Position};
use std::ops::ControlFlow::{self, Continue};

/// Every cell that can be walked to from `from`.
pub fn reach(open: &Plane, from: Position) -> Plane {
    to_the_end(|never| flood(open, from, None, never)).region
}

pub(super) struct Flood {
    /// What was filled. Unless the target is in it, that is all that can be reached.
    pub region: Plane,
    pub tiles_filled: u64,
}

/// Fills from `from` until it comes to `target`. It heads that way, so if there is a way it usually
/// sees few tiles.
pub(super) fn flood<B>(
    open: &Plane,
    from: Position,
    target: Option<Position>,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Flood> {
    let shape = open.shape();
    let open = open.tiles();
    let aim = target.unwrap_or(from);
    let target = target.map(|cell| shape.patch(cell)).unwrap_or_default();
    let mut region = Plane::empty(shape);
    let mut tiles_filled = 0;
    let filled = region.tiles_mut();
    let mut waiting = vec![shape.patch(from)];
    while let Some(mut patch) = waiting.pop() {
        if patch.cells & !filled[patch.tile] == 0 {
            continue;
        }
        patch.cells = fill(patch.cells, open[patch.tile]);
        filled[patch.tile] |= patch.cells;
        tiles_filled += 1;
        if tiles_filled % TILES_PER_CHECKPOINT == 0 {
            checkpoint(TILES_PER_CHECKPOINT * HADLOCK_WORK_PER_TILE)?;
        }
        if patch.cells & target.in_tile(patch.tile) != 0 {
            break;
        }
        // The last to be pushed is tried first.
        let [major, minor] = heading(shape.corner(patch.tile), aim);
        for direction in [major.opposite(), minor.opposite(), minor, major] {
            let next = shape.spill(patch, direction);
            let next = next.within(open[next.tile] & !filled[next.tile]);
            tile::push_if(&mut waiting, next.cells != 0, next);
        }
    }
    Continue(Flood { region, tiles_filled })
}

/// The two directions toward a cell, that with the longer way to go first.
fn heading(from: Position, to: Position) -> [Direction; 2] {
    let across = if to.col < from.col { Direction::Left } else { Direction::Right };
    let along = if to.row < from.row { Direction::Up } else { Direction::Down };
    if to.col.abs_diff(from.col) > to.row.abs_diff(from.row) {
        [across, along]
    } else {
        [along, across]
    }
}

fn fill(mut cells: u64, open: u64) -> u64 {
    let step = |cells: u64| cells | tile::around(cells) & open;
    loop {
        // Several steps for each test, since it is the loop's exit that is hard to predict.
        let before = step(step(cells));
        cells = step(before);
        if cells == before {
            return cells;
        }
    }
}
