//! The languages that `stress` can build, and how.

use super::kattis;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The environment variable that may name the tool, and give it options.
    pub variable: Option<&'static str>,
    /// The first of these that runs is the tool.
    pub tools: &'static [&'static str],
    /// What a package's judge uses, if that is none of them.
    pub judges_tool: Option<&'static str>,
    pub method: Method,
}

pub enum Method {
    Compile(Compiler),
    /// The tool runs the source, after a check of its syntax. Each has these options.
    Interpret {
        check: &'static [&'static str],
        run: &'static [&'static str],
    },
    Java,
}

/// A tool that makes a program. After these `options` come the standard's and the user's, then the
/// source, and then the `libraries`.
pub struct Compiler {
    pub options: &'static [&'static str],
    pub libraries: &'static [&'static str],
    /// Newest first. Old judges take programs that new standards refuse, so each is tried in turn.
    pub standards: &'static [Standard],
    pub judges_standard: &'static str,
}

pub struct Standard {
    pub name: &'static str,
    /// In the spelling that the most compilers know.
    pub option: &'static str,
}

const C_STANDARDS: &[Standard] = &[
    Standard { name: "C23", option: "-std=gnu2x" },
    Standard { name: "C17", option: "-std=gnu17" },
    Standard { name: "C89", option: "-std=gnu89" },
];
const CPP_STANDARDS: &[Standard] = &[
    Standard { name: "C++23", option: "-std=gnu++2b" },
    Standard { name: "C++20", option: "-std=gnu++2a" },
    Standard { name: "C++17", option: "-std=gnu++17" },
    Standard { name: "C++14", option: "-std=gnu++14" },
    Standard { name: "C++11", option: "-std=gnu++11" },
    Standard { name: "C++98", option: "-std=gnu++98" },
];

const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// Judges define `ONLINE_JUDGE`, and programs use it to turn off their own input files. The warnings
/// are those that explain a crash, and without the usual one about `scanf`, which does not.
pub const LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        variable: Some("CC"),
        tools: &["cc", "gcc", "clang"],
        judges_tool: None,
        method: Method::Compile(Compiler {
            options: &[
                "-O2",
                "-DONLINE_JUDGE",
                "-Wreturn-type",
                "-Wuninitialized",
                "-Wno-unused-result",
            ],
            libraries: &["-lm"],
            standards: C_STANDARDS,
            judges_standard: kattis::C_STANDARD,
        }),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        variable: Some("CXX"),
        tools: &["c++", "g++", "clang++"],
        judges_tool: None,
        method: Method::Compile(Compiler {
            options: &["-O2", "-DONLINE_JUDGE", "-Wuninitialized", "-Wno-unused-result"],
            libraries: &[],
            standards: CPP_STANDARDS,
            judges_standard: kattis::CPP_STANDARD,
        }),
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        variable: None,
        tools: &["rustc"],
        judges_tool: None,
        method: Method::Compile(Compiler {
            options: &["-O", "--edition=2021", "--crate-name=main"],
            libraries: &[],
            standards: &[],
            judges_standard: "",
        }),
    },
    Language {
        name: "Java",
        extensions: &["java"],
        variable: None,
        tools: &["javac"],
        judges_tool: None,
        method: Method::Java,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        variable: None,
        tools: &["python3", "py", "python"],
        judges_tool: Some(kattis::PYTHON),
        method: Method::Interpret { check: &["-I", "-c", PYTHON_CHECK], run: &["-B"] },
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        variable: None,
        tools: &["node", "nodejs"],
        judges_tool: None,
        method: Method::Interpret { check: &["--check"], run: &[] },
    },
];

/// A source's language. Capitals matter only where they tell two apart, as in `.c` and `.C`.
pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?;
    let find =
        |extension: &str| LANGUAGES.iter().find(|known| known.extensions.contains(&extension));
    find(extension).or_else(|| find(&extension.to_ascii_lowercase()))
}
