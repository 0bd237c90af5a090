//! `suite`: a test set on disk, or a whole problem package.

use crate::program::cli::arguments::Suite;
use crate::program::console::failure::{Exit, Failure, name};
use crate::program::problem::answers::{answer_lines, quiet, test_suite};
use crate::program::problem::generate::Random;
use crate::program::problem::package;
use crate::program::problem::puzzle::Puzzle;
use crate::program::problem::sketch::{Sketch, to_text};
use itertools::Itertools;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Where inputs go whose answers depend on a rule that the statement never gave.
const READINGS: &str = "readings";

type Files = Vec<(PathBuf, String)>;

pub fn run<P: Puzzle>(arguments: &Suite<P::Options>) -> Result<Exit, Failure> {
    let mut writer = Writer::<P> {
        folder: &arguments.folder,
        solver: quiet(&arguments.rules.puzzle),
        no_route_line: arguments.rules.no_route_line(P::NOTATION.no_route),
        answer_ext: if arguments.kattis { "ans" } else { &arguments.answer_ext },
        files: Files::new(),
    };
    let message =
        if arguments.kattis { writer.add_package(arguments) } else { writer.add_tests(arguments) }?;
    write_all_or_nothing(&writer.files)?;
    write!(io::stdout(), "{message}")?;
    Ok(Exit::Done)
}

/// Gathers the files. Each way of doing so returns what to tell the user.
struct Writer<'a, P> {
    folder: &'a Path,
    solver: P,
    no_route_line: &'a str,
    answer_ext: &'a str,
    files: Files,
}

impl<P: Puzzle> Writer<'_, P> {
    fn add_tests(&mut self, arguments: &Suite<P::Options>) -> Result<String, Failure> {
        let cases = test_suite::<P>(
            &arguments.rules.puzzle,
            &mut Random::new(arguments.seed.get_or_draw()),
        )?;
        for case in &cases {
            self.add_test(if case.is_fair { "" } else { READINGS }, &case.name, &case.maps)?;
        }
        let unfair = cases.iter().filter(|case| !case.is_fair).count();
        let mut message =
            format!("Wrote {} tests to {}.\n", cases.len() - unfair, name(self.folder));
        if unfair > 0 {
            let folder = name(&self.folder.join(READINGS));
            message += &format!(
                "Wrote {unfair} more to {folder}; their answers depend on a rule that the original statement does not give.\n"
            );
        }
        Ok(message)
    }

    /// The package's statement gives every rule, so all tests are graded.
    fn add_package(&mut self, arguments: &Suite<P::Options>) -> Result<String, Failure> {
        let options = &arguments.rules.puzzle;
        let problem = P::problem(options).map_err(Failure::usage)?;
        if self.no_route_line.trim().is_empty() || self.no_route_line.contains(char::is_control) {
            return Err(Failure::usage(
                "a statement needs --unreachable to be one line of visible text",
            ));
        }
        let random = &mut Random::new(arguments.seed.get_or_draw());
        let cases = test_suite::<P>(options, random)?;
        self.add_test("data/sample", "sample", &P::LIMITS.sample_maps())?;
        for case in &cases {
            self.add_test("data/secret", &case.name, &case.maps)?;
        }
        let others = package::files::<P>(&problem, self.no_route_line, random);
        self.files.extend(others.map(|(path, text)| (self.folder.join(path), text)));

        let mut message = format!(
            "Wrote a problem package with {} secret tests to {}.\n",
            cases.len(),
            name(self.folder)
        );
        let short_name = self.folder.file_name().unwrap_or_default().as_encoded_bytes();
        if !short_name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
            message += "Rename the folder before a judge gets it: the format allows only a to z and 0 to 9.\n";
        }
        Ok(message)
    }

    fn add_test(&mut self, subfolder: &str, name: &str, maps: &[Sketch]) -> Result<(), Failure> {
        let answers = answer_lines(&mut self.solver, maps, self.no_route_line)?;
        let path = self.folder.join(subfolder).join(name);
        self.files.push((path.with_extension("in"), to_text(maps)));
        self.files.push((path.with_extension(self.answer_ext), answers.join("\n") + "\n"));
        Ok(())
    }
}

fn write_all_or_nothing(files: &Files) -> Result<(), Failure> {
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    if let Some((path, _)) = files.iter().find(|(path, _)| is_taken(path)) {
        let path = name(path);
        return Err(Failure::usage(format_args!(
            "{path} exists, so nothing was written; choose another folder"
        )));
    }
    let folders = files.iter().flat_map(|(path, _)| path.ancestors().skip(1));
    let new_folders = folders.filter(|folder| !is_taken(folder)).sorted().dedup().collect_vec();
    let mut new_files = Vec::new();
    let written = files.iter().try_for_each(|(path, text)| {
        let mut write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = File::create_new(path)?;
            new_files.push(path);
            file.write_all(text.as_bytes())
        };
        write().map_err(|error| {
            Failure::file("write", path, format_args!("{error}; nothing was kept"))
        })
    });
    if written.is_err() {
        for path in new_files {
            _ = fs::remove_file(path);
        }
        for folder in new_folders.into_iter().rev() {
            _ = fs::remove_dir(folder);
        }
    }
    written
}
