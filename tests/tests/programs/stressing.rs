use crate::generating::inputs;
use itertools::Itertools;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use workspace_tests::board::Board;
use workspace_tests::board::Puzzle::{self, *};
use workspace_tests::programs::{Ran, command, feed, run};

pub const STUDENT: &str = env!("CARGO_BIN_EXE_student");

/// A time-out that no machine is slow enough to reach.
pub const PATIENT: &str = "--timeout=600";

/// With no time-out among the `options`, it is [`PATIENT`].
pub fn stress(puzzle: Puzzle, options: &[&str], mistake: &str) -> Ran {
    let mut arguments = [&["stress", "--seed", "1"], options].concat();
    if !options.contains(&"--timeout") {
        arguments.push(PATIENT);
    }
    arguments.extend(["--", STUDENT, puzzle.name(), mistake]);
    run(puzzle, &arguments, "")
}

/// For a test in which some runs must time out and others must get somewhere first. A slow machine
/// gets longer time-outs, though all end before a hanging student does.
pub fn assert_with_some_timeout(report: impl Fn(&str) -> String, holds: impl Fn(&str) -> bool) {
    let mut failures = String::new();
    for timeout in ["0.5", "4", "30"] {
        let report = report(timeout);
        if holds(&report) {
            return;
        }
        failures += &format!("With --timeout {timeout}:\n{report}\n");
    }
    panic!("{failures}");
}

fn student(puzzle: Puzzle, mistake: &str, input: &Path) -> Vec<u8> {
    Command::new(STUDENT)
        .args([puzzle.name(), mistake])
        .arg(input)
        .stdin(File::open(input).unwrap())
        .output()
        .unwrap()
        .stdout
}

fn catches_and_shrinks(puzzle: Puzzle, mistakes: &[(&str, usize)]) {
    let folder = tempfile::tempdir().unwrap();
    let suite = folder.path().join("suite");
    let saved = folder.path().join("failing.in");
    run(puzzle, &["suite", suite.to_str().unwrap(), "--seed", "2"], "");
    for &(mistake, most_side) in mistakes {
        let is_wrong =
            |input: &Path| student(puzzle, mistake, input) != student(puzzle, "none", input);
        assert!(inputs(&suite).iter().any(|input| is_wrong(input)), "the suite misses {mistake}");
        if most_side == 0 {
            continue;
        }
        let ran = stress(puzzle, &["--save", saved.to_str().unwrap()], mistake);
        assert!(
            ran.code == Some(1) && ran.stdout.starts_with("Wrong answer") && is_wrong(&saved),
            "{mistake}: {ran:?}"
        );
        let text = fs::read(&saved).unwrap();
        assert_eq!(run(puzzle, &["validate"], &text).code, Some(0));
        let sides = Board::read(puzzle, &text[..]).map(|board| board.rows).collect_vec();
        assert!(
            sides.len() <= 2 && sides.iter().all(|&side| side <= most_side),
            "{mistake}: {}",
            ran.stdout
        );
    }
}

// Each mistake comes with the side that it must shrink to; 0 if only a large map can show it.

#[test]
fn gym_tour_mistakes_are_caught() {
    let mistakes = [
        ("greedy", 4),
        ("manhattan", 4),
        ("avoids-start", 4),
        ("skips-cut-off-gyms", 4),
        ("prints-infinity", 4),
        ("answer-in-a-byte", 0),
        ("infinity-is-1000", 0),
        ("wrong-with-ten-gyms", 4),
    ];
    catches_and_shrinks(GymTour, &mistakes);
}

#[test]
fn digit_jump_mistakes_are_caught() {
    let mistakes = [
        ("jump-costs-one", 3),
        ("forgets-nine", 4),
        ("one-digit-only", 5),
        ("stale-digits", 4),
        ("jumps-wait-in-line", 5),
        ("infinity-is-6000", 0),
    ];
    catches_and_shrinks(DigitJump, &mistakes);
}

#[test]
fn sea_route_mistakes_are_caught() {
    let mistakes = [
        "free-landing",
        "first-port-only",
        "last-port-only",
        "ship-ignores-mountains",
        "needs-both-ports",
    ];
    catches_and_shrinks(SeaRoute, &mistakes.map(|mistake| (mistake, 6)));
}

#[test]
fn subtle_mistakes_are_caught_by_construction_with_any_seed() {
    for ((puzzle, mistake, test), seed) in [
        (GymTour, "two-opt", "reversing-the-best-stretch"),
        (DigitJump, "jumps-go-last", "jumps-queued-last"),
    ]
    .into_iter()
    .cartesian_product(["1", "2", "3"])
    {
        let suite = tempfile::tempdir().unwrap();
        run(puzzle, &["suite", suite.path().to_str().unwrap(), "--seed", seed], "");
        let mut made_for_it = inputs(suite.path());
        made_for_it.retain(|input| input.to_str().unwrap().contains(test));
        let is_wrong = |input| student(puzzle, mistake, input) != student(puzzle, "none", input);
        assert!(made_for_it.iter().any(|input| is_wrong(input)), "seed {seed} misses {mistake}");
    }
}

#[test]
fn a_right_program_passes() {
    for puzzle in Puzzle::ALL {
        let ran = stress(puzzle, &["--runs", "20"], "none");
        assert!(
            ran.code == Some(0)
                && ran.stdout.starts_with("No failure")
                && ran.stdout.contains("It was slowest on"),
            "{ran:?}"
        );
    }
    assert_eq!(
        stress(DigitJump, &["--runs", "1", "--unreachable", "OH NO!"], "shouts").code,
        Some(0)
    );
    assert_eq!(stress(GymTour, &["--runs", "20", "--plateau-last"], "avoids-goal").code, Some(0));
    assert_eq!(
        stress(SeaRoute, &["--runs", "20", "--sail-around-ends"], "ship-avoids-ends").code,
        Some(0)
    );
    assert_eq!(stress(SeaRoute, &["--runs", "20"], "forty-and-none").code, Some(0));
}

