//! The judge's suite as files for other judges: plain pairs, or a package in the legacy Kattis
//! layout.

use anyhow::Result;
use shark_core_grid::{Input, Lang, Limit, Problem, tr};

use super::solution;
use super::statement::limits;
use crate::term::folder::NewFile;

pub struct Export {
    pub files: Vec<NewFile>,
    pub case_count: usize,
}

/// `NAME.in` and `NAME.out` for each case.
pub fn pairs<P: Problem>() -> Export {
    suite::<P>("", "out")
}

pub fn package<P: Problem>() -> Result<Export> {
    let example: Input<P> = P::EXAMPLE.parse()?;
    let others = [
        ("problem.yaml", config::<P>()),
        // In seconds. The legacy layout has no key for it, and this is where DOMjudge looks.
        (".timelimit", "1\n".into()),
        ("problem_statement/problem.en.tex", statement::<P>(Lang::En)),
        ("problem_statement/problem.ko.tex", statement::<P>(Lang::Ko)),
        ("data/sample/example.in", example.to_string()),
        ("data/sample/example.ans", P::solve(&example).to_string()),
        ("input_validators/validate.cpp", validator::<P>()),
        ("submissions/accepted/solution.cpp", solution::localized(P::SOLUTIONS.cpp, Lang::En)),
    ];
    let mut export = suite::<P>("data/secret/", "ans");
    export.files.extend(others.map(|(path, text)| NewFile { path: path.into(), text }));
    Ok(export)
}

fn suite<P: Problem>(folder: &str, answer_extension: &str) -> Export {
    let mut export = Export { files: Vec::new(), case_count: 0 };
    for case in P::suite() {
        let answer = P::solve(&case.input);
        // Another judge would accept only one reading of an answer.
        if P::other_reading(&answer).is_some() {
            continue;
        }
        export.case_count += 1;
        let name = format!("{folder}{:02}-{}", export.case_count, case.name);
        export.files.extend([
            NewFile { path: format!("{name}.in"), text: case.input.to_string() },
            NewFile { path: format!("{name}.{answer_extension}"), text: answer.to_string() },
        ]);
    }
    export
}

fn config<P: Problem>() -> String {
    let title = P::TITLE.get(Lang::En);
    let memory = P::MEMORY_MB;
    // The same in every export, so that a host takes a new one for an update.
    let uuid = format!("6d1c0b52-8f3e-4a77-9c41-{:0>12}", P::NUMBER);
    format!(
        "name: {title}\n\
         uuid: {uuid}\n\
         source: shark\n\
         # The MIT License applies. The format has no key for it, and this one is nearest.\n\
         license: cc by\n\
         rights_owner: The shark developers (MIT License)\n\
         limits:\n  memory: {memory}\n"
    )
}

fn statement<P: Problem>(lang: Lang) -> String {
    let mut tex = format!("\\problemname{{{}}}\n\n", P::TITLE.get(lang));
    for paragraph in P::STATEMENT.get(lang).trim_end().split("\n\n") {
        tex += &paragraph_in_tex(paragraph, lang);
        tex += "\n\n";
    }
    let items: String = limits::<P>(lang).iter().map(|limit| format!("\\item {limit}\n")).collect();
    let heading = tr!(lang, "Limits", "제한");
    format!("{tex}\\section*{{{heading}}}\n\\begin{{itemize}}\n{items}\\end{{itemize}}\n")
}

fn paragraph_in_tex(paragraph: &str, lang: Lang) -> String {
    // A figure is indented.
    if paragraph.starts_with(' ') {
        return format!("\\begin{{verbatim}}\n{paragraph}\n\\end{{verbatim}}");
    }
    let sections = [tr!(lang, "Input", "입력"), tr!(lang, "Output", "출력")];
    match paragraph.split_once(": ") {
        Some((name, text)) if sections.iter().any(|section| section == name) => {
            format!("\\section*{{{name}}}\n{}", escaped(&capitalised(text)))
        }
        _ => escaped(paragraph),
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn escaped(text: &str) -> String {
    text.replace('%', "\\%")
        .replace("2^N", "$2^N$")
        .replace("2^L", "$2^L$")
        .replace('×', "$\\times$")
}

fn validator<P: Problem>() -> String {
    let format = P::FORMAT;
    let step_count = format.steps.iter().map(|steps| &steps.count);
    let header = ranges([&format.size].into_iter().chain(step_count));
    let step = ranges(format.step_fields());
    let cell = ranges([&format.cell]);
    let centred = format.sizing.has_centre();
    let power_of_two = format.sizing.caps_steps();
    let constants = format!(
        "const std::vector<Range> HEADER = {{{header}}}, STEP = {{{step}}};\n\
         const Range CELL = {cell};\n\
         const bool CENTRED = {centred}, POWER_OF_TWO = {power_of_two};"
    );
    include_str!("../../assets/validate.cpp").replace("// LIMITS", &constants)
}

/// The contest range of each limit, in C++.
fn ranges<'a>(limits: impl IntoIterator<Item = &'a Limit>) -> String {
    let range = |limit: &Limit| format!("{{{}, {}}}", limit.contest.start(), limit.contest.end());
    limits.into_iter().map(range).collect::<Vec<_>>().join(", ")
}
