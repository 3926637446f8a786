//! The table of languages: how each is found, built, run and limited.

use std::path::Path;

use shark_core_grid::Text;

use crate::source::Syntax;

/// `compile`, `run` and `warm` are command lines, in which these stand for something:
///
/// | word | stands for |
/// |---|---|
/// | `{tool}`, `{java}` | the tool found, and the Java launcher that goes with it |
/// | `{file}`, `{files}` | the main file, and all the files to compile |
/// | `{flags}` | the flags of the standard, the system, the toolchain and the solution |
/// | `{exe}`, `{class}` | the program built, and the main class |
/// | `{preloads}` | the flags that make Node load each `.cjs` file of ours first |
/// | `{up}` | the way from the working folder to the build folder |
/// | `{mb}`, `{stack_kb}` | the memory limit, and the stack that the tool can count on |
pub struct Language {
    pub id: &'static str,
    pub name: &'static str,
    /// The first is what the source is saved with.
    pub extensions: &'static [&'static str],
    /// `None` if its sources are not parsed.
    pub syntax: Option<Syntax>,
    pub runtime: Runtime,
    /// The time limit in seconds, where the problem gives languages more than 1.
    pub seconds: u64,
    /// What multiplies the memory limit, and the MB added then.
    pub memory: (u64, u64),
    pub(super) tool: Tool,
    pub(super) compile: &'static str,
    /// The first that the compiler knows is used.
    pub(super) standards: &'static [Standard],
    /// The flags for linking on this system.
    pub(super) link: &'static str,
    /// A program that any working compiler builds.
    pub(super) empty_program: &'static str,
    pub(super) run: &'static str,
    /// Starts a server for the warm path.
    pub(super) warm: Option<&'static str>,
}

/// What runs a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Runtime {
    Native,
    Jvm,
    /// It reads the sources rather than something built from them.
    Interpreter,
}

/// A compiler or an interpreter.
pub(super) struct Tool {
    /// The first of these that works is used.
    pub names: &'static [&'static str],
    pub locate: Locate,
    pub install: Text,
}

/// How to learn what is behind a name on PATH, which may be a shim, and where it is installed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Locate {
    /// With these arguments it prints its real program, and then a line for each folder it needs.
    Interpreter(&'static [&'static str]),
    C,
    Rust,
    Jvm,
}

#[derive(Clone, Copy)]
pub(super) struct Standard {
    pub name: &'static str,
    pub flag: &'static str,
}

macro_rules! jvm {
    ($what:literal) => {
        concat!(
            "{java} -Xmx{mb}m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 ",
            "-Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 ",
            $what
        )
    };
}

const fn tool(names: &'static [&'static str], locate: Locate, install: Text) -> Tool {
    Tool { names, locate, install }
}

const fn c_compiler(names: &'static [&'static str]) -> Tool {
    let install = Text::new(
        "GCC or Clang: `apt install g++` on Linux, `xcode-select --install` on macOS, MinGW-w64 on Windows",
        "GCC 또는 Clang (Linux는 `apt install g++`, macOS는 `xcode-select --install`, Windows는 MinGW-w64)",
    );
    tool(names, Locate::C, install)
}

/// Asking Python where it is passes over the Microsoft Store's stub and Python 2, and goes around
/// launchers and shims, which can take longer than the solution.
const fn python(names: &'static [&'static str], install: Text) -> Tool {
    // The empty entry of its path is the user's folder, from which nothing must be imported.
    const QUESTION: &str = "import sys; sys.path = [it for it in sys.path if it]; import os; \
        paths = [sys.executable, sys.prefix, sys.base_prefix] + sys.path; \
        sys.stdout.buffer.write(os.fsencode(chr(10).join(paths)))";
    tool(names, Locate::Interpreter(&["-c", QUESTION]), install)
}

// These two go by their older names, which more compilers know.
const CPP_23: Standard = Standard { name: "C++23", flag: "-std=gnu++2b" };
const CPP_20: Standard = Standard { name: "C++20", flag: "-std=gnu++2a" };
const CPP_17: Standard = Standard { name: "C++17", flag: "-std=gnu++17" };
const CPP_14: Standard = Standard { name: "C++14", flag: "-std=gnu++14" };
const CPP_11: Standard = Standard { name: "C++11", flag: "-std=gnu++11" };

const C: Language = Language {
    id: "c",
    name: "C",
    extensions: &["c"],
    syntax: Some(Syntax::C),
    runtime: Runtime::Native,
    seconds: 1,
    memory: (1, 0),
    tool: c_compiler(&["gcc", "clang", "cc"]),
    // New compilers refuse what GCC 12 only warns of. Each ignores the flags that it does not know,
    // and `-w` would also hide real errors.
    compile: concat!(
        "{tool} -O2 -DONLINE_JUDGE -DBOJ -idirafter . -Wno-unknown-warning-option ",
        "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion ",
        "-Wno-incompatible-pointer-types -Wno-declaration-missing-parameter-type ",
        "-Wno-return-mismatch -Wno-return-type {files} -o {exe} {flags}"
    ),
    standards: &[Standard { name: "C11", flag: "-std=gnu11" }],
    link: if cfg!(windows) {
        // Under Git Bash, another toolchain's DLLs would be loaded.
        "-static"
    } else if cfg!(target_os = "macos") {
        // No limit that a process can set gives more than 64 MB of stack.
        "-Wl,-stack_size,0x10000000"
    } else {
        "-lm"
    },
    empty_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
    run: "{exe}",
    warm: None,
};

