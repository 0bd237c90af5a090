//! `stress` names a cause only on evidence.

use crate::stressing::{PATIENT, STUDENT, assert_with_some_timeout, stress};
use std::fs;
use workspace_tests::board::Puzzle::{self, *};
use workspace_tests::programs::{command, feed, run};

/// The report on a failure, which must fit two screens.
fn report(puzzle: Puzzle, options: &[&str], mistake: &str) -> String {
    let ran = stress(puzzle, options, mistake);
    assert!(ran.code == Some(1) && ran.stdout.lines().count() <= 60, "{mistake}: {ran:?}");
    ran.stdout
}

#[test]
fn the_cause_comes_first_and_only_a_wrong_answer_is_drawn() {
    for (puzzle, mistake, cause, is_drawn) in [
        (GymTour, "varies", "Your program's output varies", false),
        (GymTour, "opens-a-fixed-file", "Your program ignores its input", false),
        // Elsewhere a file's time of access does not tell whether the program read it.
        #[cfg(unix)]
        (SeaRoute, "opens-a-fixed-file", "Your program ignores its input", false),
        (GymTour, "always-no-route", "Wrong answer.", true),
        (DigitJump, "needs-a-large-stack", "Out of stack", false),
        (DigitJump, "crashes-on-walls", "Crash", false),
        (DigitJump, "stale-digits", "Wrong answer for map 2", true),
        (GymTour, "avoids-goal", "Your program follows another reading", true),
        (GymTour, "avoids-goal-and-forgets-a-gym", "Wrong answer.", true),
    ] {
        let report = report(puzzle, &["--runs", "5"], mistake);
        assert!(report.starts_with(cause) && report.contains(" start   ") == is_drawn, "{report}");
    }
}

#[test]
fn one_lucky_answer_is_no_other_reading() {
    let options = ["--input", "gym-behind-the-goal.in", "--runs", "5"];
    assert!(!report(GymTour, &options, "always-no-route").contains("plateau-last"));
    assert!(report(GymTour, &options, "avoids-goal").contains("add --plateau-last"));
}

#[test]
fn a_program_that_reads_forty_maps_is_shown_its_bug_on_one_and_keeps_all_in_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("failing.in");
    let report = report(SeaRoute, &["--save", saved.to_str().unwrap()], "forty-and-free-landing");
    assert!(report.starts_with("Wrong answer.") && !report.contains("panicked"), "{report}");
    let (shown, _) = report.split_once("Expected output").unwrap();
    assert_eq!(shown.lines().filter(|line| line.contains(" | ")).count(), 1);
    assert_eq!(fs::read_to_string(saved).unwrap().lines().count(), 40);
}

#[test]
fn a_time_out_is_shown_beside_the_hardest_input_that_finished() {
    for (puzzle, mistake, finished, timed_out) in [
        (
            GymTour,
            "hangs-at-the-end",
            "no simpler input",
            "the answer 6.\nBy then it had printed every",
        ),
        (DigitJump, "hangs-with-no-route", "no walls and the answer 6", "some walls and no route"),
        (DigitJump, "hangs-on-a-second-map", "1 map of side 4", "2 maps of side 4"),
        (GymTour, "hangs-on-long-ways", "side 4 with 1 gym", "side 30 with 1 gym, no walls"),
        (GymTour, "hangs-on-gyms", "side 30 with 1 gym", "with 4 gyms"),
        (DigitJump, "hangs-on-a-second-map-with-digits", "2 maps of side 100", "up to 1 digit"),
    ] {
        assert_with_some_timeout(
            |timeout| report(puzzle, &["--timeout", timeout, "--input", "statement.in"], mistake),
            |report| {
                let halves = report.split_once("\nIt timed out on ");
                halves.is_some_and(|(first, second)| {
                    first.contains(finished) && second.contains(timed_out)
                })
            },
        );
    }
}

#[test]
fn lines_are_counted_and_a_single_map_has_no_loop() {
    let report_of = |puzzle, mistake| report(puzzle, &["--input", "statement.in"], mistake);
    let skipping = report_of(DigitJump, "skips-the-first-map");
    assert!(
        skipping.starts_with("Wrong answer: your program printed 1 line for 2 maps."),
        "{skipping}"
    );
    for (puzzle, asks_about_the_loop) in [(GymTour, false), (DigitJump, true)] {
        let twice = report_of(puzzle, "answers-once-more");
        assert!(twice.contains("2 lines for 1 map."), "{twice}");
        assert_eq!(twice.contains("the loop"), asks_about_the_loop);
        assert_eq!(
            report_of(puzzle, "answers-for-ever").contains("end of the input"),
            asks_about_the_loop
        );
    }
    assert!(report_of(DigitJump, "first-map-only").contains("keep reading"));
}

#[test]
fn the_loop_is_not_blamed_for_what_tiny_maps_do_not_show() {
    let map = format!("9\nS0000000E\n{}", "000000000\n".repeat(8));
    let options = ["stress", PATIENT, "--input", "-", "--", STUDENT, "digit-jump"];
    for (mistake, cause) in [("splits-a-large-map", "more lines follow"), ("floods", "Runaway")] {
        let report = run(DigitJump, &[&options[..], &[mistake]].concat(), &map).stdout;
        assert!(report.contains(cause) && !report.contains('?'), "{report}");
    }
}

