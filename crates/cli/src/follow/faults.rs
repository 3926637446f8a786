//! The lines that a crash, the probes' range checks and the compiler's warnings point to.

use super::log::{Log, Outside};
use super::probe::Site;
use crate::runner::syntax::Syntax;
use crate::runner::{Run, Solution};

/// A line of the learner's, and what it was seen to do.
#[derive(Debug, PartialEq)]
pub struct Line {
    /// An index into the solution's files.
    pub file: usize,
    /// From 1.
    pub number: usize,
    pub why: String,
}

impl Line {
    pub fn at(site: &Site, why: String) -> Self {
        Self { file: site.file, number: site.line, why }
    }
}

/// The learner's innermost line in the traceback of `run`, with the exception.
pub fn traceback(solution: &Solution, run: &Run) -> Option<Line> {
    let names: Vec<&str> = solution.files.iter().map(|file| &file.name[..]).collect();
    innermost(&run.stderr, &names)
}

fn innermost(stderr: &str, names: &[&str]) -> Option<Line> {
    let mut places = stderr.lines().filter_map(|line| place(line, names));
    let is_exception = |line: &&str| {
        let name = line.split(':').next().unwrap_or(line).trim_end();
        !line.starts_with(' ') && (name.ends_with("Error") || name.ends_with("Exception"))
    };
    let mut exceptions = stderr.lines().filter(is_exception);
    // Python lists its calls from the outermost in, and ends with the exception.
    let is_python = stderr.contains("Traceback (most recent call last)");
    let (file, number) = if is_python { places.next_back() } else { places.next() }?;
    let exception = if is_python { exceptions.next_back() } else { exceptions.next() };
    let why = match exception {
        Some(line) => {
            let in_thread = line.strip_prefix("Exception in thread \"");
            let line = in_thread.and_then(|rest| rest.split_once("\" ")).map_or(line, |it| it.1);
            line.strip_prefix("java.lang.").unwrap_or(line).to_owned()
        }
        None if stderr.contains("panicked at") => t!("it panics here", "여기서 패닉이 발생합니다"),
        None => return None,
    };
    Some(Line { file, number, why })
}

/// The file and the line number in `main.py", line 7` or `Main.java:7`.
fn place(line: &str, names: &[&str]) -> Option<(usize, usize)> {
    names.iter().enumerate().find_map(|(file, name)| {
        let (before, after) = line.split_once(name)?;
        let after = after.strip_prefix("\", line ").or(after.strip_prefix(':'))?;
        let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
        let is_whole_name = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        Some((file, digits.parse().ok().filter(|_| is_whole_name)?))
    })
}

/// The index out of range that is a fault. In C that is the first. Elsewhere a program may catch
/// one or mean it, so only the last counts, and only on the line where it has `crashed`.
pub fn out_of_range(
    log: &Log,
    sites: &[Site],
    syntax: Syntax,
    crashed: Option<&Line>,
) -> Option<Line> {
    let is_fault = |it: &&Outside| !(sites[it.site].may_be_address && it.index == it.size);
    let found = if syntax.is_c() {
        log.outside.iter().find(is_fault)?
    } else {
        let crashed =
            crashed.filter(|it| it.why.contains("Index") || it.why.contains("undefined"))?;
        let is_there = |it: &&Outside| {
            sites[it.site].file == crashed.file && sites[it.site].line == crashed.number
        };
        log.outside.last().filter(is_there)?
    };
    let Outside { site, index, size } = *found;
    let name = &sites[site].name;
    let why = t!(
        "the index {index} is out of range: {name} has size {size}",
        "인덱스가 범위를 벗어납니다: {name}의 크기는 {size}, 인덱스는 {index}"
    );
    Some(Line::at(&sites[site], why))
}

/// The first of the compiler's `warnings` that a variable is used before it has a value.
pub fn uninitialised(solution: &Solution, warnings: &str) -> Option<Line> {
    let names: Vec<&str> = solution.files.iter().map(|file| &file.name[..]).collect();
    warnings.lines().find_map(|line| warning(line, &names))
}

fn warning(line: &str, names: &[&str]) -> Option<Line> {
    let (place_text, message) = line.split_once(": warning: ")?;
    let (file, number) = place(place_text, names)?;
    let name =
        message.split(['\'', '‘', '’']).nth(1).filter(|_| message.contains("uninitialized"))?;
    let why = if message.contains("may be") || message.contains("whenever") {
        t!(
            "the compiler warns that {name} may be used before it has a value",
            "컴파일러 경고: 변수 {name}의 값을 초기화하지 않고 쓸 수도 있습니다"
        )
    } else {
        t!(
            "the compiler warns that {name} is used before it has a value",
            "컴파일러 경고: 변수 {name}의 값을 초기화하지 않고 씁니다"
        )
    };
    Some(Line { file, number, why })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(stderr: &str) -> Option<(usize, String)> {
        innermost(stderr, &["a.py", "A.java", "a.js"]).map(|line| (line.number, line.why))
    }

    #[test]
    fn the_innermost_line_is_the_learners_own() {
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n  \
            File \"a.py\", line 4, in f\n  File \"/lib/data.py\", line 70, in g\nKeyError: 3\n";
        assert_eq!(found(python), Some((4, "KeyError: 3".into())));
        let java = "Exception in thread \"main\" java.lang.NullPointerException: \"q\" is null\n\
            \tat java.base/java.util.X.y(X.java:3)\n\tat A.f(A.java:12)\n\tat A.main(A.java:30)\n";
        assert_eq!(found(java), Some((12, "NullPointerException: \"q\" is null".into())));
        let node = "a.js:2\nx[0][1];\n    ^\n\nTypeError: no\n    at f (a.js:2:5)\n";
        assert_eq!(found(node), Some((2, "TypeError: no".into())));
    }

    #[test]
    fn a_debug_print_is_no_traceback() {
        assert_eq!(found("a.py:3 got here\n"), None);
    }

    #[test]
    fn only_a_warning_of_a_missing_value_in_the_learners_file_counts() {
        let number = |line| warning(line, &["a.cpp"]).map(|it| it.number);
        assert_eq!(
            number("a.cpp:7:9: warning: ‘sum’ is used uninitialized [-Wuninitialized]"),
            Some(7)
        );
        assert_eq!(number("probe.h:7:9: warning: 'a' may be used uninitialized"), None);
        assert_eq!(number("a.cpp:7:9: warning: ignoring return value of 'scanf'"), None);
    }
}
