//! `stress` builds a source file. Each program here prints the sample's answer, 11.

use crate::stressing::PATIENT;
use std::fs;
use std::path::Path;
use workspace_tests::board::Puzzle::GymTour;
use workspace_tests::programs::{Ran, command, feed, samples};

#[cfg(target_os = "linux")]
const SANITIZING: (&str, &str) = ("CXX", "g++ -g -fsanitize=address,undefined");

pub fn stress(name: &str, source: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Ran {
    stress_first_of(&[(name, source.as_ref())], &[], variables)
}

/// Tests the first of some files in a folder.
pub fn stress_first_of(
    files: &[(&str, &[u8])],
    options: &[&str],
    variables: &[(&str, &str)],
) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let count = count_files(folder.path());
    let mut command = command(GymTour);
    command.arg("stress").args(options);
    command.args((!options.contains(&"--timeout")).then_some(PATIENT));
    command.arg("--input").arg(samples(GymTour).join("statement.in"));
    let ran = feed(command.arg(files[0].0).current_dir(&folder).envs(variables.to_vec()), b"");
    assert_eq!(count_files(folder.path()), count, "something was left behind");
    ran
}

fn count_files(path: &Path) -> usize {
    let Ok(entries) = fs::read_dir(path) else { return 1 };
    entries.map(|entry| count_files(&entry.unwrap().path())).sum()
}

/// Without `--kattis`, and with it.
pub fn stress_both_ways(files: &[(&str, &str)]) -> [Ran; 2] {
    let files: Vec<_> = files.iter().map(|&(name, text)| (name, text.as_bytes())).collect();
    [&[][..], &["--kattis"]].map(|options| stress_first_of(&files, options, &[]))
}

fn assert_is_built(name: &str, source: &str) {
    let ran = stress(name, source, &[]);
    assert_eq!(ran.code, Some(0), "{ran:?}");
    let ran = stress(name, source.replace("11", "11 +* oops"), &[]);
    assert!(
        ran.code == Some(2)
            && ran.stderr.contains("does not compile")
            && ran.stderr.contains("oops"),
        "{ran:?}"
    );
}

