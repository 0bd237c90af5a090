//! From a source file to the command that runs it.

use super::language::{Compiler, Method, Standard};
use super::program::{Run, run_tool};
use super::source::Source;
use super::tool::Tool;
use super::work_folder::WorkFolder;
use super::{java, kattis};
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
    pub limits_own_memory: bool,
    /// The first line of each of the compiler's warnings.
    pub warnings: Vec<String>,
    /// The standard that it was built in, if a newer one refused it.
    pub older_standard: Option<&'static str>,
}

/// Builds `source` in `folder`, if `is_package` as a package's judge would.
pub fn build(source: &Source, is_package: bool, folder: &WorkFolder) -> Result<Built, Failure> {
    let judges_tool = source.language.judges_tool.filter(|_| is_package);
    let tool = Tool::find(source.language, judges_tool, folder)?;
    // With a folder in front, no name looks like an option.
    let path =
        if is_package { source.isolate(None, folder)? } else { Path::new(".").join(&source.path) };
    let builder = Builder { source, path: &path, tool, is_package, folder };
    let built = match &source.language.method {
        Method::Compile(compiler) => builder.compile(compiler)?,
        Method::Interpret { check, run } => builder.check_script(check, run)?,
        Method::Java => builder.compile_java()?,
    };
    Ok(Built { home: path.parent().filter(|_| is_package).map(Path::to_owned), ..built })
}

struct Builder<'a> {
    source: &'a Source,
    /// The source's own, or its copy's.
    path: &'a Path,
    tool: Tool,
    is_package: bool,
    folder: &'a WorkFolder,
}

impl Builder<'_> {
    fn compile(&self, compiler: &Compiler) -> Result<Built, Failure> {
        let program = self.folder.path().join(format!("main{}", env::consts::EXE_SUFFIX));
        let compile_as = |standard: Option<&Standard>| {
            let option = standard.map(|standard| standard.option);
            let mut command = self.tool.with(&[compiler.options, option.as_slice()].concat());
            command.extend(["-o".into(), program.clone().into(), self.path.into()]);
            command.extend(compiler.libraries.iter().map(OsString::from));
            run_tool(command, self.folder)
        };
        let built = |run: &Run| {
            let warnings = self.warnings(run, self.path)?;
            Ok(Built { command: vec![program.clone().into()], warnings, ..Built::default() })
        };
        if self.tool.has_chosen_standard() {
            return built(&compile_as(None)?);
        }

        let is_too_new =
            |standard: &&Standard| self.is_package && standard.name != compiler.judges_standard;
        let mut first_refusal: Option<(&Standard, Run)> = None;
        for standard in compiler.standards.iter().skip_while(is_too_new) {
            let run = compile_as(Some(standard))?;
            let is_unknown = run.stderr.contains(standard.option);
            match (&first_refusal, run.is_success()) {
                (None, true) => return built(&run),
                (None, false) if !is_unknown => first_refusal = Some((standard, run)),
                (Some((refusing, refusal)), true) if self.is_package => {
                    let hint = format!(
                        "\nhint: it compiles as {}, but not as {}, and the judge uses {}",
                        standard.name, refusing.name, compiler.judges_standard
                    );
                    return Err(self.refusal(refusal, self.path, &hint));
                }
                (Some(_), true) => {
                    return Ok(Built { older_standard: Some(standard.name), ..built(&run)? });
                }
                (_, false) => {}
            }
        }
        match first_refusal {
            Some((_, run)) => built(&run),
            None => built(&compile_as(None)?),
        }
    }

    fn check_script(&self, check: &[&str], run: &[&str]) -> Result<Built, Failure> {
        let on = |options, path: &Path| [self.tool.with(options), vec![path.into()]].concat();
        let checked = run_tool(on(check, self.path), self.folder)?;
        // If a neighbour is to blame, the run shows which.
        if !checked.is_success() {
            let alone = self.source.isolate(None, self.folder)?;
            self.warnings(&run_tool(on(check, &alone), self.folder)?, &alone)?;
        }
        let warnings = self.warnings(&checked, self.path).unwrap_or_default();
        Ok(Built { command: on(run, self.path), warnings, ..Built::default() })
    }

    fn compile_java(&self) -> Result<Built, Failure> {
        let (run, copy) = java::compile(&self.tool.command, &self.source.text, self.folder)?;
        let warnings = self.warnings(&run, &copy)?;
        let Some(class) = java::main_class(self.folder.path(), &copy) else {
            return Err(Failure::file("run", &self.source.path, "no class has a `main`"));
        };
        let mut command = vec!["java".into(), "-DONLINE_JUDGE=true".into()];
        if self.is_package {
            command.extend(kattis::java_options().map(OsString::from));
        }
        command.extend(["-cp".into(), self.folder.path().into(), class.into()]);
        Ok(Built { command, warnings, limits_own_memory: self.is_package, ..Built::default() })
    }

    /// The warnings of a build of `copy` that succeeded, or else its errors.
    fn warnings(&self, build: &Run, copy: &Path) -> Result<Vec<String>, Failure> {
        if build.is_success() {
            // A compiler that speaks another language still names the warning's option.
            let is_warning = |line: &String| line.contains("arning:") || line.contains("[-W");
            return Ok(self.messages(build, copy).filter(is_warning).collect());
        }
        self.folder.check_room()?;
        let mut hint = String::new();
        if build.stderr.lines().any(|line| line.contains("error:") && line.contains(GCC_HEADER)) {
            hint = format!(
                "\nhint: only GCC has <{GCC_HEADER}>. Include the standard headers that you use, such as \
                 <vector>, or install GCC and set CXX to it; on macOS `g++` is not GCC, but Homebrew's \
                 numbered ones, such as `g++-15`, are"
            );
        }
        Err(self.refusal(build, copy, &hint))
    }

    fn refusal(&self, build: &Run, copy: &Path, hint: &str) -> Failure {
        let lines = self.messages(build, copy).take(MOST_MESSAGE_LINES);
        let messages = lines.map(|line| printable(line.chars())).join("\n");
        Failure::usage(format_args!(
            "{} does not compile:\n{messages}{hint}",
            name(&self.source.path)
        ))
    }

    /// With the source's own name in place of its copy's.
    fn messages(&self, build: &Run, copy: &Path) -> impl Iterator<Item = String> {
        let lines = build.stderr.lines().chain(build.stdout.lines());
        lines
            .map(|line| line.replace(&*copy.to_string_lossy(), &self.source.path.to_string_lossy()))
    }
}
