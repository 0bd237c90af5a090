//! Delta debugging: making a failing input smaller, big steps first, for as long as it still fails.

use super::resize;
use crate::position::{Direction, Position};
use crate::program::problem::sketch::Sketch;
use itertools::{Itertools, iproduct};
use std::iter;
use std::ops::{ControlFlow, Range};

/// How many ways to cut a map are tried for each width: at first, and once the big steps are made.
const HASTY_CUTS: usize = 3;
const THOROUGH_CUTS: usize = 150;
/// In a longer input, halving finds the map that matters sooner than trying each alone.
const MOST_TRIED_ALONE: usize = 40;
/// Finding free cells for more landmarks than this takes longer than cutting does.
const MOST_MOVED_TOGETHER: usize = 300;

/// Shrinks `maps` in place, of which the one at `suspect` is the likeliest to matter.
/// `still_fails` sees only inputs of valid maps, and may stop the work.
pub fn shrink<Stop>(
    maps: &mut Vec<Sketch>,
    suspect: usize,
    still_fails: impl FnMut(&[Sketch]) -> ControlFlow<Stop, bool>,
) -> ControlFlow<Stop> {
    let mut shrinker = Shrinker { maps, still_fails };
    if shrinker.maps.len() > 1 {
        shrinker.adopt(iter::once(vec![shrinker.maps[suspect].clone()]))?;
    }
    shrinker.pass(HASTY_CUTS)?;
    loop {
        let before = shrinker.maps.clone();
        shrinker.pass(THOROUGH_CUTS)?;
        // Only when nothing more can go: moving things together may free another row and column.
        if *shrinker.maps == before {
            for index in 0..shrinker.maps.len() {
                shrinker.gather(index)?;
            }
        }
        if *shrinker.maps == before {
            return ControlFlow::Continue(());
        }
    }
}

struct Shrinker<'a, F> {
    maps: &'a mut Vec<Sketch>,
    still_fails: F,
}

impl<Stop, F: FnMut(&[Sketch]) -> ControlFlow<Stop, bool>> Shrinker<'_, F> {
    fn pass(&mut self, cuts: usize) -> ControlFlow<Stop> {
        self.drop_maps()?;
        for index in 0..self.maps.len() {
            self.resize(index)?;
            self.cut_lines(index, cuts)?;
            self.clear(index, |map| map.marks().collect())?;
            // Fewer marks fit a smaller map, which has fewer walls to try.
            self.resize(index)?;
            self.clear(index, |map| map.find(map.notation.wall).collect())?;
        }
        ControlFlow::Continue(())
    }

    fn resize(&mut self, index: usize) -> ControlFlow<Stop> {
        loop {
            let map = self.maps[index].clone();
            if resize::landmarks(&map).len() > MOST_MOVED_TOGETHER
                || !self.adopt_map(index, resize::candidates(&map))?
            {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Keeps the first of `candidates` that fails, and returns whether one did.
    fn adopt(&mut self, candidates: impl Iterator<Item = Vec<Sketch>>) -> ControlFlow<Stop, bool> {
        for candidate in candidates {
            if (self.still_fails)(&candidate)? {
                *self.maps = candidate;
                return ControlFlow::Continue(true);
            }
        }
        ControlFlow::Continue(false)
    }

    fn adopt_map(
        &mut self,
        index: usize,
        candidates: impl Iterator<Item = Sketch>,
    ) -> ControlFlow<Stop, bool> {
        let maps = self.maps.clone();
        let valid = candidates.filter(|map| map.grid().is_ok());
        self.adopt(valid.map(|map| [&maps[..index], &[map], &maps[index + 1..]].concat()))
    }

    fn drop_maps(&mut self) -> ControlFlow<Stop> {
        loop {
            let maps = self.maps.clone();
            // Most mistakes need just one map, and the smallest that fails is the best start.
            let alone = maps
                .iter()
                .filter(|_| (2..=MOST_TRIED_ALONE).contains(&maps.len()))
                .sorted_by_key(|map| map.rows)
                .map(|map| vec![map.clone()]);
            let without = stretches(maps.len()).filter(|gone| gone.len() < maps.len());
            if !self.adopt(
                alone.chain(without.map(|gone| [&maps[..gone.start], &maps[gone.end..]].concat())),
            )? {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Removes as many rows as columns, since a map stays square.
    fn cut_lines(&mut self, index: usize, most_tries: usize) -> ControlFlow<Stop> {
        let mut width = self.maps[index].rows / 2;
        while width > 0 {
            let map = self.maps[index].clone();
            let ends =
                map.find(map.notation.start).chain(map.find(map.notation.goal)).collect_vec();
            // The emptiest lines are the likeliest not to matter.
            let marks = map.marks().collect_vec();
            let choices = |line: fn(&Position) -> usize| {
                let firsts =
                    (0..=map.rows - width).step_by(width).chain([map.rows - width]).dedup();
                let count = |first: usize, cells: &[Position]| {
                    cells.iter().filter(|cell| (first..first + width).contains(&line(cell))).count()
                };
                firsts
                    .filter(|&first| count(first, &ends) == 0)
                    .sorted_by_key(|&first| count(first, &marks))
                    .enumerate()
                    .collect_vec()
            };
            let cuts = iproduct!(choices(|cell| cell.row), choices(|cell| cell.col))
                .sorted_by_key(|(row, col)| row.0 + col.0);
            let smaller = cuts.take(most_tries).map(|((_, top), (_, left))| {
                let skip =
                    |line: usize, first: usize| if line < first { line } else { line + width };
                let side = map.rows - width;
                Sketch::from_fn(map.notation, side, side, |cell| {
                    map[Position::new(skip(cell.row, top), skip(cell.col, left))]
                })
            });
            width = if self.adopt_map(index, smaller)? {
                width.min(self.maps[index].rows / 2)
            } else {
                width / 2
            };
        }
        ControlFlow::Continue(())
    }

    /// Turns the cells that `find` lists into floor: all, then by halves, down to one by one.
    fn clear(&mut self, index: usize, find: fn(&Sketch) -> Vec<Position>) -> ControlFlow<Stop> {
        let cells = find(&self.maps[index]);
        for stretch in stretches(cells.len()) {
            let map = &self.maps[index];
            if cells[stretch.clone()].iter().any(|&cell| map[cell] != map.notation.floor) {
                let cleared = map.with(map.notation.floor, cells[stretch].iter().copied());
                self.adopt_map(index, iter::once(cleared))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Moves an end or a mark one cell up or left, onto floor.
    fn gather(&mut self, index: usize) -> ControlFlow<Stop> {
        let map = self.maps[index].clone();
        let movable = resize::landmarks(&map);
        let moves = iproduct!(movable, [Direction::Up, Direction::Left])
            .map(|(from, way)| (from, way.step(from)));
        let moves = moves.filter(|&(_, to)| map.holds(to) && map[to] == map.notation.floor);
        self.adopt_map(
            index,
            moves.map(|(from, to)| map.with(map[from], [to]).with(map.notation.floor, [from])),
        )?;
        ControlFlow::Continue(())
    }
}

/// All of `0..length`, then its halves, its quarters and so on down to single items.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = iter::successors(Some(length).filter(|&length| length > 0), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |first| first..length.min(first + size))
    })
}
