//! `stress` builds Java as students write it. A right program here prints the sample's answer, 11.

use crate::sources::{stress, stress_both_ways, stress_first_of};
use std::fs;
use std::process::Command;

const MAZE: &str = "class Maze { static int best() { return 11; } }";

fn printing(class: &str, value: &str) -> String {
    format!(
        "class {class} {{ public static void main(String[] words) {{ System.out.println({value}); }} }}\n"
    )
}

#[test]
#[ignore = "needs a JDK; `cargo xtask ci` runs it"]
fn java_starts_in_the_right_class_however_it_is_written() {
    let main = "public static void main(String[] words) { System.out.println(11); }";
    for source in [
        "public class Main { public static void main(String[] words) { new Thread(null, \
         new Runnable() { public void run() { System.out.println(11); } }, \"main\", 1 << 26).start(); } }"
            .to_owned(),
        format!("// public class Old {{\npublic\nclass Solution {{ {main} }}"),
        format!("class A {{ {} }}\npublic enum Z {{ ONE; {main} }}", main.replace("11", "0")),
        format!("class A {{ void run(String[] main) {{}} }}\nclass B {{ {main} }}"),
        format!("class Helper {{ void main() {{}} }}\nclass Solution {{ {main} }}"),
        format!("\u{feff}class Solution {{ {main} }}"),
    ] {
        let ran = stress("week 3-1.java", &source, &[]);
        assert_eq!(ran.code, Some(0), "{source}: {ran:?}");
    }
    let in_gbk = [b"// \xb9\xe3\xb6\xc8\nclass Main { ", main.as_bytes(), b" }"].concat();
    assert_eq!(stress("Main.java", in_gbk, &[]).code, Some(0));
    assert!(stress("mine.java", "class A { int }", &[]).stderr.contains("\nmine.java:1: "));
}

#[test]
#[ignore = "needs a JDK; `cargo xtask ci` runs it"]
fn the_class_that_the_file_is_named_for_is_run() {
    for other in ["Maze", "Main"] {
        let source = printing(other, "0") + &printing("Solution", "11");
        let ran = stress("Solution.java", source, &[]);
        assert_eq!(ran.code, Some(0), "{other}: {ran:?}");
    }
    // A neighbour's `main` is never the start, though its name comes first.
    let helper = printing("Helper", "0").replacen('{', "{ static int best = 11;", 1);
    let source = printing("Solver", "Helper.best");
    let files = [("mine.java", source.as_bytes()), ("Helper.java", helper.as_bytes())];
    assert_eq!(stress_first_of(&files, &[], &[]).code, Some(0));
}

#[test]
#[ignore = "needs a JDK; `cargo xtask ci` runs it"]
fn the_sources_that_it_needs_are_built_too_except_by_a_packages_judge() {
    let main = printing("Main", "Maze.best()");
    let [here, judged] =
        stress_both_ways(&[("a/Main.java", &main), ("a/Maze.java", MAZE), ("a/Old.java", "oops")]);
    assert_eq!(here.code, Some(0), "{here:?}");
    assert!(judged.code == Some(2) && judged.stderr.contains("hint: the judge wants one file"));

    let packed = |code: &str| format!("package week3;\n{code}");
    let importing = packed(&format!("import util.Maze;\n{main}"));
    let util = "package util; public class Maze { public static int best() { return 11; } }";
    let marked = format!("\u{feff}{MAZE}");
    for files in [
        vec![("Main.java", main.clone()), ("Maze.java", marked)],
        vec![("a:b/Main.java", packed(&main)), ("a:b/Maze.java", packed(MAZE))],
        vec![("src/week3/Main.java", importing), ("src/util/Maze.java", util.into())],
        vec![
            ("src/week3/Main.java", packed(&main)),
            ("src/week3/Maze.java", packed(MAZE)),
            ("src/module-info.java", "module course {}".into()),
        ],
    ] {
        let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
        let ran = stress_first_of(&files, &[], &[]);
        assert_eq!(ran.code, Some(0), "{}: {ran:?}", files[0].0);
    }

    let broken = [("a/Main.java", main.as_bytes()), ("a/Maze.java", b"class Maze { int }")];
    let ran = stress_first_of(&broken, &[], &[]);
    assert!(ran.code == Some(2) && ran.stderr.contains("\na/Maze.java:1: "), "{ran:?}");
}

#[test]
#[ignore = "needs a JDK; `cargo xtask ci` runs it"]
fn old_classes_and_unrelated_sources_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Maze.java"), MAZE.replace("11", "0")).unwrap();
    Command::new("javac").arg("Maze.java").current_dir(&folder).status().unwrap();
    let stale = fs::read(folder.path().join("Maze.class")).unwrap();
    let main = printing("Main", "Maze.best()");
    let files =
        [("Main.java", main.as_bytes()), ("Maze.java", MAZE.as_bytes()), ("Maze.class", &stale)];
    assert_eq!(stress_first_of(&files, &[], &[]).code, Some(0));

    let main =
        format!("import java.util.*;\n{}", printing("Main", "new Stack<Integer>().push(11)"));
    let files = [("Main.java", main.as_bytes()), ("Stack.java", b"class Stack {}")];
    assert_eq!(stress_first_of(&files, &[], &[]).code, Some(0));
}

#[test]
#[ignore = "needs a JDK; `cargo xtask ci` runs it"]
fn the_users_locale_does_not_change_the_digits() {
    let source = printing("Main", r#"String.format("%d", 11)"#);
    let locale = ("JAVA_TOOL_OPTIONS", "-Duser.language=fa -Duser.country=IR");
    for options in [&[][..], &["--kattis"]] {
        let ran = stress_first_of(&[("Main.java", source.as_bytes())], options, &[locale]);
        assert_eq!(ran.code, Some(0), "{ran:?}");
    }
}
