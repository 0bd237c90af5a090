use crate::statement;
use serde_json::{Value, json};
use workspace_tests::board::Puzzle::{self, *};
use workspace_tests::programs::{command, feed, run};

fn generated(puzzle: Puzzle, size: &str, marks: &str) -> String {
    run(puzzle, &["gen", "--seed", "1", "--family", "open", "--size", size, "--marks", marks], "")
        .stdout
}

#[test]
fn json_has_the_documented_keys() {
    let ran = run(DigitJump, &["--format", "json"], "2 SE 00 2 S1 1E");
    let cases: Vec<Value> =
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let steps = json!([{"row": 0, "col": 0, "by": "start", "time": 0}, {"row": 0, "col": 1, "by": "walk", "time": 1}]);
    assert_eq!(cases[0], json!({"case": 1, "status": "optimal", "answer": 1, "route": steps}));
    assert_eq!(
        cases[1],
        json!({"case": 2, "status": "unreachable", "answer": null, "route": null})
    );
}

#[test]
fn the_itinerary_reads_as_the_statement_does() {
    let shown = run(SeaRoute, &["--format", "route", "--case", "1"], statement(SeaRoute)).stdout;
    assert!(shown.starts_with("11\nCase 1: 11 hours, against 12 by land."), "{shown}");
    let legs: Vec<_> = shown.lines().skip(4).take(5).map(|line| line[2..9].trim()).collect();
    assert_eq!(legs, ["march 4", "board 1", "sail 3", "land 1", "march 2"]);
}

#[test]
fn colour_comes_only_when_asked_for_and_adds_nothing_else() {
    let draw = |colour, variables: &[(&str, &str)]| {
        feed(
            command(GymTour)
                .args(["--format", "route", "--color", colour, "statement.in"])
                .envs(variables.to_vec()),
            b"",
        )
        .stdout
    };
    let plain = draw("auto", &[]);
    let coloured = draw("always", &[("NO_COLOR", "1")]);
    assert!(!plain.contains('\x1b') && coloured.contains('\x1b'));
    let mut parts = coloured.split('\x1b');
    assert_eq!(
        parts
            .next()
            .into_iter()
            .chain(parts.map(|part| part.split_once('m').unwrap().1))
            .collect::<String>(),
        plain
    );
    assert_eq!(draw("never", &[("CLICOLOR_FORCE", "1")]), plain);
    assert_eq!(draw("auto", &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]), plain);
}

#[test]
fn a_map_too_wide_to_draw_points_to_svg_and_one_too_large_for_that_is_refused() {
    let shown = run(DigitJump, &["--format", "route"], generated(DigitJump, "200", "0")).stdout;
    assert!(
        shown.contains("to the goal") && shown.ends_with("Try `--format svg --case 1`.\n"),
        "{shown}"
    );
    let ran = run(DigitJump, &["--format", "svg"], generated(DigitJump, "2001", "0"));
    assert!(ran.code == Some(1) && ran.stdout.is_empty() && ran.stderr.contains("2000"), "{ran:?}");
}

#[test]
fn svg_is_well_formed_at_every_size_and_text_stays_text() {
    for (puzzle, size) in itertools::iproduct!(Puzzle::ALL, ["2", "30", "200"]) {
        let svg = run(puzzle, &["--format", "svg"], generated(puzzle, size, "2")).stdout;
        assert!(roxmltree::Document::parse(&svg).unwrap().root_element().has_tag_name("svg"));
    }
    let svg =
        run(DigitJump, &["--format", "svg", "--unreachable", "<b>&\"]]>\x01\u{fffe}"], "2 S1 1E")
            .stdout;
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        document
            .descendants()
            .any(|node| node.text().is_some_and(|text| text.starts_with("Answer: <b>&\"]]>")))
    );
}

