use crate::maps::assortment;
use crate::product::{read, text};
use digit_jump::{Cell, ErrorKind, Map, Position};
use workspace_tests::board::{Board, Puzzle};

#[test]
fn a_map_prints_as_a_square_of_its_cells_and_reads_back() {
    for board in Puzzle::ALL
        .into_iter()
        .flat_map(|puzzle| assortment(puzzle, 21))
        .filter(|board| board.rows + board.cols < 400)
    {
        let printed = text(&board);
        let side = board.rows.max(board.cols);
        let padded = Board::from_fn(board.puzzle, side, side, |row, col| {
            if row < board.rows && col < board.cols { board.at(row, col) } else { board.wall() }
        });
        assert_eq!(Board::read(board.puzzle, printed.as_bytes()).collect::<Vec<_>>(), [padded]);
        assert_eq!(read(board.puzzle, printed.as_bytes()).pop().unwrap().unwrap(), printed);
    }
}

#[test]
fn a_map_tells_its_cells() {
    let cells =
        [[Cell::Start, Cell::Digit(2), Cell::Wall], [Cell::Digit(9), Cell::Floor, Cell::Goal]];
    let map = Map::from_fn(2, 3, |row, col| cells[row][col]).unwrap();
    assert_eq!((map.rows(), map.cols()), (2, 3));
    for (row, col) in itertools::iproduct!(0..4, 0..4) {
        assert_eq!(
            map.cell(Position::new(row, col)).as_ref(),
            cells.get(row).and_then(|row| row.get(col))
        );
    }
    assert_eq!(map.to_string(), "3\nS21\n90E\n111\n");
    assert_eq!("2 SE 23".parse::<Map>().unwrap(), "2\nSE\n23\n".parse().unwrap());
    assert_ne!("2 SE 23".parse::<Map>().unwrap(), "2 SE 24".parse().unwrap());
}

#[test]
fn building_refuses_what_is_not_a_map() {
    use Cell::{Digit, Floor, Goal, Start};
    let refusal = |row: &[Cell]| Map::from_fn(1, row.len(), |_, col| row[col]).unwrap_err().kind();
    assert_eq!(refusal(&[]), ErrorKind::BadSide);
    assert_eq!(refusal(&[Floor, Goal]), ErrorKind::NoStart);
    assert_eq!(refusal(&[Start, Floor]), ErrorKind::NoGoal);
    assert_eq!(refusal(&[Start, Goal, Start]), ErrorKind::SecondStart);
    assert_eq!(refusal(&[Start, Goal, Goal]), ErrorKind::SecondGoal);
    for digit in [0, 1, 10, 255] {
        assert_eq!(refusal(&[Start, Goal, Digit(digit)]), ErrorKind::UnknownSymbol);
    }
    assert_eq!(
        Map::from_fn(usize::MAX, usize::MAX, |_, _| Floor).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    assert_eq!(Map::from_fn(32_769, 1, |_, _| Floor).unwrap_err().kind(), ErrorKind::TooLarge);
    let crowded = gym_tour::Map::from_fn(1, 1001, |_, _| gym_tour::Cell::Gym).unwrap_err();
    assert_eq!((crowded.kind(), crowded.place()), (ErrorKind::TooManyMarks, None));
}

#[test]
fn parse_takes_exactly_one_map() {
    assert_eq!("".parse::<Map>().unwrap_err().kind(), ErrorKind::NoMap);
    assert_eq!("2 SE 00 2 SE 00".parse::<Map>().unwrap_err().kind(), ErrorKind::ExtraMap);
}

/// Fails to compile otherwise.
const _: fn() = || {
    fn can_cross_threads<T: Send + Sync + 'static>() {}
    can_cross_threads::<(digit_jump::Terrain, sea_route::Terrain, gym_tour::Terrain)>();
    can_cross_threads::<(digit_jump::Solver, sea_route::Solver)>();
    can_cross_threads::<(Map, sea_route::Map, gym_tour::Map, digit_jump::Error)>();
    can_cross_threads::<(digit_jump::Route, gym_tour::Route, gym_tour::Solver, gym_tour::Stopped)>(
    );
};
