//! `gen --output` and `stress --save` lose nothing.

use crate::stressing::{PATIENT, STUDENT};
use std::fs;
use workspace_tests::board::Puzzle::GymTour;
use workspace_tests::programs::{Ran, command, run};

const MAP: &str = "2\nPI\n00\n";

/// Each command is run on a file that holds `before`. Returns the runs, and what it then holds.
fn save_over(before: &[u8]) -> [(Ran, Vec<u8>); 2] {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let name = path.to_str().unwrap();
    let failing = [
        "stress",
        "--input",
        "statement.in",
        PATIENT,
        "--save",
        name,
        "--",
        STUDENT,
        "gym-tour",
        "prints-four",
    ];
    [&["gen", "--seed", "1", "--output", name][..], &failing].map(|arguments| {
        fs::write(&path, before).unwrap();
        (run(GymTour, arguments, ""), fs::read(&path).unwrap())
    })
}

#[test]
fn only_an_empty_file_or_this_puzzles_maps_are_replaced() {
    let notes = format!("# Week 3\n{MAP}");
    let fenced = format!("{MAP}~~~ my notes\n");
    let texts = ["all:\n\tcc a.c\n", "PK\x03\x04\0", "7\n9\n", "Notes\n", "2\nSE\n00\n"];
    for other in texts.into_iter().chain(["{}", "[]\n", "~~~ my notes\n", &notes, &fenced]) {
        for (ran, after) in save_over(other.as_bytes()) {
            assert!(ran.code == Some(2) && ran.stderr.contains("would overwrite"), "{ran:?}");
            assert_eq!((&after[..], ran.stdout.as_str()), (other.as_bytes(), ""));
        }
    }
    for spare in ["", "\r\n", "\u{feff}", MAP, "1 2\r\nP,I\r\n"] {
        for (ran, after) in save_over(spare.as_bytes()) {
            assert!(
                after != spare.as_bytes() && run(GymTour, &["validate"], after).code == Some(0),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn the_input_is_not_replaced_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let [input, link] = ["map.in", "link.in"].map(|name| folder.path().join(name));
    fs::write(&input, MAP).unwrap();
    fs::hard_link(&input, &link).unwrap();
    let mut stress = command(GymTour);
    stress.args(["stress", "--save"]).arg(link).arg("--input").arg(&input).args(["--", STUDENT]);
    assert_eq!(stress.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(input).unwrap(), MAP);
}

/// Runs a script in a folder, with the program as `$0`. Returns its exit code.
#[cfg(unix)]
fn in_shell(script: &str, folder: &std::path::Path) -> Option<i32> {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script]).arg(command(GymTour).get_program()).current_dir(folder);
    shell.output().unwrap().status.code()
}

#[test]
#[cfg(unix)]
fn a_file_that_changes_during_the_run_is_spared() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#""$0" stress --seed 1 --save notes -- sh -c 'echo Notes > notes; false'"#;
    assert_eq!(in_shell(script, folder.path()), Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("notes")).unwrap(), "Notes\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn an_open_stdout_is_written_in_place() {
    let folder = tempfile::tempdir().unwrap();
    // With no right to read, Linux refuses to open it for reading, as macOS always does.
    let script = r#"{ echo Notes; chmod 200 report
        "$0" stress --seed 1 --save /dev/stdout -- false; code=$?; chmod 600 report; exit $code
    } > report"#;
    assert_eq!(in_shell(script, folder.path()), Some(1));
    let report = fs::read_to_string(folder.path().join("report")).unwrap();
    assert!(report.starts_with("Notes\n4\nI0G0\n") && report.contains("\nCrash"), "{report}");
}

#[test]
#[cfg(unix)]
fn a_reader_that_leaves_a_named_pipe_early_changes_no_exit_code() {
    for (arguments, code) in [
        ("gen --seed 1 --cases 100000 --output /dev/stdout", "0\n"),
        (
            "stress --seed 1 --save /dev/stdout -- sh -c 'until [ -e left ]; do sleep 0.01; done; false'",
            "1\n",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let script =
            format!(r#"{{ "$0" {arguments}; echo $? > code; }} | {{ exec <&-; : > left; }}"#);
        in_shell(&script, folder.path());
        assert_eq!(fs::read_to_string(folder.path().join("code")).unwrap(), code, "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_or_an_interruption_leaves_the_folder_as_it_was() {
    let full = r#"ulimit -f 8; "$0" gen --seed 1 --size 500 --output $name"#;
    let interrupted = r#""$0" gen --seed 1 --cases 1000000000 --output $name &
        until ls -A | grep -q tmp; do sleep 0.01; done; kill $!; wait $!"#;
    for ((script, code), name) in
        itertools::iproduct!([(full, 2), (interrupted, 130)], ["old", "new"])
    {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("old"), MAP).unwrap();
        assert_eq!(in_shell(&format!("name={name}; {script}"), folder.path()), Some(code));
        assert_eq!(fs::read_to_string(folder.path().join("old")).unwrap(), MAP);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
