//! `stress` spares the machine's memory. Each program here stops by itself, in case it does not.
#![cfg(target_os = "linux")]

use crate::sources::stress_first_of;
use crate::stressing::assert_with_some_timeout;
use crate::timing::{stress, work};
use std::fs;
use tempfile::NamedTempFile;

fn fill(megabytes: usize) -> String {
    format!("held = [bytes([1]) * (1 << 20) for _ in range({megabytes})]")
}

fn note(words: &str, log: &NamedTempFile) -> String {
    format!("open({:?}, 'a').write('{words}')", log.path())
}

#[test]
#[ignore = "needs Python and 3 GB; `cargo xtask ci` runs it"]
fn a_program_that_holds_too_much_is_stopped_and_not_run_again() {
    // The second is a child that leaves the process group, as one under `timeout` does.
    for first in ["pass", "if os.fork(): os.wait(); os._exit(0)\nos.setsid()"] {
        let log = NamedTempFile::new().unwrap();
        let lock = format!("import fcntl\nlock = open({:?})\nfcntl.flock(lock, 2)", log.path());
        let lines = [
            first,
            &lock,
            &note("started", &log),
            &fill(2500),
            "time.sleep(60)",
            &note(" and outlived", &log),
        ];
        let ran = stress(&lines, &[]);
        assert!(ran.stdout.starts_with("Out of memory: the judge allows 2048 MB"), "{ran:?}");
        log.as_file().lock().unwrap();
        assert_eq!(fs::read_to_string(log).unwrap(), "started");
    }
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn memory_that_is_only_reserved_is_free() {
    let reserve = "space = mmap.mmap(-1, 8 << 30, flags=mmap.MAP_PRIVATE, prot=0)";
    let ran = stress(&["import mmap", reserve, "time.sleep(0.2)", "print(11)"], &[]);
    assert_eq!(ran.code, Some(0), "{ran:?}");
}

#[test]
#[ignore = "needs Python; `cargo xtask ci` runs it"]
fn a_time_out_tells_of_the_memory_only_if_it_is_much() {
    for (megabytes, is_told) in [(0, false), (200, true)] {
        assert_with_some_timeout(
            |timeout| stress(&[&fill(megabytes), &work(600.0)], &["--timeout", timeout]).stdout,
            |report| report.starts_with("Time-out") && report.contains("had filled 2") == is_told,
        );
    }
}

#[test]
#[ignore = "needs Python, PyPy and 3 GB; `cargo xtask ci` runs it"]
fn meeting_first_one_limit_and_then_the_other_is_one_fault() {
    for profile in [&[][..], &["--kattis"]] {
        let log = NamedTempFile::new().unwrap();
        let is_first = format!("is_first = os.path.getsize({:?}) == 0", log.path());
        let lines = [
            is_first.as_str(),
            &note(".", &log),
            &format!("if is_first:\n    {}", work(600.0)),
            &fill(2500),
        ];
        let ran = stress(&lines, &[profile, &["--timeout", "5"]].concat());
        assert!(ran.code == Some(1) && !ran.stdout.contains("varies"), "{ran:?}");
    }
}

/// It crashes with no word once it cannot double, so it is run again with no limit on address space.
#[test]
#[ignore = "needs gcc and 3 GB; `cargo xtask ci` runs it"]
fn the_run_for_a_diagnosis_is_guarded_too() {
    let doubling = r#"
        #include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main(void) {
            volatile char *buffer = NULL;
            for (size_t size = 5 << 17; size <= 2560ul << 20; size *= 2) {
                buffer = realloc((char *)buffer, size);
                for (size_t i = 0; i < size; i += 4096) buffer[i] = 1;
            }
            sleep(60);
            return !fopen(getenv("OUTLIVED"), "w");
        }"#;
    let folder = tempfile::tempdir().unwrap();
    let sign = folder.path().join("outlived");
    let variables = [("OUTLIVED", sign.to_str().unwrap())];
    let ran = stress_first_of(&[("a.c", doubling.as_bytes())], &["--kattis"], &variables);
    assert!(ran.stdout.starts_with("Out of memory") && !sign.exists(), "{ran:?}");
}

#[test]
#[ignore = "needs a JDK and 3 GB; `cargo xtask ci` runs it"]
fn java_may_fill_its_heap_with_garbage_but_not_outgrow_it() {
    let stress_keeping = |megabytes: usize| {
        let source = format!(
            "class A {{ public static void main(String[] words) {{\n\
             byte[][] kept = new byte[{megabytes} * 16][];\n\
             for (int i = 0; i < 4000 * 16; i++) kept[i % kept.length] = new byte[1 << 16];\n\
             System.out.println(11); }} }}"
        );
        stress_first_of(&[("A.java", source.as_bytes())], &[], &[])
    };
    let within = stress_keeping(1500);
    assert_eq!(within.code, Some(0), "{within:?}");
    let beyond = stress_keeping(2500);
    assert!(beyond.stdout.starts_with("Out of memory"), "{beyond:?}");
}
