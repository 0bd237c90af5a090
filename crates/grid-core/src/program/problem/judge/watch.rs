//! Watching a run to its end, and stopping it once it breaks a limit.
//!
//! The limits are on processor time and on memory, which the machine's load does not change. The
//! clock alone stops nothing.

use super::child::reap;
use super::process_tree::ProcessTree;
use super::run::{Conditions, Ending, TimeOut, Usage};
use super::streams::Streams;
use crate::program::console::interruption::in_use;
use process_wrap::std::ChildWrapper;
use std::time::{Duration, Instant};
use std::{io, thread};

/// The pause between two polls is `the run's age / POLLS_PER_AGE`, clamped to `PAUSES`.
const POLLS_PER_AGE: u32 = 32;
const PAUSES: [Duration; 2] = [Duration::from_micros(100), Duration::from_millis(5)];
/// A look at the system's processes is far dearer than a poll, so a quick run gets none, even Java's.
const FIRST_LOOK: Duration = Duration::from_millis(200);
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A program with less than this share of a processor is waiting, not working.
pub const WAITING_PERCENT: u32 = 1;

/// Waits for the child in use to end.
pub fn watch(streams: &Streams, conditions: Conditions) -> io::Result<(Ending, Usage)> {
    let began = Instant::now();
    let mut watcher = Watcher {
        streams,
        meter: Meter::new(conditions),
        tree: None,
        next_look: began + FIRST_LOOK,
    };
    let mut stopped_as = None;
    loop {
        thread::sleep((began.elapsed() / POLLS_PER_AGE).clamp(PAUSES[0], PAUSES[1]));
        let mut in_use = in_use();
        let child = in_use.child.as_deref_mut().expect("it was started");
        if let Some((status, usage)) = reap(child)? {
            // It may have broken a limit since the last look.
            watcher.meter.record(usage);
            let ending = watcher.broken_limit()?.or(stopped_as).unwrap_or(Ending::Exited(status));
            return Ok((ending, watcher.meter.usage));
        }
        if stopped_as.is_none() {
            stopped_as = watcher.stop_if_need_be(child)?;
        }
    }
}

struct Watcher<'a> {
    streams: &'a Streams,
    meter: Meter,
    /// Made at the first look.
    tree: Option<ProcessTree>,
    next_look: Instant,
}

impl Watcher<'_> {
    /// Returns the reason, if it did stop the child.
    fn stop_if_need_be(&mut self, child: &mut dyn ChildWrapper) -> io::Result<Option<Ending>> {
        if Instant::now() >= self.next_look {
            self.look(child.id())?;
        }
        let waiting = self.meter.is_waiting().then_some(Ending::TimedOut(TimeOut::Waiting));
        let Some(reason) = self.broken_limit()?.or(waiting) else { return Ok(None) };
        // This fails only when it has just ended.
        _ = child.start_kill();
        if let Some(tree) = &self.tree {
            tree.kill();
        }
        Ok(Some(reason))
    }

    fn look(&mut self, child: u32) -> io::Result<()> {
        self.next_look = Instant::now() + BETWEEN_LOOKS;
        let tree = match &mut self.tree {
            Some(tree) => tree,
            None => self.tree.insert(ProcessTree::of(child)?),
        };
        self.meter.record(tree.look());
        Ok(())
    }

    fn broken_limit(&self) -> io::Result<Option<Ending>> {
        let runaway = self.streams.is_runaway()?.then_some(Ending::Runaway);
        Ok(self.meter.broken_limit().or(runaway))
    }
}

/// What a run has used, against what it may.
struct Meter {
    conditions: Conditions,
    usage: Usage,
    /// The processor time when it last rose by enough to count as work.
    mark: Duration,
    /// Counted in looks, so that it stands still while `stress` is suspended or the machine sleeps.
    age_of_mark: Duration,
}

impl Meter {
    fn new(conditions: Conditions) -> Self {
        let usage = Usage::default();
        Self { conditions, usage, mark: Duration::ZERO, age_of_mark: Duration::ZERO }
    }

    fn record(&mut self, seen: Usage) {
        self.usage.time = self.usage.time.max(seen.time);
        self.usage.peak_bytes = self.usage.peak_bytes.max(seen.peak_bytes);
        let least_work = self.conditions.longest_wait() / 100 * WAITING_PERCENT;
        if self.usage.time - self.mark >= least_work {
            self.mark = self.usage.time;
            self.age_of_mark = Duration::ZERO;
        } else {
            self.age_of_mark += BETWEEN_LOOKS;
        }
    }

    fn broken_limit(&self) -> Option<Ending> {
        if self.usage.peak_bytes > self.conditions.resident_mb << 20 {
            return Some(Ending::OutOfMemory);
        }
        (self.usage.time > self.conditions.timeout).then_some(Ending::TimedOut(TimeOut::Working))
    }

    fn is_waiting(&self) -> bool {
        self.age_of_mark >= self.conditions.longest_wait()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a run with a steady share of a processor and a limit of 1 s ends, and at which look.
    fn fate(percent: f64) -> (Ending, u32) {
        let mut meter = Meter::new(Conditions::within(Duration::from_secs(1)));
        let mut looks = 0;
        loop {
            looks += 1;
            let time = (BETWEEN_LOOKS * looks).mul_f64(percent / 100.0);
            meter.record(Usage { time, peak_bytes: 0 });
            if let Some(ending) = meter.broken_limit() {
                return (ending, looks);
            }
            if meter.is_waiting() {
                return (Ending::TimedOut(TimeOut::Waiting), looks);
            }
        }
    }

    #[test]
    fn a_sliver_of_a_processor_is_enough_to_get_the_whole_limit() {
        assert_eq!(fate(100.0), (Ending::TimedOut(TimeOut::Working), 21));
        assert_eq!(fate(1.1), (Ending::TimedOut(TimeOut::Working), 1819));
    }

    #[test]
    fn with_less_a_run_ends_after_five_times_the_limit() {
        for percent in [0.0, 0.9] {
            assert_eq!(fate(percent), (Ending::TimedOut(TimeOut::Waiting), 100));
        }
    }

    #[test]
    fn the_peak_of_memory_counts_though_it_has_passed() {
        let mut meter = Meter::new(Conditions::within(Duration::from_secs(1)));
        meter.record(Usage { time: Duration::ZERO, peak_bytes: 2048 << 20 });
        assert_eq!(meter.broken_limit(), None);
        meter.record(Usage { time: Duration::ZERO, peak_bytes: 2049 << 20 });
        meter.record(Usage::default());
        assert_eq!(meter.broken_limit(), Some(Ending::OutOfMemory));
    }
}
