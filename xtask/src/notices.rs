//! The licences of the crates that go into a program, which must travel with it.

use crate::cargo;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

/// How the names of such files begin.
const NOTICE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE"];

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
        for notice in notices_in(Path::new(field("manifest_path")).parent().context("a folder")?)? {
            let holder =
                first_holders.entry(notice.split_whitespace().join(" ")).or_insert(title.clone());
            let is_new = *holder == title;
            text += &if is_new {
                format!("\n{notice}")
            } else {
                format!("\nOne notice is the same as {holder}'s.\n")
            };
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
