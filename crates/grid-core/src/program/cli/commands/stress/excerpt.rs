//! The few lines of a program's streams that a report has room for.

use crate::message::{counted, printable};
use itertools::Itertools;

/// A line that is quoted is cut to this many characters.
pub(super) const LONGEST_LINE: usize = 200;
const MOST_OUTPUT_LINES: usize = 4;
/// From each end of stderr: sanitizers and Java put the cause first, and Python puts it last.
const END_LINES: usize = 5;
/// The same, when room is needed for the user's own lines in between.
const FEWER_END_LINES: usize = 3;
const MOST_OWN_LINES: usize = 3;
/// From here on, AddressSanitizer prints its own memory and a legend.
const SANITIZERS_APPENDIX: &str = "Shadow bytes around the buggy address";

/// The lines of an output that lead up to the one at `focus`, counted from 0. All outputs with one
/// focus begin at the same line.
pub(super) fn output(title: &str, text: &str, focus: usize) -> String {
    let count = text.lines().count();
    let skipped = (focus + 1).saturating_sub(MOST_OUTPUT_LINES);
    let lines = text.lines().skip(skipped).take(MOST_OUTPUT_LINES).collect_vec();
    let first = skipped + 1;
    let last = skipped + lines.len();
    if count == 0 {
        block(title, ["(nothing)"])
    } else if lines.is_empty() {
        block(title, [format!("(only {})", counted(count, "line")).as_str()])
    } else if lines.len() == count {
        block(title, lines)
    } else {
        block(&format!("{title}, lines {first} to {last} of {count}"), lines)
    }
}

/// Both ends of stderr, and the first lines that name the user's own file.
pub(super) fn stderr(text: &str, own_file: Option<&str>) -> Option<String> {
    let lines = text
        .lines()
        .take_while(|line| !line.starts_with(SANITIZERS_APPENDIX))
        .filter(|line| !line.trim().is_empty())
        .collect_vec();
    if lines.is_empty() {
        return None;
    }
    let is_own = |line: &&str| own_file.is_some_and(|file| names(line, file));
    let own = lines.iter().positions(is_own).take(MOST_OWN_LINES).collect_vec();
    let is_at_end = |index: usize, depth: usize| index < depth || index + depth >= lines.len();
    let has_own_in_between = own.iter().any(|&index| !is_at_end(index, END_LINES));
    let depth = if has_own_in_between { FEWER_END_LINES } else { END_LINES };
    let is_kept = |index: &usize| is_at_end(*index, depth) || own.contains(index);

    let mut shown = Vec::new();
    for (is_kept, stretch) in &(0..lines.len()).chunk_by(is_kept) {
        let stretch = stretch.map(|index| lines[index]).collect_vec();
        if is_kept || stretch.len() == 1 {
            shown.extend(stretch.into_iter().map(with_both_ends));
        } else {
            shown.push(format!("({})", counted(stretch.len(), "more line")));
        }
    }
    Some(block("Your stderr", shown.iter().map(String::as_str)))
}

/// As a whole name, so that `a.c` is not found in `data.cpp`.
fn names(line: &str, file: &str) -> bool {
    let is_in_name = |c: char| c.is_alphanumeric() || "_-".contains(c);
    line.match_indices(file).any(|(at, _)| {
        !line[..at].ends_with(is_in_name) && !line[at + file.len()..].starts_with(is_in_name)
    })
}

/// A frame of C++ gives its file last, after a function's name that can be very long.
fn with_both_ends(line: &str) -> String {
    const GAP: &str = " ... ";
    let length = line.chars().count();
    if length <= LONGEST_LINE {
        return line.to_owned();
    }
    let kept = (LONGEST_LINE - GAP.len()) / 2;
    line.chars().take(kept).chain(GAP.chars()).chain(line.chars().skip(length - kept)).collect()
}

pub(super) fn block<'a>(title: &str, lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut indented = lines.into_iter().map(|line| {
        let dots = if line.chars().nth(LONGEST_LINE).is_some() { "..." } else { "" };
        format!("  {}{dots}\n", printable(line.chars().take(LONGEST_LINE)))
    });
    format!("{title}:\n{}", indented.join(""))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(count: usize) -> String {
        (1..=count).join("\n")
    }

    #[test]
    fn outputs_begin_at_the_same_line_however_long_they_are() {
        let shown = |count| output("Out", &numbers(count), 4);
        assert_eq!(shown(7), "Out, lines 2 to 5 of 7:\n  2\n  3\n  4\n  5\n");
        assert_eq!(shown(4), "Out, lines 2 to 4 of 4:\n  2\n  3\n  4\n");
        assert_eq!(shown(1), "Out:\n  (only 1 line)\n");
        assert_eq!(output("Out", &numbers(2), 1), "Out:\n  1\n  2\n");
    }

    #[test]
    fn the_users_own_line_is_kept_with_its_file() {
        let long_name = "vector<".repeat(50);
        let text = format!("{0}\nin data.c:1\nin {long_name} ./a.c:8\n{0}", numbers(9));
        let shown = stderr(&text, Some("a.c")).unwrap();
        assert!(shown.contains("\n  3\n  (7 more lines)\n  in vector<"), "{shown}");
        assert!(shown.ends_with(" ./a.c:8\n  (6 more lines)\n  7\n  8\n  9\n"), "{shown}");
    }
}
