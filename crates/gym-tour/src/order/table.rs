//! The problem and its answer.

/// The search for the nearest stops skips far ones in blocks of this size.
const BLOCK: usize = 32;

/// Symmetric distances between two or more stops. A tour runs from the first stop to the last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    stops: usize,
    distances: Vec<u32>,
}

/// Every stop once, from the table's first to its last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tour {
    pub stops: Vec<usize>,
    pub length: u64,
}

impl Tour {
    pub fn legs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.stops.array_windows().copied()
    }
}

impl Table {
    pub fn from_fn(stops: usize, distance: impl Fn(usize, usize) -> u32) -> Self {
        let mut distances = Vec::with_capacity(stops * stops);
        for from in 0..stops {
            distances.extend((0..stops).map(|to| distance(from, to)));
        }
        Self { stops, distances }
    }

    pub fn stops(&self) -> usize {
        self.stops
    }

    #[inline]
    pub fn get(&self, from: usize, to: usize) -> i64 {
        self.distances[from * self.stops + to].into()
    }

    pub fn row(&self, from: usize) -> &[u32] {
        &self.distances[from * self.stops..][..self.stops]
    }

    pub fn set(&mut self, a: usize, b: usize, distance: u32) {
        self.distances[a * self.stops + b] = distance;
        self.distances[b * self.stops + a] = distance;
    }

    pub fn tour(&self, stops: Vec<usize>) -> Tour {
        Tour { length: self.length_of(&stops), stops }
    }

    pub fn length_of(&self, stops: &[usize]) -> u64 {
        stops.array_windows().map(|&[from, to]| self.get(from, to) as u64).sum()
    }

    /// The nearest other stops, nearest first.
    pub fn nearest(&self, from: usize, count: usize) -> impl Iterator<Item = usize> + use<> {
        let mut nearest: Vec<(u32, usize)> = Vec::with_capacity(count + 1);
        let mut too_far = u32::MAX;
        let row = self.row(from);
        // Stops with near numbers tend to be near, and finding those first rules out most others.
        let own_block = from / BLOCK;
        for block in (0..=own_block).rev().chain(own_block + 1..self.stops.div_ceil(BLOCK)) {
            let stops = block * BLOCK..self.stops.min((block + 1) * BLOCK);
            // With no early exit, this runs in vector lanes.
            if row[stops.clone()].iter().fold(true, |all, &distance| all & (distance >= too_far)) {
                continue;
            }
            for to in stops {
                if row[to] >= too_far || to == from {
                    continue;
                }
                let rank = nearest.partition_point(|&(distance, _)| distance <= row[to]);
                nearest.insert(rank, (row[to], to));
                nearest.truncate(count);
                too_far = nearest.get(count - 1).map_or(u32::MAX, |&(distance, _)| distance);
            }
        }
        nearest.into_iter().map(|(_, stop)| stop)
    }
}
