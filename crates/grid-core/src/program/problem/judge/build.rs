//! From a source file to the command that runs it.

use super::java::compile::{self, Compiled};
use super::java::{self, main_class};
use super::language::{JAVA, Leniency, Method, NO_LENIENCY, Words};
use super::profile::Building;
use super::run::Run;
use super::source::Source;
use super::tool::{Tool, run_tool};
use super::work_folder::WorkFolder;
use crate::message::printable;
use crate::program::console::failure::{Failure, name};
use itertools::Itertools;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The first of a compiler's messages is the one that matters.
const MOST_MESSAGE_LINES: usize = 40;
const GCC_HEADER: &str = "bits/stdc++.h";

/// A program that is ready to run.
#[derive(Default)]
pub struct Built {
    pub command: Vec<OsString>,
    /// The folder to run it in, if not the present one.
    pub home: Option<PathBuf>,
    /// What its own errors call its source.
    pub file_name: Option<String>,
    /// The first line of each of the compiler's warnings.
    pub warnings: Vec<String>,
    /// The option for the standard that it was built in, if the judge's refused it.
    pub other_standard: Option<&'static str>,
    /// See [`Tool::caveat`].
    pub caveat: Option<String>,
}

/// Builds `source` in `folder`. A refusal that leniency would lift says what the judge wants.
pub fn build(source: &Source, building: Building, folder: &WorkFolder) -> Result<Built, Failure> {
    let refusal = match Builder::new(source, building, folder)?.build() {
        Err(refusal @ Failure::Other(..)) if building == Building::AsSubmitted => refusal,
        built => return built,
    };
    let Ok(lenient) = build(source, Building::Lenient, folder) else { return Err(refusal) };
    let but = lenient.other_standard.map(|option| format!("it compiles with {option}, but "));
    Err(refusal.with_hint(but.unwrap_or_default() + "the judge wants " + source.language.wants))
}

struct Builder<'a> {
    source: &'a Source,
    /// The source's own, or its copy's.
    path: PathBuf,
    tool: Tool,
    building: Building,
    leniency: &'a Leniency,
    folder: &'a WorkFolder,
}

impl<'a> Builder<'a> {
    fn new(
        source: &'a Source,
        building: Building,
        folder: &'a WorkFolder,
    ) -> Result<Self, Failure> {
        let (path, leniency) = match building {
            Building::AsSubmitted => (source.submit(folder)?, &NO_LENIENCY),
            // With a folder in front, no name looks like an option.
            Building::Lenient => (Path::new(".").join(&source.path), &source.language.leniency),
        };
        let tool = Tool::find(source.language, leniency.tools, folder)?;
        Ok(Self { source, path, tool, building, leniency, folder })
    }

    fn build(&self) -> Result<Built, Failure> {
        let built = match self.source.language.method {
            Method::Compile { options, standards, libraries } => {
                self.compile(options, standards, libraries)?
            }
            Method::Interpret { check, run } => self.check_script(check, run)?,
            Method::Java => self.compile_java()?,
        };
        let home = self.path.parent().filter(|_| self.building == Building::AsSubmitted);
        let file_name = built.file_name.or_else(|| file_name(&self.path));
        Ok(Built { home: home.map(Path::to_owned), file_name, caveat: self.tool.caveat(), ..built })
    }

    /// In the first of the `standards` that the compiler knows; leniently, in the first that works.
    fn compile(&self, flags: Words, standards: Words, libraries: Words) -> Result<Built, Failure> {
        let program = self.folder.path().join(format!("main{}", env::consts::EXE_SUFFIX));
        let mut refusals = Vec::new();
        for &standard in standards {
            let mut command = self.tool.with(&[flags, self.leniency.options, &[standard]].concat());
            command.extend(["-o".into(), program.clone().into(), self.path.clone().into()]);
            command.extend(libraries.iter().map_into());
            let run = run_tool(command, self.folder)?;
            // A compiler names an option that it does not know.
            let is_unknown = !run.is_success() && run.stderr.contains(standard);
            if is_unknown && Some(&standard) != standards.last() {
                continue;
            }
            let outcome = self.warnings(&run, &self.path);
            if outcome.is_err() && self.building == Building::Lenient {
                refusals.extend(outcome.err());
                continue;
            }
            let other_standard = refusals.first().map(|_| standard);
            let command = vec![program.into()];
            return Ok(Built { command, warnings: outcome?, other_standard, ..Built::default() });
        }
        Err(refusals.swap_remove(0))
    }

