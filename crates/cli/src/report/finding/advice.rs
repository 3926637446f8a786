//! Why following gave up, and what to print instead.

use shark_core_grid::Problem;

use crate::follow::finding::GaveUp;
use crate::judge::Report;
use crate::term::layout::{listed, wrapped};

/// By a language's extension, its name and a statement that prints a grid to standard error.
const PRINTS: [(&str, &str, &str); 7] = [
    (
        "c",
        "C",
        r#"for (int i = 0; i < n * n; i++) fprintf(stderr, "%d%c", a[i / n][i % n], (i + 1) % n ? ' ' : '\n');"#,
    ),
    (
        "cpp",
        "C++",
        r#"for (int i = 0; i < n * n; i++) std::cerr << a[i / n][i % n] << ((i + 1) % n ? " " : "\n");"#,
    ),
    ("java", "Java", "System.err.println(java.util.Arrays.deepToString(a));"),
    ("py", "Python", "print(a, file=sys.stderr)"),
    ("js", "JavaScript", r#"console.error(a.join("\n"));"#),
    ("rs", "Rust", r#"eprintln!("{a:?}");"#),
    ("kt", "Kotlin", "System.err.println(a.contentDeepToString())"),
];

pub fn gave_up(reason: GaveUp) -> String {
    match reason {
        GaveUp::NoProbes => t!(
            "Only a source in C, C++, Java, Python or JavaScript can be followed from the inside.",
            "실행 과정은 C, C++, Java, Python, JavaScript 소스일 때만 직접 따라갈 수 있습니다."
        ),
        GaveUp::CopyDiffers => t!(
            "The run could not be followed: a copy that records it does not behave as your program does.",
            "실행 과정을 기록하는 복사본이 원래 코드와 다르게 동작해서 따라갈 수 없었습니다."
        ),
        GaveUp::NoGrid => t!(
            "The run could not be followed: no array was seen to hold the grid.",
            "격자가 들어 있는 배열을 찾지 못해서 실행 과정을 따라갈 수 없었습니다."
        ),
        GaveUp::TooLarge => t!(
            "No part was seen to be wrong on small inputs, and this one is too large to follow. Look at the sizes of arrays, and at number types.",
            "작은 입력에서는 틀린 부분을 찾지 못했고, 이 입력은 너무 커서 따라갈 수 없습니다. 배열 크기와 자료형을 확인해 보세요."
        ),
        GaveUp::Unclear => t!(
            "The run could not be followed: it does not show for certain which phase goes wrong.",
            "실행 과정을 따라가 보았지만 어느 과정에서 틀리는지 확실하게 가릴 수 없었습니다."
        ),
    }
}

/// With the statement in the solution's language, or else in the three usual ones.
pub fn advice<P: Problem>(report: &Report<P>) -> String {
    let Some(reason) = report.followed.gave_up else { return String::new() };
    if matches!(reason, GaveUp::TooLarge | GaveUp::Unclear) {
        // Its grids were seen, so printing them would tell no more.
        return wrapped(&gave_up(reason), 0);
    }
    let how = t!(
        "Print the grid after each phase, and judge again. For a grid a of n rows:",
        "과정이 하나 끝날 때마다 격자를 출력하고 다시 채점하세요. 격자가 a, 한 변이 n이라면:"
    );
    let title = t!("To see where it first goes wrong", "어디서 처음 틀리는지 보려면");
    let mut advice = listed(title, &[gave_up(reason), how]);
    let language = if report.files.is_empty() { None } else { report.language };
    let wanted = language.map_or(&["cpp", "java", "py"][..], |language| &language.extensions[..1]);
    for (_, name, statement) in PRINTS.iter().filter(|(extension, ..)| wanted.contains(extension)) {
        advice += &format!("    {name}: {statement}\n");
    }
    advice
}
