//! Command lines that a user can paste.

use itertools::Itertools;
use std::ffi::OsStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::PowerShell } else { Self::Posix };

    pub fn line(self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
        let line = words.into_iter().map(|word| self.quote(word.as_ref())).join(" ");
        // PowerShell would only print a line that begins with a string.
        if self == Self::PowerShell && line.starts_with('\'') { format!("& {line}") } else { line }
    }

    /// A `line` with a file as its stdin.
    pub fn feed(self, file: &OsStr, line: &str) -> String {
        match self {
            Self::Posix => format!("{line} < {}", self.quote(file)),
            Self::PowerShell => format!("Get-Content -LiteralPath {} | {line}", self.quote(file)),
        }
    }

    fn quote(self, word: &OsStr) -> String {
        let word = word.to_string_lossy();
        let harmless = match self {
            Self::Posix => "-_./:,+@",
            // It splits a word such as `-a.b` in two.
            Self::PowerShell if word.starts_with('-') => "-_",
            Self::PowerShell => "-_./:+\\",
        };
        if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || harmless.contains(c)) {
            return word.into_owned();
        }
        let escaped = word.chars().map(|character| match (self, character) {
            (Self::Posix, '\'') => r"'\''".to_owned(),
            (Self::PowerShell, '\'' | '‘'..='‛') => [character; 2].iter().collect(),
            _ => character.to_string(),
        });
        format!("'{}'", escaped.format(""))
    }
}

#[cfg(test)]
mod tests {
    use super::Shell::{Posix, PowerShell};

    #[test]
    fn each_shell_gets_its_own_quotes_and_redirection() {
        let words = [r"C:\My Code\a.exe", "--", "-Dx.y", "it's $5", ""];
        assert_eq!(
            Posix.feed("a b.in".as_ref(), &Posix.line(words)),
            r"'C:\My Code\a.exe' -- -Dx.y 'it'\''s $5' '' < 'a b.in'"
        );
        assert_eq!(
            PowerShell.feed("a b.in".as_ref(), &PowerShell.line(words)),
            r"Get-Content -LiteralPath 'a b.in' | & 'C:\My Code\a.exe' -- '-Dx.y' 'it''s $5' ''"
        );
        assert_eq!(PowerShell.line([r".\a.exe", "1,2"]), r".\a.exe '1,2'");
    }
}
