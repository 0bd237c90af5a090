//! Makes every snapshot afresh in a scratch folder, and then brings the checkout into line with
//! it, or only says how it differs. A failed run therefore changes nothing.

use crate::{cargo, succeed};
use anyhow::{Context, Result, ensure};
use itertools::{EitherOrBoth, Itertools};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const FOLDER: &str = "tests/snapshots";
const README: &str = "README.md";
/// In the README, `<!-- snapshot: NAME -->` is followed by a code block of that snapshot's stdout.
const MARKER: &str = "<!-- snapshot: ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Write,
    Check,
}

type Files = BTreeMap<PathBuf, Vec<u8>>;

pub fn run(mode: Mode) -> Result<()> {
    run_within(cargo("test --quiet --workspace --test snapshots"), mode)
}

/// `test` runs the snapshot tests, and perhaps others.
pub fn run_within(mut test: Command, mode: Mode) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    // insta would call every file in the scratch folder updated.
    test.envs([("INSTA_UPDATE", "always"), ("INSTA_OUTPUT", "none")]);
    succeed(test.env("SNAPSHOT_FOLDER", scratch.path()))?;

    let mut old = Files::new();
    let mut new = Files::new();
    collect(Path::new(FOLDER), Path::new(FOLDER), &mut old)?;
    collect(scratch.path(), Path::new(FOLDER), &mut new)?;
    let readme = fs::read_to_string(README)?;
    new.insert(README.into(), with_drawings(&readme, &new)?.into());
    old.insert(README.into(), readme.into());

    refuse_new_maps_for_old_seeds(&old, &new)?;

    let mut changes = 0;
    for pair in old.iter().merge_join_by(&new, |old, new| old.0.cmp(new.0)) {
        let (change, path, content) = match pair {
            EitherOrBoth::Both(old, new) if old == new => continue,
            EitherOrBoth::Both(_, (path, content)) => ("changed", path, Some(content)),
            EitherOrBoth::Right((path, content)) => ("new", path, Some(content)),
            EitherOrBoth::Left((path, _)) => ("stale", path, None),
        };
        println!("{change:>7}  {}", path.display());
        changes += 1;
        match (mode, content) {
            (Mode::Check, _) => {}
            (Mode::Write, None) => fs::remove_file(path)?,
            (Mode::Write, Some(content)) => {
                fs::create_dir_all(path.parent().context("a file has a folder")?)?;
                fs::write(path, content)?;
            }
        }
    }
    ensure!(
        mode == Mode::Write || changes == 0,
        "{changes} out of date; run `cargo xtask snapshots` and review the result"
    );
    println!("{} snapshots; {changes} written or removed", new.len() - 1);
    Ok(())
}

/// Users rely on their seeds, so a `gen` snapshot may be added, but never changed or removed.
fn refuse_new_maps_for_old_seeds(old: &Files, new: &Files) -> Result<()> {
    let is_gen = |path: &Path| path.file_prefix().is_some_and(|prefix| prefix == "gen");
    let broken = old.iter().filter(|&(path, maps)| is_gen(path) && new.get(path) != Some(maps));
    let names = broken.map(|(path, _)| path.display()).join(", ");
    ensure!(
        names.is_empty(),
        "`gen` must keep its maps for each seed, so nothing was written; it no longer gives {names}"
    );
    Ok(())
}

/// Adds the files under `folder`, as if they were under `name`.
fn collect(folder: &Path, name: &Path, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            collect(&entry.path(), &name.join(entry.file_name()), files)?;
        } else {
            files.insert(name.join(entry.file_name()), fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn with_drawings(readme: &str, snapshots: &Files) -> Result<String> {
    let mut parts = readme.split(MARKER);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) =
            part.split_once(" -->\n```text\n").context("a marker needs a text block after it")?;
        let (_, rest) = rest.split_once("```").context("a marker's block does not end")?;
        let snapshot = snapshots
            .get(&Path::new(FOLDER).join(format!("{name}.snap")))
            .with_context(|| format!("no snapshot {name}"))?;
        let stdout = str::from_utf8(snapshot)?
            .split("--- stdout\n")
            .nth(1)
            .and_then(|rest| rest.split("--- stderr\n").next());
        text += &format!(
            "{MARKER}{name} -->\n```text\n{}```{rest}",
            stdout.context("a snapshot has a stdout")?
        );
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::{Files, refuse_new_maps_for_old_seeds};

    fn files(entries: &[(&str, &str)]) -> Files {
        entries.iter().map(|&(path, text)| (path.into(), text.into())).collect()
    }

    #[test]
    fn a_gen_snapshot_may_only_be_added() {
        let old = files(&[("a/gen.maze.snap", "1"), ("a/help.gen.snap", "1")]);
        let allows = |new| refuse_new_maps_for_old_seeds(&old, &files(new)).is_ok();
        assert!(allows(&[("a/gen.maze.snap", "1"), ("a/gen.new.snap", "1")]));
        assert!(allows(&[("a/gen.maze.snap", "1"), ("a/help.gen.snap", "2")]));
        assert!(!allows(&[("a/gen.maze.snap", "2"), ("a/help.gen.snap", "1")]));
        assert!(!allows(&[("a/help.gen.snap", "1")]));
    }
}
