//! `suite --kattis`, and the statements that it is made from.

use crate::generating::inputs;
use crate::statement;
use crate::validating::invalid_inputs;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use workspace_tests::board::Board;
use workspace_tests::board::Puzzle::{self, *};
use workspace_tests::programs::{feed, folder, run};
use workspace_tests::reference;

const AWKWARD_LINE: &str = r#"50% \input{x} "no"?? é"#;
const VARIANTS: [(Puzzle, &[&str]); 6] = [
    (GymTour, &[]),
    (GymTour, &["--plateau-last", "--unreachable", AWKWARD_LINE]),
    (DigitJump, &[]),
    (DigitJump, &["--unreachable", "-1"]),
    (SeaRoute, &[]),
    (SeaRoute, &["--sail-around-ends"]),
];

pub fn package(puzzle: Puzzle, options: &[&str]) -> (TempDir, PathBuf) {
    let parent = tempfile::tempdir().unwrap();
    let home = parent.path().join("puzzle");
    let ran = run(
        puzzle,
        &[&["suite", home.to_str().unwrap(), "--kattis", "--seed", "1"], options].concat(),
        "",
    );
    assert_eq!(ran.code, Some(0), "{ran:?}");
    (parent, home)
}

fn read(home: &Path, file: &str) -> String {
    fs::read_to_string(home.join(file)).unwrap()
}

#[test]
fn each_statement_shows_the_sample_with_its_answers() {
    for puzzle in Puzzle::ALL {
        let text = read(&folder(), &format!("../crates/{}/problem/statement.md", puzzle.name()));
        let blocks =
            text.split("```text\n").skip(1).map(|block| block.split("```").next().unwrap());
        assert!(blocks.eq([statement(puzzle), run(puzzle, &[], statement(puzzle)).stdout]));
    }
}

