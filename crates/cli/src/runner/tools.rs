//! Finds compilers and interpreters, and runs them.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::javac::Javac;
use super::language::{Language, Runtime};
use super::pe;
use super::process::{self, Limits, Run};
use crate::source::Syntax;
use crate::term::interrupt::stop_if_interrupted;
use crate::term::lang::say;

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 8 << 20 };

/// The stack that every Unix gives a process that asks. macOS gives little more.
const UNIX_STACK_KB: u32 = 60_000;

/// The real program behind each tool that has been asked, so that none is asked twice.
static LOCATED: Mutex<Vec<(PathBuf, PathBuf)>> = Mutex::new(Vec::new());

/// What builds and runs one language.
#[derive(Clone)]
pub struct Toolchain {
    pub tool: PathBuf,
    /// The launcher, for a language that runs on the JVM.
    pub java: PathBuf,
    /// A quicker way to run the tool, for Java.
    pub javac: Option<Arc<Javac>>,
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

    /// The toolchain of `candidate`, unless that is seen not to work. Questions are asked in `dir`.
    pub fn of(candidate: PathBuf, language: &Language, dir: &Path) -> Result<Option<Self>> {
        let Some(tool) = locate(candidate, language.tool.locate, dir)? else { return Ok(None) };
        if language.runtime != Runtime::Jvm {
            return Ok(Some(Self { tool, java: PathBuf::new(), javac: None }));
        }
        let Some(java) = java_for(&tool, dir)? else { return Ok(None) };
        let javac = (language.syntax == Some(Syntax::Java)).then(|| Javac::of(&java));
        Ok(Some(Self { tool, java, javac }))
    }

    /// Whether the tool is more than one of the stubs that macOS has for what is not installed.
    pub fn is_installed(&self, language: &Language, dir: &Path) -> Result<bool> {
        Ok(ask(&self.tool, &[language.tool.version_flag], dir)?.is_some())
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

/// What to tell someone on `system` who has no tool for `language`.
pub fn missing(language: &Language, system: &str) -> String {
    let name = language.name;
    let tools = language.tool.names.join(", ");
    let install = say(language.tool.install);
    let message = t!(
        "cannot run {name}: found no working {tools} on PATH. Install {install}",
        "{name} 코드를 실행할 수 없습니다. PATH에 쓸 수 있는 {tools} 명령이 없습니다. 다음을 설치하세요: {install}"
    );
    match language.tool.windows_advice {
        Some(advice) if system == "windows" => format!("{message}\n{}", say(advice)),
        _ => message,
    }
}

/// Runs a tool in `dir`, where it also keeps its temporary files.
pub fn run(words: &[OsString], dir: &Path) -> Result<Run> {
    let scratch = ascii_scratch(dir);
    let temp = scratch.as_ref().map_or(dir, TempDir::path);
    process::run(command(words, dir, temp), LIMITS)
}

pub fn command(words: &[OsString], dir: &Path, temp: &Path) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::null()).current_dir(dir);
    process::environment::keep_few(&mut command);
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temp)));
    // What a compiler says is read by us too, so it must say it in English.
    command.env("LANGUAGE", "en");
    command
}

/// GCC on Windows cannot name a temporary file whose path is outside the code page. If `dir` may
/// be, this is a folder elsewhere.
fn ascii_scratch(dir: &Path) -> Option<TempDir> {
    if !cfg!(windows) || dir.as_os_str().is_ascii() {
        return None;
    }
    let system = env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    let shared = env::var_os("ProgramData").map(PathBuf::from);
    let mut places = system.into_iter().chain(shared);
    places.find_map(|place| tempfile::Builder::new().prefix("shark-").tempdir_in(place).ok())
}

/// What `tool` prints, if it starts and succeeds.
fn ask(tool: &Path, arguments: &[&str], dir: &Path) -> Result<Option<String>> {
    let mut words = vec![OsString::from(tool)];
    words.extend(arguments.iter().map(OsString::from));
    let answer = run(&words, dir).ok().filter(Run::succeeded);
    stop_if_interrupted()?;
    Ok(answer.map(|run| run.stdout))
}

fn locate(tool: PathBuf, question: &[&str], dir: &Path) -> Result<Option<PathBuf>> {
    if question.is_empty() {
        return Ok(Some(tool));
    }
    let mut located = LOCATED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, real)) = located.iter().find(|(asked, real)| *asked == tool && real.exists()) {
        return Ok(Some(real.clone()));
    }
    let real = ask(&tool, question, dir)?.map(PathBuf::from).filter(|real| real.is_absolute());
    located.extend(real.clone().map(|real| (tool, real)));
    Ok(real)
}

/// The launcher for what `compiler` builds.
fn java_for(compiler: &Path, dir: &Path) -> Result<Option<PathBuf>> {
    let real = compiler.canonicalize().ok().filter(|_| cfg!(unix));
    let compiler = real.as_deref().unwrap_or(compiler);
    // An older launcher from elsewhere could not run its classes.
    if let Ok(beside) = which::which_in("java", compiler.parent(), ".") {
        return Ok(Some(beside));
    }
    let jdks = jdk_folders(compiler, env::var_os("JAVA_HOME"));
    let in_jdks = jdks.iter().flat_map(|jdk| which::which_in("java", Some(jdk.join("bin")), "."));
    for java in in_jdks.chain(which::which_all("java").into_iter().flatten()) {
        if ask(&java, &["-version"], dir)?.is_some() {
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
    use crate::runner::language::by_id;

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

    #[test]
    fn only_windows_is_told_of_visual_studio() {
        let tells = |id, system| missing(by_id(id).unwrap(), system).contains("Visual Studio");
        assert!(tells("cpp", "windows") && tells("c", "windows"));
        assert!(!tells("cpp", "linux") && !tells("java", "windows"));
    }
}
