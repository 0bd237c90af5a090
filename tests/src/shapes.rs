//! Maps with structure, on which a search that guesses can guess wrong.

use crate::board::{Board, Puzzle};
use crate::reference;
use itertools::iproduct;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Every other row is a wall with a few gaps, staggered. Fronts are wide, at a cell a tile.
    Bricks,
    /// One wall down the middle, open at the bottom, with everything along its two faces.
    LongWall,
    /// A diagonal of marks near each end. Every pair of them ties, and is further than it looks.
    TiedPairs,
    /// Marks on every cell that is not near an end.
    Crowded,
    /// Walls in a pattern that the seed chooses, with everything anywhere.
    Seeded,
}

impl Shape {
    pub const ALL: [Self; 5] =
        [Self::Bricks, Self::LongWall, Self::TiedPairs, Self::Crowded, Self::Seeded];

    pub fn name(self) -> &'static str {
        ["bricks", "long-wall", "tied-pairs", "crowded", "seeded"][self as usize]
    }

    /// `marks` is ignored for a crowded map.
    pub fn draw(self, puzzle: Puzzle, side: usize, marks: usize, seed: u64) -> Board {
        let mut below = numbers(seed);
        let [floor, wall, start, goal] = puzzle.symbols();
        let paint = |is_wall: &dyn Fn(usize, usize) -> bool| {
            Board::from_fn(
                puzzle,
                side,
                side,
                |row, col| if is_wall(row, col) { wall } else { floor },
            )
        };
        let marks_in_pairs = puzzle.marks().iter().flat_map(|&mark| [mark; 2]).cycle().take(marks);
        let ends_and_marks = [start, goal].into_iter().chain(marks_in_pairs.clone());
        match self {
            Self::Bricks => {
                let mut board = paint(&|row, col| row % 2 == 1 && col % 60 != row / 2 % 2 * 30);
                board.put(0, 0, start);
                board.put((side - 1) / 2 * 2, side - 1, goal);
                scatter(board, marks_in_pairs, |_| (below(side), below(side)))
            }
            Self::LongWall => {
                let board = paint(&|row, col| col == side / 2 && row + 1 < side);
                scatter(board, ends_and_marks, |number| {
                    (below(side / 2), side / 2 - 2 + number % 2 * 4)
                })
            }
            Self::TiedPairs => tied_pairs(paint(&|_, _| false), marks / 2),
            Self::Crowded => Board::from_fn(puzzle, side, side, |row, col| {
                let far = 2 * side / 3;
                match [row + col, row.abs_diff(far) + col.abs_diff(far)] {
                    [0, _] => start,
                    [_, 0] => goal,
                    [a, b] if a.min(b) <= side / 6 => floor,
                    _ => puzzle.marks()[0],
                }
            }),
            Self::Seeded => {
                let pattern = seed % 4;
                let pitch = 2 + below(30);
                let gap = pitch + 1 + below(side);
                let board = paint(&|row, col| {
                    let ring = row.min(col).min(side - 1 - row).min(side - 1 - col);
                    // The wall's line, and the place along it.
                    let (line, along) =
                        [(row, col), (col, row), (row + col, row), (ring, row + col)]
                            [pattern as usize];
                    line % pitch == 1 && (along + line / pitch % 2 * gap / 2) % gap > 1
                });
                scatter(board, ends_and_marks, |_| (below(side), below(side)))
            }
        }
    }
}

/// Numbers under a bound, from a linear congruential generator.
pub fn numbers(seed: u64) -> impl FnMut(usize) -> usize {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    move |bound| {
        state = state.wrapping_mul(2_862_933_555_777_941_757).wrapping_add(3_037_000_493);
        (state >> 32) as usize % bound
    }
}

/// Puts each symbol on the first floor that `place` draws for its number.
fn scatter(
    mut board: Board,
    symbols: impl Iterator<Item = u8>,
    mut place: impl FnMut(usize) -> (usize, usize),
) -> Board {
    let floor = board.puzzle.symbols()[0];
    for (number, symbol) in symbols.enumerate() {
        let mut places = std::iter::repeat_with(|| place(number));
        let (row, col) = places.find(|&(row, col)| board.at(row, col) == floor).expect("endless");
        board.put(row, col, symbol);
    }
    board
}