#[test]
fn the_statement_the_solution_and_the_answers_follow_the_options() {
    let expected = [
        ("may cross the plateau", "PLATEAU_LAST = false;"),
        (
            r#"\texttt{50\% \textbackslash{}input\{x\} "no"?? é}"#,
            r#"NO_ROUTE = "50% \134input{x} \042no\042\077\077 \303\251";"#,
        ),
        (r"\texttt{Oh no!}", r#"NO_ROUTE = "Oh no!";"#),
        (r"\texttt{{-}1}", r#"NO_ROUTE = "-1";"#),
        ("may sail over the start", "SAIL_AROUND_ENDS = false;"),
        ("may never enter the start", "SAIL_AROUND_ENDS = true;"),
    ];
    let mut uuids = Vec::new();
    for ((puzzle, options), (sentence, constant)) in VARIANTS.into_iter().zip(expected) {
        let (_parent, home) = package(puzzle, options);
        let text = read(&home, "problem_statement/problem.en.tex");
        assert!(text.contains(sentence) && !text.contains("Sample"), "{text}");
        assert_eq!(text.contains("Only the very last step"), options.contains(&"--plateau-last"));
        assert!(read(&home, "submissions/accepted/solution.cpp").contains(constant));
        let metadata = read(&home, "problem.yaml");
        uuids.extend(metadata.lines().find(|line| line.starts_with("uuid: ")).map(str::to_owned));
        let seconds = read(&home, ".timelimit");
        let (_, megabytes) = metadata.split_once("limits:\n  memory: ").unwrap();
        assert!(text.contains(&format!(
            "{} seconds and {} MB",
            seconds.trim(),
            megabytes.lines().next().unwrap()
        )));

        let secret = inputs(&home.join("data/secret"));
        let answers = secret
            .iter()
            .map(|path| fs::read_to_string(path.with_extension("ans")).unwrap())
            .join("");
        let all = secret.iter().map(|path| fs::read_to_string(path).unwrap()).join("");
        assert_eq!(run(puzzle, options, &all).stdout, answers);
        // The maps that depend on a reading are graded too.
        assert_eq!(run(puzzle, &[], &all).stdout == answers, options.is_empty());
    }
    assert_eq!(uuids.iter().unique().count(), VARIANTS.len());
}

/// Kattis multiplies the slowest accepted solution's time, and rounds up.
#[test]
fn the_derived_time_limit_reaches_the_stated_one() {
    /// For the Python solution, as the manual says.
    const LEAST_SECONDS: f64 = 0.06;
    for puzzle in Puzzle::ALL {
        let (_parent, home) = package(puzzle, &[]);
        let metadata = read(&home, "problem.yaml");
        let (_, multiplier) = metadata.split_once("time_multiplier:").unwrap();
        let derived = (multiplier.trim().parse::<f64>().unwrap() * LEAST_SECONDS).ceil();
        assert_eq!(derived, read(&home, ".timelimit").trim().parse::<f64>().unwrap(), "{puzzle:?}");
    }
}

#[test]
fn digit_jumps_statement_bounds_the_mazes_and_validate_does_not() {
    let (_parent, home) = package(DigitJump, &[]);
    let counts = inputs(&home.join("data/secret"))
        .into_iter()
        .map(|path| fs::read_to_string(path.with_extension("ans")).unwrap().lines().count());
    let most = counts.max().unwrap();
    assert!(read(&home, "problem.txt").contains(&format!("from 1 to {most} mazes")));
    assert!(read(&home, "input_validators/strict.cpp").contains(&format!("MOST_MAPS = {most};")));
    assert_eq!(run(DigitJump, &["validate"], statement(DigitJump).repeat(most)).code, Some(0));
}

#[test]
fn every_digit_jump_package_has_a_map_that_a_digit_left_over_would_shorten() {
    let (_parent, home) = package(DigitJump, &[]);
    let text = read(&home, "data/secret/digits-left-over.in");
    let boards = Board::read(DigitJump, text.as_bytes()).collect_vec();
    for [larger, smaller] in boards.as_chunks().0 {
        let side = smaller.rows;
        // One step to the digit, a jump to the old cell under the goal, and one step up.
        assert_eq!((smaller.at(0, 0), smaller.at(side - 1, side - 1)), (b'S', b'E'));
        assert_eq!(smaller.at(0, 1), larger.at(side, side - 1));
        assert!(reference::solve(smaller) > Some(2));
    }
    assert_eq!(boards.len(), 30);
}

#[test]
fn options_that_no_statement_can_follow_are_refused() {
    let home = tempfile::tempdir().unwrap();
    for options in [["--finish", "start"], ["--unreachable", "a\nb"], ["--answer-ext", "out"]] {
        let ran = run(
            GymTour,
            &[&["suite", home.path().to_str().unwrap(), "--kattis"], &options[..]].concat(),
            "",
        );
        assert_eq!((ran.code, fs::read_dir(&home).unwrap().count()), (Some(2), 0), "{ran:?}");
    }
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn variants_with_options() -> impl Iterator<Item = (Puzzle, &'static [&'static str])> {
    VARIANTS.into_iter().filter(|(_, options)| !options.is_empty())
}

#[test]
#[ignore = "needs g++; `cargo xtask ci` runs it"]
fn the_cpp_compiles_cleanly_and_its_validator_refuses_bad_inputs() {
    for (puzzle, options) in variants_with_options() {
        let (parent, home) = package(puzzle, options);
        let program = parent.path().join("program");
        for source in [
            "submissions/accepted/solution.cpp",
            "submissions/time_limit_exceeded/slow.cpp",
            "input_validators/strict.cpp",
        ] {
            let flags =
                ["-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror", "-o"];
            succeed(Command::new("g++").args(flags).arg(&program).arg(home.join(source)));
        }
        // The validator was built last.
        for (_, text, ..) in invalid_inputs().into_iter().filter(|input| input.0 == puzzle) {
            let mut validator = Command::new(&program);
            validator.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            assert_eq!(feed(&mut validator, text.as_bytes()).code, Some(43), "{text:?}");
        }
    }
}

/// The packages with options are judged by the next test.
#[test]
#[ignore = "needs g++, PyPy and problemtools; `cargo xtask ci` runs it"]
fn verifyproblem_accepts_each_puzzles_usual_package() {
    for puzzle in Puzzle::ALL {
        let (_parent, home) = package(puzzle, &[]);
        let parts = ["--parts", "config", "data", "validators", "submissions"];
        let report = succeed(Command::new("verifyproblem").arg(&home).args(parts));
        assert!(report.contains(" 0 errors"), "{report}");
        assert!(["solution.py", "wrong.cpp", "slow.cpp"].iter().all(|name| report.contains(name)));
    }
}

#[test]
#[ignore = "needs g++ and PyPy; `cargo xtask ci` runs it"]
fn stress_gives_each_packaged_submission_its_folders_verdict() {
    for (puzzle, options) in variants_with_options() {
        let (_parent, home) = package(puzzle, options);
        for (submission, verdict) in [
            ("accepted/solution.cpp", "No failure"),
            ("accepted/solution.py", "No failure"),
            ("wrong_answer/wrong.cpp", "Wrong answer"),
            ("time_limit_exceeded/slow.cpp", "Time-out"),
        ] {
            let source = home.join("submissions").join(submission);
            let stress = ["stress", "--kattis", "--seed", "1", "--runs", "5"];
            let ran =
                run(puzzle, &[&stress[..], options, &[source.to_str().unwrap()]].concat(), "");
            assert!(ran.stdout.starts_with(verdict), "{submission}: {ran:?}");
        }
    }
}