    fn check_script(&self, check: &[&str], run: &[&str]) -> Result<Built, Failure> {
        let on = |options, path: &Path| [self.tool.with(options), vec![path.into()]].concat();
        let checked = run_tool(on(check, &self.path), self.folder)?;
        // If a neighbour is to blame, the run shows which.
        if !checked.is_success() {
            let alone = self.source.isolate(None, self.folder)?;
            self.warnings(&run_tool(on(check, &alone), self.folder)?, &alone)?;
        }
        let warnings = self.warnings(&checked, &self.path).unwrap_or_default();
        Ok(Built { command: on(run, &self.path), warnings, ..Built::default() })
    }

    fn compile_java(&self) -> Result<Built, Failure> {
        let Compiled { mut run, copy, neighbours } = match self.building {
            Building::AsSubmitted => compile::as_it_is(&self.tool, self.path.clone(), self.folder)?,
            Building::Lenient => compile::leniently(&self.tool, self.source, self.folder)?,
        };
        if let Some(copies) = neighbours {
            // Both end where a file's name would begin.
            let copies = copies.join("");
            let originals = self.source.path.with_file_name("");
            run.stderr =
                run.stderr.replace(&*copies.to_string_lossy(), &originals.to_string_lossy());
        }
        let warnings = self.warnings(&run, &copy)?;
        let Some(class) = main_class::find(self.folder.path(), &self.source.path, &copy) else {
            return Err(Failure::file("run", &self.source.path, "no class has a `main`"));
        };
        let mut command = [JAVA, "-cp"].map(OsString::from).to_vec();
        command.push(self.folder.path().into());
        if self.building == Building::AsSubmitted {
            if copy.file_stem() != Some(class.as_ref()) {
                let cause = format!("its `main` is in `{}`", printable(class.chars()));
                return Err(Failure::file("run", &self.source.path, cause));
            }
            command.extend(java::judges_options().map(OsString::from));
        }
        command.extend(self.leniency.options.iter().chain([&&*class]).map_into());
        Ok(Built { command, file_name: file_name(&copy), warnings, ..Built::default() })
    }

    /// The warnings of a build of `copy` that succeeded, or else its errors.
    fn warnings(&self, build: &Run, copy: &Path) -> Result<Vec<String>, Failure> {
        if build.is_success() {
            // A compiler that speaks another language still names the warning's option.
            let is_warning = |line: &String| line.contains("arning:") || line.contains("[-W");
            return Ok(self.messages(build, copy).filter(is_warning).collect());
        }
        self.folder.check_room()?;
        let mut lines = self.messages(build, copy).take(MOST_MESSAGE_LINES).peekable();
        let silence = lines.peek().is_none().then(|| "(the compiler gave no reason)".to_owned());
        let lines = lines.chain(silence).chain(self.tool.caveat());
        let messages = lines.map(|line| printable(line.chars())).join("\n");
        let source = name(&self.source.path);
        let refusal = Failure::usage(format_args!("{source} does not compile:\n{messages}"));
        if !build.stderr.lines().any(|line| line.contains("error:") && line.contains(GCC_HEADER)) {
            return Err(refusal);
        }
        Err(refusal.with_hint(format_args!(
            "only GCC has <{GCC_HEADER}>. Include the standard headers that you use, such as \
             <vector>, or install GCC and set CXX to it; on macOS `g++` is not GCC, but Homebrew's \
             numbered ones, such as `g++-15`, are"
        )))
    }

    /// With the source's own name in place of its copy's.
    fn messages(&self, build: &Run, copy: &Path) -> impl Iterator<Item = String> {
        let lines = build.stderr.lines().chain(build.stdout.lines());
        lines
            .map(|line| line.replace(&*copy.to_string_lossy(), &self.source.path.to_string_lossy()))
    }
}

fn file_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().into_owned())
}
