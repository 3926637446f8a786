//! The variables that a solution and its tools get. Others could change a verdict, or hold a secret.

use std::env;
use std::process::Command;

/// What it takes to find a toolchain and start it, and to name files.
const KEPT: &[&[&str]] = &[
    &["PATH", "HOME", "USER", "LANG", "LC_ALL", "LC_CTYPE", "XDG_CONFIG_HOME", "XDG_DATA_HOME"],
    &["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"],
    &["SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT", "PROCESSOR_ARCHITECTURE"],
    &["USERPROFILE", "APPDATA", "LOCALAPPDATA", "ProgramData", "ProgramFiles", "ProgramFiles(x86)"],
    &["LIBRARY_PATH", "LIB", "JAVA_HOME"],
    &["PYTHONHOME", "VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_BUILD_SYSROOT"],
    &["PYENV", "PYENV_ROOT", "PYENV_VERSION", "JENV_ROOT", "JENV_VERSION"],
    &["NVM_DIR", "NVM_HOME", "VOLTA_HOME", "ASDF_DIR", "ASDF_DATA_DIR", "MISE_DATA_DIR"],
    &["CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"],
];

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
    let names = KEPT.iter().copied().flatten();
    command.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
}

/// Leaves the user's own `command` all of their variables but a few.
pub fn keep_most(command: &mut Command) {
    for name in PRINTING {
        command.env_remove(name);
    }
}
