//! With many ports, or in corridors: a wave from each end finds the ports worth marching to, and
//! one search sails from all of the first to all of the second. That is linear in the map.
//!
//! Let the nearest port be `a` steps from the start. Boarding there and sailing back past the
//! start costs `3a` hours, and every step after that is an hour cheaper than marching. So no port
//! `3a` steps away or more is worth the march; and with `b` for the goal's nearest port, a march
//! of more than `3a + 3b + 2` steps loses to a voyage.

use crate::plan::{HARBOUR, MARCH, Plan, Voyage};
use grid_core::Position;
use grid_core::internal::{Grid, Halt, Search, Terminal};

/// What a wave from one end found.
#[derive(Default)]
struct Survey {
    /// The ports worth marching to, priced with the march and the harbour.
    ports: Vec<Terminal>,
    /// The steps from which ports are too far, once the nearest is known.
    too_far: Option<u64>,
    /// The steps to the other end, if the wave met it.
    march: Option<u64>,
}

pub(crate) fn plan(grid: &Grid, search: &mut Search, tracing: bool) -> Option<Plan> {
    let ends = [grid.start(), grid.goal()];
    let arrival = survey(grid, search, [grid.goal(), grid.start()], None)?;
    let Some(too_far) = arrival.too_far else { return arrival.march.map(Plan::march) };
    let departure =
        survey(grid, search, ends, arrival.march.is_none().then_some(too_far + 2 * HARBOUR))?;

    let march = arrival.march.or(departure.march).map(Plan::march);
    let to_beat = march.as_ref().map_or(u64::MAX, |march| march.hours);
    let voyage =
        search.cross(grid.open(), ends, [&departure.ports, &arrival.ports], to_beat, tracing);
    voyage.map(|(hours, path)| Plan { hours, voyage: path.map(Voyage::Along) }).or(march)
}

/// Collects the ports around `from`. With `further`, it looks for `to` that many steps past them.
/// `None` means that `to` cannot be reached at all.
fn survey(
    grid: &Grid,
    search: &mut Search,
    [from, to]: [Position; 2],
    further: Option<u64>,
) -> Option<Survey> {
    let stops = grid.mark_patches().chain([grid.shape().patch(to)]);
    let (mut wave, stops) = search.wave(grid.open(), from, stops);
    let stop_tiles = stops.tiles();
    let mut found = Survey::default();
    // A port that lies further off than the other end is of no use.
    while found.march.is_none() {
        let until = match (found.too_far, further) {
            (None, _) => u64::MAX,
            (Some(too_far), Some(further)) => too_far + further,
            (Some(_), None) if found.ports.len() == grid.mark_count() => break,
            (Some(too_far), None) => too_far - 1,
        };
        match wave.advance(until, |tile| stop_tiles[tile]) {
            Halt::Exhausted => return None,
            Halt::OnTime => break,
            Halt::Touched => {}
        }
        let steps = wave.time();
        for cell in wave.front_in(stops) {
            if cell == to {
                found.march = Some(steps);
            } else if steps < *found.too_far.get_or_insert((MARCH + 1) * steps) {
                found.ports.push(Terminal { cell, price: MARCH * steps + HARBOUR });
            }
        }
    }
    Some(found)
}
