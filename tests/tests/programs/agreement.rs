//! `stress --kattis` against the judge itself. A right program here prints the sample's answer, 11.
#![cfg(target_os = "linux")]

use crate::packages::package;
use Verdict::*;
use std::fs;
use std::process::Command;
use workspace_tests::board::Puzzle::GymTour;
use workspace_tests::programs::{Ran, run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Accepted,
    WrongAnswer,
    Crash,
    TimeOut,
    /// It is not built, or cannot be started.
    Refused,
}

struct Submission {
    name: &'static str,
    text: Vec<u8>,
    verdict: Verdict,
    /// What `stress` must say of it.
    words: &'static str,
}

fn submissions() -> Vec<Submission> {
    let c = |body: &str| format!("#include <stdio.h>\n{body}\n");
    let cpp = |body: &str| format!("#include <cstdio>\n#include <thread>\n{body}\n");
    let java = |head: &str, class: &str| {
        format!(
            "{head}class {class} {{ public static void main(String[] words) {{ System.out.println(11); }} }}"
        )
    };
    let local = "int main() {\n#ifndef ONLINE_JUDGE\nif (!freopen(\"in.txt\", \"r\", stdin)) return 1;\n#endif\nputs(\"11\"); }";
    let down = "int down(int k) { volatile char room[200]; room[0] = 0; return k ? down(k - 1) + room[0] : 11; }";
    let deep = format!("{down} int main() {{ printf(\"%d\", down(500000)); }}");
    let thread = format!(
        "{down} int main() {{ std::thread([] {{ printf(\"%d\", down(500000)); }}).join(); }}"
    );
    // Over the limit in processor time, but within it by the clock if each has a processor.
    let two_threads = "#include <ctime>\nvoid work() { while (clock() < 6 * CLOCKS_PER_SEC) {} }\n\
                       int main() { std::thread other(work); work(); other.join(); puts(\"11\"); }";
    let deep_java = "class Deep { static int down(int k) { return k == 0 ? 11 : down(k - 1); }\n\
                     public static void main(String[] words) { System.out.println(down(200000)); } }";
    let hoard_java = "class Hoard { public static void main(String[] words) { System.out.println(new long[400000000].length); } }";
    let told_java = "class Told { public static void main(String[] words) { System.out.println(System.getProperty(\"ONLINE_JUDGE\") == null ? 0 : 11); } }";
    let rust = "fn main() { println!(\"11\"); }";
    let texts: &[(&str, &str, Verdict, &str)] = &[
        ("right.c", &c("int main() { puts(\" 11\\v\"); }"), Accepted, ""),
        ("local.c", &c(local), Crash, "does not define ONLINE_JUDGE"),
        ("spin.c", &c("int main() { for (volatile int i = 1; i;) {} }"), TimeOut, ""),
        ("status.c", &c("int main() { puts(\"11\"); return 3; }"), Crash, "exit status 3"),
        ("local.cpp", &cpp(local), Crash, "does not define ONLINE_JUDGE"),
        ("deep.cpp", &cpp(&deep), Accepted, ""),
        ("thread.cpp", &cpp(&thread), Crash, ""),
        ("twice.cpp", &cpp(two_threads), TimeOut, ""),
        (
            "spare.cpp",
            &cpp(
                "int main() { volatile char* spare = new char[3000000000U]; spare[0] = 1; puts(\"11\"); }",
            ),
            Crash,
            "Out of memory",
        ),
        (
            "large.cpp",
            &cpp(
                "int main() { volatile char* spare = new char[1500000000U]; spare[0] = 1; puts(\"11\"); }",
            ),
            Accepted,
            "",
        ),
        (
            "array.cpp",
            &cpp(
                "volatile char spare[1500000000U]; int main() { volatile char* more = new char[1000000000U]; spare[0] = more[0] = 1; puts(\"11\"); }",
            ),
            Crash,
            "Out of memory",
        ),
        (
            "old.cpp",
            &cpp(
                "#include <vector>\nusing namespace std; int data = 11; int main() { printf(\"%d\", data); }",
            ),
            Refused,
            "compiles with -std=gnu++14",
        ),
        ("two words.cpp", &cpp("int main() { puts(\"11\"); }"), Refused, "the judge wants a name"),
        ("right.rs", rust, Accepted, ""),
        ("1.tour.rs", rust, Refused, "no dot before"),
        ("Right.java", &java("public ", "Right"), Accepted, ""),
        ("Deep.java", deep_java, Accepted, ""),
        ("Hoard.java", hoard_java, Crash, "Out of memory"),
        ("Told.java", told_java, WrongAnswer, ""),
        ("alice.java", &java("public ", "Main"), Refused, "named after the class"),
        ("Bob.java", &java("", "Solver"), Refused, "named after the class"),
        ("Packed.java", &java("package week3; ", "Packed"), Refused, "no `package` line"),
        ("Marked.java", &java("\u{feff}", "Marked"), Refused, "no byte-order mark"),
        ("right.py", "import sys\nsys.setrecursionlimit(10**6)\nprint(11)", Accepted, ""),
        ("told.py", "import os\nprint(11 if 'ONLINE_JUDGE' in os.environ else 0)", WrongAnswer, ""),
        (
            "space.py",
            "import sys\nsys.stdin.read()\nsys.stdout.buffer.write(b'11\\xc2\\xa0')",
            WrongAnswer,
            "U+00A0",
        ),
        ("broken.py", "print(11", Refused, "does not compile"),
        ("sleeps.py", "import time\ntime.sleep(6)\nprint(11)", Accepted, ""),
        ("right.js", "console.log(11)", Accepted, ""),
        ("told.js", "console.log(process.env.ONLINE_JUDGE ? 11 : 0)", WrongAnswer, ""),
        ("throws.js", "throw 11", Crash, ""),
        ("module.mjs", "console.log(11)", Refused, "ends in `.js`"),
    ];
    let mut submissions = Vec::new();
    for &(name, text, verdict, words) in texts {
        submissions.push(Submission { name, text: text.into(), verdict, words });
    }
    let text = [b"// d\xe9j\xe0 vu\n", java("", "Latin").as_bytes()].concat();
    submissions.push(Submission { name: "Latin.java", text, verdict: Refused, words: "UTF-8" });
    submissions
}

