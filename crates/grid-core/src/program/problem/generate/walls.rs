//! Seeded walls and floor, for `gen`, the tests and the benchmark alike.

use super::random::Random;
use crate::map::Notation;
use crate::position::{Direction, Position};
use crate::program::problem::sketch::Sketch;
use itertools::iproduct;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    Open,
    /// One cell in five is a wall.
    Scattered,
    /// 35 in 100, not far from where the floor falls apart.
    Rubble,
    Rooms,
    Maze,
    LoopedMaze,
    Serpentine,
    Warehouse,
}

impl Walls {
    pub const ALL: [Self; 8] = [
        Self::Open,
        Self::Scattered,
        Self::Rubble,
        Self::Rooms,
        Self::Maze,
        Self::LoopedMaze,
        Self::Serpentine,
        Self::Warehouse,
    ];

    pub fn draw(
        self,
        notation: &'static Notation,
        rows: usize,
        cols: usize,
        random: &mut Random,
    ) -> Sketch {
        let paint = |is_wall: &mut dyn FnMut(Position) -> bool| {
            Sketch::from_fn(notation, rows, cols, |cell| {
                if is_wall(cell) { notation.wall } else { notation.floor }
            })
        };
        match self {
            Self::Open => paint(&mut |_| false),
            Self::Scattered => paint(&mut |_| random.chance(20)),
            Self::Rubble => paint(&mut |_| random.chance(35)),
            Self::Rooms => {
                let pitch = (rows.max(cols) / 3).clamp(3, 16);
                cut_doors(
                    paint(&mut |cell| (cell.row + 1) % pitch == 0 || (cell.col + 1) % pitch == 0),
                    pitch,
                    random,
                )
            }
            Self::Maze => dig_maze(paint(&mut |_| true), random),
            Self::LoopedMaze => {
                let maze = dig_maze(paint(&mut |_| true), random);
                paint(&mut |cell| {
                    maze[cell] == notation.wall
                        && ((cell.row + cell.col) % 2 == 0 || random.chance(90))
                })
            }
            Self::Serpentine => paint(&mut |cell| match cell.row % 4 {
                1 => cell.col + 1 < cols,
                3 => cell.col > 0,
                _ => false,
            }),
            Self::Warehouse => {
                let aisles_every = (rows / 2).clamp(3, 20);
                paint(&mut |cell| {
                    cell.col % 3 > 0 && cell.row % aisles_every > 0 && cell.row + 1 < rows
                })
            }
        }
    }
}

/// A door in each room's bottom wall and in its right one.
fn cut_doors(mut sketch: Sketch, pitch: usize, random: &mut Random) -> Sketch {
    let inside = pitch - 1;
    for (top, left) in iproduct!((0..sketch.rows).step_by(pitch), (0..sketch.cols).step_by(pitch)) {
        let below =
            Position::new(top + inside, left + random.below(inside.min(sketch.cols - left)));
        let beside =
            Position::new(top + random.below(inside.min(sketch.rows - top)), left + inside);
        for door in [below, beside] {
            if sketch.holds(door) {
                sketch[door] = sketch.notation.floor;
            }
        }
    }
    sketch
}

/// Depth-first digging between the cells whose row and column are both even.
fn dig_maze(mut sketch: Sketch, random: &mut Random) -> Sketch {
    let Notation { floor, wall, .. } = *sketch.notation;
    let mut here = Position::new(0, 0);
    let mut way_back = Vec::new();
    let stride = |direction: Direction, from| direction.step(direction.step(from));
    let mut choices = Vec::new();
    loop {
        sketch[here] = floor;
        choices.clear();
        choices.extend(
            Direction::ALL.into_iter().filter(|&way| {
                sketch.holds(stride(way, here)) && sketch[stride(way, here)] == wall
            }),
        );
        let direction = if choices.is_empty() {
            let Some(back) = way_back.pop() else { return sketch };
            back
        } else {
            let onward = random.pick(&choices);
            way_back.push(onward.opposite());
            onward
        };
        sketch[direction.step(here)] = floor;
        here = stride(direction, here);
    }
}
