//! What the page offers to read and to try: each crate's statement, and maps from its program.

use anyhow::{Context, Result};
use grid_core::internal::map::Notation;
use pulldown_cmark::{Parser, html};
use serde_json::{Value, json};
use std::path::Path;
use xshell::{Shell, cmd};

/// A ready-made map's name, and its family, side and marks.
type Recipe = (&'static str, [&'static str; 3]);

/// The option that chooses a puzzle's other reading.
const OTHER_READINGS: [(&str, &str); 2] =
    [("gym-tour", "--plateau-last"), ("sea-route", "--sail-around-ends")];

const PUZZLES: [(&str, &Notation, &[Recipe]); 3] = [
    (
        "gym-tour",
        &gym_tour::NOTATION,
        &[
            ("Open field", ["open", "12", "3"]),
            ("Warehouse", ["warehouse", "16", "9"]),
            ("Maze", ["looped-maze", "21", "12"]),
            ("200 gyms", ["rooms", "60", "200"]),
        ],
    ),
    (
        "digit-jump",
        &digit_jump::NOTATION,
        &[
            ("Open field", ["open", "12", "0"]),
            ("Chained jumps", ["chained-jumps", "12", "8"]),
            ("Maze", ["maze", "25", "4"]),
        ],
    ),
    (
        "sea-route",
        &sea_route::NOTATION,
        &[
            ("Open field", ["open", "12", "2"]),
            ("A close race", ["sea-just-wins", "12", "2"]),
            ("Many ports", ["looped-maze", "25", "8"]),
        ],
    ),
];

pub fn all(shell: &Shell) -> Result<Value> {
    PUZZLES
        .iter()
        .map(|&(puzzle, notation, recipes)| {
            Ok((puzzle, content(shell, puzzle, notation, recipes)?))
        })
        .collect()
}

fn content(shell: &Shell, puzzle: &str, notation: &Notation, recipes: &[Recipe]) -> Result<Value> {
    let program = || {
        cmd!(shell, "cargo run --quiet --manifest-path ../../Cargo.toml --package {puzzle} --")
            .quiet()
    };
    let markdown = shell.read_file(format!("../../crates/{puzzle}/problem/statement.md"))?;
    let mut statements = vec![to_html(&markdown)];
    if let Some((_, option)) = OTHER_READINGS.iter().find(|(name, _)| *name == puzzle) {
        let package = tempfile::tempdir()?;
        program().args(["suite", "--kattis", "--seed", "1", option]).arg(package.path()).read()?;
        statements.push(to_html(&shell.read_file(package.path().join("problem.txt"))?));
    }
    let sample = markdown.split("```text\n").nth(1).and_then(|rest| rest.split("```").next());

    let mut maps =
        vec![json!({"name": "The sample", "text": sample.context("a statement has a sample")?})];
    for (name, [family, side, marks]) in recipes {
        let options = ["gen", "--seed", "3", "--family", family, "--size", side, "--marks", marks];
        maps.push(json!({"name": name, "text": program().args(options).read()? + "\n"}));
    }

    // The page solves the tests itself, under whichever reading is chosen.
    let folder = tempfile::tempdir()?;
    program().args(["suite", "--seed", "1"]).arg(folder.path()).read()?;
    let readings = shell.read_dir(folder.path().join("readings")).unwrap_or_default();
    let paths = shell.read_dir(folder.path())?.into_iter().chain(readings);
    let tests =
        paths.filter(|path| path.extension() == Some("in".as_ref())).map(|path| test(shell, &path));
    Ok(json!({
        "statements": statements,
        "symbols": {
            "floor": char::from(notation.floor),
            "wall": char::from(notation.wall),
            "start": char::from(notation.start),
            "goal": char::from(notation.goal),
            "marks": Vec::from_iter(notation.marks.clone().map(char::from)),
        },
        "noRoute": notation.no_route,
        "maps": maps,
        "tests": tests.collect::<Result<Vec<_>>>()?,
    }))
}

fn to_html(markdown: &str) -> String {
    let mut text = String::new();
    html::push_html(&mut text, Parser::new(markdown));
    text
}

fn test(shell: &Shell, path: &Path) -> Result<Value> {
    let name = path.file_stem().context("a test has a name")?.to_string_lossy().replace('-', " ");
    let is_reading = path.parent().is_some_and(|folder| folder.ends_with("readings"));
    let note = if is_reading { " (depends on the reading)" } else { "" };
    Ok(json!({"name": name + note, "text": shell.read_file(path)?}))
}
