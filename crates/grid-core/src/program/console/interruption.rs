//! Ctrl-C, and all that it must clear away, even in the middle of a long search.

use super::failure::{Exit, Failure};
use super::status;
use process_wrap::std::ChildWrapper;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, mem, process};
use tempfile::{TempDir, TempPath};

static IN_USE: Mutex<InUse> =
    Mutex::new(InUse { folder: None, draft: None, child: None, is_watched: false });

/// Files and children are made only while holding this.
pub struct InUse {
    pub folder: Option<TempDir>,
    /// An output file that is not yet whole.
    pub draft: Option<TempPath>,
    pub child: Option<Box<dyn ChildWrapper>>,
    is_watched: bool,
}

impl InUse {
    /// Its children go too, even if it has exited.
    pub fn end_child(&mut self) {
        if let Some(mut child) = self.child.take() {
            // These fail only when nobody is left.
            _ = child.start_kill();
            _ = child.wait();
        }
    }

    pub fn clear(&mut self) {
        self.end_child();
        self.folder = None;
        self.draft = None;
    }
}

pub fn in_use() -> MutexGuard<'static, InUse> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn watch_for_interruptions() -> Result<(), Failure> {
    if mem::replace(&mut in_use().is_watched, true) {
        return Ok(());
    }
    set_handler().map_err(|error| Failure::usage(format_args!("cannot watch for Ctrl-C: {error}")))
}

#[expect(clippy::exit, reason = "the main thread may be deep in a search")]
fn interrupt() {
    // The lock is kept to the end, so that nothing new is begun.
    let mut in_use = in_use();
    in_use.clear();
    status::say("interrupted");
    process::exit(Exit::Interrupted as i32);
}

/// Ctrl-Z does not reach the child's process group, which would run on with nobody to watch it.
#[cfg(unix)]
fn suspend() {
    use signal_hook::consts::{SIGCONT, SIGSTOP};

    let in_use = in_use();
    let tell_child = |signal| {
        if let Some(child) = &in_use.child {
            // This fails only when it has just ended.
            _ = child.signal(signal);
        }
    };
    tell_child(SIGSTOP);
    // This returns once the shell lets the command go on.
    _ = signal_hook::low_level::raise(SIGSTOP);
    tell_child(SIGCONT);
}

#[cfg(unix)]
fn set_handler() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    // A child inherits `nohup`'s indifference, so one that survives a hang-up shows it.
    let hung_up = process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    let is_under_nohup = hung_up.is_ok_and(|status| status.success());
    let mut wanted = vec![SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ];
    if !is_under_nohup {
        wanted.push(SIGHUP);
    }
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                // Once the signal for a file that is too large is caught, the write fails as on a full disk.
                SIGXFSZ => {}
                SIGTSTP => suspend(),
                _ => interrupt(),
            }
        }
    })?;
    Ok(())
}

#[cfg(windows)]
fn set_handler() -> io::Result<()> {
    ctrlc::set_handler(interrupt).map_err(io::Error::other)
}
