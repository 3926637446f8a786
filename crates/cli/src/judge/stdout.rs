//! What a program printed: the answer in it, and what is amiss in how it was printed.

use shark_core_grid::Answer;

use super::report::Diagnosis;
use crate::term::layout::printable;

/// A way to print an answer that a judge rejects, whether or not the numbers are right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    Nothing,
    BlankLine,
    OneLine,
    /// One of two numbers, and a right one.
    OneNumber,
    Decimal,
    /// Words in front of the answer, or a line that asks for input.
    Prompt(String),
    ExtraLine(String),
}

/// The answer that `stdout` gives, if one can be made out, and how it departs from the format.
/// Trailing spaces, CRLF and final blank lines are no departure.
pub fn read(stdout: &str, expected: &Answer) -> (Option<Answer>, Option<Slip>) {
    let count = expected.numbers().len();
    let all: Vec<&str> = stdout.trim_end().lines().map(str::trim_end).collect();
    let lines: Vec<&str> = all.iter().copied().filter(|line| !line.is_empty()).collect();
    let exact = |word: &str| word.parse().ok().filter(|number: &i64| number.to_string() == word);
    let answer = |words: &[&str]| {
        let numbers: Option<Vec<i64>> = words.iter().map(|word| exact(word)).collect();
        numbers.filter(|numbers| numbers.len() == count).map(Answer::new)
    };
    let quote = |text: &str| printable(&text.chars().take(60).collect::<String>());

    let (extra, last) = lines.split_at(lines.len().saturating_sub(count));
    if let Some(first) = extra.first() {
        if answer(&lines[..count]).as_ref() == Some(expected)
            && answer(last).as_ref() != Some(expected)
        {
            return (Some(expected.clone()), Some(Slip::ExtraLine(quote(lines[count]))));
        }
        let asks = extra.iter().all(|line| line.ends_with([':', '?', '>']));
        return (
            answer(last),
            Some(if asks { Slip::Prompt } else { Slip::ExtraLine }(quote(first))),
        );
    }
    if let Some(answer) = answer(last) {
        return (Some(answer), (all.len() > count).then_some(Slip::BlankLine));
    }
    let whole: Vec<&str> =
        last.iter().map(|line| line.strip_suffix(".0").unwrap_or(line)).collect();
    if let Some(answer) = answer(&whole) {
        return (Some(answer), Some(Slip::Decimal));
    }
    let bare: Vec<&str> = last
        .iter()
        .map(|line| &line[line.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-').len()..])
        .collect();
    match *last {
        [] => (None, Some(Slip::Nothing)),
        [line]
            if count > 1
                && exact(line).is_some_and(|number| expected.numbers().contains(&number)) =>
        {
            (None, Some(Slip::OneNumber))
        }
        [line] if count > 1 => {
            let answer = answer(&line.split_whitespace().collect::<Vec<_>>());
            (answer.clone(), answer.map(|_| Slip::OneLine))
        }
        _ => {
            let words = last.iter().zip(&bare).map(|(line, bare)| &line[..line.len() - bare.len()]);
            let prompt = words
                .into_iter()
                .find(|words| words.contains(|c: char| !c.is_ascii_digit() && c != '.'));
            answer(&bare)
                .zip(prompt)
                .map(|(answer, words)| (answer, Slip::Prompt(quote(words))))
                .unzip()
        }
    }
}

impl Slip {
    /// Whether it could be a wrong result rather than a habit, unless it shows on every case.
    pub fn must_be_constant(&self) -> bool {
        matches!(self, Self::Nothing | Self::OneNumber)
    }

    pub fn diagnosis(&self) -> Diagnosis {
        let (id, hint) = match self {
            Self::Nothing => (
                "no-output",
                t!(
                    "Nothing is printed on any case. Print the answer to standard output.",
                    "어느 케이스에서도 출력이 없습니다. 답을 표준 출력으로 출력하세요."
                ),
            ),
            Self::BlankLine => (
                "blank-line",
                t!(
                    "A blank line comes before a number of the answer. Only blank lines at the end are forgiven.",
                    "답 앞에 빈 줄이 있습니다. 빈 줄은 맨 끝에만 있어도 됩니다."
                ),
            ),
            Self::OneLine => (
                "both-on-one-line",
                t!(
                    "Both numbers are on one line. Print each on a line of its own.",
                    "두 수를 한 줄에 출력합니다. 한 줄에 하나씩 출력하세요."
                ),
            ),
            Self::OneNumber => (
                "one-number-missing",
                t!(
                    "Only one of the two numbers is printed. Print both, each on a line.",
                    "두 수 중 하나만 출력합니다. 두 수를 한 줄에 하나씩 출력하세요."
                ),
            ),
            Self::Decimal => (
                "decimal-point",
                t!(
                    "The answer is printed with a decimal point. Use whole numbers: // in Python, not /.",
                    "답에 소수점이 붙어 있습니다. 정수로 계산하세요. Python에서는 / 대신 //를 씁니다."
                ),
            ),
            Self::Prompt(words) => (
                "prompt",
                t!(
                    "A prompt or label is printed: \"{words}\". Print the answer and nothing else.",
                    "안내 문구를 출력합니다: \"{words}\". 답만 출력하세요."
                ),
            ),
            Self::ExtraLine(line) => (
                "debug-output",
                t!(
                    "More than the answer is printed; the first extra line is \"{line}\". Remove debug prints, or send them to standard error.",
                    "답 외의 출력이 있습니다. 그 첫 줄: \"{line}\". 디버그 출력을 지우거나 표준 에러로 보내세요."
                ),
            ),
        };
        Diagnosis { id, hint }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_answer_and_the_slip() {
        let (right, wrong) = (Some([12, 3]), Some([12, 4]));
        for (stdout, answer, slip) in [
            ("12\n3", right, None),
            ("12 \r\n3\t\r\n\r\n\n", right, None),
            ("12\n4\n", wrong, None),
            ("012\n3\n", None, None),
            ("12.5\n3\n", None, None),
            ("7\n", None, None),
            (" \n", None, Some(Slip::Nothing)),
            ("\n12\n3\n", right, Some(Slip::BlankLine)),
            ("12 4\n", wrong, Some(Slip::OneLine)),
            ("3\n", None, Some(Slip::OneNumber)),
            ("12.0\n3\n", right, Some(Slip::Decimal)),
            ("N Q: 12\n3\n", right, Some(Slip::Prompt("N Q: ".into()))),
            ("Size?\n12\n3\n", right, Some(Slip::Prompt("Size?".into()))),
            ("[1, 2]\n\n12\n4\n", wrong, Some(Slip::ExtraLine("[1, 2]".into()))),
            ("12\n3\ndone\n", right, Some(Slip::ExtraLine("done".into()))),
        ] {
            assert_eq!(
                read(stdout, &Answer::new([12, 3])),
                (answer.map(Answer::new), slip),
                "{stdout:?}"
            );
        }
    }
}
