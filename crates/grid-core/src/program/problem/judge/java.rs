//! Java's two demands on a source: the name of its file, and the class to start in. The compiler is
//! asked for the first, and its class files for the second.

use super::run::{Conditions, Run};
use super::tool::{Tool, run_tool};
use super::work_folder::{WorkFolder, unusable};
use crate::program::console::failure::Failure;
use crate::program::console::interruption::in_use;
use crate::program::problem::limits::MEMORY_LIMIT_MB;
use cafebabe::{MethodAccessFlags, MethodInfo, ParseOptions};
use std::fs;
use std::path::{Path, PathBuf};

/// Enough for a large stack and for the machine itself.
const BESIDE_HEAP_MB: u64 = 1024;
/// What judges call the class.
const USUAL_CLASS: &str = "Main";
/// The key of javac's message, in any language, that a public class needs a file of its name.
const MISNAMED: &str = "compiler.err.class.public.should.be.in.file: ";
/// Without this, a Java machine that is killed leaves a file in `/tmp`, whatever TMPDIR says.
pub const NO_LITTER: &str = "-XX:-UsePerfData";

/// The run of the compiler, and the file that it was given.
type Compiled = Result<(Run, PathBuf), Failure>;

/// For every Java machine. Its garbage is resident too, so a judge limits its heap, not its memory.
pub fn machines_options() -> Vec<String> {
    vec![format!("-Xmx{MEMORY_LIMIT_MB}m")]
}

/// What a package's judge adds to those.
pub fn judges_options() -> [String; 4] {
    let least_heap = format!("-Xms{MEMORY_LIMIT_MB}m");
    ["-Dfile.encoding=UTF-8".into(), "-XX:+UseSerialGC".into(), "-Xss64m".into(), least_heap]
}

/// A Java machine cannot start within a limit on address space, and needs memory beside a full
/// heap. The limit that remains stops what grows outside the heap, such as a thread's huge stack.
pub fn with_room_for_the_machine(conditions: Conditions) -> Conditions {
    let resident_mb = conditions.resident_mb + BESIDE_HEAP_MB;
    Conditions { address_space_mb: None, resident_mb, ..conditions }
}

/// Compiles a source into `folder`.
pub fn compile(javac: &Tool, options: &[&str], source: PathBuf, folder: &WorkFolder) -> Compiled {
    let no_litter = format!("-J{NO_LITTER}");
    let mut command = javac.with(&[options, &[&no_litter, "-encoding", "UTF-8", "-d"]].concat());
    command.extend([folder.path(), &source].map(Into::into));
    Ok((run_tool(command, folder)?, source))
}

/// Compiles a copy in UTF-8, under the name that Java demands.
pub fn compile_renamed(javac: &Tool, text: &[u8], folder: &WorkFolder) -> Compiled {
    // Outside comments a solution is ASCII, so what cannot be decoded does no harm.
    let (code, ..) = encoding_rs::UTF_8.decode(text);
    let compile_as = |class: &str, options: &[&str]| {
        let copy = folder.path().join(format!("{class}.java"));
        let held = in_use();
        fs::write(&copy, code.as_bytes()).map_err(unusable)?;
        drop(held);
        compile(javac, options, copy, folder)
    };
    let first_try = compile_as(USUAL_CLASS, &[])?;
    if first_try.0.is_success() {
        return Ok(first_try);
    }
    let (in_keys, _) = compile_as(USUAL_CLASS, &["-XDrawDiagnostics"])?;
    match public_class(&in_keys.stderr) {
        Some(class) => compile_as(class, &[]),
        None => Ok(first_try),
    }
}

/// The message's last argument is the class's name.
fn public_class(messages: &str) -> Option<&str> {
    let (_, rest) = messages.split_once(MISNAMED)?;
    rest.lines().next()?.rsplit(' ').next()
}

/// A class that has a `main`.
struct Candidate {
    path: PathBuf,
    full_name: String,
    form: MainForm,
}

/// The likelier start comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MainForm {
    /// Static, and with arguments.
    Classic,
    /// Since Java 25 it needs neither. But older code may have such a method that is no start.
    Relaxed,
}

/// The full name of a class in `folder` that has a `main`. If several do, it is the one that the
/// compiled `copy` is named for, or else the likeliest.
pub fn main_class(folder: &Path, copy: &Path) -> Option<String> {
    let mut candidates = Vec::new();
    find_candidates(folder, &mut candidates);
    let best = candidates.into_iter().min_by_key(|Candidate { path, full_name, form }| {
        let is_nested = full_name.contains('$');
        (path.file_stem() != copy.file_stem(), *form, is_nested, full_name.clone())
    })?;
    Some(best.full_name)
}

fn find_candidates(folder: &Path, found: &mut Vec<Candidate>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if path.is_dir() {
            find_candidates(&path, found);
        } else if let Ok(bytes) = fs::read(&path)
            && let Ok(class) = cafebabe::parse_class_with_options(
                &bytes,
                ParseOptions::default().parse_bytecode(false),
            )
            && let Some(form) = class.methods.iter().filter_map(main_form).min()
        {
            found.push(Candidate { path, full_name: class.this_class.replace('/', "."), form });
        }
    }
}

/// `None` if Java cannot start in this method.
fn main_form(method: &MethodInfo) -> Option<MainForm> {
    if method.name != "main" || method.access_flags.contains(MethodAccessFlags::PRIVATE) {
        return None;
    }
    let is_static = method.access_flags.contains(MethodAccessFlags::STATIC);
    match method.descriptor.to_string().as_str() {
        "([Ljava/lang/String;)V" if is_static => Some(MainForm::Classic),
        "([Ljava/lang/String;)V" | "()V" => Some(MainForm::Relaxed),
        _ => None,
    }
}
