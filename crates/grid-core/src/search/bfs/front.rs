//! The front of a breadth-first search, and how it steps.
//!
//! The front is a list of *runners*, each some cells of one tile. In a corridor a runner is one
//! cell and stays in its tile for several steps, so it looks at the neighbouring tiles only as it
//! enters its own, to note the exits, and again when it stands on one.
//!
//! All runners step within their tiles before any crosses a border. On open ground a tile's own
//! runner then gets to each cell first, so a tile has one runner, however many sides feed it.

use crate::bits::{Patch, tile};
use crate::position::Direction;
use crate::search::tuning::WORK_PER_PATCH;
use crate::search::visited::Ground;
use std::ops::Range;

#[derive(Debug, Default)]
pub(in crate::search) struct Front {
    runners: Vec<Runner>,
    /// The cells that stood on an exit when this step began.
    leavers: Vec<Patch>,
    /// That of each runner's step and each seed, in all searches so far.
    pub work: u64,
}

#[derive(Clone, Copy, Debug)]
struct Runner {
    patch: Patch,
    /// At least the cells of its tile from which a step may lead to another tile.
    exits: u64,
    targets: u64,
}

impl Front {
    pub fn clear(&mut self) {
        self.runners.clear();
    }

    pub fn patches(&self) -> impl ExactSizeIterator<Item = Patch> {
        self.runners.iter().map(|runner| runner.patch)
    }

    /// Adds cells that have just been settled, if there are any.
    #[inline]
    pub fn seed(&mut self, patch: Patch) {
        let runner = Runner { patch, exits: u64::MAX, targets: 0 };
        tile::push_if(&mut self.runners, patch.cells != 0, runner);
        self.work += WORK_PER_PATCH;
    }

    pub fn remove(&mut self, cells: impl Fn(usize) -> u64) {
        self.runners.retain_mut(|runner| {
            runner.patch.cells &= !cells(runner.patch.tile);
            runner.patch.cells != 0
        });
    }

    /// Steps through `times`, unless the front touches a target or dies out first.
    /// Returns the time reached, and whether it touched.
    #[inline(never)]
    pub fn run(
        &mut self,
        ground: Ground,
        times: Range<u64>,
        targets: impl Fn(usize) -> u64,
    ) -> (u64, bool) {
        // A local copy stays in registers, and with one length an index is checked once.
        let mut ground = Ground { settled: &mut ground.settled[..ground.open.len()], ..ground };
        for runner in &mut self.runners {
            runner.targets = targets(runner.patch.tile);
        }
        let mut time = times.start;
        let mut touched = 0;
        while !self.runners.is_empty() && time < times.end && touched == 0 {
            if let [lone] = &mut self.runners[..] {
                let arrival = lone.run_alone(&mut ground, time..times.end - 1);
                self.work += WORK_PER_PATCH * (arrival - time);
                time = arrival;
            }
            time += 1;
            self.work += WORK_PER_PATCH * self.runners.len() as u64;
            touched =
                self.step_within_tiles(&mut ground) | self.cross_borders(&mut ground, &targets);
            if let Some(trace) = &mut ground.trace {
                for runner in &self.runners {
                    trace.record(runner.patch, time);
                }
            }
        }
        (time, touched != 0)
    }

    /// Returns the targets that were settled, from any tile.
    #[inline(always)]
    fn step_within_tiles(&mut self, ground: &mut Ground) -> u64 {
        let runners = &mut self.runners[..];
        let mut alive = 0;
        let mut touched = 0;
        for index in 0..runners.len() {
            let runner = runners[index];
            let Patch { tile, cells } = runner.patch;
            let fresh = tile::around(cells) & ground.free(tile);
            ground.settled[tile] |= fresh;
            touched |= fresh & runner.targets;
            // Whether it lives is a coin toss, so it is always written and only sometimes counted.
            runners[alive] = Runner { patch: Patch { tile, cells: fresh }, ..runner };
            alive += usize::from(fresh != 0);
            if cells & runner.exits != 0 {
                self.leavers.push(Patch { tile, cells });
            }
        }
        self.runners.truncate(alive);
        touched
    }

    /// Returns the targets that were settled, from any tile.
    #[inline(always)]
    fn cross_borders(&mut self, ground: &mut Ground, targets: impl Fn(usize) -> u64) -> u64 {
        let mut touched = 0;
        for &leaver in &self.leavers {
            Direction::each(
                #[inline(always)]
                |direction| {
                    let spilled = ground.shape.spill(leaver, direction);
                    let fresh = spilled.within(ground.free(spilled.tile));
                    if fresh.cells != 0 {
                        ground.settled[fresh.tile] |= fresh.cells;
                        let runner = Runner::enter(ground, fresh, targets(fresh.tile));
                        touched |= fresh.cells & runner.targets;
                        self.runners.push(runner);
                    }
                },
            );
        }
        self.leavers.clear();
        touched
    }
}

impl Runner {
    #[inline(always)]
    fn enter(ground: &Ground, patch: Patch, targets: u64) -> Self {
        let mut exits = 0;
        for direction in Direction::ALL {
            let beyond = ground.free(ground.shape.neighbour(patch.tile, direction));
            exits |= tile::spill(beyond, direction.opposite());
        }
        Self { patch, exits, targets }
    }

    /// The only runner steps in registers through `times`, as long as nothing happens.
    /// Returns the time reached.
    #[inline(always)]
    fn run_alone(&mut self, ground: &mut Ground, times: Range<u64>) -> u64 {
        let Patch { tile, mut cells } = self.patch;
        let mut free = ground.free(tile);
        let mut time = times.start;
        while time < times.end && cells & self.exits == 0 {
            let fresh = tile::around(cells) & free;
            if fresh == 0 || fresh & self.targets != 0 {
                break;
            }
            cells = fresh;
            free ^= fresh;
            time += 1;
            ground.record(Patch { tile, cells }, time);
        }
        self.patch.cells = cells;
        ground.settled[tile] = ground.open[tile] & !free;
        time
    }
}
