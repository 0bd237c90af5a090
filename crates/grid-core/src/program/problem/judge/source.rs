//! A source file, and what its text and its neighbours can tell of a failure.

use super::language::{self, LANGUAGES, Language};
use super::work_folder::{WorkFolder, unusable};
use crate::program::console::failure::Failure;
use crate::program::console::interruption::in_use;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

const MOST_SUBMITTED_KB: usize = 128;
/// How the usual languages open a file, before its name in quotes.
const OPENERS: [&str; 7] =
    ["open(", "open (", "fstream", "File(", "FileReader(", "FileInputStream(", "readFileSync("];

pub struct Source {
    pub path: PathBuf,
    pub text: Vec<u8>,
    pub language: &'static Language,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let Some(language) = language::of(path) else {
            let known =
                LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).join(", ");
            let cause = format!(
                "a source file ends in one of {known}\nhint: to run a command, put `--` before it"
            );
            return Err(Failure::file("build", path, cause));
        };
        let text = fs::read(path).map_err(|error| Failure::file("read", path, error))?;
        Ok(Self { path: path.to_owned(), text, language })
    }

    /// Isolates it, unless a package's judge would not even try to build it.
    pub fn submit(&self, folder: &WorkFolder) -> Result<PathBuf, Failure> {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let extensions = self.language.extensions;
        let wants = if !name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-+".contains(c)) {
            "a name of English letters, digits, `_`, `-` and `.`".to_owned()
        } else if !extensions.iter().any(|extension| name.ends_with(&format!(".{extension}"))) {
            format!("a name that ends in `.{}`", extensions[0])
        } else if self.text.len() > MOST_SUBMITTED_KB << 10 {
            format!("a source of at most {MOST_SUBMITTED_KB} KB")
        } else {
            return self.isolate(None, folder);
        };
        Err(Failure::file("build", &self.path, format_args!("the judge wants {wants}")))
    }

    /// Copies it into a new folder, with nothing but the `neighbour`. Returns the copy's path.
    pub fn isolate(
        &self,
        neighbour: Option<&Path>,
        folder: &WorkFolder,
    ) -> Result<PathBuf, Failure> {
        let _held = in_use();
        let copy = || {
            // Node.js looks for this file in every folder above a program.
            fs::write(folder.path().join("package.json"), "{}")?;
            let home = tempfile::tempdir_in(folder.path())?.keep();
            let in_home = |path: &Path| home.join(path.file_name().unwrap_or_default());
            if let Some(neighbour) = neighbour {
                // One that cannot be read has not harmed the program either.
                _ = fs::copy(neighbour, in_home(neighbour));
            }
            fs::write(in_home(&self.path), &self.text)?;
            Ok(in_home(&self.path))
        };
        copy().map_err(unusable)
    }

    /// The files that its tool may take up by itself: the Python or Java sources beside it, or the
    /// nearest `package.json`.
    pub fn neighbours(&self) -> Vec<PathBuf> {
        let Ok(real) = self.path.canonicalize() else { return Vec::new() };
        if let Some(name) = self.language.leniency.settings_file {
            let mut above = real.ancestors().skip(1).map(|folder| folder.join(name));
            return Vec::from_iter(above.find(|path| path.is_file()));
        }
        let entries = real.parent().and_then(|folder| fs::read_dir(folder).ok());
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        paths
            .filter(|path| *path != real && path.extension() == real.extension())
            .sorted()
            .collect()
    }

    /// The first line that seems to open a file by a name of its own, with its number.
    pub fn line_that_opens_a_file(&self) -> Option<(usize, String)> {
        let text = String::from_utf8_lossy(&self.text);
        let (index, line) = text.lines().map(str::trim).find_position(|line| opens_a_file(line))?;
        Some((index + 1, line.to_owned()))
    }
}

/// Whether a call that opens a file has a first argument in quotes.
fn opens_a_file(line: &str) -> bool {
    let code = line.split("//").next().unwrap_or_default();
    if code.starts_with('#') || code.contains("/dev/") {
        return false;
    }
    OPENERS.iter().any(|opener| {
        let Some(at) = code.find(opener) else { return false };
        let Some((_, arguments)) = code[at..].split_once(['(', '{']) else { return false };
        let first = arguments.split([',', ')', '}']).next().unwrap_or_default();
        first.contains(['"', '\''])
    })
}
