//! Named kinds of maps, and how one is drawn to a user's wishes.

use super::random::Random;
use super::walls::Walls;
use crate::map::Notation;
use crate::message::counted;
use crate::position::Position;
use crate::program::problem::limits::{Limits, span};
use crate::program::problem::sketch::Sketch;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// The numbers of marks that it can have.
    pub marks: RangeInclusive<usize>,
    /// One attempt at a map.
    pub draw: fn(Request, &mut Random) -> Option<Sketch>,
}

/// Exactly what to draw.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub notation: &'static Notation,
    pub side: usize,
    pub marks: usize,
}

/// What to draw. Whatever is left open is chosen within the judge's limits.
#[derive(Clone, Debug, Default)]
pub struct Wish {
    pub sides: Option<RangeInclusive<usize>>,
    pub marks: Option<usize>,
}

impl Request {
    fn walls(self, walls: Walls, random: &mut Random) -> Sketch {
        walls.draw(self.notation, self.side, self.side, random)
    }

    fn connected(self, walls: Walls, random: &mut Random) -> Option<Sketch> {
        self.walls(walls, random).populate_connected(self.marks, random)
    }
}

/// The families that every puzzle has. The first is the default.
pub fn common_families() -> [Family; 11] {
    use Walls::*;
    let family = |name, about, draw| Family { name, about, marks: 0..=usize::MAX, draw };
    [
        family("mixed", "any of the next eight, chosen anew for each map", |to, random| {
            to.connected(random.pick(&Walls::ALL), random)
        }),
        family("open", "no walls", |to, random| to.connected(Open, random)),
        family("scattered", "scattered walls on 20% of the cells", |to, random| {
            to.connected(Scattered, random)
        }),
        family("rubble", "scattered walls on 35% of the cells", |to, random| {
            to.connected(Rubble, random)
        }),
        family("rooms", "square rooms with a door in each wall", |to, random| {
            to.connected(Rooms, random)
        }),
        family("maze", "one way between any two cells", |to, random| to.connected(Maze, random)),
        family("looped-maze", "a maze with a tenth of its walls opened", |to, random| {
            to.connected(LoopedMaze, random)
        }),
        family("serpentine", "one corridor that winds over the whole map", |to, random| {
            to.connected(Serpentine, random)
        }),
        family("warehouse", "long aisles with a few cross aisles", |to, random| {
            to.connected(Warehouse, random)
        }),
        family(
            "corners",
            "open, with the ends in opposite corners; catches wrapping round an edge",
            |to, random| to.walls(Open, random).populate_from_corners(to.marks, random),
        ),
        family("no-route", "a straight or diagonal wall between the ends", |to, random| {
            to.walls(Scattered, random).populate_apart(to.marks, random)
        }),
    ]
}

impl Family {
    /// A map, or the reason why there can be none.
    pub fn generate(
        &self,
        limits: &Limits,
        wish: &Wish,
        random: &mut Random,
    ) -> Result<Sketch, String> {
        let notation = limits.notation;
        let name = limits.notation.mark_name;
        let possible = *self.marks.start()..=notation.mark_limit.min(*self.marks.end());
        if wish.marks.is_some_and(|marks| !possible.contains(&marks)) {
            return Err(format!(
                "a map of the family `{}` has {} {name}s",
                self.name,
                span(&possible)
            ));
        }
        let fewest = wish.marks.unwrap_or(*limits.marks.start().max(possible.start()));
        let sides = wish.sides.clone().unwrap_or_else(|| sides_for(limits, fewest));
        let cells = sides.end().pow(2);
        let attempts = if fewest > cells - 2 { 0 } else { ((1 << 24) / cells).clamp(4, 200) };
        let mut drawn = (0..attempts).map(|_| {
            let side = random.within(sides.clone());
            let most =
                *limits.marks.end().min(possible.end()).min(&(side * side / 3).min(4 * side));
            let marks = wish.marks.unwrap_or_else(|| some_marks(fewest, most, random));
            (self.draw)(Request { notation, side, marks }, random)
        });
        drawn.find_map(|map| map).ok_or_else(|| {
            let family = self.name;
            let marks = counted(fewest, name);
            format!("no map of the family `{family}` with {marks} was found for side {}; try a larger --size or other --marks", sides.end())
        })
    }
}

/// The judge's sides that leave room for the marks, or else the least side that does.
fn sides_for(limits: &Limits, marks: usize) -> RangeInclusive<usize> {
    let (least, most) = limits.sides.clone().into_inner();
    let roomy = (marks.saturating_mul(3).isqrt() + 1).clamp(least, crate::bits::SIDE_LIMIT);
    if marks < most * most - 1 { roomy.min(most)..=most } else { roomy..=roomy }
}

/// Any number in range, but as often a handful as a crowd.
fn some_marks(fewest: usize, most: usize, random: &mut Random) -> usize {
    let most = if random.chance(50) { most.min(fewest + 10) } else { most };
    random.within(fewest..=most.max(fewest))
}

/// Draws small maps until one passes `is_trap`, and walls it in among scattered walls if the
/// request is for a larger one. So that `gen` stays the same, the test may look at answers and
/// distances, but never at a route: the choice among tied routes may change.
pub fn hunt(
    request: Request,
    random: &mut Random,
    is_trap: impl Fn(&Sketch) -> bool,
) -> Option<Sketch> {
    use Walls::*;
    const USUAL_SIDE: usize = 12;
    let side = request.side.min(USUAL_SIDE.max(2 * request.marks.isqrt() + 2));
    let mut tries = (0..(1 << 15) / (side * side) + 1).filter_map(|_| {
        let walls = random
            .pick(&[Open, Scattered, Scattered, Rubble, Rubble, Maze, LoopedMaze, Serpentine]);
        Request { side, ..request }.walls(walls, random).populate_anywhere(request.marks, random)
    });
    let trap = tries.find(is_trap)?;
    let mut map = request.walls(Scattered, random);
    let [top, left] = [(); 2].map(|()| random.within(0..=request.side - side));
    for cell in map.cells() {
        let inner = Position::new(cell.row.wrapping_sub(top), cell.col.wrapping_sub(left));
        if trap.holds(inner) {
            map[cell] = trap[inner];
        } else if inner.row.wrapping_add(1) <= side + 1 && inner.col.wrapping_add(1) <= side + 1 {
            map[cell] = request.notation.wall;
        }
    }
    Some(map)
}