/// Each far mark lies in a cup that opens away from the start.
fn tied_pairs(mut board: Board, pairs: usize) -> Board {
    let [_, wall, start, goal] = board.puzzle.symbols();
    let marks = board.puzzle.marks();
    let [near, far] = [marks[0], marks[marks.len() - 1]];
    let last = board.rows - 1;
    let spacing = (last / 2 / (pairs + 1)).min(8);
    board.put(0, 0, start);
    board.put(last, last, goal);
    if near != far {
        board.put(0, 1, near);
        board.put(last, last - 1, far);
    }
    for number in 1..=pairs {
        let down = number * spacing;
        let right = (pairs + 1 - number) * spacing;
        board.put(down, right, near);
        board.put(last - down, last - right, far);
        board.put(last - down - 1, last - right, wall);
        board.put(last - down, last - right - 1, wall);
    }
    board
}

/// What a solver did on one map, in elementary operations.
pub struct Effort {
    pub answer: Option<u64>,
    pub guessed: u64,
    pub linear: u64,
}

impl Effort {
    /// From each workspace's guessed and linear work.
    pub fn new(answer: Option<u64>, work: impl IntoIterator<Item = [u64; 2]>) -> Self {
        let (guessed, linear) = work
            .into_iter()
            .fold((0, 0), |sum, [guessed, linear]| (sum.0 + guessed, sum.1 + linear));
        Self { answer, guessed, linear }
    }
}

/// Holds a solver to the right answer and to the architecture's bounds on work, on every shape at
/// two sizes. `searches` is how many breadth-first searches the linear method may make.
pub fn assert_work_is_bounded(
    puzzle: Puzzle,
    mark_counts: &[usize],
    searches: impl Fn(usize) -> u64,
    solve: impl Fn(&Board) -> Effort,
) {
    let mut handovers = 0;
    for (shape, side, &marks) in iproduct!(Shape::ALL, [300, 900], mark_counts) {
        let seeds = match shape {
            Shape::Crowded if puzzle == Puzzle::GymTour => 0,
            Shape::Seeded => 12,
            _ => 1,
        };
        for seed in 0..seeds {
            let board = shape.draw(puzzle, side, marks, seed);
            let Effort { answer, guessed, linear } = solve(&board);
            let what =
                format!("{shape:?} {seed} of side {side} with {marks} marks: {guessed} + {linear}");
            let cells = (side * side) as u64;
            assert_eq!(answer, reference::solve(&board), "{what}");
            // One operation a cell for each search, and the one level that overdraws it.
            assert!(guessed <= 8 * (searches(marks) * cells / 7 + cells / 14), "{what}");
            assert!(linear <= 8 * searches(marks) * cells, "{what}");
            handovers += usize::from(guessed > 0 && linear > 0);
        }
    }
    assert!(handovers > 10, "only {handovers} maps misled the guess");
}

/// Holds a solver to the right answer, and to the same work on a terrain of 16 times the cells, for
/// ends that are near each other or of which one is shut in. `marks` are rows and columns.
pub fn assert_near_trips_ignore_the_rest(
    puzzle: Puzzle,
    marks: &[(usize, usize)],
    solve: impl Fn(&Board) -> Effort,
) {
    const ROOM: (usize, usize) = (60, 60);
    let [floor, wall, start, goal] = puzzle.symbols();
    let outside = [(61, 64), (66, 67), (90, 75)];
    let near = [[(70, 70), (70, 73)], [(60, 57), (60, 63)], [(70, 70), (85, 90)]];
    let shut_in = outside.into_iter().flat_map(|end| [[ROOM, end], [end, ROOM]]);
    for ([from, to], is_brick) in iproduct!(near.into_iter().chain(shut_in), [false, true]) {
        let [small, large] = [600, 2400].map(|side| {
            let mut board = Board::from_fn(puzzle, side, side, |row, col| {
                let is_room = row.abs_diff(ROOM.0).max(col.abs_diff(ROOM.1)) == 2;
                if is_room || is_brick && row % 4 == 3 && (row + col) % 16 > 1 {
                    wall
                } else {
                    floor
                }
            });
            for &(row, col) in marks {
                board.put(row.min(side - 2), col.min(side - 2), puzzle.marks()[0]);
            }
            board.put(from.0, from.1, start);
            board.put(to.0, to.1, goal);
            let Effort { answer, guessed, linear } = solve(&board);
            assert!(side > 600 || answer == reference::solve(&board), "{from:?} to {to:?}");
            guessed + linear
        });
        assert!(large <= 2 * small, "{from:?} to {to:?} with {marks:?}: {small}, then {large}");
    }
}
