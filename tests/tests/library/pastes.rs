//! Maps as they arrive from web pages, chats and PDFs, and rectangles.

use crate::maps::{assortment, board};
use crate::product::{exact_text, read, text};
use crate::reading::refusal;
use grid_core::ErrorKind::*;
use grid_core::internal::cli::{Random, Walls};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use workspace_tests::board::Puzzle::{self, *};

/// Each puzzle's sample and its answer.
const SAMPLES: [(Puzzle, &str, &str); 3] = [
    (GymTour, "4\nI0G0\nFFG0\nGFFG\nP000\n", "11\n-1\n"),
    (DigitJump, "3\n102\nS01\n21E\n", "3\nOh no!\n3\n"),
    (SeaRoute, "**^F | P**P | **** | S***\n", "11\n0\n"),
];

pub fn maps(puzzle: Puzzle, text: &str) -> Vec<String> {
    let found = read(puzzle, text.as_bytes()).into_iter();
    found.map(|map| map.unwrap_or_else(|error| panic!("{error} in {text:?}"))).collect()
}

#[test]
fn what_is_pasted_around_a_map_is_passed_over() {
    for (puzzle, map, answers) in SAMPLES {
        let full_width = map.chars().map(|c| match c {
            '!'..='~' => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
            _ => c,
        });
        for paste in [
            format!("inputCopy\n{map}outputCopy\n{answers}"),
            format!("Test case #10 (week 3)\n{map}"),
            format!("输入样例\n{map}输出样例\n{answers}"),
            format!("Входные данные\n{map}Примечание\n"),
            format!("***Sample Input 1***\nCopy\n{map}\nSample Output 1\nCopy\n{answers}"),
            format!("Input and output\n{map}"),
            format!("```c++\n{map}```\n~~~\n"),
            format!("{map}0\n"),
            format!("{map}0 0\nOutput\n{answers}\x1a"),
            format!("\u{feff}{map}"),
            map.replace('\n', "\u{200b}\n\u{3000}\u{2009}"),
            map.replace('*', "∗").replace('^', "ˆ"),
            full_width.collect(),
        ] {
            assert_eq!(maps(puzzle, &paste), [map]);
            if !paste.contains(&format!("{map}0")) {
                assert_eq!(maps(puzzle, &paste.repeat(2)), [map; 2]);
            }
        }
        assert_eq!(maps(puzzle, &format!("{map}Output\n{answers}{map}")), [map; 2]);
    }
    let map = "Input\n2 SE 00\nOutput\n1".parse::<digit_jump::Map>().unwrap();
    assert_eq!(digit_jump::solve(&map), Some(1));
}

#[test]
fn real_headings_are_passed_over_in_every_puzzle() {
    for ((puzzle, map, _), heading) in SAMPLES.into_iter().cartesian_product([
        "Test 1",
        "Test case 100",
        "Test 1 of 10",
        "Sample Input 01",
        "Problem 1259 Sample Input",
        "Problem E, week 3, 2024",
        "Input (see below):",
        "Case #2: a 5x5 maze",
        "1. Example",
        "Lesson 1",
        "Week 12, exercise 3",
        "Week 2 session 1",
        "CS 101 Section 2",
        "Test 10 seed 5",
        "Map 1 of 100",
        "2026 Spring exam",
        "1000MS 65536KB limits",
        "P1001 Sample",
        "in.txt",
        "Ejemplo de entrada",
        "样例 #1",
        "Set 1",
        "Ex. 1",
        "Fig. 2.1",
        "Q1",
        "Off",
        "Solo",
        "1. Test",
        "Seed: 4, Set #3",
        "Problem E 1259",
        "P1001 Sample 1",
        "Test 1\nTest 2\nTest 3",
        "Test 2 of 10",
        "---",
        "Example 1\n=========",
        "#1",
        "1.",
        "2026-03-14",
        "14/03/2026 12:30",
        "From S to E, or from P to I, in 100 steps",
        "Use a loop to read the maps, or you will print less output than the judge expects of you.",
    ]) {
        assert_eq!(maps(puzzle, &format!("{heading}\n{map}").repeat(2)), [map; 2]);
    }
}

