//! A tour closed to a ring, in which any stretch can be reversed.

/// The last stop is next to the first, on either side.
#[derive(Clone, Default)]
pub(super) struct Ring {
    stops: Vec<u32>,
    /// Where each stop is in `stops`.
    places: Vec<u32>,
}

/// The ring as seen from one stop, going one way round.
#[derive(Clone, Copy)]
pub(super) struct View {
    origin: usize,
    is_forward: bool,
}

impl Ring {
    pub fn new(stops: &[usize]) -> Self {
        let mut places = vec![0; stops.len()];
        for (place, &stop) in (0..).zip(stops) {
            places[stop] = place;
        }
        Self { stops: stops.iter().map(|&stop| stop as u32).collect(), places }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.stops.clone_from(&other.stops);
        self.places.clone_from(&other.places);
    }

    /// From the first stop to the last.
    pub fn order(&self) -> Vec<usize> {
        let last = self.stops.len() - 1;
        let backward = self.view_toward(0, last);
        let onward = View { is_forward: !backward.is_forward, ..backward };
        (0..=last).map(|offset| self.stop_at(onward, offset)).collect()
    }

    /// Whether this is the leg that closes the ring, which no move may take out.
    #[inline]
    pub fn is_closing_leg(&self, a: usize, b: usize) -> bool {
        a.min(b) == 0 && a.max(b) == self.stops.len() - 1
    }

    /// Whether the tour goes straight from one to the other.
    pub fn has_leg(&self, a: usize, b: usize) -> bool {
        self.stop_at(self.view_toward(a, b), 1) == b && !self.is_closing_leg(a, b)
    }

    #[inline]
    pub fn view(&self, from: usize, is_forward: bool) -> View {
        View { origin: self.places[from] as usize, is_forward }
    }

    /// The view in which `neighbour` comes next.
    #[inline]
    pub fn view_toward(&self, from: usize, neighbour: usize) -> View {
        self.view(from, self.stop_at(self.view(from, true), 1) == neighbour)
    }

    #[inline]
    pub fn stop_at(&self, view: View, offset: usize) -> usize {
        self.stops[self.place_at(view, offset)] as usize
    }

    #[inline]
    pub fn leg_at(&self, view: View, offset: usize) -> [usize; 2] {
        [self.stop_at(view, offset), self.stop_at(view, offset + 1)]
    }

    #[inline]
    pub fn offset_of(&self, view: View, stop: usize) -> usize {
        let place = self.places[stop] as usize;
        let [from, to] = if view.is_forward { [view.origin, place] } else { [place, view.origin] };
        self.wrap(to + self.stops.len() - from)
    }

    /// Reverses the stops from `first` to `last`, where `first` is a neighbour of `before`.
    pub fn reverse(&mut self, before: usize, first: usize, last: usize) {
        let count = self.stops.len();
        let view = self.view_toward(before, first);
        let length = self.offset_of(view, last);
        // Reversing all the others gives the same ring.
        let offsets = if 2 * length <= count { [1, length] } else { [length + 1, count] };
        let [near, far] = offsets.map(|offset| self.place_at(view, offset));
        let [mut low, mut high] = if view.is_forward { [near, far] } else { [far, near] };
        for _ in 0..length.min(count - length) / 2 {
            self.stops.swap(low, high);
            self.places[self.stops[low] as usize] = low as u32;
            self.places[self.stops[high] as usize] = high as u32;
            low = self.wrap(low + 1);
            high = self.wrap(high + count - 1);
        }
    }

    #[inline]
    fn place_at(&self, view: View, offset: usize) -> usize {
        let ahead = if view.is_forward { offset } else { self.stops.len() - offset };
        self.wrap(view.origin + ahead)
    }

    /// For a place that is less than twice round.
    #[inline]
    fn wrap(&self, place: usize) -> usize {
        place.min(place.wrapping_sub(self.stops.len()))
    }
}
