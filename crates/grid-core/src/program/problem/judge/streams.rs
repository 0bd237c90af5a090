//! A program's streams. They are files, as a judge's are, so no pipe can fill up or be held open by
//! a stray child.

use super::run::{Ending, Run, Usage};
use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

/// Output is runaway beyond `MOST_OUTPUT + OUTPUT_PER_INPUT × input` bytes, or `MOST_STDERR` on stderr.
const MOST_OUTPUT: u64 = 1 << 20;
const OUTPUT_PER_INPUT: u64 = 8;
const MOST_STDERR: u64 = 1 << 26;

/// The files of one run. The child shares each one's position.
pub struct Streams {
    input_path: PathBuf,
    stdin: File,
    stdout: File,
    stderr: File,
    most_output: u64,
    /// Whether the input is also named by a last argument.
    passes_file: bool,
}

impl Streams {
    pub fn create(folder: &Path, input: &[u8], passes_file: bool) -> io::Result<Self> {
        let input_path = folder.join("input.txt");
        fs::write(&input_path, input)?;
        // Where this works, a later time of access shows that the file was read.
        let long_ago = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH);
        _ = File::options().write(true).open(&input_path)?.set_times(long_ago);
        Ok(Self {
            stdin: File::open(&input_path)?,
            stdout: tempfile::tempfile_in(folder)?,
            stderr: tempfile::tempfile_in(folder)?,
            input_path,
            most_output: MOST_OUTPUT + OUTPUT_PER_INPUT * input.len() as u64,
            passes_file,
        })
    }

    pub fn connect(&self, command: &mut Command) -> io::Result<()> {
        if self.passes_file {
            command.arg(&self.input_path);
        }
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?);
        command.stderr(self.stderr.try_clone()?);
        Ok(())
    }

    pub fn is_runaway(&self) -> io::Result<bool> {
        Ok(self.stdout.metadata()?.len() > self.most_output
            || self.stderr.metadata()?.len() > MOST_STDERR)
    }

    pub fn collect(mut self, ending: Ending, usage: Usage) -> io::Result<Run> {
        Ok(Run {
            ending,
            stdout: read(&self.stdout, self.most_output)?,
            stderr: read(&self.stderr, MOST_STDERR)?,
            usage,
            may_have_read_input: self.may_have_been_read()?,
        })
    }

    fn may_have_been_read(&mut self) -> io::Result<bool> {
        if self.stdin.stream_position()? > 0 {
            return Ok(true);
        }
        // The child can open the input anew, as its last argument or as `/dev/stdin`.
        let has_name = self.passes_file || cfg!(unix);
        let accessed = self.stdin.metadata()?.accessed();
        Ok(has_name && accessed.is_ok_and(|time| time != SystemTime::UNIX_EPOCH))
    }
}

fn read(mut file: &File, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
