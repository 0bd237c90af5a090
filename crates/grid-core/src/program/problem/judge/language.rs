//! How a package's judge builds and runs each language, and what a lenient one allows besides.

use std::path::Path;

pub type Words = &'static [&'static str];

pub struct Language {
    pub name: &'static str,
    pub extensions: Words,
    /// The environment variable that may name the tool, and give it options.
    pub variable: Option<&'static str>,
    /// The first of these that runs is the tool.
    pub tools: Words,
    pub method: Method,
    /// What the judge wants of a source, for one that builds only with leniency.
    pub wants: &'static str,
    pub leniency: Leniency,
}

pub enum Method {
    /// The compiler gets these options, a standard, the user's options, the source and the libraries.
    /// The judge's standard comes first, in the spelling that the most compilers know.
    Compile { options: Words, standards: Words, libraries: Words },
    /// The tool runs the source, after a check of its syntax. Each has these options.
    Interpret { check: Words, run: Words },
    /// As [`java`](super::java) describes.
    Java,
}

/// What is added for a program that may have been written for another judge.
pub struct Leniency {
    pub extensions: Words,
    /// Tried before the judge's.
    pub tools: Words,
    /// For the compiler, or for the Java machine.
    pub options: Words,
    /// What the program may take up besides its neighbours, from any folder above it.
    pub settings_file: Option<&'static str>,
}

pub const NO_LENIENCY: Leniency =
    Leniency { extensions: &[], tools: &[], options: &[], settings_file: None };

pub const JAVA: &str = "java";
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// The warnings are those that explain a crash, without the usual one about `scanf`.
pub const LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        variable: Some("CC"),
        tools: &["cc", "gcc", "clang"],
        method: Method::Compile {
            options: &["-O2", "-Wreturn-type", "-Wuninitialized", "-Wno-unused-result"],
            standards: &["-std=gnu17", "-std=gnu11", "-std=gnu2x", "-std=gnu89"],
            libraries: &["-lm"],
        },
        wants: "one file of C17, and does not define ONLINE_JUDGE",
        leniency: Leniency { options: &["-DONLINE_JUDGE"], ..NO_LENIENCY },
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        variable: Some("CXX"),
        tools: &["c++", "g++", "clang++"],
        method: Method::Compile {
            options: &["-O2", "-Wuninitialized", "-Wno-unused-result"],
            standards: &[
                "-std=gnu++2b",
                "-std=gnu++2a",
                "-std=gnu++17",
                "-std=gnu++14",
                "-std=gnu++11",
                "-std=gnu++98",
            ],
            libraries: &["-pthread"],
        },
        wants: "one file of C++23, and does not define ONLINE_JUDGE",
        leniency: Leniency { options: &["-DONLINE_JUDGE"], ..NO_LENIENCY },
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        variable: None,
        tools: &["rustc"],
        method: Method::Compile {
            options: &["-O", "-Ctarget-cpu=native"],
            standards: &["--edition=2021", "--edition=2024"],
            libraries: &[],
        },
        wants: "one file of edition 2021, whose name has no dot before `.rs`",
        leniency: Leniency { options: &["--crate-name=main"], ..NO_LENIENCY },
    },
    Language {
        name: "Java",
        extensions: &["java"],
        variable: None,
        tools: &["javac"],
        method: Method::Java,
        wants: "one file of UTF-8, with no byte-order mark and no `package` line, named after the class that has `main`",
        leniency: Leniency { options: &["-DONLINE_JUDGE=true"], ..NO_LENIENCY },
    },
    Language {
        name: "Python",
        extensions: &["py"],
        variable: None,
        tools: &["pypy3"],
        method: Method::Interpret { check: &["-I", "-c", PYTHON_CHECK], run: &["-B"] },
        wants: "one file that PyPy runs",
        leniency: Leniency { tools: &["python3", "py", "python"], ..NO_LENIENCY },
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        variable: None,
        tools: &["node", "nodejs"],
        method: Method::Interpret { check: &["--check"], run: &[] },
        wants: "one file, with no package.json",
        leniency: Leniency {
            extensions: &["mjs", "cjs"],
            settings_file: Some("package.json"),
            ..NO_LENIENCY
        },
    },
];

/// A source's language. Capitals matter only where they tell two apart, as in `.c` and `.C`.
pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?;
    let find = |extension: &str| {
        LANGUAGES.iter().find(|known| {
            known.extensions.contains(&extension) || known.leniency.extensions.contains(&extension)
        })
    };
    find(extension).or_else(|| find(&extension.to_ascii_lowercase()))
}
