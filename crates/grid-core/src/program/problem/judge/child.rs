//! What each system does in its own way: starting a child within limits, and learning of its end.

use super::run::{Conditions, Usage};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

#[cfg(unix)]
pub fn reap(child: &mut dyn ChildWrapper, _: Duration) -> io::Result<Option<(ExitStatus, Usage)>> {
    let Some(ended) = wait4::try_wait4_pid(child.id())? else { return Ok(None) };
    let time = ended.rusage.utime + ended.rusage.stime;
    Ok(Some((ended.status, Usage { time, peak_bytes: Some(ended.rusage.maxrss) })))
}

#[cfg(windows)]
pub fn reap(
    child: &mut dyn ChildWrapper,
    age: Duration,
) -> io::Result<Option<(ExitStatus, Usage)>> {
    let status = child.inner_mut().try_wait()?;
    Ok(status.map(|status| (status, Usage { time: age, peak_bytes: None })))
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
    if cfg!(target_os = "linux") {
        limits.extend(conditions.memory_mb.map(|megabytes| (Resource::As, Some(megabytes << 20))));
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
