//! Input as people save it. Each form must read as exactly the clean input.

use crate::support::*;

const CLEAN: [(&str, &str); 3] = [
    ("tornado", "3\n0 12 0\n150 0 7\n0 30 1\n"),
    ("firestorm", "2 2\n3 4 0 0\n5 16 0 9\n7 8 0 0\n2 1 0 4\n1 2\n"),
    ("rain", "3 2\n0 3 10\n0 0 0\n5 0 1\n4 1\n2 12\n"),
];

/// Makes a form from the clean text and its answer.
type Form = fn(&str, &str) -> Vec<u8>;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.replace('\n', "\r\n").encode_utf16().flat_map(bytes).collect()
}

/// What is said on standard error about each problem's input in `form`.
fn notes(form: Form) -> [String; 3] {
    CLEAN.map(|(problem, clean)| {
        let answer = shark(problem, clean).exits(0);
        let bytes = form(clean, &answer);
        let shown = String::from_utf8_lossy(&bytes);
        assert_eq!(shark(&format!("check {problem} --fix"), &bytes).stdout, clean, "{shown:?}");
        let ran = TestDir::with("in", &bytes).run(&format!("{problem} in"));
        assert_eq!((ran.code, ran.stdout), (0, answer), "{shown:?}");
        ran.stderr
    })
}

#[test]
fn spacing_and_encoding_need_no_note() {
    let forms: [Form; 18] = [
        |text, _| text.replace('\n', "\r\n").into(),
        |text, _| text.replace('\n', "\r").into(),
        |text, _| format!("\u{feff}{text}").into(),
        |text, _| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        |text, _| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        |text, _| text.replace(' ', "\t").into(),
        |text, _| each_line(text, |line| format!("  {}  ", line.replace(' ', "   "))),
        |text, _| format!("\n\n{}", text.replace('\n', "\n\n")).into(),
        |text, _| text.trim_end().into(),
        |text, _| format!("{text}\x1a").into(),
        |text, _| text.replace(' ', "\u{a0}").into(),
        |text, _| text.replace(' ', "\u{3000}").into(),
        |text, _| text.replace(' ', "\u{200b} ").replace('\n', "\u{200b}\n").into(),
        |text, _| text.replace('0', "０").replace('3', "３").into(),
        |text, _| text.replace(' ', " 00").into(),
        |text, _| text.replace(' ', " +").into(),
        |text, _| text.replace('\n', " ").into(),
        |text, _| text.replace(' ', "\n").into(),
    ];
    for (index, form) in forms.into_iter().enumerate() {
        assert_eq!(notes(form), ["", "", ""], "form {index}");
    }
}

