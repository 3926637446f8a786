//! What a problem package in the legacy Kattis layout holds beside its secret data.

use anyhow::Result;
use shark_core_grid::{Input, Lang, Limit, Problem, Sizing, tr};

use super::limits::limits;

/// A path within the folder, and what the file holds.
pub type File = (String, String);

pub fn package<P: Problem>() -> Result<Vec<File>> {
    let example: Input<P> = P::EXAMPLE.parse()?;
    let (title, memory) = (P::TITLE.get(Lang::En), P::MEMORY_MB);
    // The same in every export, so that a host takes a new one for an update.
    let uuid = format!("6d1c0b52-8f3e-4a77-9c41-{:0>12}", P::NUMBER);
    let config = format!(
        "name: {title}\nuuid: {uuid}\nsource: shark\nlicense: permission\nrights_owner: The shark developers (MIT License)\n\
         limits:\n  memory: {memory}\n"
    );
    let files = [
        ("problem.yaml", config),
        ("problem_statement/problem.en.tex", statement::<P>(Lang::En)),
        ("problem_statement/problem.ko.tex", statement::<P>(Lang::Ko)),
        ("data/sample/example.in", example.to_string()),
        ("data/sample/example.ans", P::solve(&example).to_string()),
        ("input_validators/validate.cpp", validator::<P>()),
        ("submissions/accepted/solution.cpp", P::SOLUTION.into()),
    ];
    Ok(files.map(|(name, text)| (name.into(), text)).into())
}

fn statement<P: Problem>(lang: Lang) -> String {
    let escaped = |text: &str| {
        text.replace('%', "\\%")
            .replace("2^N", "$2^N$")
            .replace("2^L", "$2^L$")
            .replace('×', "$\\times$")
    };
    let mut tex = format!("\\problemname{{{}}}\n\n", P::TITLE.get(lang));
    let sections = [tr!(lang, "Input", "입력"), tr!(lang, "Output", "출력")];
    for paragraph in P::STATEMENT.get(lang).trim_end().split("\n\n") {
        tex += &match paragraph.split_once(": ") {
            _ if paragraph.starts_with(' ') => {
                format!("\\begin{{verbatim}}\n{paragraph}\n\\end{{verbatim}}")
            }
            Some((name, text)) if sections.iter().any(|section| section == name) => {
                let mut letters = text.chars();
                let first: String =
                    letters.next().iter().flat_map(|first| first.to_uppercase()).collect();
                format!("\\section*{{{name}}}\n{first}{}", escaped(letters.as_str()))
            }
            _ => escaped(paragraph),
        };
        tex += "\n\n";
    }
    let items: String = limits::<P>(lang).iter().map(|limit| format!("\\item {limit}\n")).collect();
    let heading = tr!(lang, "Limits", "제한");
    format!("{tex}\\section*{{{heading}}}\n\\begin{{itemize}}\n{items}\\end{{itemize}}\n")
}

fn validator<P: Problem>() -> String {
    let format = P::FORMAT;
    let range = |limit: &Limit| format!("{{{}, {}}}", limit.contest.start(), limit.contest.end());
    let list =
        |limits: &mut dyn Iterator<Item = &Limit>| limits.map(range).collect::<Vec<_>>().join(", ");
    let count = format.steps.iter().map(|steps| &steps.count);
    let constants = format!(
        "const std::vector<Range> HEADER = {{{}}}, STEP = {{{}}};\nconst Range CELL = {};\n\
         const bool CENTRED = {}, POWER_OF_TWO = {};",
        list(&mut [&format.size].into_iter().chain(count)),
        list(&mut format.step_fields().iter()),
        range(&format.cell),
        format.sizing == Sizing::Centred,
        format.sizing == Sizing::PowerOfTwo,
    );
    include_str!("../../assets/validate.cpp").replace("// LIMITS", &constants)
}
