//! The temporary folder in which programs are built and run. It never outlives the command.

use crate::program::console::failure::{Failure, name};
use crate::program::console::interruption::{in_use, watch_for_interruptions};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A disk with less room than this may have swallowed a program's output.
const LEAST_ROOM: usize = 1 << 16;
/// The children's own temporary folder lies inside, since one that is killed cannot tidy up.
pub const SCRATCH: &str = "tmp";

#[derive(Debug)]
pub struct WorkFolder(PathBuf);

impl WorkFolder {
    /// There is only one at a time.
    pub fn new() -> Result<Self, Failure> {
        watch_for_interruptions()?;
        let mut in_use = in_use();
        let folder = in_use.folder.insert(tempfile::tempdir().map_err(unusable)?);
        fs::create_dir(folder.path().join(SCRATCH)).map_err(unusable)?;
        Ok(Self(folder.path().to_owned()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A full disk makes a right program fail, so this comes before any blame.
    pub fn check_room(&self) -> Result<(), Failure> {
        let _held = in_use();
        let path = self.0.join("room");
        fs::write(&path, [b'0'; LEAST_ROOM]).and_then(|()| fs::remove_file(path)).map_err(unusable)
    }
}

impl Drop for WorkFolder {
    fn drop(&mut self) {
        in_use().clear();
    }
}

/// For an error on one of the folder's own files.
pub fn unusable(error: io::Error) -> Failure {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let is_full = matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded);
    let state = if is_full { "is full" } else { "cannot be used" };
    Failure::usage(format_args!(
        "the temporary folder {} {state}: {error}\nhint: set {variable} to another folder",
        name(&env::temp_dir())
    ))
}
