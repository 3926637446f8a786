//! What a file's path within a folder of tests says about it.

use std::path::Path;

const INPUT_WORDS: &[&str] = &["in", "input", "inputs", "입력", "예제입력"];
/// The likelier to hold the right answer comes first: `output` may be what a solution wrote.
const ANSWER_WORDS: &[&str] = &[
    "expected",
    "answer",
    "answers",
    "result",
    "results",
    "정답",
    "out",
    "ans",
    "output",
    "outputs",
    "출력",
    "예제출력",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    /// Of several for one input, the one of the lowest rank counts.
    Answer {
        rank: usize,
    },
}

/// The last word of `path` that names a role decides. A `.txt` file with none may be an input.
pub fn role(path: &Path) -> Option<Role> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let holds_data = matches!(&extension[..], "txt" | "dat")
        || extension.chars().all(|c| c.is_ascii_digit())
        || role_of_word(&extension).is_some();
    if !holds_data {
        return None;
    }
    let named = runs(&lowercase(path)).into_iter().rev().find_map(role_of_word);
    named.or((extension == "txt").then_some(Role::Input))
}

/// `path` with a star for the words that name a role: the same for an input and its answer.
pub fn pattern(path: &Path) -> String {
    let path = lowercase(path);
    let starred = runs(&path).into_iter().map(|run| role_of_word(run).map_or(run, |_| "*"));
    // `expected_output` is one name.
    starred.collect::<String>().replace("*_*", "*").replace("*-*", "*")
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum SortKey {
    Number(u128),
    Text(String),
}

/// Sorts `2.in` before `10.in`.
pub fn natural_order(path: &Path) -> Vec<SortKey> {
    let key = |run: &str| run.parse().map_or_else(|_| SortKey::Text(run.into()), SortKey::Number);
    runs(&lowercase(path)).into_iter().map(key).collect()
}

fn role_of_word(word: &str) -> Option<Role> {
    if INPUT_WORDS.contains(&word) {
        return Some(Role::Input);
    }
    ANSWER_WORDS.iter().position(|&answer| answer == word).map(|rank| Role::Answer { rank })
}

fn lowercase(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

/// `text` in runs of letters, of digits, and of anything else.
fn runs(text: &str) -> Vec<&str> {
    let class = |c: char| (c.is_alphabetic(), c.is_ascii_digit());
    let mut runs = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c| class(c) != class(first)).unwrap_or(rest.len());
        runs.push(&rest[..length]);
        rest = &rest[length..];
    }
    runs
}