#[test]
fn a_spreadsheets_grid_reads_like_a_clean_one() {
    for ((puzzle, map, _), comma) in SAMPLES.into_iter().cartesian_product([",", ";", "，"]) {
        let rows = map.split(['\n', ' ', '|']).filter(|row| row.len() > 1).collect_vec();
        let side = rows.len();
        let size =
            if puzzle == SeaRoute { format!("{side},{side},,") } else { format!("{side},,,") };
        let lines = rows.iter().map(|row| row.chars().join(",") + ",").join("\r\n");
        let saved = format!("Input,,,\r\n{size}\r\n{lines}\r\n,,,\r\n").replace(',', comma);
        assert_eq!(maps(puzzle, &saved.repeat(2)), [map; 2]);
    }
}

#[test]
fn quotes_and_brackets_are_spacing_and_a_whole_column_may_be_empty() {
    for form in [
        "\"2\",\"\"\r\n\"S\",\"1\"\r\n\"0\",\"E\"\r\n",
        "2 2\n[['S' '1']\n ['0' 'E']]\n",
        "2\n[\n  \"S1\",\n  \"0E\"\n]\n",
        "2\n{{'S',\t'1'},\n {'0',\t\t'E'}};\n",
        "2 (“S1”, “0E”)\n",
        "2\n[['S', '1'], ['0', 'E']]\n",
        "2 2\n['S1', '0E']\n",
        "Example\n2\n[S1, 0E]\n",
        "---\n2 2\nS 1\n0 E\n",
        "2,,\nS,,1\n0,,E\n",
        "\t2\n\tS\t\t1\n\t0\t\tE\n",
    ] {
        assert_eq!(maps(DigitJump, &form.repeat(2)), ["2\nS1\n0E\n"; 2], "{form:?}");
    }
}

#[test]
fn answers_are_passed_over_however_they_are_headed_and_the_next_map_is_not() {
    for ((puzzle, map, answers), heading) in
        SAMPLES.into_iter().cartesian_product(["Expected:", "Output sample", "For example:"])
    {
        for answers in [answers.to_owned(), answers.replace('\n', " ") + "\n", "2 2\n".to_owned()] {
            assert_eq!(maps(puzzle, &format!("{map}{heading}\n{answers}").repeat(2)), [map; 2]);
        }
    }
    let wide = format!("10\nS00000000E\n{}", "0000000000\n".repeat(9));
    for next in [&wide, "3 4\nS340\n3401\n240E", "2 2\nS0\n0E"] {
        let found = maps(DigitJump, &format!("2 SE 00\nOutput\n2\n{next}"));
        assert_eq!(found[1..], maps(DigitJump, next));
    }
    for next in ["1 2\nSE", "2 2\n00\nSE", "2 10\nSE", "3 101 110\nS0E", "3 101\n110 S0E"] {
        assert_eq!(maps(DigitJump, &format!("2 SE 00\nOutput\n1\n{next}")).len(), 2, "{next:?}");
    }
}

#[test]
fn what_is_not_text_is_named() {
    let map = "2\r\nSE\r\n00\r\n";
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let marked = wide(&format!("\u{feff}{map}"));
    for (bytes, maps_before, words) in [
        (b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0[Content_Types].xml".to_vec(), 0, ".xlsx"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0".to_vec(), 0, "not a text file"),
        (wide(map), 0, "UTF-16 with no"),
        (wide(&format!("Sample Input\n{map}")), 0, "UTF-16 with no"),
        (map.encode_utf16().flat_map(u16::to_be_bytes).collect(), 0, "UTF-16 with no"),
        ([&marked, map.as_bytes()].concat(), 1, "mixed"),
        ([&marked[..], b"Test two\n3\nS00\n000\n00E\n"].concat(), 1, "mixed"),
        ([marked.clone(), map.repeat(2000).into_bytes()].concat(), 1, "mixed"),
        ([map.as_bytes(), &marked].concat(), 1, "mixed"),
    ] {
        let mut results = read(DigitJump, &bytes[..]);
        let message = results.pop().unwrap().unwrap_err().to_string();
        assert!(message.contains(words) && results.len() == maps_before, "{message}");
    }
}

