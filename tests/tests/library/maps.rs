//! Seeded boards, on the walls that `gen` draws.

use grid_core::Position;
use grid_core::internal::cli::{Random, Walls};
use grid_core::internal::map::{Layout, Notation};
use itertools::iproduct;
use workspace_tests::board::{Board, Puzzle};
use workspace_tests::reference;

/// Only its floor and its wall are used.
const GROUND: Notation = Notation {
    layout: Layout::RowPerLine,
    floor: b'.',
    wall: b'#',
    start: b'S',
    goal: b'G',
    needs_goal: true,
    marks: b'M'..=b'M',
    mark_name: "mark",
    mark_limit: 0,
    marks_are_linked: false,
    no_route: "-1",
};

/// On both sides of every tile, block and word.
const EDGE_SIDES: [usize; 19] =
    [2, 3, 7, 8, 9, 15, 16, 17, 24, 31, 32, 33, 47, 63, 64, 65, 127, 128, 129];
const THIN: [(usize, usize); 8] =
    [(1, 2), (1, 700), (700, 1), (2, 513), (3, 900), (1100, 7), (9, 1025), (33, 500)];

/// One pattern of walls on the left and another on the right, with the ends and marks on any cells.
pub fn board(
    puzzle: Puzzle,
    patterns: [Walls; 2],
    (rows, cols): (usize, usize),
    marks: usize,
    random: &mut Random,
) -> Board {
    let [floor, wall, ..] = puzzle.symbols();
    let halves = patterns.map(|walls| walls.draw(&GROUND, rows, cols, random));
    let is_floor = |row, col| {
        halves[usize::from(patterns[0] != patterns[1] && 2 * col > cols)][Position::new(row, col)]
            == GROUND.floor
    };
    let mut board =
        Board::from_fn(
            puzzle,
            rows,
            cols,
            |row, col| if is_floor(row, col) { floor } else { wall },
        );
    let mut cells = board.find(floor);
    if cells.len() < 2 {
        cells = vec![board.cell(0, 0), board.cell(rows - 1, cols - 1)];
    }
    random.shuffle(&mut cells);
    populate(&mut board, &cells, marks, random);
    board
}

/// The ends and the marks all in one region, so that there is a route.
pub fn connected(puzzle: Puzzle, walls: Walls, side: usize, marks: usize, seed: u64) -> Board {
    let random = &mut Random::new(seed);
    let [floor, _, start, goal] = puzzle.symbols();
    loop {
        let drawn = board(puzzle, [walls; 2], (side, side), 0, random);
        let mut cells = reference::region(&drawn, drawn.start());
        if cells.len() >= (marks + 2).max(side * side / 4) {
            let mut board = drawn.replacing(&[start, goal], floor);
            random.shuffle(&mut cells);
            populate(&mut board, &cells, marks, random);
            return board;
        }
    }
}

/// Puts the start, the goal and the marks on the first of `cells`.
fn populate(board: &mut Board, cells: &[usize], marks: usize, random: &mut Random) {
    let [_, _, ends @ ..] = board.puzzle.symbols();
    for (number, &cell) in cells.iter().enumerate().take(marks + 2) {
        let end = ends.get(number).copied();
        board.cells[cell] = end.unwrap_or_else(|| random.pick(board.puzzle.marks()));
    }
}

/// Every pattern of walls in every awkward size, with few marks and with many; then mixed and split maps
/// that are large enough for every method of search to take part.
pub fn assortment(puzzle: Puzzle, seed: u64) -> Vec<Board> {
    let random = &mut Random::new(seed);
    let counts: &[usize] = if puzzle == Puzzle::GymTour {
        &[0, 1, 2, 3, 5, 8]
    } else {
        &[0, 1, 2, 2, 3, 6, 12, 40, 400]
    };
    let sizes = EDGE_SIDES.map(|side| (side, side)).into_iter().chain(THIN);
    let mut boards = Vec::new();
    for (size, walls, _) in iproduct!(sizes, Walls::ALL, 0..2) {
        boards.push(board(puzzle, [walls; 2], size, random.pick(counts), random));
    }
    for round in 0..40 {
        let patterns = [(); 2].map(|()| random.pick(&Walls::ALL));
        let size = (random.within(100..=300), random.within(100..=300));
        let mut board = board(puzzle, patterns, size, random.pick(counts), random);
        if round % 4 == 0 {
            wall_off(&mut board, size.0 / 2, round % 8 == 0);
        }
        boards.push(board);
    }
    boards
}

/// Far ends on easy ground, each amid clutter that forces detours of its own.
pub fn pocketed_ends(puzzle: Puzzle, random: &mut Random) -> Board {
    const SIDE: usize = 200;
    let [_, _, start, goal] = puzzle.symbols();
    let easy = random.pick(&[Walls::Open, Walls::Scattered, Walls::Rooms]);
    let [ground, clutter] =
        [easy, Walls::Rubble].map(|walls| walls.draw(&GROUND, SIDE, SIDE, random));
    let [rows, cols] = [(); 2].map(|()| {
        let mut lines = [random.within(0..=30), random.within(SIDE - 31..=SIDE - 1)];
        random.shuffle(&mut lines);
        lines
    });
    let radii = [(); 2].map(|()| random.within(0..=12));
    Board::from_fn(puzzle, SIDE, SIDE, |row, col| {
        let away = |end: usize| row.abs_diff(rows[end]).max(col.abs_diff(cols[end]));
        let walls = if (0..2).any(|end| away(end) <= radii[end]) { &clutter } else { &ground };
        match [away(0), away(1)] {
            [0, _] => start,
            [_, 0] => goal,
            _ => puzzle.symbols()[usize::from(walls[Position::new(row, col)] == GROUND.wall)],
        }
    })
}

/// Walls up a row's floor, perhaps but for its first cell.
fn wall_off(board: &mut Board, row: usize, leaves_gap: bool) {
    let [floor, wall, ..] = board.puzzle.symbols();
    for col in usize::from(leaves_gap)..board.cols {
        let cell = board.cell(row, col);
        if board.cells[cell] == floor {
            board.cells[cell] = wall;
        }
    }
}
