//! The error that ended a build or a run: as its own message, and in our words.

use shark_core_grid::{Problem, Text};

use super::finding::leads;
use crate::follow::fault::Cause as Fault;
use crate::follow::finding::Cause;
use crate::judge::verdict::exit_status;
use crate::judge::{Report, Verdict};
use crate::logs::exception;
use crate::runner::signal_name;
use crate::term::lang::say;

/// A kind of error, and the words by which compilers and runtimes tell of it.
type Kind = (Text, &'static [&'static str]);

const BAD_INDEX: Text = Text::new("index out of range", "인덱스 범위 초과");
const TOO_DEEP: Text = Text::new("recursion too deep", "재귀 깊이 초과");
const UNKNOWN_NAME: Text = Text::new("undefined name", "정의되지 않은 이름");
const WRONG_TYPE: Text = Text::new("wrong type", "타입 오류");
const NOT_FOUND: Text = Text::new("missing file or module", "파일이나 모듈 없음");
const REFUSED: Text = Text::new("file access refused", "파일 접근 거부");

/// In each table, the first row that fits is taken.
const COMPILE_ERRORS: &[Kind] = &[
    (REFUSED, &["Permission denied", "not permitted"]),
    (NOT_FOUND, &["No such file", "file not found", "does not exist", "couldn't read"]),
    (Text::new("wrong indentation", "들여쓰기 오류"), &["IndentationError", "TabError"]),
    (UNKNOWN_NAME, &["not declared", "undeclared", "cannot find", "nresolved reference"]),
    (WRONG_TYPE, &["convert", "conversion", "incompatible", "mismatch", "no match"]),
    (Text::new("syntax error", "문법 오류"), &["SyntaxError", "expected", "illegal start"]),
];

const RUNTIME_ERRORS: &[Kind] = &[
    (BAD_INDEX, &["IndexError", "IndexOutOfBounds"]),
    (TOO_DEEP, &["RecursionError", "StackOverflowError", "Maximum call", "STACK_OVERFLOW"]),
    (UNKNOWN_NAME, &["NameError", "UnboundLocalError", "ReferenceError", "AttributeError"]),
    (REFUSED, &["PermissionError", "Permission denied", "EACCES"]),
    (NOT_FOUND, &["FileNotFound", "ModuleNotFound", "ImportError", "ENOENT", "find module"]),
    (
        Text::new("division by zero", "0으로 나눔"),
        &["ZeroDivisionError", "by zero", "SIGFPE", "BY_ZERO"],
    ),
    (Text::new("missing key", "없는 키 조회"), &["KeyError"]),
    (Text::new("nothing left to read", "더 읽을 값이 없음"), &["EOFError", "NoSuchElement"]),
    (Text::new("invalid value", "잘못된 값"), &["ValueError", "NumberFormat", "InputMismatch"]),
    (Text::new("null or undefined value", "값이 없는 변수 사용"), &["NullPointer", "of undefined"]),
    (WRONG_TYPE, &["TypeError", "ClassCast"]),
    (
        Text::new("invalid memory access", "잘못된 메모리 접근"),
        &["SIGSEGV", "SIGBUS", "ACCESS_VIOLATION"],
    ),
];

/// The compiler's first error, or the exception. The program or the compiler chose this text.
pub fn message<P: Problem>(report: &Report<P>) -> Option<&str> {
    if let Some(failure) = &report.counterexample {
        return exception::line(&failure.outcome.run.stderr);
    }
    // Python and Node quote the source first, and then name an exception.
    let output = &report.compiler_output;
    exception::line(output).or_else(|| output.lines().find(|line| line.contains("error")))
}

/// The kind of error and its line, in words that are all ours.
pub fn brief<P: Problem>(report: &Report<P>) -> Option<String> {
    let kind = say(kind(report)?);
    let line = report.compiler_line.or(leads::lines(report).first().map(|line| line.line));
    Some(match line {
        Some(line) => t!("{kind}, line {line}", "{line}번째 줄: {kind}"),
        None => kind.into(),
    })
}

/// `None` if there was no error.
fn kind<P: Problem>(report: &Report<P>) -> Option<Text> {
    let other = Text::new("other error", "그 밖의 오류");
    if report.verdict == Verdict::CompileError {
        return message(report).and_then(|it| look_up(COMPILE_ERRORS, it)).or(Some(other));
    }
    if let Some(message) = message(report) {
        return look_up(RUNTIME_ERRORS, message).or(Some(other));
    }
    if report.verdict != Verdict::RuntimeError {
        return None;
    }
    let status = exit_status(&report.counterexample.as_ref()?.outcome.run)?;
    match (report.followed.lines.first().map(|line| &line.cause), signal_name(status)) {
        (Some(Cause::Fault(it)), _) if matches!(it.cause, Fault::Outside { .. }) => Some(BAD_INDEX),
        (Some(Cause::Fault(it)), _) if matches!(it.cause, Fault::Overflow { .. }) => Some(TOO_DEEP),
        (_, Some(signal)) => look_up(RUNTIME_ERRORS, &signal).or(Some(other)),
        (_, None) => Some(Text::new("exit code other than 0", "0이 아닌 종료 코드")),
    }
}

fn look_up(kinds: &[Kind], message: &str) -> Option<Text> {
    let fits = |(_, signs): &&Kind| signs.iter().any(|sign| message.contains(sign));
    kinds.iter().find(fits).map(|&(kind, _)| kind)
}
