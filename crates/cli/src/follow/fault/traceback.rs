//! The learner's line in what a runtime says of an exception.

use super::cause::{Cause, Fault};
use crate::logs::exception;
use crate::runner::Solution;
use crate::runner::instrument::named_line;
use crate::source::{Kind, Lines, Node, Place, Source, Span};

/// The innermost line, or for a stack that overflowed the line that fills it.
pub fn fault(solution: &Solution, stderr: &str) -> Option<Fault> {
    let mut frames: Vec<_> = stderr.lines().filter_map(|line| named_line(solution, line)).collect();
    // Python alone lists its calls from the outermost in.
    if !stderr.contains("Traceback (most recent call last)") {
        frames.reverse();
    }
    let thrown = exception::line(stderr).or(stderr.contains("panicked at").then_some("panic"))?;
    let overflowed = exception::tells_of_stack_overflow(thrown);
    let count = |frame: &&(usize, usize)| frames.iter().filter(|other| other == frame).count();
    let &(file, number) = if overflowed { frames.iter().max_by_key(count) } else { frames.last() }?;

    let text = &solution.files[file].text;
    let line = Lines::of(text).span(number)?;
    let span = Span::new(line.end - text[line.range()].trim_start().len(), line.end);
    let mut function = None;
    if overflowed && let Some(syntax) = solution.language.syntax {
        let source = Source::parse(text, syntax);
        let around = source.all(Kind::Function).filter(|it| it.span().overlaps(span));
        function = around.filter_map(Node::function_name).last().map(String::from);
    }
    let cause = match function {
        Some(function) => Cause::Overflow { function },
        None => Cause::Exception(without_thread(thrown).into()),
    };
    Some(Fault { place: Place { file, span }, cause })
}

fn without_thread(line: &str) -> &str {
    let in_thread = line.strip_prefix("Exception in thread \"");
    let line = in_thread.and_then(|rest| rest.split_once("\" ")).map_or(line, |it| it.1);
    line.strip_prefix("java.lang.").unwrap_or(line)
}

pub fn is_about_index(fault: &Fault) -> bool {
    matches!(&fault.cause, Cause::Exception(it) if it.contains("Index") || it.contains("undefined"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::follow::record::tests::solution;

    const PYTHON: &str =
        "def inside(r):\n    return r > 0\ndef spread(r):\n    inside(r); spread(r)\nspread(1)";

    fn found(name: &str, text: &str, stderr: &str) -> Option<(usize, Cause)> {
        let fault = fault(&solution(name, text), stderr)?;
        Some((Lines::of(text).number(fault.place.span.start), fault.cause))
    }

    #[test]
    fn the_innermost_line_is_the_learners_own() {
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 5, in <module>\n  \
            File \"a.py\", line 4, in f\n  File \"/lib/data.py\", line 70, in g\nKeyError: 3\n";
        assert_eq!(
            found("a.py", PYTHON, python),
            Some((4, Cause::Exception("KeyError: 3".into())))
        );
        let java = "Exception in thread \"main\" java.lang.NullPointerException\n\
            \tat java.base/java.util.X.y(X.java:3)\n\tat A.f(A.java:2)\n\tat A.main(A.java:3)\n";
        let cause = Cause::Exception("NullPointerException".into());
        assert_eq!(found("A.java", "a\nb\nc", java), Some((2, cause)));
    }

    #[test]
    fn an_overflow_is_at_the_call_that_repeats_and_not_at_the_last() {
        let calls = "  File \"a.py\", line 4, in spread\n".repeat(3);
        let stderr = format!(
            "Traceback (most recent call last):\n{calls}  File \"a.py\", line 2\nRecursionError: x"
        );
        let cause = Cause::Overflow { function: "spread".into() };
        assert_eq!(found("a.py", PYTHON, &stderr), Some((4, cause)));
    }

    #[test]
    fn a_debug_print_is_no_traceback() {
        assert_eq!(found("a.py", PYTHON, "a.py:3 got here\n"), None);
    }
}
