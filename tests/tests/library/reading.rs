use crate::maps::board;
use crate::product::{read, text};
use grid_core::ErrorKind::{self, *};
use grid_core::internal::cli::{Random, Walls};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::io::{self, Read};
use workspace_tests::board::Puzzle::{self, *};

/// Gives its bytes out in reads of the given sizes, with an interruption before each.
struct Trickle<'a, Sizes> {
    bytes: &'a [u8],
    sizes: Sizes,
    was_interrupted: bool,
}

fn trickle(bytes: &[u8], sizes: impl Iterator<Item = usize>) -> impl Read {
    Trickle { bytes, sizes, was_interrupted: false }
}

impl<Sizes: Iterator<Item = usize>> Read for Trickle<'_, Sizes> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_interrupted = !self.was_interrupted;
        if self.was_interrupted && !self.bytes.is_empty() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let size = self.sizes.next().unwrap().min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

fn maps(puzzle: Puzzle, seed: u64, sides: &[usize]) -> Vec<String> {
    let random = &mut Random::new(seed);
    sides
        .iter()
        .map(|&side| {
            text(&board(puzzle, [Walls::Scattered; 2], (side, side), side.min(200), random))
        })
        .collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn forms(text: &str) -> Vec<Vec<u8>> {
    let is_side = |line: &str| {
        line.len() < 4
            && line.parse().is_ok_and(|side: usize| {
                text.lines().any(|row| row.len() == side && row != line) && side > 3
            })
    };
    let spread = |gap: &str| {
        text.lines()
            .map(|line| if is_side(line) { line.to_owned() } else { line.chars().join(gap) })
            .join("\n")
    };
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replacen('\n', "\r\n", 5),
        text.replace('\n', " \t\n\n\u{a0} "),
        text.replace('\n', " "),
        text.replace(" | ", "|"),
        text.trim_end().to_owned(),
        format!("{}\x1a", text.trim_end()),
        format!("\u{feff}## Sample input 1:\r\n\r\nINPUT\n{text}\x1a\r\n"),
        text.to_lowercase(),
        text.replace('\n', "\u{200b}\n\u{3000}\u{feff}"),
        format!("输入样例\n```text\n{text}```\n0 0\nOutput\n1\n-1\n"),
        spread(" "),
        spread("\t\u{a0}"),
    ];
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain([utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)])
        .collect()
}

#[test]
fn every_form_reads_as_the_clean_text() {
    for puzzle in Puzzle::ALL {
        let maps = maps(puzzle, 1, &[4, 8, 9, 16, 17, 33, 400, 5, 129, 5, 5]);
        for (number, form) in forms(&maps.concat()).iter().enumerate() {
            for size in [1, 1500, usize::MAX] {
                let found: Result<Vec<_>, _> =
                    read(puzzle, trickle(form, std::iter::repeat(size))).into_iter().collect();
                assert!(
                    found.as_ref().is_ok_and(|found| *found == maps),
                    "{puzzle:?}, form {number}: {:?}",
                    found.err()
                );
            }
        }
    }
}

#[test]
fn lost_line_breaks_are_restored() {
    for (puzzle, word, maps) in [
        (
            DigitJump,
            "50S100001310030000000003E03S1201010E",
            &["5\n0S100\n00131\n00300\n00000\n003E0\n", "3\nS12\n010\n10E\n"][..],
        ),
        (GymTour, "Input\n2pi0g\r\n\x1a", &["2\nPI\n0G\n"]),
        (SeaRoute, "S*|*FPS|F^\n", &["S* | *F\n", "PS | F^\n"]),
    ] {
        assert_eq!(
            read(puzzle, word.as_bytes()).into_iter().map(Result::unwrap).collect_vec(),
            maps
        );
    }
}

/// The maps before the error, and its kind, line and column.
pub fn refusal(puzzle: Puzzle, text: impl AsRef<[u8]>) -> (usize, ErrorKind, u64, u64) {
    let mut results = read(puzzle, text.as_ref());
    let error = results.pop().unwrap().expect_err(&String::from_utf8_lossy(text.as_ref()));
    let place = error.place().unwrap();
    (results.into_iter().map(Result::unwrap).count(), error.kind(), place.line, place.column)
}