const CPP: Language = Language {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    syntax: Some(Syntax::Cpp),
    tool: c_compiler(&["g++", "clang++", "c++"]),
    // `-idirafter` finds a header of ours only where the compiler has none. A precompiled header,
    // among the flags, must be included first.
    compile: concat!(
        "{tool} -O2 -DONLINE_JUDGE -DBOJ -idirafter . -idirafter shark-include ",
        "-Wno-unknown-warning-option -Wno-c++11-narrowing -Wno-register -Wno-template-body ",
        "-Wno-reserved-user-defined-literal {files} -o {exe} {flags} -include shark-integers.h"
    ),
    standards: &[CPP_17, CPP_14, CPP_11],
    empty_program: "#include <cstdio>\nint main() {}\n",
    ..C
};

const JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    syntax: Some(Syntax::Java),
    runtime: Runtime::Jvm,
    seconds: 3,
    memory: (2, 16),
    tool: tool(
        &["javac"],
        Locate::Jvm,
        Text::new("a JDK, such as Temurin from adoptium.net", "JDK (adoptium.net의 Temurin 등)"),
    ),
    // The compiler is done before the optimising tier or a parallel collector could pay. Strings
    // joined inline, as in Java 8, spare each run from generating that code.
    compile: concat!(
        "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData ",
        "-J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline ",
        "-cp . -d . {flags} {files}"
    ),
    standards: &[],
    link: "",
    empty_program: "class Main { public static void main(String[] args) {} }\n",
    run: jvm!("-cp {up}. {class}"),
    warm: Some(jvm!("-XX:TieredStopAtLevel=1 -cp {up}. shark_warm.Server {up}. {class}")),
};

const PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py"],
    syntax: Some(Syntax::Python),
    runtime: Runtime::Interpreter,
    seconds: 5,
    memory: (2, 32),
    tool: python(
        &["python3", "python", "py"],
        Text::new("Python 3, from python.org", "Python 3 (python.org)"),
    ),
    compile: "{tool} -S -m py_compile {file}",
    standards: &[],
    link: "",
    empty_program: "",
    run: "{tool} -X utf8 {file}",
    // It forks.
    warm: if cfg!(unix) { Some("{tool} -X utf8 {up}shark_warm.py {file}") } else { None },
};

pub const LANGUAGES: &[Language] = &[
    C,
    CPP,
    Language { id: "cpp14", name: "C++14", standards: &[CPP_14, CPP_11], ..CPP },
    Language { id: "cpp20", name: "C++20", standards: &[CPP_20, CPP_17, CPP_14, CPP_11], ..CPP },
    Language {
        id: "cpp23",
        name: "C++23",
        standards: &[CPP_23, CPP_20, CPP_17, CPP_14, CPP_11],
        ..CPP
    },
    JAVA,
    PYTHON,
    Language {
        id: "pypy",
        name: "PyPy",
        memory: (2, 128),
        tool: python(&["pypy3", "pypy"], Text::new("PyPy 3, from pypy.org", "PyPy 3 (pypy.org)")),
        ..PYTHON
    },
    Language {
        id: "javascript",
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        syntax: Some(Syntax::JavaScript),
        runtime: Runtime::Interpreter,
        seconds: 5,
        memory: (2, 0),
        tool: tool(
            &["node", "nodejs"],
            Locate::Interpreter(&["-e", "process.stdout.write(process.execPath)"]),
            Text::new("Node.js, from nodejs.org", "Node.js (nodejs.org)"),
        ),
        // A Node too old for our helper fails here, on an empty program too.
        compile: "{tool} -r ./stdin.cjs --check {file}",
        standards: &[],
        link: "",
        empty_program: "",
        run: "{tool} --stack-size={stack_kb} --max-old-space-size={mb} {preloads} {file}",
        warm: None,
    },
    Language {
        id: "rust",
        name: "Rust",
        extensions: &["rs"],
        syntax: None,
        runtime: Runtime::Native,
        seconds: 1,
        memory: (1, 0),
        tool: tool(&["rustc"], Locate::Rust, Text::new("Rust, from rustup.rs", "Rust (rustup.rs)")),
        compile: "{tool} -O -A warnings {flags} {file} -o {exe}",
        standards: &[Standard { name: "Rust 2021", flag: "--edition=2021" }],
        link: if cfg!(target_os = "macos") { "-Clink-arg=-Wl,-stack_size,0x10000000" } else { "" },
        empty_program: "fn main() {}\n",
        run: "{exe}",
        warm: None,
    },
    Language {
        id: "kotlin",
        name: "Kotlin",
        extensions: &["kt"],
        syntax: None,
        tool: tool(
            &["kotlinc"],
            Locate::Jvm,
            Text::new(
                "the Kotlin compiler, from kotlinlang.org, and a JDK",
                "Kotlin 컴파일러(kotlinlang.org)와 JDK",
            ),
        ),
        compile: "{tool} -nowarn -include-runtime {flags} {file} -d main.jar",
        empty_program: "fun main() {}\n",
        run: jvm!("-jar {up}main.jar"),
        warm: None,
        ..JAVA
    },
];

pub fn by_id(id: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| language.id == id)
}

pub fn of_source(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
}

/// The language that a command such as `python3` or `java` runs, for its allowances.
pub fn of_command(program: &Path) -> Option<&'static Language> {
    let name = program.file_stem()?.to_str()?;
    LANGUAGES.iter().find(|language| language.id == name || language.tool.names.contains(&name))
}