#[test]
fn text_around_the_numbers_gets_a_note_of_one_line() {
    const TEXT: &str = "text around the input";
    const ANSWER: &str = "what looks like the expected output";
    let forms: [(Form, &str); 21] = [
        (|text, _| format!("예제 입력 1\n{text}").into(), TEXT),
        (|text, _| [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", text.as_bytes()].concat(), TEXT),
        (|text, _| format!("Sample Input 2\n\n{text}").into(), TEXT),
        (|text, _| format!("// case 3\n{text}").into(), TEXT),
        (|text, _| format!("```text\n{text}```\n").into(), TEXT),
        (|text, _| each_line(text, |line| format!("# {line}")), "comment markers"),
        (|text, _| each_line(text, |line| format!("//{line}")), "comment markers"),
        (|text, _| each_line(text, |line| format!("{line} # row 1")), "a remark"),
        (|text, _| each_line(text, |line| format!("[{}],", line.replace(' ', ", "))), "brackets"),
        (|text, _| text.replace(' ', ",").into(), "commas"),
        (|text, answer| format!("{text}예제 출력 1\n{answer}").into(), ANSWER),
        (|text, answer| format!("{text}=>{answer}").into(), TEXT),
        (|text, answer| format!("{text}\n{answer}").into(), ANSWER),
        (|text, answer| format!("{text}-----\n{answer}").into(), ANSWER),
        (|text, answer| format!("{text}{answer}").into(), ANSWER),
        (|text, answer| format!("{text}\n9{answer}").into(), "differs from the answer"),
        (|text, _| format!("3 ≤ N ≤ 499\n(0 <= A <= 1,000)\n{text}").into(), TEXT),
        (|text, _| each_line(text, |line| format!("'{line}',")), "quotes"),
        (|text, _| each_line(text, |line| format!("\"{line}\\n\" +")), "quotes"),
        (|text, _| format!("{text:?}").into(), "quotes"),
        (|text, _| format!("1\n{text}").into(), "a count of cases"),
    ];
    for (form, what) in forms {
        for note in notes(form) {
            assert!(note.starts_with("note: in: skipped") && note.lines().count() == 1, "{note}");
            assert_has(&note, what);
        }
    }
}

#[test]
fn several_cases_are_answered_only_with_the_flag() {
    for (problem, first) in CLEAN {
        let second = shark(&format!("gen {problem}"), "").exits(0);
        let one = shark(problem, first).exits(0);
        let two = shark(problem, &second).exits(0);
        for text in [
            format!("{first}{second}"),
            format!("2\n{first}{second}"),
            format!("{first}\n{one}\n{second}\n{two}"),
            format!("2\n{first}{one}{second}{two}"),
            format!("Input 1\n{first}Output 1\n{one}Input 2\n{second}Output 2\n{two}"),
        ] {
            let error = shark(problem, &text).error();
            assert_has(&error, "seems to hold 2 cases");
            assert_has(&error, "--cases");
            assert_eq!(shark(&format!("{problem} --cases"), &text).exits(0), format!("{one}{two}"));
        }
    }
}

#[test]
fn a_pasted_page_and_an_array_of_strings_are_read() {
    for text in [
        "제한\n3 ≤ N ≤ 499\n예제 입력 1\n3\n10 20 30\n100 0 50\n7 80 90\n",
        "const input = [\n'3',\n'10 20 30',\n'100 0 50',\n'7 80 90',\n]\n",
    ] {
        assert_eq!(shark("tornado", text).exits(0), "369\n");
    }
}

#[test]
fn an_answer_that_could_be_the_next_header_is_told_from_one() {
    let first = "3 0 1 0 0 0 1 1 0 0\n";
    for rest in [
        "\n3\n\n3 1 2 2 1 0 2 1 2 1\n\n12\n",
        // No answers, so the 3 is N.
        "3\n1 2 2\n1 0 2\n1 2 1\n",
        "\n3\n1 2 2 1 0 2 1 2 1\n",
        // A wrong answer is no header either.
        "\n5\n\n3 1 2 2 1 0 2 1 2 1\n\n13\n",
    ] {
        assert_eq!(shark("tornado --cases", format!("{first}{rest}")).exits(0), "3\n12\n");
    }
}

#[test]
fn a_count_of_one_is_no_tiny_case() {
    let column = "1\n3\n\n0\n1\n1\n\n1\n3\n1\n\n0\n1\n1\n";
    assert_eq!(shark("tornado", column).exits(0), "6\n");
}

#[test]
fn levels_that_stand_as_an_answer_would_are_not_read_silently() {
    let grid = "0 0 0 0\n".repeat(4);
    for (count, levels) in [(2, "\n0\n0\n"), (4, "1 2\n0\n0\n")] {
        let ran = shark("firestorm", format!("2 {count}\n{grid}{levels}"));
        assert_has(&ran.stderr, "if this is the expected output, numbers are missing");
        assert_eq!(ran.exits(0), "0\n0\n");
    }
    for levels in ["1\n2\n0\n0\n", "\n1\n\n2\n\n0\n\n0\n", "1 2\n\n0 0\n"] {
        let ran = shark("firestorm", format!("2 4\n{grid}{levels}"));
        assert_eq!((ran.code, &ran.stderr[..]), (0, ""), "{levels:?}");
    }
}