#[test]
fn errors_have_their_kind_and_place() {
    for (puzzle, text, expected) in [
        (GymTour, " \r\n", (0, NoMap, 2, 1)),
        (GymTour, "Sample input\n", (0, NoMap, 2, 1)),
        (GymTour, "2\rPI\r0\r", (0, ShortRow, 3, 2)),
        (GymTour, "2\r\nPI\r\n0 0 0", (0, LongRow, 3, 5)),
        (GymTour, "2\n\u{a0}Pé\n00", (0, UnknownSymbol, 2, 3)),
        (GymTour, "2\nPI\n", (0, MissingRow, 3, 1)),
        (GymTour, "2\nPI\n00\n00\n", (1, BadSide, 4, 1)),
        (GymTour, "2\nPI\n\x1a00\n", (0, UnknownSymbol, 3, 1)),
        (GymTour, "2.0\nPI\n00\n", (0, BadSide, 1, 1)),
        (GymTour, "2 P I 0 0", (0, ShortRow, 1, 4)),
        (GymTour, "2\nPI 00\n", (0, LongRow, 2, 4)),
        (DigitJump, "32769\n", (0, TooLarge, 1, 1)),
        (DigitJump, "32768\nSE\n", (0, ShortRow, 2, 3)),
        (DigitJump, "2\n0E\n00\n", (0, NoStart, 3, 3)),
        (DigitJump, "2\nS0\n00\n", (0, NoGoal, 3, 3)),
        (DigitJump, "2\nSE\n0s\n", (0, SecondStart, 3, 2)),
        (DigitJump, "2\nSE\nE0\n", (0, SecondGoal, 3, 1)),
        (DigitJump, "2SE0", (0, LostLineBreaks, 1, 1)),
        (DigitJump, "2SE00\n2SE00\n", (1, BadSide, 2, 1)),
        (SeaRoute, "S* | *F\nS* |\n*F\n", (1, MissingRow, 2, 5)),
        (SeaRoute, "S*\n*F\n", (0, MissingRow, 1, 3)),
        (SeaRoute, "S* | *F | **\n", (0, ExtraRow, 1, 9)),
        (SeaRoute, "S * | * F *\n", (0, LongRow, 1, 11)),
        (SeaRoute, "S* || *F\n", (0, ShortRow, 1, 5)),
        (SeaRoute, "S | F\n", (0, BadSide, 1, 3)),
    ] {
        assert_eq!(refusal(puzzle, text), expected, "{text:?}");
    }
    assert_eq!(refusal(SeaRoute, "*".repeat(40_000)), (0, TooLarge, 1, 32_770));
    let crowded =
        format!("32\nPI{}\n", "G".repeat(30)) + &format!("{}\n", "G".repeat(32)).repeat(31);
    assert_eq!(refusal(GymTour, &crowded), (0, TooManyMarks, 33, 11));
    assert_eq!(refusal(GymTour, crowded.replace('\n', "")), (0, TooManyMarks, 1, 1005));
    let cut_short = [utf16("2\nSE\n00", u16::to_le_bytes), vec![b'\n']].concat();
    assert_eq!(refusal(DigitJump, cut_short), (0, UnknownSymbol, 3, 3));
}

#[test]
fn any_foreign_byte_in_any_cell_is_refused_where_it_stands() {
    for puzzle in Puzzle::ALL {
        let clean = maps(puzzle, 2, &[19]).concat().into_bytes();
        let is_foreign = |byte: &u8| {
            ![&puzzle.symbols(), puzzle.marks(), b" ,;\"'[](){}\t\r\n\x0b\x0c|\x1a"]
                .concat()
                .contains(&byte.to_ascii_uppercase())
        };
        for (cell, byte) in (0..19 * 19).zip((0..=255).filter(is_foreign).cycle()) {
            let row = cell / 19;
            let col = cell % 19;
            let (offset, line, column) = if puzzle == SeaRoute {
                (row * 22 + col, 1, row * 22 + col + 1)
            } else {
                (3 + row * 20 + col, row + 2, col + 1)
            };
            let mut spoiled = clean.clone();
            spoiled[offset] = byte;
            assert_eq!(refusal(puzzle, spoiled), (0, UnknownSymbol, line as u64, column as u64));
        }
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::ConnectionReset.into())
    }
}

#[test]
fn a_map_is_given_without_reading_past_its_line_and_a_failed_read_is_an_error() {
    for (puzzle, side, line_end) in itertools::iproduct!(Puzzle::ALL, [2, 9, 40, 333], ["\n", "\r"])
    {
        let text = maps(puzzle, 3, &[side]).concat().replace('\n', line_end);
        let [map, failure] =
            read(puzzle, text.as_bytes().chain(Broken)).into_iter().collect_array().unwrap();
        assert!(map.is_ok(), "{puzzle:?} of side {side}");
        let failure = failure.unwrap_err();
        let source = std::error::Error::source(&failure)
            .and_then(|source| source.downcast_ref::<io::Error>());
        assert_eq!(
            (failure.kind(), source.map(io::Error::kind)),
            (Io, Some(io::ErrorKind::ConnectionReset))
        );
    }
}

/// Valid text in some form, with a few bytes changed, added or lost.
fn damaged_text() -> impl Strategy<Value = (Puzzle, Vec<u8>)> {
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(b"012|SEFPIG*^ \r\n\x1a\xc2\xa0\xd8".to_vec())
    ];
    let edits = prop::collection::vec(
        (any::<prop::sample::Index>(), 0..3usize, prop::collection::vec(byte, 0..3)),
        0..4,
    );
    (0..3usize, any::<u64>(), prop::collection::vec(2..40usize, 1..4), 0..32usize, edits).prop_map(
        |(puzzle, seed, sides, form, edits)| {
            let clean = maps(Puzzle::ALL[puzzle], seed, &sides).concat();
            let mut bytes = forms(&clean)
                .into_iter()
                .chain([clean.split_whitespace().join("").into()])
                .nth(form)
                .unwrap_or(clean.into());
            for (at, lost, added) in edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + lost), added);
            }
            (Puzzle::ALL[puzzle], bytes)
        },
    )
}

fn noise() -> impl Strategy<Value = (Puzzle, Vec<u8>)> {
    let mark = prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb", b"2\n"]);
    (0..3usize, mark, prop::collection::vec(any::<u8>(), 0..200))
        .prop_map(|(puzzle, mark, bytes)| (Puzzle::ALL[puzzle], [mark, &bytes].concat()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// A byte at a time never takes the fast path, so this also holds that to the careful one.
    #[test]
    fn the_result_does_not_depend_on_how_reads_are_split(
        (puzzle, bytes) in prop_oneof![4 => damaged_text(), 1 => noise()],
        sizes in prop::collection::vec(1..2000usize, 1..5),
    ) {
        let whole = format!("{:?}", read(puzzle, &bytes[..]));
        for sizes in [sizes, vec![1]] {
            prop_assert_eq!(&format!("{:?}", read(puzzle, trickle(&bytes, sizes.into_iter().cycle()))), &whole);
        }
    }
}
