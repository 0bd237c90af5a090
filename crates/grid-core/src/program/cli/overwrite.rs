//! Writing maps to a file. Only maps are replaced, and only by a file that is whole; a device, a
//! pipe or an open stream is written in place.

use crate::error::ErrorKind;
use crate::map::Notation;
use crate::program::console::failure::{Failure, name};
use crate::program::console::interruption::{in_use, watch_for_interruptions};
use crate::text::Reader;
use encoding_rs_io::DecodeReaderBytes;
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;

/// A file that an option names for maps to be written to.
pub(super) struct Destination<'a> {
    pub option: &'static str,
    pub path: &'a Path,
    pub notation: &'static Notation,
    /// The command's own input.
    pub input: Option<&'a Path>,
}

/// Refuses to replace a file that holds anything but maps, or the command's input.
pub(super) fn check(
    &Destination { option, path, notation, input }: &Destination,
) -> Result<(), Failure> {
    if path.is_dir() {
        return Err(Failure::file("write", path, "it is a folder"));
    }
    // Opening a pipe would wait, and nothing but a file can be lost.
    if !path.is_file() || open_stream(path).is_some() {
        return Ok(());
    }
    let is_input = input.is_some_and(|input| match input == Path::new("-") {
        true => is_open_as(path, Handle::stdin()),
        false => input.is_file() && is_open_as(path, Handle::from_path(input)),
    });
    let unreadable = |error| Failure::file("read", path, error);
    let file = File::open(path).map_err(unreadable)?;
    let objection = if is_input {
        "is this command's input; give another name"
    } else if !holds_only_maps(notation, &file).map_err(unreadable)? {
        "holds something other than this puzzle's maps; give another name, or delete the file first"
    } else {
        return Ok(());
    };
    Err(Failure::usage(format_args!("{option} would overwrite {}, which {objection}", name(path))))
}

/// Whether a file is blank, or has maps and nothing else.
fn holds_only_maps(notation: &'static Notation, mut file: &File) -> io::Result<bool> {
    let mut reader = Reader::new(notation, file);
    match reader.by_ref().find_map(Result::err) {
        None => return Ok(reader.last_heading == 0),
        Some(error) if error.kind() != ErrorKind::NoMap => return Ok(false),
        Some(_) => file.rewind()?,
    }
    // The reader takes `{}` for spacing too.
    for byte in BufReader::new(DecodeReaderBytes::new(file)).bytes() {
        if !byte?.is_ascii_whitespace() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Has `write` fill the destination: a draft that then takes its name, or else the thing itself.
pub(super) fn write_whole(
    destination: &Destination,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let path = destination.path;
    let written = if let Some(mut stream) = open_stream(path) {
        write(&mut stream)
    } else if path.symlink_metadata().is_ok() && !path.is_file() {
        File::create(path).map_err(Failure::from).and_then(|mut device| write(&mut device))
    } else {
        let written = write_by_draft(destination, write);
        in_use().draft = None;
        written
    };
    written.map_err(|failure| match failure {
        Failure::Output(error) if !failure.is_closed_pipe() => Failure::file("write", path, error),
        other => other,
    })
}

fn write_by_draft(
    destination: &Destination,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let path = destination.path;
    watch_for_interruptions()?;
    // Renaming would replace a link, and a file that may not be written.
    let mut real = path.to_owned();
    let mut permissions = None;
    if path.is_file() {
        real = path.canonicalize()?;
        permissions = Some(File::options().append(true).open(&real)?.metadata()?.permissions());
    }
    let mut held = in_use();
    let folder = real.parent().unwrap_or(Path::new(""));
    let (mut file, draft) =
        tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?.into_parts();
    if let Some(permissions) = permissions {
        fs::set_permissions(&draft, permissions)?;
    }
    held.draft = Some(draft);
    drop(held);

    write(&mut file)?;
    drop(file);
    // The work may have been long, and the file may have changed meanwhile.
    check(destination)?;
    let mut held = in_use();
    let draft = held.draft.take().expect("only an interruption clears it, and that never returns");
    Ok(draft.persist(real).map_err(|failed| failed.error)?)
}

/// Stdout or stderr, if it is that file. Opening it again would write over what they hold.
fn open_stream(path: &Path) -> Option<Box<dyn Write>> {
    if is_open_as(path, Handle::stdout()) {
        return Some(Box::new(io::stdout()));
    }
    is_open_as(path, Handle::stderr()).then(|| Box::new(io::stderr()) as _)
}

/// On macOS `/dev/stdout` opens only in the mode that stdout has, so both modes are tried.
fn is_open_as(path: &Path, handle: io::Result<Handle>) -> bool {
    let open = || File::open(path).or_else(|_| File::options().write(true).open(path));
    path.is_file()
        && handle.is_ok_and(|handle| open().and_then(Handle::from_file).ok() == Some(handle))
}