/// From a line such as "accepted/right.c (C) got RTE". The judge was given `files` in all.
fn judges_verdict(report: &str, name: &str, files: usize) -> Option<Verdict> {
    let start = format!("accepted/{name} (");
    let Some(line) = report.lines().find(|line| line.contains(&start)) else {
        // It says nothing of a file in no language that it knows, but leaves it out of its count.
        let is_left_out = report.contains(&format!("Checking {} submissions", files - 1));
        return (is_left_out && !report.contains(name)).then_some(Refused);
    };
    let cannot_start = format!("Could not find or load main class {}", name.replace(".java", ""));
    let phrases = [
        (" OK: AC", Accepted),
        ("got WA", WrongAnswer),
        ("got TLE", TimeOut),
        // Over the limit, but within twice that.
        ("secs -> TLE", TimeOut),
        ("got RTE", if report.contains(&cannot_start) { Refused } else { Crash }),
        ("Compile error for", Refused),
    ];
    phrases.into_iter().find(|(phrase, _)| line.contains(phrase)).map(|(_, verdict)| verdict)
}

fn our_verdict(ran: &Ran) -> Verdict {
    match ran.code {
        Some(0) => Accepted,
        Some(2) => Refused,
        _ if ran.stdout.contains("Your output before the crash") => Crash,
        _ if ran.stdout.contains("Your output before the time-out") => TimeOut,
        _ => WrongAnswer,
    }
}

#[test]
#[ignore = "needs problemtools and a compiler for each language; `cargo xtask ci` runs it"]
fn verifyproblem_and_stress_give_the_same_verdicts() {
    const SECONDS: &str = "5";
    let (parent, home) = package(GymTour, &[]);
    let folder = home.join("submissions/accepted");
    let submissions = submissions();
    for Submission { name, text, .. } in &submissions {
        fs::write(folder.join(name), text).unwrap();
    }
    // The judge's own command, less the `-source 21` that an older Java refuses.
    let javac = "java:\n  compile: 'javac -encoding UTF-8 -sourcepath {path} -d {path} {files}'\n";
    fs::create_dir(parent.path().join("problemtools")).unwrap();
    fs::write(parent.path().join("problemtools/languages.yaml"), javac).unwrap();
    let mut judge = Command::new("verifyproblem");
    judge.arg(&home).args(["-p", "submissions", "-s", "accepted", "-d", "sample", "-t", SECONDS]);
    let output = judge.env("XDG_CONFIG_HOME", parent.path()).output().unwrap();
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();

    let files = fs::read_dir(&folder).unwrap().count();
    for Submission { name, verdict, words, .. } in submissions {
        let source = folder.join(name);
        let options = ["stress", "--kattis", "--timeout", SECONDS, "--input", "statement.in"];
        let ran = run(GymTour, &[&options[..], &[source.to_str().unwrap()]].concat(), "");
        assert_eq!(judges_verdict(&report, name, files), Some(verdict), "{name}: {report}");
        assert_eq!(our_verdict(&ran), verdict, "{name}: {ran:?}");
        assert!(ran.stdout.contains(words) || ran.stderr.contains(words), "{name}: {ran:?}");
    }
}
