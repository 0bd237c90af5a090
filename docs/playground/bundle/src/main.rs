//! Builds the playground into one file: `bundle OUTPUT`, run in the playground's folder.

mod content;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use std::env;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

/// Small enough to send by mail.
const MOST_BYTES: usize = 3_000_000;
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> Result<()> {
    let output = env::args_os().nth(1).context("usage: bundle OUTPUT")?;
    let shell = Shell::new()?;
    let wasm = build_solvers(&shell)?;
    cmd!(shell, "{NPM} ci").run()?;
    let script = |entry: &str| {
        cmd!(shell, "{NPM} exec --no -- esbuild page/{entry} --bundle --minify --target=es2022")
            .read()
    };
    let data = json!({
        "wasm": BASE64_STANDARD.encode(wasm),
        "worker": script("worker.ts")?,
        "licences": licences(&shell)?,
        "content": content::all(&shell)?,
    });
    let page = shell
        .read_file("page/index.html")?
        .replace(
            "<!-- style -->",
            &format!("<style>{}</style>", shell.read_file("page/style.css")?),
        )
        .replace("<!-- script -->", &format!("<script>{}</script>", script("main.tsx")?))
        // With no `<` in it, nothing in the data can end its element.
        .replace(
            "<!-- data -->",
            &format!(
                r#"<script id="data" type="application/json">{}</script>"#,
                data.to_string().replace('<', r"\u003c")
            ),
        );
    ensure!(page.len() <= MOST_BYTES, "the page has {} bytes, over {MOST_BYTES}", page.len());
    shell.write_file(&output, &page)?;
    println!("Wrote {} ({} kB)", output.display(), page.len() / 1000);
    Ok(())
}

/// `cargo xtask playground` has written the crates' notices.
fn licences(shell: &Shell) -> Result<String> {
    let own = shell.read_file("../../LICENSE")?;
    let preact = shell.read_file("node_modules/preact/LICENSE")?;
    let crates = shell.read_file("generated/NOTICES.txt")?;
    Ok(format!("{own}\n==== The page uses Preact.\n\n{preact}\n==== {crates}"))
}

/// Leaves the bindings in `generated/`, and returns the WebAssembly.
fn build_solvers(shell: &Shell) -> Result<Vec<u8>> {
    let target = ["--target", "wasm32-unknown-unknown", "--target-dir", "target"];
    cmd!(shell, "cargo build --locked --release --package solvers --lib --examples {target...}")
        .run()?;
    Bindgen::new()
        .input_path("target/wasm32-unknown-unknown/release/solvers.wasm")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate("generated")?;
    Ok(shell.read_binary_file("generated/solvers_bg.wasm")?)
}
