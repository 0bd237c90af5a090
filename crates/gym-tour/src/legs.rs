//! The lengths of the legs between a tour's stops: the start, the gyms, and last the goal.
//!
//! An open tour has no goal. Its last stop is a stand-in that is no steps from anywhere.

use crate::order::{Table, Tour};
use crate::progress::{Flow, Watch, halt_if_spent};
use crate::trip::Trip;
use grid_core::Position;
use grid_core::internal::bits::{Path, Plane, manhattan};
use grid_core::internal::search::{Budget, DistanceTable, Link, Searcher, Want, links};
use std::iter;
use std::ops::ControlFlow::Continue;

/// The most elementary operations that a probe takes for each tile of the map.
const WORK_PER_PROBED_TILE: u64 = 8;

/// What [`Legs`] keeps from one map to the next.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    pub searcher: Searcher,
    /// On the map as it is.
    anywhere: DistanceTable,
    /// Under the plateau-last reading: the map with its goal walled up, and the distances there.
    off_plateau: Option<(Plane, DistanceTable)>,
}

/// Lower bounds that turn exact as they are measured.
pub(crate) struct Legs<'a> {
    open: &'a Plane,
    is_open_tour: bool,
    memory: &'a mut Memory,
}

impl Memory {
    /// Forgets the last trip's legs.
    pub fn reset(&mut self, trip: &Trip, plateau_last: bool) {
        let open = trip.terrain.open();
        let last = trip.goal().unwrap_or(trip.start());
        self.anywhere.reset(open, iter::once(trip.start()).chain(trip.gyms()).chain([last]));
        self.off_plateau = match self.anywhere.cells() {
            [before @ .., goal] if plateau_last && before.len() > 1 && *goal != trip.start() => {
                let mut open = open.clone();
                open.set(*goal, false);
                let mut table = DistanceTable::default();
                table.reset(&open, before.iter().copied());
                Some((open, table))
            }
            _ => None,
        };
    }

    /// For the trip that it was last reset to.
    pub fn legs<'a>(&'a mut self, trip: &Trip<'a>) -> Legs<'a> {
        Legs { open: trip.terrain.open(), is_open_tour: trip.goal().is_none(), memory: self }
    }
}

