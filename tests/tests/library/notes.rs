//! Telling maps from the notes around them.

use crate::pastes::maps;
use crate::product::read;
use workspace_tests::board::Puzzle::{self, *};

fn good_map(puzzle: Puzzle) -> &'static str {
    ["2\nPI\n00\n", "2\nSE\n00\n", "S* | *F\n"][puzzle as usize]
}

/// Only the test's own rule keeps `text` from being passed over, and `near_miss` is passed over.
fn assert_rule(puzzle: Puzzle, text: &str, near_miss: &str) {
    let map = good_map(puzzle);
    let found = read(puzzle, format!("{map}{text}\n").as_bytes());
    assert!(matches!(found[..], [Ok(_), Err(_)]), "{text:?}: {found:?}");
    assert_eq!(maps(puzzle, &format!("{map}{near_miss}\n")), [map]);
}

#[test]
fn a_size_with_its_rows() {
    assert_rule(GymTour, "2 3 PXX XXI", "2 3 PXX XXXI");
    assert_rule(DigitJump, "Output\n2\nSx\nxE", "Output\n2\nSx\nxxE");
}

#[test]
fn an_answer_may_stand_above_a_size_with_its_rows() {
    assert_eq!(maps(DigitJump, "Output\n2\n2 2\nSE\n00\n"), [good_map(DigitJump)]);
}

#[test]
fn a_square_of_words() {
    assert_rule(SeaRoute, "sxxp xxxx xxxx pxxf", "sxx xxx xxf");
}

#[test]
fn a_line_that_ends_in_a_square() {
    assert_rule(GymTour, "Case 2: 2 PX XI", "Case 2: 2 px xi");
    assert_rule(SeaRoute, "Case 2: SXXP XXXX XXXX PXXF", "Case 2: sxxp xxxx xxxx pxxf");
}

#[test]
fn a_side_with_its_cells() {
    assert_rule(DigitJump, "3 SXX XX XXE", "3 SX XX XE");
    assert_rule(DigitJump, "2SX00", "2SX0");
}

#[test]
fn a_number_above_a_row() {
    for text in ["-3\nP0I\n000\n000\n", "Example\n3\nP0I\n000\n"] {
        let error = read(GymTour, text.as_bytes()).pop().unwrap().unwrap_err();
        assert!(!error.hint().unwrap_or_default().contains("no size"), "{text:?}: {error}");
    }
}

#[test]
fn a_bar_or_cells() {
    assert_rule(SeaRoute, "map: sx | xf", "map: sx / xf");
    assert_rule(DigitJump, "maze: S10-010-00E", "maze: 010-010-000");
}

#[test]
fn a_line_that_begins_a_grid() {
    assert_rule(DigitJump, "xox\nxox\nxox", "xox\nxox");
}
