//! Compiling a Java source into the work folder.

use super::NO_LITTER;
use crate::program::console::failure::Failure;
use crate::program::console::interruption::in_use;
use crate::program::problem::judge::run::Run;
use crate::program::problem::judge::source::Source;
use crate::program::problem::judge::tool::{Tool, run_tool};
use crate::program::problem::judge::work_folder::{WorkFolder, unusable};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// What judges call the class.
const USUAL_CLASS: &str = "Main";
/// The key of javac's message, in any language, that a public class needs a file of its name.
const MISNAMED: &str = "compiler.err.class.public.should.be.in.file: ";
/// Eclipse makes one unasked. Where javac finds it, it refuses any source outside that module.
const MODULE_FILE: &str = "module-info.java";
/// In the work folder, for the copies of the source's neighbours.
const NEIGHBOURS: &str = "neighbours";

pub struct Compiled {
    pub run: Run,
    /// The file that the compiler was given.
    pub copy: PathBuf,
    /// The folder with the copies of its neighbours, if it was given those too.
    pub neighbours: Option<PathBuf>,
}

pub fn as_it_is(javac: &Tool, copy: PathBuf, folder: &WorkFolder) -> Result<Compiled, Failure> {
    Ok(Compiled { run: run_javac(javac, &[], &copy, folder)?, copy, neighbours: None })
}

/// Compiles a copy in UTF-8, under the name that Java demands. It is tried alone first, since an
/// unrelated neighbour such as `Queue.java` would take the place of the library's class.
pub fn leniently(javac: &Tool, source: &Source, folder: &WorkFolder) -> Result<Compiled, Failure> {
    let compile_as = |class: &str| {
        let copy = folder.path().join(format!("{class}.java"));
        write_in_utf8(&copy, &source.text)?;
        as_it_is(javac, copy, folder)
    };
    let mut alone = compile_as(USUAL_CLASS)?;
    if !alone.run.is_success() {
        let in_keys = run_javac(javac, &["-XDrawDiagnostics".into()], &alone.copy, folder)?;
        if let Some(class) = public_class(&in_keys.stderr) {
            alone = compile_as(class)?;
        }
    }
    if alone.run.is_success() {
        return Ok(alone);
    }
    with_neighbours(javac, source, alone.copy, folder)
}

/// The compiler takes from its source path only the files that it needs.
fn with_neighbours(
    javac: &Tool,
    source: &Source,
    copy: PathBuf,
    folder: &WorkFolder,
) -> Result<Compiled, Failure> {
    let (code, ..) = encoding_rs::UTF_8.decode(&source.text);
    let package = package_path(&code);
    let copies_root = folder.path().join(NEIGHBOURS);
    let copies = copies_root.join(&package);
    for neighbour in source.neighbours() {
        // One that cannot be read is missed only if it is needed, and then the compiler says so.
        if !neighbour.ends_with(MODULE_FILE)
            && let Ok(text) = fs::read(&neighbour)
        {
            write_in_utf8(&copies.join(neighbour.file_name().unwrap_or_default()), &text)?;
        }
    }
    let mut roots = vec![copies_root];
    roots.extend(root_of_packages(source, &package));
    // A list of paths cannot hold one with the separator in its name.
    let source_path = env::join_paths(&roots).unwrap_or_else(|_| roots[0].clone().into());
    let options = ["-sourcepath".into(), source_path];
    Ok(Compiled { run: run_javac(javac, &options, &copy, folder)?, copy, neighbours: Some(copies) })
}

/// The folder under which the user's other packages lie, if the compiler can be shown it.
fn root_of_packages(source: &Source, package: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(&source.path).ok()?;
    let mut root = file.parent()?;
    if root.ends_with(package) {
        root = root.ancestors().nth(package.components().count())?;
    }
    (!root.join(MODULE_FILE).exists()).then(|| root.to_owned())
}

/// Such as `course/week3` for the line `package course.week3;`, and empty with no such line.
fn package_path(code: &str) -> PathBuf {
    for line in code.lines() {
        if let Some(rest) = line.trim_start().strip_prefix("package ")
            && let Some((name, _)) = rest.split_once(';')
            && name.trim().chars().all(|c| c.is_alphanumeric() || "._".contains(c))
        {
            return name.trim().split('.').collect();
        }
    }
    PathBuf::new()
}

/// The message's last argument is the class's name.
fn public_class(messages: &str) -> Option<&str> {
    let (_, rest) = messages.split_once(MISNAMED)?;
    rest.lines().next()?.rsplit(' ').next()
}

/// Outside comments a solution is ASCII, so what cannot be decoded does no harm.
fn write_in_utf8(path: &Path, text: &[u8]) -> Result<(), Failure> {
    let (code, ..) = encoding_rs::UTF_8.decode(text);
    let _held = in_use();
    fs::create_dir_all(path.parent().expect("it is in the work folder")).map_err(unusable)?;
    fs::write(path, code.as_bytes()).map_err(unusable)
}

fn run_javac(
    javac: &Tool,
    options: &[OsString],
    file: &Path,
    folder: &WorkFolder,
) -> Result<Run, Failure> {
    let mut command = javac.with(&[&format!("-J{NO_LITTER}"), "-encoding", "UTF-8"]);
    // The usual class path would take up classes in the present folder, which the run then lacks.
    command.extend(["-cp".into(), folder.path().into()]);
    command.extend(["-d".into(), folder.path().into()]);
    command.extend_from_slice(options);
    command.push(file.into());
    run_tool(command, folder)
}
