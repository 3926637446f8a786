//! `shark explain`.

use crate::support::*;

#[test]
fn the_example_is_an_input_with_its_answer_and_its_trace() {
    for problem in PROBLEMS {
        for (lang, headings) in [
            ("en", ["Example input\n", "Example output\n", "The example, step by step\n"]),
            ("ko", ["예제 입력\n", "예제 출력\n", "예제가 진행되는 과정\n"]),
        ] {
            let text = shark(&format!("explain {problem} --lang {lang}"), "").exits(0);
            let [input, output, steps] = headings.map(|it| text.split_once(it).unwrap().1);
            let input = input.split("\n\n").next().unwrap();
            let answer = shark(problem, input).exits(0);
            assert!(output.replace(' ', "").starts_with(&format!("{answer}\n")), "{text}");
            assert_eq!(steps, shark(&format!("trace {problem} --lang {lang}"), input).exits(0));
        }
    }
}

#[test]
fn the_limits_are_stated() {
    for (problem, limit) in PROBLEMS.into_iter().zip([
        "N is from 3 to 499",
        "L is from 0 to N",
        "time 1 s, memory 1024 MB",
    ]) {
        assert_has(&shark(&format!("explain {problem}"), "").exits(0), limit);
    }
}
