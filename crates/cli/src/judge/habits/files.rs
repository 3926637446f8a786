//! A solution that reads its input from a file, or writes its answer to one.

use std::ops::Range;

use super::source::Source;
use super::{Change, Found, Rejection};
use crate::runner::{Solution, is_relative};
use crate::term::layout::printable;

/// What a path that cannot be supplied as it is becomes in the copy.
const INPUT_STAND_IN: &str = "shark-input.txt";
const OUTPUT_STAND_IN: &str = "shark-output.txt";
/// A source with more strings than this is no solution, and only its first are looked at.
const MOST_STRINGS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Access {
    Read,
    Write,
}

/// A file that a source names.
struct NamedFile {
    /// Where the name is in the source.
    span: Range<usize>,
    access: Access,
}

/// Where a solution first names a file, for a sentence.
struct Mention {
    path: String,
    place: String,
    line: String,
}

pub fn reads(rejection: &Rejection<'_>) -> Option<Found> {
    rejection.failure.filter(|_| !rejection.reads_its_input)?;
    let mut solution = rejection.submission.solution()?.clone();
    let Mention { path, place, line } = first_mention(&solution, Access::Read)?;
    solution.input_files = redirect(&mut solution, Access::Read);
    Some(Found {
        change: Change::Solution(solution),
        cause: t!(
            "{place} reads {path}, not standard input",
            "{place}에서 표준 입력 대신 {path} 파일을 읽습니다"
        ),
        hint: Some(t!(
            "The program reads a file, not standard input. Remove that from {place}: {line}",
            "표준 입력 대신 파일을 읽습니다. {place}에서 그 부분을 지우세요: {line}"
        )),
    })
}

pub fn writes(rejection: &Rejection<'_>) -> Option<Found> {
    rejection.failure.filter(|failure| failure.run.stdout.is_empty())?;
    let mut solution = rejection.submission.solution()?.clone();
    let Mention { path, place, line } = first_mention(&solution, Access::Write)?;
    solution.output_file = redirect(&mut solution, Access::Write).into_iter().next();
    Some(Found {
        change: Change::Solution(solution),
        cause: t!(
            "{place} writes to {path}, not standard output",
            "{place}에서 표준 출력 대신 {path} 파일에 씁니다"
        ),
        hint: Some(t!(
            "The program writes to a file, not standard output. Remove that from {place}: {line}",
            "표준 출력 대신 파일에 씁니다. {place}에서 그 부분을 지우세요: {line}"
        )),
    })
}

fn first_mention(solution: &Solution, access: Access) -> Option<Mention> {
    (0..solution.files.len()).find_map(|index| {
        let source = Source::of(solution, index);
        let span = named_files(&source).find(|file| file.access == access)?.span;
        let number = source.line_number(span.start);
        let file = printable(&solution.files[index].path);
        Some(Mention {
            place: match index {
                0 => t!("line {number}", "{number}번째 줄"),
                _ => t!("line {number} of {file}", "{file}의 {number}번째 줄"),
            },
            line: printable(source.text[source.around(span.start, &['\n'])].trim()),
            path: printable(&source.text[span]),
        })
    })
}

/// Makes every such file one in the folder of the run, and gives their paths from there.
fn redirect(solution: &mut Solution, access: Access) -> Vec<String> {
    let stand_in = if access == Access::Read { INPUT_STAND_IN } else { OUTPUT_STAND_IN };
    let mut paths = Vec::new();
    for index in 0..solution.files.len() {
        let source = Source::of(solution, index);
        let mut replaced = Vec::new();
        for file in named_files(&source).filter(|file| file.access == access) {
            let mut path = &source.text[file.span.clone()];
            // With a backslash, the string in the source is not the path that it means.
            if !is_relative(path) || path.contains(['\\', '~']) || !path.is_ascii() {
                path = stand_in;
                replaced.push(file.span);
            }
            paths.push(path.to_owned());
        }
        for span in replaced.into_iter().rev() {
            solution.files[index].text.replace_range(span, stand_in);
        }
    }
    paths
}

