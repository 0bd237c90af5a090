//! What each system does in its own way: starting a child within limits, and learning of its end.

use super::run::{Conditions, Usage};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::any::Any;
use std::io;
use std::process::{Child, Command, ExitStatus};
use wait4::Wait4;

/// Its status and what the system counted for it, if it has ended.
pub fn reap(child: &mut dyn ChildWrapper) -> io::Result<Option<(ExitStatus, Usage)>> {
    let inner: &mut dyn Any = child.inner_mut();
    let child: &mut Child = inner.downcast_mut().expect("it was wrapped once");
    let Some(ended) = child.try_wait4()? else { return Ok(None) };
    let time = ended.rusage.utime + ended.rusage.stime;
    Ok(Some((ended.status, Usage { time, peak_bytes: ended.rusage.maxrss })))
}

/// Starts a child that can be ended together with its own children.
#[cfg(unix)]
pub fn spawn(command: Command, conditions: Conditions) -> io::Result<Box<dyn ChildWrapper>> {
    use super::run::{LARGE_STACK_MB, Stack};
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let mut limits = match conditions.stack {
        Stack::Usual => Vec::new(),
        Stack::Large => vec![(Resource::Stack, Some(LARGE_STACK_MB << 20))],
        Stack::Unlimited => vec![(Resource::Stack, None)],
    };
    if cfg!(target_os = "linux")
        && let Some(megabytes) = conditions.address_space_mb
    {
        limits.push((Resource::As, Some(megabytes << 20)));
    }
    // A child inherits the limits that hold as it starts.
    let mut own_limits = Vec::new();
    for (resource, wanted) in limits {
        let own = getrlimit(resource);
        let current = wanted.into_iter().chain(own.maximum).min();
        setrlimit(resource, Rlimit { current, ..own })?;
        own_limits.push((resource, own));
    }
    let child = CommandWrap::from(command).wrap(process_wrap::std::ProcessGroup::leader()).spawn();
    for (resource, own) in own_limits {
        setrlimit(resource, own)?;
    }
    child
}

#[cfg(windows)]
pub fn spawn(command: Command, _: Conditions) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()
}

/// The largest stack that this system lets a program have, in bytes, if it is known to be finite.
pub fn hard_stack_limit() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::Stack).maximum;
    #[cfg(windows)]
    None
}
