//! How a package's judge builds and runs a program, and so how `stress --kattis` does.
//!
//! The source is alone in the folder in which the program runs. The rest is below, and a test holds
//! it to the source of problemtools, which is Kattis's own judging code.

use crate::program::problem::limits::MEMORY_LIMIT_MB;

pub const C_STANDARD: &str = "C17";
pub const CPP_STANDARD: &str = "C++23";
/// It is used if it is installed.
pub const PYTHON: &str = "pypy3";
/// The judge lifts the stack's limit, which leaves that on the memory.
#[cfg(unix)]
pub const STACK_MB: u64 = MEMORY_LIMIT_MB;

/// With these, Java's heap is limited in place of its whole memory.
pub fn java_options() -> [String; 5] {
    [
        "-Dfile.encoding=UTF-8".into(),
        "-XX:+UseSerialGC".into(),
        "-Xss64m".into(),
        format!("-Xms{MEMORY_LIMIT_MB}m"),
        format!("-Xmx{MEMORY_LIMIT_MB}m"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use std::path::Path;
    use std::process::Command;

    #[test]
    #[ignore = "needs problemtools; `cargo xtask ci` runs it"]
    fn problemtools_does_the_same() {
        let where_is_it = "import problemtools; print(problemtools.__path__[0])";
        let found = Command::new("python3").args(["-c", where_is_it]).output().unwrap();
        let home = String::from_utf8(found.stdout).unwrap();
        let read = |file| fs::read_to_string(Path::new(home.trim()).join(file)).unwrap();

        let languages =
            read("config/languages.yaml").replace("{memlim}", &MEMORY_LIMIT_MB.to_string());
        for command in [
            format!("gcc -g -O2 -std=gnu{} ", &C_STANDARD[1..]),
            format!("g++ -g -O2 -std=gnu{} ", &CPP_STANDARD[1..]),
            format!("run: '{PYTHON} \"{{mainfile}}\"'"),
            format!("run: 'java {} -cp", java_options().join(" ")),
        ] {
            assert!(languages.contains(&command), "{command}");
        }
        assert!(read("run/program.py").contains("RLIMIT_STACK, resource.RLIM_INFINITY"));
        assert!(read("run/source.py").contains("return self.language.name in ['Java'"));
    }
}
