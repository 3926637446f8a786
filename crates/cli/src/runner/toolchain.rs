//! Finds compilers and interpreters, as the user's shell would.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::language::{Language, Locate};
use super::tools::ask;
use super::{pe, readable};
use crate::term::lang::say;

/// The stack that every Unix gives a process that asks. macOS gives little more.
const UNIX_STACK_KB: u32 = 60_000;

/// Clang deletes an endless loop that GCC keeps, unless it is given this.
const KEEP_LOOPS: &str = "-fno-finite-loops";

/// The toolchain of each program that has been asked, so that none is asked twice.
static FOUND: Mutex<BTreeMap<PathBuf, Arc<Toolchain>>> = Mutex::new(BTreeMap::new());

/// What builds and runs one language.
#[derive(Default)]
pub struct Toolchain {
    pub tool: PathBuf,
    /// The launcher, for a language that runs on the JVM.
    pub java: PathBuf,
    /// What makes this compiler agree with an online judge's.
    pub flags: Vec<String>,
    /// Where it is installed.
    pub folders: Vec<PathBuf>,
}

impl Toolchain {
    /// The programs that may be the language's tool, best first.
    pub fn candidates(language: &Language) -> impl Iterator<Item = PathBuf> {
        let names = language.tool.names;
        let on_path = names.iter().flat_map(which::which_all).flatten();
        let jdk = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
        let in_jdk = names.iter().flat_map(move |name| which::which_in(name, jdk.clone(), "."));
        on_path.chain(in_jdk)
    }

    /// The toolchain of `candidate`, unless that is seen not to work.
    pub fn of(candidate: &Path, language: &Language) -> Result<Option<Arc<Self>>> {
        let candidate = std::path::absolute(candidate)?;
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = found.get(&candidate).filter(|known| known.tool.exists()) {
            return Ok(Some(Arc::clone(known)));
        }
        let toolchain = match language.tool.locate {
            Locate::Interpreter(question) => interpreter(&candidate, question)?,
            Locate::C => Some(c_compiler(&candidate)?),
            Locate::Rust => rust_compiler(&candidate)?,
            Locate::Jvm => jvm_compiler(&candidate)?,
        };
        let Some(toolchain) = toolchain.map(Arc::new) else { return Ok(None) };
        found.insert(candidate, Arc::clone(&toolchain));
        Ok(Some(toolchain))
    }

    /// What its builds and runs may read, beside their own folders.
    pub fn readable(&self) -> Vec<PathBuf> {
        readable::with(&self.folders)
    }

    /// Whether the tool is more than one of the stubs that macOS has for what is not installed.
    pub fn is_installed(&self, language: &Language) -> Result<bool> {
        let flag = if language.tool.locate == Locate::Jvm { "-version" } else { "--version" };
        Ok(ask(&self.tool, &[flag])?.is_some())
    }

    /// How much stack the tool's own process may use. Believing in more, Node would crash.
    pub fn stack_kb(&self) -> u32 {
        if !cfg!(windows) {
            return UNIX_STACK_KB;
        }
        let reserved = File::open(&self.tool).and_then(|mut exe| pe::stack_size(&mut exe));
        usable_stack_kb(reserved.ok())
    }
}

/// Leaves an eighth of what a Windows program reserves, which is 1 MB unless it says otherwise.
fn usable_stack_kb(reserved: Option<u32>) -> u32 {
    reserved.unwrap_or(1 << 20) / 1024 / 8 * 7
}

/// What to tell someone who has no tool for `language`.
pub fn missing(language: &Language) -> String {
    let name = language.name;
    let tools = language.tool.names.join(", ");
    let install = say(language.tool.install);
    let mut message = t!(
        "cannot run {name}: found no working {tools} on PATH. Install {install}",
        "{name} 코드를 실행할 수 없습니다. PATH에 쓸 수 있는 {tools} 명령이 없습니다. 다음을 설치하세요: {install}"
    );
    if cfg!(windows) && language.tool.locate == Locate::C {
        message += &t!(
            "\nWith Visual Studio, build the Release configuration and pass the program instead: shark judge PROBLEM x64\\Release\\NAME.exe",
            "\nVisual Studio를 쓴다면 Release 구성으로 빌드한 뒤 소스 대신 실행 파일을 넘기세요: shark judge 문제 x64\\Release\\이름.exe"
        );
    }
    message
}

/// The programs that assemble and link what is compiled here, and whose libraries it loads.
pub fn linkers() -> Vec<PathBuf> {
    if cfg!(windows) {
        return Vec::new();
    }
    ["cc", "c++", "ld"].into_iter().flat_map(which::which).collect()
}

fn interpreter(candidate: &Path, question: &[&str]) -> Result<Option<Toolchain>> {
    let answer = ask(candidate, question)?.map(|run| run.stdout).unwrap_or_default();
    let paths: Vec<PathBuf> = answer.lines().map(PathBuf::from).collect();
    if !paths.first().is_some_and(|tool| tool.is_absolute()) {
        return Ok(None);
    }
    let folders = [&readable::prefixes(&paths[..1]), &paths[1..]].concat();
    Ok(Some(Toolchain { tool: paths[0].clone(), folders, ..Toolchain::default() }))
}

