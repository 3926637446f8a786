//! Fills in the command lines of the table of languages.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;

use super::build_dir::BuildDir;
use super::language::Language;
use super::setup::Setup;
use super::toolchain::Toolchain;

/// The command that builds the files in `dir`, when run there.
pub fn to_compile(
    language: &Language,
    toolchain: &Toolchain,
    dir: &BuildDir,
    flags: &[&str],
) -> Vec<OsString> {
    let main = &dir.layout.main().path;
    let mut words: Vec<OsString> = Vec::new();
    for word in language.compile.split(' ') {
        match word {
            "{tool}" => words.push(toolchain.tool.clone().into()),
            "{file}" => words.push(main.into()),
            "{files}" => {
                words.push(main.into());
                words.extend(dir.layout.also_compiled.iter().map(OsString::from));
            }
            "{flags}" => words.extend(flags.iter().map(OsString::from)),
            // Compilers on Windows stumble over Hangul in a path, so they are given no folder.
            "{exe}" => words.push(exe_name().into()),
            _ => words.push(word.into()),
        }
    }
    words
}

/// The command of `template` that runs what was built, with `memory` bytes.
pub fn to_run(template: &str, toolchain: &Toolchain, setup: &Setup, memory: u64) -> Vec<OsString> {
    let Setup { dir, up, .. } = setup;
    let fill = |word: &str| match word {
        "{tool}" => toolchain.tool.clone().into(),
        "{java}" => toolchain.java.clone().into(),
        "{exe}" => exe(dir).into(),
        "{file}" => format!("{up}{}", dir.layout.main().path).into(),
        "{class}" => dir.layout.class.clone().into(),
        _ if word.contains("{stack_kb}") => {
            word.replace("{stack_kb}", &toolchain.stack_kb().to_string()).into()
        }
        _ => word.replace("{mb}", &(memory >> 20).to_string()).replace("{up}", up).into(),
    };
    let mut words = Vec::new();
    for word in template.split(' ') {
        if word == "{preloads}" {
            let helpers = dir.layout.support.iter().filter(|file| file.path.ends_with(".cjs"));
            words.extend(helpers.map(|file| format!("--require=./{up}{}", file.path).into()));
        } else {
            words.push(fill(word));
        }
    }
    words
}

pub fn exe(dir: &BuildDir) -> PathBuf {
    dir.path().join(exe_name())
}

fn exe_name() -> String {
    format!("shark-main{EXE_SUFFIX}")
}