#[test]
fn an_unproven_tour_is_never_passed_off_as_an_answer() {
    // A small map is measured, and given a first tour, before the clock is first read.
    let text = statement(GymTour) + &generated(GymTour, "30", "60") + &statement(GymTour);
    let stopped = |options: &[&str]| {
        let ran = run(GymTour, &[&["--time-limit", "1e-9"], options].concat(), &text);
        assert!(
            ran.code == Some(3)
                && ran.stderr.contains("best tour found takes")
                && ran.stderr.contains("lower bound"),
            "{ran:?}"
        );
        ran.stdout
    };
    assert_eq!(stopped(&[]), "11\n");
    assert!(stopped(&["--format", "route", "--case", "2"]).starts_with("unproven\n"));
    assert!(stopped(&["--format", "svg", "--case", "2"]).contains(">Answer: unproven<"));

    let case: Value =
        serde_json::from_str(stopped(&["--format", "json"]).lines().last().unwrap()).unwrap();
    assert_eq!(
        [&case["case"], &case["status"], &case["answer"]],
        [&json!(2), &json!("unproven"), &Value::Null]
    );
    assert_eq!(case["best"], case["route"].as_array().unwrap().last().unwrap()["time"]);
    let answer: u64 = run(GymTour, &["--case", "2"], &text).stdout.trim().parse().unwrap();
    assert!(
        (case["lower_bound"].as_u64().unwrap()..=case["best"].as_u64().unwrap()).contains(&answer)
    );
}

#[test]
fn a_bare_map_gives_nothing_away() {
    let bare = |format, map| run(GymTour, &["--no-solution", "--format", format], map);
    let text = "Case 1\n\n    0   1\n0   P   G\n\n1  ███  I\n\nP start   I goal   █ forest\n";
    assert_eq!(bare("route", "2 PG FI").stdout, text);
    for map in ["2 PG FI", "2 PF FI"] {
        let svg = bare("svg", map).stdout;
        assert!(roxmltree::Document::parse(&svg).is_ok());
        assert!(
            !["Answer", "steps", "polygon", "reach", "cut off"]
                .iter()
                .any(|word| svg.contains(word))
        );
    }
    assert_eq!(bare("json", "2 PG FI").code, Some(2));
}

#[test]
fn within_a_deadline_every_map_gets_its_best_route_and_says_what_is_proven() {
    let text = generated(GymTour, "60", "60") + &statement(GymTour) + "2\nPF\nFI\n";
    let within = |options: &[&str]| {
        let ran = run(GymTour, &[&["--within", "0"], options].concat(), &text);
        assert!(ran.code == Some(0) && ran.stderr.starts_with("case 1 is unproven"), "{ran:?}");
        assert_eq!(ran.stderr.lines().count(), 1);
        ran.stdout
    };
    let lines = within(&["--format", "json"]);
    let cases: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let facts = |case: &Value| json!([case["status"], case["answer"], case["proven"]]);
    assert_eq!(facts(&cases[0]), json!(["unproven", null, false]));
    assert_eq!(facts(&cases[1]), json!(["optimal", 11, true]));
    assert_eq!(facts(&cases[2]), json!(["unreachable", null, true]));
    assert_eq!(cases[1]["lower_bound"], 11);
    assert_eq!(within(&[]), format!("{}\n11\n-1\n", cases[0]["best"]));
    for format in ["route", "svg"] {
        let drawing = within(&["--format", format, "--case", "1"]);
        assert!(
            drawing.contains("not proven")
                && drawing.contains(&cases[0]["lower_bound"].to_string())
        );
    }
}

#[test]
fn only_solving_gym_tour_takes_a_deadline() {
    for (puzzle, arguments) in [
        (DigitJump, &["--within", "1"][..]),
        (GymTour, &["--within", "1", "--time-limit", "1"]),
        (GymTour, &["suite", "unmade", "--within", "1"]),
        (GymTour, &["stress", "--within", "1", "--", "unrun"]),
    ] {
        let ran = run(puzzle, arguments, statement(puzzle));
        assert!(ran.code == Some(2) && ran.stderr.contains("--within"), "{ran:?}");
    }
}