/// Its own headers show which compiler it is and where, even behind a wrapper. One that is too old
/// to know the flag has no need of it.
fn c_compiler(candidate: &Path) -> Result<Toolchain> {
    let answer = ask(candidate, &[KEEP_LOOPS, "-print-file-name=include"])?;
    let headers = PathBuf::from(answer.as_ref().map_or("", |run| run.stdout.trim_end()));
    // They are in PREFIX/lib/clang/VERSION/include, or PREFIX/lib/gcc/TARGET/VERSION/include.
    let is_clang = headers.ancestors().nth(2).is_some_and(|folder| folder.ends_with("clang"));
    let prefix = headers.ancestors().nth(if is_clang { 4 } else { 5 }).map(PathBuf::from);
    let programs = [vec![candidate.to_owned()], linkers()].concat();
    Ok(Toolchain {
        tool: candidate.to_owned(),
        flags: if is_clang { vec![KEEP_LOOPS.into()] } else { Vec::new() },
        folders: [&readable::prefixes(&programs), prefix.as_slice()].concat(),
        ..Toolchain::default()
    })
}

/// The compiler itself, in place of rustup's proxy.
fn rust_compiler(candidate: &Path) -> Result<Option<Toolchain>> {
    let Some(answer) = ask(candidate, &["--print", "sysroot"])? else { return Ok(None) };
    let sysroot = PathBuf::from(answer.stdout.trim_end());
    let tool = in_prefix(&sysroot, "rustc").unwrap_or_else(|| candidate.to_owned());
    let folders = [vec![sysroot], readable::prefixes(&linkers())].concat();
    Ok(Some(Toolchain { tool, folders, ..Toolchain::default() }))
}

fn jvm_compiler(candidate: &Path) -> Result<Option<Toolchain>> {
    let Some(mut java) = java_for(candidate)? else { return Ok(None) };
    let mut tool = candidate.to_owned();
    if let Some(jdk) = jdk_behind_shim(&java)? {
        let name = candidate.file_stem().unwrap_or_default().to_string_lossy();
        java = in_prefix(&jdk, "java").unwrap_or(java);
        tool = in_prefix(&jdk, &name).unwrap_or(tool);
    }
    let folders = readable::prefixes(&[tool.clone(), java.clone()]);
    Ok(Some(Toolchain { tool, java, folders, flags: Vec::new() }))
}

fn in_prefix(prefix: &Path, name: &str) -> Option<PathBuf> {
    which::which_in(name, Some(prefix.join("bin")), ".").ok()
}

/// The JDK that `java` starts, if it is no part of one itself, as a version manager's shim is not.
fn jdk_behind_shim(java: &Path) -> Result<Option<PathBuf>> {
    let real = java.canonicalize()?;
    if real.ancestors().nth(2).is_some_and(|jdk| jdk.join("release").is_file()) {
        return Ok(None);
    }
    let Some(run) = ask(java, &["-XshowSettings:properties", "-version"])? else { return Ok(None) };
    let home = run.stderr.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    // Java 8 gives the folder of its runtime, which is inside the JDK.
    Ok(home.map(|home| PathBuf::from(home.strip_suffix("jre").unwrap_or(home))))
}

/// The launcher for what `compiler` builds.
fn java_for(compiler: &Path) -> Result<Option<PathBuf>> {
    let real = if cfg!(unix) { compiler.canonicalize().ok() } else { None };
    let compiler = real.as_deref().unwrap_or(compiler);
    // An older launcher from elsewhere could not run its classes.
    if let Ok(beside) = which::which_in("java", compiler.parent(), ".") {
        return Ok(Some(beside));
    }
    let jdks = jdk_folders(compiler, env::var_os("JAVA_HOME"));
    let in_jdks = jdks.iter().filter_map(|jdk| in_prefix(jdk, "java"));
    for java in in_jdks.chain(which::which_all("java").into_iter().flatten()) {
        if ask(&java, &["-version"])?.is_some() {
            return Ok(Some(java));
        }
    }
    Ok(None)
}

/// Where a compiler that is no part of a JDK looks for one before PATH. Homebrew keeps its JDK off
/// PATH, where Apple has a stub.
fn jdk_folders(compiler: &Path, java_home: Option<OsString>) -> Vec<PathBuf> {
    let cellar = compiler.ancestors().find(|folder| folder.ends_with("Cellar"));
    let homebrew = cellar.map(|cellar| cellar.with_file_name("opt").join("openjdk"));
    java_home.map(PathBuf::from).into_iter().chain(homebrew).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn node_is_told_of_less_stack_than_it_reserves() {
        assert_eq!(usable_stack_kb(Some(8 << 20)), 7168);
        assert_eq!(usable_stack_kb(Some(1 << 20)), 896);
        assert_eq!(usable_stack_kb(None), 896);
    }

    #[test]
    fn kotlin_from_homebrew_gets_java_home_and_then_homebrews_jdk() {
        let kotlinc = Path::new("/opt/homebrew/Cellar/kotlin/2.0.0/bin/kotlinc");
        let wanted = ["/jdk", "/opt/homebrew/opt/openjdk"].map(PathBuf::from);
        assert_eq!(jdk_folders(kotlinc, Some("/jdk".into())), wanted);
        assert!(jdk_folders(Path::new("/opt/kotlin/bin/kotlinc"), None).is_empty());
    }
}
