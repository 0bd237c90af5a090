//! `stress` counts processor time. The programs here measure their own, so load cannot move a verdict.
#![cfg(unix)]

use crate::sources::stress_first_of;
use crate::stressing::assert_with_some_timeout;
use workspace_tests::programs::Ran;

/// Works until it has used this much processor time in all.
pub fn work(seconds: f64) -> String {
    format!("while time.process_time() < {seconds}: pass")
}

/// Tests a Python program on the sample, whose answer is 11.
pub fn stress(lines: &[&str], options: &[&str]) -> Ran {
    let source = format!("import os, sys, time\ntext = sys.stdin.read()\n{}\n", lines.join("\n"));
    stress_first_of(&[("a.py", source.as_bytes())], options, &[])
}

/// Waiting stands in for a turn at a shared processor.
#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn time_off_the_processor_is_not_counted() {
    let report = |timeout: &str| {
        let wait = format!("time.sleep(2 * {timeout})");
        stress(&[&wait, "print(11)"], &["--timeout", timeout]).stdout
    };
    assert_with_some_timeout(report, |report| report.starts_with("No failure"));
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn a_program_that_waits_for_ever_is_told_how_little_it_worked() {
    assert_with_some_timeout(
        |timeout| stress(&["time.sleep(9999)"], &["--timeout", timeout]).stdout,
        |report| {
            report.starts_with("Time-out: your program seems to wait")
                && report.contains("s of processor time in all")
        },
    );
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn a_program_with_a_twentieth_of_a_processor_passes() {
    let report = |timeout: &str| {
        // It ends by the clock, a little after the longest wait.
        let end = format!("end = time.monotonic() + 5.5 * {timeout}");
        let turns = "while time.monotonic() < end:\n    turn = time.process_time() + 0.005\n    \
                     while time.process_time() < turn: pass\n    time.sleep(0.095)";
        stress(&[&end, turns, "print(11)"], &["--timeout", timeout]).stdout
    };
    assert_with_some_timeout(report, |report| report.starts_with("No failure"));
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn a_program_that_waits_is_started_once() {
    let report = |timeout: &str| {
        let log = tempfile::NamedTempFile::new().unwrap();
        let note = format!("open({:?}, 'a').write('started ')", log.path());
        let wait = format!("time.sleep(2 * {timeout})");
        let ran = stress(&[&note, &wait, "print(11)"], &["--timeout", timeout]);
        std::fs::read_to_string(log).unwrap() + &ran.stdout
    };
    assert_with_some_timeout(report, |report| report.starts_with("started No failure"));
}

/// The worker would answer in the end, so only a count of its time can fail it.
#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn the_work_of_a_descendant_that_nobody_waits_for_is_counted() {
    for kinship in ["pass", "os.setsid()", "os.fork() and os._exit(0)"] {
        let worker = format!(
            "if os.fork() == 0:\n    {kinship}\n    {}\n    os.write(writer, b'.')\n    os._exit(0)",
            work(10.0)
        );
        let lines = ["reader, writer = os.pipe()", &worker, "os.read(reader, 1)", "print(11)"];
        let ran = stress(&lines, &["--timeout", "0.5"]);
        assert!(ran.stdout.contains("more than 0.5 s of processor time"), "{kinship}: {ran:?}");
    }
}

/// Neither process goes over the limit alone.
#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn work_in_parallel_is_added_up() {
    let lines = ["child = os.fork()", &work(0.7), "if child: os.wait(); print(11)"];
    let ran = stress(&lines, &["--timeout", "1"]);
    assert!(ran.stdout.starts_with("Time-out"), "{ran:?}");
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn a_pass_says_when_it_is_over_the_statements_limit() {
    for (seconds, is_over) in [(0.0, false), (2.1, true)] {
        let ran = stress(&[&work(seconds), "print(11)"], &[]);
        assert_eq!(ran.code, Some(0), "{ran:?}");
        assert_eq!(ran.stdout.contains("over the 2 s"), is_over, "{ran:?}");
    }
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn a_slow_program_is_not_said_to_hang() {
    let answer = "print({1: 6, 4: 11}[text.count('G')], flush=True)";
    let report = |timeout: &str| {
        let slow = work(1.1 * timeout.parse::<f64>().unwrap());
        stress(&[answer, &slow], &["--timeout", timeout]).stdout
    };
    assert_with_some_timeout(report, |report| {
        report.starts_with("Time-out") && !report.contains("did not end")
    });
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn a_failure_on_a_simpler_input_is_shown_before_a_time_out() {
    for (slip, cause) in [("raise KeyError", "Crash"), ("print(0)", "Wrong answer")] {
        let lines = ["while text.count('G') > 1: pass", slip];
        assert_with_some_timeout(
            |timeout| stress(&lines, &["--timeout", timeout]).stdout,
            |report| report.starts_with(cause) && report.contains("It also timed out on "),
        );
    }
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn a_program_that_answers_and_then_waits_is_said_to_hang() {
    let lines = ["print({1: 6, 4: 11}[text.count('G')], flush=True)", "time.sleep(9999)"];
    assert_with_some_timeout(
        |timeout| stress(&lines, &["--timeout", timeout]).stdout,
        |report| report.starts_with("Time-out") && report.contains("did not end"),
    );
}