impl Legs<'_> {
    pub fn cells(&self) -> &[Position] {
        self.memory.anywhere.cells()
    }

    pub fn stops(&self) -> usize {
        self.cells().len()
    }

    pub fn is_open_tour(&self) -> bool {
        self.is_open_tour
    }

    /// Whether the last stop is neither the start again nor a stand-in.
    pub fn has_own_goal(&self) -> bool {
        self.cells().first() != self.cells().last()
    }

    /// Whether only the last leg may enter the goal.
    pub fn is_plateau_last(&self) -> bool {
        self.memory.off_plateau.is_some()
    }

    pub fn open(&self) -> &Plane {
        self.open
    }

    /// The cells that a leg may use.
    pub fn open_for(&self, leg: [usize; 2]) -> &Plane {
        match &self.memory.off_plateau {
            Some((open, _)) if !self.ends_on_goal(leg) => open,
            _ => self.open,
        }
    }

    /// What any two tours' lengths differ by a multiple of. Walks between the same two cells of a
    /// grid differ by an even number of steps.
    pub fn granularity(&self) -> u64 {
        if self.is_open_tour { 1 } else { 2 }
    }

    /// For a guess that would save a number of `searches`, each as deep as the stops are spread.
    pub fn budget(&self, searches: usize) -> Budget {
        let cells = self.cells();
        let depth = cells.iter().map(|&cell| manhattan(cells[0], cell)).max().unwrap_or(0);
        Budget::new(self.open.shape(), searches, depth)
    }

    /// False once some stop is known to be cut off.
    pub fn may_be_connected(&self) -> bool {
        // A search that finds no way separates its whole region, so one row shows every cut.
        (1..self.stops()).all(|stop| self.length([0, stop]) != DistanceTable::NO_WAY)
    }

    pub fn table(&self) -> Table {
        Table::from_fn(self.stops(), |a, b| self.length([a, b]))
    }

    pub fn length_of(&self, tour: &Tour) -> u64 {
        tour.legs().map(|leg| u64::from(self.length(leg))).sum()
    }

    pub fn is_exact(&self, leg @ [a, b]: [usize; 2]) -> bool {
        self.is_free(leg) || self.table_for(leg).is_exact(a, b)
    }

    /// On such a map, every leg is exact from the start.
    pub fn is_small_map(&self) -> bool {
        DistanceTable::is_instant(self.open.shape())
    }

    /// Makes one leg exact, by a search for that pair.
    pub fn measure(&mut self, leg: [usize; 2], budget: &mut Budget, watch: &mut Watch) -> Flow {
        if self.is_exact(leg) {
            return Continue(());
        }
        let (searcher, open, table) = self.tools_for(leg);
        halt_if_spent(
            table.measure_pair(searcher, open, leg, budget, &mut |work| watch.spend(work))?,
        )
    }

    /// Makes exact the legs of at most `reach` steps from `stop`, and raises the others' bounds past
    /// that. Under plateau-last, a leg to the goal is measured only from the goal.
    pub fn measure_around(&mut self, stop: usize, reach: u64, watch: &mut Watch) -> Flow {
        let (searcher, open, table) = self.tools_for([0, stop]);
        table.measure_row(searcher, open, stop, |_| reach, &mut |work| watch.spend(work))
    }

    /// The same, however long the legs are.
    pub fn measure_from(&mut self, stop: usize, watch: &mut Watch) -> Flow {
        self.measure_around(stop, DistanceTable::NO_WAY.into(), watch)
    }

    /// Finds out whether the start or `stop` is shut in, unless that would take long.
    pub fn probe(&mut self, stop: usize, watch: &mut Watch) -> Flow {
        if !self.is_free([0, stop]) {
            let (searcher, open, table) = self.tools_for([0, stop]);
            table.probe_pair(searcher, open, [0, stop]);
        }
        watch.spend(WORK_PER_PROBED_TILE * self.open.tiles().len() as u64)
    }

    /// Links between the stops before the last, from one flood; `None` if some are cut off.
    pub fn links(&self, watch: &mut Watch) -> Flow<Option<Vec<Link>>> {
        let sources = &self.cells()[..self.stops() - 1];
        links(self.open_for([0, 0]), sources, &mut |work| watch.spend(work))
    }

    /// A shortest way along a leg that is known to exist, which also makes it exact.
    pub fn path(&mut self, leg @ [a, b]: [usize; 2], watch: &mut Watch) -> Flow<Path> {
        let ends = leg.map(|stop| self.cells()[stop]);
        let (searcher, open, table) = self.tools_for(leg);
        let meeting = searcher.meet(open, ends, Want::Path, &mut |work| watch.spend(work))?;
        let path = meeting.and_then(|meeting| meeting.into_walks().pop()).expect("there is a way");
        if !table.is_exact(a, b) {
            table.set(a, b, path.steps() as u32);
        }
        Continue(path)
    }

    /// Exact, or a lower bound.
    #[inline]
    pub fn length(&self, leg @ [a, b]: [usize; 2]) -> u32 {
        if self.is_free(leg) { 0 } else { self.table_for(leg).get(a, b) }
    }

    fn is_free(&self, leg: [usize; 2]) -> bool {
        self.is_open_tour && self.ends_on_goal(leg)
    }

    /// A shortest way to the goal enters it only with its last step, under either reading.
    fn ends_on_goal(&self, [a, b]: [usize; 2]) -> bool {
        a.max(b) + 1 == self.stops()
    }

    #[inline]
    fn table_for(&self, leg: [usize; 2]) -> &DistanceTable {
        match &self.memory.off_plateau {
            Some((_, table)) if !self.ends_on_goal(leg) => table,
            _ => &self.memory.anywhere,
        }
    }

    fn tools_for(&mut self, leg: [usize; 2]) -> (&mut Searcher, &Plane, &mut DistanceTable) {
        let ends_on_goal = self.ends_on_goal(leg);
        let Memory { searcher, anywhere, off_plateau } = self.memory;
        match off_plateau {
            Some((open, table)) if !ends_on_goal => (searcher, open, table),
            _ => (searcher, self.open, anywhere),
        }
    }
}
