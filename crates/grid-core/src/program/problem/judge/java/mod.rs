//! Java's own ways: how a source is [`compile`]d, the [`main_class`] to start in, and the machine
//! that runs it.

pub mod compile;
pub mod main_class;

use super::run::Conditions;
use crate::program::problem::limits::MEMORY_LIMIT_MB;

/// Enough for a large stack and for the machine itself.
const BESIDE_HEAP_MB: u64 = 1024;
/// Without this, a Java machine that is killed leaves a file in `/tmp`, whatever TMPDIR says.
const NO_LITTER: &str = "-XX:-UsePerfData";

/// For every Java machine that runs a program.
pub fn machines_options() -> [String; 4] {
    [
        NO_LITTER.into(),
        // Garbage is resident too, so a judge limits the heap and not the memory.
        format!("-Xmx{MEMORY_LIMIT_MB}m"),
        // In the user's locale, `printf("%d")` may print Arabic or Persian digits.
        "-Duser.language=en".into(),
        "-Duser.country=US".into(),
    ]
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
