//! A solution's source, given to a command that runs no program.

use std::path::Path;

use anyhow::{Result, bail};
use shark_core_grid::Problem;

use crate::runner::language;
use crate::term::layout::shown;
use crate::term::quote::quoted;

pub fn is_source(path: &Path) -> bool {
    language::of_source(path).is_some()
}

/// Points to `judge` if the `file` that should hold an input is a source.
pub fn refuse_as_input<P: Problem>(file: Option<&Path>) -> Result<()> {
    if let Some(source) = file
        && is_source(source)
    {
        let name = shown(source);
        let command = format!("shark judge {} {}", P::NAME, quoted(&name));
        bail!(t!(
            "{name} is a source file, and this command reads an input. To run it and find out whether it is right:\n  {command}",
            "{name}: 소스 파일입니다. 이 명령은 입력 파일을 읽습니다. 소스를 실행해 채점하려면:\n  {command}"
        ));
    }
    Ok(())
}