#[test]
fn slips_are_named_as_such() {
    for (puzzle, mistake, words) in [
        (GymTour, "silent", "No output"),
        (GymTour, "prompt", "prompt or other text"),
        (GymTour, "avoids-goal", "add --plateau-last"),
        (DigitJump, "shouts", "exactly `Oh no!`"),
        (DigitJump, "floods", "Runaway output"),
        (SeaRoute, "ship-avoids-ends", "add --sail-around-ends"),
        (SeaRoute, "first-map-only", "Only the first map"),
        (SeaRoute, "crashes-on-walls", "a wall!"),
    ] {
        let ran = stress(puzzle, &[], mistake);
        assert!(
            ran.code == Some(1)
                && ran.stdout.contains(words)
                && ran.stdout.contains("stress --seed 1"),
            "{mistake}: {ran:?}"
        );
    }
    assert_eq!(run(GymTour, &["stress", "--seed", "1", "--", "./absent"], "").code, Some(2));
}

#[test]
fn a_users_own_file_is_shrunk_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let [large, small] =
        ["large.in", "small.in"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    run(
        DigitJump,
        &[
            "gen", "--seed", "1", "--size", "110", "--marks", "60", "--cases", "3", "--output",
            &large,
        ],
        "",
    );
    assert_eq!(stress(DigitJump, &["--input", &large], "none").code, Some(0));
    assert_eq!(
        stress(DigitJump, &["--input", &large, "--save", &large], "jump-costs-one").code,
        Some(2)
    );
    assert_eq!(
        stress(DigitJump, &["--input", &large, "--save", &small], "jump-costs-one").code,
        Some(1)
    );
    assert!(fs::metadata(large).unwrap().len() > 36_000 && fs::metadata(small).unwrap().len() < 30);
    assert!(
        stress(DigitJump, &["--input", "form-one-line.in"], "none")
            .stdout
            .contains("passes the same maps")
    );
}

/// The helper holds a lock while it lives, and would say so if it lived out its ten minutes.
fn assert_nothing_is_left(lock: &Path, temporary: &Path) {
    File::open(lock).unwrap().lock().unwrap();
    let log = fs::read_to_string(lock).unwrap();
    assert!(log.starts_with("locked"), "the helper wrote {log:?}");
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

fn stress_with_a_helper(timeout: &str, lock: &Path, temporary: &Path) -> Command {
    let mut command = command(DigitJump);
    command
        .args([
            "stress",
            "--input",
            "-",
            "--timeout",
            timeout,
            "--",
            STUDENT,
            "digit-jump",
            "hangs-with-a-helper",
        ])
        .arg(lock);
    command.envs(["TMPDIR", "TMP"].map(|variable| (variable, temporary)));
    command
}

#[test]
fn a_time_out_ends_the_programs_children_too() {
    let lock = tempfile::NamedTempFile::new().unwrap();
    let temporary = tempfile::tempdir().unwrap();
    let has_helper_begun = || fs::metadata(lock.path()).unwrap().len() > 0;
    assert_with_some_timeout(
        |timeout| {
            feed(&mut stress_with_a_helper(timeout, lock.path(), temporary.path()), b"2\nSE\n00\n")
                .stdout
        },
        |report| report.starts_with("Time-out") && has_helper_begun(),
    );
    assert_nothing_is_left(lock.path(), temporary.path());
}

#[test]
#[cfg(unix)]
fn an_interruption_ends_them_and_leaves_no_files() {
    for signal in ["INT", "QUIT", "TERM"] {
        let lock = tempfile::NamedTempFile::new().unwrap();
        let temporary = tempfile::tempdir().unwrap();
        let sample =
            File::open(workspace_tests::programs::samples(DigitJump).join("statement.in")).unwrap();
        let mut child = stress_with_a_helper("600", lock.path(), temporary.path())
            .stdin(sample)
            .spawn()
            .unwrap();
        while fs::metadata(lock.path()).unwrap().len() == 0 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_nothing_is_left(lock.path(), temporary.path());
    }
}

/// The program sends Ctrl-Z itself. It answers once it has been stopped and has gone on again.
#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_suspends_the_program_too() {
    let script = "trap 'echo 11; exit' CONT; kill -TSTP $PPID; while sleep 0.1; do :; done";
    let arguments = ["stress", "--timeout=60", "--input", "statement.in", "--", "sh", "-c", script];
    let mut child = command(GymTour).args(arguments).spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    while !fs::read_to_string(&status).unwrap().contains("(stopped)") {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -CONT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
#[cfg(unix)]
fn a_hang_up_is_ignored_under_nohup() {
    // This is all that `nohup` does here. That of macOS also needs a console, and fails without one.
    let script = r#"trap '' HUP; "$0" stress --timeout 600 --input statement.in -- sh -c 'kill -HUP $PPID; sleep 0.2; echo 11'"#;
    let program = command(GymTour).get_program().to_owned();
    let samples = workspace_tests::programs::samples(GymTour);
    let ran = Command::new("sh").args(["-c", script]).arg(program).current_dir(samples).output();
    assert_eq!(ran.unwrap().status.code(), Some(0));
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let arguments = ["stress", "--seed", "1", PATIENT, "--", STUDENT, "gym-tour", "greedy"];
    let mut child = command(GymTour).args(arguments).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
