//! The model solutions in `assets/solutions`. A comment there takes whole lines, and stands once in
//! English and once in Korean.

use shark_core_grid::{Lang, Problem, ProblemId};

#[derive(Clone, Copy)]
pub enum Language {
    Python,
    Java,
    Cpp,
}

macro_rules! sources {
    ($problem:literal) => {
        [
            include_str!(concat!("../../assets/solutions/", $problem, ".py")),
            include_str!(concat!("../../assets/solutions/", $problem, ".java")),
            include_str!(concat!("../../assets/solutions/", $problem, ".cpp")),
        ]
    };
}

/// The solution in `language`, with its comments in `lang`.
pub fn source<P: Problem>(language: Language, lang: Lang) -> String {
    let [python, java, cpp] = match P::ID {
        ProblemId::Tornado => sources!("tornado"),
        ProblemId::Firestorm => sources!("firestorm"),
        ProblemId::Rain => sources!("rain"),
    };
    let (text, comment) = match language {
        Language::Python => (python, "#"),
        Language::Java => (java, "//"),
        Language::Cpp => (cpp, "//"),
    };
    let is_kept = |line: &&str| {
        let is_korean = !line.is_ascii();
        !line.trim_start().starts_with(comment) || is_korean == (lang == Lang::Ko)
    };
    text.split_inclusive('\n').filter(is_kept).collect()
}
