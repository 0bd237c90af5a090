//! What the real programs print for every sample. `cargo xtask snapshots` regenerates it all.
//!
//! A sample is a file `samples/<puzzle>/NAME.in`, with any options in `NAME.args` beside it.

use itertools::Itertools;
use std::path::PathBuf;
use std::{env, fs};
use workspace_tests::board::Puzzle;
use workspace_tests::programs::{self, Ran, run};

fn snapshot(puzzle: Puzzle, name: &str, arguments: &[&str]) -> Ran {
    let ran = run(puzzle, arguments, "");
    record(puzzle, name, arguments, &ran);
    ran
}

fn record(puzzle: Puzzle, name: &str, arguments: &[&str], Ran { code, stdout, stderr }: &Ran) {
    // xtask regenerates into another folder, and then compares the two.
    let root =
        env::var_os("SNAPSHOT_FOLDER").map_or(programs::folder().join("snapshots"), PathBuf::from);
    let command = format!("{} {}", puzzle.name(), arguments.join(" "));
    let code = code.expect("no signal");
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(root.join(puzzle.name()));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    // The name says which sample it is.
    settings.remove_snapshot_suffix();
    settings.remove_input_file();
    let shown =
        format!("$ {command}\n--- stdout\n{stdout}--- stderr\n{stderr}--- exit code {code}");
    settings.bind(|| insta::assert_snapshot!(name, shown));
}

#[test]
fn samples() {
    insta::glob!(programs::folder().join("samples"), "*/*.in", |path| {
        let mut names = path.iter().rev().map(|name| name.to_str().unwrap());
        let [file, puzzle] = names.next_array().unwrap();
        let puzzle = Puzzle::named(puzzle);
        let name = file.trim_end_matches(".in");
        let options = fs::read_to_string(path.with_extension("args")).unwrap_or_default();
        let arguments = options.split_whitespace().chain([file]).collect_vec();
        // A `form-` sample repeats the statement's maps, so its drawings would too.
        if snapshot(puzzle, name, &arguments).code == Some(0) && !name.starts_with("form-") {
            for format in [&["route"][..], &["json"], &["svg", "--case", "1"]] {
                let name = format!("{name}.{}", format[0]);
                snapshot(puzzle, &name, &[&["--format"], format, &arguments].concat());
            }
        }
    });
}

/// These are a promise: a snapshot here may be added, but never changed.
#[test]
fn generated_maps() {
    for puzzle in Puzzle::ALL {
        for family in programs::families(puzzle) {
            snapshot(
                puzzle,
                &format!("gen.{family}"),
                &["gen", "--seed", "1", "--family", &family, "--size", "14", "--cases", "2"],
            );
        }
        snapshot(
            puzzle,
            "gen.defaults",
            &["gen", "--seed", "18446744073709551615", "--cases", "2"],
        );
    }
    // Above side 100 the ends are placed differently.
    snapshot(
        Puzzle::DigitJump,
        "gen.large",
        &["gen", "--seed", "2", "--family", "rooms", "--size", "101", "--marks", "5"],
    );
}

#[test]
fn help() {
    snapshot(Puzzle::GymTour, "help", &["--help"]);
    snapshot(Puzzle::GymTour, "help.stress", &["stress", "--help"]);
    for puzzle in Puzzle::ALL {
        snapshot(puzzle, "help.gen", &["gen", "--help"]);
    }
}

/// The README shows this one.
#[test]
fn stress_report() {
    const PATIENT: &str = "--timeout=600";
    let arguments = ["stress", "--seed", "1", "tests/src/bin/greedy.rs"];
    let mut command = programs::command(Puzzle::GymTour);
    // With a long time-out, the report does not depend on the machine's speed.
    command.args(arguments).arg(PATIENT).current_dir(programs::folder().join(".."));
    let mut ran = programs::feed(&mut command, b"");
    // The line that repeats the search has the program's whole path.
    let (before, after) = ran.stdout.rsplit_once(" stress --seed").unwrap();
    let after = after.replace(&format!(" '{PATIENT}'"), "");
    ran.stdout =
        format!("{}\n  gym-tour stress --seed{after}", before.rsplit_once('\n').unwrap().0);
    record(Puzzle::GymTour, "stress", &arguments, &ran);
}
