//! C and C++ as Visual Studio or another standard has them.

use super::habit::Habit;
use super::signs::{Change, Found, Rejection, parsed};
use crate::judge::verdict::exit_code;
use crate::runner::{Built, Program, Solution, language, pool};
use crate::source::{self, Edit, Kind, Node, Part, Source, Span};

const OLDEST: &str = "cpp14";
const NEWEST: &str = "cpp23";

/// Words that only Microsoft's compiler knows, each with the flag that defines it.
const WORDS: [(&str, &str); 9] = [
    ("scanf_s", "-Dscanf_s=scanf"),
    ("fscanf_s", "-Dfscanf_s=fscanf"),
    ("sscanf_s", "-Dsscanf_s=sscanf"),
    ("printf_s", "-Dprintf_s=printf"),
    ("freopen_s", "-Dfreopen_s(file,name,mode,old)=(!(*(file)=freopen(name,mode,old)))"),
    ("fopen_s", "-Dfopen_s(file,name,mode)=(!(*(file)=fopen(name,mode)))"),
    ("__int64", "-D__int64=long long"),
    ("_getch", "-D_getch()=0"),
    ("_tmain", "-D_tmain=main"),
];
const HEADERS: [&str; 6] = ["windows.h", "conio.h", "tchar.h", "stdafx.h", "pch.h", "crtdbg.h"];

/// Makes `system("pause")` do nothing, as on a Linux judge, and gives the line of the first.
pub fn skip_pause(solution: &mut Solution) -> Option<usize> {
    let source = solution.is_c().then(|| parsed(solution, 0))?;
    let calls = source.all(Kind::Call).filter(|call| call.is_named("system"));
    let commands = calls.filter_map(|call| call.part(Part::Argument)?.contents());
    let pauses =
        commands.filter(|it| source.text()[it.range()].to_lowercase().starts_with("pause"));
    let edits: Vec<_> = pauses.map(|pause| Edit::replace(pause, "exit")).collect();
    solution.files[0].text = source::apply(source.text(), &edits);
    Some(source.lines().number(edits.first()?.span.start))
}

pub fn visual_studio(rejection: &Rejection<'_>) -> Option<Found> {
    let mut solution = rejection.submission.solution().filter(|it| it.is_c())?.clone();
    let sources: Vec<_> = (0..solution.files.len()).map(|index| parsed(&solution, index)).collect();
    let mut edits = vec![Vec::new(); sources.len()];
    let mut used = Vec::new();
    if rejection.compiler_output.is_some() {
        for (word, flag) in WORDS {
            if sources.iter().any(|source| uses(source, word)) {
                solution.flags.push(flag.into());
                used.push(word);
            }
        }
        for (source, edits) in sources.iter().zip(&mut edits) {
            for (header, span) in source.all(Kind::Import).filter_map(windows_header) {
                edits.push(Edit::replace(span, ""));
                used.push(header);
            }
        }
    }
    // C takes `void main`, and then ends with whatever code happens to be there.
    let ends_badly =
        rejection.failure.is_none_or(|it| exit_code(&it.run).is_some_and(|code| code != 0));
    if ends_badly && let Some(int_main) = int_main(&sources[0]) {
        edits[0].extend(int_main);
        used.push("void main");
    }
    if used.is_empty() {
        return None;
    }
    for (file, edits) in solution.files.iter_mut().zip(&edits) {
        file.text = source::apply(&file.text, edits);
    }
    Some(Found { habit: Habit::VisualStudio(used), change: Change::Solution(solution) })
}

/// Whether `word` stands in the code or in a macro's replacement.
fn uses(source: &Source, word: &str) -> bool {
    let mut replacements = source.all(Kind::Macro).filter_map(|it| it.part(Part::Value));
    source.all(Kind::Name).any(|name| name.text() == word)
        || replacements.any(|replacement| replacement.text().contains(word))
}

/// The header of Windows that `include` names, and where the directive is, less its line break.
fn windows_header(include: Node<'_>) -> Option<(&'static str, Span)> {
    let quoted = include.part(Part::Name)?;
    let name = &include.source().text()[quoted.contents()?.range()];
    let header = HEADERS.into_iter().find(|header| name.eq_ignore_ascii_case(header))?;
    Some((header, include.span().to(quoted.span())))
}

/// What makes a `void main` return 0. Every line stays where it is.
fn int_main(source: &Source) -> Option<[Edit; 2]> {
    let main = source.function("main")?;
    main.part(Part::Type).filter(|returned| returned.text() == "void")?;
    let arguments = if main.parameters().count() > 1 { "argc, argv" } else { "" };
    // A bare `return;` would not do in an `int main`, so the learner's stays void.
    let caller =
        format!("\nint main(int argc, char **argv) {{ void_main({arguments}); return 0; }}\n");
    Some([
        Edit::replace(main.name()?.span(), "void_main"),
        Edit::insert(source.text().len(), caller),
    ])
}

/// The same source as the language `id`.
pub fn other_standard(rejection: &Rejection<'_>, id: &str) -> Option<Found> {
    let solution = rejection.submission.solution().filter(|it| it.language.id == "cpp")?;
    rejection.compiler_output?;
    // A plain typo fails in every standard, and its report should not wait for a build in each.
    let (in_oldest, in_newest) = *rejection
        .builds_in_standards
        .get_or_init(|| pool::both(|| builds_as(solution, OLDEST), || builds_as(solution, NEWEST)));
    let may_build = if id == OLDEST { in_oldest } else { in_newest };
    if !may_build {
        return None;
    }
    let language = language::by_id(id)?;
    let change = Change::Solution(Solution { language, ..solution.clone() });
    Some(Found { habit: Habit::OtherStandard(language), change })
}

fn builds_as(solution: &Solution, id: &str) -> bool {
    let Some(language) = language::by_id(id) else { return false };
    // It is never run, so it needs no memory.
    let built = Program::build(&Solution { language, ..solution.clone() }, 0);
    matches!(built, Ok(Built::Ready(_)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Syntax;

    #[test]
    fn a_void_main_is_called_from_one_that_returns_zero() {
        let edited = |text| Some(source::apply(text, &int_main(&Source::parse(text, Syntax::C))?));
        let text = edited("void  main(void) { return; }").unwrap();
        assert!(text.starts_with("void  void_main(void) { return; }\nint main("), "{text}");
        assert_eq!(edited("// void main()\nint main() {}"), None);
    }
}
