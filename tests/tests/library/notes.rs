//! Telling maps from the notes around them.

use crate::maps::board;
use crate::pastes::maps;
use crate::product::{exact_text, read, text};
use grid_core::Error;
use grid_core::internal::cli::{Random, Walls};
use workspace_tests::board::Puzzle::{self, *};
use workspace_tests::reference;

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

#[test]
fn a_heading_of_answers_begins_no_grid() {
    let map = good_map(SeaRoute);
    assert_eq!(maps(SeaRoute, &format!("{map}输出\n11\n12\n")), [map]);
}

#[test]
fn rows_need_a_start_and_a_goal_but_a_large_maps_may_come_late() {
    let wide = format!("20\n{}S{}E\n", "11111111111111111111\n".repeat(19), "0".repeat(18));
    for (notes, map) in [
        ("2\n-1\n## Test 2\n", good_map(DigitJump)),
        ("2\nQ2\n", "3 4\nS000\n0000\n000E\n"),
        ("2\nQ3\n输入\n", good_map(DigitJump)),
        ("2\n10\nOh no!\n", good_map(DigitJump)),
        ("2\n", &wide),
    ] {
        assert_eq!(maps(DigitJump, &format!("Output\n{notes}{map}")), maps(DigitJump, map));
    }
}

#[test]
fn a_fence_is_a_blank_line_to_every_rule() {
    let map = good_map(GymTour);
    for notes in
        ["Output\n```\n3\n```\n---\n```\n", "---\n```\n```\n", "Output\n3\n```\nQ:1\n```\n"]
    {
        assert_eq!(maps(GymTour, &format!("{map}{notes}{map}```\n")), [map; 2]);
    }
    assert_rule(GymTour, "Output\n2\n```\nPX\nXI", "Output\n2\n```\nPX");
    assert_eq!(maps(DigitJump, "2 10\n```\nSE\n"), ["2\n10\nSE\n"]);
    let error = read(SeaRoute, &b"1\n```\nS* | *F\n```\n"[..]).remove(0).unwrap_err();
    assert!(error.hint().unwrap().contains("count the maps"), "{error}");
}

/// The error in a map that follows a good one and some `notes`, with its line within that map.
fn error_under(notes: &str, map: &str) -> (usize, Error) {
    let before = format!("{}{notes}\n", good_map(DigitJump));
    let mut found = read(DigitJump, format!("{before}{map}\n").as_bytes());
    assert_eq!(found.len(), 2, "{notes:?}, {map:?}");
    let error = found.remove(1).unwrap_err();
    (error.place().unwrap().line as usize - before.lines().count(), error)
}

/// Its size and first rows are digits, as answers are.
fn assert_slips_are_located(notes: &str) {
    for (map, line) in [
        ("3\n100\n110\nS0Ew", 4),
        ("3\nS00  <- the start is here\n110\n10E", 2),
        ("4\n202\nS11E\n0110\n0000", 2),
        ("3\n100\n110\nS0EOutput\n2", 4),
        ("3\n101\n1S0  <- start\n10E  <- exit", 3),
    ] {
        let (found, error) = error_under(notes, map);
        assert_eq!(found, line, "{notes:?}, {map:?}: {error}");
        let hint = error.hint().unwrap_or_default();
        assert!(!hint.contains("answer") && !hint.contains("add the line"), "{map:?}: {hint}");
    }
}

#[test]
fn a_bare_example_heads_a_map_and_not_answers() {
    assert_slips_are_located("Example 2");
    assert_slips_are_located("## Example input");
    assert_eq!(maps(DigitJump, "Example\n3\n20 0\nS1E\n111"), ["3\n200\nS1E\n111\n"]);
}

#[test]
fn a_heading_that_ends_in_its_answer_has_had_its_answers() {
    for heading in ["Output: 7", "**Expected:** `Oh no!`", "answer = -1", "输出：7"] {
        assert_slips_are_located(&format!("{heading}\nTest 2"));
    }
    let map = good_map(DigitJump);
    for notes in ["Output 1\nCopy\n1\n", "Output 1:\nCopy\n1\n", "Output: 1\n7\n"] {
        assert_eq!(maps(DigitJump, &format!("{map}{notes}{map}")), [map; 2]);
    }
}

