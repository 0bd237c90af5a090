use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use workspace_tests::board::Board;
use workspace_tests::board::Puzzle::{self, *};
use workspace_tests::programs::{families, run};
use workspace_tests::reference;

/// The inputs in a suite's folder, but not in `readings`.
pub fn inputs(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension() == Some("in".as_ref())).sorted().collect()
}

#[test]
fn every_family_keeps_to_the_judges_limits_or_to_what_is_asked() {
    for puzzle in Puzzle::ALL {
        for (family, seed) in families(puzzle).iter().cartesian_product(["1", "2", "3"]) {
            let map = run(puzzle, &["gen", "--seed", seed, "--family", family], "").stdout;
            let is_forbidden = (puzzle, family.as_str()) == (SeaRoute, "no-route");
            assert_eq!(
                run(puzzle, &["validate"], &map).code,
                Some(is_forbidden.into()),
                "{family}: {map}"
            );

            let marks = if family == "every-digit" {
                16
            } else if puzzle == SeaRoute {
                2
            } else {
                5
            };
            let maps = run(
                puzzle,
                &[
                    "gen",
                    "--seed",
                    seed,
                    "--family",
                    family,
                    "--size",
                    "120",
                    "--cases",
                    "2",
                    "--marks",
                    &marks.to_string(),
                ],
                "",
            )
            .stdout;
            let found = Board::read(puzzle, maps.as_bytes()).map(|board| {
                let marks =
                    board.cells.iter().filter(|symbol| puzzle.marks().contains(symbol)).count();
                (board.rows, marks, reference::solve(&board).is_some())
            });
            let has_route = !["no-route", "gym-cut-off", "goal-cut-off"].contains(&family.as_str());
            assert_eq!(found.collect_vec(), [(120, marks, has_route); 2], "{family}");
        }
    }
}

#[test]
fn a_drawn_seed_is_told_and_gives_the_same_maps_again() {
    let [first, second] = [(); 2].map(|()| run(DigitJump, &["gen", "--size", "20"], ""));
    assert_ne!(first.stdout, second.stdout);
    let seed = first.stderr.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run(DigitJump, &["gen", "--size", "20", "--seed", seed], "").stdout, first.stdout);
}

#[test]
fn an_impossible_request_is_refused_and_makes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maps.in");
    for (puzzle, request) in [
        (GymTour, "--marks 1001"),
        (GymTour, "--size 1"),
        (GymTour, "--size 32769"),
        (GymTour, "--size 2 --marks 3"),
        (GymTour, "--size 2 --family no-route"),
        (GymTour, "--family unheard-of"),
        (DigitJump, "--cases 0"),
        (DigitJump, "--marks 18446744073709551615"),
        (DigitJump, "--family every-digit --size 5"),
        (SeaRoute, "--family sea-just-wins --marks 3"),
    ] {
        let arguments = ["gen", "--seed", "1", "--output", path.to_str().unwrap()]
            .into_iter()
            .chain(request.split(' '));
        let ran = run(puzzle, &arguments.collect_vec(), "");
        assert!(ran.code == Some(2) && ran.stderr.starts_with("error: "), "{request}: {ran:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_suite_is_valid_right_and_fair() {
    for (puzzle, seed) in Puzzle::ALL.into_iter().cartesian_product(["1", "2"]) {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            run(
                puzzle,
                &["suite", folder.path().to_str().unwrap(), "--seed", seed, "--answer-ext", "ans"],
                ""
            )
            .code,
            Some(0)
        );
        let plain = inputs(folder.path());
        let readings = inputs(&folder.path().join("readings"));
        assert!(plain.len() > 15 && readings.is_empty() == (puzzle == DigitJump));
        for path in plain.iter().chain(&readings) {
            let text = fs::read(path).unwrap();
            assert_eq!(run(puzzle, &["validate"], &text).code, Some(0), "{path:?}");
            let boards = Board::read(puzzle, &text[..]).collect_vec();
            let answers = boards
                .iter()
                .map(|board| puzzle.answer_line(reference::solve(board)) + "\n")
                .join("");
            assert_eq!(
                fs::read_to_string(path.with_extension("ans")).unwrap(),
                answers,
                "{path:?}"
            );
            assert!(puzzle != SeaRoute || boards.len() == 40, "{path:?}");
            let is_fair = boards
                .iter()
                .all(|board| reference::other_reading(board) == reference::solve(board));
            assert_eq!(is_fair, plain.contains(path), "{path:?}");
        }
    }
}

#[test]
fn a_suite_that_would_overwrite_anything_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let existing = folder.path().join("most-maps.out");
    fs::write(&existing, "precious").unwrap();
    assert_eq!(
        run(SeaRoute, &["suite", folder.path().to_str().unwrap(), "--seed", "1"], "").code,
        Some(2)
    );
    assert_eq!(
        (
            fs::read_to_string(existing).unwrap().as_str(),
            fs::read_dir(folder.path()).unwrap().count()
        ),
        ("precious", 1)
    );
}

#[test]
fn a_suite_that_cannot_finish_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("readings"), "in the way of the last files").unwrap();
    let ran = run(GymTour, &["suite", folder.path().to_str().unwrap(), "--seed", "1"], "");
    assert_eq!((ran.code, fs::read_dir(folder.path()).unwrap().count()), (Some(2), 1));
}
