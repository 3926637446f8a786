//! A solution that reads its input from a file, or writes its answer to one.

use super::habit::{Habit, Mention};
use super::signs::{Change, Found, Rejection, parsed};
use crate::runner::{Solution, is_relative};
use crate::source::{self, Edit, Kind, Node, Part, Source, Span};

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

pub fn reads(rejection: &Rejection<'_>) -> Option<Found> {
    if rejection.failure.is_none() || rejection.reads_its_input {
        return None;
    }
    let mut solution = rejection.submission.solution()?.clone();
    let habit = Habit::ReadsAFile(first_mention(&solution, Access::Read)?);
    solution.input_files = redirect(&mut solution, Access::Read);
    Some(Found { habit, change: Change::Solution(solution) })
}

pub fn writes(rejection: &Rejection<'_>) -> Option<Found> {
    rejection.failure.filter(|failure| failure.run.stdout.is_empty())?;
    let mut solution = rejection.submission.solution()?.clone();
    let habit = Habit::WritesAFile(first_mention(&solution, Access::Write)?);
    solution.output_file = redirect(&mut solution, Access::Write).into_iter().next();
    Some(Found { habit, change: Change::Solution(solution) })
}

fn first_mention(solution: &Solution, access: Access) -> Option<Mention> {
    (0..solution.files.len()).find_map(|index| {
        let source = parsed(solution, index);
        let span = named_files(&source).into_iter().find(|&(_, it)| it == access)?.0;
        let line_number = source.lines().number(span.start);
        Some(Mention {
            path: source.text()[span.range()].into(),
            source: (index > 0).then(|| solution.files[index].path.clone()),
            line_number,
            line: source.text()[source.lines().span(line_number)?.range()].trim().into(),
        })
    })
}

/// Makes every such file one in the folder of the run, and gives their paths from there.
fn redirect(solution: &mut Solution, access: Access) -> Vec<String> {
    let stand_in = if access == Access::Read { INPUT_STAND_IN } else { OUTPUT_STAND_IN };
    let mut paths = Vec::new();
    for index in 0..solution.files.len() {
        let source = parsed(solution, index);
        let mut edits = Vec::new();
        for (span, _) in named_files(&source).into_iter().filter(|&(_, it)| it == access) {
            let mut path = &source.text()[span.range()];
            // With a backslash, the string in the source is not the path that it means.
            if !is_relative(path) || path.contains(['\\', '~']) || !path.is_ascii() {
                path = stand_in;
                edits.push(Edit::replace(span, stand_in));
            }
            paths.push(path.to_owned());
        }
        solution.files[index].text = source::apply(source.text(), &edits);
    }
    paths
}

/// Where each name of a file is in `source`, and what is done with that file.
fn named_files(source: &Source) -> Vec<(Span, Access)> {
    let strings = source.all(Kind::String).take(MOST_STRINGS);
    let names: Vec<_> = strings.filter_map(|string| Some((string, file_name(string)?))).collect();
    let spans: Vec<Span> = names.iter().map(|&(_, span)| span).collect();
    let named = |(string, span): (Node<'_>, Span)| {
        (span, access(surroundings(string, &spans), &source.text()[span.range()]))
    };
    names.into_iter().map(named).collect()
}

/// Where the name is in `string`, if it names a file.
fn file_name(string: Node<'_>) -> Option<Span> {
    let span = own_path(string)?;
    let path = &string.source().text()[span.range()];
    let is_named =
        !path.is_empty() && !path.contains(['{', '%', '\n']) && !path.contains("dev/std");
    (is_named && (has_data_extension(path) || is_opened(string))).then_some(span)
}

/// What `string` holds, less the folder or the slash with which it follows one.
fn own_path(string: Node<'_>) -> Option<Span> {
    // A string on its own is how Python comments out a block.
    let is_comment = string.parent()?.kind() == Kind::Statement && !string.parent()?.has_error();
    if is_comment {
        return None;
    }
    let contents = string.contents()?;
    let value = &string.source().text()[contents.range()];
    let rest = match value.strip_prefix("${__dirname}") {
        Some(rest) => rest,
        None if string.role() == Some(Part::Right)
            && string.parent()?.operator()?.text() == "+" =>
        {
            value
        }
        None => return Some(contents),
    };
    Some(Span::new(contents.end - rest.trim_start_matches('/').len(), contents.end))
}