/// The slip in its 17th row is met before the rest has been read.
#[test]
fn sixteen_rows_show_a_map_unless_they_could_be_answers() {
    for (side, first_cell) in [(18, "0"), (999, "0"), (999, "1")] {
        let row = format!("{first_cell}{}\n", "0".repeat(side - 1));
        let map = format!("{side}\n{}1\n{}", row.repeat(16), row.repeat(side - 17));
        assert_eq!(error_under("Output\n5", &map).0, 18, "{side}, {first_cell}");
    }
    let rows = format!("1{}\n", "0".repeat(998)).repeat(999);
    let text =
        format!("Output\n5\n999\n{}", rows.replacen('\n', " ?\n", 17).replacen(" ?", "", 16));
    let mut unread = text.as_bytes();
    assert!(digit_jump::read(&mut unread).next().unwrap().is_err());
    assert!(unread.len() > rows.len() / 2, "{}", unread.len());

    let map = good_map(DigitJump);
    let answers = "17 2\n".to_owned() + &"12\n".repeat(17);
    assert_eq!(maps(DigitJump, &format!("{map}Output\n{answers}{map}")), [map; 2]);
}

#[test]
fn no_size_is_named_for_rows_that_may_have_lost_one() {
    let rows = "S11E\n0110\n0000";
    for (notes, is_named) in [("Output\n7\n2002", false), ("2x02", false), ("```", true)] {
        let (_, error) = error_under(notes, rows);
        assert_eq!(error.hint().unwrap_or_default().contains("`3 4`"), is_named, "{notes:?}");
    }
}

/// A page of numbered tests with their answers, in one writer's style. Also returns its maps.
/// They are small, so that many an answer could be a size.
fn page_of_notes(puzzle: Puzzle, random: &mut Random) -> (String, Vec<String>) {
    let title =
        random.pick(&["", "### Case N", "Sample N:", "例 N", "N. Harder", "QN", "#N", "*Map N*"]);
    let [input, output] = random.pick(&[
        ["", "Answer"],
        ["Input", "Expected output"],
        ["输入", "输出"],
        ["Map:", "Output:"],
    ]);
    let [opening, closing] = random.pick(&[["", ""], ["```", "```"], ["~~~txt", "~~~"]]);
    let rule = random.pick(&["", "---", "====", "-----"]);
    let mut page = String::new();
    let mut clean = Vec::new();
    for number in 1..=4 {
        let mut typed = String::new();
        let mut answers = String::new();
        for _ in 0..random.within(1..=3) {
            let rows = random.pick(&[2, 2, 3, 4, 5, 11]);
            let cols = if random.chance(25) { random.within(2..=4) } else { rows };
            let board = board(puzzle, [Walls::Rubble; 2], (rows, cols), 2, random);
            typed += &if rows == cols { text(&board) } else { exact_text(&board) };
            answers += &(puzzle.answer_line(reference::solve(&board)) + "\n");
            clean.push(text(&board));
        }
        let title = title.replace('N', &number.to_string());
        let parts =
            [&title, input, opening, &typed, closing, output, opening, &answers, closing, rule];
        page += &(parts.join("\n") + "\n");
    }
    (page, clean)
}

#[test]
fn a_page_of_notes_reads_like_its_maps_alone() {
    for (puzzle, seed) in itertools::iproduct!(Puzzle::ALL, 0..2000) {
        let (page, clean) = page_of_notes(puzzle, &mut Random::new(seed));
        assert_eq!(maps(puzzle, &page), clean, "{page}");
    }
}

/// Otherwise the time would grow with the square of their number.
#[test]
fn answers_that_could_be_sizes_are_not_looked_through() {
    let answers = "9999 5\n".repeat(9999);
    let text = format!("Output\n9999 5\n9999 5\n00000\n{answers}");
    let mut unread = text.as_bytes();
    assert!(gym_tour::read(&mut unread).next().unwrap().is_err());
    assert!(unread.len() > answers.len() / 2, "{}", unread.len());

    let map = good_map(GymTour);
    assert_eq!(maps(GymTour, &format!("{map}Output\n{answers}{map}")), [map; 2]);
}
