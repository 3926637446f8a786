//! C and C++ as Visual Studio or another standard has them.

use super::source::Source;
use super::{Change, Found, Rejection};
use crate::judge::verdict::exit_code;
use crate::runner::syntax::Syntax;
use crate::runner::{Solution, language};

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

fn is_c_or_cpp(solution: &Solution) -> bool {
    Syntax::of(solution.language).is_some_and(Syntax::is_c)
}

/// Makes `system("pause")` do nothing, as on a Linux judge, and gives a note that says so.
pub fn skip_pause(solution: &mut Solution) -> Option<String> {
    let source = is_c_or_cpp(solution).then(|| Source::of(solution, 0))?;
    let is_pause = |string: &&std::ops::Range<usize>| {
        let call = source.code[..string.start].trim_end_matches(['"', '(', ' ']);
        call.ends_with("system")
            && source.text[string.start..string.end].to_lowercase().starts_with("pause")
    };
    let pauses: Vec<_> = source.strings.iter().filter(is_pause).cloned().collect();
    let line = source.line_number(pauses.first()?.start);
    for pause in pauses.into_iter().rev() {
        solution.files[0].text.replace_range(pause, "exit");
    }
    Some(t!(
        "system(\"pause\") on line {line} was skipped. Only Windows has it: remove it before you submit.",
        "{line}번째 줄의 system(\"pause\")는 건너뛰고 실행했습니다. Windows에서만 동작하니 제출하기 전에 지우세요."
    ))
}

pub fn visual_studio(rejection: &Rejection<'_>) -> Option<Found> {
    let mut solution = rejection.submission.solution().filter(|it| is_c_or_cpp(it))?.clone();
    let mut used = Vec::new();
    if rejection.compiler_output.is_some() {
        for (word, flag) in WORDS {
            let mut sources = (0..solution.files.len()).map(|index| Source::of(&solution, index));
            if sources.any(|source| source.find_word(word).next().is_some()) {
                solution.flags.push(flag.into());
                used.push(word);
            }
        }
        solution.files.iter_mut().for_each(|file| used.extend(drop_headers(&mut file.text)));
    }
    // C takes `void main`, and then ends with whatever code happens to be there.
    let ends_badly =
        rejection.failure.is_none_or(|it| exit_code(&it.run).is_some_and(|code| code != 0));
    if ends_badly && let Some(text) = with_int_main(&solution.main().text) {
        solution.files[0].text = text;
        used.push("void main");
    }
    used.first()?;
    let used = used.join(", ");
    Some(Found {
        change: Change::Solution(solution),
        cause: t!(
            "it is in Visual Studio's dialect ({used})",
            "Visual Studio 전용 문법({used})을 씁니다"
        ),
        hint: Some(t!(
            "An online judge builds with GCC on Linux. Use scanf and int main, and include no Windows header.",
            "온라인 저지는 Linux의 GCC로 컴파일합니다. scanf와 int main을 쓰고, Windows 전용 헤더는 지우세요."
        )),
    })
}

/// Empties each line that includes a header of Windows, and names those headers.
fn drop_headers(text: &mut String) -> Vec<&'static str> {
    let mut dropped = Vec::new();
    let keep = |line| {
        let header = included_header(line);
        dropped.extend(header);
        if header.is_some() { "" } else { line }
    };
    *text = text.split('\n').map(keep).collect::<Vec<_>>().join("\n");
    dropped
}

fn included_header(line: &str) -> Option<&'static str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    let name = rest.split(['<', '>', '"']).nth(1)?;
    HEADERS.into_iter().find(|header| name.eq_ignore_ascii_case(header))
}

/// `text` with a `main` that returns 0, if it has a `void main`. Every line stays where it is.
fn with_int_main(text: &str) -> Option<String> {
    let source = Source::new(text, Syntax::Cpp);
    let at = source.find_word("main").find(|&at| source.code[..at].trim_end().ends_with("void"))?;
    let parameters = source.code[at..].split(')').next()?;
    let arguments = if parameters.contains(',') { "argc, argv" } else { "" };
    // A bare `return;` would not do in an `int main`, so the learner's stays void.
    Some(format!(
        "{}void_{}\nint main(int argc, char **argv) {{ void_main({arguments}); return 0; }}\n",
        &text[..at],
        &text[at..]
    ))
}

/// The same source as the language `id`, which is the standard `name`.
pub fn other_standard(rejection: &Rejection<'_>, id: &str, name: &str) -> Option<Found> {
    let solution = rejection.submission.solution().filter(|it| it.language.id == "cpp")?;
    rejection.compiler_output?;
    Some(Found {
        change: Change::Solution(Solution { language: language::by_id(id)?, ..solution.clone() }),
        cause: t!(
            "it needs {name}, and does not build as C++17",
            "C++17로는 컴파일되지 않는 {name} 코드입니다"
        ),
        hint: Some(t!(
            "Choose {name} when you submit, and --with {id} here.",
            "제출할 때 언어를 {name} 버전으로 고르고, 여기서는 --with {id} 옵션을 쓰세요."
        )),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_headers_leave_their_lines_empty() {
        let mut text = "#include <Windows.h>\n# include \"pch.h\"\n#include <map>\n".to_owned();
        assert_eq!(drop_headers(&mut text), ["windows.h", "pch.h"]);
        assert_eq!(text, "\n\n#include <map>\n");
    }

    #[test]
    fn a_void_main_is_called_from_one_that_returns_zero() {
        let text = with_int_main("void  main(void) { return; }").unwrap();
        assert!(text.starts_with("void  void_main(void) { return; }\nint main("), "{text}");
        assert_eq!(with_int_main("// void main()\nint main() {}"), None);
    }
}