/// As much of its statement as is on its line, and holds no other of the file `names`.
fn surroundings<'a>(string: Node<'a>, names: &[Span]) -> &'a str {
    let source = string.source();
    let line = source.lines().span(string.line()).unwrap_or(string.span());
    let statement = string.statement().filter(|it| !it.has_error()).map_or(line, Node::span);
    let mut around = Span::new(line.start.max(statement.start), line.end.min(statement.end));
    let has_one_name =
        |span: Span| names.iter().filter(|it| span.range().contains(&it.start)).count() <= 1;
    if !has_one_name(around) {
        let enclosing = string.ancestors().map(Node::span).take_while(|&span| has_one_name(span));
        around = enclosing.last().unwrap_or(string.span());
    }
    &source.text()[around.range()]
}

fn has_data_extension(path: &str) -> bool {
    const EXTENSIONS: [&str; 8] = ["txt", "in", "out", "inp", "dat", "ans", "input", "output"];
    path.rsplit_once('.').is_some_and(|(_, end)| EXTENSIONS.contains(&end.to_lowercase().as_str()))
}

/// Whether `string` is the first argument of something that opens a file.
fn is_opened(string: Node<'_>) -> bool {
    const OPENERS: [&str; 10] = [
        "open",
        "File",
        "FileReader",
        "FileWriter",
        "FileInputStream",
        "FileOutputStream",
        "FileSync",
        "Paths.get",
        "read_to_string",
        "fstream",
    ];
    let text = string.source().text();
    let is_opener = |owner: Node<'_>| {
        let name = owner.part(Part::Callee).or(owner.part(Part::Type));
        name.is_some_and(|name| OPENERS.iter().any(|it| text[..name.span().end].ends_with(it)))
    };
    let mut owners = string
        .ancestors()
        .filter(|it| matches!(it.kind(), Kind::Call | Kind::New | Kind::Declaration));
    text[..string.span().start].trim_end().ends_with('(') && owners.next().is_some_and(is_opener)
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
    use crate::source::Syntax::{Cpp, Java, JavaScript, Python};

    #[test]
    fn finds_the_files_that_a_source_names() {
        #[rustfmt::skip]
        let sources = [
            (Python, "sys.stdin = open('a/input.txt', 'r')", &[("a/input.txt", Read)][..]),
            (Python, "with open(r'C:\\data') as f:\n  open('b', 'w')", &[("C:\\data", Read), ("b", Write)]),
            (Python, "with open('a') as f, open('b', 'w') as g: pass", &[("a", Read), ("b", Write)]),
            (Python, "open('b', 'w').write(f(open('a').read()))", &[("b", Write), ("a", Read)]),
            (Cpp, r#"void f() { freopen("a", "r", stdin), freopen("b", "w", stdout); }"#, &[("a", Read), ("b", Write)]),
            (Python, "'''input.txt'''", &[]),
            (Cpp, r#"freopen("in","r",stdin); freopen("o","w",stdout);"#, &[("in", Read), ("o", Write)]),
            (Cpp, r#"std::ifstream fin("about"); std::ofstream f("b");"#, &[("about", Read), ("b", Write)]),
            (Cpp, r#"// freopen("input.txt", "r", stdin);"#, &[]),
            (Java, r#"System.setIn(new FileInputStream("src/1"));"#, &[("src/1", Read)]),
            (Java, r#"String name = "result.out";"#, &[("result.out", Write)]),
            (Java, r#"fn main() { let text = std::fs::read_to_string("a.txt").unwrap(); }"#, &[("a.txt", Read)]),
            (Java, "fun main() {\n val all = File(\"a.txt\").readLines()\n}", &[("a.txt", Read)]),
            (JavaScript, "fs.readFileSync(__dirname + '/input.txt')", &[("input.txt", Read)]),
            (JavaScript, "fs.readFileSync(`${__dirname}/input.txt`)", &[("input.txt", Read)]),
            (JavaScript, "fs.readFileSync('/dev/stdin', 'utf8').split('\\n')", &[]),
        ];
        for (syntax, text, files) in sources {
            let source = Source::parse(text, syntax);
            let found: Vec<_> =
                named_files(&source).iter().map(|&(span, it)| (&text[span.range()], it)).collect();
            assert_eq!(found, files, "{text}");
        }
    }
}
