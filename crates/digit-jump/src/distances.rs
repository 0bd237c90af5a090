//! One-to-many questions, by one breadth-first search that goes on only when it is asked to.
//!
//! Each front is noted as it is reached, so the cells are listed nearest first. A table of times is
//! filled from that list only if some cell is asked about.

use crate::by_bfs::Digits;
use crate::distance_map::{DistanceMap, Known};
use grid_core::internal::bits::Patch;
use grid_core::internal::map::Terrain;
use grid_core::internal::search::{Bfs, Halt, Jumps, Want, Workspace};
use grid_core::{Position, Route};
use std::{fmt, mem};

/// The times between some sources and every cell, from [`Solver::distances`](crate::Solver::distances).
///
/// One search serves all questions, and goes only as far as they need. Jumps count as in any trip.
pub struct Distances<'a> {
    terrain: &'a Terrain,
    search: Bfs<'a>,
    digits: Digits<'a>,
    memory: &'a mut Memory,
    /// How many of the fronts' patches are in the table of times.
    tabulated: usize,
}

/// What a solver keeps from one [`Distances`] to the next.
#[derive(Default)]
pub(crate) struct Memory {
    sources: Vec<Position>,
    /// Every front so far, with its time.
    fronts: Vec<(Patch, u32)>,
    /// Row by row. It is never cleared, since the search knows which cells it has settled.
    times: Vec<u32>,
}

impl<'a> Distances<'a> {
    /// The sources must be open cells.
    pub(crate) fn new(
        terrain: &'a Terrain,
        sources: &[Position],
        workspace: &'a mut Workspace,
        memory: &'a mut Memory,
    ) -> Self {
        sources.clone_into(&mut memory.sources);
        memory.fronts.clear();
        let mut search = workspace.bfs(terrain.open(), Want::Distance);
        search.seed(sources.iter().map(|&source| terrain.shape().patch(source)));
        let mut digits = Digits::new(terrain);
        digits.take(&mut search);
        let mut distances = Self { terrain, search, digits, memory, tabulated: 0 };
        distances.note_front();
        distances
    }

    /// The time from a cell to the nearest source; `None` if it is cut off, a wall or off the map.
    ///
    /// ```
    /// use digit_jump::{Cell, Position, Solver, Terrain};
    ///
    /// let hall = Terrain::from_fn(1, 9, |_, _| Cell::Floor)?;
    /// let exits = [Position::new(0, 0), Position::new(0, 8)];
    /// let mut solver = Solver::new();
    /// let mut distances = solver.distances(&hall, &exits)?;
    /// assert_eq!(distances.get(Position::new(0, 6)), Some(2));
    /// assert_eq!(distances.get(Position::new(1, 6)), None);
    /// # Ok::<(), digit_jump::Error>(())
    /// ```
    pub fn get(&mut self, at: Position) -> Option<u64> {
        if !self.terrain.open().contains(at) {
            return None;
        }
        while !self.search.settled().contains(at) {
            if !self.step() {
                return None;
            }
        }
        self.tabulate();
        self.known().time(at)
    }

    /// A quickest route from a cell to its nearest source; `None` where [`get`](Self::get) is.
    ///
    /// ```
    /// use digit_jump::{Cell, Position, Solver, Terrain};
    ///
    /// let hall = Terrain::from_fn(1, 9, |_, _| Cell::Floor)?;
    /// let mut solver = Solver::new();
    /// let mut distances = solver.distances(&hall, &[Position::new(0, 8)])?;
    /// let route = distances.route_from(Position::new(0, 6)).expect("the hall is open");
    /// assert!(route.steps().map(|step| step.position.col).eq([6, 7, 8]));
    /// # Ok::<(), digit_jump::Error>(())
    /// ```
    pub fn route_from(&mut self, at: Position) -> Option<Route> {
        self.get(at)?;
        self.known().route_from(at, self.digits)
    }

