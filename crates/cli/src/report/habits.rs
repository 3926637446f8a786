//! The habits that an online judge rejects, in words.

use crate::judge::habits::{Allowed, Habit, Mention};
use crate::logs::answer::FormatError;
use crate::term::layout::printable;

/// What the solution does, as a clause.
pub fn cause(allowed: &Allowed) -> String {
    match &allowed.habit {
        Habit::SeveralFiles(others) => {
            let other = printable(&others[0]);
            match others.len() - 1 {
                0 => t!("it needs a second file, {other}", "다른 파일({other})이 더 있어야 합니다"),
                more => t!(
                    "it needs other files, {other} and {more} more",
                    "다른 파일({other} 외 {more}개)이 더 있어야 합니다"
                ),
            }
        }
        Habit::VisualStudio(used) => {
            let used = used.join(", ");
            t!(
                "it is in Visual Studio's dialect ({used})",
                "Visual Studio 전용 문법({used})을 씁니다"
            )
        }
        Habit::OtherStandard(language) => {
            let name = language.name;
            t!(
                "it needs {name}, and does not build as C++17",
                "C++17로는 컴파일되지 않는 {name} 코드입니다"
            )
        }
        Habit::ReadsAFile(mention) => {
            let (place, path) = (place(mention), printable(&mention.path));
            t!(
                "{place} reads {path}, not standard input",
                "{place}에서 표준 입력 대신 {path} 파일을 읽습니다"
            )
        }
        Habit::WritesAFile(mention) => {
            let (place, path) = (place(mention), printable(&mention.path));
            t!(
                "{place} writes to {path}, not standard output",
                "{place}에서 표준 출력 대신 {path} 파일에 씁니다"
            )
        }
        Habit::CountOfCases => {
            t!("it reads a count of cases first", "테스트 케이스 개수부터 읽습니다")
        }
        Habit::NonZeroExit { code, exception } => {
            let why =
                exception.as_ref().map(|it| format!(" ({})", printable(it))).unwrap_or_default();
            t!(
                "after a right answer, it ends with exit code {code}{why}",
                "정답을 출력한 뒤 0이 아닌 종료 코드({code})로 끝납니다{why}"
            )
        }
        Habit::Prints(FormatError::ExtraLine(line)) => t!(
            "it prints more than the answer, such as \"{line}\"",
            "답이 아닌 줄(\"{line}\" 등)도 출력합니다"
        ),
        Habit::Prints(FormatError::Prompt(words)) => {
            t!(
                "it prints \"{words}\" before the answer",
                "답 앞에 안내 문구(\"{words}\")를 출력합니다"
            )
        }
        Habit::Prints(FormatError::OneLine) => {
            t!("it prints both numbers on one line", "두 수를 한 줄에 출력합니다")
        }
        Habit::Prints(_) => {
            t!("it prints a blank line before the answer", "답 앞에 빈 줄을 출력합니다")
        }
        Habit::NeedsPypy => t!(
            "on CPython it is too slow for a large case",
            "CPython으로는 큰 케이스에서 시간 초과가 납니다"
        ),
    }
}

/// How it was allowed for, to follow "with".
pub fn allowance(allowed: &Allowed) -> String {
    match &allowed.habit {
        Habit::SeveralFiles(_) => t!("the other files supplied", "나머지 소스 파일 포함"),
        Habit::VisualStudio(_) => t!("that dialect translated", "표준 문법으로 변환"),
        Habit::OtherStandard(language) => language.name.into(),
        Habit::ReadsAFile(_) => t!("that file supplied", "입력 파일 제공"),
        Habit::WritesAFile(_) => t!("the answer read from its file", "출력 파일로 채점"),
        Habit::CountOfCases => t!("a count of 1 supplied", "케이스 개수 1 입력"),
        Habit::NonZeroExit { .. } => t!("the exit code ignored", "종료 코드 무시"),
        Habit::Prints(FormatError::ExtraLine(_)) => {
            t!("the extra lines ignored", "디버그 출력 무시")
        }
        Habit::Prints(FormatError::Prompt(_)) => t!("those words ignored", "안내 문구 무시"),
        Habit::Prints(FormatError::OneLine) => t!("one line allowed", "한 줄 출력 허용"),
        Habit::Prints(_) => t!("blank lines ignored", "빈 줄 무시"),
        Habit::NeedsPypy => "PyPy".into(),
    }
}