#[test]
fn rows_with_no_size_are_told_the_line_to_add() {
    for (puzzle, rows, size) in [
        (GymTour, "P0G\nFF0\nI00\n000\n", "4 3"),
        (GymTour, "0,0,G\nF,F,0\nI,0,P\n", "3 3"),
        (DigitJump, "102\nS0E\n", "2 3"),
        (DigitJump, "10S\n00E\n", "2 3"),
        (DigitJump, "2 0 S\n0 0 E\n", "2 3"),
        (SeaRoute, "**^F\nS***\n", "2 4"),
        (DigitJump, r#"[["S","0","0"],["0","1","0"],["0","0","E"]]"#, "3 3"),
        (GymTour, r#"["P0G","FF0","I00"]"#, "3 3"),
        (GymTour, "[['P', '0'], ['0', '0'],\n ['G', '0'], ['I', '0']]", "4 2"),
        (GymTour, "['P0', '00',\n 'G0', 'I0']", "4 2"),
        (SeaRoute, "```\n['S^**', '*^**',\n '***F']\n```\nThanks!", "3 4"),
    ] {
        let error = read(puzzle, rows.as_bytes()).pop().unwrap().unwrap_err();
        assert!(error.hint().is_some_and(|hint| hint.contains(&format!("`{size}`"))), "{rows:?}");
        assert_eq!(maps(puzzle, &format!("{size}\n{rows}")).len(), 1);
    }
}

#[test]
fn rows_whose_shape_is_in_doubt_are_told_no_numbers() {
    for (puzzle, rows) in [
        (GymTour, "P0G FF0 I00"),
        (GymTour, "P0GFF0I00"),
        (GymTour, "['P', '0', 'G', 'I']"),
        (GymTour, "P0 G0\nFF 0I"),
        (GymTour, "[\n[\n'P',\n'0'\n],\n[\n'G',\n'I'\n]\n]"),
        (GymTour, "P0\n0I\n0X"),
        (GymTour, "P0G\nFFI\n00"),
        (DigitJump, "S00 010 00E"),
        (SeaRoute, "S^** *^** *^** ***F"),
    ] {
        let error = read(puzzle, rows.as_bytes()).remove(0).unwrap_err();
        assert!(!error.hint().unwrap_or_default().contains("add the line"), "{rows:?}");
    }
}

#[test]
fn a_rectangle_reads_back_from_its_exact_text() {
    for board in Puzzle::ALL.into_iter().flat_map(|puzzle| assortment(puzzle, 22)).step_by(3) {
        let exact = exact_text(&board);
        assert!(exact.starts_with(&format!("{} {}\n", board.rows, board.cols)));
        for form in [exact.clone(), exact.replace('\n', " \r\n")] {
            assert_eq!(maps(board.puzzle, &form), [text(&board)]);
        }
    }
    let answers = digit_jump::read(&b"2 10\nSE\n2 10\nS000000000\n000000000E\n1 2\nS E"[..]);
    assert!(answers.map(|map| digit_jump::solve(&map.unwrap())).eq([1, 10, 1].map(Some)));
}

#[test]
fn no_map_is_skipped_in_silence() {
    for (puzzle, text, expected) in [
        (DigitJump, "2\nSE\n00\n0\nInput\n2\nSE\n00\n", (1, BadSide, 4, 1)),
        (DigitJump, "3\nS00\nsee below\n000\n00E\n", (0, SecondStart, 3, 1)),
        (DigitJump, "2 SE 00\nOutput\n1\nInput 2\n3\n", (1, MissingRow, 6, 1)),
        (DigitJump, "2 SE 00\nOutput\n1\n3\n10\nS00\n00E", (1, BadSide, 6, 1)),
        (DigitJump, "Example: 2 se 00\n2 SE 00", (0, BadSide, 1, 1)),
        (DigitJump, "inputCopy2SE00\n2 SE 00", (0, BadSide, 1, 1)),
        (DigitJump, "```2SE00```\n2 SE 00", (0, BadSide, 1, 1)),
        (DigitJump, "2 SE 00 Output 1", (1, BadSide, 1, 9)),
        (GymTour, "输入2PI0G\n2 PI 00", (0, BadSide, 1, 1)),
        (SeaRoute, "Example S* | *F\nS* | *F", (0, UnknownSymbol, 1, 1)),
        (GymTour, "2 PI 00\nInput: 2 P G 0 I", (1, BadSide, 2, 1)),
        (DigitJump, "2 SE 00\n3 Sl2 OlO lOE", (1, UnknownSymbol, 2, 4)),
        (DigitJump, "2 SE 00\n2 11 SEOutput", (1, UnknownSymbol, 2, 8)),
        (DigitJump, "2 SE 00\nInput 2 00 SESample Output", (1, BadSide, 2, 1)),
        (GymTour, "2 PI 00\n2 PG FIOutput", (1, UnknownSymbol, 2, 8)),
        (GymTour, "2 PI 00\nInput: 2 P1 0I", (1, BadSide, 2, 1)),
        (GymTour, "2 PI 00\n3 PWW WW0 W0I", (1, UnknownSymbol, 2, 4)),
        (GymTour, "2 PI 00\nabba\nbaab\nabab", (1, BadSide, 2, 1)),
        (GymTour, "2 PI 00\nnext 2 PO Gl", (1, BadSide, 2, 1)),
        (GymTour, "2 PI 00\n3 Poo oGo Ioo", (1, UnknownSymbol, 2, 4)),
        (GymTour, "2 PI 00\ntop P0 bottom 0I", (1, BadSide, 2, 1)),
        (GymTour, "2 3\nP,F,I\n0,,0,0", (0, ShortRow, 3, 4)),
        (GymTour, "2\nP\t\tI\n0\t0\t", (0, ShortRow, 3, 3)),
        (SeaRoute, "S,*|*,,F", (0, ShortRow, 1, 8)),
        (DigitJump, "2 SE 00\nx,o,x\nx,o,x\nx,o,x", (1, BadSide, 2, 1)),
        (DigitJump, "2 SE 00\nxox\nxox\nxox", (1, BadSide, 2, 1)),
        (DigitJump, "2 SE 00\nOutput\n1\n3\n000\n010\n000", (1, NoStart, 7, 4)),
        (DigitJump, "2 SE 00\n4 SxxE 0000 0000 0000", (1, UnknownSymbol, 2, 4)),
        (GymTour, "Example 1\n3\nIOG\n000\nP00", (0, UnknownSymbol, 3, 2)),
        (GymTour, "Example 1\n3\nIG\n000\nP00", (0, ShortRow, 3, 3)),
        (GymTour, "-3\nI0G\n000\nP00", (0, BadSide, 1, 1)),
        (GymTour, "4 2\n'P','0','0','0'\n'0','0','0','I'", (0, LongRow, 2, 10)),
        (GymTour, "2\n['PI', '00', '00']", (0, LongRow, 2, 15)),
        (GymTour, "2,\nP,\nG,I", (0, ShortRow, 2, 3)),
        (DigitJump, "3 4\nS000\n000E\n", (0, MissingRow, 4, 1)),
        (DigitJump, "4 2\nS000\n000E\n", (0, LongRow, 2, 3)),
        (DigitJump, "2 32769\nSE\n", (0, TooLarge, 1, 1)),
        (SeaRoute, "1 1\nS\n", (0, BadSide, 1, 1)),
        (GymTour, "２\n\u{200b}Ｐ？\n", (0, UnknownSymbol, 2, 3)),
    ] {
        assert_eq!(refusal(puzzle, text), expected, "{text:?}");
    }
    assert!(gym_tour::read_without_goal(&b"Input: 2P000\n2 P0 00"[..]).next().unwrap().is_err());
}

#[test]
fn a_hint_names_a_cause_only_on_evidence() {
    for (text, words, is_expected) in [
        ("2\n2\nSE\n00\n2\nSE\n00\n", "count the maps", true),
        ("1\n3\n102\nS01\n21E\n", "count the maps", true),
        ("2\n2 2\nSE\n00\n1 2\nSE\n", "count the maps", true),
        ("1\n2 3\nS00\n00E\n", "count the maps", true),
        ("2 SE 00\nSalida\n11\n", "line 3 may be an expected answer", true),
        ("2 SE 00\nSalida\n11\nEntrada\n2 SE 00", "line 3 may be an expected answer", true),
        ("2 SE 00\nEntrada\n3\nS0\n000\n00E", "expected answer", false),
        ("1\nS\n", "count the maps", false),
        ("3\n10\nS01\n21E\n", "count the maps", false),
        ("2\nSE\n00\n00\n", "all its rows", true),
        ("2\nSE\n00\n?\n", "all its rows", false),
        ("2\nS█\n0E\n", "`█` (U+2588)", true),
        ("SE\n00\nSE\n00\n", "add the line", false),
        ("2\nS█\n0E\n", "UTF-8", false),
    ] {
        let error = read(DigitJump, text.as_bytes()).pop().unwrap().unwrap_err();
        let message = format!("{error}\n{}", error.hint().unwrap_or_default());
        assert_eq!(message.contains(words), is_expected, "{text:?}: {message}");
    }
}

/// A map with its side and rows as words, and any kind of space between them. Small sides and many
/// digits make the words that could also be a rectangle's size.
fn as_words(puzzle: Puzzle, random: &mut Random) -> (String, String) {
    let side = random.within(2..=5);
    let clean = text(&board(puzzle, [Walls::Rubble; 2], (side, side), side, random));
    let mut gap = || random.pick(&[" ", "\n", "\r\n", "\t\n\n", "\u{a0}", " \r"]);
    // A side alone on its line makes each line a row, so here it never is.
    let (side, rows) = clean.split_once('\n').unwrap();
    let words = format!("{side} ") + &rows.lines().map(|row| format!("{row}{}", gap())).join("");
    (if random.chance(50) { words.to_lowercase() } else { words }, clean)
}

/// A map's text after one ordinary slip, in one of the usual layouts.
fn damaged(map: &str, random: &mut Random) -> String {
    let gap = random.pick(&["\n", " ", ""]);
    let mut text = map.trim_end().replace('\n', gap);
    let at = random.below(text.len());
    let rows = || map.split(['\n', ' ', '|']).filter(|row| row.len() > 1);
    let label = random.pick(&["", "Case 2: ", "grid = ", "maze: ", "next "]);
    match random.below(12) {
        8 => text = format!("{label}{}", rows().join(random.pick(&["/", " / ", "-"]))),
        9 => text = format!("{label}{:?}", rows().collect_vec()),
        10 => {
            text = format!("{label}{:?}", rows().map(|row| row.chars().collect_vec()).collect_vec())
        }
        11 => text = format!("{label}{map:?}"),
        0 => _ = text.remove(at),
        1 => text.insert(at, random.pick(&['0', 'x', '#', ' ', '\n'])),
        // A letter in the place of a line break is no ordinary slip.
        2 if text.as_bytes()[at] == b'\n' => _ = text.remove(at),
        2 => text.replace_range(at..=at, random.pick(&["x", "O", ".", "?"])),
        3 => text = text.replace('0', random.pick(&["O", "o"])).replace('1', "l"),
        4 => text.insert_str(0, random.pick(&["Input: ", "Test case ", "inputCopy", "输入"])),
        5 => text = format!("Input: {}", text.chars().join(" ")),
        6 => text += random.pick(&["Output", "Sample", " Sample Output", "输出"]),
        _ => text = text.trim_start_matches(|c: char| c.is_ascii_digit()).to_owned(),
    }
    text + "\n"
}

/// A map of the right shape in one of its layouts, with any number of its cells in other characters.
fn in_other_letters(puzzle: Puzzle, random: &mut Random) -> String {
    let is_square = random.chance(70);
    let rows = random.pick(if puzzle == SeaRoute { &[4, 5, 10, 20] } else { &[2, 2, 3, 10, 20] });
    let cols = if is_square { rows } else { random.pick(&[1, 2, 4, 10]) };
    let exact = exact_text(&board(puzzle, [Walls::Rubble; 2], (rows, cols), 2, random));
    let mut cells = exact.lines().skip(1).flat_map(str::chars).collect_vec();
    for _ in 0..random.pick(&[1, 2, cells.len(), 10 * cells.len()]) {
        let at = random.below(cells.len());
        cells[at] = random.pick(&['X', 'W', 't', 'é', '墙', '#', '.', '=', '?']);
    }
    // Whatever stands for the start and the goal, they differ from each other and from digits.
    let last = cells.len() - 1;
    [cells[0], cells[last]] = random.pick(&[['X', 'W'], ['#', '.'], ['t', '?']]);
    let between_cells = random.pick(&["", "", " ", ","]);
    let lines = |gap| cells.chunks(cols).map(|row| row.iter().join(gap)).collect_vec();
    let size =
        if is_square && puzzle != SeaRoute { format!("{rows}") } else { format!("{rows} {cols}") };
    let text = match random.below(4) {
        0 if is_square && puzzle == SeaRoute => lines("").join(random.pick(&[" ", " | "])),
        0 if is_square => format!("{size} {}", lines("").join(" ")),
        1 => format!("{size}\n{:?}", lines("")),
        _ => format!("{size}\n{}", lines(between_cells).join("\n")),
    };
    if random.chance(20) { text.to_lowercase() } else { text }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_map_gives_an_error_or_every_map_is_read(
        puzzle in prop::sample::select(Puzzle::ALL.to_vec()),
        victim in 0..3usize,
        seed: u64,
    ) {
        let random = &mut Random::new(seed);
        let mut paste = String::new();
        for number in 0..3 {
            let side = random.within(2..=6);
            let map = text(&board(puzzle, [Walls::Rubble; 2], (side, side), 2, random));
            paste += random.pick(&["", "Sample Input\n"]);
            paste += &if number == victim { damaged(&map, random) } else { map };
            paste += random.pick(&["", "Output\n12\n"]);
        }
        let found = read(puzzle, paste.as_bytes());
        prop_assert!(found.len() == 3 || found.iter().any(Result::is_err), "{paste}");
    }

    #[test]
    fn a_map_in_other_letters_is_refused_under_every_heading(
        sample in prop::sample::select(SAMPLES.to_vec()),
        above in "(|Example 2\n|Test 2\n|Output\n|Output\n(2|6|-1)\n|Salida\n|---\n|#2\n|```\n)",
        below in "(|Output\n12\n|Example 3\n)",
        seed: u64,
    ) {
        let (puzzle, good, _) = sample;
        let paste = format!("{good}{above}{}\n{below}", in_other_letters(puzzle, &mut Random::new(seed)));
        prop_assert!(read(puzzle, paste.as_bytes()).iter().any(Result::is_err), "{paste}");
    }

    #[test]
    fn an_empty_cell_never_shifts_a_row(puzzle in prop::sample::select(Puzzle::ALL.to_vec()), seed: u64) {
        let random = &mut Random::new(seed);
        let size = (random.within(2..=12), random.within(2..=12));
        let exact = exact_text(&board(puzzle, [Walls::Rubble; 2], size, 2, random));
        let (size_line, rows) = exact.split_once('\n').unwrap();
        let comma = random.pick(&[",", ";", "\t"]);
        let mut sheet = rows.lines().map(|row| row.chars().join(comma) + "\n").join("");
        let gaps = sheet.match_indices(comma).map(|(at, _)| at).collect_vec();
        sheet.insert_str(random.pick(&gaps), comma);
        prop_assert_eq!(refusal(puzzle, format!("{size_line}\n{sheet}")).1, ShortRow);
    }

    #[test]
    fn a_side_with_its_first_row_is_never_taken_for_a_rectangle_or_a_heading(
        puzzle in prop::sample::select(vec![GymTour, DigitJump]),
        heading in "((sample|Example|INPUT|for)[ #:.]{1,2}){1,4}[0-9]{0,3}\n|",
        seed: u64,
    ) {
        let random = &mut Random::new(seed);
        let (words, clean): (String, Vec<_>) = (0..3).map(|_| as_words(puzzle, random)).unzip();
        prop_assert_eq!(maps(puzzle, &(heading + &words)), clean);
    }
}