    /// Every cell that can be reached, with its time, from the sources on. Cells that tie come in
    /// no set order. It searches as it goes, so `take_while` gives a range and `find` the nearest.
    ///
    /// ```
    /// use digit_jump::{Cell, Position, Solver, Terrain};
    ///
    /// let field = Terrain::from_fn(1000, 1000, |_, _| Cell::Floor)?;
    /// let mut solver = Solver::new();
    /// let mut distances = solver.distances(&field, &[Position::new(500, 500)])?;
    /// assert_eq!(distances.nearest_first().take_while(|&(_, time)| time <= 2).count(), 13);
    /// # Ok::<(), digit_jump::Error>(())
    /// ```
    pub fn nearest_first(&mut self) -> impl Iterator<Item = (Position, u64)> {
        let shape = self.terrain.shape();
        let patches = (0..).map_while(|number| self.patch(number));
        patches
            .flat_map(move |(patch, time)| shape.cells(patch).map(move |cell| (cell, time.into())))
    }

    /// Finishes the search, and gives its times in a form that frees the solver and the terrain.
    ///
    /// ```
    /// use digit_jump::{Cell, Position, Solver, Terrain};
    ///
    /// let hall = Terrain::from_fn(1, 9, |_, _| Cell::Floor)?;
    /// let mut solver = Solver::new();
    /// let to_west = solver.distances(&hall, &[Position::new(0, 0)])?.into_map();
    /// let to_east = solver.distances(&hall, &[Position::new(0, 8)])?.into_map();
    /// let here = Position::new(0, 6);
    /// assert_eq!((to_west.get(here), to_east.get(here)), (Some(6), Some(2)));
    /// # Ok::<(), digit_jump::Error>(())
    /// ```
    pub fn into_map(mut self) -> DistanceMap {
        let shape = self.terrain.shape();
        // The table may have served a larger terrain, and must not stay that large.
        self.memory.times.truncate(shape.rows * shape.cols);
        self.memory.times.shrink_to_fit();
        while self.step() {}
        self.tabulate();
        DistanceMap {
            terrain: self.terrain.clone(),
            origins: self.digits.origins,
            sources: mem::take(&mut self.memory.sources),
            settled: self.search.settled().clone(),
            times: mem::take(&mut self.memory.times),
        }
    }

    /// One of the fronts' patches, or the first of the next front.
    #[inline]
    fn patch(&mut self, number: usize) -> Option<(Patch, u32)> {
        if number == self.memory.fronts.len() {
            self.step();
        }
        self.memory.fronts.get(number).copied()
    }

    /// Settles the next front. Returns false if there is none.
    fn step(&mut self) -> bool {
        let halt = self.search.advance(self.search.time() + 1, |tile| self.digits.in_tile(tile));
        if halt == Halt::Touched {
            self.digits.take(&mut self.search);
        }
        self.note_front();
        halt != Halt::Exhausted
    }

    fn note_front(&mut self) {
        let time = self.search.time() as u32;
        self.memory.fronts.extend(self.search.front().map(|patch| (patch, time)));
    }

    /// Brings the table of times up to date with the search.
    fn tabulate(&mut self) {
        let shape = self.terrain.shape();
        let Memory { fronts, times, .. } = self.memory;
        if times.len() < shape.rows * shape.cols {
            // The system supplies each page only when it is first used.
            *times = vec![0; shape.rows * shape.cols];
        }
        for &(patch, time) in &fronts[self.tabulated..] {
            for cell in shape.cells(patch) {
                times[cell.row * shape.cols + cell.col] = time;
            }
        }
        self.tabulated = fronts.len();
    }

    fn known(&self) -> Known<'_> {
        let Memory { sources, times, .. } = &*self.memory;
        Known { sources, settled: self.search.settled(), times }
    }
}

impl fmt::Debug for Distances<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("sources", &self.memory.sources).finish_non_exhaustive()
    }
}