/// What to do about it, if it is the solution's fault.
pub fn hint(allowed: &Allowed) -> Option<String> {
    Some(match &allowed.habit {
        Habit::SeveralFiles(_) => t!(
            "An online judge takes one file. Put the whole solution in it.",
            "온라인 저지에는 파일을 하나만 제출할 수 있습니다. 풀이를 한 파일로 합치세요."
        ),
        Habit::VisualStudio(_) => t!(
            "An online judge builds with GCC on Linux. Use scanf and int main, and include no Windows header.",
            "온라인 저지는 Linux의 GCC로 컴파일합니다. scanf와 int main을 쓰고, Windows 전용 헤더는 지우세요."
        ),
        Habit::OtherStandard(language) => {
            let (name, id) = (language.name, language.id);
            t!(
                "Choose {name} when you submit, and --with {id} here.",
                "제출할 때 언어를 {name} 버전으로 고르고, 여기서는 --with {id} 옵션을 쓰세요."
            )
        }
        Habit::ReadsAFile(mention) => {
            let (place, line) = (place(mention), printable(&mention.line));
            t!(
                "The program reads a file, not standard input. Remove that from {place}: {line}",
                "표준 입력 대신 파일을 읽습니다. {place}에서 그 부분을 지우세요: {line}"
            )
        }
        Habit::WritesAFile(mention) => {
            let (place, line) = (place(mention), printable(&mention.line));
            t!(
                "The program writes to a file, not standard output. Remove that from {place}: {line}",
                "표준 출력 대신 파일에 씁니다. {place}에서 그 부분을 지우세요: {line}"
            )
        }
        Habit::CountOfCases => t!(
            "The input is one case, with no count before it. Solve it once, and print the answer with no label such as #1.",
            "입력은 케이스 하나뿐이고, 앞에 케이스 개수가 없습니다. 한 번만 풀고, #1 같은 표시 없이 답만 출력하세요."
        ),
        Habit::NonZeroExit { .. } => t!(
            "Any exit code but 0 is a runtime error, even after a right answer. End with 0.",
            "정답을 출력해도 종료 코드가 0이 아니면 런타임 에러입니다. 0으로 끝나게 하세요."
        ),
        Habit::Prints(error) => format_hint(error),
        Habit::NeedsPypy => return None,
    })
}

/// What is amiss in how an answer is printed, and what to do about it.
pub fn format_hint(error: &FormatError) -> String {
    match error {
        FormatError::Nothing => t!(
            "Nothing is printed on any case. Print the answer to standard output.",
            "모든 케이스에서 아무것도 출력하지 않습니다. 답을 표준 출력으로 출력하세요."
        ),
        FormatError::BlankLine => t!(
            "A blank line comes before a number of the answer. Only blank lines at the end are forgiven.",
            "답 앞에 빈 줄이 있습니다. 빈 줄은 출력의 맨 끝에만 허용됩니다."
        ),
        FormatError::LeadingSpace => t!(
            "A space comes before the answer. Only spaces at the end of a line are forgiven.",
            "답 앞에 공백이 있습니다. 공백은 줄 끝에만 허용됩니다."
        ),
        FormatError::OneLine => t!(
            "Both numbers are on one line. Print each on a line of its own.",
            "두 수를 한 줄에 출력합니다. 한 줄에 하나씩 출력하세요."
        ),
        FormatError::OneNumber => t!(
            "Only one of the two numbers is printed. Print both, each on a line.",
            "두 수 중 하나만 출력합니다. 두 수를 한 줄에 하나씩 출력하세요."
        ),
        FormatError::Decimal => t!(
            "The answer is printed with a decimal point. Use whole numbers: // in Python, not /.",
            "답에 소수점이 붙어 있습니다. 정수로 계산하세요. Python에서는 / 대신 //를 씁니다."
        ),
        FormatError::HiddenBytes => t!(
            "The output holds bytes that do not show: a byte-order mark, or NULs as in UTF-16. Print plain ASCII.",
            "출력에 눈에 보이지 않는 바이트(BOM, 또는 UTF-16 등의 NUL 문자)가 섞여 있습니다. ASCII 문자만 출력하세요."
        ),
        FormatError::Prompt(words) => t!(
            "A prompt or label is printed: \"{words}\". Print the answer and nothing else.",
            "안내 문구(\"{words}\")를 함께 출력합니다. 답만 출력하세요."
        ),
        FormatError::ExtraLine(line) => t!(
            "More than the answer is printed; the first extra line is \"{line}\". Remove debug prints, or send them to standard error: cerr, System.err, file=sys.stderr.",
            "답이 아닌 줄(\"{line}\" 등)도 출력합니다. 디버그 출력은 지우거나 cerr, System.err, file=sys.stderr로 출력하세요."
        ),
    }
}

fn place(mention: &Mention) -> String {
    let number = mention.line_number;
    match mention.source.as_deref().map(printable) {
        None => t!("line {number}", "{number}번째 줄"),
        Some(file) => t!("line {number} of {file}", "{file}의 {number}번째 줄"),
    }
}
