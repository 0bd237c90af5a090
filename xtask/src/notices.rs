//! The licences of the crates that go into a program, which must travel with it.

use crate::cargo;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs;
use std::path::Path;

/// How the names of such files begin.
const NOTICE_NAMES: [&str; 6] =
    ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];

/// For a package of the workspace in `folder`, as it is built with some `options` of Cargo's.
pub fn of(name: &str, folder: &str, options: &str) -> Result<String> {
    let tree = format!(
        "tree --locked --package {name} --edges normal,no-proc-macro --prefix none {options}"
    );
    let used = output(tree.trim_end(), folder)?
        .lines()
        .map(|line| line.split(' ').take(2).join(" "))
        .collect_vec();
    let metadata: Value =
        serde_json::from_str(&output("metadata --locked --format-version 1", folder)?)?;
    let mut text =
        "It is built from Rust's standard library (MIT OR Apache-2.0) and these crates.\n"
            .to_owned();
    let mut first_holders: HashMap<String, String> = HashMap::new();
    for package in metadata["packages"].as_array().context("Cargo lists packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        // The workspace's own crates have no source.
        if package["source"].is_null() || !used.contains(&title) {
            continue;
        }
        text += &format!("\n==== {title}: {}, {}\n", field("license"), field("repository"));
        let mut holders = Vec::new();
        for notice in notices_in(Path::new(field("manifest_path")).parent().context("a folder")?)? {
            match first_holders.entry(notice.split_whitespace().join(" ")) {
                Entry::Occupied(first) => holders.push(first.get().clone()),
                Entry::Vacant(place) => {
                    place.insert(title.clone());
                    text += &format!("\n{notice}");
                }
            }
        }
        let others = holders.iter().filter(|&holder| *holder != title).unique().join(" and ");
        if !others.is_empty() {
            text += &format!("\nIt has notices that are given above, for {others}.\n");
        }
    }
    Ok(text)
}

fn notices_in(folder: &Path) -> Result<Vec<String>> {
    let entries: Vec<_> = fs::read_dir(folder)?.try_collect()?;
    let mut notices = Vec::new();
    for entry in entries.iter().sorted_by_key(|entry| entry.file_name()) {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_file() && NOTICE_NAMES.iter().any(|start| name.starts_with(start)) {
            notices.push(fs::read_to_string(entry.path())?);
        }
    }
    Ok(notices)
}

fn output(arguments: &str, folder: &str) -> Result<String> {
    let output = cargo(arguments).current_dir(folder).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
