//! What is amiss in how an answer is printed, and what to do about it.

use crate::logs::answer::FormatError;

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
