//! A running program and its descendants, as the system lists them.

use super::run::Usage;
use itertools::Itertools;
use std::collections::HashMap;
use std::io;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// A process's number and its start, since a number is used again.
type Identity = (Pid, u64);

pub struct ProcessTree {
    root: Pid,
    system: System,
    /// The processor time of each member when it was last seen, also of those that have gone.
    times: HashMap<Identity, Duration>,
}

impl ProcessTree {
    pub fn of(root: u32) -> io::Result<Self> {
        let system = System::new().map_err(io::Error::other)?;
        Ok(Self { root: Pid::from_u32(root), system, times: HashMap::new() })
    }

    /// The processor time of all so far, and the memory that they hold now. It takes some milliseconds.
    pub fn look(&mut self) -> Usage {
        // Linux would list each thread as a process, with the whole program's memory.
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut held_bytes = 0;
        let mut seen = Vec::new();
        for process in self.members() {
            held_bytes += process.memory();
            seen.push((identity(process), Duration::from_millis(process.accumulated_cpu_time())));
        }
        self.times.extend(seen);
        Usage { time: self.times.values().sum(), peak_bytes: held_bytes }
    }

    /// Reaches even those that have left the program's process group, as one under `timeout` does.
    /// Nothing leaves a job on Windows.
    pub fn kill(&self) {
        if cfg!(unix) {
            for process in self.members() {
                process.kill();
            }
        }
    }

    /// Those that were alive at the last look.
    fn members(&self) -> Vec<&Process> {
        let (mut members, mut others): (Vec<_>, Vec<_>) =
            self.system.processes().values().partition(|process| self.is_known_member(process));
        let mut next = 0;
        while let Some(parent) = members.get(next) {
            let children = others.extract_if(.., |other| is_child(other, parent)).collect_vec();
            members.extend(children);
            next += 1;
        }
        members
    }

    /// Without asking for its parent, which may have gone.
    fn is_known_member(&self, process: &Process) -> bool {
        process.pid() == self.root
            || self.times.contains_key(&identity(process))
            || process_group(process.pid()) == Some(self.root)
    }
}

fn identity(process: &Process) -> Identity {
    (process.pid(), process.start_time())
}

/// On Windows an orphan keeps its parent's number, which a younger process may now have.
fn is_child(process: &Process, parent: &Process) -> bool {
    process.parent() == Some(parent.pid()) && process.start_time() >= parent.start_time()
}

/// Not by rustix, whose call cannot bear the group 0 of the kernel's own processes.
#[cfg(unix)]
fn process_group(pid: Pid) -> Option<Pid> {
    let pid = nix::unistd::Pid::from_raw(pid.as_u32().cast_signed());
    let leader = nix::unistd::getpgid(Some(pid)).ok()?;
    Some(Pid::from_u32(leader.as_raw().cast_unsigned()))
}

#[cfg(windows)]
fn process_group(_: Pid) -> Option<Pid> {
    None
}
