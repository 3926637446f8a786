//! Pairs the files of a folder by their names alone.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::names::{Role, natural_order, pattern, role};

#[derive(Debug, PartialEq)]
pub struct Pair<'a> {
    pub input: &'a Path,
    pub answer: Option<&'a Path>,
}

/// Each input among `files` with its answer, in natural order.
pub fn pair_up(files: &[PathBuf]) -> Vec<Pair<'_>> {
    let mut inputs: Vec<&Path> = Vec::new();
    let mut by_pattern: HashMap<String, Vec<(Role, &Path)>> = HashMap::new();
    for file in files {
        let Some(role) = role(file) else { continue };
        by_pattern.entry(pattern(file)).or_default().push((role, file));
        if role == Role::Input {
            inputs.push(file);
        }
    }
    inputs.sort_by_cached_key(|&input| (natural_order(input), input));

    let files: HashSet<&Path> = files.iter().map(PathBuf::as_path).collect();
    let answer = |input: &Path| {
        let usual = ["out", "ans"].map(|extension| input.with_extension(extension));
        let beside = usual.iter().find_map(|name| files.get(name.as_path()).copied());
        beside.or_else(|| best_answer(&by_pattern[&pattern(input)]))
    };
    inputs.into_iter().map(|input| Pair { input, answer: answer(input) }).collect()
}

/// The answer among files of one pattern, unless two inputs could claim it.
fn best_answer<'a>(files: &[(Role, &'a Path)]) -> Option<&'a Path> {
    let answers = files.iter().filter(|(role, _)| *role != Role::Input);
    let inputs = files.len() - answers.clone().count();
    answers.min().filter(|_| inputs == 1).map(|&(_, path)| path)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pairs among `names`, as `input=answer` or `input`.
    fn paired(names: &str) -> String {
        let files: Vec<PathBuf> = names.split(' ').map(Into::into).collect();
        let shown = |pair: Pair<'_>| match pair.answer {
            Some(answer) => format!("{}={}", pair.input.display(), answer.display()),
            None => pair.input.display().to_string(),
        };
        pair_up(&files).into_iter().map(shown).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_layout_pairs_up() {
        for pair in [
            "a.in=a.out",
            "a.in=a.ans",
            "A.IN=a.Out",
            "1.in.txt=1.out.txt",
            "1.txt=1.out",
            "in.1=out.1",
            "input=output",
            "input1.txt=output1.txt",
            "Input1.TXT=result1.txt",
            "sample_input_1.txt=sample_expected_output_1.txt",
            "input/1.txt=output/1.txt",
            "input/input00.txt=output/output00.txt",
            "in/1.in=out/1.out",
            "data/secret/1.in=data/secret/1.ans",
            "입력1.txt=출력1.txt",
        ] {
            assert_eq!(paired(&pair.replace('=', " ")), pair);
        }
    }

    #[test]
    fn an_answer_goes_only_to_its_own_input() {
        assert_eq!(paired("a/1.in b/1.out 1.out"), "a/1.in");
        assert_eq!(paired("1.in input1.txt output1.txt"), "1.in input1.txt=output1.txt");
        assert_eq!(paired("A.in a.in a.out"), "A.in a.in=a.out");
        assert_eq!(paired("in.txt output.txt expected.txt"), "in.txt=expected.txt");
    }

    #[test]
    fn numbers_sort_by_value_and_programs_are_no_tests() {
        assert_eq!(paired("10.in input.py 2.in main.cpp Makefile a.out"), "2.in 10.in");
    }
}