fn named_files<'a>(source: &'a Source<'_>) -> impl Iterator<Item = NamedFile> + 'a {
    source.strings.iter().take(MOST_STRINGS).filter_map(|string| {
        let statement = source.around(string.start, &['\n', ';']);
        let before =
            source.code[statement.start..string.start].trim_end_matches(['"', '\'', '`', 'r']);
        let span = without_own_folder(source.text, string.clone(), before);
        let path = &source.text[span.clone()];
        let is_named =
            !path.is_empty() && !path.contains(['{', '%', '\n']) && !path.contains("dev/std");
        let is_file = has_data_extension(path) || is_opened_by(before);
        let access = access(&source.text[statement], path);
        (is_named && is_file).then_some(NamedFile { span, access })
    })
}

/// The part of a string that is a path of its own, where it is put after a folder.
fn without_own_folder(text: &str, string: Range<usize>, before: &str) -> Range<usize> {
    let value = &text[string.clone()];
    let rest = match value.strip_prefix("${__dirname}") {
        Some(rest) => rest,
        None if before.trim_end().ends_with('+') => value,
        None => return string,
    };
    string.end - rest.trim_start_matches('/').len()..string.end
}

fn has_data_extension(path: &str) -> bool {
    const EXTENSIONS: [&str; 8] = ["txt", "in", "out", "inp", "dat", "ans", "input", "output"];
    path.rsplit_once('.').is_some_and(|(_, end)| EXTENSIONS.contains(&end.to_lowercase().as_str()))
}

/// Whether the code `before` a string ends by opening it.
fn is_opened_by(before: &str) -> bool {
    const CALLS: [&str; 9] = [
        "open",
        "File",
        "FileReader",
        "FileWriter",
        "FileInputStream",
        "FileOutputStream",
        "FileSync",
        "Paths.get",
        "read_to_string",
    ];
    let Some(call) = before.trim_end().strip_suffix('(') else { return false };
    CALLS.iter().any(|name| call.trim_end().ends_with(name)) || call.contains("fstream")
}

fn access(statement: &str, path: &str) -> Access {
    const WRITES: [&str; 12] = [
        "\"w",
        "'w",
        "\"a\"",
        "'a'",
        "stdout",
        "ofstream",
        "Writer",
        "OutputStream",
        "PrintStream",
        "writeFile",
        "write_text",
        "create(",
    ];
    const READS: [&str; 6] = ["\"r", "'r", "stdin", "ifstream", "Input", "ead"];
    let rest = statement.replace(path, "");
    let has = |signs: &[&str]| signs.iter().any(|sign| rest.contains(sign));
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    if has(&WRITES) || !has(&READS) && name.contains("out") { Access::Write } else { Access::Read }
}

#[cfg(test)]
mod tests {
    use super::Access::{Read, Write};
    use super::*;
    use crate::runner::syntax::Syntax;

    #[test]
    fn finds_the_files_that_a_source_names() {
        for (text, files) in [
            ("sys.stdin = open('a/input.txt', 'r')", &[("a/input.txt", Read)][..]),
            ("f = open(r'C:\\work\\data')", &[("C:\\work\\data", Read)]),
            (r#"freopen("in","r",stdin); freopen("o","w",stdout);"#, &[("in", Read), ("o", Write)]),
            (
                r#"std::ifstream fin("about"); std::ofstream f("b");"#,
                &[("about", Read), ("b", Write)],
            ),
            (r#"System.setIn(new FileInputStream("src/1.in"));"#, &[("src/1.in", Read)]),
            (r#"String name = "result.out";"#, &[("result.out", Write)]),
            ("fs.readFileSync(__dirname + '/input.txt')", &[("input.txt", Read)]),
            ("fs.readFileSync(`${__dirname}/input.txt`)", &[("input.txt", Read)]),
            ("fs.readFileSync('/dev/stdin', 'utf8').split('\\n')", &[]),
            (r#"// freopen("input.txt", "r", stdin);"#, &[]),
        ] {
            let source = Source::new(text, Syntax::JavaScript);
            let found: Vec<_> =
                named_files(&source).map(|it| (&text[it.span], it.access)).collect();
            assert_eq!(found, files, "{text}");
        }
    }
}
