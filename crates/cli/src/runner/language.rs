//! The table of languages: how each is found, built, run and limited.

use std::path::Path;

use shark_core_grid::Text;

/// In `compile` and `run`, `{tool}` is the tool found, `{file}` the source, `{exe}` the program
/// built, `{java}` the Java launcher, `{class}` the main class and `{mb}` the memory limit.
pub struct Language {
    pub id: &'static str,
    pub name: &'static str,
    /// The first is what the source is saved with.
    pub extensions: &'static [&'static str],
    /// The first of these that works is used.
    pub tools: &'static [&'static str],
    pub install: Text,
    pub compile: &'static str,
    pub run: &'static str,
    /// The time limit in seconds, where the problem gives languages more than 1.
    pub seconds: u64,
    /// What multiplies the memory limit, and the MB added then.
    pub memory: (u64, u64),
}

impl Language {
    pub fn is_python(&self) -> bool {
        self.extensions[0] == "py"
    }

    pub fn is_jvm(&self) -> bool {
        self.run.starts_with("{java}")
    }
}

macro_rules! jvm {
    ($what:literal) => {
        concat!(
            "{java} -Xmx{mb}m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 ",
            "-Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 ",
            $what
        )
    };
}

const C_COMPILER: Text = Text::new(
    "GCC or Clang: `apt install g++` on Linux, `xcode-select --install` on macOS, MinGW-w64 on Windows",
    "GCC 또는 Clang: Linux는 `apt install g++`, macOS는 `xcode-select --install`, Windows는 MinGW-w64",
);

const PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "python", "py"],
    install: Text::new("Python 3, from python.org", "Python 3 (python.org)"),
    compile: "{tool} -m py_compile {file}",
    run: "{tool} -X utf8 {file}",
    seconds: 5,
    memory: (2, 32),
};

pub const LANGUAGES: &[Language] = &[
    Language {
        id: "c",
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        install: C_COMPILER,
        compile: if cfg!(windows) {
            "{tool} -O2 -std=gnu11 -w -DONLINE_JUDGE {file} -o {exe}"
        } else {
            "{tool} -O2 -std=gnu11 -w -DONLINE_JUDGE {file} -o {exe} -lm"
        },
        run: "{exe}",
        seconds: 1,
        memory: (1, 0),
    },
    Language {
        id: "cpp",
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        install: C_COMPILER,
        // `-idirafter` finds our `bits/stdc++.h` only where the compiler has none.
        compile: "{tool} -O2 -std=gnu++17 -w -DONLINE_JUDGE -idirafter . {file} -o {exe}",
        run: "{exe}",
        seconds: 1,
        memory: (1, 0),
    },
    Language {
        id: "java",
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        install: Text::new(
            "a JDK, such as Temurin from adoptium.net",
            "JDK (adoptium.net의 Temurin 등)",
        ),
        compile: "{tool} -J-XX:-UsePerfData -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -cp . -d . {file}",
        run: jvm!("-cp {up}. {class}"),
        seconds: 3,
        memory: (2, 16),
    },
    PYTHON,
    Language {
        id: "pypy",
        name: "PyPy",
        tools: &["pypy3", "pypy"],
        install: Text::new("PyPy 3, from pypy.org", "PyPy 3 (pypy.org)"),
        memory: (2, 128),
        ..PYTHON
    },
    Language {
        id: "javascript",
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        install: Text::new("Node.js, from nodejs.org", "Node.js (nodejs.org)"),
        compile: "{tool} --check {file}",
        // Node must not believe in more stack than the system gives it: 8 MB on Windows.
        run: if cfg!(windows) {
            "{tool} --stack-size=7000 --max-old-space-size={mb} -r {up}stdin.cjs {file}"
        } else {
            "{tool} --stack-size=60000 --max-old-space-size={mb} -r {up}stdin.cjs {file}"
        },
        seconds: 5,
        memory: (2, 0),
    },
    Language {
        id: "rust",
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: Text::new("Rust, from rustup.rs", "Rust (rustup.rs)"),
        compile: "{tool} -O --edition 2021 -A warnings {file} -o {exe}",
        run: "{exe}",
        seconds: 1,
        memory: (1, 0),
    },
    Language {
        id: "kotlin",
        name: "Kotlin",
        extensions: &["kt"],
        tools: &["kotlinc"],
        install: Text::new(
            "the Kotlin compiler, from kotlinlang.org, and a JDK",
            "Kotlin 컴파일러(kotlinlang.org)와 JDK",
        ),
        compile: "{tool} -nowarn -include-runtime {file} -d main.jar",
        run: jvm!("-jar {up}main.jar"),
        seconds: 3,
        memory: (2, 16),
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
    let runs = |language: &&Language| language.id == name || language.tools.contains(&name);
    LANGUAGES.iter().find(runs)
}
