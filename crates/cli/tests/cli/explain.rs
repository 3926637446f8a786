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
fn the_example_alone_is_a_contest_input_whose_sum_is_not_its_answer() {
    for problem in PROBLEMS {
        let input = shark(&format!("explain {problem} --example"), "").exits(0);
        shark(&format!("check {problem}"), &input).exits(0);
        let page = shark(&format!("explain {problem}"), "").exits(0);
        assert_has(&page, &textwrap::indent(&input, "    "));
    }
    let input = shark("explain tornado --example", "").exits(0);
    let sum: u32 = input.split_whitespace().skip(1).map(|it| it.parse::<u32>().unwrap()).sum();
    assert_ne!(shark("tornado", &input).exits(0), format!("{sum}\n"));
}

#[test]
fn a_problem_is_known_by_its_korean_name_also_as_macos_spells_it() {
    use unicode_normalization::UnicodeNormalization;

    for (problem, korean) in PROBLEMS.into_iter().zip(["토네이도", "파이어스톰", "비바라기"])
    {
        let input = shark(&format!("explain {problem} --example"), "").exits(0);
        let answer = shark(problem, &input).exits(0);
        for name in [korean.to_owned(), korean.nfd().collect()] {
            assert_eq!(shark(&format!("explain {name} --example"), "").exits(0), input);
            assert_eq!(shark(&name, &input).exits(0), answer);
            assert_eq!(shark(&format!("{name} --cases"), &input).exits(0), answer);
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

/// Each part's id, with a word of its function's name in any of the languages.
const PARTS: [[(&str, &str); 5]; 3] = [
    [
        ("input", "read"),
        ("path", "spiral"),
        ("shares", "scatter"),
        ("alpha", "blow"),
        ("lost", "land"),
    ],
    [
        ("input", "read"),
        ("rotate", "rotate"),
        ("melt", "melt"),
        ("total", "total"),
        ("largest", "largest"),
    ],
    [
        ("input", "read"),
        ("rain", "rain"),
        ("copy", "copy"),
        ("evaporate", "evaporate"),
        ("total", "total"),
    ],
];

#[test]
fn a_part_has_its_own_function_and_no_other_parts() {
    for (problem, parts) in PROBLEMS.into_iter().zip(PARTS) {
        for language in ["python", "java", "cpp"] {
            let whole = solution(problem, language, "ko");
            for (id, _) in parts {
                let code = solution(problem, &format!("{language} --part {id}"), "ko");
                assert!(code.lines().all(|line| whole.contains(line)), "{code}");
                let heads = code.lines().filter(|line| !line.starts_with([' ', '#', '/']));
                let names: String = heads.filter_map(|it| Some(it.split_once('(')?.0)).collect();
                for (other, function) in parts {
                    assert_eq!(names.contains(function), other == id, "{function} in:\n{code}");
                }
            }
        }
    }
}

#[test]
fn an_unknown_part_gets_the_list_of_parts() {
    for (problem, parts) in PROBLEMS.into_iter().zip(PARTS) {
        let error = shark(&format!("explain {problem} --solution java --part turn"), "").error();
        assert_has(&error, &parts.map(|(id, _)| id).join(", "));
    }
    assert_has(&shark("explain rain --part copy", "").error(), "--solution");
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
#[ignore = "slow"]
fn the_python_solutions_are_accepted() {
    needs!(PYTHON);
    solutions_are_accepted("python", "main.py");
}

#[test]
#[ignore = "slow"]
fn the_java_solutions_are_accepted() {
    needs!(JAVA);
    solutions_are_accepted("java", "Main.java");
}

#[test]
#[ignore = "slow"]
fn the_cpp_solutions_are_accepted() {
    needs!(CPP);
    solutions_are_accepted("cpp", "main.cpp");
}
