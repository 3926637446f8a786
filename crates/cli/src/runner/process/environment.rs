//! The variables that a solution and its tools get. Others could change a verdict, or hold a secret.

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// What it takes to start a toolchain, and to name files.
const KEPT: &[&[&str]] = &[
    &["PATH", "HOME", "USER", "LANG", "LC_ALL", "LC_CTYPE", "XDG_CONFIG_HOME", "XDG_DATA_HOME"],
    &["SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT", "PROCESSOR_ARCHITECTURE"],
    &["USERPROFILE", "APPDATA", "LOCALAPPDATA", "ProgramData", "ProgramFiles", "ProgramFiles(x86)"],
    &["VIRTUAL_ENV", "CONDA_PREFIX", "MACOSX_DEPLOYMENT_TARGET"],
    &["PYENV", "PYENV_ROOT", "PYENV_VERSION", "JENV_ROOT", "JENV_VERSION"],
    &["NVM_DIR", "NVM_HOME", "VOLTA_HOME", "ASDF_DIR", "ASDF_DATA_DIR", "MISE_DATA_DIR"],
    &["CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"],
];

/// These are kept too. They list folders that hold parts of a toolchain.
const TOOLCHAIN_FOLDERS: &[&[&str]] = &[
    &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "INCLUDE", "LIBRARY_PATH", "LIB"],
    &["COMPILER_PATH", "GCC_EXEC_PREFIX", "DEVELOPER_DIR", "SDKROOT", "CONDA_BUILD_SYSROOT"],
    &["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "JAVA_HOME", "PYTHONHOME"],
];

/// How the variables begin by which version managers choose a tool.
const VERSION_MANAGERS: [&str; 6] = ["ASDF_", "JENV_", "MISE_", "NODENV_", "PYENV_", "VOLTA_"];

/// These change only how a runtime prints.
const PRINTING: [&str; 6] = [
    "CLICOLOR_FORCE",
    "FORCE_COLOR",
    "NODE_DEBUG",
    "PYTHON_COLORS",
    "PYTHONIOENCODING",
    "PYTHONUNBUFFERED",
];

/// Leaves `command` only the variables of a short list.
pub fn keep_few(command: &mut Command) {
    let names = KEPT.iter().chain(TOOLCHAIN_FOLDERS).copied().flatten();
    command.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
}

/// Gives `command` back what a shim needs to choose the tool that the user's shell would get.
pub fn add_version_managers(command: &mut Command) {
    for (name, value) in env::vars_os() {
        if VERSION_MANAGERS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            command.env(name, value);
        }
    }
}

/// The folders in which the user's variables say that parts of a toolchain are.
pub fn toolchain_folders() -> Vec<PathBuf> {
    let lists = TOOLCHAIN_FOLDERS.iter().copied().flatten().filter_map(env::var_os);
    lists.flat_map(|list| Vec::from_iter(env::split_paths(&list))).collect()
}

/// Leaves the user's own `command` all of their variables but a few.
pub fn keep_most(command: &mut Command) {
    for name in PRINTING {
        command.env_remove(name);
    }
}
