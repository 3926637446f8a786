//! GCC's `<bits/stdc++.h>`: a stand-in where the compiler has none that works, and a precompiled
//! copy in the user's cache folder, since parsing it is most of a build.
//!
//! Each compiler and set of flags has a folder there. Whoever creates the folder starts the
//! compiler on the header, and does not wait for it. No verdict depends on what the folder holds.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, io};

use anyhow::Result;

use super::process::confinement::Level;
use super::process::{self, environment};
use super::sources::c::{STAND_IN, STAND_IN_PATH};
use super::sources::layout::Layout;
use super::tools;
use crate::source::{Kind, Node, Part, Source, Syntax};

pub const INCLUDE: &str = "#include <bits/stdc++.h>\n";
pub const STAND_IN_FLAGS: [&str; 2] = ["-isystem", "shark-include"];

const HEADER: &str = "stdc++.h";
/// Both GCC and Clang take this for the header that `-include` names.
const PRECOMPILED: &str = "stdc++.h.gch";
/// GCC's take 100 MB or more each.
const MOST_FOLDERS: usize = 4;
/// A folder that has no precompiled header by then will get none, and is started anew.
const PATIENCE: Duration = Duration::from_secs(600);

/// Whether a compiler's `output` looks like that of MinGW-w64 8.1, whose `<filesystem>` is broken.
pub fn may_be_broken(output: &str) -> bool {
    output.lines().find(|line| line.contains("error")).is_some_and(|it| it.contains("fs_path.h"))
}

/// The place of a precompiled header, whether it is there yet or not.
pub struct Precompiled {
    pub folder: PathBuf,
    /// The compiler, and those flags that must be the same for the header as for its user.
    command: Vec<OsString>,
}

impl Precompiled {
    /// For the command of `words`, if including the header first would change nothing in `layout`.
    pub fn of(words: &[OsString], layout: &Layout) -> Option<Self> {
        let is_cpp = layout.paths().any(|path| path == STAND_IN_PATH);
        if !is_cpp || layout.files.len() > 1 || !opens_with_header(&layout.main().text) {
            return None;
        }
        let matters = |word: &&OsString| {
            let starts = ["-O", "-f", "-D", "-g", "-m", "-pthread", "-std"];
            starts.iter().any(|start| word.as_encoded_bytes().starts_with(start.as_bytes()))
        };
        let command: Vec<_> =
            words[..1].iter().chain(words.iter().filter(matters)).cloned().collect();
        let compiler = fs::metadata(&words[0]).ok()?;
        let mut key = DefaultHasher::new();
        (&command, compiler.len(), compiler.modified().ok(), STAND_IN).hash(&mut key);
        environment::toolchain_folders().hash(&mut key);
        Some(Self { folder: cache()?.join(format!("{:016x}", key.finish())), command })
    }

    /// The flags that use it, once it is complete. Clang moves the file into place, and GCC writes
    /// these first bytes last.
    pub fn flags(&self) -> Option<Vec<String>> {
        let mut start = [0; 4];
        File::open(self.folder.join(PRECOMPILED)).ok()?.read_exact(&mut start).ok()?;
        let header = self.folder.join(HEADER);
        let flags = ["-Werror=invalid-pch", "-include", header.to_str()?];
        let flags = flags.into_iter().chain(STAND_IN_FLAGS).map(String::from);
        matches!(&start, b"gpch" | b"CPCH").then(|| flags.collect())
    }

    pub fn discard(&self) {
        let _ = fs::remove_file(self.folder.join(PRECOMPILED));
    }

    /// Starts to make it, unless another run has.
    pub fn start(
        &self,
        real_one_is_broken: bool,
        readable: &[PathBuf],
        level: Level,
    ) -> Result<()> {
        let is_overdue = modified(&self.folder).and_then(|it| it.elapsed().ok()) > Some(PATIENCE);
        if is_overdue && self.flags().is_none() {
            fs::remove_dir_all(&self.folder)?;
        }
        let cache = self.folder.parent().unwrap_or(&self.folder);
        fs::create_dir_all(cache)?;
        fs::create_dir(&self.folder)?;
        remove_oldest(cache)?;

        let usable = if real_one_is_broken { "0" } else { "__has_include(<bits/stdc++.h>)" };
        let text = format!("#if {usable}\n{INCLUDE}#else\n{STAND_IN}#endif\n");
        fs::write(self.folder.join(HEADER), text)?;
        let sandbox = tools::sandbox(vec![self.folder.clone()], readable, level);
        let mut command =
            tools::command(&self.command, &self.folder, &self.folder, sandbox.as_ref())?;
        command.args(["-c", "-x", "c++-header", HEADER, "-o", PRECOMPILED]);
        Ok(process::detach(sandbox.as_ref(), command)?)
    }
}

fn cache() -> Option<PathBuf> {
    let chosen = env::var_os("SHARK_CACHE").filter(|folder| !folder.is_empty());
    let folder = chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("shark")))?;
    std::path::absolute(folder.join("shark-headers")).ok()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn remove_oldest(cache: &Path) -> io::Result<()> {
    let mut folders: Vec<_> = fs::read_dir(cache)?.flatten().map(|entry| entry.path()).collect();
    folders.sort_by_cached_key(|folder| modified(folder));
    for folder in folders.iter().rev().skip(MOST_FOLDERS) {
        // Another run may be removing it too.
        let _ = fs::remove_dir_all(folder);
    }
    Ok(())
}

/// Whether `text` includes the header, and has said nothing by then that could affect it.
fn opens_with_header(text: &str) -> bool {
    let source = Source::parse(text, Syntax::Cpp);
    let is_harmless = |node: &Node<'_>| match node.kind() {
        Kind::Import => name(*node).starts_with('<'),
        // Visual Studio's macros, which no header of GCC knows.
        Kind::Macro => name(*node).starts_with("_CRT_"),
        _ => false,
    };
    source.root().children().take_while(is_harmless).any(|node| name(node) == "<bits/stdc++.h>")
}

fn name(directive: Node<'_>) -> &str {
    directive.part(Part::Name).map_or("", Node::text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_standard_headers_may_come_before_the_precompiled_one() {
        let opens = |before: &str| opens_with_header(&format!("{before}\n{INCLUDE}"));
        assert!(opens("/* a\nb */ // c\n#define _CRT_SECURE_NO_WARNINGS\n#include<cstdio>"));
        assert!(!opens("#define int long long") && !opens("#include \"mine.h\""));
        assert!(!opens_with_header("// #include <bits/stdc++.h>\n#include <cstdio>\n"));
    }

    #[test]
    fn mingw_8_1_is_known_by_its_first_error() {
        let mingw = "In file included from C:/mingw64/lib/gcc/8.1.0/include/c++/filesystem:37,\n\
            C:/mingw64/lib/gcc/8.1.0/include/c++/bits/fs_path.h:237:47: error: no match for 'operator!='";
        assert!(may_be_broken(mingw));
        assert!(!may_be_broken("a.cpp:3: error: no match\nbits/fs_path.h:9: note: candidate"));
    }
}