#[test]
fn rust_is_built() {
    assert_is_built("my try 2.rs", r#"fn main() { println!("{}", 11); }"#);
}

#[test]
fn rust_2024_is_built_except_by_a_packages_judge() {
    let let_chain = r#"fn main() { if let Some(n) = Some(11) && n > 0 { println!("{n}"); } }"#;
    let [here, judged] = stress_both_ways(&[("a.rs", let_chain)]);
    assert!(here.code == Some(0) && here.stdout.contains("--edition=2024"), "{here:?}");
    let hint =
        "hint: it compiles with --edition=2024, but the judge wants one file of edition 2021";
    assert!(judged.code == Some(2) && judged.stderr.contains(hint), "{judged:?}");
}

#[test]
#[ignore = "needs a compiler for each language; `cargo xtask ci` runs it"]
fn the_other_languages_are_built() {
    assert_is_built("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", 11); }");
    assert_is_built("a b.cpp", "#include <iostream>\nint main() { std::cout << 11; }");
    assert_is_built("a.py", "print(11)");
    assert_is_built("a.js", "console.log(11)");
    let java = "package week3;\nclass A {\npublic class Inner {} }\npublic final class Main {\n\
                public static void main(String[] words) { System.out.println(11); } }";
    assert_is_built("mine.java", java);
    let ran = stress(
        "a.c",
        "int puts(const char *); int main(void) { puts(ANSWER); }",
        &[("CC", r#"cc -DANSWER="11""#)],
    );
    assert_eq!(ran.code, Some(0), "{ran:?}");
}

#[test]
#[ignore = "needs g++; `cargo xtask ci` runs it"]
fn the_users_options_win_and_a_capital_c_is_cpp() {
    let source = "#include <cstdio>\n#if __cplusplus != 201103 || defined(__OPTIMIZE__)\n#error\n#endif\n\
                  int main() { std::puts(\"11\"); }";
    let ran = stress("a.C", source, &[("CXX", "env g++ -std=gnu++11 -O0")]);
    assert_eq!(ran.code, Some(0), "{ran:?}");
}

#[test]
#[ignore = "needs a compiler for each language; `cargo xtask ci` runs it"]
fn a_report_begins_with_what_the_tools_said() {
    const ON_A_THREAD: &str = "class A { public static void main(String[] words) { \
                               new Thread(() -> Integer.parseInt(\"x\")).start(); } }";
    for (name, source, cause, evidence) in [
        ("a.py", "print(sys.stdin.read())", "Crash", "NameError"),
        ("a.py", "import sys\nopen(sys.argv[1], 'r')", "Crash", "IndexError"),
        ("a.py", "open('absent.txt')", "Crash", "open no file of a fixed name"),
        (
            "a.c",
            "#include <stdio.h>\nint main() { return getc(fopen(\"absent\", \"r\")); }",
            "Crash",
            "Line 2 of",
        ),
        (
            "a.py",
            "import threading\nthreading.Thread(target=lambda: [input()][1]).start()",
            "Crash",
            "IndexError",
        ),
        ("a.java", ON_A_THREAD, "Crash", "NumberFormatException"),
        ("a.py", "def down(): down()\ndown()", "Out of stack", "RecursionError"),
        ("a.js", "function down() { down(); }\ndown();", "Out of stack", "call stack"),
        ("a.cpp", "int f() {}\nint main() { return 3; }", "Crash", "[-Wreturn-type]"),
    ] {
        let report = stress(name, source, &[]).stdout;
        let (top, _) = report.split_once("Input, ").unwrap();
        assert!(top.starts_with(cause) && top.contains(evidence), "{report}");
        assert_eq!(report.contains("fixed name"), source.contains("absent"), "{report}");
    }
    let ran = stress("a.cpp", "#include <bits/stdc++.h>", &[("CXX", "g++ -nostdinc")]);
    assert!(ran.code == Some(2) && ran.stderr.contains("hint: only GCC has"), "{ran:?}");
}

/// `agreement` shows that under `--kattis` they are not.
#[test]
#[ignore = "needs a compiler for each language; `cargo xtask ci` runs it"]
fn every_language_is_told_that_it_is_judged() {
    let java = "class A { public static void main(String[] words) { \
                if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(11); } }";
    for (name, source) in [
        ("A.java", java),
        ("a.c", "#ifdef ONLINE_JUDGE\n#include <stdio.h>\nint main() { puts(\"11\"); }\n#endif"),
        ("a.py", "import os\nif 'ONLINE_JUDGE' in os.environ: print(11)"),
        ("a.js", "if (process.env.ONLINE_JUDGE) console.log(11)"),
    ] {
        let ran = stress(name, source, &[]);
        assert_eq!(ran.code, Some(0), "{name}: {ran:?}");
    }
}

#[test]
#[ignore = "needs Python and Node.js; `cargo xtask ci` runs it"]
fn a_neighbour_is_named_and_never_reaches_the_judge() {
    let as_module = ("package.json", r#"{"type": "module"}"#);
    for [source, neighbour] in [
        [("a.py", "from queue import Queue\nprint(11)"), ("queue.py", "")],
        [("a.py", "import statistics\nprint(11)"), ("fractions.py", "")],
        [("a.js", "require('fs'); console.log(11)"), as_module],
        [("a.js", "console.log(013)"), as_module],
    ] {
        let [here, judged] = stress_both_ways(&[source, ("harmless.py", ""), neighbour]);
        assert!(here.stdout.lines().next().unwrap().ends_with(neighbour.0), "{here:?}");
        assert_eq!([here.code, judged.code], [Some(1), Some(0)]);
    }
    for needs_its_neighbour in ["from helper import *", "exec(open('helper.py').read())"] {
        let ran = stress_both_ways(&[("a.py", needs_its_neighbour), ("helper.py", "print(11)")]);
        assert_eq!(ran.map(|ran| ran.code), [Some(0), Some(1)]);
    }
}

/// `agreement` has the same programs under `--kattis`.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ and a JDK; `cargo xtask ci` runs it"]
fn a_deep_recursion_is_out_of_stack() {
    let cpp = "#include <cstdio>\n\
               int down(int k) { volatile char room[200]; room[0] = 0; return k ? down(k - 1) + room[0] : 11; }\n\
               int main() { std::printf(\"%d\", down(500000)); }";
    let java = "class A { static int down(int k) { return k == 0 ? 11 : down(k - 1); }\n\
                public static void main(String[] words) { System.out.println(down(200000)); } }";
    for (name, source) in [("a.cpp", cpp), ("A.java", java)] {
        let ran = stress(name, source, &[]);
        assert!(ran.stdout.starts_with("Out of stack"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs g++; `cargo xtask ci` runs it"]
fn an_old_program_is_built_in_the_newest_standard_that_takes_it() {
    let head = "#include <iostream>\nusing namespace std;\n";
    for (rest, standard) in [
        ("char row[9]; int main() { cin >> (row + 1); cout << 11; }", "-std=gnu++17"),
        ("int data = 11; int main() { cout << data; }", "-std=gnu++14"),
    ] {
        let [here, judged] = stress_both_ways(&[("a.cpp", &format!("{head}{rest}"))]);
        assert!(here.code == Some(0) && here.stdout.contains(standard), "{here:?}");
        assert!(judged.code == Some(2) && judged.stderr.contains("\na.cpp:3:"), "{judged:?}");
        assert!(
            judged.stderr.contains(&format!("hint: it compiles with {standard}")),
            "{judged:?}"
        );
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc; `cargo xtask ci` runs it"]
fn c99_is_built_by_a_compiler_that_knows_no_c17() {
    let old_gcc = "for word; do case $word in -std=gnu17|-std=gnu2x) echo \"unrecognized option $word\" >&2; exit 1; esac; done\n\
                   exec gcc \"$@\"";
    let c99 = "#include <stdio.h>\nint main(void) { for (int i = 0; i < 2; i++) putchar('1'); }";
    let files = [("a.c", c99.as_bytes()), ("gcc7", old_gcc.as_bytes())];
    for options in [&[][..], &["--kattis"]] {
        let ran = stress_first_of(&files, options, &[("CC", "sh gcc7")]);
        assert!(ran.code == Some(0) && !ran.stdout.contains("-std="), "{ran:?}");
    }
}

#[test]
fn a_missing_tool_and_an_unknown_language_are_named() {
    for (name, variable, words) in [
        ("a.cpp", ("CXX", "absent++"), "CXX names `absent++`"),
        ("a.js", ("PATH", "absent"), "JavaScript needs node"),
        ("a.out", ("CC", ""), "put `--` before it"),
    ] {
        let ran = stress(name, "", &[variable]);
        assert!(ran.code == Some(2) && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
#[cfg(unix)]
fn only_the_judges_python_will_do_for_its_verdict() {
    use std::os::unix::fs::symlink;

    let tools = tempfile::tempdir().unwrap();
    symlink("/bin/echo", tools.path().join("python3")).unwrap();
    let path = ("PATH", tools.path().to_str().unwrap());
    let ran = stress_first_of(&[("a.py", b"print(11)")], &["--kattis"], &[path]);
    assert!(ran.code == Some(2) && ran.stderr.contains("Python needs pypy3 on PATH"), "{ran:?}");
}

#[test]
#[ignore = "needs Python and PyPy; `cargo xtask ci` runs it"]
fn a_failure_under_pypy_gives_its_version_of_python() {
    for source in ["raise KeyError", "print(0)", "print(11"] {
        let [here, judged] =
            stress_both_ways(&[("a.py", source)]).map(|ran| ran.stdout + &ran.stderr);
        assert!(!here.contains("PyPy"), "{here}");
        assert!(judged.contains("PyPy was used, with Python 3."), "{judged}");
    }
}

#[test]
#[cfg(unix)]
fn the_shells_variables_reach_neither_compiler_nor_program() {
    let check =
        r#"[ -z "$FORCE_COLOR$CLICOLOR_FORCE$PYTHON_COLORS$PY_COLORS$ONLINE_JUDGE" ] || exit 1"#;
    let compiler = format!(
        "{check}\nwhile [ $# -gt 1 ] && [ $1 != -o ]; do shift; done\n\
         [ $1 != -o ] || {{ cp $3 $2 && chmod +x $2; }}"
    );
    let program = format!("#!/bin/sh\n{check}\necho 11");
    let files = [("a.c", program.as_bytes()), ("copier", compiler.as_bytes())];
    for variable in ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "PY_COLORS", "ONLINE_JUDGE"]
    {
        let ran = stress_first_of(&files, &["--kattis"], &[("CC", "sh copier"), (variable, "1")]);
        assert_eq!(ran.code, Some(0), "{variable}: {ran:?}");
    }
}

#[test]
#[cfg(unix)]
fn no_two_builds_share_the_server_of_msvcs_linker() {
    let compiler = b"[ $1 = --version ] || { echo $_MSPDBSRV_ENDPOINT_; false; }";
    let variables = [("CC", "sh telling"), ("_MSPDBSRV_ENDPOINT_", "shared")];
    let build = || stress_first_of(&[("a.c", b""), ("telling", compiler)], &[], &variables).stderr;
    assert_ne!(build(), build());
}

#[test]
#[cfg(unix)]
fn ctrl_c_during_a_build_leaves_none_of_the_compilers_files() {
    let temporary = tempfile::tempdir().unwrap();
    let compiler = "[ $1 = --version ] && exit\n: > $TMPDIR/cc1.s && kill -INT $PPID && sleep 9999";
    let variables = [("CC", "sh halted"), ("TMPDIR", temporary.path().to_str().unwrap())];
    let ran = stress_first_of(&[("a.c", b""), ("halted", compiler.as_bytes())], &[], &variables);
    assert_eq!(ran.code, Some(130), "{ran:?}");
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
#[ignore = "takes two minutes; `cargo xtask ci` runs it"]
fn a_compiler_that_never_ends_is_tried_once() {
    let try_with = |first_line: &str, options: &[&str]| {
        let log = tempfile::NamedTempFile::new().unwrap();
        let compiler = format!("{first_line}\necho tried >> $LOG\nsleep 9999");
        let variables = [("CXX", "sh stuck"), ("LOG", log.path().to_str().unwrap())];
        let files = [("a.cpp", &b""[..]), ("stuck", compiler.as_bytes())];
        let ran = stress_first_of(&files, options, &variables);
        assert!(ran.code == Some(2) && ran.stderr.contains("not ended after 120 s"), "{ran:?}");
        assert_eq!(fs::read_to_string(log).unwrap(), "tried\n");
    };
    let tells_its_version = "[ $1 = --version ] && exit";
    std::thread::scope(|scope| {
        scope.spawn(|| try_with(tells_its_version, &[]));
        scope.spawn(|| try_with(tells_its_version, &["--kattis"]));
        scope.spawn(|| try_with("", &[]));
    });
}

#[test]
#[cfg(unix)]
fn a_compiler_that_fails_in_silence_is_said_to() {
    let files = [("a.c", &b""[..]), ("mute", b"[ $1 = --version ]")];
    let ran = stress_first_of(&files, &[], &[("CC", "sh mute")]);
    assert!(ran.code == Some(2) && ran.stderr.contains("gave no reason"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ and its sanitizers; `cargo xtask ci` runs it"]
fn a_leak_is_no_failure_unless_the_user_asks() {
    let source = "#include <cstdio>\n\
                  int main() { for (int i = 0; i < 9; i++) new volatile int(i); std::puts(\"11\"); }";
    for (options, code) in [("", 0), ("halt_on_error=1", 0), ("detect_leaks=1", 1)] {
        let ran = stress("a.cpp", source, &[SANITIZING, ("ASAN_OPTIONS", options)]);
        assert_eq!(ran.code, Some(code), "{options}: {ran:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ and its sanitizers; `cargo xtask ci` runs it"]
fn a_sanitizers_report_keeps_the_users_own_frame() {
    let source = "#include <iostream>\n#include <string>\n#include <vector>\n\
                  int main() { std::vector<std::string> rows(1); std::cin >> rows[0];\n\
                  std::cout << rows[1][0]; }";
    let report = stress("a.cpp", source, &[SANITIZING]).stdout;
    assert!(report.contains("a.cpp:5") && report.contains("heap-buffer-overflow"), "{report}");
    assert!(!report.contains("redzone"), "{report}");
}
