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

fn solution(problem: &str, language: &str, lang: &str) -> String {
    shark(&format!("explain {problem} --solution {language} --lang {lang}"), "").exits(0)
}

#[test]
fn a_solution_differs_between_the_languages_of_messages_only_in_its_comments() {
    for problem in PROBLEMS {
        for (language, comment) in [("python", "# "), ("java", "// "), ("cpp", "// ")] {
            let [english, korean] = ["en", "ko"].map(|lang| solution(problem, language, lang));
            assert!(english.is_ascii() && english.contains(comment), "{english}");
            assert_eq!(english.lines().count(), korean.lines().count());
            for (english, korean) in english.lines().zip(korean.lines()) {
                let is_comment = english.trim_start().starts_with(comment);
                assert!(
                    if is_comment { !korean.is_ascii() } else { english == korean },
                    "{korean}"
                );
            }
        }
    }
}

fn solutions_are_accepted(language: &str, name: &str) {
    for problem in PROBLEMS {
        let source = solution(problem, language, "ko");
        let report = judged(problem, name, source, "--stress 0 --time-limit 60");
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert_eq!(report["lines"], serde_json::json!([]), "{report}");
    }
}

#[test]
fn the_python_solutions_are_accepted() {
    needs!(PYTHON);
    solutions_are_accepted("python", "main.py");
}

#[test]
fn the_java_solutions_are_accepted() {
    needs!(JAVA);
    solutions_are_accepted("java", "Main.java");
}

#[test]
fn the_cpp_solutions_are_accepted() {
    needs!(CPP);
    solutions_are_accepted("cpp", "main.cpp");
}
