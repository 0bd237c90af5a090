//! The class that a Java program starts in, from its class files.

use cafebabe::attributes::AttributeData;
use cafebabe::{ClassFile, MethodAccessFlags, MethodInfo, ParseOptions};
use std::fs;
use std::path::{Path, PathBuf};

/// The version of the class files of Java 25.
const FIRST_VERSION_WITH_RELAXED_MAIN: u16 = 69;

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
    /// Since Java 25 it needs neither.
    Relaxed,
    /// The same in an older Java, whose own error then says what is missing.
    Refused,
}

/// The full name of a class in `folder` that was compiled from `copy` and has a `main`. If several
/// do, it is the one that the user's `original` is named for, or the copy, or else the likeliest.
pub fn find(folder: &Path, original: &Path, copy: &Path) -> Option<String> {
    let mut candidates = Vec::new();
    find_candidates(folder, copy, &mut candidates);
    let best = candidates.into_iter().min_by_key(|Candidate { path, full_name, form }| {
        let is_refused = *form == MainForm::Refused;
        let is_unlike = |file: &Path| path.file_stem() != file.file_stem();
        let is_nested = full_name.contains('$');
        (is_refused, is_unlike(original), is_unlike(copy), *form, is_nested, full_name.clone())
    })?;
    Some(best.full_name)
}

fn find_candidates(folder: &Path, copy: &Path, found: &mut Vec<Candidate>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if path.is_dir() {
            find_candidates(&path, copy, found);
        } else {
            found.extend(candidate(path, copy));
        }
    }
}

fn candidate(path: PathBuf, copy: &Path) -> Option<Candidate> {
    let bytes = fs::read(&path).ok()?;
    let mut options = ParseOptions::default();
    let class = cafebabe::parse_class_with_options(&bytes, options.parse_bytecode(false)).ok()?;
    if !copy.ends_with(source_file(&class)?) {
        return None;
    }
    let forms = class.methods.iter().filter_map(|method| main_form(method, class.major_version));
    Some(Candidate { path, full_name: class.this_class.replace('/', "."), form: forms.min()? })
}

fn source_file<'a>(class: &'a ClassFile) -> Option<&'a str> {
    class.attributes.iter().find_map(|attribute| match &attribute.data {
        AttributeData::SourceFile(name) => Some(name.as_ref()),
        _ => None,
    })
}

/// `None` if no Java starts in this method.
fn main_form(method: &MethodInfo, version: u16) -> Option<MainForm> {
    if method.name != "main" || method.access_flags.contains(MethodAccessFlags::PRIVATE) {
        return None;
    }
    let is_static = method.access_flags.contains(MethodAccessFlags::STATIC);
    let is_relaxed = version >= FIRST_VERSION_WITH_RELAXED_MAIN;
    match method.descriptor.to_string().as_str() {
        "([Ljava/lang/String;)V" if is_static => Some(MainForm::Classic),
        "([Ljava/lang/String;)V" | "()V" if is_relaxed => Some(MainForm::Relaxed),
        "([Ljava/lang/String;)V" | "()V" => Some(MainForm::Refused),
        _ => None,
    }
}