#[test]
fn a_program_that_wants_a_file_name_is_told_that_the_judge_gives_none() {
    let wanting = report(SeaRoute, &["--kattis"], "needs-an-argument");
    assert!(wanting.contains("no file name") && !wanting.contains("fixed name"), "{wanting}");
    let deaf = report(SeaRoute, &["--kattis"], "prints-four");
    assert!(deaf.contains("It should read stdin.") && !deaf.contains("file name"), "{deaf}");
}

#[test]
#[cfg(unix)]
fn a_hard_limit_on_the_stack_is_named() {
    let script = r#"ulimit -s 8192; exec "$0" stress --kattis --timeout 600 --input - -- echo 1"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script]).arg(command(DigitJump).get_program());
    shell.stdin(std::process::Stdio::piped()).stdout(std::process::Stdio::piped());
    let ran = feed(&mut shell, b"2\nSE\n00\n");
    assert!(ran.code == Some(0) && ran.stdout.contains("hard limit of 8 MB"), "{ran:?}");
}

/// A long time-out would let these shrink for many minutes where a program is slow to start.
#[test]
fn any_gym_tour_map_is_shown_and_a_larger_one_described() {
    assert_with_some_timeout(
        |timeout| report(GymTour, &["--timeout", timeout], "infinity-is-1000"),
        |shown| {
            shown.lines().filter(|line| line.starts_with("  ") && line.contains('F')).count() > 16
        },
    );
    assert_with_some_timeout(
        |timeout| report(DigitJump, &["--timeout", timeout], "infinity-is-6000"),
        |described| described.contains("too large to show: 1 map of side"),
    );
}

#[test]
fn a_map_with_no_goal_is_taken_when_the_finish_needs_none() {
    let arguments = [
        "stress",
        PATIENT,
        "--finish",
        "start",
        "--input",
        "-",
        "--",
        STUDENT,
        "gym-tour",
        "prints-four",
    ];
    assert_eq!(run(GymTour, &arguments, "2\nP0\n0G\n").code, Some(0));
    let ran = run(GymTour, &arguments, "3\nP00\n000\n00G\n");
    assert!(ran.code == Some(1) && ran.stdout.contains("Expected output:\n  8\n"), "{ran:?}");
}

#[test]
fn with_kattis_a_program_gets_what_the_package_gives() {
    let options = ["--kattis", "--runs", "5"];
    for (puzzle, mistake, code) in [
        (SeaRoute, "none", 0),
        (SeaRoute, "needs-an-argument", 1),
        (SeaRoute, "forty-and-none", 1),
        (SeaRoute, "ship-avoids-ends", 1),
        (DigitJump, "indents", 0),
    ] {
        let ran = stress(puzzle, &options, mistake);
        assert!(ran.code == Some(code) && !ran.stdout.contains("add --"), "{mistake}: {ran:?}");
    }
    assert_eq!(stress(SeaRoute, &options[1..], "needs-an-argument").code, Some(0));
    assert_eq!(stress(GymTour, &["--kattis", "--finish", "start"], "none").code, Some(2));
}

#[test]
fn a_pass_tells_the_peak_memory() {
    let report = stress(GymTour, &["--input", "statement.in"], "hoards").stdout;
    let figure = report.split_once("It used at most ").and_then(|(_, rest)| rest.split_once(" MB"));
    let megabytes: u32 = figure.expect("a figure").0.parse().unwrap();
    assert!((100..200).contains(&megabytes), "{report}");
}

#[test]
fn both_ends_of_stderr_and_a_passing_runs_warning_are_shown() {
    let report = report(DigitJump, &[], "floods-stderr");
    assert!(
        report.contains("line 1.") && !report.contains("line 200.") && report.contains("the end")
    );
    let ran = stress(DigitJump, &["--runs", "1"], "warns");
    assert!(ran.code == Some(0) && ran.stdout.contains("signed integer overflow"), "{ran:?}");
}

#[test]
fn what_is_not_the_programs_fault_has_its_own_message() {
    let ran = run(GymTour, &["--plateau-last", "stress", "--", STUDENT], "");
    assert!(ran.code == Some(2) && ran.stderr.contains("`stress` must come first"), "{ran:?}");

    let mut homeless = command(GymTour);
    homeless.args(["stress", "--", STUDENT]).envs([("TMPDIR", "absent"), ("TMP", "absent")]);
    let ran = feed(&mut homeless, b"");
    assert!(ran.code == Some(2) && ran.stderr.contains("the temporary folder"), "{ran:?}");

    let ran = run(
        GymTour,
        &["stress", "--input", "-", "--", STUDENT],
        format!("1 9000\nPI{}\n", "0".repeat(8998)),
    );
    assert!(ran.code == Some(2) && ran.stderr.contains("64 MiB"), "{ran:?}");
}

#[test]
#[cfg(unix)]
fn a_script_with_windows_line_ends_is_named_as_such() {
    let script = tempfile::NamedTempFile::new().unwrap();
    fs::write(script.path(), "#!/usr/bin/env sh\r\necho 11\r\n").unwrap();
    let ran = run(GymTour, &["stress", "--", script.path().to_str().unwrap()], "");
    assert!(ran.code == Some(2) && ran.stderr.contains("CRLF"), "{ran:?}");
}
